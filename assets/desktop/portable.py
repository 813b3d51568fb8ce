"""Makes the archive that runs from any folder.

Usage: portable.py BUILD_FOLDER VERSION SITE_FOLDER
"""
import os
import pathlib
import platform
import re
import shutil
import subprocess
import sys
import tarfile

ROOT = pathlib.Path(__file__).resolve().parents[2]
sys.dont_write_bytecode = True
sys.path.insert(0, str(ROOT / "third_party"))
from notices import OPENAL, OPENAL_NOTICES, as_text, debian, openal_source_name  # noqa: E402

PROGRAMS = "war", "war-cli", "war-server"

# Every desktop has these, and its graphics driver needs its own versions of them.
THE_SYSTEMS = re.compile(r"lib(c|m|dl|pthread|rt|gcc_s|stdc\+\+|X11|xcb|systemd)\.so|ld-linux")
# Other builds of these have the same name but may not fit, so War's copies come first.
ALWAYS_OURS = re.compile(r"lib(fmt|hwy|qrcodegen|stb|tomlplusplus|utf8proc)\.so")
# The rest are spares. A system's own come before them, since those know its sound, fonts and certificates.
SYSTEM_FOLDERS = [f"/usr/lib/{platform.machine()}-linux-gnu", "/usr/lib64", "/usr/lib"]
OPENAL_NAME = "libopenal.so.1"


def output_of(*command: str | pathlib.Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def build_openal(folder: pathlib.Path) -> pathlib.Path:
    """Unlike Debian 12's, this one knows PipeWire, and needs no sound library in order to load."""
    options = ["CMAKE_BUILD_TYPE=MinSizeRel", "CMAKE_CXX_FLAGS=-w", f"CMAKE_CXX_COMPILER_LAUNCHER={shutil.which('ccache') or ''}",
               *(f"ALSOFT_REQUIRE_{backend}=ON" for backend in ("ALSA", "PIPEWIRE", "PULSEAUDIO")),
               *(f"ALSOFT_{part}=OFF" for part in ("BACKEND_SNDIO", "EMBED_HRTF_DATA", "EXAMPLES", "UPDATE_BUILD_VERSION", "UTILS"))]
    subprocess.run(["cmake", "-S", OPENAL, "-B", folder, "--log-level=WARNING", *(f"-D{option}" for option in options)], check=True)
    output_of("cmake", "--build", folder, "--parallel", str(os.cpu_count()))
    return folder / OPENAL_NAME


def libraries_for(programs: list[pathlib.Path], openal: pathlib.Path) -> dict[str, pathlib.Path]:
    """By the name that is asked for, without the system's own and what only those need."""
    places = dict(re.findall(r"(\S+) => (\S+)", output_of("ldd", *programs))) | {OPENAL_NAME: openal}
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


def licences_for(libraries: dict[str, pathlib.Path], build: pathlib.Path) -> str:
    # A package may list its files under /lib or /usr/lib, so they are looked up by name.
    packages = {output_of("dpkg-query", "--search", f"*/{file.resolve().name}").split(":")[0]
                for name, file in libraries.items() if name != OPENAL_NAME}
    notices = {package: debian(package) for package in sorted(packages)} | OPENAL_NOTICES
    notices["The Apache licence, which some of these refer to"] = pathlib.Path("/usr/share/common-licenses/Apache-2.0")
    preface = (f"lib/spare/{OPENAL_NAME} is OpenAL Soft, unchanged, and you may replace it with another build. Its source is\n"
               f"{openal_source_name()}.tar.gz, which is to be offered wherever this archive is.\n")
    return "\n".join([preface, (build / "copyright").read_text("utf-8"), as_text(notices)])


def pack(folder: pathlib.Path, archive: pathlib.Path) -> None:
    def without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = ""
        return member

    with tarfile.open(archive, "w:gz") as file:
        file.add(folder, folder.name, filter=without_owner)


def main(build: pathlib.Path, version: str, site: pathlib.Path) -> None:
    folder = build / "portable" / "War"
    shutil.rmtree(folder, ignore_errors=True)
    libraries = libraries_for([build / name for name in PROGRAMS], build_openal(build / "openal"))
    for name in PROGRAMS:
        copy_binary(build / name, folder / name, "lib")
    for name, file in libraries.items():
        is_ours = ALWAYS_OURS.match(name)
        copy_binary(file, folder / ("lib" if is_ours else "lib/spare") / name, "." if is_ours else "..")
    shutil.copytree(site, folder / "war-site")
    shutil.copy(ROOT / "assets" / "icon" / "war.svg", folder)
    (folder / "licences.txt").write_text(licences_for(libraries, build), "utf-8")
    pack(folder, build / f"war-{version}-linux-{platform.machine()}.tar.gz")


if __name__ == "__main__":
    main(pathlib.Path(sys.argv[1]), sys.argv[2], pathlib.Path(sys.argv[3]))
