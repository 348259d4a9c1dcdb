"""The JSON API."""

import json
import os
import socket

import pytest

from ladderdb import create_app


@pytest.fixture
def get(small):
    client = create_app().test_client()
    return lambda url: client.get(url, buffered=True)


@pytest.mark.parametrize(
    ("url", "command"),
    [
        ("solve?start=COLD&end=warm", "solve COLD warm"),
        ("solve?start=cold&end=warm&all=1&avoid=card", "solve cold warm --all --avoid card"),
        (
            "solve?start=hat&end=dog&free_ends=true&words=all",
            "solve hat dog --free-ends --words all",
        ),
        ("solve?start=head&end=ache", "solve head ache"),
        ("check?ladder=cat,cot,dog", "check cat cot dog"),
        ("puzzle?seed=3&count=2&steps=3-4", "puzzle --seed 3 --count 2 --steps 3-4"),
        ("puzzle?seed=3&from=cat&to=dog", "puzzle --seed 3 --from cat --to dog"),
        ("puzzle?seed=3&from=head&to=ache", "puzzle --seed 3 --from head --to ache"),
    ],
)
def test_the_json_is_the_command_lines(get, run, url, command):
    response = get(f"/api/{url}")
    assert response.status_code == 200
    assert response.json == json.loads(run(*command.split(), "--json").stdout)


def test_word_routes(get):
    assert get("/api/find?pattern=c??d&limit=2").json == {"words": ["card", "cold"], "total": 3}
    assert get("/api/neighbors?word=cat").json["words"] == ["cot"]
    assert get("/api/hint?current=cot&end=dog&used=cat,cog").json == {"steps": 2, "words": ["dot"]}
    assert os.getcwd() not in get("/api/info").text


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("solve?start=cold", "end is missing"),
        ("solve?start=wram&end=cold", "Did you mean warm"),
        ("solve?start=cat&end=cold", "same length"),
        ("solve?start=cat&start=cot&end=dog", "only once"),
        ("solve?start=cat&end=dog&words=everyday", "--everyday"),
        ("solve?start=cat&end=dog&words=x", "vocabulary"),
        ("solve?start=cat&end=dog&via=cot", "no parameter"),
        ("solve?start=cat&end=dog&limit=0", "from 1 to 500"),
        ("solve?start=cat&end=dog&all=maybe", "true or false"),
        ("solve?start=%00%ff&end=';--", "only letters"),
        ("solve?end=a&start=" + "a" * 300, "at most 256"),
        ("check?ladder=" + "a," * 201, "at most 200"),
        ("check", "no words"),
        ("hint?current=zzz&end=dog", "is not in"),
        ("find?pattern=" + "?" * 65, "limit of 64"),
        ("puzzle?count=101", "from 1 to 100"),
        ("puzzle?seed=²", "whole number"),
        ("puzzle?steps=6-4", "steps"),
        ("puzzle?first_day=soon", "date"),
    ],
    ids=lambda value: value[:40],
)
def test_bad_input_is_a_400_with_a_message(get, url, cause):
    response = get(f"/api/{url}")
    assert response.status_code == 400
    assert cause in response.json["message"]


def test_every_response_has_the_policy(get, monkeypatch):
    for url, code in (("/", 200), ("/static/main.js", 200), ("/api/no", 404), ("/api/find", 400)):
        response = get(url)
        assert response.status_code == code
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]
    monkeypatch.setenv("FLASK_DEBUG", "1")
    app = create_app()
    assert not app.debug
    assert app.test_client().post("/api/solve").json["status"] == "error"


def test_meanings_and_suggestions(get):
    assert "goose" in get("/api/define?word=Geese").json["definitions"][0]
    assert get("/api/suggest?word=wrm&length=4").json == {
        "known": False,
        "suggestions": ["warm", "worm"],
    }


@pytest.mark.parametrize(
    ("allowed", "url", "origin", "answer"),
    [
        ((), "/api/info", "https://example.org", None),
        ("https://Example.org:443/", "/api/info", "https://example.org", "https://example.org"),
        ("https://example.org", "/api/solve", "https://example.org", "https://example.org"),
        ("https://example.org", "/api/info", "https://example.org.example.com", None),
        ("https://example.org", "/api/info", "http://example.org", None),
        ("https://example.org", "/play", "https://example.org", None),
        (["https://example.com", "*"], "/api/info", "https://example.org", "*"),
    ],
)
def test_only_a_named_origin_may_call_the_api(small, allowed, url, origin, answer):
    response = create_app(allow_origins=allowed).test_client().get(url, headers={"Origin": origin})
    assert response.headers.get("Access-Control-Allow-Origin") == answer


@pytest.mark.parametrize("origin", ["example.org", "https://example.org/game", "null", ""])
def test_what_is_not_an_origin_is_refused(small, run, origin):
    done = run("serve", "--port", 0, "--allow-origin", origin)
    assert (done.returncode, "is not an origin" in done.stderr) == (1, True)


def test_a_port_in_use(small, run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run("serve", "--port", taken.getsockname()[1])
    assert (done.returncode, "already in use" in done.stderr) == (1, True)


def test_the_api_has_clues(builtin):
    made = (
        create_app(builtin.path)
        .test_client()
        .get("/api/puzzle?related=1&seed=2&difficulty=easy&words=children")
    )
    assert (
        made.json
        == builtin.puzzles(related=True, seed=2, difficulty="easy", words="children").to_json()
    )
    assert all(made.json["puzzles"][0]["clues"])


@pytest.mark.parametrize("name", ["../app.py", "..%2Fapp.py", "../../game/play.html", "nothing.js"])
def test_only_static_files_are_served_as_static(get, name):
    assert (get(f"/static/{name}").status_code, get("/static/referee.js").status_code) == (404, 200)


def test_an_option_that_is_ignored_is_named(builtin):
    client = create_app(builtin.path).test_client()
    assert "related" in client.get("/api/puzzle?from=cat&to=pig&related=true").json["notes"][0]
    assert "notes" not in client.get("/api/puzzle?from=cat&to=pig").json
