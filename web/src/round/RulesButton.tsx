import { useState } from "preact/hooks";
import { IconButton } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { useWords } from "../words/words";

interface Props {
  game: string;
  rules: Record<string, unknown>;
  polite: boolean;
}

/** Opens the rules in force, in words. */
export function RulesButton({ game }: Props) {
  const say = useWords();
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="book" label={say("rules")} onClick={() => setOpen(true)} />
      {open && (
        <Sheet title={say("rules")} onClose={() => setOpen(false)}>
          <p>{say(`game-${game}.pitch`)}</p>
        </Sheet>
      )}
    </>
  );
}
