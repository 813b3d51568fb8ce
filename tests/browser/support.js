// The built site, on a server of the test's own, in a real browser.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, join, normalize } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";

export const root = join(import.meta.dirname, "../..");
export const site = join(root, "build-web/site");
export const desktop = { width: 1024, height: 720 };
export const phone = { width: 360, height: 640, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

/** Looks again and again, for up to half a minute, and then throws what `check` last threw. */
export async function eventually(check) {
  for (const deadline = Date.now() + 30_000; ; await sleep(20)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export function warCli(...words) {
  return execFileSync(join(root, "build/war-cli"), words, { encoding: "utf8" });
}

/** The plainest host there is: it knows the type of a page and of a script, and sends no other header. */
export async function serve(folder = site, prefix = "/war/") {
  const host = { folder, asked: [], holdProgram: undefined };
  const server = createServer(async (request, response) => {
    const path = normalize(new URL(request.url, "http://localhost").pathname).replace(prefix, "") || "index.html";
    host.asked.push(path);
    if (!existsSync(join(host.folder, path))) return response.writeHead(404).end();
    const type = { html: "text/html", js: "text/javascript" }[path.split(".").pop()];
    const bytes = readFileSync(join(host.folder, path));
    response.writeHead(200, type ? { "Content-Type": type } : {}).write(bytes.subarray(0, bytes.length / 2));
    if (path.endsWith(".bin")) await host.holdProgram;
    response.end(bytes.subarray(bytes.length / 2));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  host.address = `http://127.0.0.1:${server.address().port}${prefix}`;
  host.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}

export function onPath(...names) {
  const found = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on the PATH`);
  return found;
}

export const inFirefox = process.env.WAR_BROWSER === "firefox";

export function launch() {
  // Firefox has WebGL only with a display.
  if (inFirefox) return puppeteer.launch({ browser: "firefox", executablePath: onPath("firefox-esr", "firefox"), headless: false });
  // With no display it draws on the processor, and the page's own thread then waits for every frame.
  const drawing = process.env.DISPLAY ? ["--use-angle=gl", "--ignore-gpu-blocklist"] : ["--enable-unsafe-swiftshader"];
  return puppeteer.launch({
    executablePath: onPath("chromium", "chromium-browser"),
    headless: !process.env.DISPLAY,
    args: [...drawing, "--disable-quic", "--disable-component-update", ...(process.getuid() === 0 ? ["--no-sandbox"] : [])],
  });
}

export class Tab {
  constructor(page) {
    this.page = page;
    this.errors = [];
    page.on("pageerror", (error) => this.errors.push(error.message));
  }

  async ready() {
    await eventually(async () => {
      if (!/round|Maths lessons/.test(await this.page.title())) throw new Error(`it has not started: ${await this.text("#message")} ${this.errors}`);
    });
    // The browser sends a page no touches until it has shown it.
    await this.settle();
  }

  /** The time that someone takes to look, so that the next press is not the second of a double one. */
  async look() {
    await new Promise((looked) => setTimeout(looked, 500));
    await this.settle();
  }

  /** Keys with spaces between them, as in "Control+s Enter". No Enter is part of a double press. */
  async press(keys) {
    for (const chord of keys.split(" ")) {
      if (chord === "Enter") await this.look();
      const names = chord.split("+").map((name) => (name === "Space" ? " " : name));
      for (const name of names) await this.page.keyboard.down(name);
      for (const name of names.reverse()) await this.page.keyboard.up(name);
      await this.settle();
    }
  }

  /** Of the control that has this id. */
  async placeOf(id) {
    await this.look();
    return eventually(async () => {
      const place = await this.page.$eval("canvas", (canvas, wanted) => canvas.placeOf(wanted), id);
      if (!place) throw new Error(`there is no ${id}`);
      return place;
    });
  }

  /** Controls, with spaces between their ids. */
  async tap(ids) {
    for (const id of ids.split(" ")) await this.page.touchscreen.tap(...(await this.placeOf(id)));
    await this.settle();
  }

  async click(ids) {
    for (const id of ids.split(" ")) await this.page.mouse.click(...(await this.placeOf(id)));
    await this.settle();
  }

  async drag([x, y], [toX, toY]) {
    const finger = await this.page.touchscreen.touchStart(x, y);
    for (let step = 1; step <= 6; ++step) await finger.move(x + ((toX - x) * step) / 6, y + ((toY - y) * step) / 6);
    await finger.end();
    await this.settle();
  }

  /** Long enough for a dialog to be measured and placed. */
  settle() {
    return this.page.evaluate(async () => {
      for (let frame = 0; frame < 7; ++frame) await new Promise(requestAnimationFrame);
    });
  }

  text(selector) {
    return this.page.$eval(selector, (element) => element.textContent);
  }

  async comesTo(ending) {
    await eventually(async () => {
      const title = await this.page.title();
      if (!title.endsWith(ending)) throw new Error(`the title is "${title}", not "...${ending}"`);
    });
  }

  /** To a screen reader. */
  async says(part) {
    await eventually(async () => {
      const words = await this.text("#spoken");
      if (!words.includes(part)) throw new Error(`it said "${words}", not "${part}"`);
    });
  }
}

/** One person's browser, with nothing stored yet. All of it goes when the test ends, which any error of a script fails. */
export async function visitor(browser, test) {
  const downloads = mkdtempSync(join(tmpdir(), "war-test-"));
  const context = await browser.createBrowserContext(inFirefox ? {} : { downloadBehavior: { policy: "allow", downloadPath: downloads } });
  const host = await serve();
  const tabs = [];
  test.after(async () => {
    // Chromium may never answer this for a tab that has only just gone back. The context then goes with the browser.
    await Promise.race([context.close().catch(() => undefined), sleep(10_000, undefined, { ref: false })]);
    host.stop();
    rmSync(downloads, { recursive: true });
    const errors = tabs.flatMap((tab) => tab.errors);
    if (errors.length > 0) throw new Error(errors.join("\n"));
  });
  return {
    host,
    context,
    folder: downloads,
    async open(query = "", { viewport = desktop, before, address = host.address, wait = true } = {}) {
      const tab = new Tab(await context.newPage());
      tabs.push(tab);
      await tab.page.setViewport(viewport);
      if (before) await tab.page.evaluateOnNewDocument(before);
      await tab.page.goto(address + query, { waitUntil: "domcontentloaded" });
      if (wait) await tab.ready();
      return tab;
    },
    downloaded: (ending) => eventually(() => join(downloads, readdirSync(downloads).find((name) => name.endsWith(ending)))),
  };
}

/** What is really in IndexedDB, as Latin-1 text by path. It runs in the page. */
export async function storedFiles() {
  const answer = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await answer(indexedDB.open("war"));
  const files = await answer(database.transaction("files").objectStore("files").getAll());
  database.close();
  return Object.fromEntries(files.map((file) => [file.path, String.fromCharCode(...file.bytes)]));
}

export const stored = (tab) => tab.page.evaluate(storedFiles);

/** For `before`: counts the frames that are drawn. */
export function countFrames() {
  window.frames_ = 0;
  const clear = WebGL2RenderingContext.prototype.clear;
  WebGL2RenderingContext.prototype.clear = function (mask) {
    ++window.frames_;
    clear.call(this, mask);
    window.onFrame?.(this);
  };
}
