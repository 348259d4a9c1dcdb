"""Which words may stand at the ends of a dealt puzzle."""

import pytest

from ladderdb.puzzles.ends import end_pools
from ladderdb.puzzles.orders import read_order
from ladderdb.puzzles.setter import Setter


def pools(index, length, lengths=None, **options):
    reader = index._reader
    order = read_order(reader, 1, options)
    setter = Setter(reader, order.rules, order.cluebook)
    lexicon = reader.lexicon(length)
    found = end_pools(setter, lexicon, lengths or [length], order.policy)
    return [{lexicon.words[number] for number in pool} for pool in found]


def test_ends_are_the_commonest_words_of_the_vocabulary(make_index):
    levels = {"cat": 10, "cot": 20, "cog": 35, "dog": 10, "dot": 70}
    index = make_index(list(levels), everyday=levels, block="dog")
    assert pools(index, 3) == [{"cat", "cot"}]
    assert pools(index, 3, lengths=[4]) == [set()]


def test_with_no_very_common_word_any_will_do(make_index):
    levels = {"cat": 35, "cot": 35, "dot": 70}
    assert pools(make_index(list(levels), everyday=levels), 3) == [{"cat", "cot"}]


def test_every_childrens_word_is_common_enough(make_index):
    levels, known = {"cat": 10, "cot": 35}, {"cat": (60, 0), "cot": (60, 0)}
    index = make_index(list(levels), everyday=levels, known=known)
    assert pools(index, 3, words="children") == [{"cat", "cot"}]
    assert pools(index, 3, words="familiar") == [{"cat"}]


def test_a_plain_list_falls_back_on_its_dull_words(make_index):
    assert pools(make_index("cat cats cold went"), 4) == [{"cold"}, {"cats", "cold", "went"}]


@pytest.mark.parametrize(
    ("word", "other", "is_good"),
    [
        ("cats", "cat", False),
        ("boxes", "box", False),
        ("flies", "fly", False),
        ("baked", "bake", False),
        ("cried", "cry", False),
        ("baking", "bake", False),
        ("batted", "bat", False),
        ("canted", "can", True),
        ("boss", "bos", True),
        ("seed", "see", True),
        ("as", "a", True),
    ],
)
def test_an_inflection_of_another_word_is_no_good_end(make_index, word, other, is_good):
    assert (word in pools(make_index([word, other]), len(word))[0]) == is_good


def test_a_blocked_word_is_nobodys_stem(make_index):
    assert pools(make_index("cat cats", block="cat"), 4)[0] == {"cats"}


def test_the_builtin_dictionary_knows_the_stems_that_a_list_has_no_room_for(make_index):
    words = "cats cold emus nags tits"
    assert pools(make_index(words), 4)[0] == set(words.split())
    assert pools(make_index(words, lengths=4), 4)[0] == {"cold"}
    assert pools(make_index(words), 4, words="standard")[0] == {"cold"}
    assert pools(make_index("zaxs fags cold warm cord", lengths=4), 4)[0] >= {"zaxs", "fags"}
    # For everyday ends, only a stem that is itself everyday and polite counts.
    assert pools(make_index(words, lengths=4, everyday=words), 4) == [{"cold", "emus", "tits"}]


def test_english_stems_say_nothing_about_another_language(make_index):
    assert "bars" in pools(make_index("bars haus maus laus zwei", lengths=4), 4)[0]


def test_an_end_must_be_a_base_word_by_its_clue_unless_it_is_too_long_to_have_one(builtin):
    (by_spelling,), (by_clue,) = pools(builtin, 5), pools(builtin, 5, words="everyday")
    assert "older" in by_spelling - by_clue
    assert "house" in by_clue
    (long_words,) = pools(builtin, 9, words="everyday")
    assert "principle" in long_words
