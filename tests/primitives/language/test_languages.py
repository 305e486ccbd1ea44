import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import aida
from aida.primitives.language.languages import LANGUAGE_CODES, cv_language, language_of

ESPERANTO = """
import re

from aida.primitives.language.cv import en
from aida.primitives.language.cv_language import CvLanguage


class Esperanto(CvLanguage):
    phrases = {**en.LANGUAGE.phrases, "experience": "Sperto", "present": "nun", "is": " estas ", "at": " ĉe ",
               "there": "tie", "where": ""}
    months = "jan feb marto apr majo jun jul aŭg sep okt nov dec".split()
    common_words = re.compile(r"\\b(?:mi|la|kaj)\\b", re.I)
    first_person = "mi"
    pronouns = {"she": "ŝi", "he": "li"}
    usable_achievements = "achievements in Esperanto"

    def clause(self, text, person, *, is_over=False, in_project=False):
        return self.subject(person) + text[2:] if text.startswith("Mi ") else None


LANGUAGE = Esperanto()
"""
# As if the module lay in the package.
WITH_LANGUAGES_FROM = """
import runpy, sys
from aida.primitives.language import cv
cv.__path__.append(sys.argv.pop(1))
runpy.run_module("aida", run_name="__main__")
"""
RECORD = {
    "profiles/ada": {"type": "profile", "name": "Ada Okoro", "pronouns": "ŝi"},
    "organizations/acme": {"type": "organization", "name": "Acme"},
    "experiences/job": {
        "type": "experience",
        "people": ["ada"],
        "organization": "acme",
        "title": {"en": "Engineer", "eo": "Inĝeniero"},
        "start": "2020-05",
        "achievements": [{"en": "I built the bridge", "eo": "Mi konstruis la ponton"}],
    },
}


def test_a_new_language_is_one_module(tmp_path):
    (tmp_path / "eo.py").write_text(ESPERANTO, encoding="utf-8")
    root = tmp_path / "record"
    for name, fields in RECORD.items():
        path = root / "kb" / f"{name}.yaml"
        path.parent.mkdir(parents=True)
        path.write_text(json.dumps({"id": path.stem, **fields}), encoding="utf-8")

    def written(kind):
        command = ["career", kind, "ada", "--lang", "eo", "--format", "md", "--judge", "embedded"]
        done = subprocess.run(
            [sys.executable, "-c", WITH_LANGUAGES_FROM, tmp_path, *command],
            cwd=root,
            capture_output=True,
            text=True,
            check=False,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return (root / "documents" / f"ada-{kind}-eo.md").read_text(encoding="utf-8")

    cv = written("cv")
    for expected in ("## Sperto", "Inĝeniero", "majo 2020 – nun", "Mi konstruis la ponton"):
        assert expected in cv
    assert "Ada Okoro estas Inĝeniero ĉe Acme. Tie, ŝi konstruis la ponton." in written("intro")


@pytest.mark.parametrize("code", LANGUAGE_CODES)
def test_a_language_has_every_phrase_and_month(code):
    def blanks(language):
        return {name: text.count("{}") for name, text in language.phrases.items()}

    assert blanks(cv_language(code)) == blanks(cv_language("en"))
    assert len(cv_language(code).months) == 12


@pytest.mark.parametrize(("text", "code"), [("Led the team", "en"), ("Leitete das Team", "de"), ("Kafka, SQL", None)])
def test_detection(text, code):
    assert language_of(text) == code


def test_no_other_code_names_a_language():
    package = Path(aida.__file__).parent
    named = re.compile(r"""["'`]de["'`:]|(?:[=!]=|lang\b[^,\n]*=) ?["']en["']""")
    files = [path for pattern in ("*.py", "*.j2", "*.typ") for path in package.rglob(pattern)]
    assert [path.name for path in files if named.search(path.read_text(encoding="utf-8"))] == []


def test_listing_the_codes_imports_no_language():
    script = "import sys, aida.cli.career; print([name for name in sys.modules if 'language.cv.' in name])"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
