import gc
import itertools
import os
import shutil
import subprocess
import sys
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings
from support import SHARED, SMALL, require, serving

from ladderdb import Index, build_index

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")
gc.set_threshold(50_000)  # at the default of 700, collections take about 5% of a run

SLOW_FIXTURES = {"browser", "public_index", "run", "site"}
USUAL_SEEDS = 3
# The headless shell opens a page in a fifth of the CPU time that the full browser takes.
CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser"]
# Most of the full browser's time goes on starting its own address bar, for each window.
NO_BROWSER_INTERFACE = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton,SpareRendererForSitePerProcess"
)


def pytest_addoption(parser):
    parser.addoption("--all-seeds", action="store_true", help="Run every seed of each property.")


def seed_of(item):
    return item.callspec.params.get("seed", 0) if hasattr(item, "callspec") else 0


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--all-seeds"):
        config.hook.pytest_deselected(items=[i for i in items if seed_of(i) >= USUAL_SEEDS])
        items[:] = [item for item in items if seed_of(item) < USUAL_SEEDS]


def pytest_itemcollected(item):
    """A test is also slow if it uses a slow fixture, or any seed but the first."""
    if SLOW_FIXTURES & set(item.fixturenames) or seed_of(item) != 0:
        item.add_marker("slow")


@pytest.fixture
def cases(request):
    """Scale a number of random cases: all of them with --all-seeds, and otherwise a quarter."""
    return lambda most: most if request.config.getoption("--all-seeds") else -(-most // 4)


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        for name in ("LADDERDB_DB", "PYTHONUNBUFFERED", "NO_COLOR"):
            patch.delenv(name, raising=False)
        yield


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def builtin(private_cache):
    with Index.builtin() as index:
        yield index


@pytest.fixture
def fresh(builtin):
    """The built-in index, with nothing loaded yet."""
    with Index.builtin() as index:
        yield index


@pytest.fixture
def either_way(monkeypatch):
    """Questions go at random to SQL, to lists of neighbours in memory, and to buckets in memory."""
    random = Random(0)

    def should_load(reader, rules, lengths):
        monkeypatch.setattr("ladderdb.graph.lexicon._LARGEST_LISTED", random.choice([0, 64]))
        return random.random() < 0.5

    monkeypatch.setattr("ladderdb.solve.graphs.should_load", should_load)


@pytest.fixture
def make_index(tmp_path):
    """Build an index from words, ungraded unless an option grades it.

    ``everyday`` and ``block`` may be lists of words too.

    ``everyday`` may also give each word's level, which then stands in for the built-in levels.
    ``known`` does the same for their familiarity and audience.
    """
    numbers = itertools.count()

    def save(words):
        path = tmp_path / f"list-{next(numbers)}.txt"
        words = words.split() if isinstance(words, str) else words
        path.write_text("\n".join(words), encoding="utf-8")
        return path

    def make(words, path=None, known=None, **options):
        if isinstance(levels := options.get("everyday"), dict):
            with pytest.MonkeyPatch.context() as patch:
                patch.setattr("ladderdb.words.builtin.levels", levels.copy)
                patch.setattr("ladderdb.words.builtin.offensive", lambda _: frozenset())
                codes = {
                    word: points * 4 + audience
                    for word, (points, audience) in (known or {}).items()
                }
                patch.setattr("ladderdb.words.builtin.familiarity", codes.copy)
                return make(words, path, **{**options, "everyday": "builtin"})
        for name in ("everyday", "block"):
            if options.get(name) not in (None, "builtin"):
                options[name] = save(options[name])
        if options.keys().isdisjoint(["everyday", "frequencies", "language"]):
            options.setdefault("grades", False)
        path = path or tmp_path / f"index-{next(numbers)}.db"
        build_index(save(words), path, **options)
        return Index.open(path)

    return make


@pytest.fixture(scope="session")
def small_file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("small")
    (folder / "list-0.txt").write_text("\n".join(SMALL.split()), encoding="utf-8")
    build_index(folder / "list-0.txt", folder / "ladder.db", grades=False)
    return folder / "ladder.db"


@pytest.fixture
def small(small_file):
    """A small index as ./ladder.db, where commands find it."""
    return Index.open(shutil.copy(small_file, "ladder.db"))


@pytest.fixture
def set_today(monkeypatch):
    """Choose the date on which sites are exported."""

    def set_today(day):
        monkeypatch.setattr("ladderdb.game.site.date", SimpleNamespace(today=lambda: day))

    return set_today


@pytest.fixture
def run():
    """Run the command line as a user would, and insist that it never shows a traceback."""

    def run(*arguments, stdin="", env=None, **more):
        done = subprocess.run(
            [sys.executable, "-m", "ladderdb", *map(str, arguments)],
            input=stdin,
            encoding="utf-8",
            env={**os.environ, **(env or {})},
            timeout=120,
            check=False,
            **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **more},
        )
        assert "Traceback" not in done.stderr
        assert "Exception ignored" not in done.stderr
        return done

    return run


@pytest.fixture(scope="session")
def public_index(tmp_path_factory):
    built = {}

    def get(name):
        if not (SHARED / name).exists():
            pytest.skip(f"the public word list {name} is not in {SHARED}")
        if name not in built:
            path = tmp_path_factory.mktemp("public") / "index.db"
            build_index(SHARED / name, path, grades=False)
            built[name] = Index.open(path)
        return built[name]

    return get


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import expect, sync_playwright

    path = require(next(filter(None, map(shutil.which, CHROMIUMS)), None), "Chromium")
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[NO_BROWSER_INTERFACE])


@pytest.fixture(scope="session")
def site(builtin):
    with serving("--db", builtin.path) as address:
        yield address


@pytest.fixture
def page(browser):
    """A page that must raise no error, and ask nothing of any other host."""
    # Fourteen hours ahead, so that the player's date is not the server's.
    context = browser.new_context(timezone_id="Pacific/Kiritimati")
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    page, faults = context.new_page(), []
    page.on("pageerror", faults.append)
    page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
    page.on("request", lambda sent: "//127.0.0.1:" in sent.url or faults.append(sent.url))
    yield page
    context.close()
    assert not faults
