// Fetches, unpacks and compiles the program, behind the progress bar.
import { progress } from "./elements";
import { parseJson } from "./network";
import { fetchParcel } from "./parcels";
import type { Program } from "./war";

async function loadPictures(): Promise<(index: number) => ImageData | undefined> {
  const images = await Promise.all(PICTURES.map(async (svg) => {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    await image.decode();
    return image;
  }));
  return (index) => {
    const image = images[index];
    if (!image) return undefined;
    const { width, height } = image;
    const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", { willReadFrequently: true });
    pen?.drawImage(image, 0, 0);
    return pen?.getImageData(0, 0, width, height);
  };
}

export async function loadProgram(): Promise<Program> {
  progress.max = PROGRAM.packedSize;
  const bytes = await fetchParcel(PROGRAM, (more) => (progress.value += more));
  const compiling = WebAssembly.compile(bytes.subarray(GLUE_SIZE));
  const glue = Object.assign(document.createElement("script"), { text: new TextDecoder().decode(bytes.subarray(0, GLUE_SIZE)) });
  document.head.append(glue);
  const [module, drawPicture] = await Promise.all([compiling, loadPictures()]);
  return new Promise((loaded, failed) => {
    loadWar({
      parseJson,
      drawPicture,
      instantiateWasm(imports, ready) {
        WebAssembly.instantiate(module, imports).then(ready, failed);
        return {};
      },
    }).then(loaded, failed);
  });
}
