// What stands between the server and its visitors: Caddy, a school's proxy, and a site's own past.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { get } from "node:https";
import { connect } from "node:net";
import { join } from "node:path";
import { after, test } from "node:test";
import { caddyFor, proxyTo, start, warServer } from "./servers.js";
import { eventually, inFirefox, launch, root, serve, site, visitor } from "./support.js";

const browser = await launch();
after(() => browser.close());
const chromiumOnly = { skip: inFirefox };
const cli = join(root, "build/war-cli");
// Caddy's log rightly has its own and the server's address, so the child's is another of this computer's.
const child = "127.0.0.77";

function statusThrough(caddy, path) {
  const options = { host: "127.0.0.1", servername: "localhost", port: caddy.port, path, localAddress: child, ca: readFileSync(caddy.authority) };
  return new Promise((answered, failed) => {
    const headers = { Host: `localhost:${caddy.port}`, Referer: `${caddy.address}${path.slice(1)}` };
    get({ ...options, headers, agent: false }, (answer) => answered(answer.resume().statusCode)).on("error", failed);
  });
}

test("the Caddyfile keeps /metrics private, and logs a 502 with no address and no code", chromiumOnly, async (t) => {
  const server = await warServer(t);
  const caddy = await caddyFor(t, server.port);
  assert.equal(await statusThrough(caddy, "/health"), 200);
  assert.equal(await statusThrough(caddy, "/metrics"), 403);
  assert.match(await (await fetch(`${server.address}metrics`)).text(), /^war_healthy 1$/m);

  connect({ host: "127.0.0.1", port: caddy.port, localAddress: child }).end("This is not TLS.").resume();
  await server.kill();
  assert.equal(await statusThrough(caddy, "/?class=BCDFGHJKLMNP"), 502);
  await eventually(() => assert.match(caddy.log(), /"status":502/));
  assert.doesNotMatch(caddy.log(), /BCDFGHJKLMNP|127\.0\.0\.77/);
});

test("war-cli plays through the proxy that https_proxy names, and says when that refuses", chromiumOnly, async (t) => {
  const caddy = await caddyFor(t, (await warServer(t)).port, "war.test");
  const proxy = await proxyTo(t, caddy.port, "ann:a@b");
  const hostWith = (password) =>
    start(t, cli, ["host", caddy.address, "--variant", "strategy", "--player", "easy", "--player", "easy"], {
      SSL_CERT_FILE: caddy.authority,
      https_proxy: `http://ann:${password}@${proxy.authority}/`,
      no_proxy: "",
    });
  const [host, mistaken] = [hostWith("a%40b"), hostWith("secret")];
  assert.equal(await host.ended, 0, host.err);
  assert.equal(proxy.asked[0], `war.test:${caddy.port}`);
  assert.equal(await mistaken.ended, 1);
  assert.match(mistaken.err, /the proxy has refused, with status 407/);
});

test("someone who knew the site on a static host can follow a table's link once it is on war-server", chromiumOnly, async (t) => {
  const earlier = await serve(site, "/");
  const someone = await visitor(browser, t);
  const first = await someone.open("", { address: earlier.address });
  await eventually(async () => assert.ok(await first.page.evaluate(() => navigator.serviceWorker.controller !== null)));
  await first.page.close();
  earlier.stop();

  const server = await warServer(t, new URL(earlier.address).port);
  const link = await start(t, cli, ["host", server.address]).prints(/(http:.*)\n/);
  const tab = await someone.open("", { address: link, wait: false });
  await tab.says(`Join table ${link.slice(-6)}`);
});
