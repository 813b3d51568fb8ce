"""Gathers all that is to be published into one folder, with checksums. The packages must have been built.

Usage: release.py FOLDER [SITE_ADDRESS]
"""
import hashlib
import html
import pathlib
import re
import shutil
import sys
import zipfile

ROOT = pathlib.Path(__file__).resolve().parents[1]
VERSION = re.findall(r"project\(War VERSION ([\d.]+)", (ROOT / "CMakeLists.txt").read_text("utf-8"))[0]
BUILT = ["build-web/war.html",
         f"build-optimised/war_{VERSION}_*.deb",
         f"build-optimised/war-{VERSION}-linux-*.tar.gz",
         f"build-windows/war-{VERSION}-windows.zip",
         f"build-windows/war-{VERSION}-setup.exe",
         "build-windows/openal-soft-*-source.tar.gz"]


def zip_site(archive: pathlib.Path, address: str) -> None:
    """Hosts and portals look for index.html at the top. Some link previews need the picture's whole address."""
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as site:
        for file in sorted((ROOT / "build-web" / "site").iterdir()):
            contents = file.read_bytes()
            if file.name == "index.html" and address:
                picture = html.escape(address.removesuffix("index.html").rstrip("/") + "/preview.png")
                contents = contents.replace(b'content="preview.png"', f'content="{picture}"'.encode())
            site.writestr(zipfile.ZipInfo.from_file(file, file.name), contents, zipfile.ZIP_DEFLATED)


def main(folder: pathlib.Path, address: str = "") -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for pattern in BUILT:
        files = list(ROOT.glob(pattern))
        if not files:
            sys.exit(f"{pattern} has not been built")
        for file in files:
            shutil.copy(file, folder)
    zip_site(folder / f"war-{VERSION}-site.zip", address)
    sums = [f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in sorted(folder.iterdir())]
    (folder / "SHA256SUMS").write_text("".join(sums), "utf-8")


if __name__ == "__main__":
    main(pathlib.Path(sys.argv[1]), *sys.argv[2:])
