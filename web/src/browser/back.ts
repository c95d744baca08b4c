// Back closes the sheet on top. While sheets are open, the history holds one extra entry for them.
// Closing a sheet by hand leaves that entry, because `history.back()` would race with whatever the
// player does next. The next sheet reuses it, `go` replaces it, and Back passes over it.
import { useLayoutEffect, useRef } from "preact/hooks";
import * as v from "valibot";
import { Fields, validFields } from "./shapes";

const Layer = v.picklist(["sheet", "under-sheet"]);

const sheets: { current: () => void }[] = [];
/** The layer of the entry that the browser is leaving, as `popstate` does not say. */
let latest = currentLayer();

export function currentLayer() {
  return validFields({ layer: Layer }, history.state).layer;
}

function pushSheetEntry() {
  if (currentLayer() !== "sheet") {
    const state = v.parse(v.fallback(Fields, {}), history.state);
    history.replaceState({ ...state, layer: "under-sheet" }, "");
    history.pushState({ ...state, layer: "sheet" }, "");
  }
  latest = "sheet";
}

addEventListener("popstate", () => {
  const wentBack = latest === "sheet" && currentLayer() === "under-sheet";
  latest = currentLayer();
  if (!wentBack) return;
  if (sheets.length === 0) history.back();
  if (sheets.length > 1) pushSheetEntry();
  sheets.at(-1)?.current();
});

/** Has Back call `close` and stay on the screen, for as long as the component is shown. */
export function useBack(close: () => void) {
  const closer = useRef(close);
  closer.current = close;
  useLayoutEffect(() => {
    sheets.push(closer);
    pushSheetEntry();
    return () => void sheets.splice(sheets.indexOf(closer), 1);
  }, []);
}
