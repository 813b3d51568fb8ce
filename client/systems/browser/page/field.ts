// A real input element over the game's text field: only that brings a keyboard, pasting and composed text.
import { canvas, field } from "./elements";
import type { Loop } from "./loop";
import type { Browser } from "./war";

export function watchField(loop: Loop): Browser["field"] {
  // The program may itself be the cause of these, and must not be called while it runs.
  const redraw = (): void => { queueMicrotask(() => loop.act((page) => { page.redraw(); })); };
  for (const name of ["input", "focus", "blur"]) field.addEventListener(name, redraw);
  field.addEventListener("focus", () => { field.select(); });
  const css = (pixels: number): string => `${String(pixels / devicePixelRatio)}px`;

  return {
    read: () => field.value,
    write(text) { field.value = text; },
    place(label, x, y, width, height, inSight, takeKeys) {
      Object.assign(field.style, { left: css(x), top: css(y), width: css(width), height: css(height) });
      field.ariaLabel = label;
      field.hidden = false;
      field.classList.toggle("covered", !inSight);
      if (takeKeys) field.focus({ preventScroll: true });
      return document.activeElement === field;
    },
    remove() {
      if (document.activeElement === field) canvas.focus();
      field.hidden = true;
    },
  };
}
