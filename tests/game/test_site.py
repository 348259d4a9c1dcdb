"""The game as static files: what is written, and how it plays."""

import gzip
import json
import os
import re
import shutil
from datetime import UTC, date, datetime
from hashlib import sha256
from itertools import count
from pathlib import Path

import pytest
from pages import heading, play, practise, solve_by_hints, told
from playwright.sync_api import expect
from sites import contents
from support import RELATED, SMALL, hosting, write

from ladderdb import OutputFileError, QueryError, export_site
from ladderdb.game import site_folder
from ladderdb.words import builtin as data
from ladderdb.words.related import title_of

MONDAY = date(2027, 1, 4)


def calendar(folder):
    rows = json.loads(Path(folder, "game/calendar.json").read_bytes())["puzzles"]
    return [row.split() for row in rows]


@pytest.fixture(scope="module")
def year(builtin, tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "games" / "my ladders"
    export_site(builtin, folder, first_day=MONDAY, seed=1, title="<b>Doublets</b>")
    return folder


def test_a_year_is_small_related_familiar_and_ramped(builtin, year):
    assert sum(len(gzip.compress(file)) for file in contents(year).values()) < 300_000
    days = calendar(year)
    assert len({frozenset(day[:2]) for day in days}) == len(days) == 365
    assert [day[2] for day in days[:14]] == (["easy"] * 2 + ["medium"] * 3 + ["hard"] * 2) * 2
    assert {(start, end) for start, end, *_ in days[:150]} <= RELATED
    for start, end, _, *rungs in days:
        verdict = builtin.check([start, *rungs, end], words="familiar")
        assert (verdict.valid, verdict.steps) == (True, verdict.par)
        assert (builtin.solve(start, end, words="everyday").steps or 99) >= verdict.steps


def test_the_same_seed_gives_the_same_files_in_another_process(year, run):
    options = ["--first-day", MONDAY, "--seed", 1, "--title", "<b>Doublets</b>"]
    done = run("site", "again", *options, env={"PYTHONHASHSEED": "7"})
    assert "2027-01-04 to 2028-01-03" in done.stdout
    assert "starts again" in done.stdout
    assert contents("again") == contents(year)


@pytest.mark.slow
def test_more_days_leave_the_earlier_ones_alone(builtin, year):
    export_site(builtin, "longer", first_day=MONDAY, seed=1, days=730)
    assert calendar("longer")[:365] == calendar(year)


def test_a_fixed_end_outlasts_the_ramp_and_practice_spoils_none_of_it(builtin):
    for days in (30, 365):
        export_site(builtin, str(days), first_day=MONDAY, seed=1, days=days, end="goal")
    assert calendar("365")[:30] == calendar("30")
    pairs = [" ".join(day[:2]) for day in calendar("365")]
    assert 80 < len(pairs) == len(set(pairs)) < 365
    pools = json.loads(Path("365/game/practice-4.json").read_bytes()).values()
    assert all(pool and set(pool).isdisjoint(pairs) for pool in pools)
    pools = json.loads(Path("30/game/practice-4.json").read_bytes()).values()
    assert {pair.split()[1] for pool in pools for pair in pool} == {"goal"}


def test_a_pair_with_no_ladder_stops_the_export(small):
    with pytest.raises(QueryError, match=r'(?s)Nothing was written.*"ache"'):
        export_site(small, "site", pairs=[("cold", "warm"), ("head", "ache")])
    assert not Path("site").exists()


def test_it_replaces_only_what_it_wrote(small):
    def export(**options):
        export_site(small, "site", days=2, steps=(2, 8), seed=1, **options)

    Path("site").mkdir()
    write("site/notes.txt", "mine")
    write("site/index.html", "mine")
    with pytest.raises(OutputFileError, match=r"index\.html"):
        export()
    assert contents("site") == {"notes.txt": b"mine", "index.html": b"mine"}
    Path("site/index.html").unlink()
    export()
    export(length=4, fresh=True)
    assert {"notes.txt", "game/words-4.json"} <= contents("site").keys()
    assert "game/words-3.json" not in contents("site")
    write("site/static/style.css", "edited")
    before = contents("site")
    with pytest.raises(OutputFileError, match=r"style\.css"):
        export(title="Other")
    assert contents("site") == before


@pytest.mark.parametrize(
    ("day", "place", "remark"),
    [
        ("2027-01-05", 1, "Par is"),
        ("2028-01-06", 2, "The calendar has ended"),
    ],
)
def test_it_plays_from_a_sub_path_on_any_day(page, year, day, place, remark):
    start, end, *_ = calendar(year)[place]
    page.clock.set_fixed_time(datetime.fromisoformat(day).replace(tzinfo=UTC))
    missing = []
    page.on("response", lambda response: response.ok or missing.append(response.url))
    with hosting(year.parent.parent) as address:
        page.goto(f"{address}games/my ladders/")
        heading(page, title_of(start, end))
        expect(page.locator("#rules")).to_contain_text(remark)
        expect(page.locator(".brand")).to_have_text("<b>Doublets</b>")
        solve_by_hints(page)
        expect(page.locator("#ending h2")).to_contain_text("That’s par!")
        practise(page)
        expect(page.locator("#kind")).to_have_text("Practice · medium")
    assert not missing


def test_an_own_list_with_one_fixed_end_is_two_commands(page, run):
    run("build", write("words.txt", "\n".join(SMALL.split())))
    assert run("site", "public", "--to", "warm", "--days", 2, "--steps", "2-4").returncode == 0
    assert [day[1] for day in calendar("public")] == ["warm", "warm"]
    with hosting("public") as address:
        page.goto(address)
        assert solve_by_hints(page)[-1] == "warm"


def test_a_dead_end_is_not_praised(page, make_index):
    export_site(make_index("cat cot dot dog car"), "site", pairs=[("cat", "dog")])
    with hosting("site") as address:
        page.goto(address)
        play(page, "car")
        told(page, "car is a word, but a dead end")


def test_english_data_goes_with_its_notices(small, make_index):
    export_site(small, "english", days=1)
    notices = Path("english/NOTICES.txt").read_bytes()
    for name in ("SCOWL-COPYRIGHT", "WORDNET-COPYRIGHT", "SPACY-LOOKUPS-LICENSE"):
        assert data.read(name) in notices
    assert 'href="NOTICES.txt"' in Path("english/index.html").read_text("utf-8")
    export_site(make_index("haus maus mais reis reim mais rais"), "german", days=1)
    assert not any(b"NOTICES" in name.encode() + file for name, file in contents("german").items())


def test_every_script_that_the_game_imports_is_exported(small):
    export_site(small, "site", days=1)
    files = contents("site")
    imported = re.findall(rb'from "\./(.*?)\?v=\w+"', b"".join(files.values()))
    assert {f"static/{name.decode()}" for name in imported} <= files.keys()
    assert "static/referee.js" in files


@pytest.mark.parametrize(
    "name", ["../precious", "game/../../precious", "mine/precious", "absolute"]
)
def test_a_manifest_cannot_have_another_file_deleted(small, name):
    export_site(small, "site", days=1)
    name = str(Path("precious").resolve()) if name == "absolute" else name
    precious = Path("site", name)
    precious.parent.mkdir(exist_ok=True)
    write(precious, "mine")
    record = json.loads(Path("site/ladderdb-site.json").read_bytes())
    record["files"][name] = [sha256(b"mine").hexdigest()]
    write("site/ladderdb-site.json", json.dumps(record))
    with pytest.raises(OutputFileError, match="cannot be read"):
        export_site(small, "site", days=1)
    assert precious.read_text() == "mine"


@pytest.mark.parametrize("manifest", ["{", "[]", "3", '{"index.html": 3}'])
def test_another_programs_manifest_is_left_alone(small, manifest):
    Path("site").mkdir()
    write("site/.ladderdb-site.json", manifest)
    with pytest.raises(OutputFileError, match="cannot be read"):
        export_site(small, "site", days=1)
    assert contents("site") == {".ladderdb-site.json": manifest.encode()}


def test_an_old_file_that_was_edited_is_not_deleted_nor_a_link_written_through(small):
    export_site(small, "site", days=1)
    write("site/game/words-3.json", "mine")
    export_site(small, "site", days=1, length=4, fresh=True)
    assert Path("site/game/words-3.json").read_text() == "mine"
    Path("site/index.html").rename("elsewhere.html")
    Path("site/index.html").symlink_to("../elsewhere.html")
    with pytest.raises(OutputFileError, match=r"index\.html"):
        export_site(small, "site", days=1, title="New")


@pytest.mark.parametrize("step", ["_save", "os.replace"])
@pytest.mark.parametrize("failing_call", [0, 3, 9, 27])
def test_a_failed_export_leaves_the_old_site_whole(small, monkeypatch, step, failing_call):
    export_site(small, "site", days=1, seed=1, length=3)
    before, calls = contents("site"), count()
    real = site_folder._save if step == "_save" else os.replace

    def fill_the_disk(*arguments):
        if next(calls) == failing_call:
            raise OSError(28, "No space left on device")
        real(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(f"ladderdb.game.site_folder.{step}", fill_the_disk)
        with pytest.raises(OutputFileError, match="Cannot write in site: no space left"):
            export_site(small, "site", days=2, length=4, title="Second")
    assert contents("site") == before


@pytest.mark.parametrize("files_replaced", [1, 5, 27])
def test_an_export_that_is_killed_can_be_run_again(small, monkeypatch, files_replaced):
    export_site(small, "site", days=1, seed=1, length=3)
    published, calls, replace = calendar("site"), count(1), os.replace

    def replace_and_copy(*paths):
        replace(*paths)
        if next(calls) == files_replaced:
            shutil.copytree("site", "killed")

    with monkeypatch.context() as patch:
        patch.setattr("os.replace", replace_and_copy)
        export_site(small, "site", days=2, length=4, title="Second")
    export_site(small, "killed")
    assert (contents("killed"), calendar("killed")[:1]) == (contents("site"), published)


def test_a_copy_with_crlf_line_ends_is_not_edited(small):
    export_site(small, "site", days=2)
    published = calendar("site")
    for name, content in contents("site").items():
        write(f"site/{name}", content.replace(b"\n", b"\r\n"))
    export_site(small, "site", days=3)
    assert calendar("site")[:2] == published


def test_no_name_and_no_linked_folder_is_written_to(small):
    with pytest.raises(OutputFileError, match="Name a folder"):
        export_site(small, "")
    Path("elsewhere").mkdir(), Path("site").mkdir()
    Path("site/game").symlink_to("../elsewhere")
    with pytest.raises(OutputFileError, match="is a link"):
        export_site(small, "site", days=1)
    assert (list(Path("elsewhere").iterdir()), Path("index.html").exists()) == ([], False)


def test_a_returning_player_gets_the_new_calendar(page, small):
    export_site(small, "site", ladders=["cat cot dot dog"])
    for path in Path("site").rglob("*"):  # a browser keeps a file for longer, the older it is
        os.utime(path, (0, 0))
    with hosting("site") as address:
        page.goto(address)
        heading(page, "Introduce the CAT to the DOG")
        export_site(small, "site", ladders=["cold cord card ward warm"], fresh=True)
        page.reload()
        heading(page, "Make COLD hands WARM")


def test_the_setters_ladder_is_hinted_clued_and_shown(page, small):
    write("mine.csv", "day,ladder,clues\n,cold wold word worm warm,Open country | | \n")
    export_site(small, "site", ladders="mine.csv")
    with hosting("site") as address:
        page.goto(address)
        page.get_by_label("Clues").check()
        expect(page.locator("#clue")).to_contain_text("Open country")
        assert solve_by_hints(page) == ["cold", "wold", "word", "worm", "warm"]
        expect(page.locator("#best")).to_have_text("cold → wold → word → worm → warm")


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ({}, "practice-3 practice-4 words-3 words-4"),
        ({"length": 3}, "practice-3 words-3"),
        ({"end": "warm"}, "practice-4 words-4"),
        ({"start": "cat", "end": "dog"}, "words-3"),
        ({"pairs": [("cat", "dog")], "length": 3}, "practice-3 words-3"),
        ({"end": "warm", "allow": "add-remove"}, "practice-3 practice-4 words-all"),
    ],
    ids=str,
)
def test_a_site_has_the_files_that_its_settings_promise(small, options, names):
    files = export_site(small, "site", seed=1, days=2, **options).files
    stems = {Path(name).stem for name in files if name.startswith("game/")}
    assert stems == {"calendar", "settings", *names.split()}
    settings = json.loads(Path("site/game/settings.json").read_bytes())
    lengths = ["all"] if settings["spanning"] else settings["lengths"]
    promised = [f"practice-{n}" for n in settings["practice"]] + [f"words-{n}" for n in lengths]
    assert promised == names.split()


