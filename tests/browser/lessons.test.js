// Lessons on pupils' own devices, and their results on the teacher's.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { eventually, inFirefox, launch, phone, visitor } from "./support.js";

const browser = await launch();
after(() => browser.close());
const chromiumOnly = { skip: inFirefox };

test("a link gives a lesson, whose results the teacher merges twice into a pasted class and gets once", chromiumOnly, async (t) => {
  const pupil = await visitor(browser, t);
  const tablet = await pupil.open("?lesson=tables&tables=7&questions=2", { viewport: { ...phone, deviceScaleFactor: 1 } });
  await tablet.says("Who are you?");
  await tablet.page.focus("#field");
  await tablet.page.keyboard.type("zoe adler");
  await tablet.press("Enter");
  for (const question of [1, 2]) {
    await eventually(async () => {
      await tablet.tap(40, 300); // the pile
      assert.match(await tablet.page.title(), new RegExp(`Times 7 — ${question} of 2`));
    });
    const [, one, other] = await eventually(async () => [...(await tablet.text("#spoken")).match(/(\d+) × (\d+)\?/)]);
    if (question === 1) await tablet.press("0 Enter");
    await tablet.press(`${[...String(one * other)].join(" ")} Enter`);
  }
  await eventually(async () => {
    await tablet.tap(40, 300);
    assert.match(await tablet.text("#spoken"), /zoe adler: 1 of 2 right/);
  });
  await tablet.press("Enter");
  const results = await pupil.downloaded(".warresults");

  const teacher = await visitor(browser, t);
  const desk = await teacher.open();
  await desk.press("Alt+k");
  await desk.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "Surname\tForename\nAdler\tZoë\nLie\tBjørn\n");
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await desk.settle();
  await desk.press("Enter");
  await (await desk.page.$("#picker")).uploadFile(results, results);
  const rows = await eventually(async () => {
    await desk.page.mouse.click(850, 50); // Files
    await desk.settle();
    await desk.page.mouse.click(140, 148); // Every answer, under the news of the merge
    await desk.settle();
    return readFileSync(await teacher.downloaded(".csv"), "utf8").trim().split("\r\n").slice(1);
  });
  assert.equal(rows.length, 2);
  assert.match(rows[0], /"Zoë Adler",Multiplying,.*,0,no,/);
});
