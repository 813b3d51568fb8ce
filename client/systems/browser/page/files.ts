// The browser's picker, downloads, and files that are dropped on the page.
import { field, picker } from "./elements";
import type { Loop } from "./loop";
import type { Browser, Program } from "./war";
import { tr } from "./words";

export function watchFiles(loop: Loop, program: Program): Browser["files"] {
  const receive = async (file: File): Promise<boolean> => {
    // One byte past the limit is enough for the program to refuse it.
    const bytes = await file.slice(0, program.largestFile(file.name) + 1).arrayBuffer().catch(() => undefined);
    loop.tell((page) => {
      if (bytes) page.receive(file.name, new Uint8Array(bytes));
      else page.warn(tr("{file} could not be read.", { file: file.name }));
    });
    return bytes !== undefined;
  };
  // Files that come together are opened together, and one handful after another.
  let opening = Promise.resolve();
  const openAll = (list: FileList | null | undefined): void => {
    const files = Array.from(list ?? []);
    opening = opening.then(async () => {
      const read = await Promise.all(files.map(receive));
      if (read.includes(true)) loop.act((page) => { page.open(); });
    });
  };
  picker.addEventListener("change", () => { openAll(picker.files); });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (loop.act((page) => page.paste(text))) event.preventDefault();
  });
  // A phone's keyboard inserts what is on its clipboard with no paste, and a field would lose the line ends.
  field.addEventListener("beforeinput", (event) => {
    const text = event.data ?? event.dataTransfer?.getData("text/plain") ?? "";
    if (/[\r\n\t]/.test(text.trim()) && loop.act((page) => page.paste(text))) event.preventDefault();
  });
  addEventListener("dragover", (event) => { event.preventDefault(); });
  addEventListener("drop", (event) => {
    event.preventDefault();
    openAll(event.dataTransfer?.files);
  });

  return {
    pick() {
      picker.value = ""; // or the same file again would be no change
      picker.click();
    },
    download(name, pieces) {
      const link = document.createElement("a");
      link.href = URL.createObjectURL(new Blob(pieces, { type: "application/octet-stream" }));
      link.download = name;
      link.click();
      setTimeout(() => { URL.revokeObjectURL(link.href); }, 60_000);
    },
  };
}