@pytest.mark.parametrize("options", [{"steps": 30}, {"start": "head", "end": "ache"}, {"days": 0}])
def test_with_no_puzzles_nothing_is_written(small, options):
    with pytest.raises(QueryError):
        export_site(small, "site", **options)
    assert not Path("site").exists()


def test_practice_does_not_give_away_the_days_that_come_next(builtin):
    export_site(builtin, "site", days=1, seed=5, end="warm", difficulty="easy")
    practice = json.loads(Path("site/game/practice-4.json").read_bytes())["easy"]
    export_site(builtin, "site", days=4)
    assert [" ".join(day[:2]) for day in calendar("site")[1:]] != practice[:3]


def test_a_day_is_played_as_it_was_set(page, builtin):
    """With every standard word, par would be 7. The setter's rare rung does not shorten it."""
    ladder = [
        "black",
        "slack",
        "slick",
        "slice",
        "spice",
        "spile",
        "spine",
        "shine",
        "whine",
        "white",
    ]
    export_site(builtin, "site", ladders=[ladder], length=5)
    assert builtin.puzzles(ladders="site").puzzles[0].par == 8
    with hosting("site") as address:
        page.goto(address)
        expect(page.locator("#rules")).to_contain_text("Par is 8 steps")
        assert solve_by_hints(page) == ladder


