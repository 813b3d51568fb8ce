// The canvas and the page around it.
import { canvas, cover, explain, spoken, stage } from "./elements";
import type { Loop } from "./loop";
import type { Browser } from "./war";
import { tr } from "./words";

const ignore = (): void => undefined;

/**
 * Before each frame ImGui asks for the whole state, only to put it back afterwards, and Chromium makes such a question
 * wait until the last frame has been drawn. Nothing else depends on that state, so the first answers will do.
 */
function rememberAnswers(gl: WebGL2RenderingContext): void {
  const ask = gl.getParameter.bind(gl);
  const answers = new Map<number, unknown>();
  gl.getParameter = (name): unknown => {
    const answer: unknown = answers.get(name) ?? ask(name);
    if (typeof answer === "number" || answer instanceof Int32Array) answers.set(name, answer);
    return answer;
  };
}

export function hasWebGl2(): boolean {
  const gl = canvas.getContext("webgl2", { alpha: false, depth: false, antialias: false });
  if (gl) rememberAnswers(gl);
  return gl !== null;
}

function fitCanvas(): void {
  const width = Math.max(Math.round(canvas.clientWidth * devicePixelRatio), 1);
  const height = Math.max(Math.round(canvas.clientHeight * devicePixelRatio), 1);
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}

export function watchScreen(loop: Loop): Browser["screen"] {
  const anyFinger = matchMedia("(any-pointer: coarse)");
  const mainlyFinger = matchMedia("(pointer: coarse)");
  const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
  let copied = false;
  const redraw = (): void => {
    fitCanvas();
    loop.act((page) => { page.redraw(); });
  };
  const watchDensity = (): void => {
    matchMedia(`(resolution: ${String(devicePixelRatio)}dppx)`).addEventListener("change", () => {
      redraw();
      watchDensity();
    }, { once: true });
  };
  fitCanvas();
  watchDensity();
  new ResizeObserver(redraw).observe(canvas);
  anyFinger.addEventListener("change", redraw);
  document.addEventListener("fullscreenchange", redraw);
  document.addEventListener("visibilitychange", redraw);

  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // which asks for it back
    explain(tr("The picture was lost, and should be back in a moment. If not, reload the page: your game is saved."));
    loop.tell((page) => { page.setContext(false); });
  });
  canvas.addEventListener("webglcontextrestored", () => {
    cover.hidden = true;
    loop.act((page) => { page.setContext(true); });
  });

  return {
    width: () => canvas.width,
    height: () => canvas.height,
    density: () => devicePixelRatio,
    hidden: () => document.hidden,
    reducesMotion: () => lessMotion.matches,
    hasTouch: () => anyFinger.matches,
    prefersTouch: () => mainlyFinger.matches,
    setTitle(title) { document.title = title; },
    announce(words) {
      // A screen reader has just read whatever took the focus.
      if (words === `${document.activeElement?.ariaLabel ?? ""}.`) return;
      // It says nothing unless the text changes.
      spoken.textContent = spoken.textContent === words ? `${words} ` : words;
    },
    setCursor(cursor) { stage.style.cursor = cursor; },
    hasFullScreen: () => "requestFullscreen" in document.documentElement && document.fullscreenEnabled,
    isFullScreen: () => Boolean(document.fullscreenElement),
    setFullScreen(full) {
      if (document.fullscreenEnabled) (full ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(ignore);
    },
    copy(text) {
      copied = false;
      if (isSecureContext) navigator.clipboard.writeText(text).then(() => (copied = true)).then(redraw, ignore);
    },
    hasCopied: () => copied,
  };
}
