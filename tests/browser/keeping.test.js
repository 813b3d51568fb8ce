// Nothing is lost: reloads, two tabs, files, going offline, updates, and storage that fails.
import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { comesToShow } from "./eyes.js";
import { eventually, inFirefox, launch, root, site, stored, visitor, warCli } from "./support.js";

const browser = await launch();
after(() => browser.close());
const chromiumOnly = { skip: inFirefox };

async function pick(tab, keys, file, controls) {
  const picker = tab.page.waitForFileChooser();
  await tab.settle(); // for the browser to begin watching
  await tab.press(keys);
  if (controls) await tab.click(controls);
  await (await picker).accept([file]);
}

test("a reload carries on, and so does a new tab a second after the old one was last played", async (t) => {
  const someone = await visitor(browser, t);
  const tab = await someone.open("?deal=42");
  await tab.press("ArrowRight ArrowRight");
  await tab.page.reload();
  await tab.comesTo("deal 42 — round 2");
  await tab.press("ArrowLeft");
  await sleep(1000);
  await tab.page.close();
  await eventually(async () => {
    const next = await someone.open();
    assert.match(await next.page.title(), /deal 42 — round 1$/);
    await comesToShow(next, "QS 6C");
  });
});

test("two tabs keep their own games, and each other's players and results", async (t) => {
  const someone = await visitor(browser, t);
  // This one hears nothing from the other, as if it had been frozen.
  const deaf = await someone.open("?deal=1&name=Ann", { before: () => void (window.BroadcastChannel = class extends EventTarget { postMessage() {} }) });
  await deaf.press("ArrowRight");
  await eventually(async () => assert.match((await stored(deaf))["data/players.bin"], /Ann/));
  const other = await someone.open("?deal=2&variant=peace&name=Ben");
  await other.press("End");
  await eventually(async () => assert.match((await stored(other))["data/players.bin"], /Ben.*peace/s));
  await deaf.page.bringToFront();
  await deaf.press("End");
  await eventually(async () => assert.match((await stored(deaf))["data/players.bin"], /Ann.*Ben(?=.*classic)(?=.*peace)/s));

  const third = await someone.open();
  assert.match(await third.page.title(), /round 0$/);
  for (const [tab, game] of [[other, /deal 2 — round [1-9]/], [deaf, /deal 1 — round 260/]]) {
    await tab.page.bringToFront();
    await tab.page.reload();
    await eventually(async () => assert.match(await tab.page.title(), game));
  }
});

test("a save goes to war-cli and comes from it, by the picker or by a drop", chromiumOnly, async (t) => {
  const someone = await visitor(browser, t);
  const tab = await someone.open("?deal=42&name=Zoë");
  await tab.press("ArrowRight ArrowRight Control+s");
  const save = await someone.downloaded("classic-war-42.war");
  assert.match(warCli("play", "--load", save), /Zoë v Computer\nRound 3:[^]*Computer wins after 127 rounds/);

  const theirs = join(someone.folder, "theirs.war");
  warCli("play", "--variant", "peace", "--deal", "18446744073709551615", "--rounds", "9", "--save", theirs);
  await pick(tab, "Control+o", theirs, "file");
  await tab.comesTo("Peace — deal 18446744073709551615 — round 9");

  const devTools = await tab.page.createCDPSession();
  const drop = async (file) => {
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await devTools.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data: { items: [], files: [file], dragOperationsMask: 1 } });
    }
  };
  await drop(join(root, "tests/samples/rules-1.toml"));
  await eventually(async () => assert.match(await tab.page.title(), /Grandma's rules/));
  writeFileSync(theirs, Buffer.alloc(5 << 20));
  await drop(theirs);
  await tab.says("theirs.war: the file is over the limit of 1 MB");
});

test("everything is exported to one file, and comes back in an empty browser", chromiumOnly, async (t) => {
  const someone = await visitor(browser, t);
  const tab = await someone.open("?deal=42&name=Ann");
  await tab.press("ArrowRight F10");
  await tab.click("backup export_everything");
  const backup = await someone.downloaded(".warbackup");

  const empty = await (await visitor(browser, t)).open();
  await pick(empty, "F10", backup, "backup bring_back");
  await empty.says("Round 1. Ann: queen of spades");
  await eventually(async () => assert.match((await stored(empty))["data/players.bin"], /Ann/));
});

