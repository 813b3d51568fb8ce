// What the page costs, beside a bare ImGui page that is built and served the same way, in the same run.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { countFrames, eventually, launch, root, serve, site, Tab, warCli } from "./support.js";

const folder = mkdtempSync(join(tmpdir(), "war-benchmark-"));
cpSync(site, folder, { recursive: true });
const bare = join(root, "build-web/tests/bare_page");
writeFileSync(join(folder, "bare.bin"), gzipSync(readFileSync(`${bare}.wasm`)));
writeFileSync(join(folder, "bare.html"), `<!doctype html><body style="margin:0"><canvas width="800" height="600"></canvas>
<script>${readFileSync(`${bare}.js`, "utf8")}
const compiled = fetch("bare.bin").then((response) => WebAssembly.compileStreaming(new Response(
  response.body.pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": "application/wasm" } })));
document.querySelector("canvas").getContext("webgl2", { alpha: false, depth: false, antialias: false });
loadBare({ instantiateWasm(imports, ready) { compiled.then((module) => WebAssembly.instantiate(module, imports)).then(ready); return {}; } });
</script>`);
const host = await serve(folder);
const browser = await launch();

/** On a first visit, with nothing cached. */
async function visit(path, use) {
  const context = await browser.createBrowserContext();
  const tab = new Tab(await context.newPage());
  await tab.page.setViewport({ width: 800, height: 600 });
  await tab.page.evaluateOnNewDocument(countFrames);
  await tab.page.evaluateOnNewDocument(timeCalls);
  await tab.page.evaluateOnNewDocument(() => {
    // Reading a pixel waits until the frame has really been drawn.
    window.onFrame = (gl) => {
      window.onFrame = undefined;
      queueMicrotask(() => {
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
        window.firstFrame = performance.now();
      });
    };
  });
  await tab.page.goto(host.address + path);
  await tab.page.waitForFunction(() => window.firstFrame, { polling: 100 });
  const result = await use(tab);
  await context.close();
  return result;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const report = (what, figure) => console.log(what.padEnd(58), figure);

const needed = ["index.html", readdirSync(site).find((name) => /^war-\w+\.bin$/.test(name))];
const gzipped = (names) => names.reduce((sum, name) => sum + gzipSync(readFileSync(join(folder, name))).length, 0) / 1e6;
report("gzipped before the first card can be turned", `${gzipped(needed).toFixed(2)} MB; bare ${gzipped(["bare.html", "bare.bin"]).toFixed(2)} MB`);

const times = { "bare.html": [], "": [] };
for (let run = 0; run < 11; ++run) {
  for (const path of Object.keys(times)) times[path].push(await visit(path, (tab) => tab.page.evaluate(() => window.firstFrame)));
}
const [bareTime, ours] = Object.values(times).map(median);
report("first frame, medians of 11", `${(ours / bareTime).toFixed(2)} times the bare page's ${bareTime.toFixed(0)} ms`);

await visit("?deal=42", async (tab) => {
  const framesIn = async (time) => {
    const before = await tab.page.evaluate(() => window.frames_);
    await sleep(time);
    return (await tab.page.evaluate(() => window.frames_)) - before;
  };
  await sleep(9000); // the hint comes after six
  report("frames in 3 s while nothing moves", await framesIn(3000));
  await tab.press("a");
  report("frames in 3 s under autoplay", await framesIn(3000));
  await (await tab.page.browserContext().newPage()).bringToFront();
  await sleep(500);
  report("frames in 3 s under autoplay, with the tab hidden", await framesIn(3000));
});

// The first war is measured too, since that is when its sounds are made.
await visit("?deal=1&seats=4&set=decks=4", async (tab) => {
  await sleep(3000);
  await (await tab.page.createCDPSession()).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await tab.page.evaluate(() => (window.calls = []));
  for (let war = 0; war < 5; ++war) {
    await tab.press("w");
    await sleep(1200);
    await tab.press("Space");
    await sleep(2800);
  }
  const calls = (await tab.page.evaluate(() => window.calls)).toSorted((a, b) => a - b);
  const figures = [median(calls), calls[Math.floor(calls.length * 0.99)], calls.at(-1)].map((time) => time.toFixed(1));
  report("a call in wars for four, throttled fourfold", `median ${figures[0]} ms; 99th percentile ${figures[1]} ms; longest ${figures[2]} ms`);
});

/** Times each call that the page gets from the browser, which is what could hold up a frame. */
function timeCalls() {
  window.longestCall = 0;
  const timed = (call) => (...given) => {
    const began = performance.now();
    call(...given);
    window.calls?.push(performance.now() - began);
    window.longestCall = Math.max(window.longestCall, performance.now() - began);
  };
  for (const name of ["requestAnimationFrame", "setTimeout"]) {
    const usual = window[name];
    window[name] = (call, ...rest) => usual(timed(call), ...rest);
  }
  const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
  Object.defineProperty(MessagePort.prototype, "onmessage", { set(call) { set.call(this, timed(call)); } });
}

/** From the key to the first figures and to the last, and the longest wait for the page's thread. */
function watchOdds() {
  window.odds = { longest: 0 };
  addEventListener("keydown", (event) => event.key === "i" && (window.odds.asked = event.timeStamp), { capture: true });
  new MutationObserver(() => {
    if (!window.odds.asked) return;
    const words = document.querySelector("#controls").textContent;
    if (!window.odds.shown && /within [\d,]+ round|hardly ever/.test(words)) [window.odds.shown, window.longestCall] = [performance.now(), 0];
    if (window.odds.shown && !document.querySelector("canvas").placeOf("stop")) window.odds.done ??= performance.now();
  }).observe(document.querySelector("#controls"), { childList: true, characterData: true, subtree: true });
  let last = 0;
  setInterval(() => {
    if (last > window.odds.shown) window.odds.longest = Math.max(window.odds.longest, performance.now() - last);
    last = performance.now();
  }, 1);
}

for (const game of ["variant=classic", "variant=strategy", "set=hand=5", "variant=i-declare-war&seats=4", "set=pickup=seat-order&set=war_down=3", "seats=4&set=decks=4&set=pickup=seat-order"]) {
  await visit(`?${game}`, async (tab) => {
    await sleep(2000);
    await tab.page.evaluate(watchOdds);
    await tab.press("Control+i");
    await eventually(async () => (await tab.page.evaluate(() => window.odds)).shown.toFixed());
    await sleep(3000);
    const { asked, shown, longest, call } = await tab.page.evaluate(() => ({ ...window.odds, call: window.longestCall }));
    report(`odds for ${game}`, `first in ${(shown - asked).toFixed(0)} ms; longest call ${call.toFixed(0)} ms, or ${longest.toFixed(0)} ms with the drawing`);
  });
}

for (const { id } of JSON.parse(warCli("variants", "--json"))) {
  const seconds = [];
  for (const seats of [2, 3, 4]) {
    await visit(`?variant=${id}&seats=${seats}`, async (tab) => {
      await tab.page.evaluate(watchOdds);
      await tab.press("Control+i");
      await tab.page.waitForFunction(() => window.odds.done, { polling: 200 });
      seconds.push(await tab.page.evaluate(() => ((window.odds.done - window.odds.asked) / 1000).toFixed(1)));
    });
  }
  report(`all the odds for ${id}`, `${seconds.join(", ")} s for two, three and four seats`);
}

// With hard computers alone and End pressed, the page does little but think.
await visit("?variant=strategy&deal=42&player=hard&player=hard", async (tab) => {
  await sleep(1000);
  await tab.page.evaluate(() => (window.longestCall = 0));
  const began = performance.now();
  await tab.press("End");
  await tab.says("rounds,");
  const longest = await tab.page.evaluate(() => window.longestCall);
  report("the hard computer", `${((performance.now() - began) / 52).toFixed(0)} ms a move, drawing included; longest call ${longest.toFixed(0)} ms`);
});

await browser.close();
host.stop();
rmSync(folder, { recursive: true });
