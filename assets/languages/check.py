#!/usr/bin/env python3
"""Fails on a message that a language lacks, on arguments that differ, and on words that bypass the catalogues.

Usage: check.py [FILE...]. Without any, it checks every .po file and all the source that speaks to people.
"""
import dataclasses
import fnmatch
import gettext
import json
import pathlib
import re
import subprocess
import sys
from collections.abc import Iterator

HERE = pathlib.Path(__file__).resolve().parent
ROOT = HERE.parents[1]

# What these say is not for the window, the page or the printed report.
EXEMPT = {
    "client/terminal/*": "war-cli speaks English, for scripts",
    "client/net/server/main.cpp": "so does war-server",
    "client/options/command_line.cpp": "and so do the options",
    "client/net/server/site.cpp": "HTTP",
    "client/net/server/web_server.cpp": "HTTP",
    "client/net/server/database.cpp": "SQL, and the server's log",
    "client/net/server/table_store.cpp": "the same",
    "client/net/server/table_keeper.cpp": "the server's log",
    "client/net/server/monitor.cpp": "the server's log and metrics",
    "client/systems/*/opengl/*": "GLSL",
    "client/systems/*/font_finder.cpp": "the names of fonts",
    "client/systems/browser/bindings.cpp": "names for the script",
    "client/systems/browser/keys.cpp": "the browser's names for keys",
    "client/app/preferences/preference_format.cpp": "stored words",
    "engine/text/euphony.cpp": "words of one language",
    "engine/text/region.cpp": "the codes of regions",
    "client/records/name_words.*": "words that are read, not written",
}
MARKERS = {"tr", "tr_as", "tr_n", "tr_n_as", "msgid", "msgid_as", "tr_msgid", "verbatim", "static_assert"}
# The engine's functions that give English, and that the app and the window must therefore not show.
ENGLISH_ONLY = re.compile(r"\b(counted|with_commas|question_text|"
                          r"choices_in|sentences_for)\(|\.(title|summary|what|english)\(\)|fact\.text\(\)")
TOKEN = re.compile(r"""//[^\n]*|/\*.*?\*/|^\s*\#[^\n]*|R"(\w*)\(.*?\)\1"|"(?:[^"\\\n]|\\.)*"|\d[\w'.]*|'(?:[^'\\]|\\.)+'|\w+|\S""", re.S | re.M)


@dataclasses.dataclass(frozen=True)
class Message:
    context: str
    english: tuple[str, ...]
    translations: tuple[str, ...]
    is_fuzzy: bool


def messages_in(po: str) -> list[Message]:
    """The header comes first. `msgcat` has put the text in one plain form."""
    plain = subprocess.run(["msgcat", "--no-wrap", "--no-location", "--force-po", "-"], input=po.encode(), check=True, stdout=subprocess.PIPE)
    messages = []
    for entry in plain.stdout.decode().split("\n\n"):
        fields = [(key, "".join(map(json.loads, text.splitlines()))) for key, text in re.findall(r'^(msg\w+)\S* ((?:".*"\n?)+)', entry, re.M)]
        context, english, translations = (tuple(text for key, text in fields if key.startswith(kind)) for kind in ("msgctxt", "msgid", "msgstr"))
        if english:
            messages.append(Message("".join(context), english, translations, bool(re.search(r"^#,.*fuzzy", entry, re.M))))
    return messages


def template() -> list[Message]:
    return messages_in(subprocess.run([HERE / "extract"], check=True, stdout=subprocess.PIPE).stdout.decode())[1:]


def names_in(text: str) -> set[str]:
    return set(re.findall(r"\{[^{}]*\}|[{}]", text))


def faults_of_language(file: pathlib.Path, wanted: list[Message]) -> Iterator[str]:
    header, *messages = messages_in(file.read_text("utf-8"))
    forms = re.search(r"nplurals=(\d+)", header.translations[0])
    # A form that is only for the number one may leave that out.
    rule = gettext.c2py(header.translations[0].partition("plural=")[2].partition(";")[0])
    forms_of_many = {rule(count) for count in range(2, 1000)}
    found = {(message.context, message.english): message for message in messages}
    for model in wanted:
        message = found.pop((model.context, model.english), None)
        if message is None or message.is_fuzzy or not all(message.translations):
            yield f"has no translation of {model.english[0]!r}"
            continue
        is_plural = len(model.english) > 1
        if is_plural and len(message.translations) != int(forms[1] if forms else 0):
            yield f"has the wrong number of plural forms for {model.english[0]!r}"
        names = names_in(model.english[-1])
        for place, text in enumerate(message.translations):
            if names_in(text) != names and not (is_plural and place not in forms_of_many and names_in(text) == names - {"{count}"}):
                yield f"has other arguments in {text!r} than in {model.english[-1]!r}"
    for message in found.values():
        yield f"has {message.english[0]!r}, which the source no longer has"


def is_prose(literal: str) -> bool:
    """Two words, or one with a capital. An id or a key is one word in small letters."""
    text = re.sub(r"<[^>]*>?|\{[^}]*\}|\\u\w{4}|\\.", "0", literal)
    return bool(re.search(r'[A-Za-z]{2}[,:;.]? +\w|\w +[a-z]{2}|[A-Za-z]{2}[,:;.]? "$|^" +[a-z]{2}|^"[A-Z][a-z]+[.!?:…]?"$', text))


def faults_of_source(file: pathlib.Path, is_shown: bool) -> Iterator[str]:
    source = file.read_text("utf-8")
    calls: list[str] = []
    previous = ""
    for token in TOKEN.finditer(source):
        text = token[0]
        if text in "({":
            calls.append(previous)
        elif text in ")}" and calls:
            calls.pop()
        elif text.startswith('"') and previous != "L" and is_prose(text) and not (calls and calls[-1] in MARKERS):
            yield f"line {source.count(chr(10), 0, token.start()) + 1} has {text} outside a message"
        previous = text
    for number, line in enumerate(source.splitlines(), 1):
        if is_shown and (call := ENGLISH_ONLY.search(line)):
            yield f"line {number} has {call[0]}, which gives English"


def main(chosen: list[pathlib.Path]) -> int:
    sources = [file for top in ("engine", "client") for file in sorted((ROOT / top).rglob("*.[ch]pp"))
               if not any(fnmatch.fnmatch(file.relative_to(ROOT).as_posix(), pattern) for pattern in EXEMPT)]
    files = chosen or [*sorted(HERE.glob("*.po")), *sources]
    wanted = template() if any(file.suffix == ".po" for file in files) else []
    faults = 0
    for file in files:
        is_shown = bool(chosen) or file.relative_to(ROOT).parts[1] in ("app", "shown", "window")
        for fault in faults_of_language(file, wanted) if file.suffix == ".po" else faults_of_source(file, is_shown):
            print(f"{file.relative_to(ROOT) if file.is_relative_to(ROOT) else file}: {fault}")
            faults += 1
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main([pathlib.Path(name).resolve() for name in sys.argv[1:]]))
