import { Podium } from "../match/Podium";
import { sayNames } from "../match/words";
import { findPerson, shownSitter } from "../visit/visit";
import type { Evening, Match } from "../wire/messages";
import { useWords } from "../words/words";
import { Headline } from "./Ending";

/** The end of a match, which takes the place of the last round's crowning. */
export function Finale({
  evening,
  match,
  you,
}: {
  evening: Evening;
  match: Match;
  you: number | null;
}) {
  const say = useWords();
  const winners = match.winners ?? [];
  const steps = match.scores.flatMap(({ person: id, place, points }) => {
    const person = findPerson(evening, id);
    return person ? [{ sitter: shownSitter(say, evening, person, you), place, points }] : [];
  });
  const id = winners.length > 1 ? "shared" : winners[0] === you ? "you" : "other";
  return (
    <>
      <Headline>{say(`match-won.${id}`, { names: sayNames(say, evening, winners) })}</Headline>
      <Podium steps={steps} />
    </>
  );
}
