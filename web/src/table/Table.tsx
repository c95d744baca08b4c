import "./table.css";
import "./hand.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { faces } from "../cards/card";
import { PowersContext } from "../cards/powers";
import { useWords } from "../words/words";
import { Actions } from "./Actions";
import { useDecision } from "./decision";
import { Felt } from "./Felt";
import { Flights, survey, type Survey } from "./Flights";
import { Hand } from "./Hand";
import { dockKeys, useKeptFocus } from "./keyboard";
import type { Layout, Rules, Scene, Sitter } from "./layout";
import { Log, LogButton, sayEvents } from "./Log";
import { usePacing, type Frame } from "./pacing";
import { Prompt, useComplaint, type Refused } from "./Prompt";
import { handOf, type Snapshot } from "./scene";

/** What a guide says about a decision, and the move that it points at. */
export interface Advice {
  text?: string;
  move: string;
}

interface Props {
  layout: Layout;
  snapshot: Snapshot;
  sitters: Sitter[];
  rules: Rules;
  polite: boolean;
  /** Stretches every animation; 0 leaves them out. */
  tempo: number;
  oneTap?: boolean;
  refusal?: Refused;
  /** Shown in place of the prompt, such as "paused". */
  banner?: string;
  advise?: (scene: Scene) => Advice | null;
  onMove?: (move: string) => void;
  onSweep?: () => void;
  /** Called as each frame is shown, which may be well after its snapshot came. */
  onFrame?: (frame: Frame) => void;
  bar: ComponentChildren;
  corner?: ComponentChildren;
  /** What covers the table once the last move has been shown. */
  ending?: (scene: Scene, corners: ComponentChildren) => ComponentChildren;
}

/** Draws a round and offers its legal moves. It knows no rule, no server and no storage. */
export function Table(props: Props) {
  const { layout, snapshot, sitters, rules, polite, tempo, refusal, banner, onFrame } = props;
  const say = useWords();
  const root = useRef<HTMLElement>(null);
  const dock = useRef<HTMLElement>(null);
  const before = useRef<Survey>(new Map());
  const frame = usePacing(layout, snapshot, tempo, () => (before.current = survey(root.current)));
  const { beat, places } = frame;
  const caughtUp = frame.snapshot.id === snapshot.id && !beat;
  // Others' moves do not close this seat's decision in the swap.
  const asked = frame.snapshot.ask === snapshot.ask && !beat;
  const scene: Scene = {
    ...(caughtUp ? snapshot : frame.snapshot),
    legal: asked ? snapshot.legal : [],
    places,
    sitters,
    rules,
    polite,
    onSweep: caughtUp ? props.onSweep : undefined,
  };
  const { view, legal } = scene;
  const advice = legal.length > 0 ? props.advise?.(scene) : null;

  const { complaint, onTap } = useComplaint(scene, refusal);
  const decision = useDecision({
    layout,
    scene,
    advised: advice?.move ?? null,
    oneTap: props.oneTap ?? false,
    answers: [snapshot.legal, refusal],
    onMove: (move) => props.onMove?.(move),
    onTap,
  });
  useKeptFocus(dock, decision.open);
  // eslint-disable-next-line react-hooks/exhaustive-deps -- once a frame, whoever listens
  useEffect(() => onFrame?.(frame), [frame]);

  const lines = sayEvents(say, frame.log, scene);
  const over = view.phase === "over" && !beat;
  const corners = (
    <>
      <div class="corner left">
        <LogButton lines={lines} />
      </div>
      <div class="corner right">{props.corner}</div>
    </>
  );

  return (
    <PowersContext.Provider value={layout.powers(rules, view)}>
      <main
        ref={root}
        class={`table ${view.game} ${props.advise ? "guided" : ""}`}
        data-phase={view.phase}
      >
        {props.bar}
        <Felt
          layout={layout}
          scene={scene}
          decision={decision}
          shout={beat?.shout}
          corners={!over && corners}
        />
        <section
          ref={dock}
          class="dock"
          tabIndex={-1}
          aria-label={say("your-place")}
          data-deciding={decision.open ? scene.ask : undefined}
          onKeyDown={(event) => dockKeys(event, decision)}
        >
          <Prompt
            layout={layout}
            scene={scene}
            busy={beat !== null}
            latest={lines.at(-1)?.text}
            warning={banner ?? (props.onMove && complaint)}
            tip={advice?.text}
          />
          {view.seat !== null && (
            <>
              <Hand
                cards={faces(places[handOf(view.seat)] ?? [])}
                singly={layout.holdsSingly?.(view) ?? false}
                place={handOf(view.seat)}
                decision={decision}
              >
                {layout.playsFromFront?.(scene) && (
                  <layout.Front scene={scene} seat={view.seat} decision={decision} />
                )}
              </Hand>
              <Actions layout={layout} scene={scene} decision={decision} />
            </>
          )}
        </section>
        <section class="aside" aria-label={say("latest-moves")} tabIndex={0}>
          <h2>{say("latest-moves")}</h2>
          <Log lines={lines} />
        </section>
        <div class="spoken" role="log">
          {lines.map(({ n, text }) => (
            <p key={n}>{text}</p>
          ))}
        </div>
        {beat && <Flights beat={beat} tempo={tempo} before={before.current} />}
        {over && props.ending?.(scene, corners)}
      </main>
    </PowersContext.Provider>
  );
}
