"""What a release promises: its names, flags and routes, and its answers on the built-in words.

    python tests/release.py > tests/releases/VERSION.json

records the ladderdb that Python imports. releases/test_records.py asks today's code the same
questions. Whatever a later release may add to is a JSON object here, and whatever it may not is a
list or a plain value.
"""

import csv
import dataclasses
import hashlib
import inspect
import json
import sqlite3
import subprocess
import sys
import tempfile
import typing
from contextlib import closing
from datetime import date
from pathlib import Path
from random import Random

import click

import ladderdb
from ladderdb.cli.app import ladderdb as program

# Sentences may be reworded, and the rest depend on the machine or the version.
FREE_KEYS = {"message", "reasons", "path", "bytes", "format_version", "built_with", "sha256"}
FREE_KEYS |= {"clue", "clues", "definitions"}
PROTOCOLS = {"__contains__", "__enter__", "__exit__"}

# What follows " < " is the standard input.
COMMANDS = [
    "solve cold warm",
    "solve cold warm --all --words everyday",
    "solve COLD Warm --json",
    "solve cold cold --json",
    "solve head tail --all --json",
    "solve head tail --words all --limit 3 --json",
    "solve river shore --json",
    "solve tunes table --json",
    "solve black white --words everyday --limit 5 --json",
    "solve comedo uneasy --json",
    "solve cold warm --avoid card,word --json",
    "solve mist snow --via rain --via hail --limit 4 --json",
    "solve cold bold --via warm --json",
    "solve hxt cog --free-ends --json",
    "solve head ache --json",
    "solve radon sacra --words everyday --json",
    "solve wram cold --json",
    "solve cat mouse --json",
    "solve c0ld warm --json",
    "solve cold",
    "batch - - < head,tail\nhead,ache\ncold,cold\nwheat,bread\n",
    "batch - - --words everyday < black,white\ncat,mouse\ncold\nthis,that\n",
    "batch - - --format jsonl < head,tail\nhead,ache\nwram,cold\ncat,mouse\ncold\n",
    "check cold bold bord word ward warm --json",
    "check cold corm worm --words everyday --json",
    "check cat cot dog --json",
    "check --file - --words standard --json < cat,cot,cog,dog\nhead,ache\nhead,tail\n",
    "neighbours cold --json",
    "neighbors cold --words all --json",
    "find c?ld --json",
    "find s_._e --words everyday --json",
    "find zzz? --json",
    "stats --json",
    "stats --length 3-4 --words everyday --json",
    "hardest --length 2-6 --json",
    "hardest --length 4 --words all --json",
    "longest head ache --json",
    "longest zebra zebra --seconds 1 --seed 1 --json",
    "info --json",
    "puzzle --seed 1 --count 3 --json",
    "puzzle --seed 2 --count 5 --first-day 2027-01-01 --format csv",
    "puzzle --seed 3 --count 3 --exclude - --format json < fate,spot\ndefy,test\n",
    "puzzle --seed 1 --from cold --to warm --first-day 2027-01-01 --json",
    "puzzle --seed 1 --from cold --to warm --unique --json",
    "puzzle --from black --to white --json",
    "puzzle --from head --to tail --json",
    "puzzle --seed 1 --length 2 --steps 9 --json",
    "solve river shore --plainest --define --json",
    "solve cat mouse --allow add-remove --limit 3 --json",
    "solve bleat able --allow add-remove,anagram --words familiar --json",
    "solve cold warm --steps 5 --words children --limit 3 --json",
    "fill cold _ w??d _ _ warm --words familiar --avoid ward --all --json",
    "hint cord warm --used cold --plainest --json",
    "define geese --json",
    "batch - - --plainest --allow anagram < river,shore\nhead,ache\n",
    "check cat cast acts --allow add-remove,anagram --json",
    "stats --length 3-4 --words children --allow add-remove --json",
    "puzzle --seed 1 --count 3 --related --json",
    "puzzle --seed 1 --count 7 --difficulty week --first-day 2027-01-06 --format csv",
    "puzzle --seed 1 --count 2 --clues - --format csv < fare,What a ride costs\n",
    "puzzle --seed 1 --pairs - --words everyday --json < head,tail\nhead,ache\ncat,dog\n",
    "puzzle --seed 1 --from head --to tail --words familiar --json",
]
# Between them, these use every parameter of every route.
URLS = [
    "/",
    "/play?start=cold&end=warm&steps=4",
    "/api/solve?start=cold&end=warm&words=everyday&avoid=card&all=true",
    "/api/solve?start=hxt&end=cog&free_ends=true&limit=2",
    "/api/solve?start=head&end=ache",
    "/api/solve?start=wram&end=cold",
    "/api/check?ladder=cat,cot,cog,dog&words=standard",
    "/api/hint?current=cord&end=warm&used=cold,card&words=all",
    "/api/hint?current=head&end=ache",
    "/api/hint?current=wram&end=cold",
    "/api/neighbours?word=cold&words=everyday&limit=4",
    "/api/neighbors?word=acre",
    "/api/find?pattern=c??d&words=all&limit=5",
    "/api/puzzle?seed=5&count=2&length=5&steps=3-5&unique=true&first_day=2027-02-28",
    "/api/puzzle?seed=5&from=cold&to=warm",
    "/api/puzzle?from=black&to=white",
    "/api/info",
    "/api/nothing",
    "/api/solve?start=river&end=shore&plainest=true&allow=anagram",
    "/api/fill?slots=cold,_,w??d,_,_,warm&words=familiar&allow=anagram&avoid=ward&limit=2",
    "/api/fill?slots=cat,_,dot&all=true",
    "/api/check?ladder=cat,cast&allow=add-remove",
    "/api/hint?current=river&end=shore&plainest=true&allow=anagram",
    "/api/neighbours?word=cat&words=children&allow=add-remove",
    "/api/define?word=geese",
    "/api/suggest?word=blak&length=5",
    "/api/puzzle?seed=5&count=2&related=true&difficulty=easy&words=children&allow=anagram",
]
ORDERS = [
    {"count": 365, "seed": 1},
    {"count": 30, "seed": 2**40, "length": 3},
    {"count": 30, "seed": -7, "length": 5, "steps": [3, 8]},
    {"count": 10, "seed": 0, "length": 6, "steps": 3},
    {"count": 30, "seed": 2027, "unique": True},
    {"count": 15, "seed": 4, "start": "cold"},
    {"count": 15, "seed": 4, "end": "poop"},
    {"count": 5, "seed": 1, "exclude": [["spot", "fate"]]},
    {"seed": 1, "start": "black", "end": "white"},
    {"count": 20, "seed": 1, "clues": {"fare": "What a ride costs"}},
    {"count": 40, "seed": 1, "words": "children"},
    {"count": 200, "seed": 1, "words": "familiar"},
    {"count": 30, "seed": 2, "words": "familiar", "length": 3, "unique": True},
    {"count": 196, "seed": 3, "words": "familiar", "length": 5},
    {"count": 20, "seed": 1, "words": "everyday"},
    {"count": 20, "seed": 1, "words": "standard"},
    {"count": 20, "seed": 1, "words": "unblocked"},
    {"count": 20, "seed": 1, "words": "all"},
    {"count": 20, "seed": 1, "allow": "anagram"},
    {"count": 20, "seed": 1, "allow": "add-remove"},
    {"count": 20, "seed": 1, "allow": "add-remove,anagram", "length": 5},
    {"count": 700, "seed": 1, "related": True},
    {"count": 20, "seed": 2, "related": True, "allow": "add-remove"},
    {"count": 20, "seed": 2, "related": True, "length": 3, "steps": [2, 4], "unique": True},
    {"count": 5, "seed": 2, "related": True, "end": "hot"},
    {"count": 5, "seed": 1, "related": True, "exclude": [["clip", "hair"]]},
    {"count": 20, "seed": 1, "difficulty": "easy"},
    {"count": 20, "seed": 1, "difficulty": "medium", "related": True},
    {"count": 20, "seed": 1, "difficulty": "hard", "length": 5},
    {"count": 100, "seed": 1, "difficulty": "week", "first_day": "2027-01-06"},
    {"count": 100, "seed": 4, "words": "familiar", "end": "goal"},
    {"count": 20, "seed": 4, "words": "children", "start": "cold"},
    {"seed": 1, "words": "familiar", "start": "head", "end": "tail"},
    {"pairs": [["cold", "warm"], ["bold", "warm"], ["cat", "dog"], ["head", "ache"]]},
]
SITES = [
    {"seed": 1, "first_day": "2027-01-04", "days": 730},
    {"seed": 2, "first_day": "2027-03-03", "days": 128, "end": "goal"},
    {"seed": 3, "first_day": "2027-01-01", "days": 30, "length": 5, "difficulty": "hard"},
    {"seed": 4, "first_day": "2027-01-01", "days": 30, "words": "children", "allow": "anagram"},
]
# The years of the server's calendar.
YEARS = ["2026", "2027"]


