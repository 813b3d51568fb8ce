// Read aloud, with stand-ins for the voices of several systems.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { eventually, inFirefox, launch, phone, visitor } from "./support.js";

const browser = await launch();
after(() => browser.close());
const viewport = { ...phone, deviceScaleFactor: 1 };

/** It runs in the page. As iOS does, it drops all speech until it has been asked inside a gesture. */
function standIn({ voices, languages = ["en-US"], userAgent, isBroken }) {
  let isUnlocked = false;
  window.said = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  Object.defineProperty(navigator, "languages", { value: languages });
  if (userAgent) Object.defineProperty(navigator, "userAgent", { value: userAgent });
  Object.defineProperty(window, "speechSynthesis", {
    value: {
      getVoices: () => voices.map((voice) => ({ localService: true, default: false, voiceURI: voice.name, ...voice })),
      speak(utterance) {
        isUnlocked ||= ["touchend", "mousedown", "keydown"].includes(window.event?.type);
        if (!isUnlocked || !utterance.text) return;
        if (isBroken) return void setTimeout(() => utterance.onerror({ error: "synthesis-failed" }));
        window.said.push(`${utterance.voice.name}: ${utterance.text}`);
        setTimeout(() => utterance.onstart());
        setTimeout(() => utterance.onend(), 100);
      },
      cancel() {},
    },
  });
}

async function open(t, query, system) {
  const tab = await (await visitor(browser, t)).open(query, { viewport, before: `(${standIn})(${JSON.stringify(system)})`, wait: false });
  await tab.placeOf("menu");
  tab.said = () => tab.page.evaluate(() => window.said);
  tab.hears = (pattern) => eventually(async () => assert.match((await tab.said()).join("\n"), pattern));
  return tab;
}

const plain = [{ name: "near", lang: "en-GB" }];

test("only a voice that is on the device is used, and War says when there is none", async (t) => {
  const far = { localService: false, default: true };
  const tab = await open(t, "?deal=42&variant=addition", { voices: [{ name: "far", lang: "en-US", ...far }, ...plain, { name: "fern", lang: "de-DE", ...far }] });
  await tab.press("Alt+t Space");
  await tab.says("What is 12 plus 7?");
  assert.deepEqual(await tab.said(), []);
  await tab.press("Alt+s");
  await tab.tap("say-again");
  await eventually(async () => assert.equal((await tab.said()).filter((words) => /^near: .*What is 12 plus 7\?/.test(words)).length, 2));

  await tab.tap("language language/de");
  await eventually(async () => assert.match(await tab.text("#controls"), /Stimme/));
  assert.ok((await tab.said()).every((words) => words.startsWith("near: ")));
});

test("a real voice of the user's region comes before eSpeak and the novelties", async (t) => {
  const chromebook = [{ name: "eSpeak German", lang: "de" }, { name: "Chrome OS Deutsch", lang: "de-DE" }];
  const safari = [["Albert", "en-US"], ["Karen", "en-AU"], ["Daniel", "en-GB"], ["Samantha", "en-US"]].map(([name, lang]) => ({ name, lang, default: true }));
  for (const [voices, languages, best] of [[chromebook, ["de"], "Chrome OS Deutsch"], [safari, ["en-GB"], "Daniel"], [safari, ["en"], "Samantha"]]) {
    const tab = await open(t, "?deal=42", { voices, languages });
    await tab.press("Alt+s");
    await tab.hears(new RegExp(`^${best}: `));
    await tab.page.close();
  }
});

test("words that come before the first tap are said at that tap", { skip: inFirefox }, async (t) => {
  const tab = await open(t, "?deal=42&name=Ann", { voices: plain });
  await tab.tap("menu page/3 read_aloud");
  await tab.hears(/Tap your pile/);
  await tab.look();
  await tab.page.reload();
  await tab.placeOf("say-again");
  assert.deepEqual(await tab.said(), []);
  await tab.page.touchscreen.tap(180, 320);
  await tab.hears(/Classic War.*Tap your pile/);
});

test("a voice that fails is reported", async (t) => {
  const tab = await open(t, "?deal=42", { voices: plain, isBroken: true });
  await tab.press("Alt+s");
  await tab.says("did not speak");
});

test("on Android the voice is given no name, though a screen reader is", async (t) => {
  const tab = await open(t, "?deal=42&name=Ann", { voices: plain, userAgent: "Mozilla/5.0 (Linux; Android 14)" });
  await tab.press("Alt+s Space");
  await tab.says("Ann: ");
  await tab.hears(/Round 1\. Cat: /);
  assert.doesNotMatch((await tab.said()).join(), /Ann/);
});
