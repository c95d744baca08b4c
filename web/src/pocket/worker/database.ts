import type { Saving } from "./protocol";

/** The database that all the editions of an origin shared in the first release. */
const SHARED = "defausse";
const STORE = "texts";

type Texts = [key: string, text: string][];
/** A null deletes its key. */
type Changes = [key: string, text: string | null][];

const entriesIn = <Value>(json: string) =>
  Object.entries(JSON.parse(json) as Record<string, Value>);

const isNamed = (error: unknown, name: string) =>
  error instanceof DOMException && error.name === name;

const done = <Value>(request: IDBRequest<Value>) =>
  new Promise<Value>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("IndexedDB failed"));
  });

/** Texts by key, in IndexedDB: the `Database` that the pocket edition's store writes to. */
export class Database {
  private connection?: Promise<IDBDatabase>;
  private saving: Saving = "yes";
  /** All that was written since saving stopped. */
  private readonly unsaved = new Map<string, string | null>();
  private blocked = false;

  constructor(
    private readonly name: string,
    private readonly onSaving: (saving: Saving) => void,
  ) {}

  /** Where storage is blocked, all lasts as long as the tab. */
  async open() {
    await this.using(() => Promise.resolve()).catch(() => {
      this.blocked = true;
      this.stopSaving();
    });
  }

  stopSaving() {
    this.note("no");
  }

  /** Tries to save again after a failure, at the player's wish. */
  resumeSaving() {
    this.note("yes");
  }

  async read(first: string, last: string): Promise<string | undefined> {
    const later = [...this.unsaved].filter(([key]) => first <= key && key <= last);
    try {
      const range = () => IDBKeyRange.bound(first, last);
      const stored = this.blocked ? [] : await this.using((it) => readTexts(it, range()));
      const texts = [...new Map([...stored, ...later])].filter(([, text]) => text !== null);
      return JSON.stringify(Object.fromEntries(texts.sort(([a], [b]) => (a < b ? -1 : 1))));
    } catch {
      return undefined;
    }
  }

  async write(newJson: string, replacingJson: string): Promise<"done" | "taken" | "failed"> {
    const added = entriesIn<string>(newJson);
    const replacing = entriesIn<string | null>(replacingJson);
    if (this.saving === "no") {
      for (const [key] of added) if ((await this.read(key, key))?.includes(key)) return "taken";
      for (const [key, text] of [...added, ...replacing]) this.unsaved.set(key, text);
      return "done";
    }
    try {
      await this.using((database) => writeTexts(database, added, replacing));
      this.note("yes");
      return "done";
    } catch (error) {
      if (isNamed(error, "ConstraintError")) return "taken";
      this.note("failing");
      return "failed";
    }
  }

  private note(saving: Saving) {
    if (this.saving !== saving && this.saving !== "no") this.onSaving((this.saving = saving));
  }

  /** Safari drops the connection of a page that has slept, so a failure gets a new one. */
  private async using<Value>(work: (database: IDBDatabase) => Promise<Value>) {
    try {
      return await work(await this.connect());
    } catch (error) {
      if (isNamed(error, "ConstraintError")) throw error;
      this.connection = undefined;
      return work(await this.connect());
    }
  }

  private async connect() {
    const database = await (this.connection ??= openOwn(this.name));
    database.onclose = database.onversionchange = () => {
      database.close();
      this.connection = undefined;
    };
    return database;
  }
}

/** Undefined where there is no such database, and none is made. */
async function openExisting(name: string) {
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => opening.transaction?.abort();
  try {
    return await done(opening);
  } catch (error) {
    if (!isNamed(error, "AbortError")) throw error;
  }
}

/** An edition's database starts as a copy of the shared one, which others may still need. */
async function openOwn(name: string) {
  const own = await openExisting(name);
  if (own) return own;
  const shared = await openExisting(SHARED);
  const inherited = shared?.objectStoreNames.contains(STORE) ? await readTexts(shared) : [];
  shared?.close();
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore(STORE);
    for (const [key, text] of inherited) store.add(text, key);
  };
  return done(opening);
}

async function readTexts(database: IDBDatabase, range?: IDBKeyRange): Promise<Texts> {
  const store = database.transaction(STORE).objectStore(STORE);
  const [keys, texts] = await Promise.all([
    done(store.getAllKeys(range)),
    done(store.getAll(range)),
  ]);
  return keys.map((key, n) => [key as string, String(texts[n])]);
}

async function writeTexts(database: IDBDatabase, added: Texts, replacing: Changes) {
  const writing = database.transaction(STORE, "readwrite", { durability: "strict" });
  const store = writing.objectStore(STORE);
  await new Promise((resolve, reject) => {
    writing.oncomplete = resolve;
    writing.onabort = () => reject(writing.error ?? new Error("IndexedDB failed"));
    try {
      for (const [key, text] of added) store.add(text, key);
      for (const [key, text] of replacing) {
        if (text === null) store.delete(key);
        else store.put(text, key);
      }
    } catch (error) {
      writing.abort(); // or what came before the failure would be committed
      throw error;
    }
  });
}
