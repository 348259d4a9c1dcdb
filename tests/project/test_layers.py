"""Imports point down the layers, and never go round in a circle.

Every import counts, including those inside functions and those made only for type checking.
"""

import ast
import re
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest
from support import ROOT, write

# A module may import from its own layer and those after it.
LAYERS = [
    {"__main__", "__init__"},
    {"cli", "web"},
    {"index", "location"},
    {"worksheets", "game"},
    {"migrate"},
    {"puzzles", "records"},
    {"check"},
    {"batch"},
    {"solve", "build"},
    {"storage"},
    {"graph", "inputs"},
    {"words"},
    {"_version", "cpu_limit", "arguments", "errors", "outputs", "reporting"},
]
DEPTH = {name: depth for depth, names in enumerate(LAYERS) for name in names}
HOMES = {"sqlite3": "storage", "sqlalchemy": "storage", "alembic": "storage", "click": "cli"}
HOMES |= {"flask": "web", "waitress": "web", "highspy": "records"}


def imports_in(package):
    """Each module's imports, as dotted names of modules."""
    paths = {
        ".".join(path.relative_to(package.parent).with_suffix("").parts): path
        for path in package.rglob("*.py")
    }
    modules = {name.removesuffix(".__init__") for name in paths}

    def imported(name):
        for node in ast.walk(ast.parse(paths[name].read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                base = resolve_name("." * node.level + (node.module or ""), name.rpartition(".")[0])
                inside = (f"{base}.{alias.name}" for alias in node.names)
                yield from (module if module in modules else base for module in inside)

    return {name.removesuffix(".__init__"): set(imported(name)) for name in paths}


def folder(module):
    return [*module.split("."), "__init__"][1]


def faults(package):
    inner = {}
    for module, imports in imports_in(package).items():
        inner[module] = {other for other in imports if other.split(".")[0] == "ladderdb"}
        for other in imports - inner[module]:
            if HOMES.get(other.split(".")[0], folder(module)) != folder(module):
                yield f"{module} imports {other}, which belongs elsewhere"
        for other in inner[module]:
            if DEPTH[folder(other)] < DEPTH[folder(module)]:
                yield f"{module} imports {other}, which is above it"
    folders = {}
    for module, imports in inner.items():
        folders.setdefault(folder(module), set()).update(
            set(map(folder, imports)) - {folder(module)}
        )
    for graph in (inner, folders):
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            yield f"a circle: {', '.join(sorted(set(error.args[1])))}"


def test_the_package_keeps_to_its_layers():
    assert {folder(module) for module in imports_in(ROOT / "ladderdb")} == DEPTH.keys()
    assert list(faults(ROOT / "ladderdb")) == []


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        ({"graph/a": "import ladderdb.solve.b"}, "imports ladderdb.solve.b, which is above"),
        ({"graph/a": "from ..solve import b", "solve/b": ""}, "ladderdb.solve.b, which is above"),
        ({"solve/a": "from ladderdb import Index"}, "imports ladderdb, which is above"),
        ({"solve/a": "from sqlalchemy.pool import NullPool"}, "belongs elsewhere"),
        (
            {"solve/a": "def f():\n from ladderdb.solve import b", "solve/b": "from .a import f"},
            "a circle: ladderdb.solve.a, ladderdb.solve.b",
        ),
        (
            {"solve/a": "import ladderdb.build.b", "build/c": "import ladderdb.solve.d"},
            "a circle: build, solve",
        ),
    ],
)
def test_each_kind_of_fault_is_seen(files, fault):
    for name, source in files.items():
        Path("ladderdb", name).parent.mkdir(parents=True, exist_ok=True)
        write(f"ladderdb/{name}.py", source)
    (found,) = faults(Path("ladderdb").resolve())
    assert fault in found


def test_the_docs_list_the_same_layers():
    page = (ROOT / "docs/development.md").read_text(encoding="utf-8")
    rows = re.findall(r"(?m)^\| (\d+) \| (.*?) \|", page)
    documented = {
        name: int(depth) for depth, cell in rows for name in re.findall(r"`(\w+)(?:/|\.py)`", cell)
    }
    assert documented == {name: depth for name, depth in DEPTH.items() if name[0] != "_"}


def test_no_other_module_reaches_into_an_index_for_its_reader():
    """Other objects have readers of their own, which they reach as ``self._reader``."""
    for path in (ROOT / "ladderdb").rglob("*.py"):
        if path.name not in ("index.py", "damage.py"):
            assert not re.search(r"(?<!self)\._reader\b", path.read_text(encoding="utf-8")), path


def test_a_test_file_is_named_for_a_module_or_a_script():
    for path in (ROOT / "tests").rglob("test_*.py"):
        folder = path.parent.relative_to(ROOT / "tests")
        if str(folder) not in ("project", "releases"):
            home, name = ROOT / "ladderdb" / folder, path.stem.removeprefix("test_")
            forms = [f"{name}.py", f"{name}/__init__.py", f"static/{name}.js"]
            assert any((home / form).exists() for form in forms), path
