import type { Error as Refusal } from "../wire/messages";
import type { Details, Say } from "./words";

/** Why the server refused, in words: `refusal-<code>` for a rule, else `error-<code>`. */
export function sayError(say: Say, { code, details }: Refusal): string {
  const id = [`error-${code}`, `refusal-${code}`].find(say.has);
  return id ? say(id, details as Details) : say("error-other", { code });
}
