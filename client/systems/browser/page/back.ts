// The browser's Back closes a dialog. For that, each open dialog has an entry in the history.
import type { Loop } from "./loop";

const depthOf = (state: unknown): number => (typeof state === "number" ? state : 0);

export function watchBack(loop: Loop): void {
  let depth = depthOf(history.state);
  let closing = false;
  // Going back takes time and could overtake the next dialog, so one that closes leaves its entry behind.
  loop.afterStep = (page) => {
    // A teacher who came by the pupils' link must come back as the teacher.
    if (location.search && page.isTeaching()) history.replaceState(history.state, "", location.pathname);
    if (closing && page.timeToStep() === 0) return;
    closing = false;
    while (depth < page.dialogsOpen()) history.pushState(++depth, "");
  };
  addEventListener("popstate", (event) => {
    const from = depth;
    depth = depthOf(event.state);
    if (depth >= from) return;
    loop.act((page) => {
      closing = page.dialogsOpen() > 0;
      if (closing) page.goBack();
      else history.go(-depth - 1);
    });
  });
}
