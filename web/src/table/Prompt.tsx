import { useState } from "preact/hooks";
import { useWords, type Say } from "../words/words";
import type { Layout, Scene } from "./layout";

/** Why a move was refused. A new object for each refusal. */
export type Refused = { text: string } | null | undefined;

/** What answers the latest tap, if it did nothing: it lasts until the next tap or position. */
export function useComplaint({ id, legal }: Scene, refusal: Refused) {
  const say = useWords();
  const [tap, setTap] = useState({ id: "", early: false, refusal });
  const onTap = () => setTap({ id, early: legal.length === 0, refusal });
  if (tap.id !== id) return { onTap };
  if (tap.early && legal.length === 0) return { onTap, complaint: say("not-yet") };
  return { onTap, complaint: refusal === tap.refusal ? undefined : refusal?.text };
}

function waitingFor(say: Say, { deciding, sitters, view }: Scene) {
  // A bot is never waited for long enough to read it.
  const [first, ...others] = sitters.filter(
    (sitter, seat) => !sitter.bot && deciding.includes(seat) && seat !== view.seat,
  );
  return first ? say("waiting-for", { name: first.name, others: others.length }) : "";
}

interface Props {
  layout: Layout;
  scene: Scene;
  /** Whether cards are on the move. */
  busy: boolean;
  /** The latest event, in words. */
  latest?: string;
  /** Either of these takes the whole strip, the warning first. */
  warning?: string;
  tip?: string;
}

/** The strip above the hand: what just happened, and what to do now. */
export function Prompt({ layout, scene, busy, latest, warning, tip }: Props) {
  const say = useWords();
  const yours = scene.legal.length > 0;
  const long = warning || tip;
  const short = yours ? layout.prompt(scene, say) : busy ? "" : waitingFor(say, scene);
  return (
    <div class={`prompt ${warning ? "refused" : yours ? "yours" : ""}`}>
      {!long && (
        <p class="latest" aria-hidden="true">
          {latest}
        </p>
      )}
      <p role="status" class={long ? "long" : yours ? "" : "waiting"}>
        {long || short}
      </p>
    </div>
  );
}
