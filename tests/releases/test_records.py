"""Everything recorded from a release still holds. Never make a record again: fix the code."""

import hashlib
import inspect
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import release

from ladderdb import create_app
from ladderdb.words import builtin as data
from ladderdb.words.vocabulary import BLOCKED, RARE, STANDARD, STANDARD_LEVEL

RECORDS = {
    path.stem: json.loads(path.read_text(encoding="utf-8"))
    for path in sorted(Path(__file__).parent.glob("[0-9]*.json"))
}
# For each question, every way in which its answer has changed because the dictionary was corrected.
CORRECTIONS = json.loads(Path(__file__).with_name("corrections.json").read_text(encoding="utf-8"))
every_record = pytest.mark.parametrize("record", RECORDS.values(), ids=RECORDS)


def every_question(part):
    cases = [
        pytest.param(question, answer, id=f"{version} {question}")
        for version, record in RECORDS.items()
        for question, answer in record.get(part, {}).items()
    ]
    return pytest.mark.parametrize(("question", "answer"), cases)


def assert_holds(promised, found, question=None):
    assert [
        f for f in release.broken(promised, found) if f not in CORRECTIONS.get(question, [])
    ] == []


@pytest.fixture(scope="module")
def app(builtin):
    return create_app(builtin.path)


@pytest.fixture(scope="module")
def shapes(builtin):
    return release.shapes(builtin)


@pytest.mark.parametrize(("version", "parts"), [("1.0.0", 8), ("1.0.0+dead780", 12)])
def test_each_release_is_on_record(version, parts):
    assert len(list(filter(None, RECORDS[version].values()))) == parts


@every_record
def test_names_flags_and_routes(record, app):
    assert_holds(record["names"], release.names())
    assert_holds(record["flags"], release.flags())
    assert_holds(record["routes"], release.routes(app))


@every_record
def test_no_builtin_word_comes_goes_or_changes_its_grade_but_by_a_correction(record, builtin):
    with closing(sqlite3.connect(builtin.path)) as db:
        rows = db.execute("SELECT word, level, tier FROM words ORDER BY word").fetchall()
    later_slurs, added = data.later_slurs(), data.added()
    lines = []
    for word, level, tier in rows:
        if word in later_slurs:
            assert tier == BLOCKED
            tier = STANDARD if level <= STANDARD_LEVEL else RARE
        if word in added:
            assert tier == RARE
        else:
            lines.append(f"{word} {level} {tier}")
    assert hashlib.sha256("\n".join(lines).encode()).hexdigest() == record["dictionary"]


@pytest.mark.slow
@every_question("commands")
def test_commands(builtin, question, answer):
    assert_holds(answer, release.command_answer(builtin, question), question)


@every_question("urls")
def test_urls(app, question, answer):
    assert_holds(answer, release.url_answer(app, question), question)


@every_question("puzzles")
def test_seeded_puzzles(builtin, question, answer):
    """A set that fell short may now go on further."""
    assert release.puzzles_answer(builtin, question)[: len(answer) or None] == answer


@every_question("members")
def test_the_narrow_vocabularies_keep_their_words(builtin, question, answer):
    assert release.members(builtin, question) == answer


@pytest.mark.slow
@every_question("shapes")
def test_json_keeps_its_keys(shapes, question, answer):
    assert_holds(answer, shapes[question])


@pytest.mark.slow
@every_question("sites")
def test_a_seeded_site_keeps_its_days(builtin, question, answer):
    assert_holds(answer, release.site_answer(builtin, question))


@every_question("calendars")
def test_the_server_keeps_its_days(app, question, answer):
    assert_holds(answer, release.calendar_answer(app, question))


@every_record
def test_ladders_and_counts(record, builtin):
    for question, answer in record["ladders"].items():
        assert_holds(answer, release.ladder_answer(builtin, question), question)


@pytest.mark.parametrize(
    ("found", "faults"),
    [
        ({"a": [1, {"b": None, "new": 1}], "new": 2}, []),
        ({}, ["$.a is gone"]),
        ({"a": [1, {}]}, ["$.a[1].b is gone"]),
        ({"a": [True, {"b": 0}]}, ["$.a[0] was 1 and is True", "$.a[1].b was None and is 0"]),
        ({"a": [1]}, ["$.a was [1, {'b': None}] and is [1]"]),
    ],
)
def test_only_additions_are_allowed(found, faults):
    assert list(release.broken({"a": [1, {"b": None}]}, found)) == faults


@pytest.mark.parametrize(
    ("required", "works"),
    [
        (["a", "b"], True),
        (["a"], True),
        (["b"], False),
        (["b", "a"], False),
        (["a", "b", "c"], False),
    ],
)
def test_a_last_argument_may_become_optional_but_none_required(required, works):
    assert (not any(release.broken({"required": ["a", "b"]}, {"required": required}))) == works


@pytest.mark.parametrize(
    ("function", "works"),
    [
        (lambda a, b=1, new=0, *, c=2, newer=0: 0, True),
        (lambda a, b=1, c=2: 0, True),
        (lambda a, new=0, b=1, *, c=2: 0, False),
        (lambda a, *, b=1, c=2: 0, False),
        (lambda a, /, b=1, *, c=2: 0, False),
        (lambda a, b=1, *, c=3: 0, False),
        (lambda a, b=1, *, c=2, new: 0, False),
    ],
    ids=lambda value: str(inspect.signature(value)) if callable(value) else "",
)
def test_a_signature_holds_only_if_old_calls_still_work(function, works):
    old = release.signature(lambda a, b=1, *, c=2: 0)
    assert (not any(release.broken(old, release.signature(function)))) == works
