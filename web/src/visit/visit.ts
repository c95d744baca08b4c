import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Sitter } from "../table/layout";
import type { Answer } from "../wire/api";
import type { Admission, ClaimNotice, ClientMessage, Evening, Person } from "../wire/messages";
import type { Code, Refusal, Hint, ServerInfo, State } from "../wire/messages";
import type { Say } from "../words/words";

export type Panel =
  | "menu"
  | "people"
  | "face"
  | "scores"
  | "rules"
  | "options"
  | "companion"
  | "code"
  | "code-entry"
  | "claim"
  | "give-back"
  | "sweep";

/** This device's stay at a table: all that its screens show and do. */
export interface Visit {
  table: string;
  server: ServerInfo;
  /** The table, as seen by whoever holds the device. */
  state: State;
  evening: Evening;
  /** The people who play on this device. */
  locals: Person[];
  /** Whether one of them may do the host's things. */
  hosting: boolean;
  /** Whether they may also do what cannot be undone, which an acting host may not. */
  owning: boolean;
  /** Whether hands are covered until somebody asks for theirs. */
  shared: boolean;
  offline: boolean;
  /** The latest refusal of anything but a move. */
  trouble: Refusal | null;
  claims: ClaimNotice[];
  code: Code | null;
  hint: Hint | null;
  /** Sends a message as `person`, or else as the host. */
  send: (message: ClientMessage, person?: number) => void;
  admit: (admission: Admission) => void;
  /** `about` is the number or the name of the person whom the panel is about. */
  open: (panel: Panel | null, about?: number | string) => void;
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

/** Those who will be dealt in. */
export const playing = (evening: Evening) => seated(evening).filter((it) => !it.sitting_out);

export const isAway = ({ presence }: State, { id, bot, left }: Person) =>
  !bot && !left && !presence.present.includes(id);

export const freeSeats = (evening: Evening) => evening.players - seated(evening).length;

export const findPerson = (evening: Evening, id: number | null | undefined) =>
  evening.people.find((person) => person.id === id);

export const hostName = ({ evening, presence }: State) =>
  findPerson(evening, presence.host)?.name ?? "";

/** Somebody who has given no name sees themselves as "You". */
export const shownName = (say: Say, { id, name }: Person, you: number | null) =>
  id === you && name === say("default-name") ? say("you") : name;

export const sitterOf = (evening: Evening, { id, name, colour, bot, face }: Person): Sitter => ({
  name,
  colour,
  face,
  bot: bot !== null,
  hat: evening.hat === id,
});

export const shownSitter = (say: Say, evening: Evening, person: Person, you: number | null) => ({
  ...sitterOf(evening, person),
  name: shownName(say, person, you),
});

/** The people on this device who have cards in the round on the table. */
export const localPlayers = ({ locals, state }: Visit) =>
  locals.filter(({ id, watching }) => !watching && state.round?.seats.includes(id));

/** Whether somebody plays at a club's table without being a member, so that it counts for nothing. */
export const isGuest = ({ club }: Evening, { bot, program, member }: Person) =>
  club !== null && bot === null && !program && member === null;

/** Another way to the seat of whoever has this name, if there is one. */
export type Shortcut = (name: string) => Promise<Answer<Admission>> | undefined;

/** An owner's seat that an acting host gave back cannot give the table up by leaving. */
export const mustStay = (evening: Evening, { id }: Person) =>
  evening.owner_limited && id === evening.owner;
