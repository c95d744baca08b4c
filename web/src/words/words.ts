import { FluentBundle, FluentResource } from "@fluent/bundle";
import { createContext } from "preact";
import { useContext } from "preact/hooks";

export const LANGUAGES = ["en", "fr"] as const;
export type Language = (typeof LANGUAGES)[number];
export type Details = Record<string, string | number>;

/** Puts a Fluent message, `id` or `id.attribute`, into the player's language. */
export interface Say {
  (id: string, details?: Details): string;
  has: (id: string) => boolean;
  language: Language;
}

// Right-to-left letters and direction marks, which would reorder the sentence round a name.
const REORDERS = /[\u0590-\u08ff\u200f\u202a-\u202e\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}]/u;

const isolated = (value: string | number) =>
  typeof value === "string" && REORDERS.test(value) ? `\u2068${value}\u2069` : value;

function speaker(language: Language, sources: string[]): Say {
  const bundle = new FluentBundle(language, { useIsolating: false });
  for (const source of sources) bundle.addResource(new FluentResource(source));
  const find = (id: string) => {
    const [name = "", attribute] = id.split(".");
    const message = bundle.getMessage(name);
    return attribute ? message?.attributes[attribute] : message?.value;
  };
  const say = (id: string, details: Details = {}) => {
    const pattern = find(id);
    const errors = pattern ? [] : [new Error("no such message")];
    const values = Object.entries(details).map(([key, value]) => [key, isolated(value)] as const);
    const text = pattern ? bundle.formatPattern(pattern, Object.fromEntries(values), errors) : id;
    // The browser tests fail on anything logged here.
    if (errors.length > 0) console.error(id, ...errors);
    return text;
  };
  return Object.assign(say, { language, has: (id: string) => Boolean(find(id)) });
}

/** Only the language in use is fetched. */
export async function loadWords(language: Language): Promise<Say> {
  const files = await (language === "fr" ? import("./fr") : import("./en"));
  return speaker(language, Object.values(files.default));
}

export function browserLanguage(): Language {
  const wanted = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
  return wanted.find((tag): tag is Language => LANGUAGES.some((ours) => ours === tag)) ?? "en";
}

export const WordsContext = createContext(speaker("en", []));

export const useWords = () => useContext(WordsContext);
