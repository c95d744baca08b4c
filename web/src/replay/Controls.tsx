import { IconButton } from "../ui/Button";
import { useWords } from "../words/words";
import type { Cursor } from "./cursor";

export function Controls({ cursor }: { cursor: Cursor }) {
  const say = useWords();
  const { step, last, playing, go } = cursor;
  const where =
    step === last ? say("replay.over") : say("replay.step", { move: step + 1, moves: last });
  return (
    <div class="controls">
      <IconButton
        icon={playing ? "pause" : "play"}
        label={say(playing ? "replay.pause" : "replay.play")}
        onClick={cursor.toggle}
      />
      <input
        type="range"
        min={0}
        max={last}
        value={step}
        aria-label={say("replay.controls")}
        aria-valuetext={where}
        onInput={(event) => go({ step: event.currentTarget.valueAsNumber })}
      />
      <span class="soft" aria-hidden="true">
        {Math.min(step + 1, last)}/{last}
      </span>
      <IconButton
        icon="back"
        look="plain"
        label={say("replay.previous")}
        aria-disabled={step === 0}
        onClick={() => go({ step: step - 1 })}
      />
      <IconButton
        icon="forward"
        look="plain"
        label={say("replay.next")}
        aria-disabled={step === last}
        onClick={() => go({ step: step + 1 })}
      />
    </div>
  );
}
