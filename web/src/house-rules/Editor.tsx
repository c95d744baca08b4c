import "./editor.css";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { address } from "../browser/address";
import { Button, IconButton } from "../ui/Button";
import { CopyField } from "../ui/CopyField";
import { TextField } from "../ui/fields";
import { refusal, request } from "../wire/api";
import type { Error as Refusal, RulesInForce, RulesQuery, ServerInfo } from "../wire/messages";
import { sayError } from "../words/errors";
import { useWords } from "../words/words";
import { Differences } from "./Differences";
import { readFile, saveFile } from "./files";
import { GameChoice } from "./GameChoice";
import { useKeptRules } from "./kept";
import { linkTo, readLink } from "./links";
import { OptionField } from "./OptionField";
import { OPTIONS, takenRanks, type Option } from "./options";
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
  const group = useId();
  const picker = useRef<HTMLInputElement>(null);
  const { kept, keep, discard } = useKeptRules();
  const presetsOf = (game: string) => server.games[game]?.presets ?? {};
  const fromPreset = (game: string, preset: string) => ({
    game,
    rules: { name: null, preset, values: presetsOf(game)[preset] ?? {} } as HouseRules,
  });
  const [{ game, rules }, setDraft] = useState(() =>
    props.rules ? { game: props.game, rules: props.rules } : fromPreset(props.game, "classic"),
  );
  const [outcome, setOutcome] = useState<{ error?: Refusal; id?: string }>({});
  const [sharing, setSharing] = useState(false);

  const presets = presetsOf(game);
  const changes = changesFrom(presets.classic ?? {}, rules.values);
  const spec = { game, ...specOf(rules, presets[rules.preset]) };
  const { common = [], rare = [] } = OPTIONS[game] ?? {};

  function change(draft: { game: string; rules: HouseRules }) {
    setDraft(draft);
    setOutcome({});
  }

  /** Has the server check rules, under whichever game they say that they are for. */
  async function load(query: RulesQuery, id?: string): Promise<RulesInForce | undefined> {
    const { value, error } = await request<RulesInForce>("api/rules", query);
    if (error?.code === "other-game")
      return load({ ...query, game: String(error.details.game) }, id);
    if (value) setDraft({ game: query.game, rules: value });
    setOutcome(error ? { error } : { id });
    return value;
  }

  async function keepRules() {
    const checked = await load({ game, rules: spec });
    const name = checked?.name;
    if (name) setOutcome({ id: keep({ ...spec, name }) ? "kept" : "kept-briefly" });
    else if (checked) setOutcome({ error: refusal("rules-unnamed") });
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
  const own = kept.filter((other) => other.game === game);
  const chosen = own.find(({ name }) => name === rules.name);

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
      <fieldset class="field presets">
        <legend>{say("house-rules.start")}</legend>
        {Object.keys(presets).map((preset) => (
          <label key={preset}>
            <input
              type="radio"
              name={group}
              value={preset}
              checked={!chosen && preset === rules.preset}
              onChange={() => change(fromPreset(game, preset))}
            />
            <span>
              <b>{say(`preset-${preset}`)}</b>{" "}
              <span class="soft">{say(`preset-${preset}.line`)}</span>
            </span>
          </label>
        ))}
        {own.map((other) => (
          <div key={other.name}>
            <label>
              <input
                type="radio"
                name={group}
                checked={other === chosen}
                onChange={() => {
                  change({ game, rules: { ...rules, name: other.name } });
                  void load({ game, rules: other });
                }}
              />
              <bdi class="name">{other.name}</bdi>
            </label>
            <IconButton
              icon="close"
              label={say("remove", { name: other.name })}
              onClick={() => discard(other)}
            />
          </div>
        ))}
        <p class="soft">{say("house-rules.presets")}</p>
      </fieldset>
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
      <div class="keeping">
        <Button icon="star" onClick={() => void keepRules()}>
          {say("house-rules.keep")}
        </Button>
        <Button
          icon="link"
          onClick={() => void load({ game, rules: spec }).then((good) => setSharing(Boolean(good)))}
        >
          {say("house-rules.link")}
        </Button>
        <Button
          icon="down"
          onClick={() =>
            void load({ game, rules: spec }).then(
              (good) => good && saveFile(good.name ?? game, spec),
            )
          }
        >
          {say("house-rules.save")}
        </Button>
        <Button icon="up" onClick={() => picker.current?.click()}>
          {say("house-rules.open")}
        </Button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget }) => {
            const [file] = Array.from(currentTarget.files ?? []);
            if (!file) return;
            readFile(file)
              .then((bytes) => load({ game, file: bytes }, "opened"))
              .catch(() => setOutcome({ error: refusal("unreadable-file") }))
              .finally(() => (currentTarget.value = ""));
          }}
        />
      </div>
      {sharing && (
        <CopyField
          label={say("house-rules.link")}
          link={linkTo(server.address ?? address("").href, spec)}
        />
      )}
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
