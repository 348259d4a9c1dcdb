"""A ladder made into a puzzle."""

from ladderdb.puzzles.orders import read_order
from ladderdb.puzzles.setter import Setter

STRAIGHT = ["aaaaaa", "baaaaa", "bbaaaa", "bbbaaa", "bbbbaa", "bbbbba", "bbbbbb"]


def setter_of(index):
    order = read_order(index._reader, 1, {"words": "standard"})
    return Setter(index._reader, order.rules, order.cluebook)


def test_a_ladder_is_fair_only_if_nothing_is_shorter(small):
    setter = setter_of(small)
    assert setter.puzzle(["cat", "cot", "cog", "dog"], None).fair
    assert not setter.puzzle(["cot", "dot", "dog", "cog"], None).fair


def test_a_ladder_that_leans_on_a_word_outside_the_index_is_not_fair(make_index):
    setter = setter_of(make_index("cat cot dog"))
    assert setter.ladders("cat", "dog") is None
    assert not setter.puzzle(["cat", "cot", "cog", "dog"], None).fair
    assert not setter.puzzle(["cat", "cot", "cog"], None).fair


def test_a_word_on_another_shortest_ladder_is_no_temptation(make_index):
    setter = setter_of(make_index([*STRAIGHT, "abaaaa"]))
    shortest = setter.ladders("aaaaaa", "bbbbbb")
    assert setter.puzzle(STRAIGHT, shortest).difficulty == "easy"
    assert setter.puzzle(STRAIGHT, None).difficulty == "medium"


def test_rungs_that_are_slow_to_come_to_mind_make_it_harder(make_index):
    for familiarity, difficulty in ((60, "easy"), (30, "hard")):
        known = dict.fromkeys(STRAIGHT, (familiarity, 1))
        index = make_index(STRAIGHT, everyday=dict.fromkeys(known, 10), known=known)
        assert setter_of(index).puzzle(STRAIGHT, None).difficulty == difficulty
