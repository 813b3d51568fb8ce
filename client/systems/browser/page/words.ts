// The script's own few messages, in the page's language.

export function tr(english: string, values: Record<string, string> = {}): string {
  const text = WORDS[document.documentElement.lang]?.[english] ?? english;
  return text.replace(/\{(\w+)\}/g, (whole, name: string) => values[name] ?? whole);
}

/** Until the program has started and says which, it is the browser's. */
export function guessLanguage(): string {
  const stem = (tag: string): string => tag.replace(/-.*/, "").toLowerCase();
  const tags = ["en", ...Object.keys(WORDS)];
  return navigator.languages.map((wanted) => tags.find((tag) => stem(tag) === stem(wanted))).find(Boolean) ?? "en";
}

export function gameName(): string {
  return WORDS[document.documentElement.lang]?.War ?? "War";
}
