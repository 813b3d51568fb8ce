// Fetches a language when it is wanted, and has it kept for playing offline.
import type { Loop } from "./loop";
import { fetchParcel } from "./parcels";
import type { Browser } from "./war";

export function watchLanguages(loop: Loop): Browser["languages"] & { settled(): Promise<unknown> } {
  const asked = new Map<string, Uint8Array | null | undefined>();
  let latest: Promise<unknown> = Promise.resolve();

  const bring = async (tag: string): Promise<void> => {
    const parcel = LANGUAGES[tag];
    const bytes = await (parcel ? fetchParcel(parcel).catch(() => null) : null);
    asked.set(tag, bytes);
    loop.act((page) => { page.redraw(); });
    // On a first visit, the worker was not yet there to see it go by.
    if (bytes && IS_SITE && "serviceWorker" in navigator) {
      void navigator.serviceWorker.ready.then((workers) => workers.active?.postMessage(parcel?.address));
    }
  };
  return {
    preferred: [...navigator.languages],
    take(tag) {
      const bytes = asked.get(tag);
      if (bytes !== undefined) {
        asked.delete(tag);
      } else if (!asked.has(tag)) {
        asked.set(tag, undefined);
        latest = bring(tag);
      }
      return bytes;
    },
    settled: () => latest,
  };
}
