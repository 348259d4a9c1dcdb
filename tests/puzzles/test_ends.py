"""Which words may stand at the ends of a dealt puzzle."""

import pytest

from ladderdb.puzzles.ends import end_pools
from ladderdb.puzzles.maker import PuzzleMaker
from ladderdb.puzzles.orders import read_order


def pools(index, length, lengths=None, **options):
    reader = index._reader
    order = read_order(reader, 1, options)
    maker = PuzzleMaker(reader, order.rules, order.cluebook)
    lexicon = reader.lexicon(length)
    found = end_pools(maker, lexicon, lengths or [length])
    return [{lexicon.words[number] for number in pool} for pool in found]


def test_ends_are_the_commonest_words_of_the_vocabulary(make_index):
    levels = {"cat": 10, "cot": 20, "cog": 35, "dog": 10, "dot": 70}
    index = make_index(list(levels), everyday=levels, block="dog")
    assert pools(index, 3, words="everyday") == [{"cat", "cot"}]
    assert pools(index, 3, lengths=[4]) == [set()]


def test_with_no_very_common_word_any_will_do(make_index):
    levels = {"cat": 35, "cot": 35, "dot": 70}
    assert pools(make_index(list(levels), everyday=levels), 3, words="everyday") == [{"cat", "cot"}]


def test_every_childrens_word_is_common_enough(make_index):
    levels, known = {"cat": 10, "cot": 35}, {"cat": (60, 0), "cot": (60, 0)}
    index = make_index(list(levels), everyday=levels, known=known)
    assert pools(index, 3, words="children") == [{"cat", "cot"}]
    assert pools(index, 3, words="familiar") == [{"cat"}]


def test_a_plain_list_falls_back_on_its_dull_words(make_index):
    assert pools(make_index("cat cats cold went"), 4) == [{"cold"}, {"cats", "cold", "went"}]


@pytest.mark.parametrize("word", ["cats", "boxes", "flies", "baked", "went", "than", "older"])
def test_an_inflection_or_a_slight_word_is_no_good_end(builtin, make_index, word):
    assert word not in pools(builtin, len(word))[0]
    assert word not in pools(make_index([word, "cold", "house"]), len(word))[0]


def test_a_word_that_only_looks_inflected_is_a_good_end(builtin):
    assert {"boss", "seed", "news"} < pools(builtin, 4)[0]
    assert "principle" in pools(builtin, 9)[0]  # which is too long to have a clue


def test_in_another_language_only_a_word_with_an_s_added_comes_last(make_index):
    index = make_index("auto autos haus maus laus zwei krebs")
    assert pools(index, 5) == [{"krebs"}, {"autos", "krebs"}]
