import "./solo.css";
import { go } from "../browser/address";
import { sayRanks } from "../cards/card";
import { IconButton } from "../ui/Button";
import type { GoalInfo } from "../wire/messages";
import { useVisit } from "../visit/visit";
import { useWords } from "../words/words";
import { GoalEnding } from "./GoalEnding";

/** Shows what a puzzle asks and the cards that cannot be seen, and then its ending. */
export function Goal({ goal }: { goal: GoalInfo }) {
  const say = useWords();
  const { kind = "puzzle" } = useVisit().state.round?.scenario ?? {};
  const { outcome, unseen } = goal;
  if (outcome !== "open" && outcome !== "right") return <GoalEnding goal={goal} />;
  return (
    <aside class={`goal ${outcome}`} aria-label={say("goal")}>
      <b role="status">{say(`goal-${kind}.${outcome}`)}</b>
      {unseen.length > 0 && (
        <div class="unseen">
          <small>{say("goal.unseen")}</small>
          <span role="img" aria-label={sayRanks(say, unseen)}>
            {unseen.map((rank, nth) => (
              <b key={nth}>{say(`card-${rank}.index`)}</b>
            ))}
          </span>
        </div>
      )}
      <IconButton icon="list" label={say("goal.all")} onClick={() => go("solo/puzzles")} />
    </aside>
  );
}
