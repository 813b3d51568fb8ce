"""Makes site/ and war.html from the compiled program and page/.

Usage: assemble.py PROGRAM_JS EMSCRIPTEN_FOLDER BUILD_FOLDER
"""
import base64
import gettext
import gzip
import hashlib
import html
import json
import lzma
import pathlib
import re
import shutil
import subprocess
import sys

HERE = pathlib.Path(__file__).resolve().parent
ROOT = HERE.parents[2]
sys.dont_write_bytecode = True
sys.path[:0] = [str(ROOT / "third_party"), str(ROOT / "assets" / "cards")]
from make_atlas import pages  # noqa: E402
from make_preview import preview  # noqa: E402
from notices import SOURCES, notices  # noqa: E402

SITE_HEAD = """<link rel="manifest" href="manifest.json">
<link rel="apple-touch-icon" href="icon-192.png">
<meta property="og:type" content="website">
<meta property="og:title" content="War">
<meta property="og:description" content="The card game for two to four, with house rules and maths practice. Play it now, with nothing to install.">
<meta property="og:image" content="preview.png">
<meta property="og:image:alt" content="An ace, a king and a face-down card on green felt">
<meta name="twitter:card" content="summary_large_image">"""


def constants_of(**constants: object) -> str:
    # No text of a translation's may end the script that it is in.
    values = {name: json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c") for name, value in constants.items()}
    return "".join(f"const {name}={value};" for name, value in values.items())


def bundled(source: pathlib.Path, **constants: object) -> str:
    code = subprocess.run(["esbuild", source, "--bundle", "--minify", "--target=es2020", "--log-level=warning"],
                          check=True, stdout=subprocess.PIPE, text=True).stdout
    return constants_of(**constants) + code


def filled(**parts: str) -> str:
    """The page, without its style sheet's comments."""
    page = re.sub(r" */\*.*\*/\n", "", (HERE / "page" / "index.html").read_text("utf-8"))
    return re.sub(r"<!--(\w+)-->", lambda mark: parts[mark[1]], page)


def data_address(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


class Parcel:
    """A file that is fetched already packed, because not every host would do that. Its name changes with its contents."""

    def __init__(self, stem: str, contents: bytes) -> None:
        settings = {"id": lzma.FILTER_LZMA1, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": max(len(contents), 4096), "pb": 0, "nice_len": 128}
        self.packed = lzma.compress(contents, lzma.FORMAT_ALONE, filters=[settings])
        self.size = len(contents)
        self.name = f"{stem}-{hashlib.sha256(contents).hexdigest()[:12]}.bin"

    def described(self, is_site: bool) -> dict[str, object]:
        address = self.name if is_site else data_address("application/octet-stream", self.packed)
        return {"address": address, "packedSize": len(self.packed), "size": self.size}


def script_messages() -> list[str]:
    """The script's own, which it needs even when nothing can be fetched."""
    source = "".join(file.read_text("utf-8") for file in sorted((HERE / "page").glob("*.ts")))
    return sorted(set(map(json.loads, re.findall(r'\btr\(("(?:[^"\\]|\\.)*")', source))))


def script_words(catalogue: pathlib.Path) -> list[str]:
    """The game's name and then each of `script_messages`, translated."""
    with catalogue.open("rb") as file:
        translations = gettext.GNUTranslations(file)
    return [translations.pgettext("the game", "War"), *map(translations.gettext, script_messages())]


def main(program: pathlib.Path, emscripten: pathlib.Path, build: pathlib.Path) -> None:
    icon = ROOT / "assets" / "icon" / "war.svg"
    favicon = f'<link rel="icon" href="{data_address("image/svg+xml", icon.read_bytes())}">'
    libraries = emscripten / "system" / "lib"
    licences = notices({"Emscripten": emscripten / "LICENSE",
                        "musl": libraries / "libc" / "musl" / "COPYRIGHT",
                        "libc++": libraries / "libcxx" / "LICENSE.TXT",
                        "liblzma": SOURCES / "xz-utils" / "COPYING"})

    glue = (program.read_text("utf-8") + "\n" + constants_of(PICTURES=list(pages().values()))).encode()
    game = Parcel("war", glue + program.with_suffix(".wasm").read_bytes())
    tags = sorted(po.stem.replace("_", "-") for po in (ROOT / "assets" / "languages").glob("*.po"))
    catalogues = {tag: build / "languages" / f"{tag}.mo" for tag in tags}
    languages = {tag: Parcel(f"language-{tag}", file.read_bytes()) for tag, file in catalogues.items()}
    unpacker = data_address("application/octet-stream", gzip.compress(program.with_name("unpacker.wasm").read_bytes(), mtime=0))

    def script(is_site: bool) -> str:
        code = bundled(HERE / "page" / "main.ts", PROGRAM=game.described(is_site), GLUE_SIZE=len(glue), UNPACKER=unpacker,
                       LANGUAGES={tag: parcel.described(is_site) for tag, parcel in languages.items()},
                       MESSAGES=["War", *script_messages()], WORDS={tag: script_words(file) for tag, file in catalogues.items()}, IS_SITE=is_site)
        return f"<script>{code}</script>"

    files = {
        game.name: game.packed,
        "index.html": filled(head=f"{favicon}\n{SITE_HEAD}", script=script(True)).encode(),
        "manifest.json": (HERE / "page" / "manifest.json").read_bytes(),
        "licences.txt": ("\ufeff" + licences).encode(),
    }
    for size in 192, 512:
        files[f"icon-{size}.png"] = subprocess.run(["rsvg-convert", "--width", str(size), "--background-color", "#17603c", icon],
                                                   check=True, stdout=subprocess.PIPE).stdout
    version = hashlib.sha256(b"".join(files.values())).hexdigest()[:12]
    files["worker.js"] = bundled(HERE / "worker" / "worker.ts", VERSION=version, FILES=list(files),
                                 LANGUAGE_FILES=[parcel.name for parcel in languages.values()]).encode()
    files |= {parcel.name: parcel.packed for parcel in languages.values()}
    # No player fetches this, so the worker does not keep it.
    files["preview.png"] = subprocess.run(["rsvg-convert"], input=preview().encode(), check=True, stdout=subprocess.PIPE).stdout

    shutil.rmtree(build / "site", ignore_errors=True)
    (build / "site").mkdir()
    for file, data in files.items():
        (build / "site" / file).write_bytes(data)
    (build / "war.html").write_text(filled(head=favicon, script=f"{script(False)}\n<pre hidden>\n{html.escape(licences, False)}</pre>"), "utf-8")


if __name__ == "__main__":
    main(*map(pathlib.Path, sys.argv[1:]))
