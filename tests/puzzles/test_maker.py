"""A ladder made into a puzzle."""

from ladderdb.puzzles.maker import PuzzleMaker
from ladderdb.puzzles.orders import read_order

STRAIGHT = ["aaaaaa", "baaaaa", "bbaaaa", "bbbaaa", "bbbbaa", "bbbbba", "bbbbbb"]


def setter_of(index):
    order = read_order(index._reader, 1, {"words": "standard"})
    return PuzzleMaker(index._reader, order.rules, order.cluebook)


def test_a_ladder_is_fair_only_if_nothing_is_shorter(small):
    maker = setter_of(small)
    assert maker.puzzle(["cat", "cot", "cog", "dog"], None).fair
    assert not maker.puzzle(["cot", "dot", "dog", "cog"], None).fair


def test_a_ladder_that_leans_on_a_word_outside_the_index_is_not_fair(make_index):
    maker = setter_of(make_index("cat cot dog"))
    assert maker.ladders("cat", "dog") is None
    assert not maker.puzzle(["cat", "cot", "cog", "dog"], None).fair
    assert not maker.puzzle(["cat", "cot", "cog"], None).fair


def test_a_word_on_another_shortest_ladder_is_no_temptation(make_index):
    maker = setter_of(make_index([*STRAIGHT, "abaaaa"]))
    shortest = maker.ladders("aaaaaa", "bbbbbb")
    assert maker.puzzle(STRAIGHT, shortest).difficulty == "easy"
    assert maker.puzzle(STRAIGHT, None).difficulty == "medium"


def test_rungs_that_are_slow_to_come_to_mind_make_it_harder(make_index):
    for familiarity, difficulty in ((60, "easy"), (30, "hard")):
        known = dict.fromkeys(STRAIGHT, (familiarity, 1))
        index = make_index(STRAIGHT, everyday=dict.fromkeys(known, 10), known=known)
        assert setter_of(index).puzzle(STRAIGHT, None).difficulty == difficulty
