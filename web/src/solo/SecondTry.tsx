import "./solo.css";
import { go } from "../browser/address";
import { Button } from "../ui/Button";
import { useVisit } from "../visit/visit";
import { useWords } from "../words/words";
import { findDay } from "./days";
import { useProgress } from "./progress";
import { isFirstTry } from "./noting";

/** Says under a daily deal that its first try has gone on at another table. */
export function SecondTry() {
  const say = useWords();
  const { table, state } = useVisit();
  const { game = "", scenario } = state.round ?? {};
  const { label: date = "", moves = [] } = scenario ?? {};
  if (isFirstTry(findDay(useProgress().days, game, date), table, moves)) return null;
  return (
    <aside class="goal">
      <div role="status">{say("daily.second-try")}</div>
      <Button onClick={() => go(`solo/daily#${date}`)}>{say("daily.first-try")}</Button>
    </aside>
  );
}
