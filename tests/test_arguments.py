"""A caller's mistake is not taken for damage."""

import inspect
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from unittest.mock import Mock

import pytest
from support import write

from ladderdb import Index, InputFileError, OutputFileError, QueryError, export_site

ENDS = {"start": "cat", "end": "dog"}
# Sound arguments for every call that could blame the index.
CALLS = {
    "check": {"ladder": "cat cot"},
    "check_file": {"path": "pairs"},
    "count": {"pattern": "c?t"},
    "edges": {},
    "fill": {"slots": "cat _ dot"},
    "fillings": {"slots": "cat _ dot"},
    "find": {"pattern": "c?t"},
    "hardest": {},
    "hint": {"current": "cat", "end": "dog"},
    "info": {},
    "ladders": ENDS,
    "longest": {**ENDS, "seconds": 1},
    "mark": {"pairs": "pairs", "files": "pairs"},
    "neighbours": {"word": "cat"},
    "puzzles": {"length": 3, "steps": 2},
    "solve": ENDS,
    "solve_file": {"pairs": "pairs", "output": "out"},
    "solve_many": {"pairs": [("cat", "dog")]},
    "stats": {},
    "suggest": {"word": "czt"},
    "unfamiliar": {"ladder": "cat cot cog"},
    "vet": ENDS,
    "word_rows": {},
    "worksheet": {"count": 1},
    "export_site": {"folder": "site", "days": 1, "length": 3},
}


class Failing:
    """A caller's own code that goes wrong, whether it is called or iterated."""

    def __call__(self, *_):
        raise KeyError("the caller's")

    def __iter__(self):
        yield self()


MISTAKES = [None, 3, 2.5, b"cat", "a\0b", [3], [None], [["cat"] * 3], {3: 3}, object()]
MISTAKES += [Failing(), lambda: None]
PYTHONS_OWN = (TypeError, ValueError, KeyError, AttributeError)


@pytest.fixture
def verify(small, monkeypatch):
    monkeypatch.setattr("ladderdb.storage.verify.verify", watcher := Mock())
    return watcher


def finish(result):
    return list(result) if isinstance(result, Iterator) else result


def test_every_call_that_reports_damage_is_tried():
    checked = {name for name, value in vars(Index).items() if hasattr(value, "__wrapped__")}
    checked -= {"open", "builtin", "__iter__"}  # the last takes no arguments
    assert {name.removesuffix("_and_list") for name in checked} | {"export_site"} == CALLS.keys()


@pytest.mark.slow
@pytest.mark.parametrize("name", CALLS)
def test_a_wrong_argument_is_never_reported_as_damage(small, name):
    write("pairs", "Homework, week 3\ncat,dog\ncat\n")  # so that there is a note and a bad line
    call = partial(export_site, small) if name == "export_site" else getattr(small, name)
    finish(call(**CALLS[name]))
    with pytest.raises(TypeError, match="unexpected keyword argument 'vocabulary'"):
        call(**CALLS[name], vocabulary="all")
    assert not small._reader.is_verified
    for parameter in inspect.signature(call).parameters:
        for mistake in MISTAKES:
            with suppress(QueryError, InputFileError, OutputFileError, *PYTHONS_OWN):
                finish(call(**CALLS[name] | {parameter: mistake}))


def test_any_other_failure_has_it_verified_once(small, verify, monkeypatch):
    monkeypatch.setattr("ladderdb.solve.query.unfamiliar_rungs", Mock(side_effect=KeyError))
    for _ in range(2):
        with pytest.raises(KeyError):
            small.solve("cat", "dog")
    assert verify.call_count == 1


def test_a_failing_callback_is_not_reported_as_damage(small):
    with pytest.raises(KeyError, match="the caller's"):
        small.verify(progress=Failing())
