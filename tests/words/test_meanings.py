"""The built-in definitions."""

import json
import re

import pytest

from ladderdb.words import meanings


@pytest.mark.parametrize(
    ("word", "beginning"),
    [
        ("geese", "plural of goose, web-footed"),
        ("RAN", "past form of run, to move fast"),
        ("colder", "comparative of cold, having a low"),
        ("dog", "a member of the genus Canis"),
        ("the", "used before"),
        ("soles", "plural of sole,"),
        ("singed", "past form of singe,"),
        ("leaped", "past form of leap,"),
        ("app", "a program for"),
        ("apps", "plural of app, a program"),
        ("cline", "a gradual"),
        ("anodise", "to coat"),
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
        "label": None,
    }
    lines = run("solve", "cat", "cog", "--define").stdout.splitlines()
    assert (lines[0][:10], len(lines)) == ("cat: felin", 3)
    assert "meanings" not in run("solve", "cat", "cog", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr


@pytest.mark.parametrize(
    ("word", "lemma"),
    [("southerner", "southern"), ("opener", "open"), ("singed", "sing"), ("putted", "put")],
)
def test_a_look_alike_is_not_an_inflection(word, lemma):
    assert lemma not in [form.lemma for form in meanings.inflections(word)]


@pytest.mark.parametrize(
    ("word", "sense"),
    [
        ("emoji", "picture"),
        ("selfie", "yourself"),
        ("texted", "phone"),
        ("web", "internet"),
        ("text", "phone"),
        ("tweet", "social media"),
    ],
)
def test_todays_senses(word, sense):
    assert sense in " ".join(meanings.definitions(word))


def test_an_offensive_word_is_labelled_and_no_insult_leads(builtin, run):
    assert run("define", "squaw").stdout.startswith("squaw (offensive): a slur for")
    welsh, cold = builtin.define("welsh"), builtin.define("cold")
    assert (welsh.label, welsh.definitions[0][:8], cold.label) == ("can be rude", "of Wales", None)


def test_few_starred_rungs_lack_a_meaning(builtin):
    starred = []
    for length in (3, 4, 5):
        words = builtin.find("?" * length, words="everyday")
        for solution in builtin.solve_many(zip(words[::3], words[::-3], strict=True)):
            starred += builtin.unfamiliar(solution.ladder or ())
    assert sum(not meanings.definitions(word) for word in starred) < len(starred) / 20


@pytest.mark.slow
def test_no_ordinary_word_has_an_insulting_meaning(builtin):
    insult = re.compile(
        r"(?i)offensive (term|name)|ethnic slur|especially a woman\) who|(ugly|immoral|nagging) "
        r"[\w -]*woman|\bnegro|\bslut|fuck|mentally retarded|uncivilized people|effeminate"
    )
    ordinary = [w for n in range(2, 13) for w in builtin.find("?" * n, words="familiar")]
    assert [word for word in ordinary if insult.search(" ".join(meanings.definitions(word)))] == []


def test_only_a_word_that_is_labelled_has_a_sexual_sense(builtin):
    sexual = re.compile(r"foreplay|intercourse|masturbat|erotic|orgasm|prostitut|\bgenitals")
    for word in (w for n in range(2, 13) for w in builtin.find("?" * n, words="everyday")):
        meaning = builtin.define(word)
        glosses = [text for text in meaning.definitions if " of " + word[:5] not in text[:25]]
        assert meaning.label or not sexual.search(" ".join(glosses)), word
    assert "internet" in builtin.define("online").definitions[0]
