"""Word lists that are arrays in a script, and lists in less usual encodings."""

from pathlib import Path

import pytest
from support import write

from ladderdb import Index, InputFileError, build_index

WORDS = ["card", "cold", "cord"]


def words_of(text, name="words.js", **options):
    build_index(write(name, text), "in.db", **options)
    return list(Index("in.db"))


@pytest.mark.parametrize(
    "text",
    [
        "const LIST = [\n  'cold',\n  'cord',\n  'card'\n];\n",
        'let list = [\n  "cold",\n  "cord", // a string\n  "card",\n];',
        'let a = ["cold","cord","card"];\nfunction get() { const b = [a[0]]; return b; }',
        "/*\n * const old = ['zinc'] */\nexport const W: string[] = ['cold', 'cord', 'card']",
        "import x from 'y';\nexport default ['cold', 'cord', 'card'];",
        "'use strict';\nmodule.exports = new Set(['cold', 'cord', 'card']);",
        "var seen=[],La=['cold','cord','card'];",
        "WORDS = ['cold', 'cord', 'card']",
        "['cold', 'cord', 'card']",
        "const byLength = { '4': ['cold', 'cord', 'card'] };",
    ],
)
def test_an_array_is_a_list(text):
    assert words_of(text) == WORDS


def test_two_arrays_need_a_choice():
    text = "const answers = ['cold', 'cord'];\nconst guesses = ['card'];"
    with pytest.raises(InputFileError, match="answers"):
        words_of(text)
    assert words_of(text, columns="all") == WORDS
    assert words_of(text, columns="guesses") == ["card"]


@pytest.mark.parametrize("text", ["const a = ['cold', 'cord'", "const a = ['cold', ...more];"])
def test_part_of_an_array_is_refused(text):
    with pytest.raises(InputFileError, match="cut short, or has more than quoted words"):
        words_of(text)


def test_a_plain_list_is_no_script():
    assert words_of("const\nlet\nvar\n", "words.txt") == ["let", "var", "const"]
    assert words_of("cold = [kold]\ncord = [kord]\ncard = [kard]\n", "words.txt") == WORDS


def test_one_bad_variant_leaves_the_others():
    rows = "word,pos\ncat,noun\ndoctor/Dr.,noun\nonto/on to,prep\nw/o,prep\ndog,noun\nhen,noun\n"
    assert words_of(rows, "words.csv") == ["cat", "dog", "hen", "onto", "doctor"]


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("iso-8859-2", "źdźbło śnieg ślad część gąska miś światło książka wąż pięść łąka źle"),
        (
            "mac-roman",
            "été mère forêt garçon élève fenêtre château hôpital père frère café théâtre",
        ),
    ],
)
def test_an_older_encoding_is_read(encoding, words):
    Path("in.txt").write_bytes("\n".join(words.split()).encode(encoding))
    build_index("in.txt", "in.db")
    assert set(Index("in.db")) == set(words.split())
