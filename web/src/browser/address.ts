import { useEffect, useState } from "preact/hooks";

// Read once: the document's base is relative, and would follow the address as it changes.
const ROOT = new URL(".", document.baseURI);

/** The full address of `path`, under whatever sub-path the page is served from. */
export const address = (path: string) => new URL(path, ROOT);

/** Goes to another screen without a reload, which would lose what blocked storage cannot keep. */
export function go(path: string) {
  history.pushState(null, "", address(path));
  dispatchEvent(new PopStateEvent("popstate"));
}

const currentPath = () => location.pathname.slice(ROOT.pathname.length);

/** The path below the page's root, such as `t/abc`. */
export function usePath(): string {
  const [path, setPath] = useState(currentPath);
  useEffect(() => {
    document.querySelector("base")?.setAttribute("href", ROOT.href);
    const follow = () => setPath(currentPath());
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  return path;
}
