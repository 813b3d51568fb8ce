// The browser's picker, downloads, and files that are dropped on the page.
import { picker } from "./elements";
import type { Loop } from "./loop";
import type { Browser, Program } from "./war";

export function watchFiles(loop: Loop, program: Program): Browser["files"] {
  const open = (file: File): void => {
    // One byte past the limit is enough for the program to refuse it.
    file.slice(0, program.largestFile(file.name) + 1).arrayBuffer().then(
      (bytes) => loop.act((page) => { page.open(file.name, new Uint8Array(bytes)); }),
      () => loop.act((page) => { page.tell(`${file.name} could not be read.`); }),
    );
  };
  // Results come by the handful. Of anything else, one is all that can be opened.
  const openAll = (files: FileList | null | undefined): void => {
    Array.from(files ?? []).filter((file, place) => place === 0 || file.name.endsWith(".warresults")).forEach(open);
  };
  picker.addEventListener("change", () => { openAll(picker.files); });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (loop.act((page) => page.paste(text))) event.preventDefault();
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
    download(name, bytes) {
      const link = document.createElement("a");
      link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
      link.download = name;
      link.click();
      setTimeout(() => { URL.revokeObjectURL(link.href); }, 60_000);
    },
  };
}
