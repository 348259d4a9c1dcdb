"""Puzzles wait for a place of their difficulty."""

from datetime import date

from ladderdb import Puzzle
from ladderdb.puzzles.lineup import Lineup
from ladderdb.puzzles.orders import read_order


def test_only_so_many_puzzles_wait_for_their_day(small):
    week = {"difficulty": "week", "first_day": date(2027, 1, 5)}  # a Tuesday, which is easy
    lineup = Lineup(read_order(small._reader, 7, week))
    lineup.most_waiting = 2
    for word, difficulty in zip("abcd", ["medium", "medium", "medium", "easy"], strict=True):
        lineup.offer(Puzzle((word,), 1, difficulty=difficulty))
    assert [puzzle.start for puzzle in lineup.placed] == ["d", "a", "b"]
