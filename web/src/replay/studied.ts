import type { Sitter } from "../table/layout";
import type { Replay, Review } from "../wire/messages";
import type { Cursor } from "./cursor";

/** Who plays in a round, as the page names them. */
export interface Company {
  sitters: Sitter[];
  /** The reader's own seat, if they go by no name there. */
  you?: number;
}

/** What each part of the page is handed. */
export interface Studied extends Company {
  name: string;
  replay: Replay;
  polite: boolean;
  /** The review, as far as it is made. */
  review?: Review;
  cursor: Cursor;
  /** Brings the table into sight at a move, or with `compared` on how two moves could go on. */
  show: (step: number, compared?: boolean) => void;
}
