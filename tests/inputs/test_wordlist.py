"""Word lists as people save them."""

import codecs
import gzip
import io
import json
import tarfile
import tracemalloc
import zipfile

import pytest
from support import SHARED, workbook, write, zipped

from ladderdb import InputFileError, build_index
from ladderdb.build.lists import normalised
from ladderdb.inputs import source as source_module
from ladderdb.inputs.source import Source
from ladderdb.inputs.wordlist import read_word_list
from ladderdb.words.alphabet import Alphabet

WORDS = ["cold", "cord", "card", "ward", "warm", "word"]
LINES = "\n".join(WORDS) + "\n"

HUGE_ZIP = zipped({"a": LINES * 50})


def each(template):
    return "".join(template.format(word, n, word.upper()) + "\n" for n, word in enumerate(WORDS, 1))


def read(content, name="list.txt", columns=(), encoding=None, notes=None):
    note = ([] if notes is None else notes).append
    options = ["--column", "--encoding", "--skip-names"]
    source = Source(
        write(name, content),
        encoding,
        note,
        limit=source_module.MAX_LIST,
        applicable_options=options,
    )
    return set(normalised(source, read_word_list(source, columns), Alphabet())[0])


def damaged_lzma():
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_LZMA) as archive:
        archive.writestr("a", LINES * 9)
    return data.getvalue()[:40] + b"\xff" * 8 + data.getvalue()[48:]


def tar_gz(text):
    entry = tarfile.TarInfo("list.txt")
    entry.size = len(text)
    with tarfile.open(fileobj=(data := io.BytesIO()), mode="w:gz") as archive:
        archive.addfile(entry, io.BytesIO(text.encode()))
    return data.getvalue()


