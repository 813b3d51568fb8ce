// The browser's speech.
import { bestVoice } from "./voice_choice";
import type { Browser, VoiceState } from "./war";

/** In milliseconds. A voice that has not begun by then never will. */
const longestStart = 5000;
/** A browser counts each of these as a gesture. It does not count a finger's pointerdown. */
const gestures = ["touchend", "mousedown", "click", "keydown"];

/** Some browsers list their voices only a moment after they are first asked. */
async function voices(): Promise<SpeechSynthesisVoice[]> {
  if (!("speechSynthesis" in window)) return [];
  if (speechSynthesis.getVoices().length === 0) {
    await new Promise((listed) => {
      speechSynthesis.addEventListener("voiceschanged", listed, { once: true });
      setTimeout(listed, 2000);
    });
  }
  return speechSynthesis.getVoices();
}

export function watchVoice(): Browser["voice"] {
  let state: VoiceState = "silent";
  let hasHadGesture = false;
  // Holding its utterance also keeps Chrome from collecting that before it has ended.
  let current: { words?: string; voice?: SpeechSynthesisVoice; utterance?: SpeechSynthesisUtterance } = {};

  const hush = (): void => {
    const { utterance } = current;
    current = {};
    state = "silent";
    if (utterance) speechSynthesis.cancel();
  };
  const speak = (words: string, voice: SpeechSynthesisVoice): void => {
    const utterance = Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang });
    const become = (next: VoiceState): void => { if (current.utterance === utterance) state = next; };
    // Before the first gesture a refusal is no fault, and the words wait for one.
    const mayFail = hasHadGesture;
    current = { words, voice, utterance };
    utterance.onstart = () => { become("speaking"); };
    utterance.onend = () => { become("silent"); };
    utterance.onerror = ({ error }) => {
      if (error === "interrupted" || error === "canceled") become("silent");
      else if (mayFail || error !== "not-allowed") become("failed");
    };
    setTimeout(() => { if (mayFail && state === "starting") become("failed"); }, longestStart);
    speechSynthesis.speak(utterance);
  };
  const say = async (words: string, language: string): Promise<void> => {
    hush();
    const own = current;
    state = "starting";
    const voice = bestVoice(language, await voices());
    if (own !== current) return;
    if (voice) speak(words, voice);
    else state = "missing";
  };
  /** iOS drops all speech, and tells nobody, until `speak` has been called inside a gesture. */
  const unlock = (event: Event): void => {
    if (hasHadGesture || !("speechSynthesis" in window) || (event instanceof KeyboardEvent && event.key === "Escape")) return;
    hasHadGesture = true;
    const { words, voice } = current;
    if (state === "starting" && words && voice) {
      current = {};
      speechSynthesis.cancel();
      speak(words, voice);
    } else if (navigator.maxTouchPoints > 0) {
      speechSynthesis.speak(new SpeechSynthesisUtterance(""));
    }
  };
  for (const name of gestures) addEventListener(name, unlock, { capture: true });

  // Android calls every voice local, even one that works through the network.
  return { say: (words, language) => void say(words, language), hush, state: () => state, mayBeRemote: navigator.userAgent.includes("Android") };
}
