import "../coach/coach.css";
import { useMemo } from "preact/hooks";
import { useStore } from "../browser/storage";
import { findWitness } from "../coach/shuffles";
import { Icon } from "../ui/Icon";
import { useWords } from "../words/words";
import { judgeDeal } from "./proof";
import type { Studied } from "./studied";

export function Fairness({ replay, sitters }: Pick<Studied, "replay" | "sitters">) {
  const say = useWords();
  const store = useStore();
  const { proof } = replay;
  const finding = useMemo(
    () => judgeDeal(replay, findWitness(store, replay.proof?.commitment ?? "")),
    [replay, store],
  );
  const line = (label: string, text: string | null) =>
    text && (
      <p>
        {label} <code>{text}</code>
      </p>
    );
  return (
    <section class="findings">
      <h2>{say("fair")}</h2>
      <p class={`fairness ${finding}`}>
        {proof && <Icon name={finding === "broken" ? "close" : "check"} />}
        {say(`fair.${finding}`)}
      </p>
      {proof && (
        <details class="proof">
          <summary>{say("fair.details")}</summary>
          {line(say("fair.seal"), proof.commitment)}
          {line(say("fair.secret"), proof.secret)}
          {sitters.map(({ name }, seat) =>
            line(say("fair.mix", { name }), proof.randomness[seat] ?? null),
          )}
        </details>
      )}
    </section>
  );
}
