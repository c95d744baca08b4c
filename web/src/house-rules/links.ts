import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { currentLayer } from "../browser/back";
import { Fields } from "../browser/shapes";
import type { Values } from "./rules";

// A link holds the keys of a rules file as JSON. After the #, no server or proxy logs it.
const MARK = "#rules=";

export const linkTo = (home: string, spec: Values) =>
  home + MARK + encodeURIComponent(JSON.stringify(spec));

/** The rules in a link, or null if it was cut short or mangled. */
export function readLink(link: string): Values | null {
  try {
    return v.parse(Fields, JSON.parse(decodeURIComponent(link.slice(MARK.length))));
  } catch {
    return null;
  }
}

const currentLink = () => (location.hash.startsWith(MARK) ? location.hash : undefined);

const dropLink = () => history.replaceState(history.state, "", location.pathname + location.search);

/** The rules link that the page was opened with, if any, and a way to be done with it. */
export function useLinkedRules() {
  const [link, setLink] = useState(currentLink);
  useEffect(() => {
    // The entry under the editor's sheet has the link too, and Back must not open it again.
    const follow = () => (currentLayer() === "under-sheet" ? dropLink() : setLink(currentLink()));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  function forget() {
    if (link) dropLink();
    setLink(undefined);
  }
  return [link, forget] as const;
}
