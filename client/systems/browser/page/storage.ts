// Keeps the program's mirror, the database and the other tabs in step. page_store.hpp has the design.
import { Database, type Stored } from "./database";
import type { Loop } from "./loop";
import type { Browser, Change } from "./war";
import { tr } from "./words";

type Contract = Browser["storage"];

/** Storage that is refused throws at a mere look. */
function unlessRefused<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

class Unread extends Error {}

function causeOf(error: unknown): string {
  if (error instanceof Unread) return tr("What this browser has stored could not be read, so nothing is written over it. Reload the page to try again.");
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  return full ? tr("This browser's storage is full.") : tr("This browser refuses storage to the page.");
}

export class Storage implements Contract {
  private readonly database = new Database();
  private readonly tabs = unlessRefused(() => new BroadcastChannel("war"));
  /** What this very tab had in each folder before a reload, which it carries on. Their locks may not have been let go yet. */
  private readonly own = new Set<unknown>(unlessRefused(() => Object.values<unknown>(sessionStorage)));
  private readonly mine = new Set<string>();
  private claimed = new Set<string | undefined>();
  private lastStamp = 0;
  /** The program was started without what is stored, and takes it to be empty. */
  private unread = false;
  private askedToPersist = false;

  constructor(private readonly loop: Loop) {
    this.tabs?.addEventListener("message", (message: MessageEvent<string[]>) => void this.refresh(message.data));
    addEventListener("focus", () => void this.refresh([]));
  }

  async load(): Promise<Stored[]> {
    const [files] = await Promise.all([this.readAll(), this.findClaims()]);
    return files.map((file) => (this.own.has(file.path) ? { ...file, written: this.stamp() } : file));
  }

  /** Later at every call, however coarse the clock. */
  stamp(): number {
    return (this.lastStamp = Math.max(Date.now(), this.lastStamp + 0.01));
  }

  commit(changes: Change[]): void {
    this.write(changes).then(
      () => {
        if (changes.some((change) => change.merge)) this.askToPersist();
        this.loop.act((page) => { page.committed(null); });
        this.tabs?.postMessage(changes.map((change) => change.path));
        const merged = changes.filter((change) => change.merge);
        if (merged.length > 0) void this.refresh(merged.map((change) => change.path));
      },
      (error: unknown) => this.loop.act((page) => { page.committed(causeOf(error)); }),
    );
  }

  claim(path: string): () => void {
    unlessRefused(() => { sessionStorage.setItem(`war ${path.replace(/[^/]*$/, "")}`, path); });
    this.mine.add(path);
    let release = (): void => undefined;
    const released = new Promise<void>((resolve) => (release = resolve));
    if (isSecureContext) navigator.locks.request(path, () => released).catch(() => undefined);
    return release;
  }

  isClaimed(path: string): boolean {
    return !this.own.has(path) && this.claimed.has(path) && !this.mine.has(path);
  }

  /** Safari's database may fail for a moment after it has been asleep. */
  private async readAll(): Promise<Stored[]> {
    for (const pause of [100, 400, 1000, 0]) {
      const files = await this.database.read().catch(() => undefined);
      if (files) return files;
      await new Promise((rested) => setTimeout(rested, pause));
    }
    this.unread = true;
    return [];
  }

  private async write(changes: Change[]): Promise<void> {
    if (this.unread) {
      const stored = await this.database.read().catch((error: unknown) => {
        throw error instanceof DOMException && error.name === "SecurityError" ? error : new Unread();
      });
      if (stored.length > 0) throw new Unread();
      this.unread = false;
    }
    await this.database.commit(changes, (path, stored) => this.loop.tell((page) => page.merged(path, stored)) ?? stored);
  }

  /** Firefox puts the question to the player, so it waits until they have done something that is kept. */
  private askToPersist(): void {
    if (this.askedToPersist || !isSecureContext || !unlessRefused(() => navigator.userActivation.hasBeenActive)) return;
    this.askedToPersist = true;
    void unlessRefused(() => navigator.storage.persist().catch(() => false));
  }

  private async findClaims(): Promise<void> {
    const locks = isSecureContext ? await navigator.locks.query().catch(() => undefined) : undefined;
    this.claimed = new Set(locks?.held?.map((lock) => lock.name));
  }

  private async refresh(paths: string[]): Promise<void> {
    if (this.unread) return;
    const [files] = await Promise.all([this.database.read(paths).catch(() => []), this.findClaims()]);
    for (const file of files) this.loop.tell((page) => { page.found(file.path, file.bytes, file.written); });
  }
}
