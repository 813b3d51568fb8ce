// A live class, with the teacher and every pupil on the page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { warServer, warWindow } from "./servers.js";
import { eventually, inFirefox, launch, phone, stored, visitor } from "./support.js";

const browser = await launch();
after(() => browser.close());
const options = { skip: inFirefox, timeout: 600_000 };
const viewport = { ...phone, deviceScaleFactor: 1 };

/** Returns the teacher's tab, and the query of the class's link. */
async function openClass(person, address) {
  const desk = await person.open("", { viewport: { width: 1366, height: 657 }, address });
  await desk.press("Alt+k");
  await desk.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "Ann Archer\nBen Baxter\nCy Cooper\n");
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await desk.press("Enter");
  await desk.click("tick-all set open-class open confirm");
  const code = await eventually(async () => (await desk.page.title()).match(/class (\w{4} \w{4} \w{4})/)[1]);
  return [desk, `?class=${code.replaceAll(" ", "")}`];
}

/** Turns the cards, and gives the right answer. */
async function answer(tab) {
  await tab.tap("pile/1");
  const [, one, other] = await eventually(async () => [...(await tab.text("#spoken")).match(/(\d+) plus (\d+)\?/)]);
  await tab.press(`${Number(one) + Number(other)} Enter`);
  await tab.says("Right!");
}

async function filesIn(tab, folder) {
  return Object.entries(await stored(tab)).filter(([path]) => path.includes(`/${folder}/`)).map(([, text]) => text);
}

const waitingOn = async (tab) => (await filesIn(tab, "attending")).flatMap((text) => JSON.parse(text).answers ?? []).length;

test("a teacher and three pupils each reload, the server restarts, and every answer is stored once", options, async (t) => {
  const server = await warServer(t);
  const teacher = await visitor(browser, t);
  const [desk, query] = await openClass(teacher, server.address);
  const pupils = [];
  for (const number of [1, 2, 3]) {
    const tab = await (await visitor(browser, t)).open(query, { viewport, address: server.address, wait: false });
    await tab.says("Who are you?");
    await tab.tap(`name/${number}`);
    await answer(tab);
    pupils.push(tab);
  }
  await desk.says("3 of 3 have joined");

  for (const tab of pupils) {
    await eventually(async () => assert.equal(await waitingOn(tab), 0));
    await tab.page.reload();
    await answer(tab);
  }
  await desk.page.reload();
  await answer(pupils[0]);
  await desk.says("3 of 3 have joined");

  await eventually(async () => assert.equal(await waitingOn(pupils[0]), 0));
  await server.kill();
  for (const tab of pupils) {
    await answer(tab);
    await tab.comesTo("1 answer waiting");
  }
  await desk.says("answers are waiting");
  await eventually(async () => assert.equal(await waitingOn(pupils[1]), 1));
  await pupils[1].page.reload();
  await answer(pupils[1]);
  await pupils[1].comesTo("2 answers waiting");
  server.restart();
  for (const tab of pupils) await eventually(async () => assert.equal(await waitingOn(tab), 0));

  await desk.click("close close-class");
  for (const tab of pupils) {
    await tab.says("The class is over");
    await eventually(async () => assert.doesNotMatch(Object.values(await stored(tab)).join(), /Ann|Ben|Archer|Baxter|Cooper/));
    assert.deepEqual(await filesIn(tab, "practice"), []);
  }
  await desk.click("transfer answers");
  const rows = readFileSync(await teacher.downloaded(".csv"), "utf8").split("\r\n");
  assert.deepEqual(["Ann Archer", "Ben Baxter", "Cy Cooper"].map((name) => rows.filter((row) => row.includes(name)).length), [4, 4, 3]);
});

test("two tabs of one browser are two pupils, and the Linux window is a third", options, async (t) => {
  const server = await warServer(t);
  const [desk, query] = await openClass(await visitor(browser, t), server.address);
  const person = await visitor(browser, t);
  const tabs = [];
  for (const [number, name] of [[1, "Ann"], [2, "Ben"]]) {
    const tab = await person.open(query, { viewport, address: server.address, wait: false });
    await tab.says("Who are you?");
    await tab.tap(`name/${number} pile/1`);
    await tab.says(`${name}: `);
    await eventually(async () => assert.equal((await filesIn(tab, "attending")).filter((text) => text.includes("lesson")).length, number));
    tabs.push(tab);
  }
  await tabs[0].page.bringToFront();
  await tabs[0].page.reload();
  await tabs[0].says("Ann: ");

  const window = await warWindow(t, [server.address + query]);
  await eventually(() => assert.match(window.title(), /class/));
  await window.press("Shift_L Shift_L Tab Tab Tab Return");
  await desk.says("3 of 3 have joined");
});

test("the teacher's page asks to stay awake, says so if it cannot, and stores strictly", options, async (t) => {
  const server = await warServer(t);
  const [desk] = await openClass(await visitor(browser, t), server.address);
  const warning = "cannot keep this device awake";
  const shown = () => desk.page.evaluate(() => document.body.textContent);
  const reloadWith = async (script) => {
    await desk.page.evaluateOnNewDocument(script);
    await desk.page.reload();
    await desk.says("0 of 3 have joined");
  };

  await reloadWith(() => {
    globalThis.asked = [];
    const request = (kind) => Promise.resolve(Object.assign(new EventTarget(), { released: false, kind: globalThis.asked.push(kind) }));
    Object.defineProperty(navigator, "wakeLock", { configurable: true, value: { request } });
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...all) {
      const made = transaction.apply(this, all);
      if (made.mode === "readwrite") globalThis.asked.push(made.durability);
      return made;
    };
  });
  await eventually(async () => assert.deepEqual(await desk.page.evaluate(() => [...new Set(globalThis.asked)].sort()), ["screen", "strict"]));
  assert.ok(!(await shown()).includes(warning));

  // This is how a page is over plain HTTP.
  await reloadWith(() => Object.defineProperty(navigator, "wakeLock", { value: undefined }));
  await eventually(async () => assert.ok((await shown()).includes(warning)));
});
