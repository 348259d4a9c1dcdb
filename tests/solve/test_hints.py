"""Hints in the library and the terminal."""

import json
from random import Random

import pytest


@pytest.mark.parametrize("words", ["children", "familiar", "everyday", "standard", "unblocked"])
def test_the_count_falls_by_one_with_each_hint_from_any_position(builtin, words):
    random, common = Random(1), builtin.find("????", words="children")
    for _ in range(15):
        start, end = random.sample(common, 2)
        ladder = [start]
        for _ in range(random.randrange(3)):
            turns = sorted(set(builtin.neighbours(ladder[-1], words=words)) - {*ladder, end})
            ladder += random.sample(turns, min(len(turns), 1))
        first = hint = builtin.hint(ladder[-1], end, earlier=ladder[:-1], words=words)
        if len(ladder) == 1:
            assert first.steps == builtin.solve(start, end, words=words).steps
        for steps in range(first.steps or 0, 0, -1):
            assert hint.steps == steps
            ladder.append(hint.words[0])
            hint = builtin.hint(ladder[-1], end, earlier=ladder[:-1], words=words)
        assert not first or (ladder[-1], builtin.check(ladder).valid) == (end, True)


def test_the_letter_alone_gives_no_word_away(run):
    assert (
        run("hint", "cold", "warm", "--letter").stdout == "4 steps left. Change letter 3, the l.\n"
    )
    found = json.loads(run("hint", "cold", "warm", "--letter", "--json").stdout)
    assert found == {"steps": 4, "move": "change", "position": 3}


def test_it_says_when_going_back_is_shorter_or_the_only_way(run, make_index):
    make_index("cat cot dot dog bat bad bed beg bog hat", "ladder.db")
    assert run("hint", "cot", "cat", "bat", "dog").stdout.splitlines() == [
        "5 steps left. Try bad.",
        "It is shorter to go back 2 steps, to cot, which has 2 left.",
    ]
    done = run("hint", "bat", "cat", "hat", "dog")
    assert done.stdout == "hat is a dead end.\nGo back 1 step, to cat, which has 3 left.\n"
    assert done.returncode == 3
