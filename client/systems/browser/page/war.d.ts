// All that passes between the script and the C++ program. bindings.cpp is the other side.

export interface Key {
  key: string;
  code: string;
  ctrl: boolean;
  shift: boolean;
  alt: boolean;
  repeat: boolean;
  onControl: boolean;
  /** Here and below, the milliseconds since it happened. */
  age: number;
}

export type Stage = "landed" | "moved" | "lifted" | "cancelled";
declare const stage: unique symbol;
export interface StageValue {
  readonly [stage]: true;
}

/** page.hpp describes these. Places are in the canvas's own pixels. */
export interface Page {
  start(address: string, query: string, isFramed: boolean): void;
  step(): void;
  timeToStep(): number;
  work(): void;
  hasWork(): boolean;
  keepEverything(): boolean;
  tell(news: string): void;
  warn(problem: string): void;
  press(key: Key): boolean;
  moveMouse(x: number, y: number): void;
  leave(): void;
  setButton(down: boolean, age: number): void;
  turnWheel(steps: number): void;
  touch(finger: number, stage: StageValue, x: number, y: number, age: number): void;
  /** Whether it took the text for a class list. */
  paste(text: string): boolean;
  receive(name: string, bytes: Uint8Array): void;
  open(): void;
  focus(id: string): void;
  use(id: string): void;
  slide(id: string, to: number): void;
  isTeaching(): boolean;
  placeOf(id: string): [number, number] | null;
  dialogsOpen(): number;
  goBack(): void;
  redraw(): void;
  setContext(there: boolean): void;
  found(path: string, bytes: Uint8Array | null, written: number): void;
  merged(path: string, stored: Uint8Array): Uint8Array;
  committed(failure: string | null): void;
}

/** A file to store, to remove (with no bytes), or to merge with what is stored, if anything is. */
export interface Change {
  path: string;
  merge: boolean;
  bytes: Uint8Array | null;
  written: number;
}

/** accessibility.hpp describes these. */
export interface AccessibleNode {
  id: string;
  role: "button" | "toggle" | "choice" | "field" | "dropdown" | "slider" | "menu" | "pile" | "card" | "heading" | "text" | "alert";
  name: string;
  value: string;
  description: string;
  enabled: boolean;
  on: boolean;
  focused: boolean;
  box: [left: number, top: number, width: number, height: number];
  number: number;
  range: [number, number];
}

export type Within = "table" | "dialog" | "menu" | "list";
export type VoiceState = "silent" | "starting" | "speaking" | "missing" | "failed";

/** A file that assemble.py has packed. */
export interface Parcel {
  address: string;
  packedSize: number;
  size: number;
}

/** What the program calls. */
export interface Browser {
  languages: {
    preferred: string[];
    /** Its catalogue; undefined while that is on its way, and null if it could not be fetched. */
    take(tag: string): Uint8Array | null | undefined;
  };
  voice: {
    say(words: string, language: string): void;
    hush(): void;
    state(): VoiceState;
    mayBeRemote: boolean;
  };
  accessibility: (within: Within, title: string, language: string, items: AccessibleNode[]) => void;
  wakeLock: {
    hold(wanted: boolean): void;
    isRefused(): boolean;
  };
  screen: {
    width(): number;
    height(): number;
    density(): number;
    hidden(): boolean;
    hasTouch(): boolean;
    prefersTouch(): boolean;
    reducesMotion(): boolean;
    setTitle(title: string): void;
    announce(words: string): void;
    setCursor(cursor: string): void;
    hasFullScreen(): boolean;
    isFullScreen(): boolean;
    setFullScreen(full: boolean): void;
    copy(text: string): void;
    hasCopied(): boolean;
  };
  storage: {
    stamp(): number;
    commit(changes: Change[]): void;
    claim(path: string): () => void;
    isClaimed(path: string): boolean;
  };
  files: {
    pick(): void;
    download(name: string, pieces: Uint8Array<ArrayBuffer>[]): void;
  };
  sound: {
    load(sound: number, samples: Int16Array, rate: number): void;
    play(sound: number, gain: number): void;
  };
  field: {
    read(): string;
    write(text: string): void;
    place(label: string, x: number, y: number, width: number, height: number, inSight: boolean, takeKeys: boolean): boolean;
    remove(): void;
  };
  /** Null unless the page has come from a War server. `take` gives the next message, if there is one. */
  connect: ((path: string) => { send(message: string): void; take(): string | undefined; hasEnded(): boolean; close(): void }) | null;
  letter(text: string, size: number, bold: boolean, widest: number): { width: number; height: number; overhang: number; rgba: Uint8Array };
}

export interface Program {
  Page: new (browser: Browser) => Page;
  Stage: Record<Stage, StageValue>;
  largestFile(name: string): number;
}

declare global {
  /** Emscripten's own script defines it. */
  function loadWar(options: {
    parseJson(text: string): unknown;
    drawPicture(index: number): ImageData | undefined;
    instantiateWasm(imports: WebAssembly.Imports, ready: (instance: WebAssembly.Instance) => void): object;
  }): Promise<Program>;
  // assemble.py defines these.
  /** Emscripten's script and PICTURES, which take GLUE_SIZE, and then the WebAssembly. */
  const PROGRAM: Parcel;
  const GLUE_SIZE: number;
  const PICTURES: string[];
  const UNPACKER: string;
  const LANGUAGES: Record<string, Parcel>;
  const MESSAGES: string[];
  /** For each language, those messages in the same order. */
  const WORDS: Record<string, string[]>;
  const IS_SITE: boolean;
}
