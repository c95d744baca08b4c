import "./editor.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { address } from "../browser/address";
import { TextField } from "../ui/fields";
import { refusal, request } from "../wire/api";
import type { RulesInForce, RulesQuery, ServerInfo } from "../wire/messages";
import { sayError } from "../words/errors";
import { useWords } from "../words/words";
import { Differences } from "./Differences";
import { GameChoice } from "./GameChoice";
import { Keeping, type Outcome } from "./Keeping";
import { useKeptRules } from "./kept";
import { readLink } from "./links";
import { OptionField } from "./OptionField";
import { OPTIONS, takenRanks, type Option } from "./options";
import { Presets } from "./Presets";
import { changesFrom, specOf, type HouseRules } from "./rules";

export interface EditorProps {
  server: ServerInfo;
  polite: boolean;
  game: string;
  /** What to start from: these rules, those of a link, or else `classic`. */
  rules?: HouseRules;
  link?: string;
  /** The buttons that put the rules to use. */
  actions: (game: string, rules: HouseRules) => ComponentChildren;
}

export function Editor(props: EditorProps) {
  const { server, polite, link } = props;
  const say = useWords();
  const { kept, keep, discard } = useKeptRules();
  const presetsOf = (game: string) => server.games[game]?.presets ?? {};
  const fromPreset = (game: string, preset: string) => ({
    game,
    rules: { name: null, preset, values: presetsOf(game)[preset] ?? {} } as HouseRules,
  });
  const [{ game, rules }, setDraft] = useState(() =>
    props.rules ? { game: props.game, rules: props.rules } : fromPreset(props.game, "classic"),
  );
  const [outcome, setOutcome] = useState<Outcome>({});

  const presets = presetsOf(game);
  const changes = changesFrom(presets.classic ?? {}, rules.values);
  const { common = [], rare = [] } = OPTIONS[game] ?? {};

  function change(draft: { game: string; rules: HouseRules }) {
    setDraft(draft);
    setOutcome({});
  }

  /** Has the server check rules, under whichever game they say that they are for. */
  async function load(query: RulesQuery, id?: string): Promise<void> {
    const { value, error } = await request<RulesInForce>("api/rules", query);
    const other = error?.code === "other-game" && String(error.details.game);
    if (other) return load({ ...query, game: other }, id);
    if (value) setDraft({ game: query.game, rules: value });
    setOutcome(error ? { error } : { id });
  }

  useEffect(() => {
    if (link === undefined) return;
    const linked = readLink(link);
    if (linked) void load({ game, rules: linked }, "received");
    else setOutcome({ error: refusal("rules-link") });
    // eslint-disable-next-line react-hooks/exhaustive-deps -- a link is opened once
  }, [link]);

  const field = (option: Option) => (
    <OptionField
      key={`${game} ${option.key}`}
      {...{ game, option, polite }}
      value={rules.values[option.key]}
      changed={option.key in changes}
      taken={takenRanks([...common, ...rare], rules.values, option.key)}
      onChange={(value) =>
        change({ game, rules: { ...rules, values: { ...rules.values, [option.key]: value } } })
      }
    />
  );

  return (
    <>
      {outcome.id === "received" && (
        <Differences {...{ game, polite }} rules={{ ...rules, changes }} />
      )}
      <GameChoice
        {...{ server, polite }}
        value={game}
        onChange={(game) => change(fromPreset(game, "classic"))}
      />
      <Presets
        rules={rules}
        presets={Object.keys(presets)}
        kept={kept.filter((own) => own.game === game)}
        onPreset={(preset) => change(fromPreset(game, preset))}
        onKept={(own) => {
          change({ game, rules: { ...rules, name: own.name } });
          void load({ game, rules: own });
        }}
        onDiscard={discard}
      />
      <div>
        {common.map(field)}
        <details>
          <summary>
            {say("house-rules.rare", { changed: rare.filter(({ key }) => key in changes).length })}
          </summary>
          {rare.map(field)}
        </details>
      </div>
      <h3>{say("house-rules.keeping")}</h3>
      <TextField
        label={say("house-rules.name")}
        value={rules.name ?? ""}
        onChange={(name) => change({ game, rules: { ...rules, name } })}
      />
      <Keeping
        spec={{ game, ...specOf(rules, presets[rules.preset]) }}
        home={server.address ?? address("").href}
        keep={keep}
        onFile={(file) => void load({ game, file }, "opened")}
        onOutcome={setOutcome}
      />
      <div class="verdict row fill">
        <p class={outcome.error ? "alarm" : "soft"} role="status">
          {outcome.error
            ? sayError(say, outcome.error)
            : outcome.id && say(`house-rules.${outcome.id}`)}
        </p>
        {props.actions(game, rules)}
      </div>
    </>
  );
}
