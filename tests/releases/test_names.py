"""The names that the manual shows go on working. names.txt lists them, and more may be added."""

import dataclasses
import inspect
from pathlib import Path

import click
from support import write

import ladderdb
from ladderdb.cli.app import ladderdb as program


def library():
    """Each class's members, and each function's parameters with the places of positional ones."""
    found = {"ladderdb": set(ladderdb.__all__)}
    functions = {}
    for name in ladderdb.__all__:
        value = getattr(ladderdb, name)
        if inspect.isfunction(value):
            functions[name] = value
        elif inspect.isclass(value) and not issubclass(value, Exception):
            members = {member for member in dir(value) if not member.startswith("_")}
            if dataclasses.is_dataclass(value):
                members.update(field.name for field in dataclasses.fields(value))
            found[name] = members
    for name, method in inspect.getmembers(ladderdb.Index, inspect.isfunction):
        if not name.startswith("_"):
            functions[f"Index.{name}"] = method
    for name, function in functions.items():
        parameters = [
            p for p in inspect.signature(function).parameters.values() if p.name != "self"
        ]
        found[f"{name}()"] = {
            p.name if p.kind is p.KEYWORD_ONLY else f"{place}={p.name}"
            for place, p in enumerate(parameters, 1)
        }
    return found


def flags():
    context, found = click.Context(program), {}
    for name in program.list_commands(context):
        parameters = program.get_command(context, name).params
        found[f"ladderdb {name}"] = {flag for p in parameters for flag in p.opts if flag[0] == "-"}
    return found


def json_keys(index):
    write("pairs.txt", "cat,cot\n")
    made = index.puzzles(start="cold", end="warm", vet=True)
    results = {
        "solve": index.solve("cold", "warm"),
        "no ladder": index.solve("cold", "zinc", explain=True),
        "check": index.check("cat cot"),
        "hint": index.hint("cold", "warm"),
        "define": index.define("cold"),
        "info": index.info(),
        "mark": index.mark("pairs.txt", "pairs.txt")[0],
        "set": made,
        "puzzle": made.puzzles[0],
        "worksheet": index.worksheet(1),
        "site": ladderdb.export_site(index, "site", days=1),
    }
    return {f"JSON of {name}": set(result.to_json()) for name, result in results.items()}


def names(index):
    routes = {rule.rule for rule in ladderdb.create_app(index.path).url_map.iter_rules()}
    return library() | flags() | json_keys(index) | {"routes": routes}


def test_no_documented_name_is_gone(small):
    found = names(small)
    lines = Path(__file__).with_name("names.txt").read_text("utf-8").splitlines()
    assert len(lines) > 80
    for line in lines:
        owner, _, promised = line.partition(": ")
        assert set(promised.split()) - found[owner] == set(), owner