def broken(promised, found, where="$"):
    """Each place at which ``found`` lacks or changes something that was promised."""
    if isinstance(promised, dict) and isinstance(found, dict):
        for key, value in promised.items():
            if key in found:
                yield from broken(value, found[key], f"{where}.{key}")
            else:
                yield f"{where}.{key} is gone"
    elif where.endswith(".required") and found == promised[: len(found)]:
        return  # the last arguments have become optional, so every old call still works
    elif isinstance(promised, list) and isinstance(found, list) and len(promised) == len(found):
        for position, pair in enumerate(zip(promised, found, strict=True)):
            yield from broken(*pair, f"{where}[{position}]")
    elif type(promised) is not type(found) or promised != found:
        yield f"{where} was {promised!r} and is {found!r}"


def signature(function):
    """How it may be called. A new parameter is an addition only if it has a default."""
    everything = enumerate(inspect.signature(function).parameters.values())
    public = [(at, p) for at, p in everything if not p.name.startswith("_")]
    parameters = {}
    for position, p in public:
        parameters[p.name] = ways = {}
        if p.kind is not p.KEYWORD_ONLY:
            ways["position"] = position
        if p.kind is not p.POSITIONAL_ONLY:
            ways["by_name"] = True
        if p.default is not p.empty:
            ways["default"] = "a function" if callable(p.default) else repr(p.default)
    return {"required": [p.name for _, p in public if p.default is p.empty], "takes": parameters}


