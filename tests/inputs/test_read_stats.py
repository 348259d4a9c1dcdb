"""Nothing vanishes, and advice names only what the command has."""

import csv
import io
import re
from pathlib import Path
from random import Random

import pytest
from support import workbook, write

from ladderdb import InputFileError, build_index
from ladderdb.inputs.source import Source
from ladderdb.inputs.wordlist import read_word_list

NOTES = ["a small thing", "rare", "not hot, or cold", "12", "see below; or not"]
STRAY = ['"', '."', '"open', '3" long', 'closed"']
NOT_WORDS = ["a's", "10th", "x-ray", ""]


def typed(delimiter):
    """As a script joins cells, with no quoting."""
    return lambda rows: "".join(delimiter.join(row) + "\n" for row in rows)


def saved_as_csv(rows):
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue()


LAYOUTS = {
    "lines": lambda rows: typed("")([row[:1] for row in rows]),
    "tabs": typed("\t"),
    "commas": typed(","),
    "semicolons": typed(";"),
    "csv": saved_as_csv,
    "xlsx": workbook,
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("seed", range(10))
def test_every_row_is_read_or_counted(seed, layout):
    random = Random(seed)
    for _ in range(12):
        # Two quotes in a file of commas are CSV's own, and join the lines between them.
        stray = [] if layout in ("commas", "semicolons") else STRAY
        has_ids = layout != "lines" and random.random() < 0.5
        words = {"".join(random.choices("bcdfgh", k=random.randint(4, 7))) for _ in range(60)}
        rows = []
        for word in sorted(words) + random.choices(NOT_WORDS + stray[:2], k=random.randint(0, 6)):
            row = [word, str(random.randint(1, 999))]
            if random.random() < 0.3:  # a sparse column, and so ragged rows
                row.append(random.choice(NOTES + stray[3:]))
            rows.append(row)
        random.shuffle(rows)
        if has_ids:
            rows = [[str(number), *row] for number, row in enumerate(rows, 1)]
        for extra in random.choices([["# a comment"], [""]], k=random.randint(0, 4)):
            rows.insert(random.randrange(len(rows)), extra)
        if layout != "lines" and random.random() < 0.5:
            rows.insert(0, ["id", "word", "count"] if has_ids else ["word", "count"])
        if random.random() < 0.5:
            rows.insert(0, ["My Word List"])
        if layout == "lines":
            rows = [row[:1] for row in rows]

        source = Source(write("in", LAYOUTS[layout](rows)), limit=2**28)
        wanted = [] if layout == "lines" else ["2" if has_ids else "1"]
        found = read_word_list(source, wanted)
        assert set(found) == words
        stats = source.stats
        left_out = stats.titles + stats.comments + stats.skipped.counts.total()
        assert found.total() + left_out == sum(map(any, rows))
        assert stats.comments == rows.count(["# a comment"])


@pytest.mark.parametrize(
    ("name", "content", "counts"),
    [
        (
            "a.txt",
            "Spelling list\n=====\n# mine\ncat\ndog\n12 13\nMore words:\ncot\ndot\n",
            (4, 1, 2, 2),
        ),
        ("a.json", '["cat", "dog", 5, null, "a b"]', (2, 0, 0, 3)),
        ("a.json", '[{"word": "cat"}, {"id": 2}]', (1, 0, 0, 1)),
        ("a.dic", "3\n\tabout\ncat/S\ncet/x\ndog\n", (2, 1, 1, 1)),
    ],
)
def test_the_other_layouts_are_counted_too(name, content, counts):
    write("a.aff", "FORBIDDENWORD x\n")
    (file,) = build_index(write(name, content)).files
    skipped = sum(kind.count for kind in file.skipped)
    assert (file.entries, file.titles, file.comments, skipped) == counts


def test_lines_that_quotes_join_are_pointed_out():
    notes = []
    build_index(write("in", 'cat,1\ncot,"open\ndot\ndog"\nhat,2\nhot,3\n'), note=notes.append)
    assert "Read lines 2 to 4 of in as one row, as quotes join them." in notes


AWKWARD = {
    "two columns": "cat,noun\ncot,noun\n",
    "a named column": "word,kind\ncat,noun\ncot,noun\n",
    "json": '{"easy": ["cat"], "hard": ["cot"]}',
    "json with one array": '{"easy": ["cat", "cot"]}',
    "several a line": "cat cot\ndot dog\n",
    "not words": "a&b\n" * 30,
    "names": "cat\ncot\nParis\n",
    "turkish": "kır\nkir\n",
    "windows": "été,créée\ncœur,père\n".encode("cp1252"),
    "binary": b"\xd0\xcf\x11\xe0",
}


@pytest.mark.parametrize("content", AWKWARD.values(), ids=AWKWARD)
@pytest.mark.parametrize("option", ["spelling", "clues", "pairs", "block"])
def test_no_advice_names_an_option_that_does_not_reach_the_file(small, option, content):
    said = []
    write("in", content), Path("words").write_text("cat\n")
    try:
        if option == "block":
            build_index("words", "other.db", block="in", note=said.append)
        else:
            small.worksheet(**{option: "in"}, note=said.append)
    except InputFileError as error:
        said.append(str(error))
    assert re.findall("--(?:column|encoding|skip-names|language)", " ".join(said)) == []
