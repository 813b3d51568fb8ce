// The parts of index.html.

function find<Kind extends Element>(selector: string, kind: new () => Kind): Kind {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`the page has no ${selector}`);
  return element;
}

export const canvas = find("canvas", HTMLCanvasElement);
/** It holds the canvas, and the controls that lie over it. */
export const stage = find("#stage", HTMLElement);
export const field = find("#field", HTMLInputElement);
export const picker = find("#picker", HTMLInputElement);
export const spoken = find("#spoken", HTMLElement);
export const controls = find("#controls", HTMLElement);
export const cover = find("#cover", HTMLElement);
export const progress = find("progress", HTMLProgressElement);

export function greet(name: string, words: string, loading: string): void {
  document.title = find("#cover h1", HTMLElement).textContent = name;
  find("#message", HTMLElement).textContent = words;
  progress.ariaLabel = loading;
}

/** Covers the game with a message. */
export function explain(words: string): void {
  find("#message", HTMLElement).textContent = words;
  progress.hidden = true;
  cover.hidden = false;
}