def export(value):
    if inspect.isfunction(value):
        return signature(value)
    if not inspect.isclass(value):
        return dict.fromkeys(typing.get_args(value), True)
    foreign = set(dir(Exception)) if issubclass(value, Exception) else set()
    names = [n for n in dir(value) if (n[0] != "_" or n in PROTOCOLS) and n not in foreign]
    members = {name: getattr(value, name) for name in names}
    fields = dataclasses.fields(value) if dataclasses.is_dataclass(value) else ()
    return {
        "is_a": {base.__name__: True for base in value.__mro__[1:-1]},
        **({"made_by": signature(value)} if inspect.isfunction(value.__init__) else {}),
        "methods": {name: signature(m) for name, m in members.items() if callable(m)},
        "attributes": dict.fromkeys(
            [*(f.name for f in fields), *(n for n, m in members.items() if not callable(m))], True
        ),
    }


def names():
    return {name: export(getattr(ladderdb, name)) for name in ladderdb.__all__}


def flags():
    def option(about):
        kept = {key: about[key] for key in ("multiple", "default") if about[key]}
        choices = dict.fromkeys(about["type"].get("choices", ()), True)
        return {"is_flag": about["is_flag"], **kept, **({"choices": choices} if choices else {})}

    commands = {}
    for name, command in program.to_info_dict(click.Context(program))["commands"].items():
        options = [p for p in command["params"] if p["param_type_name"] == "option"]
        commands[name] = {
            "arguments": [p["nargs"] for p in command["params"] if p not in options],
            "required": [p["opts"][0] for p in command["params"] if p["required"]],
            "options": {flag: option(p) for p in options for flag in p["opts"]},
        }
    return commands


def routes(app):
    return {
        rule.rule: dict.fromkeys(sorted(rule.methods), True) for rule in app.url_map.iter_rules()
    }


def dictionary(index):
    """A digest of every word with its level and tier, read as the format's docs say."""
    with closing(sqlite3.connect(index.path)) as db:
        rows = db.execute("SELECT word || ' ' || level || ' ' || tier FROM words ORDER BY word")
        return hashlib.sha256("\n".join(row for (row,) in rows).encode()).hexdigest()


def members(index, vocabulary):
    """A digest of a vocabulary's words."""
    words = [word for n in index.info().lengths for word in index.find("?" * n, words=vocabulary)]
    return hashlib.sha256(" ".join(sorted(words)).encode()).hexdigest()


def masked(keys):
    """An object with only the type of whatever is free to change."""
    return {k: type(v).__name__ if k in FREE_KEYS else v for k, v in keys.items()}


def parsed(text):
    return json.loads(text, object_hook=masked)


