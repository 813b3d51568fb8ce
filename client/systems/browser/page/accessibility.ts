// An unseen element for each of the game's controls and passages, for screen readers and for Tab.
import { canvas, controls, field } from "./elements";
import type { Loop } from "./loop";
import type { Browser, AccessibleNode, Within } from "./war";
import { tr } from "./words";

type Attributes = Record<string, string | number | boolean | undefined>;

const containerRoles = { table: "group", dialog: "dialog", menu: "menu", list: "listbox" } as const;

/** Its tag, and what makes that the right kind of thing. */
function shapeOf(item: AccessibleNode, within: Within): [string, Attributes] {
  if (item.role === "heading") return [within === "table" ? "h1" : "h2", {}];
  if (item.role === "text" || item.role === "alert") return ["p", { role: item.role === "alert" ? "alert" : undefined }];
  if (item.role === "field") return ["div", { "aria-owns": field.id }];
  const named = { "aria-label": item.name, "aria-description": item.description || undefined, "aria-disabled": !item.enabled || undefined };
  if (item.role === "slider") {
    const [min, max] = item.range;
    // The timeline is moved by the arrow keys, wherever the focus is.
    if (min === max) return ["div", { ...named, role: "img", "aria-label": `${item.name} ${item.value}` }];
    return ["input", { ...named, type: "range", min, max, "aria-valuetext": item.value }];
  }
  if (item.role === "dropdown") return ["button", { ...named, role: "combobox", "aria-expanded": false }];
  if (item.role === "menu") return ["button", { ...named, role: within === "menu" ? "menuitem" : undefined, "aria-haspopup": "menu" }];
  if (within === "list") return ["button", { ...named, role: "option", "aria-selected": item.on }];
  if (within === "menu") return ["button", { ...named, role: item.on ? "menuitemcheckbox" : "menuitem", "aria-checked": item.on || undefined }];
  if (item.role === "toggle") return ["button", { ...named, role: "checkbox", "aria-checked": item.on }];
  if (item.role === "choice") return ["button", { ...named, role: "radio", "aria-checked": item.on }];
  return ["button", { ...named, "aria-current": item.on || undefined }];
}

function setAttributes(element: HTMLElement, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
}

function update(element: HTMLElement, item: AccessibleNode, attributes: Attributes): void {
  setAttributes(element, attributes);
  const isPassage = item.role === "heading" || item.role === "text" || item.role === "alert";
  const text = isPassage ? item.name : item.role === "dropdown" ? item.value : "";
  if (element.textContent !== text) element.textContent = text;
  if (element instanceof HTMLInputElement) element.valueAsNumber = item.number;
  if (isPassage) return;
  const [left, top, width, height] = item.box.map((pixels) => `${String(Math.max(pixels / devicePixelRatio, 1))}px`);
  Object.assign(element.style, { left, top, width, height });
}

export function watchAccessibility(loop: Loop): Browser["accessibility"] {
  let elements = new Map<string, HTMLElement>();
  let followed: HTMLElement | undefined; // the one that has the game's own focus
  let isKeyLatest = false; // and not a press on a control
  let isUpdating = false; // so the program is running, and must not be called

  addEventListener("keydown", ({ key }) => { isKeyLatest = !["Tab", "Shift", "Enter", " "].includes(key); }, { capture: true });
  controls.addEventListener("click", () => { isKeyLatest = false; }, { capture: true });

  const make = (tag: string, id: string): HTMLElement => {
    const element = document.createElement(tag);
    element.addEventListener("focus", () => { if (!isUpdating && (element !== followed || controls.role === "group")) loop.act((page) => { page.focus(id); }); });
    if (tag === "button") element.addEventListener("click", () => { loop.act((page) => { page.use(id); }); });
    if (element instanceof HTMLInputElement) element.addEventListener("input", () => { loop.act((page) => { page.slide(id, element.valueAsNumber); }); });
    return element;
  };

  return (within, title, language, items) => {
    isUpdating = true;
    const hadFocus = controls.contains(document.activeElement);
    document.documentElement.lang = language;
    canvas.ariaLabel = matchMedia("(pointer: coarse)").matches
      ? tr("The table")
      : tr("The table. S says how things stand, Tab goes to the piles, cards and buttons, and F1 has the rules and the keys.");
    setAttributes(controls, { role: containerRoles[within], "aria-label": title });

    const next = new Map<string, HTMLElement>();
    let focused: HTMLElement | undefined;
    for (const item of items) {
      const [tag, attributes] = shapeOf(item, within);
      // A list or a menu may hold nothing but its choices.
      if (tag !== "button" && (within === "list" || within === "menu")) continue;
      // A card that takes the place of another must not take its focus too, unannounced.
      const key = `${within} ${tag} ${item.role} ${item.id} ${item.role === "card" ? item.name : ""}`;
      const element = elements.get(key) ?? make(tag, item.id);
      update(element, item, attributes);
      next.set(key, element);
      // At the table, the focus goes to what Enter would press, once a key or a hint has changed that.
      const mayFollow = within !== "table" || (hadFocus && (isKeyLatest || item.role === "card"));
      if (item.focused && mayFollow && item.role !== "field") focused = element;
    }
    for (const [key, element] of elements) if (!next.has(key)) element.remove();
    // Moving an element would take its focus away, so only those that are out of place are put in.
    let place = controls.firstElementChild;
    for (const element of next.values()) {
      if (element === place) place = place.nextElementSibling;
      else controls.insertBefore(element, place);
    }
    elements = next;

    if (focused && (focused !== followed || (within === "table" && isKeyLatest))) focused.focus({ preventScroll: true });
    followed = focused;
    isKeyLatest = false;
    if (hadFocus && document.activeElement === document.body) canvas.focus();
    isUpdating = false;
  };
}
