// The page in WebKit, which is what an iPad has. Debian's driver speaks plain WebDriver, and needs a display.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, onPath, serve, storedFiles } from "./support.js";

async function freePort() {
  const server = createServer();
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** Returns a function that sends a command to a new session. */
async function startWebKit(t) {
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), "war-test-"));
  const driver = spawn("xvfb-run", ["--auto-servernum", "--server-num=180", "dbus-run-session", "--", onPath("WebKitWebDriver"), `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, HOME: home, NO_AT_BRIDGE: "1" },
  });
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  t.after(async () => {
    const ended = new Promise((done) => driver.once("exit", done));
    process.kill(-driver.pid);
    await ended;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
  await eventually(() => send("/status"));
  const { sessionId } = await send("/session", { capabilities: {} });
  return (path, body) => send(`/session/${sessionId}${path}`, body);
}

test("in WebKit a game is played, an error is caught, and a reload carries on", async (t) => {
  const host = await serve();
  t.after(host.stop);
  const session = await startWebKit(t);
  const run = (script) => session("/execute/sync", { script, args: [] });
  const comesTo = (ending) => eventually(async () => {
    const title = await session("/title");
    assert.ok(title.endsWith(ending), `"${title}": ${await run("return document.querySelector('#message').textContent")}`);
  });
  const press = (value) => session("/actions", { actions: [{ type: "key", id: "keys", actions: ["keyDown", "keyUp"].map((type) => ({ type, value })) }] });

  // C++ throws for this address, and WebAssembly's exceptions are what WebKit has got wrong before.
  await session("/url", { url: `${host.address}?variant=nonsense` });
  await eventually(async () => assert.match(await run("return document.querySelector('#spoken').textContent"), /unknown variant/));

  // A page that is left while it is storing something must not hold up the next.
  for (const deal of [1, 2, 3, 42]) {
    await session("/url", { url: `${host.address}?deal=${deal}&name=Ann` });
    await comesTo(`deal ${deal} — round 0`);
    if (deal !== 42) await run("dispatchEvent(new KeyboardEvent('keydown', { key: 'm', code: 'KeyM', ctrlKey: true }))");
  }
  await press(" ");
  await comesTo("deal 42 — round 1");
  await press("\uE010"); // End
  await comesTo("deal 42 — round 127");
  await eventually(async () => {
    const files = await session("/execute/async", { script: `(${storedFiles})().then((files) => arguments[0](escape(files["data/players.bin"])))`, args: [] });
    assert.match(files, /Ann.*classic/);
  });
  await session("/refresh", {});
  await comesTo("deal 42 — round 127");
});
