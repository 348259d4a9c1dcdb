"""Small files that each stand for a kind of real one."""

from pathlib import Path

import pytest
from support import write

from ladderdb import Index, InputFileError, build_index

CASES = Path(__file__).with_name("cases")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("definitions.txt", "cat cats cot cots dog dogs dot dots dotted dotting"),
        ("pronunciations.txt", "cold cord card ward warm word worm corn"),
        ("some-definitions.txt", "cold cord card coldnesses cordiality cardboards warmnesses"),
        ("aligned-commas.txt", "cold cord card ward warm"),
        ("quoted-cells.csv", "dog cot cat"),
        ("number-phrase.txt", "apple bread candle dinner engine forest garden harbour island"),
        ("one-array.json", "cat cot dot dog"),
        ("slash-variants.csv", "color colour gray grey cold cord card"),
        ("flags.dic", "cat cot dog"),
        ("ligature.dic", "tijd wijd wijn"),
        ("scored.txt", "cat cot cog dot dog"),
        ("lone-quote.tsv", "cat cot dot dog hat hot bat bag bog log"),
        ("sparse-notes.xlsx", "cold cord card ward warm word worm wore"),
        ("like-a-picture.txt", "bmw über üben öde"),
        ("weeks.json", "cat hat dog log"),
    ],
)
def test_word_lists(name, words):
    lengths = build_index(CASES / name).info.lengths
    with Index() as index:
        assert {word for n in lengths for word in index.find("?" * n)} == set(words.split())


@pytest.mark.parametrize(
    ("name", "pairs"),
    [
        ("first-pair-like-header.txt", "stop-left cold-warm head-tail"),
        ("pairs-quoted-lines.csv", "cold-warm cat-dog"),
        ("pairs-as-json.json", "cold-warm head-tail"),
        ("pairs-with-par.txt", "cold-warm head-tail hate-love cat-dog"),
        ("pairs-some-par.txt", "cold-warm head-tail cat-dog"),
        ("pairs-with-notes.csv", "cold-warm head-tail"),
    ],
)
def test_pairs(builtin, name, pairs):
    assert builtin.solve_file(CASES / name, "out").solved == len(pairs.split())
    ladders = [line.split(",") for line in Path("out").read_text().split()]
    assert [f"{ladder[0]}-{ladder[-1]}" for ladder in ladders] == pairs.split()


@pytest.mark.parametrize(
    ("name", "valid"),
    [
        ("vertical-ladder.txt", [False]),
        ("bracketed-ladders.txt", [True, True]),
        ("marks-with-names.csv", [True, True]),
        ("ladders-python-lists.txt", [True, True, False]),
    ],
)
def test_ladders(builtin, name, valid):
    assert [verdict.valid for verdict in builtin.check_file(CASES / name)] == valid


def test_french_from_windows_is_right_or_shown_to_be_wrong():
    notes = []
    build_index(CASES / "french-1252.txt", note=notes.append)
    with Index() as index:
        (mother,) = index.find("m?re")
    assert f'"{mother}"' in notes[0]


@pytest.mark.parametrize(
    ("name", "options", "commonest", "note"),
    [
        ("ids-with-gap.tsv", {}, "cat cot dog", "from column 3, and not 1 (see --score-column)"),
        ("counts-with-spaces.csv", {}, "word cold warm", ""),
        ("slash-score.tsv", {}, "grey gray cat", ""),
        (
            "two-score-columns.tsv",
            {"columns": "ortho"},
            "vient vinssent vînmes",
            '"freqlemme", and',
        ),
        (
            "two-score-columns.tsv",
            {"columns": "ortho", "score_column": "freqforme"},
            "vient porte table",
            "",
        ),
        ("ranked-by-order.txt", {}, "cat dog dot", "taken as commonest first"),
    ],
)
def test_frequency_lists(name, options, commonest, note):
    notes = []
    summary = build_index(CASES / name, frequencies=CASES / name, note=notes.append, **options)
    assert summary.files[1].commonest[:3] == tuple(commonest.split())
    assert note in " ".join(notes)


def test_words_seen_once_are_not_familiar():
    build_index(CASES / "slash-score.tsv", frequencies=CASES / "slash-score.tsv")
    with Index() as index:
        assert index.find("???", words="familiar") == ("cat", "dog")
        assert index.find("????", words="familiar") == ("gray", "grey")


