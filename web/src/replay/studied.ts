import type { Sitter } from "../table/layout";
import type { Replay, Review } from "../wire/messages";
import type { Cursor } from "./cursor";

/** What each part of the page is handed. */
export interface Studied {
  replay: Replay;
  /** Once it is made. */
  review?: Review;
  sitters: Sitter[];
  cursor: Cursor;
}
