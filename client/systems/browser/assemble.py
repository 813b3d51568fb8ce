"""Makes site/ and war.html from the compiled program and page/.

Usage: assemble.py PROGRAM_JS EMSCRIPTEN_FOLDER BUILD_FOLDER
"""
import base64
import hashlib
import html
import json
import pathlib
import re
import shutil
import subprocess
import sys

HERE = pathlib.Path(__file__).resolve().parent
ROOT = HERE.parents[2]
sys.path.insert(0, str(ROOT / "third_party"))
from notices import inside_font, notices  # noqa: E402

DEJAVU = pathlib.Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
SITE_HEAD = """<link rel="manifest" href="manifest.json">
<link rel="apple-touch-icon" href="icon-192.png">"""


def bundled(source, **constants):
    code = subprocess.run(["esbuild", source, "--bundle", "--minify", "--target=es2020", "--log-level=warning"],
                          check=True, stdout=subprocess.PIPE, text=True).stdout
    return "".join(f"const {name}={json.dumps(value)};" for name, value in constants.items()) + code


def filled(**parts):
    return re.sub(r"<!--(\w+)-->", lambda mark: parts[mark[1]], (HERE / "page" / "index.html").read_text("utf-8"))


def data_address(kind, data):
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def main(program, emscripten, build):
    wasm = program.with_suffix(".wasm").read_bytes()
    icon = ROOT / "assets" / "icon" / "war.svg"
    favicon = f'<link rel="icon" href="{data_address("image/svg+xml", icon.read_bytes())}">'
    libraries = emscripten / "system" / "lib"
    licences = notices({"DejaVu fonts, with the Bitstream Vera and Arev fonts that they come from": inside_font(DEJAVU),
                        "Emscripten": emscripten / "LICENSE",
                        "musl": libraries / "libc" / "musl" / "COPYRIGHT",
                        "libc++": libraries / "libcxx" / "LICENSE.TXT"})

    def script(**constants):
        return f"<script>{program.read_text('utf-8')}\n{bundled(HERE / 'page' / 'main.ts', **constants)}</script>"

    # It is fetched already compressed, because not every host would do that. Its name changes with its contents.
    # libdeflate packs it 3% smaller than zlib does.
    packed = subprocess.run(["libdeflate-gzip", "-12"], input=wasm, check=True, stdout=subprocess.PIPE).stdout
    name = f"war-{hashlib.sha256(wasm).hexdigest()[:12]}.bin"
    files = {
        name: packed,
        "index.html": filled(head=f"{favicon}\n{SITE_HEAD}", script=script(PROGRAM=name, PROGRAM_SIZE=len(packed), IS_SITE=True)).encode(),
        "manifest.json": (HERE / "page" / "manifest.json").read_bytes(),
        "licences.txt": ("\ufeff" + licences).encode(),
    }
    for size in 192, 512:
        files[f"icon-{size}.png"] = subprocess.run(["rsvg-convert", "--width", str(size), "--background-color", "#17603c", icon],
                                                   check=True, stdout=subprocess.PIPE).stdout
    version = hashlib.sha256(b"".join(files.values())).hexdigest()[:12]
    files["worker.js"] = bundled(HERE / "worker" / "worker.ts", VERSION=version, FILES=list(files)).encode()

    shutil.rmtree(build / "site", ignore_errors=True)
    (build / "site").mkdir()
    for file, data in files.items():
        (build / "site" / file).write_bytes(data)
    whole = script(PROGRAM=data_address("application/octet-stream", packed), PROGRAM_SIZE=len(packed), IS_SITE=False)
    (build / "war.html").write_text(filled(head=favicon, script=f"{whole}\n<pre hidden>\n{html.escape(licences, False)}</pre>"), "utf-8")


if __name__ == "__main__":
    main(*map(pathlib.Path, sys.argv[1:]))
