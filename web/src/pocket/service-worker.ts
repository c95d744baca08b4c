// Serves one whole release from the device. `_pocket/site.py` writes this script after the line
// that defines RELEASE, so that each release is a new service worker.
import { keyOf, obtain, openCache, type SiteFile } from "./downloads";

declare const RELEASE: {
  /** Where the site lies below this script: "" on a static host, "pocket/" on a server. */
  folder: string;
  /** Its index.html, held here because some hosts add to the pages that they serve. */
  page: string;
  pageHeaders: Record<string, string>;
  workerPolicy: string;
  files: SiteFile[];
};

// TypeScript's types for workers clash with those for pages, so here are the few that are used.
interface Lasting extends Event {
  waitUntil: (work: Promise<unknown>) => void;
}
interface Events {
  install: Lasting;
  activate: Lasting;
  message: Lasting & {
    data: "take over" | "mend";
    source: { postMessage: (text: string) => void };
  };
  fetch: { request: Request; respondWith: (response: Response | Promise<Response>) => void };
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim: () => Promise<void> };
  skipWaiting: () => Promise<void>;
  addEventListener: <Name extends keyof Events>(
    name: Name,
    listener: (event: Events[Name]) => void,
  ) => void;
};

/** How long a server's home page may take before the edition on the device stands in for it. */
const SERVER_PATIENCE = 5000;
const SCOPE = new URL(".", location.href);
const ROOT = new URL(RELEASE.folder, SCOPE);
const IS_LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(ROOT.hostname);
const FILES = new Map(RELEASE.files.map((file) => [new URL(file.path, ROOT).pathname, file]));

async function install() {
  const obtained = await Promise.allSettled(RELEASE.files.map((file) => obtain(ROOT, file)));
  // Whatever has arrived stays for the next try, and the former release goes on serving.
  if (!obtained.every((result) => result.status === "fulfilled" && result.value.kept)) {
    throw new Error("the release could not be kept whole");
  }
}

async function activate() {
  await self.clients.claim();
  const cache = await openCache(ROOT);
  const wanted = new Set(RELEASE.files.map((file) => keyOf(ROOT, file)));
  for (const request of await cache.keys()) {
    const newerOnItsWay = self.registration.installing ?? self.registration.waiting;
    if (!wanted.has(request.url) && !newerOnItsWay) await cache.delete(request);
  }
}

async function serve(file: SiteFile, request: Request) {
  const kept = await obtain(ROOT, file).catch(() => undefined);
  if (!kept) return fetch(request); // for a newer release's page, which has a file of that name
  // A script's policy counts only when the script starts a worker.
  const headers = { "Content-Type": file.type, "Content-Security-Policy": RELEASE.workerPolicy };
  return new Response(kept.body, { headers });
}

/** Any other site at this origin can delete the cache. */
async function isWhole() {
  const kept = new Set((await (await openCache(ROOT)).keys()).map(({ url }) => url));
  return RELEASE.files.every((file) => kept.has(keyOf(ROOT, file)));
}

const published = () => fetch(ROOT, { cache: "no-cache" });

/** Whether another program has taken the port since, as can happen on a computer's own address. */
async function isAddressTaken() {
  const response = await published().catch(() => undefined);
  return response?.ok && !(await response.text()).includes('name="pocket"');
}

async function homePage(request: Request) {
  if (IS_LOOPBACK && (await isAddressTaken())) {
    await self.registration.unregister();
    return fetch(request);
  }
  // The host may have moved on to another release, and no longer have what this one lacks.
  if (!(await isWhole())) return published();
  return new Response(RELEASE.page, { headers: RELEASE.pageHeaders });
}

async function mend(page: Events["message"]["source"]) {
  if (!(await isWhole())) await install().catch(() => undefined);
  page.postMessage((await isWhole()) ? "whole" : "lacking");
}

async function serverOrDevice(request: Request) {
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, SERVER_PATIENCE));
  const response = await Promise.race([fetch(request).catch(() => undefined), late]);
  return response && response.status < 500 ? response : Response.redirect(ROOT);
}

const isHome = (path: string, { pathname }: URL) =>
  path === pathname || path === `${pathname}index.html`;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
// A page has it take over between rounds, and at each start fetch again any file that has gone.
self.addEventListener("message", (event) => {
  event.waitUntil(event.data === "mend" ? mend(event.source) : self.skipWaiting());
});
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== ROOT.origin || request.method !== "GET") return;
  const file = FILES.get(pathname);
  if (file) {
    event.respondWith(serve(file, request));
  } else if (isHome(pathname, ROOT)) {
    event.respondWith(homePage(request));
  } else if (isHome(pathname, SCOPE) && request.mode === "navigate") {
    event.respondWith(serverOrDevice(request));
  }
});