@pytest.mark.parametrize(
    ("name", "clues"),
    [
        ("clues-third-column.tsv", ("a small bed", "a tiny spot")),
        ("clues-space.txt", ("A small bed", "A tiny spot")),
        ("clues-colon.txt", ("a small bed", "a tiny spot")),
        ("clues-numbers.txt", ("A bed that weighs 2,000 grams; or costs 19,99",)),
    ],
)
def test_clues(builtin, name, clues):
    (puzzle,) = builtin.puzzles(pairs=[("cat", "dog")], clues=CASES / name).puzzles
    assert puzzle.clues[: len(clues)] == clues


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("weeks.json", "cat hat dog log"),
        ("spelling-sections.txt", "night light fright"),
        ("spelling-two-columns.txt", "rain day wait play train stay"),
        ("spelling-labels.txt", "rain tail paint train explain remain afraid"),
        ("spelling-numbered-then-plain.txt", "ship shop fish dish shed wish brush shelf"),
        ("spelling-groups.tsv", "rain boat night tail coat light wait road sight"),
        (
            "spelling-footnote.txt",
            "rain tail paint said train snail explain remain afraid contain detail railway",
        ),
    ],
)
def test_spelling_lists(small, name, words):
    assert small.worksheet(spelling=CASES / name).spelling == tuple(words.split())


@pytest.mark.parametrize("name", ["spelling-phrases.txt", "spelling-words-and-phrases.txt"])
def test_phrases_are_kept_whole(small, name):
    listed = (CASES / name).read_text().strip().split(", ")
    assert small.worksheet(spelling=CASES / name).spelling == tuple(listed)


@pytest.mark.parametrize(
    ("name", "pairs"),
    [
        ("answer-numbered.txt", "cat,dog"),
        ("answer-with-prompts.txt", "cat,dog"),
        ("answer-compact.jsonl", "cat,dog"),
        ("answer-dashes.txt", "cat,dog"),
        ("answer-with-heading.txt", "cat,dog"),
        ("answer-with-label.txt", "cat,dog"),
        ("answer-says-none.txt", "cat,dog head,ache"),
    ],
)
def test_answers(small, name, pairs):
    (marked,) = small.mark(write("pairs", pairs.replace(" ", "\n")), CASES / name)
    assert (marked.perfect, marked.correct) == (True, len(pairs.split()))


@pytest.mark.parametrize(
    ("name", "pairs", "verdicts"),
    [
        ("end-twice", "cold,warm", "invalid"),
        ("past-the-end", "cold,warm", "invalid"),
        ("coloured", "cold,warm", "correct"),
        ("crashed-after-heading", "cold,warm head,ache", "correct missing"),
        ("hung-after-heading", "cold,warm head,ache", "missing missing"),
        ("heading-hides-none", "cold,cord", "invalid"),
        ("heading-hides-long", "cold,cord", "over_par"),
    ],
)
def test_answers_with_a_bug(builtin, name, pairs, verdicts):
    (marked,) = builtin.mark(write("pairs", pairs.replace(" ", "\n")), CASES / f"answer-{name}.txt")
    assert [mark.verdict for mark in marked.lines] == verdicts.split()


def test_a_list_that_gives_one_word_over_and_over_is_refused():
    with pytest.raises(InputFileError, match=r"Only 1 of the 6 .* --column"):
        build_index(CASES / "keyboard.combined")


def test_ranks_that_are_named_as_counts_are_refused_until_the_column_is_named():
    path = CASES / "ranks-named-freq.csv"
    with pytest.raises(InputFileError, match=r"counts or ranks.*--score-column"):
        build_index(path, frequencies=path)
    summary = build_index(path, frequencies=path, score_column="WEB_FREQ")
    assert summary.files[1].commonest[0] == "the"


def test_a_typo_in_an_email_is_named_and_left_off(builtin):
    sheet = builtin.worksheet(spelling=CASES / "spelling-email.txt", seed=1)
    assert sheet.spelling == ("knock", "Freind", "February", "here", "hear", "do not", "don't")
    assert "freind" not in sheet.to_html().split("<article")[1].lower()
    assert "Did you mean friend?" in sheet.warnings[0]


def test_a_word_is_not_crowded_out_by_its_neighbours(builtin):
    assert builtin.worksheet(spelling=CASES / "spelling-join.txt", seed=1).unplaced == ()


@pytest.mark.parametrize(
    ("name", "days", "clues"),
    [
        ("set-in-one-column.xlsx", ["2027-01-01", "2027-01-02"], "A bed, for a baby|A tiny spot"),
        ("set-other-headers.csv", ["2027-01-13"], "A small cake|A flower to be"),
    ],
)
def test_sets(builtin, name, days, clues):
    puzzles = builtin.puzzles(ladders=CASES / name).puzzles
    assert ([str(puzzle.day) for puzzle in puzzles], "|".join(puzzles[0].clues)) == (days, clues)


def test_a_clue_that_is_replaced_is_named(builtin):
    notes = []
    builtin.puzzles(ladders=CASES / "set-clue-like-builtin.csv", note=notes.append)
    assert 'Left out "The opposite of cold"' in notes[0]


def test_dates_that_could_be_days_or_months_are_refused(builtin):
    with pytest.raises(InputFileError, match="which number is the month"):
        builtin.puzzles(ladders=CASES / "set-unclear-dates.csv")
