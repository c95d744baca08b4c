import { useState } from "preact/hooks";
import { useStore } from "../browser/storage";
import { Button } from "../ui/Button";
import { Choice, TextField } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Sheet } from "../ui/Sheet";
import { useWords } from "../words/words";

const ALLOWED = { count: [1, 2, 3, 4, 5, 6, 7, 8], level: ["beginner", "regular", "expert"] };

interface Choices {
  name: string;
  count: number;
  level: string;
}

/** The player's name and the bots that one tap seats them with, as they last chose them. */
export function useOpponents() {
  const store = useStore();
  const [choices, setChoices] = useState<Choices>(() => {
    const name = store.read("name");
    return {
      ...store.readChoices("opponents", { count: 3, level: "beginner" }, ALLOWED),
      name: typeof name === "string" ? name : "",
    };
  });
  const keep = ({ name, ...bots }: Choices) => {
    store.write("name", name);
    store.write("opponents", bots);
    setChoices({ name, ...bots });
  };
  return [choices, keep] as const;
}

interface Props {
  value: Choices;
  /** The bots that the server has. */
  levels: string[];
  onChange: (value: Choices) => void;
}

export function Opponents({ value, levels, onChange }: Props) {
  const say = useWords();
  const [open, setOpen] = useState(false);
  const sayLevel = (level: string) => say(`bot-${level}`);
  return (
    <div class="opponents panel">
      <Icon name="bot" />
      <p>{say("opponents.summary", { count: value.count, level: sayLevel(value.level) })}</p>
      <Button look="quiet" icon="pen" onClick={() => setOpen(true)}>
        {say("opponents.change")}
      </Button>
      {open && (
        <Sheet title={say("opponents")} onClose={() => setOpen(false)}>
          <Choice
            label={say("opponents.count")}
            hint={value.count === 1 ? say("opponents.fewest") : undefined}
            options={ALLOWED.count}
            value={value.count}
            onChange={(count) => onChange({ ...value, count })}
          />
          <Choice
            label={say("opponents.level")}
            options={ALLOWED.level.filter((level) => levels.includes(level))}
            word={sayLevel}
            value={value.level}
            onChange={(level) => onChange({ ...value, level })}
          />
          <TextField
            label={say("your-name")}
            autocomplete="nickname"
            value={value.name}
            onChange={(name) => onChange({ ...value, name })}
          />
          <Button look="primary" onClick={() => setOpen(false)}>
            {say("done")}
          </Button>
        </Sheet>
      )}
    </div>
  );
}
