// Keeps the screen on. A browser takes the lock back whenever the page is hidden, and has none over plain HTTP.
import type { Loop } from "./loop";
import type { Browser } from "./war";

export function watchWakeLock(loop: Loop): Browser["wakeLock"] {
  let wanted = false;
  let refused = false;
  let lock: WakeLockSentinel | undefined;
  let changes = Promise.resolve();

  const follow = async (): Promise<void> => {
    if (!wanted) await lock?.release();
    else if (!document.hidden && lock?.released !== false) {
      lock = await navigator.wakeLock.request("screen");
      lock.addEventListener("release", change);
    }
  };
  const note = (isRefused: boolean): void => {
    if (refused === isRefused) return;
    refused = isRefused;
    loop.act((page) => { page.redraw(); });
  };
  // Each change waits for the last, or a lock that was still being asked for would never be released.
  function change(): void {
    changes = changes.then(follow).then(() => { note(false); }, () => { note(!document.hidden); });
  }
  document.addEventListener("visibilitychange", change);

  return {
    hold(isWanted) {
      wanted = isWanted;
      change();
    },
    isRefused: () => wanted && refused,
  };
}
