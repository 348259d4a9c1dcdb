"""Which clues a puzzle gets."""

import pytest
from support import SMALL, workbook, write

from ladderdb import InputFileError
from ladderdb.puzzles.cluebook import Cluebook
from ladderdb.words import clues


@pytest.mark.parametrize(
    "content",
    [
        'word,clue\ncot,"Bed, small"\n',
        "My clues\nCOT;Bed, small\n",
        "cot,Bed, small\n",
        "cot: Bed, small\ndog: Pet, loyal\n",
        "cot - Bed, small\n",
        'cot, "Bed, small"\n',
        'cot,"Bed, small",yes\n',
        "1,cot,Bed, small\n",
        "Term,Definition\ncot/crib,Bed, small,,\n",
        '{"cot": "Bed, small"}',
        '[{"clue": "Bed, small", "word": "cot"}]',
        workbook([["Word", "Level", "Clue"], ["cot", 1, "Bed,_x000D_\nsmall"]]),
        workbook([["cot,Bed, small"]]),
        "clue\tword\nBed, small\tcot\n",
    ],
    ids=lambda content: "xlsx" if isinstance(content, bytes) else None,
)
def test_a_teachers_clues_come_first(small, content):
    (puzzle,) = small.puzzles(pairs=[("cat", "dog")], clues=write("clues", content)).puzzles
    assert puzzle.clues == ("Bed, small", clues.clue("cog"))


def test_other_languages_get_only_their_own_clues(make_index):
    index = make_index("kind rind rand haus maus laus hund mund")
    assert index.puzzles(pairs=[("kind", "rand")]).puzzles[0].clues == (None,)
    assert index.puzzles(pairs=[("kind", "rand")], clues={"Rind": "Kuh"}).puzzles[0].clues == (
        "Kuh",
    )
    with pytest.raises(InputFileError, match="Line 2"):
        make_index(SMALL).puzzles(clues=write("clues", "cot,Bed\ntwo words,Clue\n"))


def test_an_index_is_english_if_most_of_its_words_are(make_index):
    assert Cluebook(make_index("cold warm zwei")._reader).english
    assert not Cluebook(make_index("cold warm zwei drei")._reader).english


@pytest.mark.parametrize("form", ["{},{}", "{}\t{}", "{};{}", "{}: {}", "{} {}", None])
@pytest.mark.parametrize(
    "clue",
    ["1. A  bed # for one // or two", "* one,two;three", "“Bed”", '"Bed," she said', "a | b = c"],
)
def test_a_clue_is_kept_exactly(small, form, clue):
    rows = [["cot", clue], ["cog", "A toothed wheel"]]
    content = "\n".join(form.format(*row) for row in rows) if form else workbook(rows)
    (puzzle,) = small.puzzles(pairs=[("cat", "dog")], clues=write("clues", content)).puzzles
    assert puzzle.clues == (clue, "A toothed wheel")


def test_a_third_column_and_a_missing_clue_are_mentioned(small):
    notes = []
    write("clues", "cot,a bed,yes\ncog,,no\n")
    made = small.puzzles(pairs=[("cat", "dog")], clues="clues", note=notes.append)
    assert made.puzzles[0].clues == ("a bed", clues.clue("cog"))
    assert notes == [
        "Read the clues in clues from column 2, and no further.",
        'clues has 1 word with no clue, such as "cog".',
    ]
