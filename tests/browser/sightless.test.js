// The page as a screen reader has it. Nothing here looks at the canvas, or presses a place on it.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { warServer } from "./servers.js";
import { desktop, eventually, inFirefox, launch, phone, visitor } from "./support.js";

const browser = await launch();
after(() => browser.close());
const chromiumOnly = { skip: inFirefox, timeout: 900_000 };

class Reader {
  constructor(tab) {
    this.tab = tab;
  }

  async nodes() {
    const flat = (node) => [node, ...(node.children ?? []).flatMap(flat)];
    return flat(await this.tab.page.accessibility.snapshot());
  }

  find(role, name) {
    return eventually(async () => {
      const nodes = await this.nodes();
      const node = nodes.find((one) => one.role === role && name.test(one.name ?? "") && !one.disabled);
      if (!node) throw new Error(`there is no ${role} ${name} among ${nodes.map((one) => `${one.role} "${one.name}"`).join(", ")}`);
      return node;
    });
  }

  /** As a screen reader's "activate" does. */
  async use(node) {
    await (await node.elementHandle()).evaluate((element) => element.click());
    await this.tab.settle();
  }

  async press(role, name) {
    await this.use(await this.find(role, name));
  }

  async text() {
    return (await this.nodes()).filter((node) => node.role === "StaticText").map((node) => node.name).join("\n");
  }

  async focused() {
    return (await this.nodes()).findLast((node) => node.focused);
  }

  async tabTo(name) {
    for (let presses = 0; !name.test((await this.focused()).name); ++presses) {
      assert.ok(presses < 40, `Tab never comes to ${name}`);
      await this.tab.press("Tab");
    }
  }
}

test("Strategy War is chosen, dealt and played to its end through the accessibility tree", chromiumOnly, async (t) => {
  const reader = new Reader(await (await visitor(browser, t)).open("?deal=42", { viewport: { width: 700, height: 500 } }));
  await reader.press("button", /^Game$/);
  await reader.press("menuitem", /^New game/);
  await reader.press("radio", /^Strategy War$/);
  await reader.press("radio", /^Dozy/);
  assert.ok((await reader.find("radio", /^Dozy/)).checked);
  await reader.press("button", /^Deal$/);
  await reader.tab.press("NumpadAdd NumpadAdd NumpadAdd");
  await reader.tab.says("Your turn");
  await reader.tab.press("s");
  await reader.tab.says("Strategy War. You: 26 cards. Dozy: ");

  let played = 0;
  for (;;) {
    const node = await reader.find("button", / of (clubs|diamonds|hearts|spades)$|^Review$/);
    if (node.name.startsWith("Review")) break;
    await reader.use(node);
    assert.ok(++played < 60);
  }
  assert.ok(played >= 26);
  assert.match(await reader.text(), /wins?!|It is a draw/);
  await reader.press("button", /^Review$/);
  await reader.find("heading", /^The moves that mattered$/);
});

test("a lesson is set up and done through the accessibility tree", chromiumOnly, async (t) => {
  const reader = new Reader(await (await visitor(browser, t)).open("?name=Ann", { viewport: { ...phone, deviceScaleFactor: 1 } }));
  await reader.press("button", /^Menu$/);
  await reader.press("radio", /^More$/);
  await reader.press("button", /^Maths lessons/);
  assert.ok((await reader.find("checkbox", /^Ann$/)).checked);
  for (const [list, choice] of [[/^Level$/, /^Adding within 10$/], [/^Length$/, /^10 questions$/]]) {
    await reader.press("combobox", list);
    await reader.press("option", choice);
    assert.match((await reader.find("combobox", list)).value, choice);
  }
  await reader.press("button", /^Start$/);
  for (let question = 0; question < 10; ++question) {
    await reader.press("button", /^Turn the cards$/);
    const [, one, other] = await eventually(async () => [...(await reader.text()).match(/What is (\d+) plus (\d+)\?/)]);
    for (const digit of String(Number(one) + Number(other))) await reader.press("button", new RegExp(`^${digit}$`));
    await reader.press("button", /^Check the answer$/);
  }
  await reader.press("button", /^See my stars$/);
  await reader.find("heading", /^Every one right!$/);
  assert.match(await reader.text(), /Ann: 10 of 10 right/);
});

