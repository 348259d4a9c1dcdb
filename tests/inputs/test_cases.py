"""Small files that each stand for a kind of real one."""

from pathlib import Path

import pytest

from ladderdb import Index, build_index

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
    ],
)
def test_ladders(builtin, name, valid):
    assert [verdict.valid for verdict in builtin.check_file(CASES / name)] == valid