def test_correcting_a_rung_keeps_a_game_in_progress(page, builtin):
    export_site(builtin, "site", ladders=["cold cord card ward warm"], length=4)
    with hosting("site") as address:
        page.goto(address)
        play(page, "cord")
        export_site(builtin, "site", ladders=["cold cord corm worm warm"], first_day=date.today())
        page.reload()
        expect(page.locator("#board [data-word]")).to_have_count(2)
        assert solve_by_hints(page) == ["cold", "cord", "corm", "worm", "warm"]


def test_each_day_has_its_own_moves_and_a_rerun_stays_one(page, small, set_today):
    export_site(small, "site", ladders=["cat cot cog", "cold cord card"], first_day=MONDAY)
    set_today(date(2027, 1, 6))
    export_site(small, "site", ladders=["cat cot dot"], allow="anagram")
    days = {
        6: ("cat to cog", "rerun"),
        7: ("cat to dot", "rearrange"),
        8: ("cold to card", "rerun"),
    }
    with hosting("site") as address:
        for day, (title, remark) in days.items():
            page.clock.set_fixed_time(datetime(2027, 1, day, tzinfo=UTC))
            page.goto(address)
            heading(page, title)
            rules = page.locator("#rules").inner_text()
            assert [word for word in ("rerun", "rearrange") if word in rules] == [remark]


def test_the_page_shows_the_ends_clues_and_links_to_no_folder(page, small):
    write("in.csv", "ladder,clues,title\ncat cot dot dog,Tom|||Rex,<i>Pets\n")
    export_site(small, "site", ladders="in.csv")
    with hosting("site") as address:
        page.goto(f"{address}index.html?start=cold&end=warm")
        page.locator(".brand").click()
        heading(page, "<i>Pets")
        expect(page.locator("#end-clues")).to_have_text("cat: Tom · dog: Rex")
        assert page.url.startswith(f"{address}index.html")