test("on a touch screen too, Tab comes to the box for a pupil's name", chromiumOnly, async (t) => {
  const tab = await (await visitor(browser, t)).open("?lesson=bigger", { viewport: { ...phone, deviceScaleFactor: 1 } });
  await new Reader(tab).tabTo(/^Your name$/);
  await tab.page.keyboard.type("Ann");
  await tab.press("Enter");
  await new Reader(tab).find("button", /^Turn the cards$/);
});

test("with the keyboard alone, the focus goes through the table and a dialog, and a slider moves", chromiumOnly, async (t) => {
  const reader = new Reader(await (await visitor(browser, t)).open("?deal=42"));
  await reader.tabTo(/^Your pile$/);
  await reader.tab.press("Enter");
  await reader.tab.comesTo("round 1");
  await reader.tab.press("Control+e");
  await eventually(async () => assert.equal((await reader.focused()).name, "Done"));
  await reader.tabTo(/^Volume$/);
  await reader.tab.press("ArrowRight ArrowRight");
  await eventually(async () => assert.equal((await reader.find("slider", /^Volume$/)).value, 72));
  await reader.tabTo(/^Four-colour deck$/);
  await reader.tab.press("Space");
  await eventually(async () => assert.ok((await reader.focused()).checked));
  await reader.tab.press("Escape Space");
  await reader.tab.comesTo("round 2");
});

test("the card that has the focus is the one that is announced, and the one that Enter plays", chromiumOnly, async (t) => {
  const reader = new Reader(await (await visitor(browser, t)).open("?deal=42&variant=strategy&name=Ann&name=Ben"));
  await reader.tab.press("Enter");
  const cards = (await reader.nodes()).filter((node) => node.role === "button" && / of [a-z]+s$/.test(node.name)).map((node) => node.name);
  await reader.tabTo(new RegExp(`^${cards[0]}$`));
  await reader.tab.press("ArrowRight ArrowRight ArrowRight");
  await eventually(async () => assert.equal((await reader.focused()).name, cards[3]));
  await reader.tab.press("Enter");
  await reader.tab.says(`To beat: ${cards[3]}.`);
});

test("a digit that is typed while a key of the pad has the focus is entered by Enter", chromiumOnly, async (t) => {
  const reader = new Reader(await (await visitor(browser, t)).open("?deal=42&variant=addition"));
  await reader.tab.press("Alt+t Space");
  await reader.tab.says("What is 12 plus 7?");
  await reader.tabTo(/^1$/);
  await reader.tab.press("Enter");
  assert.equal((await reader.focused()).name, "1");
  await reader.tab.press("9");
  await eventually(async () => assert.equal((await reader.focused()).name, "Check the answer"));
  await reader.tab.press("Enter");
  await reader.tab.says("Right!");
});

test("a finger that explores finds each control, and a real tap on one counts once", chromiumOnly, async (t) => {
  const tab = await (await visitor(browser, t)).open("?deal=42", { viewport: { ...phone, deviceScaleFactor: 1 } });
  const nameAt = async (id) => tab.page.evaluate(([x, y]) => document.elementFromPoint(x, y).ariaLabel, await tab.placeOf(id));
  assert.deepEqual([await nameAt("pile/1"), await nameAt("menu"), await nameAt("step/round")], ["Your pile", "Menu", "Next round"]);
  await tab.tap("step/round");
  await tab.look();
  await tab.comesTo("round 1");
  // As VoiceOver sends a double tap.
  await tab.page.$eval("[aria-label='Next round']", (button) => {
    for (const name of ["pointerdown", "pointerup"]) button.dispatchEvent(new PointerEvent(name, { bubbles: true, width: 0, height: 0 }));
    button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
  });
  await tab.look();
  await tab.comesTo("round 2");
  await tab.tap("menu new_game");
  assert.equal(await nameAt("game/2"), "Trunks");
  assert.doesNotMatch(await tab.page.$eval("#stage", (stage) => stage.innerHTML), /Space|Ctrl|F1/);
});

