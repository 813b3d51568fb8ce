// Web Audio. A browser lets it start only from a press, and it rests in silence to spare the battery.
import type { Browser } from "./war";

export function watchSound(): Browser["sound"] {
  const buffers = new Map<number, AudioBuffer>();
  let context: AudioContext | undefined;
  let rest = 0;
  const wake = (): void => {
    if (!("AudioContext" in window)) return;
    const awake = (context ??= new AudioContext());
    void awake.resume();
    clearTimeout(rest);
    rest = setTimeout(() => void awake.suspend(), 10_000);
  };
  // After the game has had the press, since opening the device can take a while.
  for (const name of ["pointerup", "keyup"]) addEventListener(name, wake);

  return {
    load(sound, samples, rate) {
      if (!("AudioBuffer" in window)) return;
      const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
      buffer.copyToChannel(Float32Array.from(samples, (sample) => sample / 32_768), 0);
      buffers.set(sound, buffer);
    },
    play(sound, gain) {
      if (!context) return;
      wake();
      const source = new AudioBufferSourceNode(context, { buffer: buffers.get(sound) ?? null });
      source.connect(new GainNode(context, { gain })).connect(context.destination);
      source.start();
    },
  };
}
