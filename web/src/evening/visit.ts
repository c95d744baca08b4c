import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Sitter } from "../table/layout";
import type { Admission, ClientMessage, Evening, Person } from "../wire/messages";
import type { Code, Error as Refusal, Hint, ServerInfo, State } from "../wire/messages";

export type Panel =
  "menu" | "people" | "scores" | "rules" | "options" | "code" | "code-entry" | "companion";

/** This device's stay at a table: all that its screens show and do. */
export interface Visit {
  table: string;
  server: ServerInfo;
  /** As seen by whoever holds the device. */
  state: State;
  evening: Evening;
  /** The people who play on this device. */
  locals: Person[];
  /** Whether one of them may do the host's things. */
  hosting: boolean;
  /** The latest refusal of anything but a move. */
  trouble: Refusal | null;
  code: Code | null;
  hint: Hint | null;
  /** Sends a message as `person`, or else as the host. */
  order: (message: ClientMessage, person?: number) => void;
  admit: (admission: Admission) => void;
  open: (panel: Panel | null) => void;
}

export const VisitContext = createContext<Visit | null>(null);

export function useVisit(): Visit {
  const visit = useContext(VisitContext);
  if (!visit) throw new Error("not at a table");
  return visit;
}

/** A setting of the table, which shows the host's wish until the server has answered it. */
export function useWish<Value>(value: Value, ask: (value: Value) => void) {
  const { trouble } = useVisit();
  const [wish, setWish] = useState<{ value: Value; trouble: Refusal | null }>();
  const answered =
    wish?.trouble !== trouble || JSON.stringify(wish.value) === JSON.stringify(value);
  if (wish && answered) setWish(undefined);
  return {
    value: answered ? value : wish.value,
    onChange: (wanted: Value) => {
      setWish({ value: wanted, trouble });
      ask(wanted);
    },
  };
}

export const seated = (evening: Evening) => evening.people.filter((person) => !person.left);

export const freeSeats = (evening: Evening) => evening.players - seated(evening).length;

export const findPerson = (evening: Evening, id: number | null | undefined) =>
  evening.people.find((person) => person.id === id);

export const hostName = ({ evening, presence }: State) =>
  findPerson(evening, presence.host)?.name ?? "";

export const sitterOf = (evening: Evening, { id, name, bot }: Person): Sitter => ({
  name,
  colour: id,
  bot: bot !== null,
  hat: evening.hat === id,
});
