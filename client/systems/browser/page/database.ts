// The files in IndexedDB, under their paths.
import type { Change } from "./war";

export interface Stored {
  path: string;
  bytes: Uint8Array | null;
  written: number;
}

type Merge = (path: string, stored: Uint8Array) => Uint8Array;

const patience = 15_000;

function answerOf<Answer>(request: IDBRequest<Answer>): Promise<Answer> {
  return new Promise((answered, failed) => {
    request.onsuccess = () => { answered(request.result); };
    request.onerror = () => { failed(request.error ?? new Error("no reason given")); };
  });
}

function endOf(transaction: IDBTransaction): Promise<unknown> {
  return new Promise((done, failed) => {
    transaction.oncomplete = done;
    transaction.onabort = () => { failed(transaction.error ?? new Error("no reason given")); };
  });
}

function put(files: IDBObjectStore, file: Stored): void {
  if (file.bytes) files.put(file);
  else files.delete(file.path);
}

export class Database {
  private connection: IDBDatabase | undefined;
  private readonly unfinished = new Set<IDBTransaction>();
  private inSight = Promise.resolve();

  // WebKit freezes a page that is left, in case Back is pressed. A transaction that waited for that page would
  // hold up the next one for ever.
  constructor() {
    addEventListener("pagehide", (event) => {
      if (!event.persisted) return;
      this.inSight = new Promise((shown) => { addEventListener("pageshow", () => { shown(); }, { once: true }); });
      for (const transaction of this.unfinished) transaction.abort();
    });
  }

  /** All of them, or those named, with no bytes for one that is gone. */
  async read(paths?: string[]): Promise<Stored[]> {
    const files = await this.files("readonly");
    files.transaction.onerror = () => (this.connection = undefined); // the next try opens it afresh
    const answer = paths
      ? Promise.all(paths.map(async (path) => (await answerOf(files.get(path) as IDBRequest<Stored | undefined>)) ?? { path, bytes: null, written: 0 }))
      : answerOf(files.getAll() as IDBRequest<Stored[]>);
    files.transaction.commit();
    // Safari's database has been known never to answer.
    return Promise.race([answer, new Promise<never>((_, failed) => setTimeout(() => { failed(new Error("no answer")); }, patience))]);
  }

  /** If it fails, none of the merges has been made, so all of the changes can be tried again. */
  async commit(changes: Change[], merge: Merge): Promise<void> {
    const plain = await this.files("readwrite");
    for (const { path, bytes, written } of changes.filter((change) => !change.merge)) put(plain, { path, bytes, written });
    // Left to itself it would wait for a turn that a closing page may not get.
    plain.transaction.commit();
    await endOf(plain.transaction);

    const merges = changes.filter((change) => change.merge);
    if (merges.length === 0) return;
    await this.inSight;
    const files = await this.files("readwrite");
    this.unfinished.add(files.transaction);
    merges.forEach(({ path, bytes, written }, place) => {
      const request = files.get(path) as IDBRequest<Stored | undefined>;
      request.onsuccess = () => {
        const stored = request.result?.bytes;
        put(files, { path, bytes: stored ? merge(path, stored) : bytes, written });
        if (place < merges.length - 1) return;
        this.unfinished.delete(files.transaction);
        files.transaction.commit();
      };
    });
    await endOf(files.transaction).finally(() => this.unfinished.delete(files.transaction));
  }

  private async files(mode: IDBTransactionMode): Promise<IDBObjectStore> {
    try {
      if (!this.connection) {
        const request = indexedDB.open("war", 1);
        request.onupgradeneeded = () => request.result.createObjectStore("files", { keyPath: "path" });
        const connection = await answerOf(request);
        connection.onversionchange = () => { connection.close(); };
        this.connection = connection;
      }
      // Otherwise a write counts as done before it is on the disk, and a pupil's device would forget an answer too soon.
      return this.connection.transaction("files", mode, { durability: "strict" }).objectStore("files");
    } catch (error) {
      this.connection = undefined; // the next try opens it afresh
      throw error;
    }
  }
}