/** Each step is a key, or the role and the name of a control, and then the screen is audited. */
const tours = [
  ["?deal=42&name=Ann&name=Ben", desktop, [
    "Space", "Alt+l", "Alt+g", "Escape", "Alt+v", "menuitem/More games", "Escape", "Escape", "Alt+n", "button/^Seat 1: Ann$",
    "button/Name and picture", "Escape", "button/Maths games", "Escape", "button/More options", "radio/By number", "Escape Escape Escape", "Control+u", "Escape Control+p", "radio/Games", "radio/Rivals",
    "radio/Practice", "button/Same person twice", "Escape", "button/Delete", "Escape Escape Control+h", "combobox/Start from", "Escape Escape Control+i",
    "Escape Control+e", "Escape F2", "Escape F1", "radio/All the keys", "Escape Alt+c", "Escape Alt+a", "button/Licences", "Escape Escape Alt+g",
    "menuitem/Backup", "Escape Alt+p", "menuitem/The ladder", "Escape Alt+p", "menuitem/Deal of the day", "Escape Alt+k", "button/Tick all",
    "radio/Lessons", "button/A link to a lesson", "Escape", "radio/Map", "button/Bring in a class", "Escape", "radio/Lessons", "button/Pupil mode",
    "Escape Escape Alt+o", "Escape Alt+j", "checkbox/^Ann$", "button/My stars", "Escape", "button/^Start$", "Space", "Escape", "button/^Stop$"]],
  ["?deal=42&variant=strategy", { ...phone, deviceScaleFactor: 1 }, ["h", "button/^Menu$", "radio/More", "Escape Alt+x", "r"]],
  ["?deal=42&variant=addition", { ...phone, deviceScaleFactor: 1 }, ["Alt+t Space", "9 Enter 9 Enter"]],
  ["?deal=42&name=Ann", desktop, ["Alt+n", "button/^Seat 2: Computer$", "radio/another device", "button/Invite", "button/Leave for now", "Alt+k",
    "button/Open the class", "button/^Open the class$", "button/^Ann$", "Escape", "button/Show the board", "Escape", "button/Links", "Escape Escape"]],
];

test("axe-core finds no serious fault on any screen", chromiumOnly, async (t) => {
  const { address } = await warServer(t);
  const faults = new Set();
  const screens = new Set();
  for (const [query, viewport, steps] of tours) {
    const tab = await (await visitor(browser, t)).open(query, { viewport, address });
    const reader = new Reader(tab);
    await tab.page.evaluate(axe.source);
    for (const step of ["Shift", ...steps]) {
      const [role, name] = step.split("/");
      await (name ? reader.press(role, new RegExp(name)) : tab.press(step));
      await tab.look();
      screens.add(await tab.page.$eval("#controls", (element) => `${element.role} ${element.ariaLabel}`));
      const { violations } = await tab.page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
      for (const { id, impact, nodes } of violations) if (impact === "serious" || impact === "critical") faults.add(`${id}: ${nodes[0].html}`);
    }
    // That it can find one at all.
    await tab.page.$eval("#controls > button", (button) => button.removeAttribute("aria-label"));
    assert.ok((await tab.page.evaluate(() => window.axe.run())).violations.some((one) => one.impact === "critical" || one.impact === "serious"));
    await tab.page.close();
  }
  t.diagnostic(`${screens.size} screens`);
  assert.deepEqual([...faults], []);
  assert.ok(screens.size >= 40);
});
