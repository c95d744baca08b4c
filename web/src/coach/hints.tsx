import { useState } from "preact/hooks";
import { useVisit } from "../evening/visit";
import { IconButton } from "../ui/Button";
import type { Error as Refusal } from "../wire/messages";
import { useWords } from "../words/words";
import { sayAdvice } from "./words";

/** The button that asks for a hint, and the advice for the open decision once it has been pressed. */
export function useHint() {
  const say = useWords();
  const { state, hint, trouble, order } = useVisit();
  const { ask, you, round } = state;
  const [asked, setAsked] = useState<{ ask: number; trouble: Refusal | null }>();
  if (!round?.allows_hints || round.lesson || you === null || state.seat === null) return {};

  const waiting = asked?.ask === ask && asked.trouble === trouble;
  const advice =
    hint?.ask === ask
      ? { move: hint.move, text: sayAdvice(say, hint.move, hint.reason) }
      : waiting
        ? { move: "", text: say("hint.thinking") }
        : undefined;
  const button = (
    <IconButton
      icon="bulb"
      label={say("hint")}
      aria-disabled={ask === null}
      onClick={() => {
        if (ask === null || hint?.ask === ask) return;
        setAsked({ ask, trouble });
        order({ type: "hint", ask }, you);
      }}
    />
  );
  return { advice, button };
}
