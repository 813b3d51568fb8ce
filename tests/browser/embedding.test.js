// The site as others show it: in a link's preview, and in a game portal's frame.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";
import { eventually, inFirefox, launch, serve, visitor } from "./support.js";

const browser = await launch();
after(() => browser.close());

test("a link's preview has a title, a description and a picture, with no script run", async (t) => {
  const { host } = await visitor(browser, t);
  const page = await (await fetch(host.address)).text();
  const tag = (name) => new RegExp(`<meta property="og:${name}" content="([^"]+)">`).exec(page)?.[1];
  assert.equal(tag("title"), "War");
  assert.match(tag("description"), /card game/);
  const picture = PNG.sync.read(Buffer.from(await (await fetch(new URL(tag("image"), host.address))).arrayBuffer()));
  assert.deepEqual([picture.width, picture.height], [1200, 630]);
});

test("it plays in another site's frame, and leaves that page's keys, scrolling and history alone", { skip: inFirefox }, async (t) => {
  const someone = await visitor(browser, t);
  const folder = join(someone.folder, "portal");
  mkdirSync(folder);
  writeFileSync(join(folder, "index.html"), `<body style="margin: 0; height: 300vh"><input autofocus style="position: fixed; right: 0">
    <iframe src="${someone.host.address}index.html?deal=42&v=1700000000" width="800" height="600" style="border: 0"
            sandbox="allow-scripts allow-same-origin allow-downloads"></iframe>`);
  const portal = await serve(folder, "/");
  t.after(portal.stop);
  const { page } = await someone.open("", { address: portal.address.replace("127.0.0.1", "localhost"), wait: false });
  const frame = () => page.frames()[1];
  const comesTo = (round) => eventually(async () => assert.match(await frame().title(), new RegExp(`deal 42 .* round ${round}$`)));
  const hasControl = (id) => frame().$eval("canvas", (canvas, wanted) => Boolean(canvas.placeOf(wanted)), id);
  await comesTo(0);
  assert.doesNotMatch(await frame().$eval("body", (body) => body.innerText), /does not know/);
  assert.equal(await page.evaluate(() => document.activeElement.tagName), "INPUT");
  const entries = await page.evaluate(() => history.length);

  // A browser passes a new frame no presses until it has shown it.
  await eventually(async () => {
    await page.mouse.click(20, 300);
    assert.ok(await frame().evaluate(() => document.hasFocus()));
  });
  await sleep(500);
  await page.keyboard.press("ArrowRight");
  await comesTo(1);
  await page.keyboard.press("End");
  await comesTo(127);
  for (const key of ["ArrowRight", "End", "PageDown", "ArrowDown", "F1"]) await page.keyboard.press(key);
  await eventually(async () => assert.ok(await hasControl("close")));
  await page.mouse.move(400, 300);
  await page.mouse.wheel({ deltaY: 400 });
  await page.keyboard.press("Escape");
  await eventually(async () => assert.ok(!(await hasControl("close"))));
  assert.deepEqual(await page.evaluate(() => [scrollY, history.length]), [0, entries]);
});
