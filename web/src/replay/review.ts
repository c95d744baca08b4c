import { useEffect, useState } from "preact/hooks";
import { request, type Answer } from "../wire/api";
import type { ReviewProgress, Verdict } from "../wire/messages";
import type { Say } from "../words/words";

const ASK_EVERY = 800;
const AFTER_A_REFUSAL = 4000;
/** The least loss, in places, of each grade of mistake. */
const GRADES = [
  ["blunder", 0.4, "??"],
  ["mistake", 0.15, "?"],
  ["slip", Number.MIN_VALUE, "?!"],
] as const;

export function gradeOf({ loss, forced, move, best }: Verdict) {
  const [grade, , mark] = GRADES.find(([, least]) => loss >= least) ?? [];
  return { mark, grade: grade ?? (forced ? "forced" : move === best ? "best" : "fine") };
}

/** Such as "0.4 places lost". */
export function sayPlaces(say: Say, lost: number) {
  const places = Number(Math.abs(lost).toFixed(Math.abs(lost) < 0.1 ? 2 : 1));
  return say(`places.${places === 0 ? "none" : lost > 0 ? "lost" : "won"}`, { places });
}

/** Asks for the review until it is made. */
export function useReview(name: string): Partial<Answer<ReviewProgress>> {
  const [answer, setAnswer] = useState<Partial<Answer<ReviewProgress>>>({});
  useEffect(() => {
    let wanted = true;
    async function ask() {
      if (!wanted) return;
      const latest = await request<ReviewProgress>(`api/replays/${name}/review`, {});
      setAnswer(latest);
      if (latest.value?.review) return;
      setTimeout(() => void ask(), latest.error ? AFTER_A_REFUSAL : ASK_EVERY);
    }
    void ask();
    return () => {
      wanted = false;
    };
  }, [name]);
  return answer;
}
