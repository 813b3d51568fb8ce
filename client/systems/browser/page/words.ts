// The script's own few messages, in the page's language.

const translated = (english: string): string => WORDS[document.documentElement.lang]?.[MESSAGES.indexOf(english)] ?? english;

export function tr(english: string, values: Record<string, string> = {}): string {
  return translated(english).replace(/\{(\w+)\}/g, (whole, name: string) => values[name] ?? whole);
}

/** Until the program has started and says which, it is the browser's. */
export function guessLanguage(): string {
  const stem = (tag: string): string => tag.replace(/-.*/, "").toLowerCase();
  const tags = ["en", ...Object.keys(WORDS)];
  return navigator.languages.map((wanted) => tags.find((tag) => stem(tag) === stem(wanted))).find(Boolean) ?? "en";
}

export function gameName(): string {
  return translated("War");
}
