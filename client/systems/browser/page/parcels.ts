// Fetches and unpacks the files that assemble.py has packed.
import type { Parcel } from "./war";

interface Unpacker {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  unpack(packed: number, packedSize: number, out: number, size: number): number;
}

async function bodyOf(address: string): Promise<ReadableStream<Uint8Array<ArrayBuffer>>> {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`HTTP ${String(response.status)}`);
  return response.body;
}

/** A new one each time, so that its memory goes with it. */
async function makeUnpacker(): Promise<Unpacker> {
  const code = await new Response((await bodyOf(UNPACKER)).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const { instance } = await WebAssembly.instantiate(code, { env: { emscripten_notify_memory_growth: () => undefined } });
  const unpacker = instance.exports as unknown as Unpacker;
  unpacker._initialize();
  return unpacker;
}

export async function fetchParcel(parcel: Parcel, onProgress?: (bytes: number) => void): Promise<Uint8Array<ArrayBuffer>> {
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>({
    transform(chunk, onward) {
      onProgress?.(chunk.length);
      onward.enqueue(chunk);
    },
  });
  const fetching = bodyOf(parcel.address).then((body) => new Response(body.pipeThrough(counter)).arrayBuffer());
  const [packed, unpacker] = await Promise.all([fetching, makeUnpacker()]);
  const from = unpacker.malloc(packed.byteLength);
  const to = unpacker.malloc(parcel.size);
  new Uint8Array(unpacker.memory.buffer, from).set(new Uint8Array(packed));
  if (!unpacker.unpack(from, packed.byteLength, to, parcel.size)) throw new Error("LZMA");
  return new Uint8Array(unpacker.memory.buffer, to, parcel.size).slice();
}
