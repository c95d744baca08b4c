import type { Say } from "../words/words";

/** A game's name or a title, in its polite form if it has one and that is wanted. */
export const sayPolitely = (say: Say, id: string, polite: boolean) =>
  say(polite && say.has(`${id}.polite`) ? `${id}.polite` : id);
