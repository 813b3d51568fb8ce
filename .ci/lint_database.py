"""Writes the compilation database for .ci/tidy, and prints the files in it, the largest first.

Usage: lint_database.py COMPILE_COMMANDS FOLDER < list of sources
It fails if any of those sources would go unchecked.
"""
import json
import pathlib
import re
import sys

folder = pathlib.Path(sys.argv[2]).resolve()
unchecked = {pathlib.Path(line.strip()).resolve() for line in sys.stdin}
entries = []
for number, entry in enumerate(json.loads(pathlib.Path(sys.argv[1]).read_text())):
    original = pathlib.Path(entry["file"])
    sources = re.findall(r'#include "(.*)"', original.read_text()) if original.parent.name == "Unity" else [original]
    sources = [pathlib.Path(source).resolve() for source in sources]
    if not unchecked.intersection(sources):
        continue
    sources = [source for source in sources if source in unchecked]
    unchecked.difference_update(sources)
    if original.parent.name == "Unity":
        unified = folder / f"UnifiedSource{number}.cpp"
        unified.write_text("".join(f'#include "{source}"  // NOLINT(bugprone-suspicious-include)\n' for source in sources))
        entry.update(file=str(unified), command=entry["command"].replace(str(original), str(unified)))
    entries.append((sum(source.stat().st_size for source in sources), entry))

if unchecked:
    sys.exit("No target builds these, so they cannot be checked: " + ", ".join(map(str, sorted(unchecked))))
entries = [entry for _, entry in sorted(entries, key=lambda sized: -sized[0])]
(folder / "compile_commands.json").write_text(json.dumps(entries))
print("\n".join(entry["file"] for entry in entries))
