// Languages and speech in the page.
import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { eventually, inFirefox, launch, phone, root, site, visitor } from "./support.js";

const browser = await launch();
after(() => browser.close());
const viewport = { ...phone, deviceScaleFactor: 1 };

const isTitled = (tab, start) => eventually(async () => assert.ok((await tab.page.title()).startsWith(start), await tab.page.title()));
const languagesAsked = (host) => [...new Set(host.asked.filter((path) => path.startsWith("language-")).map((path) => path.replace(/^language-|-\w+\.bin$/g, "")))];

test("in any language, the page is under 1 MB to its first card", async (t) => {
  const person = await visitor(browser, t);
  // The worker's own copy comes later, and from the browser's cache where the host allows that.
  const tab = await person.open("?deal=42", { viewport, before: () => delete Navigator.prototype.serviceWorker });
  await tab.tap("pile/1");
  await tab.says("queen of spades");
  assert.deepEqual(languagesAsked(person.host), []);
  const sizeOf = (file) => statSync(join(site, file)).size;
  const english = person.host.asked.reduce((sum, file) => sum + sizeOf(file), 0);
  const largest = Math.max(...readdirSync(site).filter((file) => file.startsWith("language-")).map(sizeOf));
  t.diagnostic(`${english} bytes in English, and at most ${largest} more`);
  assert.ok(english > 500_000 && english + largest < 1_000_000);
});

test("it follows the browser, switches at once, and then has both languages offline", { skip: inFirefox }, async (t) => {
  const person = await visitor(browser, t);
  const before = () => Object.defineProperty(navigator, "languages", { value: ["ja", "de-AT", "en"] });
  let tab = await person.open("?deal=42", { viewport, before, wait: false });
  await isTitled(tab, "Krieg — ");
  assert.deepEqual(languagesAsked(person.host), ["de"]);
  await tab.tap("language language/uk");
  await isTitled(tab, "Війна — ");
  assert.equal(await tab.page.evaluate(() => document.documentElement.lang), "uk");
  await eventually(async () => {
    const kept = await tab.page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).map((request) => request.url));
    assert.equal(kept.filter((address) => address.includes("language-")).length, 2);
  });
  assert.deepEqual(languagesAsked(person.host), ["de", "uk"]);

  await tab.look();
  await tab.page.close();
  person.host.stop();
  tab = await person.open("", { viewport, before, wait: false });
  await isTitled(tab, "Війна — ");
  await tab.tap("language language/fr");
  await tab.says("Français");
  await isTitled(tab, "Війна — ");
  await tab.tap("language language/de");
  await isTitled(tab, "Krieg — ");
});

test("war.html holds every language, and says in the browser's why it cannot start", async (t) => {
  const person = await visitor(browser, t);
  const address = pathToFileURL(join(root, "build-web/war.html")).href;
  const tab = await person.open("", { address });
  for (const [tag, name] of [["es", "Guerra"], ["fr", "Bataille"], ["de", "Krieg"], ["pt-BR", "Guerra"], ["pl", "Wojna"], ["uk", "Війна"]]) {
    await tab.press("F2");
    await tab.click(`language/${tag}`);
    await isTitled(tab, `${name} — `);
  }
  const before = () => {
    Object.defineProperty(navigator, "languages", { value: ["pl"] });
    HTMLCanvasElement.prototype.getContext = () => null;
  };
  const blind = await person.open("", { address, before, wait: false });
  await eventually(async () => assert.match(await blind.text("#message"), /WebGL.2.*przegląda/s));
});