FORMS = {
    "plain": LINES,
    "word first": "word\n" + LINES,
    "upper case": LINES.upper(),
    "title case": LINES.title(),
    "duplicates": LINES * 2,
    "one line": " ".join(WORDS),
    "several a line": "cold cord card\nward warm word\n",
    "ragged lines": "cold cord\ncard\nward warm word\n",
    "short last line": "cold cord card ward warm\nword\n",
    "tabs between words": "\t".join(WORDS),
    "commas between words": ", ".join(WORDS),
    "wrapped commas": "cold, cord, card, ward,\nwarm, word\n",
    "crlf": LINES.replace("\n", "\r\n"),
    "cr": LINES.replace("\n", "\r"),
    "no final newline": LINES.strip(),
    "blank lines": "\n\n" + LINES.replace("\n", "\n \n"),
    "stray spaces": each(" \t{0}\u00a0 "),
    "comments": "# mine\n// all mine\n" + each("{0}  # number {1}"),
    "title": "My Word List\n" + LINES,
    "lower-case title": "four letter words\n" + LINES,
    "title and gap": "TWL06 Scrabble Word List\n\n" + LINES,
    "one-word title": "Temperatures\n\n" + LINES,
    "csv with details above": "Author,Ann Lee\nMade,today\nword,count\n" + each("{0},{1}"),
    "underlined title": "Spelling\n========\n" + LINES,
    "title with a comma": "Week 3, spelling list\n" + LINES,
    "two title lines": "Spelling list\nby the class\n\n" + LINES,
    "title over several a line": "My list\ncold cord card\nward warm word\n",
    "title over capitals": "Word list\n" + LINES.upper(),
    "title over counts": "My list of words\n" + each("{0} {1}"),
    "two-word title over counts": "Common words\n" + each("{0} {1}"),
    "header": "Word\n" + LINES,
    "plain title over several a line": "four letter words\ncold cord card\nward warm word\n",
    "title in capitals": "SPELLING LIST\nCOLD CORD CARD\nWARD WARM WORD\n",
    "first line has commas": "cold, cord, card\n" + "ward\nwarm\nword\n" * 2,
    "sections": "Week 1\n" + LINES + "\nWeek 2\n" + LINES,
    "csv with a missing number": "cold,n/a\n" + each("{0},{1}").split("\n", 1)[1],
    "bullets": each("- {0}"),
    "star bullets": each("* {0}"),
    "numbered": each("{1}. {0}"),
    "quoted": each('"{0}"'),
    "trailing commas": each("{0},"),
    "quoted with commas": each('"{0}",'),
    "tab and number": each("{0}\t{1}"),
    "space and number": each("{0} {1}00"),
    "space and thousands": each("{0} {1},000"),
    "some numbers": "cold 1\ncord\ncard\nward 2\nwarm\nword\n",
    "number first": each("{1} {0}"),
    "spaced header": "word count\n" + each("{0} {1}"),
    "csv": "term,count\n" + each("{0},{1}"),
    "csv without header": each("{0},{1}"),
    "csv, word first": "word,9\n" + each("{0},{1}"),
    "csv with odd header": "Begriff;Anzahl\n" + each("{0};{1},5"),
    "csv, words second": "id,word,kind\n" + each("{1},{0},noun"),
    "csv with clues": "word,clue\n" + each('{0},"a thing, number {1}"'),
    "csv with a title": "My words,\n,\nterm,count\n" + each("{0},{1}"),
    "csv with sep": "sep=;\nterm;count\n" + each("{0};{1}"),
    "tsv": "rank\tlemma\n" + each("{1}\t{0}"),
    "definitions": each('{2}, a "sort of, or {1} [n -S]'),
    "tabbed definitions": each("{2}\ta thing, more or less"),
    "plain definitions": each("{0} is a word that means something."),
    "definitions after a dash": each("{0} - chilly"),
    "definitions after a colon": each("{0}: a thing, more or less"),
    "pronunciations": each("{0} /k{1}ld/"),
    "phonemes": each("{2}  K OW1 L D") + "COLD(1)  K OW2 L D",
    "phonemes in lower case": each("{0} K OW1 L D"),
    "scores": each("{0}={1}"),
    "scores and tags": each("{0} {1} noun") * 2,
    "marks before the word": each(" {1}:  9  -#  -=   {0}"),
    "aligned words": "cold    cord\ncard    ward\nwarm    word\n",
    "numbered side by side": "1. cold   4. ward\n2. cord   5. warm\n3. card   6. word\n",
    "labelled lines": "Week 1: cold cord card\nWeek 2: ward warm word\n",
    "labels in lower case": "c: cold cord card\nw: ward warm word\n",
    "several in a cell": 'Week,Words\n1,"cold, cord, card"\n2,"ward, warm, word"\n',
    "bare pronunciations": each("{0} kɒld"),
    "pronunciations after a tab": each("{0}\t/kɒld/"),
    "counts and tags": each("{1} {1}000 {0} at0") + "7 60 cold prf\n",
    "tight colons": each("{0}:a thing"),
    "tight numbers": each("{1}.{0}"),
    "scrabble marks": each("{2}#"),
    "a heading among capitals": LINES.title() + "Week 2\n",
    "signs in other cells": "clue,word\n"
    + each('"# of lives",{0}')[:18]
    + each("pet # {1},{0}")[13:],
    "quote marks as tokens": each('{0}\t5\n"\t4'),
    "pasted from code": f"const words = {json.dumps(WORDS)};\n",
    "rank and score": each("{1} {0} 0.{1}"),
    "a few definitions": LINES * 3 + "cold (not hot)\nwarm - not cold\n",
    "a phrase in capitals": LINES + "TV show\n",
    "a heading with a colon": "Name: Ann\n" + LINES,
    "a stray quote": 'word,clue\ncold,"not hot\n' + each("{0},a thing")[13:],
    "a quoted number sign": "clue,word\n" + each('"the # sign",{0}'),
    "a number sign first": "clue,word\n" + each("#{1} on the list,{0}"),
    "markdown": "| word | count |\n|---|---|\n" + each("| {0} | {1} |"),
    "dos end of file": LINES + "\x1a",
    "json with one array": json.dumps({"answers": WORDS, "about": "mine"}),
    "zip": zipped({"list.txt": LINES, "__MACOSX/._list.txt": "\0"}),
    "xlsx": workbook([["My words"], [], ["Word", "Clue"], *([w, "a,\nb"] for w in WORDS)]),
    "xlsx, one column": workbook([], [[word] for word in WORDS]),
    "xlsx, from column C": workbook([[None, None, word] for word in WORDS]),
    "xlsx with line ends": workbook([[f"{word}_x000D_\n"] for word in WORDS]),
    "xlsx with a list in a cell": workbook([["Week", "Words"], [1, "_x000D_".join(WORDS)]]),
    "xlsx with a quote": workbook([["Word", "Size"], *([w, '3", or; so'] for w in WORDS)]),
    "xlsx with a far cell": workbook([[word, *[None] * 16382, " "] for word in WORDS]),
    "xlsx of an unsplit csv": workbook([["id;word"], *([f"1;{word}"] for word in WORDS)]),
    "gzipped xlsx": gzip.compress(workbook([[word] for word in WORDS])),
    "a few notes": "cold\tnot hot\ncord,a thin rope\ncard\nward\nwarm\nword\n",
    "two stray quotes": '"cold\ncord\ncard"\nward\nwarm\nword\n',
    "a cell of several lines": "word,clue\n" + each('{0},"a thing,\nsmall, for 1,000 uses"'),
    "headings between sections": "cold\ncord\ncard\nHarder:\nward\nwarm\nword\n",
    "marks": "* a comment\n" + each("{0}*{1},,2"),
    "a column of tags": each("noun\t{0}"),
    "a school term": "Term,Spelling\n" + each("Autumn,{0}"),
    "a row of totals": "word,count\n" + each("{0},{1}") + "Total,21\n",
    "a header of two rows": "Details,Values\nword,count\n" + each("{0},{1}"),
    "json in a code fence": f"```json\n{json.dumps(WORDS)}\n```\n",
    "json wrapped twice": json.dumps({"data": {"words": WORDS}}),
    "json array": json.dumps(WORDS),
    "json object": json.dumps(dict.fromkeys(WORDS, 1), indent=2),
    "json definitions": json.dumps({word: ["a # thing"] for word in WORDS}),
    "json objects": json.dumps([{"id": 1, "Word": word, "kind": "noun"} for word in WORDS]),
    "json wrapped": json.dumps({"name": "mine", "words": WORDS}),
    "json by length": json.dumps({"4": WORDS}),
    "json lines": "\n".join(json.dumps({"text": word, "n": 1}) for word in WORDS),
    "utf-8 bom": codecs.BOM_UTF8 + LINES.encode(),
    "utf-16": LINES.encode("utf-16"),
    "utf-16 be": codecs.BOM_UTF16_BE + LINES.encode("utf-16-be"),
    "utf-16 without bom": LINES.encode("utf-16-le"),
    "gzip": gzip.compress(LINES.encode()),
    "two gzips": gzip.compress(LINES[:10].encode()) + gzip.compress(LINES[10:].encode()),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_same_words(form):
    assert read(FORMS[form]) == set(WORDS)


def test_a_csv_files_single_column_has_a_header():
    assert read("word\ncold\nwarm\n", "list.csv") == {"cold", "warm"}


def test_the_word_word_is_a_header_only_when_it_stands_out():
    assert read("Word\nCAT\nCOT\n") == {"cat", "cot"}
    assert read("WORD\nWARD\nCORD\n") == {"word", "ward", "cord"}


def test_the_commonest_words_are_not_a_definition():
    content = "the of and a to in is you\nhe was for on are as\nat be this have or\n"
    assert read(content) == set(content.split())


def test_column_all_skips_nothing():
    assert read("my word list\n" + LINES, columns=["all"]) == {"my", "list", *WORDS}


def test_a_header_alone_is_not_a_list():
    assert read("word,count\n") == set()


def test_a_skipped_title_is_reported():
    notes = []
    read(FORMS["title"], notes=notes)
    assert notes == ['Took "My Word List" for the title of list.txt.']


def test_a_lone_capitalised_first_word_is_kept_and_pointed_out():
    notes = []
    assert "paris" in read("Paris\n" + LINES, notes=notes)
    assert '"Paris"' in notes[0]


def test_a_phrase_in_a_list_of_words_is_not_two_words():
    assert read(LINES + "ice cream\n" + LINES) == set(WORDS)


@pytest.mark.parametrize(
    ("content", "columns"),
    [
        ("english,french\n" + each("{0},x{0}"), ["English"]),
        (each("{0},x{0}"), ["1"]),
        (each("x{0}\t{0}"), ["2"]),
        ("cold adj\ncord n\ncard n\nward v\nwarm adv\nword noun\n", ["1"]),
        ("4_a,4_b\ncold,cord\ncard,ward\nwarm,word\n", ["all"]),
        ("4_a,4_b\ncold,cord\ncard,ward\nwarm,word\n", ["4_a", "2"]),
        (json.dumps([{"en": word, "fr": f"x{word}"} for word in WORDS]), ["en"]),
        (json.dumps({"easy": WORDS[:3], "hard": WORDS[3:]}), ["all"]),
        ("english,french\n" + each("x{0},{0}"), ["2"]),
        ("Cool: cold, cord, card\nHot: ward, warm, word\n", ["all"]),
    ],
)
def test_an_ambiguous_list_needs_the_column_option(content, columns):
    with pytest.raises(InputFileError, match="--column"):
        read(content)
    assert read(content, columns=columns) == set(WORDS)
    with pytest.raises(InputFileError, match=r"Save it with one word a line\.$"):
        build_index(write("main.txt", LINES), block="list.txt")


def test_only_an_unclear_layout_is_reported_as_one():
    write("main.txt", LINES)
    with pytest.raises(InputFileError, match=r"scores.txt.* one word a line\.$"):
        build_index("main.txt", everyday=write("scores.txt", each("{0}&{1}") * 4))
    with pytest.raises(InputFileError, match="Cannot read two--columns: no such file"):
        build_index("main.txt", everyday="two--columns")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"PK\x03\x04rest", "spreadsheet.*Save it as CSV"),
        (b"%PDF-1.4\n%\xe2\xe3", "is not utf-8 text|document"),
        ("<!DOCTYPE html>\n<p>\ncold\n", "web page"),
        ('["cold", "warm"', "not valid JSON"),
        ("[" * 100_000, "nested too deeply"),
        (gzip.compress(LINES.encode())[:-12], "cut short"),
        (b"\x1f\x8b" + LINES.encode(), "damaged archive"),
        ("été\nçà\n".encode() + b"caf\xe9\n", "line 3.*--encoding"),
        (each("{0}&{1}") * 4, "no usable words among the 24 entries"),
        (zipped({"a": LINES, "b": LINES}), "more than one plain file"),
        (zipped({"a.xlsx": workbook([["cold"]])}), "unpack the file"),
        (zipped({"xl/workbook.xml": "<"}), "damaged"),
        (zipped({"a": LINES}).replace(b"warm", b"worm"), "damaged"),
        (damaged_lzma(), "damaged"),
        (tar_gz(LINES), "tar archive"),
        (tar_gz(LINES * 50_000), "tar archive"),
        ("[" * 40 + "]" * 40, "nested too deeply"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_an_unreadable_list_is_refused_with_the_cause(content, cause):
    with pytest.raises(InputFileError, match=cause):
        read(content)


def test_a_missing_column_is_named():
    with pytest.raises(InputFileError, match=r'no column "mot".*"term"'):
        read(FORMS["csv"], columns=["mot"])


def test_windows_1252_is_read_with_a_note():
    notes = []
    words = ["été", "cœur", "à", "garçon", "créée", "forêt", "mère", "château", "toujours", "école"]
    assert read("\n".join(words).encode("cp1252"), notes=notes) == set(words)
    assert notes[0].startswith('Read list.txt as Windows-1252: "été", "cœur", "à", "garçon"')


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("кот кит рот молоко собака дерево", "cp1251"),
        ("кот кит рот молоко собака дерево", "koi8-r"),
        ("γάτα νερό θάλασσα σπίτι", "iso8859-7"),
        ("łąka mąka żaba ręka źródło śnieg książka część woda miasto światło", "cp1250"),
        ("kış dağ taş güneş ışık", "cp1254"),
        ("řeka čaj město dům žába příběh", "cp1250"),
    ],
)
def test_legacy_encodings_are_guessed_and_shown_unless_named(words, encoding):
    content, notes = "\n".join(words.split()).encode(encoding), []
    assert read(content, encoding=encoding, notes=notes) == set(words.split())
    assert not any("--encoding" in note for note in notes)
    assert read(content, notes=notes) == set(words.split())
    assert any(words.split()[0] in note and "--encoding" in note for note in notes)