test("it can be installed, works offline after one visit, and takes an update without loss", async (t) => {
  const someone = await visitor(browser, t);
  const tab = await someone.open("?deal=42");
  await tab.press("Space");
  await eventually(async () => assert.ok(await tab.page.evaluate(() => navigator.serviceWorker.controller !== null)));
  if (!inFirefox) {
    const { installabilityErrors } = await (await tab.page.createCDPSession()).send("Page.getInstallabilityErrors");
    assert.deepEqual(installabilityErrors.filter((error) => error.errorId !== "in-incognito"), []);
  }

  const later = join(someone.folder, "site");
  cpSync(site, later, { recursive: true });
  const change = (file, from, to) => writeFileSync(join(later, file), readFileSync(join(later, file), "utf8").replace(from, to));
  change("index.html", "<main>", '<main><p id="later" hidden>A later page</p>');
  change("worker.js", 'VERSION="', 'VERSION="later-');
  someone.host.folder = later;
  await tab.page.evaluate(async () => (await navigator.serviceWorker.getRegistration()).update().then(() => undefined));
  await eventually(async () => assert.match((await tab.page.evaluate(() => caches.keys())).join(), /^[^,]* later-\w+$/));
  await tab.press("Space");

  someone.host.stop();
  await tab.page.reload();
  await tab.comesTo("deal 42 — round 2");
  assert.equal(await tab.text("#later"), "A later page");
  await (await someone.open("?variant=peace&deal=7")).comesTo("Peace — deal 7 — round 0");
});

test("with storage refused it says so, and plays on", async (t) => {
  const tab = await (await visitor(browser, t)).open("?deal=42", {
    before: () => {
      for (const name of ["indexedDB", "sessionStorage"]) {
        Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } });
      }
    },
  });
  await tab.says("refuses storage");
  await tab.press("End");
  await tab.comesTo("round 127");
});

test("with storage full it says so, plays on, and keeps it all once there is room", chromiumOnly, async (t) => {
  const someone = await visitor(browser, t);
  const origin = new URL(someone.host.address).origin;
  const devTools = await (await someone.context.newPage()).createCDPSession();
  await devTools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  const tab = await someone.open("?deal=42&name=Ann");
  await tab.says("storage is full");
  await tab.press("End");
  await tab.comesTo("round 127");
  await eventually(async () => assert.match(await tab.text("#controls"), /storage is full/));
  await devTools.send("Storage.overrideQuotaForOrigin", { origin });
  await eventually(async () => assert.match((await stored(tab))["data/players.bin"], /Ann.*classic/s));
  await eventually(async () => assert.doesNotMatch(await tab.text("#controls"), /storage is full/));
  await tab.page.reload();
  await tab.comesTo("deal 42 — round 127");
});

/** For `before`: the first `count` readings of the whole store fail. */
function failReadings(count) {
  return `{
    let left = ${count};
    const getAll = IDBObjectStore.prototype.getAll;
    IDBObjectStore.prototype.getAll = function () {
      if (left-- > 0) throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
      return getAll.call(this);
    };
  }`;
}

test("a store that cannot be read is tried again, and never written over", async (t) => {
  const someone = await visitor(browser, t);
  const first = await someone.open("?deal=42&name=Ann");
  await first.press("ArrowRight Control+m");
  await eventually(async () => assert.match((await stored(first))["config/preferences.toml"], /muted = true/));
  await first.page.close();

  const patient = await someone.open("", { before: failReadings(2) });
  await patient.comesTo("deal 42 — round 1");
  await patient.page.close();
  const blind = await someone.open("", { before: failReadings(4) });
  await blind.says("could not be read");
  await blind.press("ArrowRight ArrowRight");
  await blind.comesTo("round 2");
  // A page saves all that it can as it is left, and warns of what it cannot.
  const warnings = [];
  blind.page.on("dialog", (dialog) => {
    warnings.push(dialog.type());
    void dialog.accept();
  });
  await blind.page.goto("about:blank");
  assert.deepEqual(warnings, ["beforeunload"]);

  const next = await someone.open();
  await next.comesTo("deal 42 — round 1");
  assert.match((await stored(next))["config/preferences.toml"], /muted = true/);
});

test("an older tab writes only the preference that it changes, and asks for storage that lasts", async (t) => {
  const someone = await visitor(browser, t);
  const older = await someone.open("", {
    before: () => {
      window.BroadcastChannel = class extends EventTarget { postMessage() {} };
      navigator.storage.persist = async () => (window.askedToPersist = true);
    },
  });
  const newer = await someone.open();
  await newer.press("Alt+l");
  await eventually(async () => assert.match((await stored(newer))["config/preferences.toml"], /show_log = true/));
  await older.page.bringToFront();
  await older.press("Control+m");
  await eventually(async () => assert.match((await stored(older))["config/preferences.toml"], /muted = true.*show_log = true/s));
  await eventually(async () => assert.ok(await older.page.evaluate(() => window.askedToPersist)));
});

test("house rules that come by link are kept, beside one's own of that name", async (t) => {
  const someone = await visitor(browser, t);
  const own = await someone.open("?variant=peace&title=Ours");
  await eventually(async () => assert.match((await stored(own))["config/rules/ours.toml"], /peace/));
  const theirs = await someone.open("?variant=trunks&title=Ours");
  assert.match(await theirs.page.title(), /Ours 2/);
});
