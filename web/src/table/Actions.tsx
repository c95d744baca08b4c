import { useState } from "preact/hooks";
import { sayRanks } from "../cards/card";
import { Button, IconButton } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { useWords } from "../words/words";
import { ranksIn, verbOf, type Decision } from "./decision";
import type { Layout, Scene } from "./layout";

/** The verbs that are made by tapping cards. Any other gets a button. */
const BY_CARDS = ["play", "flip", "up", "give"];

interface Props {
  layout: Layout;
  scene: Scene;
  decision: Decision;
}

/** The row of buttons under the hand. */
export function Actions({ layout, scene, decision }: Props) {
  const say = useWords();
  const [pondered, setPondered] = useState<string | null>(null);
  const plain = scene.legal.filter((move) => !BY_CARDS.includes(verbOf(move)));
  const movesOf = (verb: string | null) => plain.filter((move) => verbOf(move) === verb);
  const verbs = [...new Set(plain.map(verbOf))];
  const details = { count: scene.places.pile?.length ?? 0 };
  if (pondered && movesOf(pondered).length === 0) setPondered(null);

  function press(verb: string) {
    const [move = verb, ...others] = movesOf(verb);
    if (others.length > 0 || layout.isCostly(move, scene)) setPondered(verb);
    else decision.send(move);
  }

  return (
    <div class="actions">
      {verbs.map((verb) => (
        <Button
          key={verb}
          look={
            scene.legal.every((move) => verbOf(move) === verb) || decision.advised === verb
              ? "primary"
              : "plain"
          }
          data-verb={verb}
          data-advised={decision.advised === verb || undefined}
          aria-disabled={!decision.open}
          onClick={() => press(verb)}
        >
          {say(`move-${verb}`, details)}
        </Button>
      ))}
      {(decision.picking ?? decision.move) && <Confirm decision={decision} />}
      {pondered && (
        <Sheet title={say(`move-${pondered}.question`, details)} onClose={() => setPondered(null)}>
          <p>
            {say(`move-${pondered}.${movesOf(pondered)[0] === pondered ? "warning" : "which"}`)}
          </p>
          {movesOf(pondered).map((move) => (
            <Button
              key={move}
              look="primary"
              data-move={move}
              onClick={() => {
                setPondered(null);
                decision.send(move);
              }}
            >
              {move === pondered
                ? say(`move-${move}.yes`)
                : say(`move-${pondered}.with`, { rank: say(`card-${ranksIn(move).join()}.name`) })}
            </Button>
          ))}
          <Button onClick={() => setPondered(null)}>{say("cancel")}</Button>
        </Sheet>
      )}
    </div>
  );
}

/** The button that sends the chosen cards, between those that make the set smaller or larger. */
function Confirm({ decision }: { decision: Decision }) {
  const say = useWords();
  const { chosen, picking, move, advised } = decision;
  const resize = (icon: "minus" | "plus", step: number) =>
    decision.counts(chosen[0]?.rank ?? "").length > 1 && (
      <IconButton
        icon={icon}
        look="plain"
        label={say(`set-${icon}`)}
        data-resize={icon}
        aria-disabled={!decision.resized(step)}
        onClick={() => decision.resized(step)?.()}
      />
    );
  return (
    <div class="confirm">
      {resize("minus", -1)}
      <Button
        look="primary"
        data-confirm
        data-advised={(move !== null && move === advised) || undefined}
        aria-disabled={!move || !decision.open}
        onClick={() => {
          if (move) decision.send(move);
        }}
      >
        <span aria-live="polite">
          {move
            ? say(`move-${verbOf(move)}`, { cards: sayRanks(say, ranksIn(move)) })
            : say("pick-more", { count: (picking?.count ?? 0) - chosen.length })}
        </span>
      </Button>
      {resize("plus", 1)}
    </div>
  );
}
