import type { View } from "../../table/scene";

/** See docs/views.md. */
export interface IdiotView extends View {
  seats: { cards: number; face_up: string[]; face_down: number[]; ready: boolean }[];
  stock: number;
  pile: string[];
  facing: string | null;
  lower: boolean;
  burned: string[];
  called: string | null;
  direction: number;
}

export const POSITIONS = [1, 2, 3];

export const faceUp = (seat: number | null, position: number) => `up-${String(seat)}-${position}`;
export const faceDown = (seat: number | null, position: number) =>
  `down-${String(seat)}-${position}`;

/** Whether `seat` is the viewer's and still choosing, with all six of its cards in hand (I3). */
export const isSwapping = (view: IdiotView, seat: number | null) =>
  view.phase === "swap" && seat === view.seat && view.seats[seat ?? -1]?.ready === false;
