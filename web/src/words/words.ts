import { FluentBundle, FluentResource, type FluentValue } from "@fluent/bundle";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { fetchPart, LANGUAGES } from "./files";

export type Details = Record<string, string | number>;

/** Puts a Fluent message, `id` or `id.attribute`, into the player's language. */
export interface Say {
  (id: string, details?: Details): string;
  has: (id: string) => boolean;
  language: string;
  /** Adds the messages of a Fluent file that is not part of a first visit, such as `club`. */
  load: (part: string) => Promise<void>;
  hasLoaded: (part: string) => boolean;
}

const FALLBACK = "en";
/** A change of language fetches all of these first, so that no screen loses its words. */
const partsInUse = new Set(["page"]);

// Right-to-left letters and direction marks, which would reorder the sentence round a name.
const REORDERS = /[\u0590-\u08ff\u200f\u202a-\u202e\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}]/u;

const isolated = (value: string | number) =>
  typeof value === "string" && REORDERS.test(value) ? `\u2068${value}\u2069` : value;

/** Elides in French: « de Tom » but « d’Inès ». */
function ELIDE(values: FluentValue[]) {
  const [word, name] = values as [string, string];
  return /^[aeiou]/i.test(name.normalize("NFD"))
    ? `${word.slice(0, -1)}’${name}`
    : `${word} ${name}`;
}

function translator(language: string): Say {
  const own = new FluentBundle(language, { useIsolating: false, functions: { ELIDE } });
  const fallback = new FluentBundle(FALLBACK, { useIsolating: false });
  const loaded = new Set<string>();

  function find(id: string) {
    const [name = "", attribute] = id.split(".");
    for (const bundle of [own, fallback]) {
      const message = bundle.getMessage(name);
      const pattern = attribute ? message?.attributes[attribute] : message?.value;
      if (pattern) return { bundle, pattern };
    }
  }

  function say(id: string, details: Details = {}) {
    const found = find(id);
    const errors = found ? [] : [new Error("no such message")];
    const values = Object.entries(details).map(([key, value]) => [key, isolated(value)] as const);
    const text = found?.bundle.formatPattern(found.pattern, Object.fromEntries(values), errors);
    // The browser tests fail on anything logged here.
    if (errors.length > 0) console.error(id, ...errors);
    return text ?? id;
  }

  async function load(part: string) {
    if (loaded.has(part)) return;
    const sources = await fetchPart(language, part);
    own.addResource(new FluentResource(sources.own));
    fallback.addResource(new FluentResource(sources.fallback));
    loaded.add(part);
    partsInUse.add(part);
  }

  const has = (id: string) => find(id) !== undefined;
  return Object.assign(say, { language, has, load, hasLoaded: (part: string) => loaded.has(part) });
}

/** Fetches the words of one language, and of no other. */
export async function loadWords(language: string): Promise<Say> {
  const say = translator(language);
  await Promise.all([...partsInUse].map(say.load));
  return say;
}

export function browserLanguage(): string {
  const wanted = navigator.languages.flatMap((tag) => [tag, tag.replace(/-.*/, "").toLowerCase()]);
  return wanted.find((tag) => LANGUAGES.includes(tag)) ?? FALLBACK;
}

/** What a language calls itself, such as "Français". */
export function languageName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

export const WordsContext = createContext(translator(FALLBACK));

export const useWords = () => useContext(WordsContext);
