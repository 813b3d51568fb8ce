"""Makes the archive that runs from any folder, and one with the source of its libraries that are under the LGPL.

Usage: portable.py BUILD_FOLDER VERSION SITE_FOLDER
"""
import pathlib
import platform
import re
import shutil
import subprocess
import sys
import tarfile

ROOT = pathlib.Path(__file__).resolve().parents[2]
PROGRAMS = "war", "war-cli", "war-server"

# Every desktop has these, and its graphics driver needs its own versions of them.
THE_SYSTEMS = re.compile(r"lib(c|m|dl|pthread|rt|gcc_s|stdc\+\+|X11|xcb|systemd)\.so|ld-linux")
# Other builds of these have the same name but may not fit, so War's copies come first.
ALWAYS_OURS = re.compile(r"lib(fmt|hwy|qrcodegen|stb|tomlplusplus|utf8proc)\.so")
# The rest are spares. A system's own come before them, since those know its sound, fonts and certificates.
SYSTEM_FOLDERS = [f"/usr/lib/{platform.machine()}-linux-gnu", "/usr/lib64", "/usr/lib"]
UNDER_LGPL = {"libasound": "alsa-lib", "libglib": "glib2.0", "libopenal": "openal-soft", "libspeechd": "speech-dispatcher"}


def output_of(*command: str | pathlib.Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def libraries_for(programs: list[pathlib.Path]) -> dict[str, pathlib.Path]:
    """By the name that is asked for, without the system's own and what only those need."""
    places = dict(re.findall(r"(\S+) => (\S+)", output_of("ldd", *programs)))
    found: dict[str, pathlib.Path] = {}
    waiting = list(programs)
    while waiting:
        for name in output_of("patchelf", "--print-needed", waiting.pop()).split():
            if name not in found and not THE_SYSTEMS.match(name):
                found[name] = pathlib.Path(places[name])
                waiting.append(found[name])
    return found


def copy_binary(source: pathlib.Path, target: pathlib.Path, way_to_lib: str) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "--strip-unneeded", "-o", target, source], check=True)
    search = [f"$ORIGIN/{way_to_lib}", *SYSTEM_FOLDERS, f"$ORIGIN/{way_to_lib}/spare"]
    subprocess.run(["patchelf", "--set-rpath", ":".join(search), target], check=True)


def licences_for(libraries: dict[str, pathlib.Path], build: pathlib.Path, sources: str) -> str:
    # A package may list its files under /lib or /usr/lib, so they are looked up by name.
    packages = {output_of("dpkg-query", "--search", f"*/{file.resolve().name}").split(":")[0] for file in libraries.values()}
    notices = [f"==== From {package}\n\n{pathlib.Path('/usr/share/doc', package, 'copyright').read_text('utf-8')}" for package in sorted(packages)]
    common = [f"==== {name}\n\n{pathlib.Path('/usr/share/common-licenses', name).read_text('utf-8')}" for name in ("Apache-2.0", "LGPL-2.1", "GPL-2")]
    preface = (f"The libraries in lib/ are Debian's, and you may replace them. The source of those under the LGPL is\n"
               f"{sources}, which is to be offered wherever this archive is.\n")
    return "\n".join([preface, (build / "copyright").read_text("utf-8"), *notices, *common])


def pack(folder: pathlib.Path, name: str, archive: pathlib.Path) -> None:
    def without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = ""
        return member

    with tarfile.open(archive, "w:gz") as file:
        file.add(folder, name, filter=without_owner)


def main(build: pathlib.Path, version: str, site: pathlib.Path) -> None:
    work = build / "portable"
    shutil.rmtree(work, ignore_errors=True)
    folder = work / "War"
    libraries = libraries_for([build / name for name in PROGRAMS])
    for name in PROGRAMS:
        copy_binary(build / name, folder / name, "lib")
    for name, file in libraries.items():
        is_ours = ALWAYS_OURS.match(name)
        copy_binary(file, folder / ("lib" if is_ours else "lib/spare") / name, "." if is_ours else "..")
    shutil.copytree(site, folder / "war-site")
    shutil.copy(ROOT / "assets" / "icon" / "war.svg", folder)

    stem = f"war-{version}-linux"
    (folder / "licences.txt").write_text(licences_for(libraries, build, f"{stem}-library-source.tar.gz"), "utf-8")
    pack(folder, "War", build / f"{stem}-{platform.machine()}.tar.gz")

    packages = [package for start, package in UNDER_LGPL.items() if any(name.startswith(start) for name in libraries)]
    subprocess.run([ROOT / "third_party" / "fetch-sources", "--as-packaged", *packages], check=True)
    for package in packages:
        shutil.copytree(ROOT / ".cache" / "sources" / "as-packaged" / package, work / "source" / package)
    pack(work / "source", f"{stem}-library-source", build / f"{stem}-library-source.tar.gz")


if __name__ == "__main__":
    main(pathlib.Path(sys.argv[1]), sys.argv[2], pathlib.Path(sys.argv[3]))
