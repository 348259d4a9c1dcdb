"""No request holds the server, and running out of time is never passed off as an answer.

The clock here is a count of how often it has been read, so no test depends on the machine's speed.
"""

from itertools import count

import pytest

from ladderdb import cpu_limit, create_app
from ladderdb.solve.fill import Fill
from ladderdb.web.app import REQUEST_SECONDS

SEARCHES = [
    "/api/solve?start=black&end=white&limit=20",
    "/api/solve?start=head&end=ache&plainest=1",
    "/api/fill?slots=cold,_,_,_,_,warm&limit=50",
    "/api/fill?slots=cold,_,_,_,_,_,_,_,warm&allow=anagram&limit=50",
    "/api/fill?slots=cold,_,q???,_,warm",
    "/api/check?ladder=cold,cord,card,ward,warm",
    "/api/hint?current=cold&end=warm",
    "/api/puzzle?count=5&seed=1",
    "/api/puzzle?from=cold&to=warm&seed=1",
    "/game/calendar.json?year=2100",
]


@pytest.fixture
def get_within(builtin, monkeypatch):
    """Ask a server whose time is up after its clock has been read so many times."""
    client = create_app(builtin.path).test_client()

    def get(path, readings):
        monkeypatch.setattr("time.thread_time", count(step=REQUEST_SECONDS / readings).__next__)
        return client.get(path)

    return get


@pytest.mark.parametrize("path", SEARCHES)
def test_a_search_that_is_stopped_is_refused_or_gives_a_true_part(get_within, path):
    answers = [get_within(path, 2**power) for power in range(-1, 11)]
    whole = get_within(path, 10**12).json
    assert answers[0].json.get("status") == "too_much_work" or answers[0].json["message"]
    for answer in answers:
        part = answer.json
        if answer.status_code == 400:
            assert part["status"] == "too_much_work"
            continue
        for key in ("status", "ladder", "steps", "par", "valid", "words"):
            assert part.get(key) == whole.get(key)
        assert part.get("count") in (None, whole.get("count"))
        for key, notice in (("ladders", "cut_short"), ("puzzles", "message")):
            if part.get(key) != whole.get(key):
                assert part[key] == whole[key][: len(part[key])]
                assert part[notice]


def test_a_limit_looks_ahead_and_ends_with_its_block(monkeypatch):
    monkeypatch.setattr("time.thread_time", lambda: 0)
    with cpu_limit.limited(2):
        cpu_limit.check(1)
        with pytest.raises(cpu_limit.OutOfTime):
            cpu_limit.check(3)
        with cpu_limit.limited(None):
            cpu_limit.check(3)
        assert not cpu_limit.has_time(3)
    assert cpu_limit.has_time(3)


def test_the_ladders_found_so_far_are_given(get_within):
    path = "/api/fill?slots=cold,_,_,_,_,_,warm&limit=500"
    answers = (get_within(path, 2**power).json for power in range(4, 16))
    assert any(answer.get("cut_short") and answer["ladders"] for answer in answers)


def test_the_pages_say_so_too_but_todays_calendar_is_always_made(get_within):
    assert "took too long" in get_within("/worksheet?spelling=night,light", 0.5).text
    assert get_within("/game/practice-4.json", 0.5).json["status"] == "too_much_work"
    assert len(get_within("/game/calendar.json", 0.5).json["puzzles"]) == 366


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_a_long_time_player_gets_the_practice_pairs_found_in_time(get_within, difficulty):
    pools = get_within(f"/game/practice-4.json?played=2000&difficulty={difficulty}", 2000).json
    assert list(pools) == [difficulty]
    assert 6 < len(pools[difficulty]) < 2000


def test_practice_refuses_an_unknown_difficulty(get_within):
    answer = get_within("/game/practice-4.json?difficulty=fiendish", 10**12)
    assert answer.status_code == 400
    assert "easy, medium and hard" in answer.json["message"]


def test_a_fill_with_a_limit_searches_once(get_within, monkeypatch):
    searches, filling = [], Fill._filling
    monkeypatch.setattr(Fill, "_filling", lambda *given: searches.append(1) or filling(*given))
    assert len(get_within("/api/fill?slots=cold,_,_,_,warm&limit=3", 10**12).json["ladders"]) == 3
    assert len(searches) == 1
