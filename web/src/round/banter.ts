import { useEffect, useRef, useState } from "preact/hooks";
import { creatureNamed, type Mood } from "../faces/names";
import { useSettings } from "../settings/settings";
import type { Sitter } from "../table/layout";
import type { Frame } from "../table/motion/pacing";
import type { Shout } from "../table/scene";
import { useWords } from "../words/words";

/** How long a mood and a line are shown, in milliseconds. */
const [MOOD_FOR, LINE_FOR] = [1800, 3200];
/** A round has at most this many lines, with at least this many events between two. */
const [MOST_LINES, QUIET] = [2, 30];

/** What the whole table has just seen. It holds no card, so no line can give one away. */
export interface Occasion {
  kind: "deal" | "happy" | "sad" | "last-card";
  seat: number | null;
  /** Its place in the round's history. */
  n: number;
}

/** One occasion of each kind in so many gets a line. */
const ODDS = { deal: 3, happy: 7, sad: 4, "last-card": 3 };

export interface Line {
  seat: number;
  id: string;
  n: number;
}

/** The same `seed` gives the same number on every device, so all of them show the same lines. */
function roll(seed: string) {
  let hash = 2166136261;
  for (const letter of seed) hash = Math.imul(hash ^ letter.charCodeAt(0), 16777619);
  return hash >>> 8;
}

/**
 * What a creature says on an occasion, which is usually nothing. `creatures` is by seat, and `said`
 * holds the round's earlier lines. Nobody remarks on another player's bad luck.
 */
export function lineFor(
  { kind, seat, n }: Occasion,
  creatures: (string | undefined)[],
  said: Line[],
  seed: string,
): Line | null {
  const chance = roll(`${n} ${kind} ${seed}`);
  if (said.length >= MOST_LINES || said.some((line) => n - line.n < QUIET)) return null;
  if (chance % ODDS[kind] !== 0) return null;
  const own = creatures[seat ?? -1] && (kind === "happy" || kind === "sad");
  const others = creatures.flatMap((creature, at) => (creature && at !== seat ? [at] : []));
  const speaker = own ? seat : others[(chance >>> 8) % others.length];
  const topics = own
    ? { happy: "cheer", sad: "ouch" }
    : { deal: "hello", happy: "praise", "last-card": "nervous" };
  const topic = topics[kind];
  if (!topic || typeof speaker !== "number") return null;
  const id = `cast-${String(creatures[speaker])}.${topic}`;
  return said.some((line) => line.id === id) ? null : { seat: speaker, id, n };
}

/** The value last given to the setter, until `time` has passed. */
function useBriefly<Value>(time: number) {
  const [value, setValue] = useState<Value | null>(null);
  useEffect(() => {
    if (value === null) return;
    const timer = setTimeout(() => setValue(null), time);
    return () => clearTimeout(timer);
  }, [value, time]);
  return [value, setValue] as const;
}

/** The players' expressions and the creatures' lines, in step with what the table shows. */
export function useBanter(sitters: Sitter[], seed: string, quiet: boolean) {
  const say = useWords();
  const [{ banter }] = useSettings();
  const [felt, feel] = useBriefly<Shout>(MOOD_FOR);
  const [line, speak] = useBriefly<Line>(LINE_FOR);
  const round = useRef({ seed, said: [] as Line[] });
  if (round.current.seed !== seed) round.current = { seed, said: [] };
  const creatures = sitters.map(({ bot, name }) => (bot ? creatureNamed(name) : undefined));
  const talkative = banter && !quiet && creatures.some(Boolean);
  useEffect(() => {
    // Without their words, the creatures only keep quiet.
    if (talkative) say.load("cast").catch(() => undefined);
  }, [say, talkative]);

  function remark(occasion: Occasion) {
    const next = talkative && lineFor(occasion, creatures, round.current.said, seed);
    if (!next || !say.has(next.id)) return;
    round.current.said.push(next);
    speak(next);
  }

  const moodOf = (seat: number): Mood | undefined =>
    felt?.seat === seat ? felt.feeling : felt?.loud && felt.to === null ? "surprised" : undefined;

  return {
    sitters: sitters.map((sitter, seat) => ({
      ...sitter,
      mood: moodOf(seat),
      ...(line?.seat === seat && { speech: say(line.id) }),
    })),
    /** `cornered` is a seat that this frame leaves with one card. */
    onFrame({ beat, log }: Frame, cornered: number | undefined) {
      const [shout, latest] = [beat?.shout, log.at(-1)];
      if (!latest) return;
      const { n } = latest;
      if (shout?.feeling) feel(shout);
      if (cornered !== undefined) remark({ kind: "last-card", seat: cornered, n });
      else if (shout?.feeling) remark({ kind: shout.feeling, seat: shout.seat, n });
      else if (beat && log.some(({ type }) => type === "deal") && n < sitters.length * 2) {
        remark({ kind: "deal", seat: null, n: 0 });
      }
    },
  };
}
