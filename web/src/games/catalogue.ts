import type { Layout } from "../table/layout";
import { idiot } from "./idiot/layout";
import { president } from "./president/layout";

// Each layout is only ever handed views of its own game.
export const LAYOUTS = { idiot, president } as unknown as Partial<Record<string, Layout>>;
