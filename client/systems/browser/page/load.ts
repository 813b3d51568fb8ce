// Fetches, unpacks and compiles the program, all at once, behind the progress bar.
import { progress } from "./elements";
import { parseJson } from "./network";
import type { Program } from "./war";

async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(PROGRAM);
  if (!response.ok || !response.body) throw new Error(`the server answered ${String(response.status)}`);
  progress.max = PROGRAM_SIZE;
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, onward) {
      progress.value += chunk.length;
      onward.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
}

export function loadProgram(): Promise<Program> {
  const compiled = compile();
  return new Promise((loaded, failed) => {
    loadWar({
      parseJson,
      instantiateWasm(imports, ready) {
        compiled.then((module) => WebAssembly.instantiate(module, imports)).then(ready, failed);
        return {};
      },
    }).then(loaded, failed);
  });
}