def shape(value):
    """The keys of some JSON and the types of its values, going by each list's first item."""
    if isinstance(value, dict):
        return {key: shape(item) for key, item in value.items()}
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return [shape(value[0])]
    return type(value).__name__


def shapes(index):
    """The JSON whose keys are promised, though its values depend on files or may improve."""
    with tempfile.TemporaryDirectory() as folder:
        pairs = Path(folder, "pairs.txt")
        pairs.write_text("cat,cot\n", encoding="utf-8")
        results = {
            "worksheet": index.worksheet(spelling=["night", "light"], seed=1),
            "mark": index.mark(pairs, pairs)[0],
            "site": ladderdb.export_site(index, Path(folder, "site"), days=1, length=3, seed=1),
        }
    return {name: shape(result.to_json()) for name, result in results.items()}


def command_answer(index, question):
    command, _, stdin = question.partition(" < ")
    arguments = [sys.executable, "-P", "-m", "ladderdb", *command.split(), "--db", index.path]
    done = subprocess.run(arguments, input=stdin, capture_output=True, text=True, check=False)
    lines = done.stdout.splitlines()
    if "json" in command:
        lines = list(map(parsed, lines))
    elif "csv" in command:
        lines = list(map(masked, csv.DictReader(lines)))
    return {"exit": done.returncode, "stdout": lines}


def url_answer(app, url):
    response = app.test_client().get(url, buffered=True)
    body = {"json": parsed(response.text)} if response.is_json else {}
    return {"code": response.status_code, "type": response.mimetype, **body}


def ladder_answer(index, question):
    words, start, end = question.split()
    solution = index.solve(start, end, words=words)
    return f"{solution.count}: {' '.join(solution.ladder or ())}"


def options_in(question):
    options = json.loads(question)
    if "first_day" in options:
        options["first_day"] = date.fromisoformat(options["first_day"])
    return options


def puzzles_answer(index, question):
    made = index.puzzles(**options_in(question))
    return [f"{puzzle.count}: {' '.join(puzzle.ladder)}" for puzzle in made.puzzles]


def site_answer(index, question):
    with tempfile.TemporaryDirectory() as folder:
        ladderdb.export_site(index, folder, **options_in(question))
        return json.loads(Path(folder, "game/calendar.json").read_bytes())


def calendar_answer(app, year):
    return app.test_client().get(f"/game/calendar.json?year={year}").json


def ladder_questions(index):
    """For each vocabulary, pairs of everyday words and a few with ends from anywhere."""
    random = Random(0)
    for words in ("everyday", "standard", "all"):
        for length, count in ((2, 5), (3, 30), (4, 60), (5, 50), (6, 25)):
            for ends, share in (("everyday", count), ("all", count // 5)):
                pool = [w for w in index.find("?" * length, words=ends) if index.neighbours(w)]
                for _ in range(share):
                    yield " ".join([words, *random.sample(pool, 2)])


def record():
    index = ladderdb.Index.builtin()
    app = ladderdb.create_app(index.path)
    return {
        "names": names(),
        "flags": flags(),
        "routes": routes(app),
        "dictionary": dictionary(index),
        "commands": {q: command_answer(index, q) for q in COMMANDS},
        "urls": {q: url_answer(app, q) for q in URLS},
        "ladders": {q: ladder_answer(index, q) for q in ladder_questions(index)},
        "puzzles": {q: puzzles_answer(index, q) for q in map(json.dumps, ORDERS)},
        "members": {name: members(index, name) for name in ("children", "familiar", "everyday")},
        "shapes": shapes(index),
        "sites": {q: site_answer(index, q) for q in map(json.dumps, SITES)},
        "calendars": {year: calendar_answer(app, year) for year in YEARS},
    }


def laid_out(value, indent=""):
    """JSON with each value on one line if it fits."""
    text, deeper = json.dumps(value), indent + " "
    if len(indent + text) <= 120 or not isinstance(value, dict | list):
        return text
    if isinstance(value, dict):
        parts = [f"{json.dumps(key)}: {laid_out(item, deeper)}" for key, item in value.items()]
    elif all(isinstance(item, int) or str(item).isalpha() for item in value):
        return text
    else:
        parts = [laid_out(item, deeper) for item in value]
    return f"{text[0]}\n{deeper}" + f",\n{deeper}".join(parts) + f"\n{indent}{text[-1]}"


if __name__ == "__main__":
    print(laid_out(record()))
