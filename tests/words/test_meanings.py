"""The built-in definitions."""

import json

import pytest


@pytest.mark.parametrize(
    ("word", "beginning"),
    [
        ("geese", "plural of goose, web-footed"),
        ("RAN", "past form of run, to move fast"),
        ("colder", "comparative of cold, having a low"),
        ("dog", "a member of the genus Canis"),
        ("the", "used before"),
    ],
)
def test_definitions(small, word, beginning):
    assert small.define(word).definitions[0].startswith(beginning)


def test_meanings_are_shown_and_loaded_only_when_asked_for(small, run):
    assert not any("unattractive" in meaning for meaning in small.define("dog").definitions)
    done = run("define", "zzzz")
    assert (done.returncode, done.stdout) == (3, 'There is no definition of "zzzz".\n')
    assert json.loads(run("define", "zzzz", "--json").stdout) == {
        "word": "zzzz",
        "definitions": [],
        "clue": None,
    }
    lines = run("solve", "cat", "cog", "--define").stdout.splitlines()
    assert (lines[0][:10], len(lines)) == ("cat: felin", 3)
    assert "meanings" not in run("solve", "cat", "cog", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
