// Lessons on pupils' own devices, and their results on the teacher's.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { eventually, inFirefox, launch, phone, root, stored, visitor } from "./support.js";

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
    await tablet.tap("pile/1");
    await tablet.comesTo(`Times 7 — ${question} of 2`);
    const [, one, other] = await eventually(async () => [...(await tablet.text("#spoken")).match(/(\d+) times (\d+)\?/)]);
    if (question === 1) {
      await tablet.press("0 Enter");
      await eventually(async () => assert.match(Object.keys(await stored(tablet)).join(), /practice/));
      await tablet.page.reload();
      await tablet.says(`Not quite. Try again! zoe adler: What is ${one} times ${other}?`);
    }
    await tablet.press(`${[...String(one * other)].join(" ")} Enter`);
  }
  await tablet.tap("stars");
  await tablet.says("zoe adler: 1 of 2 right");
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
  const exported = () => readdirSync(teacher.folder).filter((name) => name.endsWith(".csv"))
    .map((name) => readFileSync(join(teacher.folder, name), "utf8").trim().split("\r\n").slice(1));
  const rows = await eventually(async () => {
    await desk.click("transfer answers");
    return [...exported().find((answers) => answers.length > 0)];
  });
  assert.equal(rows.length, 2);
  assert.match(rows.join("\n"), /"Zoë Adler",Multiplying,.*,0,no,/);
});

test("the printed report has one page for a pupil, even on the level with the most facts", chromiumOnly, async (t) => {
  const teacher = await visitor(browser, t);
  const desk = await teacher.open("?lesson=divide&tables=1,2,3,4,5,6,7,8,9,10,11,12&questions=1");
  await desk.says("Who are you?");
  await desk.page.focus("#field");
  await desk.page.keyboard.type("Ann");
  await desk.press("Enter");
  for (let lesson = 0; lesson < 6; ++lesson) {
    await desk.click("pile/1");
    const [, whole, part] = await eventually(async () => [...(await desk.text("#spoken")).match(/(\d+) divided by (\d+)\?/)]);
    await desk.press(`${[...String(whole / part)].join(" ")} Enter`);
    await desk.click(lesson < 5 ? "stars again" : "stars close leave close");
  }
  await desk.press("Alt+k");
  await desk.click("transfer report");
  const paper = await teacher.context.newPage();
  await paper.setContent(readFileSync(await teacher.downloaded(".html"), "utf8"));
  assert.match(await paper.$eval("body", (body) => body.textContent), /144 ÷ 12/);
  for (const format of ["A4", "Letter"])
    assert.equal(Buffer.from(await paper.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length, 2);
});

test("a class can be typed, inserted by a phone's keyboard, or opened in a code page", chromiumOnly, async (t) => {
  const teacher = await visitor(browser, t);
  const desk = await teacher.open();
  const comesToList = (names) => eventually(async () => assert.match(Buffer.from((await stored(desk))["data/players.bin"], "latin1").toString(), names));
  await desk.press("Alt+k Enter");
  assert.equal(await desk.page.$eval("#field", (field) => field.getAttribute("autocorrect")), "off");
  await desk.press("A n n Enter B e n Enter Enter Enter");
  await comesToList(/Ann.*Ben/s);

  await desk.click("bring-in");
  await desk.page.keyboard.sendCharacter("Cy Fox\nDi Orr\n");
  await desk.settle();
  await desk.press("Enter");
  await comesToList(/Cy Fox.*Di Orr/s);
  assert.doesNotMatch((await stored(desk))["data/players.bin"], /Cy Fox ?Di/);

  const picker = await desk.page.$("#picker");
  for (const [name, bytes] of [["western.txt", Buffer.from("Zo\xEB \x8Aimek", "latin1")], ["wide.txt", Buffer.from("\uFEFF小明", "utf16le")]]) {
    writeFileSync(join(teacher.folder, name), bytes);
    await picker.uploadFile(join(teacher.folder, name));
    await desk.settle();
    await desk.press("Enter");
  }
  await comesToList(/Zoë Šimek.*小明/s);
});

test("results that are picked together are judged together, and a damaged one is named", chromiumOnly, async (t) => {
  const teacher = await visitor(browser, t);
  const desk = await teacher.open();
  const torn = join(teacher.folder, "torn.warresults");
  writeFileSync(torn, "");
  const sams = ["sam1", "sam2"].map((name) => join(root, `tests/inputs/merging/${name}.warresults`));
  await (await desk.page.$("#picker")).uploadFile(sams[0], torn, sams[1]);
  await desk.says("torn.warresults was left out");
  await desk.settle();
  await desk.press("Enter");
  await eventually(async () => assert.match((await stored(desk))["data/players.bin"], /Sam.*Sam 2/s));
});
