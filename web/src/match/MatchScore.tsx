import "./match.css";
import { Avatar } from "../table/Avatar";
import { findPerson, shownSitter } from "../visit/visit";
import type { Evening } from "../wire/messages";
import { useWords } from "../words/words";
import { sayLength, sayNames, sayProgress } from "./words";

/** Beyond this many, the contenders are not named. */
const MOST_NAMED = 3;

/** The match's score, and what is at stake in the round in progress or the next. */
export function MatchScore({ evening, you }: { evening: Evening; you: number | null }) {
  const say = useWords();
  const [match, length] = [evening.match, evening.options.match];
  if (!match || !length || match.rounds === 0) return null;
  const { scores, winners, stakes, contenders } = match;
  const full = Math.max(1, "points" in length ? length.points : 0, scores[0]?.points ?? 0);
  const when = evening.status === "playing" ? "now" : "next";
  return (
    <section class="match-score" aria-label={say("match-score")}>
      <h3>
        {say("match-number", { number: match.number })}
        <small>
          {"rounds" in length && !winners
            ? say("match-played", { played: match.rounds, ...length })
            : sayLength(say, length)}
        </small>
      </h3>
      <ol>
        {scores.map(({ person: id, place, points, gained }) => {
          const person = findPerson(evening, id);
          const sitter = person && shownSitter(say, evening, person, you);
          return (
            sitter && (
              <li key={id} class={id === you ? "own" : ""} style={{ "--share": points / full }}>
                <b class="place">{place}</b>
                <Avatar sitter={sitter} />
                <bdi class="name">{sitter.name}</bdi>
                {when === "next" && Boolean(gained) && <small>+{gained}</small>}
                <b>{say("match-points", { points })}</b>
              </li>
            )
          );
        })}
      </ol>
      {!winners && stakes.length > 1 && (
        <p class="stakes">
          {contenders.length > 0 && (
            <b>
              {sayProgress(say, match, length)} ·{" "}
              {say(contenders.length > MOST_NAMED ? "match-open" : "match-contenders", {
                count: contenders.length,
                names: sayNames(say, evening, contenders, "disjunction"),
              })}{" "}
            </b>
          )}
          {say("match-stakes", { when, points: stakes[0] ?? 0 })}
        </p>
      )}
    </section>
  );
}
