// The browser's speech. Only a voice that is on the device is used, so no name or answer leaves it.
import type { Browser, VoiceState } from "./war";

/** Some browsers list their voices only a moment after they are first asked. */
async function voices(): Promise<SpeechSynthesisVoice[]> {
  if (!("speechSynthesis" in window)) return [];
  if (speechSynthesis.getVoices().length === 0) {
    await new Promise((listed) => {
      speechSynthesis.addEventListener("voiceschanged", listed, { once: true });
      setTimeout(listed, 2000);
    });
  }
  return speechSynthesis.getVoices().filter((voice) => voice.localService);
}

function voiceFor(language: string, all: SpeechSynthesisVoice[]): SpeechSynthesisVoice | undefined {
  const partsOf = (tag: string): string[] => tag.toLowerCase().split(/[-_]/);
  const near = all.filter((voice) => partsOf(voice.lang)[0] === partsOf(language)[0]);
  const like = (tag: string): SpeechSynthesisVoice | undefined => near.find((voice) => partsOf(voice.lang).join() === partsOf(tag).join());
  return near.find((voice) => voice.default) ?? like(language) ?? like(navigator.language) ?? near[0];
}

export function watchVoice(): Browser["voice"] {
  let state: VoiceState = "silent";
  // Holding it also keeps Chrome from collecting it before it has ended.
  let current: { utterance?: SpeechSynthesisUtterance } = {};

  const hush = (): void => {
    if (current.utterance) speechSynthesis.cancel();
    current = {};
    state = "silent";
  };
  const say = async (words: string, language: string): Promise<void> => {
    hush();
    const own = current;
    state = "speaking";
    const voice = voiceFor(language, await voices());
    if (own !== current) return;
    if (!voice) {
      state = "missing";
      return;
    }
    own.utterance = Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang });
    own.utterance.onend = own.utterance.onerror = () => { if (own === current) state = "silent"; };
    speechSynthesis.speak(own.utterance);
  };
  return { say: (words, language) => void say(words, language), hush, state: () => state };
}
