// Keys, the mouse and fingers.
import { canvas, controls, field } from "./elements";
import type { Loop } from "./loop";
import type { Program, Stage } from "./war";

const keysOutOfField = new Set(["Enter", "Escape", "Tab"]);
const keysOfSlider = new Set(["ArrowLeft", "ArrowRight", "Home", "End", "PageUp", "PageDown"]);

const ageOf = (event: Event): number => performance.now() - event.timeStamp;

function pressKey(loop: Loop, event: KeyboardEvent): void {
  // Safari ends a composition before the Enter that ended it, which has only its code to tell it by.
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  if (event.isComposing || event.keyCode === 229) return;
  if (event.target === field && !keysOutOfField.has(event.key)) return;
  if (event.target instanceof HTMLInputElement && event.target.type === "range" && keysOfSlider.has(event.key)) return;
  if (event.key === "Tab" && event.target === field) canvas.focus();
  const typesThirdSign = event.getModifierState("AltGraph") && event.key.length === 1 && event.key < "\u0080";
  const used = loop.act((page) => page.press({
    key: event.key,
    code: event.code,
    ctrl: !typesThirdSign && (event.ctrlKey || event.metaKey),
    shift: event.shiftKey,
    alt: !typesThirdSign && event.altKey,
    repeat: event.repeat,
    onControl: controls.contains(document.activeElement),
    age: ageOf(event),
  }));
  if (used) event.preventDefault();
}

function point(loop: Loop, program: Program, event: PointerEvent, stage: Stage): void {
  const x = event.clientX * devicePixelRatio;
  const y = event.clientY * devicePixelRatio;
  if (stage === "landed") canvas.setPointerCapture(event.pointerId);
  loop[stage === "moved" ? "tell" : "act"]((page) => {
    if (event.pointerType === "touch") {
      page.touch(event.pointerId, program.Stage[stage], x, y, ageOf(event));
      return;
    }
    page.moveMouse(x, y);
    if (stage !== "moved") page.setButton(stage === "landed" && event.button === 0, ageOf(event));
  });
}

export function listenForInput(loop: Loop, program: Program): void {
  addEventListener("keydown", (event) => { pressKey(loop, event); });
  const stages = { pointerdown: "landed", pointermove: "moved", pointerup: "lifted", pointercancel: "cancelled" } as const;
  for (const name of Object.keys(stages) as (keyof typeof stages)[]) {
    canvas.addEventListener(name, (event) => { point(loop, program, event, stages[name]); });
  }
  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") loop.tell((page) => { page.leave(); });
  });
  // Or the click that follows a tap would land on a field that the tap has just brought up.
  canvas.addEventListener("touchend", (event) => { if (event.cancelable) event.preventDefault(); });
  canvas.addEventListener("pointerdown", () => { canvas.focus(); }, { capture: true });
  canvas.addEventListener("contextmenu", (event) => { event.preventDefault(); });
  canvas.addEventListener("wheel", (event) => {
    const steps = event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3);
    if (!event.ctrlKey) loop.tell((page) => { page.turnWheel(-steps); });
  }, { passive: true });
}
