import type { View } from "../../table/scene";

/** See docs/views.md. */
export interface PresidentView extends View {
  seats: { cards: number; role: string; taken: string[]; passed: boolean }[];
  offer: string[];
  to_give: number;
  trick: { seat: number; cards: string[] }[];
  size: number;
  must_match: boolean;
  revolution: boolean;
  swept: string[];
}

export const takenBy = (seat: number | null) => `taken-${String(seat)}`;

export const EMBLEMS = {
  president: "crown",
  "vice-president": "star",
  secretary: "pen",
  scum: "broom",
} as const;

export const hasEmblem = (role: string): role is keyof typeof EMBLEMS => role in EMBLEMS;
