import type { Store } from "../browser/storage";
import type { Admission } from "../wire/messages";

/** What this browser keeps to get its seat back at a table. */
export interface Ticket {
  token: string;
  /** Made from the home page's one tap: the first round starts without a gathering. */
  quick: boolean;
}

export function keepTicket(store: Store, { table, token }: Admission, quick: boolean) {
  store.write(`table.${table}`, { token, quick });
}

export function findTicket(store: Store, table: string): Ticket | null {
  const { token, quick } = Object(store.read(`table.${table}`)) as Partial<Ticket>;
  return typeof token === "string" ? { token, quick: quick === true } : null;
}
