import { lazy } from "../ui/lazy";

export const LazyEditor = lazy(async () => (await import("./Editor")).Editor);
