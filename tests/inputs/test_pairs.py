"""Pairs files as people save them."""

import gzip
from pathlib import Path

import pytest
from pair_files import CLEAN, solve
from support import workbook, zipped

from ladderdb import InputFileError
from ladderdb.inputs import source

LADDERS = "head,heal,hell,hall,hail,tail\ncat,cot,cog,dog\nhead,ache\n"


def each(template):
    return "".join(template.format(*line.split(",")) + "\n" for line in CLEAN.split())


FORMS = {
    "clean": CLEAN,
    **{repr(mark): CLEAN.replace(",", mark) for mark in (";", "\t", " ", "   ", ", ", " | ")},
    **{repr(mark): CLEAN.replace(",", mark) for mark in ("->", " -> ", " → ", " => ", " - ")},
    "upper case": CLEAN.upper(),
    "title case with spaces": CLEAN.title().replace(",", " "),
    "quotes": each('"{}","{}"'),
    "curly quotes": each("“{}”, ‘{}’"),
    "one quoted cell": each('"{},{}"'),
    "stray spaces": each(" {} ,\t{}\u00a0"),
    "trailing separators": each("{},{},,"),
    "empty first column": each(";{};{}"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no final newline": CLEAN.strip(),
    "blank lines and comments": "\n# mine\n" + each("{},{} # why not\n  "),
    "empty rows": ",\n" + each("{},{}\n,"),
    "sep line": "sep=;\n" + each("{};{}"),
    "header": "start,end\n" + CLEAN,
    "wordy header": '"Start word";"End word"\n' + each("{};{}"),
    "numbered header": "word1,word2\n" + CLEAN,
    "header that could be a pair": "source,target\n" + CLEAN,
    "spaced header": "from to\n" + each("{} {}"),
    "reversed header": "to,from\n" + each("{1},{0}"),
    "more columns": "id,start,end,note\n" + each('7,{},{},"hard, very"'),
    "columns with like names": "Source,First,Last,Start,End\n" + each("book,Mark,Ward,{},{}"),
    "number sign header": "#,From,To\n" + each("1,{},{}"),
    "numbered": each("1. {} -> {}"),
    "to": each("{} to {}"),
    "title over spaces": "Word List\n" + each("{} {}"),
    "title": "Word ladder homework\n" + CLEAN,
    "one-word title": "Homework\n\n" + CLEAN,
    "title that could be a pair": "Word list\n" + CLEAN,
    "title with a comma": "Homework, week 3\n" + CLEAN,
    "title and header": "My pairs,\n,\nFrom,To\n" + CLEAN,
    "other header names": "First word,Second word\n" + CLEAN,
    "from and to": each("from {} to {}"),
    "a sentence": each("From {} to {}."),
    "labelled ends": each("from: {} to: {}"),
    "into": each("{} into {}"),
    "other names further on": "level,first,last\n" + each("easy,{},{}"),
    "a sign in another column": "name,start,end\n" + each("Ann # 2,{},{}"),
    "par": each("{} {} 4"),
    "par in a column": each("{},{},4"),
    "notes": each("{},{},hard, very"),
    "notes without a delimiter": each("{} {} easy"),
    "numbered by a column": each("7,{},{}"),
    "a note of several lines": "start,end,note\n" + each('{},{},"see\n# also\ncold,warm"'),
    "a stray quote": 'head,tail,"see\ncat,dog\nhead,ache\n',
    "markdown": "| from | to |\n|---|---|\n" + each("| {} | {} |"),
    "first letter a capital": "H" + CLEAN[1:].replace("\n", "\n\n", 1),
    "zip": zipped({"pairs.csv": CLEAN}),
    "xlsx": workbook(
        [["Homework"], ["End", "Start"], *(x.split(",")[::-1] for x in CLEAN.split())]
    ),
    "utf-8 bom": CLEAN.encode("utf-8-sig"),
    "utf-16": each("{}\t{}\r").encode("utf-16"),
    "gzip": gzip.compress(CLEAN.encode()),
}


@pytest.mark.slow
@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_same_ladders(small, form):
    assert solve(small, FORMS[form]) == (LADDERS, [])


@pytest.mark.parametrize(
    "first", ["cold", "cold,ice cream", "head tail,cat", "cold,", "c0ld,warm", "COLD"]
)
def test_a_bad_first_line_is_not_taken_for_a_title(small, first):
    rest = CLEAN.upper() if first.isupper() else CLEAN
    assert solve(small, f"{first}\n{rest}") == ("\n" + LADDERS, [1])


@pytest.mark.parametrize("line", ["hé ad,", "ca t,", "c²t,dog", "c\u00a0t,"])
def test_lines_that_only_look_plain(small, line):
    assert solve(small, f"{CLEAN}{line}\n{CLEAN}")[1] == [4]


@pytest.mark.parametrize("first", ["stop,left", "stop,start", "last,first", "left,stop,4"])
def test_only_the_documented_names_make_a_pair_a_header(small, first):
    assert solve(small, f"{first}\n{CLEAN}") == (
        ",".join(first.split(",")[:2]) + "\n" + LADDERS,
        [1],
    )


def test_one_line_that_says_from_and_to_is_a_pair(small):
    assert solve(small, "from read to head\n") == ("read,head\n", [])


@pytest.mark.parametrize(("header", "is_said"), [("source,target", True), ("start,end", False)])
def test_a_header_that_could_be_a_pair_is_named(small, header, is_said):
    notes = []
    solve(small, f"{header}\n{CLEAN}", note=notes.append)
    assert notes == [f'Took "{header}" for the header of in.'] * is_said


def test_further_columns_are_mentioned_once(small):
    notes = []
    solve(small, each("{},{},4"), note=notes.append)
    assert notes == ['Ignored what follows the pairs in in, such as "4" on line 1.']


def test_lines_are_numbered_as_an_editor_shows_them(small, monkeypatch):
    for block in (8, 9, 1000):
        monkeypatch.setattr(source, "BLOCK", block)
        assert solve(small, '# a\nstart,end,n\ncat,dog,"a\n\nb"\n\nbad\n')[1] == [7]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("block", [16, 17, 18, 19, 23])
def test_block_boundaries_change_nothing(make_index, monkeypatch, encoding, block):
    index = make_index("pâte pâté cold cord")
    monkeypatch.setattr(source, "BLOCK", block)
    content = "cold,cord\r\n" * 9 + "pâte,pâté\r\n" * 9 + "bad\r\n"
    expected = "cold,cord\n" * 9 + "pâte,pâté\n" * 9 + "\n"
    assert solve(index, content.encode(encoding)) == (expected, [19])


def test_one_damaged_byte_spoils_only_its_line(make_index):
    content = "pâte,pâté\n".encode() * 9 + b"p\xffte,pate\n"
    assert solve(make_index("pâte pâté"), content, encoding="utf-8") == (
        "pâte,pâté\n" * 9 + "\n",
        [10],
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"PK\x03\x04", "Save it as CSV"),
        (b"\xd0\xcf\x11\xe0", "Save it as CSV"),
        (b'[["cold", "warm"]]', "JSON"),
        (CLEAN.encode() + b"a" * (2**20 + 1) + b"\n", "Line 4 .* limit of 1 MB"),
        (b"a" * 2**22, "Line 1 .* limit of 1 MB"),
    ],
    ids=["xlsx", "xls", "json", "long line", "endless line"],
)
def test_unusable_files_are_refused_and_nothing_is_written(small, content, cause):
    with pytest.raises(InputFileError, match=cause):
        solve(small, content)
    assert not Path("out").exists()
