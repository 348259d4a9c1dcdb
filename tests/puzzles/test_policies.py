"""Which requests are answered as the first release answered them."""

import pytest

from ladderdb.puzzles.policies import CURRENT, FIRST_RELEASE, FIRST_RELEASE_WITH_CLUES, policy_for


@pytest.mark.parametrize(
    ("options", "policy"),
    [
        ({}, FIRST_RELEASE),
        ({"length": 5, "steps": 4, "unique": True, "end": "cat", "allow": "none"}, FIRST_RELEASE),
        ({"clues": {}}, FIRST_RELEASE_WITH_CLUES),
        ({"words": "everyday"}, CURRENT),
        ({"allow": "anagram", "clues": {}}, CURRENT),
        ({"related": True}, CURRENT),
        ({"difficulty": "easy"}, CURRENT),
        ({"pairs": []}, CURRENT),
    ],
    ids=lambda value: str(value) if isinstance(value, dict) else "",
)
def test_any_newer_option_gets_the_current_policy(options, policy):
    assert policy_for(options) is policy


def test_the_first_release_keeps_its_choices(builtin):
    old = builtin.puzzles(200, seed=1)
    stretches = [frozenset(p.ladder[n : n + 3]) for p in old.puzzles for n in range(p.steps - 1)]
    assert (old.words, len(set(stretches)) < len(stretches)) == ("everyday", True)
    assert builtin.puzzles(start="black", end="white").puzzles == ()
    assert builtin.puzzles(start="black", end="white", words="everyday").puzzles[0].fair is False


def test_clues_change_no_puzzle(builtin):
    clued, plain = (
        builtin.puzzles(20, seed=1, clues={"fare": "A price"}),
        builtin.puzzles(20, seed=1),
    )
    assert [puzzle.ladder for puzzle in clued.puzzles] == [
        puzzle.ladder for puzzle in plain.puzzles
    ]
