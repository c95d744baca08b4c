import { useId } from "preact/hooks";
import { IconButton } from "../ui/Button";
import { Confirmed } from "../ui/Confirmed";
import { useWords } from "../words/words";
import type { Kept } from "./kept";
import type { HouseRules } from "./rules";

interface Props {
  rules: HouseRules;
  presets: string[];
  kept: Kept[];
  onPreset: (preset: string) => void;
  onKept: (kept: Kept) => void;
  onDiscard: (kept: Kept) => void;
}

/** What to start from: a preset, or rules that this browser keeps. */
export function Presets({ rules, presets, kept, onPreset, onKept, onDiscard }: Props) {
  const say = useWords();
  const group = useId();
  const chosen = kept.find(({ name }) => name === rules.name);
  return (
    <fieldset class="field presets">
      <legend>{say("house-rules.start")}</legend>
      {presets.map((preset) => (
        <label key={preset}>
          <input
            type="radio"
            name={group}
            value={preset}
            checked={!chosen && preset === rules.preset}
            onChange={() => onPreset(preset)}
          />
          <span>
            <b>{say(`preset-${preset}`)}</b>{" "}
            <span class="soft">{say(`preset-${preset}.line`)}</span>
          </span>
        </label>
      ))}
      {kept.map((own) => (
        <div key={own.name}>
          <label>
            <input
              type="radio"
              name={group}
              checked={own === chosen}
              onChange={() => onKept(own)}
            />
            <bdi class="name">{own.name}</bdi>
          </label>
          <Confirmed id="discard" details={{ name: own.name }} onConfirm={() => onDiscard(own)}>
            {(ask) => (
              <IconButton icon="close" label={say("discard", { name: own.name })} onClick={ask} />
            )}
          </Confirmed>
        </div>
      ))}
      <p class="soft">{say("house-rules.presets")}</p>
    </fieldset>
  );
}