def test_a_late_accent_is_seen():
    assert read((LINES * 30_000 + "été\ncréée\n").encode("cp1252")) == {*WORDS, "été", "créée"}


def test_a_word_that_begins_like_a_binary_file():
    assert read("OTTO\nOVAL\n") == {"otto", "oval"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_the_named_encoding_does_not_reach_a_side_list(encoding):
    write("main", "кот\nкит\nрот", "cp1251"), write("block", "рот", encoding)
    assert build_index("main", block="block", encoding="cp1251").info.standard_words == 2


@pytest.mark.parametrize(
    ("affixes", "flags"),
    [
        ("FORBIDDENWORD x\nNEEDAFFIX n\nONLYINCOMPOUND c", ["S", "Sx", "n", "cS"]),
        (
            "FLAG long\nFORBIDDENWORD xy\nNEEDAFFIX ()\nONLYINCOMPOUND cc",
            ["axyb", "abxy", "()", "cc"],
        ),
        ("FLAG num\nFORBIDDENWORD 1\nNEEDAFFIX 20\nONLYINCOMPOUND 3", ["11,2", "4,1", "20", "3"]),
        ("FLAG UTF-8\nFORBIDDENWORD é\nPSEUDOROOT ê\nONLYINCOMPOUND ë", ["è", "é", "ê", "ë"]),
        ("AF 3\nAF S\nAF Sx # 2\nAF n\nFORBIDDENWORD x\nNEEDAFFIX n", ["1", "2", "3", "3"]),
    ],
)
def test_hunspell_leaves_out_what_is_not_a_word_by_itself(affixes, flags):
    write("a.aff", "SET UTF-8\n" + affixes)
    entries = "5\ncat/{}\ncet/{}\ndob/{}\ncot/{}\ncot\n".format(*flags)
    assert read(entries, "a.dic") == {"cat", "cot"}


def test_hunspell_keeps_a_stem_that_its_affix_leaves_unchanged():
    rules = "SFX S Y 1\nSFX S 0 0 .\nSFX V Y 1\nSFX V er er/Z er\nSFX C Y 1\nSFX C 0 0/c .\n"
    write("a.aff", "NEEDAFFIX n\nONLYINCOMPOUND c\n" + rules)
    assert read("3\nchat/nS\naimer/Vn\ndob/nC\n", "a.dic") == {"chat", "aimer"}


def test_hunspell_converts_by_the_longest_rule():
    write("a.aff", "SET UTF-8\nOCONV 3\nOCONV q k\nOCONV qq ck\nOCONV k q\n")
    assert read("2\nbaqq/S\nqit\n", "a.dic") == {"back", "kit"}


def test_spellings_parted_by_a_slash():
    assert read(LINES + "gray/grey\ngaol/jail\nw/o\ncat/SM\n") == {
        *WORDS,
        "gray",
        "grey",
        "gaol",
        "jail",
    }


def test_a_spreadsheet_says_which_sheet_was_read():
    notes = []
    assert read(workbook([["cold"]], [["warm"]]), notes=notes) == {"cold"}
    assert "only the sheet" in notes[0]


@pytest.mark.slow
def test_memory_follows_the_distinct_words(monkeypatch):
    monkeypatch.setattr(source_module, "BLOCK", 2**13)
    monkeypatch.setattr(source_module, "_BLOCKS_SAMPLED", 1)
    peaks = []
    for copies in (500, 500, 5000):  # the first run imports what it needs
        source = Source(write("in", each("{0},{1},a thing") * copies), limit=2**28)
        tracemalloc.start()
        assert read_word_list(source) == dict.fromkeys(WORDS, copies)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < peaks[1] * 1.5


@pytest.mark.parametrize("encoding", ["nonsense", "zip", "rot13", "a\0b"])
def test_unknown_encodings(encoding):
    with pytest.raises(InputFileError, match="not a known text encoding"):
        read(LINES, encoding=encoding)


def test_hunspell_takes_its_encoding_from_the_affix_file():
    write("el.aff", "# Greek\nSET ISO8859-7\n")
    notes = []
    content = "3\n\tabout this file\nγάτα/AB\nνερό po:noun\nφως/1,2\n".encode("iso8859-7")
    assert read(content, "el.dic", notes=notes) == {"γάτα", "νερό", "φως"}
    assert "stems" in notes[0]


@pytest.mark.parametrize(
    ("words", "language", "advised"),
    [
        ("kır kir bir", None, True),
        ("KIR KİR", None, True),
        ("kır kir", "tr", False),
        (LINES, None, False),
        (
            " ".join(a + b for a in WORDS for b in WORDS)
            + " "
            + " ".join(w * 12 for w in WORDS)
            + " kır",
            None,
            False,
        ),
    ],
    ids=["dotless", "dotted", "with the option", "English", "one loanword"],
)
def test_a_turkish_list_gets_advice(make_index, words, language, advised):
    notes = []
    make_index(words, language=language, note=notes.append)
    assert any("--language tr" in note for note in notes) == advised


def test_skipped_entries_are_counted_by_reason():
    write("a.txt", LINES + "a's\n10th\n2nd\nx-ray\n" + "a" * 65 + "\nParis\ncold\n")
    notes = []
    summary = build_index(["a.txt", write("b.txt", "a" * 64)], note=notes.append)
    assert (summary.info.words, summary.duplicates) == (8, 1)
    assert {kind.reason: kind.examples for kind in summary.skipped} == {
        "with digits": ("10th", "2nd"),
        "with an apostrophe": ("a's",),
        "with a hyphen": ("x-ray",),
        "over 64 letters": ("a" * 65,),
    }
    assert "--skip-names" in notes[0]
    assert build_index("a.txt", skip_names=True).info.words == 6
    assert build_index("a.txt", lengths=[5]).info.words == 1


@pytest.mark.parametrize(
    "pack",
    [
        bytes,
        gzip.compress,
        lambda data: zipped({"a": data}),
        lambda data: workbook([["cold" * 8000]] * 40),
    ],
)
def test_the_size_limit_counts_decompressed_bytes(monkeypatch, pack):
    monkeypatch.setattr(source_module, "MAX_LIST", 2**20)
    with pytest.raises(InputFileError, match="limit of 1 MB"):
        read(pack(b"cold\n" * 300_000))


def test_a_zip_is_refused_by_the_size_in_its_header(monkeypatch):
    monkeypatch.setattr(source_module, "MAX_LIST", 1000)
    monkeypatch.setattr(zipfile.ZipFile, "open", None)
    with pytest.raises(InputFileError, match="over the limit"):
        read(HUGE_ZIP)


@pytest.mark.skipif(not (SHARED / "formats").exists(), reason="needs the public sample lists")
@pytest.mark.parametrize(
    ("name", "columns", "present", "absent"),
    [
        ("knuth-words.dat", [], "aargh abaca abaci aback zowie", "file stanford"),
        ("mixed-entries.txt", [], "a aah aachen", "point th"),
        ("three-word-columns.csv", ["all"], "aba abet aback", "letter"),
        ("title-line.txt", [], "aa aardvark", "scrabble word list"),
        ("with-definitions.txt", [], "and mom", "something mother"),
        ("word-count.txt", [], "you the", "ll"),
        ("word-in-last-column.txt", [], "aardvark aaron", "bomb"),
    ],
)
def test_public_samples(name, columns, present, absent):
    words = read((SHARED / "formats" / name).read_bytes(), name, columns)
    assert words >= set(present.split())
    assert not words & set(absent.split())
    if name.startswith("knuth"):
        assert words == set((SHARED / "sgb-words.txt").read_text().split())


def test_a_list_of_which_a_small_part_is_read_is_refused():
    with pytest.raises(InputFileError, match="Only 6 of the 26 entries"):
        read(LINES + "".join(f"x-ray{n}y\n" for n in range(20)))
