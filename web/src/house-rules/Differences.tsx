import { sayPolitely } from "../games/names";
import type { RulesInForce } from "../wire/messages";
import { useWords, type Say } from "../words/words";

/** The lowest title, as it reads inside a sentence. */
export const sayScum = (say: Say, polite: boolean) =>
  sayPolitely(say, "title-scum", polite).toLowerCase();

/** One line that says what an option does with this value. */
export function sayOption(say: Say, game: string, key: string, value: unknown, polite: boolean) {
  const list = (Array.isArray(value) ? value : [value]).map(String);
  const cards = list.filter((rank) => say.has(`card-${rank}`)).map((rank) => say(`card-${rank}`));
  return say(`option-${game}-${key}.line`, {
    value: list.join("-") || "none",
    first: Number(list[0]),
    second: Number(list[1]),
    cards: new Intl.ListFormat(say.language, { type: "disjunction" }).format(cards),
    scum: sayScum(say, polite),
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
    <Notes
      title={say("house-rules.differences", { rules: sayRulesName(say, rules) })}
      lines={changes.map(([key, value]) => sayOption(say, game, key, value, polite))}
    />
  );
}

/** Things to know before playing, if there are any. */
export function Notes({ title, lines }: { title: string; lines: string[] }) {
  if (lines.length === 0) return null;
  return (
    <div class="differences">
      <b>{title}</b>
      <ul>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}
