"""Makes the zip and the installer from the built programs.

Usage: package.py BUILD_FOLDER VERSION SITE_FOLDER
"""
import pathlib
import shutil
import subprocess
import sys

HERE = pathlib.Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parents[1] / "third_party"))
from notices import OPENAL, OPENAL_NOTICES, SOURCES, debian, notices, openal_source_name  # noqa: E402

LIBRARIES = {
    "GLFW": SOURCES / "glfw3" / "LICENSE.md",
    "glad": debian("python3-glad"),
    "CLI11": debian("libcli11-dev"),
    "JSON for Modern C++": debian("nlohmann-json3-dev"),
    "Boost.Asio and Boost.Beast": debian("libboost-dev"),
    "SQLite": "SQLite's authors have put it in the public domain.",
    **OPENAL_NOTICES,
    "MinGW-w64 and winpthreads": debian("mingw-w64-common"),
    "GCC's runtime libraries, under its Runtime Library Exception": debian("gcc-mingw-w64-base"),
    "NSIS, in the installer": debian("nsis"),
}


def main(build: pathlib.Path, version: str, site: pathlib.Path) -> None:
    folder = build / "package" / "War"
    shutil.rmtree(folder.parent, ignore_errors=True)
    folder.mkdir(parents=True)
    for name in "war.exe", "war-cli.exe", "war-server.exe", "OpenAL32.dll":
        shutil.copy(build / name, folder)
    shutil.copytree(site, folder / "war-site")

    preface = (f"OpenAL32.dll is OpenAL Soft, unchanged, and you may replace it with another build. Its source is\n"
               f"{openal_source_name()}.tar.gz, which is to be offered wherever this package is.\n\n")
    (folder / "licences.txt").write_text(preface + notices(LIBRARIES), "utf-8-sig", newline="\r\n")
    shutil.make_archive(build / openal_source_name(), "gztar", SOURCES, OPENAL.name)

    shutil.make_archive(build / f"war-{version}-windows", "zip", folder.parent, folder.name)
    settings = {"VERSION": version, "FILES": folder, "PICTURES": build / "resources",
                "INSTALLER": build / f"war-{version}-setup.exe",
                "KILOBYTES": sum(file.stat().st_size for file in folder.rglob("*")) // 1024}
    subprocess.run(["makensis", "-V2", "-WX", *(f"-D{name}={value}" for name, value in settings.items()), HERE / "installer.nsi"],
                   check=True)


if __name__ == "__main__":
    main(pathlib.Path(sys.argv[1]), sys.argv[2], pathlib.Path(sys.argv[3]))
