// Text in the browser's own fonts, as pixels.
import type { Browser } from "./war";

// The game's font, as shares of its line.
const em = 0.86;
const baseline = 0.8;

export function makeLetterer(): Browser["letter"] {
  let pen: CanvasRenderingContext2D | null = null;
  return (text, size, bold, widest) => {
    pen ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    if (!pen) return { width: 1, height: 1, overhang: 0, rgba: new Uint8Array(4) };
    const font = `${bold ? "bold " : ""}${String(size * em)}px sans-serif`;
    pen.font = font;
    const width = Math.min(Math.max(Math.ceil(pen.measureText(text).width), 1), widest);
    const overhang = Math.ceil(size / 4);
    const height = Math.ceil(size) + 2 * overhang;
    Object.assign(pen.canvas, { width, height }); // which clears it, and its font
    pen.font = font;
    pen.fillStyle = "white";
    pen.fillText(text, 0, overhang + Math.round(size * baseline), width);
    return { width, height, overhang, rgba: new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer) };
  };
}
