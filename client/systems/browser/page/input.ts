// Keys, the mouse and fingers.
import { canvas, controls, field, stage } from "./elements";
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

function point(loop: Loop, program: Program, event: PointerEvent, phase: Stage): void {
  const x = event.clientX * devicePixelRatio;
  const y = event.clientY * devicePixelRatio;
  if (phase === "landed") stage.setPointerCapture(event.pointerId);
  loop[phase === "moved" ? "tell" : "act"]((page) => {
    if (event.pointerType === "touch") {
      page.touch(event.pointerId, program.Stage[phase], x, y, ageOf(event));
      return;
    }
    page.moveMouse(x, y);
    if (phase !== "moved") page.setButton(phase === "landed" && event.button === 0, ageOf(event));
  });
}

/** A screen reader sends these before its click, and they need not be anywhere near their control. */
function isMadeUp(event: PointerEvent): boolean {
  if (!(event.target instanceof Node) || !controls.contains(event.target)) return false;
  const isMissingMouse = event.pointerType === "mouse" && matchMedia("(any-pointer: coarse)").matches && !matchMedia("(any-pointer: fine)").matches;
  return event.width === 0 || isMissingMouse || document.elementFromPoint(event.clientX, event.clientY) !== event.target;
}

/** The unseen controls lie over the canvas, but a real pointer is the game's wherever it lands. */
function listenToPointer(loop: Loop, program: Program): void {
  const phases = { pointerdown: "landed", pointermove: "moved", pointerup: "lifted", pointercancel: "cancelled" } as const;
  let liftedAt = -Infinity;
  for (const name of Object.keys(phases) as (keyof typeof phases)[]) {
    stage.addEventListener(name, (event) => {
      if (name !== "pointermove" && isMadeUp(event)) return;
      if (name === "pointerdown") canvas.focus();
      if (name === "pointerup") liftedAt = event.timeStamp;
      point(loop, program, event, phases[name]);
    });
  }
  stage.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") loop.tell((page) => { page.leave(); });
  });
  // The game has had that press already.
  stage.addEventListener("click", (event) => {
    if (event.detail > 0 && event.timeStamp - liftedAt < 500) event.stopPropagation();
  }, { capture: true });
  // Or a control would take the focus, and the click that follows a tap would land on a field that the tap has just brought up.
  for (const name of ["mousedown", "touchstart", "touchend", "contextmenu"]) {
    stage.addEventListener(name, (event) => { if (event.cancelable) event.preventDefault(); }, { passive: false });
  }
  stage.addEventListener("wheel", (event) => {
    const steps = event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3);
    if (!event.ctrlKey) loop.tell((page) => { page.turnWheel(-steps); });
  }, { passive: true });
}

export function listenForInput(loop: Loop, program: Program): void {
  addEventListener("keydown", (event) => { pressKey(loop, event); });
  listenToPointer(loop, program);
}
