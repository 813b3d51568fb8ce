"""The check of the languages passes as things are, and fails on each kind of fault."""
import pathlib
import subprocess
import sys
import tempfile
import unittest

LANGUAGES = pathlib.Path(__file__).resolve().parents[2] / "assets" / "languages"


def check(*files: pathlib.Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run([sys.executable, "-B", LANGUAGES / "check.py", *files], check=False, capture_output=True, encoding="utf-8")


class Check(unittest.TestCase):
    def complaint(self, name: str, text: str) -> str:
        with tempfile.TemporaryDirectory() as folder:
            file = pathlib.Path(folder) / name
            file.write_text(text, "utf-8")
            result = check(file)
        self.assertEqual(result.returncode, 1 if result.stdout else 0, result.stderr)
        return result.stdout

    def test_all_is_well(self) -> None:
        result = check()
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)

    def test_faults_of_a_language(self) -> None:
        po = (LANGUAGES / "uk.po").read_text("utf-8")
        po = po.replace('msgid "Cancel"', 'msgid "Called off"').replace('msgid "Close"', '#, fuzzy\nmsgid "Close"')
        po = po.replace('msgid "{name} wins!"\nmsgstr "', 'msgid "{name} wins!"\nmsgstr "{nmae}')
        po = po.replace('msgid_plural "{count} cards"\nmsgstr[0] "{count}', 'msgid_plural "{count} cards"\nmsgstr[0] "1')
        lines = self.complaint("uk.po", po).splitlines()
        for words in ("no translation of 'Cancel'", "no translation of 'Close'", "'Called off', which the source no longer has",
                      "than in '{name} wins!'", "than in '{count} cards'"):
            self.assertTrue(any(words in line for line in lines), words)
        self.assertEqual(len(lines), 5)

    def test_words_that_bypass_the_catalogue(self) -> None:
        for code in ('form.text("Well done");', 'form.close("Cancel");', 'name + " wins"', 'tr("{name} wins", is_you ? name_of("Some one") : name)',
                     'fmt::format("{} cards left", count)', "form.text(rules.title());", "form.text(error.what());"):
            self.assertIn("line 2", self.complaint("dialog.cpp", f"\n{code}\n"), code)
        self.assertEqual(self.complaint("dialog.cpp", 'form.field("name", tr("Your name"), verbatim("Dear ImGui"));  // "Not code"\n'), "")


if __name__ == "__main__":
    unittest.main()
