// The page at one table with other devices.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { caddyFor, relayTo, start, warServer, warWindow } from "./servers.js";
import { eventually, inFirefox, launch, phone, root, visitor, warCli } from "./support.js";

const browser = await launch();
after(() => browser.close());
const chromiumOnly = { skip: inFirefox };
const viewport = { ...phone, deviceScaleFactor: 1 };
const cli = join(root, "build/war-cli");

/** Returns the table's code. */
async function invite(tab) {
  await tab.press("Alt+n");
  await tab.tap("player-at/2 elsewhere deal");
  return eventually(async () => (await tab.page.title()).match(/table (\w{6})/)[1]);
}

async function knock(tab, name) {
  await tab.tap("name");
  await tab.page.keyboard.type(name);
  await tab.tap("join");
}

test("Strategy War is played to its end between the Linux window and a phone", { ...chromiumOnly, timeout: 600_000 }, async (t) => {
  const server = await warServer(t);
  const person = await visitor(browser, t);
  let tab = await person.open("?variant=strategy&name=Ann", { viewport, address: server.address });
  const code = await invite(tab);

  const window = await warWindow(t, [`${server.address}?room=${code}`]);
  await window.press("B e n Return");
  await tab.tap("let-in/1");
  await tab.press("NumpadAdd NumpadAdd");
  const roundIn = (title) => Number(title.match(/round (\d+)$/)?.[1]);
  let reloaded = false;
  while (!/wins!|a draw/.test(await tab.text("#spoken"))) {
    const card = await tab.page.$eval("canvas", (canvas) => canvas.placeOf("card/1"));
    if (card) await tab.page.touchscreen.tap(...card);
    await window.press("1");
    if (reloaded || !(roundIn(window.title()) >= 3)) continue;
    reloaded = true;
    await tab.page.close();
    await server.kill();
    server.restart();
    tab = await person.open("", { viewport, address: server.address });
    await eventually(async () => assert.match(await tab.page.title(), /table/));
  }
  assert.ok(reloaded);
  await eventually(() => assert.equal(window.players().find((player) => player.name === "Ben").games, 1));
  // The game is recorded when it ends, but each device shows the last battles at its own speed.
  const last = roundIn(await tab.page.title());
  assert.ok(last > 3);
  await eventually(() => assert.equal(roundIn(window.title()), last));
});

test("a phone that leaves the page is away at once, and Back brings it to its seat", chromiumOnly, async (t) => {
  const server = await warServer(t);
  const host = await (await visitor(browser, t)).open("?name=Ann", { viewport, address: server.address });
  const guest = await (await visitor(browser, t)).open(`?room=${await invite(host)}`, { viewport, address: server.address });
  await knock(guest, "Ben");
  await host.tap("let-in/1 pile/1");
  await host.says("Waiting for Ben");
  await guest.page.goto("about:blank");
  await host.says("Ben is away");
  // The call must return before its page goes.
  await guest.page.evaluate(() => setTimeout(() => history.back(), 200));
  await eventually(async () => assert.doesNotMatch(await host.text("#spoken"), /away/));
});

test("a game is played through Caddy, with TLS", chromiumOnly, async (t) => {
  const caddy = await caddyFor(t, (await warServer(t)).port);
  const words = ["host", caddy.address, "--deal", "42", "--set", "round_limit=3", "--name", "Ann"];
  const wary = start(t, cli, words);
  const host = start(t, cli, words, { SSL_CERT_FILE: caddy.authority });
  const link = await host.prints(/(https:.*)\n/);

  const tab = await (await visitor(browser, t)).open("", { viewport, address: "about:blank", wait: false });
  await (await tab.page.createCDPSession()).send("Security.setIgnoreCertificateErrors", { ignore: true });
  await tab.page.goto(link);
  await tab.ready();
  await knock(tab, "Ben");
  await tab.comesTo(`${link.slice(-6)} — round 0`);
  for (let round = 1; round <= 3; ++round) {
    await tab.says("Your turn");
    await tab.tap("pile/2");
    await tab.comesTo(`round ${round}`);
  }
  assert.equal(await host.ended, 0);
  assert.equal(host.out, `${link}\n${warCli("play", ...words.slice(2), "--name", "Ben")}`);
  assert.equal(await wary.ended, 1);
  assert.match(wary.err, /certificate verify failed/);
});

test("a game is played through a relay that delays and cuts the connection", chromiumOnly, async (t) => {
  const relay = await relayTo(t, (await warServer(t)).port);
  const game = ["--deal", "42", "--set", "round_limit=6", "--name", "Ann"];
  const host = start(t, cli, ["host", relay.address, ...game]);
  const link = await host.prints(/(http:.*)\n/);
  const tab = await (await visitor(browser, t)).open("", { viewport, address: link });
  relay.delay = 150;
  await knock(tab, "Ben");
  for (let round = 1; round <= 6; ++round) {
    await tab.says("Your turn");
    await tab.tap("pile/2");
    // Before the move has arrived, or its answer, or after both.
    setTimeout(relay.cut, (round % 3) * 130);
    await tab.comesTo(`round ${round}`);
    await tab.look();
  }
  assert.equal(await host.ended, 0);
  assert.equal(host.out, `${link}\n${warCli("play", ...game, "--name", "Ben")}`);
});

test("on a static host the page offers no seat on another device, and opens no socket", async (t) => {
  const before = () => (window.WebSocket = () => { throw new Error("a socket was opened"); });
  const tab = await (await visitor(browser, t)).open("?room=KXMTRB", { before });
  await tab.says("did not come from a War server");
  await tab.press("Escape Alt+n");
  await tab.click("player-at/2");
  await tab.placeOf("computer");
  assert.ok(!(await tab.page.$eval("canvas", (canvas) => canvas.placeOf("elsewhere"))));
});
