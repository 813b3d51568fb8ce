// A game portal shows the page inside a frame.
import { canvas, stage } from "./elements";

export const isFramed = window.parent !== window;

const scrollingKeys = new Set([" ", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "PageUp", "PageDown", "Home", "End"]);

/** What the game has no use for would otherwise scroll the page around it. */
export function keepPortalStill(): void {
  canvas.addEventListener("keydown", (event) => {
    if (scrollingKeys.has(event.key) && !event.altKey) event.preventDefault();
  });
  stage.addEventListener("wheel", (event) => {
    if (!event.ctrlKey) event.preventDefault();
  }, { passive: false });
}
