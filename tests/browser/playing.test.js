// The page with keys and a mouse.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { comesToShow, countOf, look } from "./eyes.js";
import { countFrames, eventually, inFirefox, launch, root, site, visitor } from "./support.js";

const browser = await launch();
after(() => browser.close());
const chromiumOnly = { skip: inFirefox };

test("a newcomer switches variant by the menu, clicks a pile, and plays to the end", async (t) => {
  const tab = await (await visitor(browser, t)).open("?deal=42");
  await tab.press("Space");
  await comesToShow(tab, "QS 6C");
  await tab.says("Round 1. You: queen of spades. Computer: 6 of clubs. You take 2 cards.");
  await tab.click("pile/1");
  await tab.comesTo("War — Classic War — deal 42 — round 2");
  await tab.press("End");
  await tab.comesTo("round 127");
  await tab.says("Computer wins!");

  await tab.press("Control+d 4 2 Enter");
  await tab.comesTo("deal 42 — round 0");
  await tab.click("menu/variant variants/0/3");
  await tab.comesTo("Addition War — deal 42 — round 0");
  await tab.press("End");
  await tab.comesTo("round 49");
});

test("an address gives the game, a copied link gives it again, and a bad one gets a message", async (t) => {
  const someone = await visitor(browser, t);
  const query = "?variant=addition&deal=42&seats=3&set=war_down=1";
  const tab = await someone.open(query);
  await tab.comesTo("Addition War (house rules) — deal 42 — round 0");
  await tab.press("Alt+c");
  assert.equal(await tab.page.$eval("#field", (field) => field.value), someone.host.address + query);
  if (!inFirefox) {
    await someone.context.overridePermissions(new URL(someone.host.address).origin, ["clipboard-read"]);
    assert.equal(await tab.page.evaluate(() => navigator.clipboard.readText()), someone.host.address + query);
  }

  const bad = await someone.open("?variant=<b>adition</b>");
  await bad.says('unknown variant "<b>adition</b>"');
  assert.equal(await bad.page.$("b"), null);
  await bad.press("ArrowRight"); // a whole round, since a random deal may begin with a war
  await bad.comesTo("round 1");
});

test("a name is typed, pasted and composed in a real field, and drawn in any script", chromiumOnly, async (t) => {
  const tab = await (await visitor(browser, t)).open("?deal=1");
  await tab.press("Alt+n");
  await tab.click("name");
  await tab.page.keyboard.type("Zoë a ");
  await tab.press("Control+a Control+c End Control+v");
  const devTools = await tab.page.createCDPSession();
  await devTools.send("Input.imeSetComposition", { text: "xiaoming", selectionStart: 8, selectionEnd: 8 });
  await devTools.send("Input.insertText", { text: "小明" });
  await tab.press("Enter Enter");
  await tab.press("Space");
  await tab.says("Zoë a Zoë a 小明: ");

  // Two names that no built-in font has must not both come out as the same empty box.
  const plates = [];
  for (const name of ["一", "鬱"]) {
    const other = await (await visitor(browser, t)).open(`?deal=1&name=${name.repeat(8)}`);
    await other.press("Space");
    await comesToShow(other, "10S 8S");
    await other.says("Round 1");
    const picture = await look(other);
    plates.push(countOf(picture, (red, green, blue) => Math.min(red, green, blue) > 180));
  }
  assert.ok(plates[1] > plates[0] + 200, `the names lit ${plates} pixels`);
});

test("practice asks, odds come, and sound plays", async (t) => {
  const tab = await (await visitor(browser, t)).open("?deal=1&variant=addition", {
    before: () => {
      const start = AudioBufferSourceNode.prototype.start;
      AudioBufferSourceNode.prototype.start = function () {
        window.loudest = Math.max(window.loudest ?? 0, ...this.buffer.getChannelData(0).subarray(0, 4000));
        start.call(this);
      };
    },
  });
  await tab.press("Alt+t Space");
  await tab.says("What is 10 plus 13?");
  await tab.press("2 2 Enter");
  await tab.says("Not quite");
  await tab.press("2 3 Enter");
  await tab.comesTo("round 1");
  await eventually(async () => assert.ok((await tab.page.evaluate(() => window.loudest)) > 0.1));
  await tab.press("Control+i");
  await eventually(async () => assert.ok(countOf(await look(tab), (red, green, blue) => red === 0x1b && green === 0x6b && blue === 0x43) > 10_000));
});

