// Which of the browser's voices to use. No flag can be trusted alone: in Safari every voice claims to be the default,
// and on a Chromebook it is eSpeak's whose tags match a language exactly.

const robotic = /espeak|eloquence|speech\.synthesis\.voice/i;
/** Apple's, which Chrome gives by their names alone. */
const novelties = /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

function partsOf(tag: string): { language: string; region: string } {
  const [language = "", ...rest] = tag.toLowerCase().split(/[-_]/);
  return { language, region: rest.find((part) => part.length === 2) ?? "" };
}

/** The user's own regions for the language come first, and then the one where it is most spoken. */
function regionsFor(language: string): string[] {
  const tags = [...navigator.languages, new Intl.Locale(language).maximize().toString()].map(partsOf);
  return tags.filter((tag) => tag.language === partsOf(language).language && tag.region).map((tag) => tag.region);
}

/** Only a voice that says that it is on the device is used. */
export function bestVoice(language: string, all: SpeechSynthesisVoice[]): SpeechSynthesisVoice | undefined {
  const regions = regionsFor(language);
  const isPoor = (voice: SpeechSynthesisVoice): number => Number(robotic.test(`${voice.name} ${voice.voiceURI}`) || novelties.test(voice.name));
  const distance = (voice: SpeechSynthesisVoice): number => {
    const place = regions.indexOf(partsOf(voice.lang).region);
    return place < 0 ? regions.length : place;
  };
  return all
    .filter((voice) => voice.localService && partsOf(voice.lang).language === partsOf(language).language)
    .sort((one, other) => isPoor(one) - isPoor(other) || distance(one) - distance(other) || Number(other.default) - Number(one.default))[0];
}
