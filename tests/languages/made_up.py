"""Makes a language in which every message is 40% longer, and has no plain letter.

Usage: made_up.py ANY_PO OUT_MO
"""
import json
import math
import pathlib
import re
import subprocess
import sys

sys.dont_write_bytecode = True
sys.path.insert(0, str(pathlib.Path(__file__).resolve().parents[2] / "assets" / "languages"))
from check import messages_in  # noqa: E402

ACCENTS = str.maketrans("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "áþçđéƒĝĥíĵķĺḿñöрġŕšţúνŵхýžÁБÇĐÉГĜĤÍĴĶĹМÑÖÞØŔŠŢÚЎŴЖÝŽ")
HEADER = """Content-Type: text/plain; charset=UTF-8
Plural-Forms: nplurals=2; plural=(n != 1);
X-War-Times: ×
X-War-Divide: ÷
X-War-Courts: Ĵ Ø Ķ Á
X-War-Number: 12,345.6
X-War-First-Weekday: Monday
X-War-Alphabet: abc
"""


def lengthened(text: str) -> str:
    """Each word takes its share of the new letters, which are some of its own again."""
    pieces = re.split(r"(\{\w+\})", text)
    plain = "".join(pieces[::2])
    growth = 0.4 * len(plain) / max(len(re.findall("[A-Za-z]", plain)), 1)
    letters = 0

    def grow(word: re.Match[str]) -> str:
        nonlocal letters
        before, letters = letters, letters + len(word[0])
        more = math.ceil(letters * growth) - math.ceil(before * growth)
        return (word[0] + (word[0].lower() * more)[:more]).translate(ACCENTS)

    return "".join(piece if place % 2 else re.sub("[A-Za-z]+", grow, piece) for place, piece in enumerate(pieces))


def main(source: pathlib.Path, out: pathlib.Path) -> None:
    def field(key: str, text: str) -> str:
        return f"{key} {json.dumps(text, ensure_ascii=False)}\n"

    po = field("msgid", "") + field("msgstr", HEADER)
    for message in messages_in(source.read_text("utf-8"))[1:]:
        po += (field("msgctxt", message.context) if message.context else "") + field("msgid", message.english[0])
        if len(message.english) == 1:
            po += field("msgstr", lengthened(message.english[0]))
        else:
            po += field("msgid_plural", message.english[1])
            po += "".join(field(f"msgstr[{form}]", lengthened(text)) for form, text in enumerate(message.english))
    subprocess.run(["msgfmt", "--endianness=little", "--output-file", out, "-"], input=po.encode(), check=True)


if __name__ == "__main__":
    main(*map(pathlib.Path, sys.argv[1:]))