test("no frame is drawn while nothing moves, or while the tab is hidden", chromiumOnly, async (t) => {
  const someone = await visitor(browser, t);
  const tab = await someone.open("?deal=42", { before: countFrames });
  const framesIn = async (time) => {
    const before = await tab.page.evaluate(() => window.frames_);
    await sleep(time);
    return (await tab.page.evaluate(() => window.frames_)) - before;
  };
  await eventually(async () => assert.equal(await framesIn(1000), 0));
  await tab.press("a");
  await eventually(async () => assert.ok((await framesIn(300)) > 0));
  await (await someone.context.newPage()).bringToFront();
  await eventually(async () => assert.ok(await tab.page.evaluate(() => document.hidden)));
  assert.equal(await framesIn(2000), 0);
});

test("a lost WebGL context comes back, with the game as it was", async (t) => {
  const tab = await (await visitor(browser, t)).open("?deal=42");
  await tab.press("Space");
  await tab.page.evaluate(() => {
    window.loser = document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context");
    window.loser.loseContext();
  });
  await eventually(async () => assert.match(await tab.text("#message"), /picture was lost/));
  await tab.page.evaluate(() => window.loser.restoreContext());
  await comesToShow(tab, "QS 6C");
  await tab.press("Space");
  await tab.comesTo("round 2");
});

test("it shows its progress while it loads, and explains a lack of WebGL 2", async (t) => {
  const someone = await visitor(browser, t);
  const { promise, resolve } = Promise.withResolvers();
  someone.host.holdProgram = promise;
  const tab = await someone.open("", { wait: false });
  await eventually(async () => assert.equal(await tab.page.$eval("progress", (bar) => bar.checkVisibility() && bar.position.toFixed(1)), "0.5"));
  resolve();
  await tab.ready();

  const without = await someone.open("", { wait: false, before: () => void (HTMLCanvasElement.prototype.getContext = () => null) });
  await eventually(async () => assert.match(await without.text("#message"), /WebGL 2, which this browser lacks/));
});

test("it claims no copy that was refused, offers no link to a file, and no full screen that there is not", async (t) => {
  const someone = await visitor(browser, t);
  const linkDialog = async (before) => {
    const tab = await someone.open("?deal=42", { before });
    await tab.press("Alt+c");
    await tab.settle();
    return PNG.sync.read(Buffer.from(await tab.page.screenshot()));
  };
  // The dialog says "Copied" in one, and that it has not in the other.
  const copied = await linkDialog(() => void (navigator.clipboard.writeText = async () => undefined));
  const refused = await linkDialog(() => void (navigator.clipboard.writeText = () => Promise.reject(new Error("no"))));
  assert.ok(!copied.data.equals(refused.data));

  const disk = await someone.open("?deal=42", { address: pathToFileURL(join(root, "build-web/war.html")).href });
  await disk.press("Alt+c");
  assert.deepEqual(await disk.page.$eval("#field", (field) => [field.ariaLabel, field.value]), ["The address of War's page", ""]);

  const iPhone = await someone.open("?deal=42", {
    before: () => {
      Object.defineProperty(document, "fullscreenEnabled", { value: false });
      addEventListener("keydown", (event) => setTimeout(() => (window.wasUsed = event.defaultPrevented)));
    },
  });
  await iPhone.press("Alt+Enter");
  assert.equal(await iPhone.page.evaluate(() => window.wasUsed), false);
});

test("war.html plays and keeps a game straight from a disk, and neither form asks anyone else for anything", async (t) => {
  const someone = await visitor(browser, t);
  for (const address of [pathToFileURL(join(root, "build-web/war.html")).href, someone.host.address]) {
    const tab = await someone.open("?deal=42", { address });
    await tab.press("Space");
    await comesToShow(tab, "QS 6C");
    await tab.page.reload();
    await tab.comesTo("deal 42 — round 1");
    const fetched = await tab.page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.name));
    assert.deepEqual(fetched.filter((name) => !name.startsWith(address) && !name.startsWith("data:")), []);
  }
  for (const file of [join(site, "licences.txt"), join(site, "../war.html")]) {
    assert.match(readFileSync(file, "utf8"), /Dear ImGui[^]*Permission is hereby granted[^]*ProggyClean[^]*Bitstream Vera[^]*Tavmjong Bah[^]*Emscripten/);
  }
});
