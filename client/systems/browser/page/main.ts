// Starts the game, or says why it cannot.
import { watchBack } from "./back";
import { canvas, cover, explain, greet } from "./elements";
import { watchField } from "./field";
import { watchFiles } from "./files";
import { isFramed, keepPortalStill } from "./frame";
import { listenForInput } from "./input";
import { watchLanguages } from "./languages";
import { makeLetterer } from "./lettering";
import { loadProgram } from "./load";
import { Loop } from "./loop";
import { watchAccessibility } from "./accessibility";
import { watchNetwork } from "./network";
import { hasWebGl2, watchScreen } from "./screen";
import { watchSound } from "./sound";
import { Storage } from "./storage";
import { watchVoice } from "./voice";
import { watchWakeLock } from "./wake_lock";
import { gameName, guessLanguage, tr } from "./words";

function keepWhenLeaving(loop: Loop): void {
  const keep = (): boolean | undefined => loop.tell((page) => page.keepEverything());
  document.addEventListener("visibilitychange", () => document.hidden && keep());
  addEventListener("beforeunload", (event) => {
    if (keep()) event.preventDefault();
  });
}

/** `failedLink` is one to a table or a class that this copy of the page could not follow. */
async function workOffline(loop: Loop, failedLink: string | undefined): Promise<void> {
  const workers = navigator.serviceWorker;
  if (workers.controller) {
    workers.addEventListener("controllerchange", () => {
      // The site may since have moved to a War server, whose copy can.
      if (failedLink) location.replace(failedLink);
      else loop.tell((page) => { page.tell(tr("A new version of War is ready. You will get it when you next open this page.")); });
    });
  }
  await workers.register("worker.js", { updateViaCache: "none" });
}

async function start(): Promise<void> {
  document.documentElement.lang = guessLanguage();
  greet(gameName(), tr("Shuffling the cards…"), tr("Loading"));
  if (!("WebAssembly" in window && "DecompressionStream" in window)) {
    explain(tr("This browser is too old for War. Safari 16.4, and any Chrome, Edge or Firefox from mid-2023 on, has what it needs."));
    return;
  }
  const loop = new Loop();
  const storage = new Storage(loop);
  const loading = Promise.all([loadProgram(), storage.load()]);
  if (!hasWebGl2()) {
    explain(tr("War draws its cards with WebGL 2, which this browser lacks or has switched off. Try an up-to-date browser, or switch on graphics acceleration in this one's settings."));
    loading.catch(() => undefined);
    return;
  }
  const [program, files] = await loading;
  const languages = watchLanguages(loop);
  const connect = watchNetwork(loop);
  const page = new program.Page({
    languages,
    voice: watchVoice(),
    accessibility: watchAccessibility(loop),
    wakeLock: watchWakeLock(loop),
    screen: watchScreen(loop),
    storage,
    files: watchFiles(loop, program),
    sound: watchSound(),
    field: watchField(loop),
    letter: makeLetterer(),
    connect,
  });
  for (const file of files) page.found(file.path, file.bytes, file.written);
  const address = location.href.replace(/[?#].*/, "");
  // A link to a file would lead nowhere on anybody else's device.
  page.start(location.protocol.startsWith("http") ? address : "", location.search, isFramed);
  const linksTo = (...keys: string[]): boolean => keys.some((key) => new URLSearchParams(location.search).has(key));
  const failedLink = !connect && linksTo("room", "class", "board") ? address + location.search : undefined;
  // A reload must carry the game on, not deal it again. A lesson's or a class's link is there to be used again.
  if (location.search && !linksTo("lesson", "class", "board")) history.replaceState(null, "", address);
  // So that the first words are in the right language.
  await languages.settled();
  cover.hidden = true;
  // A frame shares its history with the page around it.
  if (isFramed) keepPortalStill();
  else watchBack(loop);
  loop.run(page);
  listenForInput(loop, program);
  keepWhenLeaving(loop);
  // A canvas has no elements, so this is how a program that works the page finds a control.
  Object.assign(canvas, { placeOf: (id: string) => page.placeOf(id)?.map((pixels) => pixels / devicePixelRatio) });
  // Somebody may be typing in the page around a frame.
  if (!isFramed) canvas.focus();
  // Without it the game still plays, though only while online.
  if (IS_SITE) workOffline(loop, failedLink).catch(() => undefined);
}

start().catch((error: unknown) => {
  explain(tr("War could not start ({reason}). Check the connection, and reload the page.", { reason: error instanceof Error ? error.message : "?" }));
});
