// The page on a phone, with nothing but fingers.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { comesToShow, countOf, look } from "./eyes.js";
import { eventually, inFirefox, launch, phone, visitor, warCli } from "./support.js";

const browser = await launch();
after(() => browser.close());
const chromiumOnly = { skip: inFirefox };

test("the first tap turns a large, sharp card, and the game survives turning the phone", chromiumOnly, async (t) => {
  const tab = await (await visitor(browser, t)).open("?deal=42", { viewport: phone });
  await tab.tap("pile/1");
  const queen = (await comesToShow(tab, "QS 6C")).find((card) => card.name === "QS");
  assert.ok(queen.width >= 3 * 110);
  // Stretched from a third of the size, the rim of each black stroke would be far wider.
  const picture = await look(tab);
  const grey = (low, high) => countOf(picture, (red, green, blue) => red >= low && red < high && Math.abs(red - green) < 6 && Math.abs(red - blue) < 12);
  assert.ok(grey(70, 190) < grey(0, 50), `${grey(70, 190)} grey pixels, and ${grey(0, 50)} black`);
  assert.deepEqual(await tab.page.$eval("canvas", (canvas) => [canvas.width, canvas.height]), [1080, 1920]);

  await tab.page.setViewport({ ...phone, width: 640, height: 360, isLandscape: true });
  await comesToShow(tab, "QS 6C");
  await tab.tap("pile/1");
  await tab.comesTo("round 2");
});

test("a card is played from the hand by a tap, and by a drag up to the table", chromiumOnly, async (t) => {
  const tab = await (await visitor(browser, t)).open("?variant=strategy&deal=42&player=person&player=hard", { viewport: phone });
  // The same card that the hard computer leads on the desktop.
  await tab.says("To beat: 6 of clubs");
  await tab.tap("card/5");
  await tab.says("You: ace of spades.");
  await tab.drag(await tab.placeOf("card/1"), [40, 250]);
  await tab.says("You: 5 of spades.");
});

test("the expert plays a whole game just as it does in the terminal", async (t) => {
  const tab = await (await visitor(browser, t)).open("?variant=strategy&deal=42&player=expert&player=sly");
  const lines = warCli("play", "--variant", "strategy", "--deal", "42", "--player", "expert", "--player", "sly", "--json").trim().split("\n");
  const { cards, rounds } = JSON.parse(lines.at(-1));
  await tab.press("End");
  await tab.says(`${Math.max(...cards)} cards, ${rounds} rounds`);
});

