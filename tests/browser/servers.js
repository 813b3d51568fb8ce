// The real server, what may stand between it and a device, and the desktop's programs. All listen on loopback only.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually, root, site } from "./support.js";

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "war-test-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}

/** It is stopped when the test ends. */
export function start(test, program, words, environment = {}) {
  const child = spawn(program, words, { env: { ...process.env, ...environment }, stdio: ["ignore", "pipe", "pipe"] });
  const running = { out: "", err: "", ended: once(child, "close").then(([status]) => status) };
  child.stdout.on("data", (text) => (running.out += text));
  child.stderr.on("data", (text) => (running.err += text));
  running.stop = (signal = "SIGTERM") => {
    child.kill(signal);
    return running.ended;
  };
  running.prints = (pattern) => eventually(() => {
    if (!pattern.test(running.out)) throw new Error(`${program} printed "${running.out}" and "${running.err}"`);
    return running.out.match(pattern)[1];
  });
  test.after(() => running.stop());
  return running;
}

export async function warServer(test, wanted = 0) {
  const data = scratch();
  const begin = (port) => start(test, join(root, "build/war-server"), ["--listen", `127.0.0.1:${port}`, "--data", data, "--site", site]);
  let running = begin(wanted);
  const port = Number(await running.prints(/:(\d+)\/\n/));
  return {
    port,
    address: `http://127.0.0.1:${port}/`,
    kill: () => running.stop("SIGKILL"),
    restart() {
      running = begin(port);
    },
  };
}

/** It holds everything back by `delay` milliseconds each way, and `cut` drops all that is under way. */
export async function relayTo(test, port) {
  const sockets = new Set();
  const relay = { delay: 0, cut: () => sockets.forEach((socket) => socket.destroy()) };
  const pass = (from, to) => {
    let last = Promise.resolve();
    const later = (deed) => (last = Promise.all([last, sleep(relay.delay)]).then(deed));
    sockets.add(from);
    from.on("data", (bytes) => later(() => to.write(bytes)));
    from.on("error", () => from.destroy());
    from.on("close", () => later(() => to.end()));
  };
  const server = createServer((device) => {
    const onward = connect(port, "127.0.0.1");
    pass(device, onward);
    pass(onward, device);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => {
    server.close();
    relay.cut();
  });
  relay.address = `http://127.0.0.1:${server.address().port}/`;
  return relay;
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** With the package's own Caddyfile, but for the addresses, and with an authority of its own that nothing else trusts. */
export async function caddyFor(test, port, name = "localhost") {
  const home = scratch();
  const own = await freePort();
  const adapted = readFileSync(join(root, "assets/desktop/Caddyfile"), "utf8")
    .replace(/^\{/m, "{\n admin off\n skip_install_trust\n auto_https disable_redirects")
    .replace("war.example {", `${name}:${own} {\n bind 127.0.0.1\n tls internal`)
    .replace(":8052", `:${port}`);
  writeFileSync(join(home, "Caddyfile"), adapted);
  const caddy = start(test, "caddy", ["run", "--config", join(home, "Caddyfile")], { HOME: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home });
  await eventually(() => {
    if (!caddy.err.includes("certificate obtained successfully")) throw new Error(caddy.err);
  });
  return { port: own, address: `https://${name}:${own}/`, authority: join(home, "caddy/pki/authorities/local/root.crt"), log: () => caddy.err };
}

/** A school's proxy. Whatever name it is asked for, the tunnel leads to `port` on this computer. */
export async function proxyTo(test, port, password) {
  const asked = [];
  const server = createHttpServer().on("connect", (request, device) => {
    asked.push(request.url);
    device.on("error", () => device.destroy());
    if (request.headers["proxy-authorization"] !== `Basic ${btoa(password)}`) return device.end("HTTP/1.1 407 No\r\n\r\n");
    device.write("HTTP/1.1 200 OK\r\n\r\n");
    device.pipe(connect(port, "127.0.0.1").on("error", () => device.destroy())).pipe(device);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => server.close());
  return { asked, authority: `127.0.0.1:${server.address().port}` };
}

/** The Linux window, on a display and in a home folder of its own. */
export async function warWindow(test, words, environment = {}) {
  const home = scratch();
  mkdirSync(join(home, "war"));
  writeFileSync(join(home, "war/preferences.toml"), 'reduced_motion = true\nspeed = "instant"\nmuted = true\n');
  const display = `:${await start(test, "Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24", "-noreset"]).prints(/(\d+)\n/)}`;
  const env = { DISPLAY: display, WAYLAND_DISPLAY: undefined, HOME: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home, ...environment };
  const xdotool = (...more) => execFileSync("xdotool", more, { env: { ...process.env, DISPLAY: display }, encoding: "utf8" }).trim();
  start(test, join(root, "build/war"), words, env);
  const id = await eventually(() => xdotool("search", "--onlyvisible", "--name", "^War").split("\n")[0]);
  xdotool("windowfocus", "--sync", id);
  return {
    title: () => xdotool("getwindowname", id),
    /** Slowly enough that none is part of a double press. */
    async press(keys) {
      for (const key of keys.split(" ")) {
        await sleep(500);
        xdotool("key", key);
      }
    },
    players: () => JSON.parse(execFileSync(join(root, "build/war-cli"), ["players", "--json"], { env })),
  };
}
