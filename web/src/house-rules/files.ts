import { saveFile } from "../browser/files";
import type { Values } from "./rules";

/** One byte over the server's limit is enough for it to refuse the file. */
const ENOUGH = 64 * 1024 + 1;

/** The file's bytes in base64, as only the server knows every way that people save text. */
export async function readFile(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, ENOUGH).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** Writes a rule's value in TOML, which for these values is much like JSON. */
const toml = (value: unknown): string =>
  Array.isArray(value) ? `[${value.map(toml).join(", ")}]` : JSON.stringify(value);

export function saveRules(name: string, spec: Values) {
  const lines = Object.entries(spec).map(([key, value]) => `${key} = ${toml(value)}\n`);
  saveFile(`${name}.toml`, new Blob(lines, { type: "application/toml" }));
}
