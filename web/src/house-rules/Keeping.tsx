import { useRef, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { CopyField } from "../ui/CopyField";
import { refusal, request } from "../wire/api";
import type { Error as Refusal, RulesInForce } from "../wire/messages";
import { useWords } from "../words/words";
import { readFile, saveFile } from "./files";
import type { Kept } from "./kept";
import { linkTo } from "./links";
import type { Values } from "./rules";

/** How the editor's last action went: a refusal, or an attribute of `house-rules`. */
export interface Outcome {
  error?: Refusal;
  id?: string;
}

interface Props {
  spec: Values & { game: string };
  /** The home page, as others reach it. */
  home: string;
  keep: (rules: Kept) => boolean;
  onFile: (base64: string) => void;
  onOutcome: (outcome: Outcome) => void;
}

/** Keeps rules in the browser, in a link or in a file. */
export function Keeping({ spec, home, keep, onFile, onOutcome }: Props) {
  const say = useWords();
  const picker = useRef<HTMLInputElement>(null);
  const [sharing, setSharing] = useState(false);

  /** Nothing is kept that the server would refuse to read back. */
  const checked = (action: (name: string | null) => void) => () =>
    void request<RulesInForce>("api/rules", { game: spec.game, rules: spec }).then(
      ({ value, error }) => {
        onOutcome({ error });
        if (value) action(value.name);
      },
    );

  function keepAs(name: string | null) {
    if (name) onOutcome({ id: keep({ ...spec, name }) ? "kept" : "kept-briefly" });
    else onOutcome({ error: refusal("rules-unnamed") });
  }

  function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) readFile(file).then(onFile, () => onOutcome({ error: refusal("unreadable-file") }));
    // So that the same file can be opened again once it has been put right.
    input.value = "";
  }

  return (
    <>
      <div class="keeping">
        <Button icon="star" onClick={checked(keepAs)}>
          {say("house-rules.keep")}
        </Button>
        <Button icon="link" onClick={checked(() => setSharing(true))}>
          {say("house-rules.link")}
        </Button>
        <Button icon="down" onClick={checked((name) => saveFile(name ?? spec.game, spec))}>
          {say("house-rules.save")}
        </Button>
        <Button icon="up" onClick={() => picker.current?.click()}>
          {say("house-rules.open")}
        </Button>
        <input ref={picker} type="file" hidden onChange={(event) => open(event.currentTarget)} />
      </div>
      {sharing && (
        <div ref={bringIntoView}>
          <CopyField label={say("house-rules.link")} link={linkTo(home, spec)} />
        </div>
      )}
    </>
  );
}

const bringIntoView = (element: HTMLElement | null) =>
  element?.scrollIntoView({ block: "nearest" });