test("two children tap their own piles at the same instant", chromiumOnly, async (t) => {
  const tab = await (await visitor(browser, t)).open("?deal=42&name=Ann&name=Ben", { viewport: { ...phone, deviceScaleFactor: 1 } });
  const devTools = await tab.page.createCDPSession();
  for (let round = 1; round <= 3; ++round) {
    const touchPoints = [];
    for (const id of [1, 2]) {
      const [x, y] = await tab.placeOf(`pile/${id}`);
      touchPoints.push({ x, y, id });
    }
    await devTools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await tab.comesTo(`round ${round}`);
    await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await tab.tap("pile/1");
  await tab.says("Waiting for Ben");
});

test("a double tap on Back to the game, or on a card, does no more than a single one", chromiumOnly, async (t) => {
  const tab = await (await visitor(browser, t)).open("?variant=strategy&deal=42&name=Ann&name=Ben", { viewport: { ...phone, deviceScaleFactor: 1 } });
  const devTools = await tab.page.createCDPSession();
  const tapTwice = async (id) => {
    const [x, y] = await tab.placeOf(id);
    // Sent together, so that a busy machine cannot make them two single taps.
    const touches = [[{ x, y }], [], [{ x, y }], []];
    await Promise.all(touches.map((touchPoints) => devTools.send("Input.dispatchTouchEvent", { type: touchPoints.length > 0 ? "touchStart" : "touchEnd", touchPoints })));
  };
  await tapTwice("uncover");
  await tapTwice("card/3");
  await tab.tap("menu");
  await tapTwice("close");
  await tab.placeOf("uncover");
  assert.match(await tab.text("#spoken"), /To beat/);
  assert.match(await tab.page.title(), /round 0$/);
});

test("on a slow shared phone, a second tap from 0.1 to 0.8 seconds later plays no card and shows no hand", chromiumOnly, async (t) => {
  const tab = await (await visitor(browser, t)).open("?variant=strategy&deal=42&name=Ann&name=Ben", { viewport: { ...phone, deviceScaleFactor: 1 } });
  const devTools = await tab.page.createCDPSession();
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const tapTwice = async (id, gap) => {
    const [x, y] = await tab.placeOf(id);
    const first = Date.now() / 1000;
    for (const later of [0, gap]) {
      await sleep(Math.max(1000 * (first + later) - Date.now(), 0));
      await devTools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp: first + later });
      await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: first + later + 0.03 });
    }
    await tab.look();
  };
  const has = (id) => tab.page.$eval("canvas", (canvas, wanted) => canvas.placeOf(wanted) !== null, id);
  // Whoever leads plays their highest card and is answered with a low one, so the phone changes hands every time.
  for (const [turn, gap] of [0.1, 0.3, 0.5, 0.8].entries()) {
    await tapTwice("uncover", gap);
    assert.ok(await has("card/1"), `after ${gap} s, a card was played`);
    await tapTwice(turn % 2 === 0 ? "card/5" : "card/1", gap);
    assert.ok(await has("uncover"), `after ${gap} s, the other hand was shown`);
  }
  await tab.comesTo("round 2");

  // Elsewhere it is the guard that drops the second tap, by the time at which it was made.
  await tab.tap("menu");
  const [x, y] = await tab.placeOf("close");
  const first = Date.now() / 1000;
  for (const later of [0, 0.2]) {
    await devTools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y: y - 15 }], timestamp: first + later });
    await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: first + later + 0.03 });
    await sleep(1000);
  }
  assert.ok(await has("uncover"));
});

test("a system that asks for less motion gets a war's result at once", chromiumOnly, async (t) => {
  const tab = await (await visitor(browser, t)).open("?deal=42");
  await tab.page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
  await tab.press("w ArrowRight");
  assert.match(await tab.text("#spoken"), /the war, and 14 cards/);
});

test("Back closes one dialog at a time, and then leaves the site", chromiumOnly, async (t) => {
  const tab = await (await visitor(browser, t)).open("?deal=42", { viewport: { ...phone, deviceScaleFactor: 1 } });
  const back = () => tab.page.evaluate(() => history.back());
  await tab.tap("menu new_game games/maths");
  await back();
  await tab.placeOf("options");
  await back();
  await tab.tap("menu close pile/1");
  await tab.comesTo("deal 42 — round 1");
  // The call must return before its page goes.
  await tab.page.evaluate(() => setTimeout(() => history.back(), 200));
  await eventually(async () => assert.equal(tab.page.url(), "about:blank"));
});

test("a parent adds a child, picks a variant and makes house rules, by taps and drags alone", chromiumOnly, async (t) => {
  const tab = await (await visitor(browser, t)).open("?deal=42", { viewport: { ...phone, deviceScaleFactor: 1 } });
  await tab.tap("menu page/1 variants/0/2");
  await tab.comesTo("Trunks — deal 42 — round 0");

  await tab.tap("menu new_game game/2");
  assert.notEqual(await tab.page.evaluate(() => document.activeElement.id), "field");
  const field = await (await tab.page.$("#field")).boundingBox();
  assert.ok(field.height >= 44);
  await tab.tap("name");
  assert.equal(await tab.page.evaluate(() => document.activeElement.id), "field");
  await tab.page.keyboard.sendCharacter("Mia");
  await tab.tap("deal pile/1");
  await tab.says("Mia: ");

  await tab.tap("menu page/1 house_rules");
  for (let pull = 0; pull < 5; ++pull) await tab.drag([100, 500], [100, 60]);
  await eventually(async () => assert.equal(await tab.page.$eval("#field", (name) => name.className), ""));
  await tab.tap("save");
  await eventually(async () => assert.match(await tab.page.title(), /Our rules/));
});
