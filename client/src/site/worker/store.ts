// Texts by key, in IndexedDB, for storage/device.py. What the browser will not take stays in memory.

const NAME = "deckdice";
const TEXTS = "texts";
const OPEN_WITHIN = 5000; // some Safaris never answer

function openDatabase(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(NAME, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(TEXTS);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = reject;
  });
}

export class Store {
  private database = openDatabase();
  private tooLong: Promise<never> | undefined;
  private readonly unsaved = new Map<string, string>();
  /** The last that was read or written, to play on from if the database goes. */
  private readonly seen = new Map<string, string>();
  private readonly tabs = new BroadcastChannel(NAME);
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly onSaving: (saving: boolean) => void) {
    this.database.catch(() => onSaving(false));
  }

  get(key: string): Promise<string> {
    return this.inTurn(async () => {
      const read = () =>
        this.transact("readonly", false, (texts) => texts.get(key)).then((text) => text ?? "");
      const text = this.unsaved.get(key) ?? (await read().catch(() => this.seen.get(key) ?? ""));
      this.seen.set(key, text);
      return text;
    });
  }

  async keys(): Promise<string[]> {
    const stored = await this.transact("readonly", false, (texts) => texts.getAllKeys()).catch(() => []);
    const keys = new Set([...stored.map(String), ...this.unsaved.keys()]);
    return [...keys].filter((key) => this.unsaved.get(key) !== "");
  }

  update(key: string, change: (text: string) => string, durable: boolean): Promise<void> {
    return this.inTurn(async () => {
      let text: string | undefined;
      try {
        await this.transact("readwrite", durable, (texts) => {
          const reading = texts.get(key);
          reading.onsuccess = () => {
            const stored = reading.result ?? "";
            text = change(this.unsaved.get(key) ?? stored);
            if (text !== stored) text ? texts.put(text, key) : texts.delete(key);
          };
          return reading;
        });
        this.unsaved.delete(key);
      } catch {
        text ??= change(this.unsaved.get(key) ?? this.seen.get(key) ?? "");
        this.unsaved.set(key, text);
      }
      this.seen.set(key, text ?? "");
      this.onSaving(!this.unsaved.size);
    });
  }

  announce(code: string): void {
    this.tabs.postMessage(code);
  }

  listen(hear: (code: string) => void): void {
    this.tabs.onmessage = ({ data }) => hear(data);
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => {});
    return done;
  }

  /** The wait starts at first use, since Python's start can block a slow device for longer. A late answer counts. */
  private opened(): Promise<IDBDatabase> {
    this.tooLong ??= new Promise((_, reject) => setTimeout(reject, OPEN_WITHIN));
    return Promise.race([this.database, this.tooLong]);
  }

  private async transact<T>(
    mode: IDBTransactionMode,
    durable: boolean,
    work: (texts: IDBObjectStore) => IDBRequest<T>,
  ): Promise<T> {
    const begin = async () =>
      (await this.opened()).transaction(TEXTS, mode, { durability: durable ? "strict" : "relaxed" });
    const transaction = await begin().catch((error) => {
      // An iPad drops the connection while a page sleeps.
      if (error?.name !== "InvalidStateError") throw error;
      this.database = openDatabase();
      this.tooLong = undefined;
      return begin();
    });
    const request = work(transaction.objectStore(TEXTS));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
    });
  }
}
