"""Which clues a puzzle gets."""

import pytest
from support import SMALL, write

from ladderdb import InputFileError
from ladderdb.puzzles.cluebook import Cluebook
from ladderdb.words import clues


@pytest.mark.parametrize(
    "content",
    [
        'word,clue\ncot,"Bed, small"\n',
        "My clues\nCOT;Bed, small\n",
        "cot,Bed, small\n",
        "clue\tword\nBed, small\tcot\n",
    ],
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
