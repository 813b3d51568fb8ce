"""Runs clang-tidy on the sources that standard input lists, unless they have passed just as they are.

Usage: tidy.py BUILD [OPTION...] < list of sources
It fails if any of those sources would go unchecked.

Release 22 is the first to leave system headers alone, which makes it more than twice as quick. It must still parse them,
so it is given the build's unity files, each of which includes many sources. A pass is remembered in .cache/lint, under a
hash of all that could change it: every file that is included, the command, the checks, this script and clang-tidy's version.
"""
import concurrent.futures
import dataclasses
import functools
import hashlib
import json
import os
import pathlib
import re
import shlex
import shutil
import subprocess
import sys

ROOT = pathlib.Path(__file__).resolve().parent.parent
PASSED = ROOT / ".cache" / "lint"
TIDY = "clang-tidy-22"
# The analyser's budget for each function is cut, which keeps the whole check to a few minutes.
COMPILER_OPTIONS = ["-Xclang", "-analyzer-config", "-Xclang", "max-nodes=10000",
                    "-Wno-unknown-warning-option", "-Wno-deprecated-declarations"]


@dataclasses.dataclass
class Unit:
    """As an entry of a compilation database has it."""
    directory: str
    file: str
    command: str


def units_for(build: pathlib.Path, folder: pathlib.Path, unchecked: set[pathlib.Path]) -> list[Unit]:
    """The largest first."""
    sized: list[tuple[int, Unit]] = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        unit = Unit(entry["directory"], entry["file"], entry["command"])
        original = pathlib.Path(unit.file)
        is_unity = original.parent.name == "Unity"
        named = re.findall(r'#include "(.*)"', original.read_text()) if is_unity else [unit.file]
        sources = [source for source in (pathlib.Path(name).resolve() for name in named) if source in unchecked]
        if not sources:
            continue
        unchecked.difference_update(sources)
        if is_unity:
            # The analyser follows included sources only from a file with UnifiedSource in its name.
            unit.file = str(folder / f"UnifiedSource-{original.parent.parent.stem}-{original.stem}.cpp")
            pathlib.Path(unit.file).write_text(
                "".join(f'#include "{source}"  // NOLINT(bugprone-suspicious-include)\n' for source in sources))
            unit.command = unit.command.replace(str(original), unit.file)
        sized.append((sum(source.stat().st_size for source in sources), unit))
    if unchecked:
        sys.exit("No target builds these, so they cannot be checked: " + ", ".join(map(str, sorted(unchecked))))
    return [unit for _, unit in sorted(sized, key=lambda pair: -pair[0])]


def output_of(command: list[str], directory: str = ".") -> str:
    return subprocess.run(command, cwd=directory, check=True, stdout=subprocess.PIPE, text=True).stdout


def anywhere(text: bytes) -> bytes:
    """So that a pass holds for every clone."""
    return text.replace(bytes(ROOT), b"")


@functools.cache
def hash_of_file(path: pathlib.Path) -> bytes:
    return hashlib.sha256(anywhere(bytes(path) + b"\0" + path.read_bytes())).digest()


def mark_of(unit: Unit, tidy: list[str], version: str) -> pathlib.Path:
    command = [word for word in shlex.split(unit.command) if word != "-c"]
    output = command.index("-o")
    rule = output_of([*command[:output], *command[output + 2:], "-M"], unit.directory)
    included = [pathlib.Path(unit.directory, name) for name in shlex.split(rule.replace("\\\n", " "))[1:]]
    checks = output_of([*tidy, "--dump-config", unit.file])
    digest = hashlib.sha256(anywhere("\0".join([version, checks, unit.command, *tidy]).encode()))
    for path in [pathlib.Path(__file__).resolve(), *included]:
        digest.update(hash_of_file(path))
    return PASSED / digest.hexdigest()


def main(build: pathlib.Path, options: list[str]) -> None:
    folder = build.resolve() / "lint"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    PASSED.mkdir(parents=True, exist_ok=True)
    units = units_for(build, folder, {pathlib.Path(line.strip()).resolve() for line in sys.stdin})
    (folder / "compile_commands.json").write_text(json.dumps([dataclasses.asdict(unit) for unit in units]))
    tidy = [TIDY, *options, "--quiet", "-p", str(folder), *(f"--extra-arg={option}" for option in COMPILER_OPTIONS)]
    version = output_of([TIDY, "--version"]).split("Host CPU")[0]

    def check(unit: Unit) -> str:
        mark = mark_of(unit, tidy, version)
        if mark.exists():
            return "unchanged"
        ran = subprocess.run([*tidy, unit.file], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        print(re.sub(r"(?m)^\d+ warnings? generated\.\n", "", ran.stdout), end="", flush=True)
        if ran.returncode != 0:
            return "failed"
        mark.touch()
        return "passed"

    with concurrent.futures.ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(check, units))
    print("clang-tidy:", ", ".join(f"{results.count(result)} {result}" for result in ("unchanged", "passed", "failed")))
    sys.exit("failed" in results)


if __name__ == "__main__":
    main(pathlib.Path(sys.argv[1]), sys.argv[2:])
