// The files in IndexedDB, under their paths.
import type { Change } from "./war";

export interface Stored {
  path: string;
  bytes: Uint8Array | null;
  written: number;
}

type Merge = (path: string, stored: Uint8Array) => Uint8Array;

function answerOf<Answer>(request: IDBRequest<Answer>): Promise<Answer> {
  return new Promise((answered, failed) => {
    request.onsuccess = () => { answered(request.result); };
    request.onerror = () => { failed(request.error ?? new Error("no reason given")); };
  });
}

export class Database {
  private connection: IDBDatabase | undefined;

  /** All of them, or those named, with no bytes for one that is gone. */
  async read(paths?: string[]): Promise<Stored[]> {
    const files = await this.files("readonly");
    if (!paths) return answerOf(files.getAll() as IDBRequest<Stored[]>);
    return Promise.all(paths.map(async (path) => (await answerOf(files.get(path) as IDBRequest<Stored | undefined>)) ?? { path, bytes: null, written: 0 }));
  }

  /** All of the changes or none. */
  async commit(changes: Change[], merge: Merge): Promise<void> {
    const files = await this.files("readwrite");
    const put = (file: Stored): void => {
      if (file.bytes) files.put(file);
      else files.delete(file.path);
    };
    for (const { path, bytes, written, merge: merges } of changes) {
      if (merges) {
        const request = files.get(path) as IDBRequest<Stored | undefined>;
        request.onsuccess = () => {
          const stored = request.result?.bytes;
          put({ path, bytes: stored ? merge(path, stored) : bytes, written });
        };
      } else {
        put({ path, bytes, written });
      }
    }
    // Left to itself it would wait for a turn that a closing page may not get.
    if (!changes.some((change) => change.merge)) files.transaction.commit();
    await new Promise((done, failed) => {
      files.transaction.oncomplete = done;
      files.transaction.onabort = () => { failed(files.transaction.error ?? new Error("no reason given")); };
    });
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
      return this.connection.transaction("files", mode).objectStore("files");
    } catch (error) {
      this.connection = undefined; // the next try opens it afresh
      throw error;
    }
  }
}
