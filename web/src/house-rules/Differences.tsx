import { sayPolitely } from "../games/names";
import type { RulesInForce } from "../wire/messages";
import { useWords, type Say } from "../words/words";

/** One line that says what an option does with this value. */
export function sayOption(say: Say, game: string, key: string, value: unknown, polite: boolean) {
  const list = (Array.isArray(value) ? value : [value]).map(String);
  const cards = list.filter((rank) => say.has(`card-${rank}`)).map((rank) => say(`card-${rank}`));
  return say(`option-${game}-${key}.line`, {
    value: list.join("-") || "none",
    first: Number(list[0]),
    second: Number(list[1]),
    cards: new Intl.ListFormat(say.language, { type: "disjunction" }).format(cards),
    scum: sayPolitely(say, "title-scum", polite).toLowerCase(),
  });
}

export const sayRulesName = (say: Say, { name, preset, changes }: RulesInForce) =>
  name ??
  say(
    preset === "classic" && Object.keys(changes).length > 0
      ? "house-rules.own"
      : `preset-${preset}`,
  );

interface Props {
  game: string;
  rules: RulesInForce;
  polite: boolean;
}

/** How a table's rules differ from `classic`. */
export function Differences({ game, rules, polite }: Props) {
  const say = useWords();
  const changes = Object.entries(rules.changes);
  if (changes.length === 0) return <p class="soft">{say("house-rules.none")}</p>;
  return (
    <div class="differences">
      <b>{say("house-rules.differences", { rules: sayRulesName(say, rules) })}</b>
      <ul>
        {changes.map(([key, value]) => (
          <li key={key}>{sayOption(say, game, key, value, polite)}</li>
        ))}
      </ul>
    </div>
  );
}
