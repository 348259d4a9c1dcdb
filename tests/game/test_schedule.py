"""A site is a map from dates to puzzles, and an export only adds to it."""

import csv
import json
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from itertools import count
from pathlib import Path
from random import Random

import pytest
from sites import calendar, contents, ladders, played_on
from support import LADDERDB, SMALL, write

from ladderdb import InputFileError, OutputFileError, QueryError, create_app, export_site
from ladderdb.puzzles.difficulty import WEEK
from ladderdb.words import builtin as data

MONDAY = date(2027, 1, 4)
PIG, COLD = ("pig", "big", "bag", "bat"), ("cold", "cord", "card", "ward", "warm")


def day(number):
    return MONDAY + timedelta(days=number)


@pytest.fixture(autouse=True)
def it_is_wednesday(set_today):
    set_today(day(2))


@pytest.fixture(autouse=True)
def no_practice(monkeypatch):
    """Practice puzzles take most of an export's time, and have no bearing on its days."""
    monkeypatch.setattr("ladderdb.game.files.practice", lambda *_: {})


@pytest.fixture
def export(builtin):
    def export(index=builtin, **options):
        export.notes = []
        return export_site(index, "site", note=export.notes.append, **options)

    return export


@pytest.fixture(scope="module")
def first_export(tmp_path_factory):
    return tmp_path_factory.mktemp("published") / "site"


@pytest.fixture
def published(export, first_export):
    """A fortnight's site in ./site. It is exported once, and copied after that."""
    if first_export.exists():
        shutil.copytree(first_export, "site")
    else:
        export(days=14, length=3, first_day=MONDAY, title="Mine", seed=1)
        shutil.copytree("site", first_export)
    return ladders()


def test_more_days_change_none_and_keep_the_options(export, published):
    made = export(days=20)
    assert (made.changed, made.added_days, export.notes) == (0, tuple(map(day, range(14, 20))), [])
    assert ladders().items() > published.items()
    assert {len(ladder[0]) for ladder in ladders().values()} == {3}
    assert "<title>Mine</title>" in Path("site/index.html").read_text("utf-8")


@pytest.mark.parametrize(
    "options",
    [
        {"end": "cat"},
        {"seed": -1},
        {"first_day": day(1)},
        {"days": 10},
        {"length": 4, "steps": 8, "unique": True},
        {"difficulty": "hard", "related": True},
        {"words": "children", "allow": "anagram"},
    ],
    ids=str,
)
def test_no_other_option_changes_a_day(export, published, options):
    before = calendar()
    assert export(**options).changed == 0
    assert calendar() == before


def test_an_option_chooses_the_new_days_and_is_remembered(export, published):
    export(end="warm", days=15)
    export(days=16)
    assert [ladders()[day(n)][-1] for n in (14, 15)] == ["warm", "warm"]


def test_each_new_day_has_the_difficulty_of_its_weekday(export, published):
    export(days=17)
    export(days=28, avoid=[published[day(4)][0], published[day(6)][0]])
    assert [row.split()[2] for row in calendar()["puzzles"]] == list(WEEK) * 4


@pytest.mark.parametrize(
    "default", [{"words": "familiar"}, {"difficulty": "week"}, {"steps": (4, 8)}]
)
def test_naming_a_default_changes_no_day(export, published, default):
    export(fresh=True, days=14, length=3, first_day=MONDAY, seed=1, **default)
    assert ladders() == published


def test_a_fresh_export_forgets_everything_and_says_so(export, published):
    made = export(days=3, fresh=True, seed=2)
    assert (made.first_day, made.puzzles, made.changed) == (day(2), 3, 14)
    assert "Mine" not in Path("site/index.html").read_text("utf-8")


def test_avoiding_a_word_replaces_only_dealt_days_that_have_not_begun(export, published):
    export(ladders=[PIG], first_day=day(5))
    words = [published[day(2)][0], published[day(3)][0], "pig"]
    made = export(avoid=words)
    coming = [when for when in published if when > day(2) and when != day(5)]
    assert made.changed_days == tuple(when for when in coming if {*words} & {*published[when]})
    assert made.changed_days[0] == day(3)
    assert (ladders()[day(2)], ladders()[day(5)]) == (published[day(2)], PIG)
    assert f"{day(2)} and {day(5)}, with an avoided or blocked word" in export.notes[-1]


def test_a_word_that_is_now_blocked_rules_out_only_coming_days(export, make_index):
    export(make_index(SMALL), days=9, first_day=MONDAY, seed=1, length=4)
    before = ladders()
    word = before[day(3)][1]
    made = export(make_index(SMALL, block=word))
    assert made.changed_days == tuple(d for d in before if d > day(2) and word in before[d])
    assert not any(word in ladders()[when] for when in made.changed_days)


def test_fair_and_exclude_rule_out_coming_days(builtin, export, published):
    unfair = [p.day for p in builtin.puzzles(ladders="site").puzzles if not p.fair]
    assert export(fair=True).changed_days == tuple(d for d in unfair if d > day(2)) != ()
    pairs = [(ladders()[when][-1], ladders()[when][0]) for when in (day(0), day(9))]
    assert export(exclude=pairs).changed_days == (day(9),)


def test_a_ladder_with_a_first_day_replaces_that_day_alone(export, published):
    made = export(ladders=write("fix.txt", " ".join(PIG)), first_day=day(7))
    assert (made.changed_days, ladders()) == ((day(7),), published | {day(7): PIG})


def test_excluding_january_keeps_it(export):
    write("jan.csv", "day,ladder\n2027-01-30,pig big bag bat\n,cat cot dot dog\n")
    write("feb.csv", "day,ladder\n2027-02-01,cold cord card ward warm\n")
    assert export(ladders="jan.csv").puzzles == 2
    january = ladders()
    export(ladders="feb.csv", exclude="jan.csv")
    assert ladders() == january | {date(2027, 2, 1): COLD}


def test_a_ladder_before_the_first_day_drops_none_from_the_end(export, published):
    made = export(ladders=[PIG], first_day=day(-3))
    assert (made.changed, made.puzzles, ladders()[day(-3)]) == (0, 17, PIG)
    assert ladders().items() > published.items()


def test_undated_ladders_take_the_coming_days_that_are_not_the_setters(export, published):
    export(ladders=[PIG], first_day=day(4))
    own = [COLD, ("cat", "cot", "dot", "dog")]
    assert export(ladders=own).changed_days == (day(3), day(5))
    assert [ladders()[day(n)] for n in (3, 4, 5)] == [COLD, PIG, own[1]]
    assert export(ladders=own).changed == 0  # so that one command can be run again


def test_a_pair_that_is_in_the_calendar_already_is_named(export, published):
    start, *_, end = taken = published[day(1)]
    export(ladders=[taken[::-1]], first_day=day(12))
    assert export.notes == [f"{end} to {start}, for {day(12)}, is also the puzzle for {day(1)}."]
    made = export(pairs=[(start, end), ("hen", "pig")])
    assert (made.added_days, ladders()[day(14)][0]) == ((day(14),), "hen")
    assert export.notes == [f"{start} to {end} is the puzzle for {day(1)} already."]


def test_a_dealt_day_that_has_not_begun_gives_way_to_the_setters_pair(export, published):
    made = export(ladders=[published[day(9)]], first_day=day(12))
    assert (made.changed_days, export.notes) == ((day(9), day(12)), [])
    assert len({frozenset((each[0], each[-1])) for each in ladders().values()}) == 14


@pytest.mark.parametrize("again", [{}, {"words": "all"}, {"allow": "anagram"}], ids=str)
def test_an_undated_ladder_that_is_given_again_leaves_its_past_day_alone(export, again):
    black = "black slack slick slice spice spine shine whine white"
    export(ladders=[black], first_day=day(1), length=3)
    export(days=5, words="standard")
    assert export(ladders=[black, "cat cot dot dog"], **again).changed_days == (day(3),)
    assert calendar()["rules"][0] == "familiar"


def test_a_ladder_that_is_longer_than_its_par_is_named(export):
    export(ladders=["cat bat bag bog dog"], first_day=day(3))
    assert export.notes == [f"cat to dog, for {day(3)}, takes 4 steps, but its par is 3."]


def test_a_setters_title_and_difficulty_are_published_and_stay(builtin, export):
    write("in.csv", f"day,ladder,title,difficulty\n{day(3)},{' '.join(PIG)},Oink,hard\n")
    export(ladders="in.csv")
    assert export(ladders=[PIG]).changed == 0
    (puzzle,) = builtin.puzzles(ladders="site").puzzles
    assert (puzzle.title, puzzle.difficulty) == ("Oink", "hard")


@pytest.mark.parametrize("source", [{"seed": 4}, {"ladders": [PIG]}], ids=str)
def test_the_same_title_first_day_and_seed_give_the_same_id(builtin, source):
    def site_id(folder, **options):
        export_site(builtin, folder, **{"first_day": MONDAY, "length": 3, **source, **options})
        return json.loads(Path(folder, "ladderdb-site.json").read_bytes())["id"]

    assert site_id("a", days=2) == site_id("b", days=9) == site_id("a", title="Later")
    others = [site_id("c", days=2, title="Other"), site_id("d", days=2, seed=5)]
    assert len({site_id("a"), *others}) == 3


def test_pairs_that_have_no_room_wait_for_more_days(export, small):
    pairs = [("cold", "warm"), ("cat", "dog"), ("head", "teal")]
    export(small, pairs=pairs, days=2)
    assert export.notes == ["The calendar has no room for 1 pair. Give more --days."]
    export(small, days=4)
    assert [(ladder[0], ladder[-1]) for ladder in ladders().values()][:3] == pairs


def test_clues_and_avoided_words_add_up_and_reach_the_setters_days(builtin, export):
    write("own.csv", "day,ladder,clues\n,cold wold word worm warm,Open country | | \n")
    export(ladders="own.csv", clues={"word": "First"}, avoid="cot", length=4)
    export(clues={"worm": "Second", "wold": "Hills"}, avoid="cog")
    assert export.notes == [f"Kept the clues that came with your ladders for {day(2)}."]
    shown = json.loads(Path("site/game/words-4.json").read_bytes())["clues"]
    assert (shown["word"], shown["worm"], calendar()["own"]) == (
        "First",
        "Second",
        {"0": {"wold": "Open country"}},
    )
    assert builtin.puzzles(ladders="site").puzzles[0].clues == ("Open country", "First", "Second")
    export(days=60, length=3)
    assert {"cot", "cog"}.isdisjoint(word for ladder in ladders().values() for word in ladder)


def test_correcting_a_rung_keeps_the_clues_of_the_others(export):
    export(ladders=write("own.csv", "day,ladder,clues\n,cold cord card ward warm,Rope|Ace|\n"))
    export(ladders=["cold cord word ward warm"], first_day=day(2))
    assert calendar()["own"] == {"0": {"cord": "Rope"}}


@pytest.mark.parametrize("by_flag", [False, True])
def test_one_ladders_moves_are_its_own(export, published, by_flag):
    if by_flag:
        export(ladders=["cat cart card"], allow="add-remove")
    else:
        export(ladders=write("in.csv", "day,ladder,allow\n,cat cart card,add-remove\n"))
    export(days=15)
    assert calendar()["rules"] == ["familiar"] * 3 + ["familiar add-remove"] + ["familiar"] * 11


@pytest.mark.parametrize("year", [2026, 2028, 2038])
def test_a_mistyped_year_is_refused(export, published, year):
    before = contents("site")
    with pytest.raises(QueryError, match=rf"{year}-01-05.*Is a date mistyped"):
        export(ladders=[PIG], first_day=date(year, 1, 5))
    assert contents("site") == before


def test_a_gap_of_a_month_is_dealt_and_one_day_more_is_refused(export, published):
    with pytest.raises(QueryError, match="Is a date mistyped"):
        export(ladders=[PIG], first_day=day(14 + 32))
    assert export(ladders=[PIG], first_day=day(14 + 31)).puzzles == 14 + 31 + 1


def test_a_long_gap_is_dealt_if_the_days_ask_for_it(export, published):
    assert export(ladders=[PIG], first_day=day(59), days=60).puzzles == 60


def test_extending_a_calendar_that_has_ended_keeps_its_reruns(export, published, set_today):
    set_today(day(17))
    before = calendar()
    export(days=16)
    assert (calendar(), "give --days over 18" in export.notes[-1]) == (before, True)
    made = export(days=21)
    assert (made.changed, made.added_days) == (0, (day(18), day(19), day(20)))
    assert [ladders()[day(n)] for n in range(14, 18)] == [published[day(n)] for n in range(4)]
    assert calendar()["reruns"] == [14, 15, 16, 17]


def test_a_sites_days_come_back_to_be_edited(builtin, published, run):
    done = run("puzzle", "--ladders", "site", "--output", "days.csv")
    assert (done.returncode, done.stdout) == (0, "")
    header, *rows = csv.reader(Path("days.csv").read_text("utf-8-sig").splitlines())
    assert {date.fromisoformat(row[0]): tuple(row[6].split()) for row in rows} == published
    rows[5][1], rows[5][2], rows[5][6] = "", "", " ".join(PIG)
    with open("days.csv", "w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    assert export_site(builtin, "site", ladders="days.csv").changed_days == (day(5),)
    assert calendar()["own"] == {"5": {}}  # the others are still dealt days


def test_a_site_remembers_its_index(make_index, run):
    make_index(SMALL, "mine.db")
    assert run("site", "public", "--days", 3, "--db", "mine.db").returncode == 0
    before = ladders("public")
    make_index("cat cot cog", "ladder.db")
    assert run("site", "public", "--days", 6).returncode == 0
    assert ladders("public").items() > before.items()
    assert set().union(*ladders("public").values()) <= set(SMALL.split())

    before = contents("public")
    assert "cannot play the puzzle for" in run("site", "public", "--db", "ladder.db").stderr
    Path("mine.db").unlink()
    assert "not at ../mine.db. Give it with --db" in run("site", "public").stderr
    assert contents("public") == before


def test_a_site_of_the_builtin_words_keeps_to_them(published, small, run):
    assert run("site", "site", "--days", 99).returncode == 0
    assert ladders().items() > published.items()


def test_a_site_does_not_publish_where_its_index_is(export, make_index):
    Path("home/ann").mkdir(parents=True)
    export(make_index(SMALL, "home/ann/mine.db"), days=1)
    assert json.loads(Path("site/ladderdb-site.json").read_bytes())["index"] == "mine.db"


def test_exports_at_once_lose_nothing(small):
    export_site(small, "site", days=6, first_day=date(2100, 1, 1), length=4)
    own = {date(2100, 1, n): ("cat", "cot", word) for n, word in ((2, "cog"), (4, "dot"))}
    own[date(2100, 1, 6)] = COLD

    def export(when):
        name = write(f"{when}.txt", " ".join(own[when]))
        command = [*LADDERDB, "site", "site", "--ladders", name, "--first-day", str(when)]
        subprocess.run(command, check=True, capture_output=True)

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(export, own))
    assert ladders().items() > own.items()


def test_a_missing_calendar_is_put_back(export, published):
    before = contents("site")
    Path("site/game/calendar.json").unlink()
    export()
    assert contents("site") == before


def test_a_copy_without_hidden_files_is_whole(export, published):
    assert not list(Path("site").rglob(".*"))
    Path("site").rename("first")
    shutil.copytree("first", "site")
    assert export(days=15).added_days == (day(14),)


@pytest.mark.parametrize("record", ["", "{", "[]", "{}", '{"format": 4}'])
def test_a_record_that_cannot_be_read_stops_the_export(export, published, record):
    write("site/ladderdb-site.json", record)
    before = contents("site")
    with pytest.raises(OutputFileError, match=r"cannot be read|newer"):
        export()
    assert contents("site") == before


@pytest.mark.parametrize(
    "options", [{"ladders": ["cat cot dog"]}, {"ladders": ["cat cot cog"], "avoid": "cot"}]
)
def test_a_bad_ladder_publishes_nothing(export, small, options):
    with pytest.raises(InputFileError, match="Ladder 1"):
        export(small, **options)
    assert not Path("site").exists()


def test_the_summary_names_the_dates(small, run):
    run("site", "site", "--days", 4, "--first-day", "2100-01-01")
    write("in", "cat cot cog\ncot dot dog\n")
    done = run("site", "site", "--ladders", "in", "--first-day", "2100-01-04")
    assert done.stdout.splitlines()[1:] == [
        "Added 2100-01-05.",
        "Changed 1 published day: 2100-01-04.",
    ]


@pytest.mark.parametrize("seed", range(12))
def test_the_rule_holds_through_any_run_of_exports(make_index, export, set_today, seed):
    random = Random(seed)
    words = [word for word in data.levels() if len(word) == 3 and word[1] == "a"][:60]
    index, today, setters = make_index(words), day(0), set()
    set_today(today)
    export(index, days=5, first_day=day(random.randint(-3, 3)), seed=seed, difficulty="easy")

    def some_pair():
        (puzzle,) = index.puzzles(length=3, steps=(2, 4), seed=random.randrange(999)).puzzles
        return puzzle.ladder

    for _ in range(14):
        set_today(today := today + timedelta(days=random.choice([0, 0, 1, 6])))
        shown, ladder = played_on(today), some_pair()
        rules = dict(zip(ladders(), calendar()["rules"], strict=True))
        if setters and random.random() < 0.4:
            ladder = shown[random.choice(sorted(setters))]
        victim = random.choice(list(shown.values()))
        options = {}
        for choice in random.sample(
            [
                {"days": random.randint(1, 40)},
                {"seed": random.randrange(99), "steps": (2, random.randint(3, 5))},
                {"first_day": today + timedelta(days=random.randint(-6, 9))},
                {"ladders": [ladder]},
                {"ladders": [ladder], "words": "all"},
                {"words": "unblocked"},
                {"ladders": [ladder], "first_day": random.choice(list(shown))},
                {"avoid": [word for word in victim[:1] if word not in ladder]},
                {"exclude": [(victim[-1], victim[0])]},
                {"clues": {victim[1]: "A clue"}, "title": "New"},
            ],
            2,
        ):
            options |= choice
        made = export(index, **options)

        given = set()
        if "ladders" in options:
            coming = (max(min(shown), today + timedelta(days=1)) + timedelta(n) for n in count())
            already = [d for d in sorted(setters) if shown[d] == ladder]
            free = (d for d in coming if d not in setters)
            when = options.get("first_day") or next(iter(already), None) or next(free)
            given.add(when)
            assert ladders()[when] == ladder
        after = played_on(today)
        for when, old in shown.items():
            is_vetoed = {*options.get("avoid", ())} & {*old} or (
                "exclude" in options and {old[0], old[-1]} == {victim[0], victim[-1]}
            )
            is_taken = any(shown.get(d) != ladder for d in given) and (
                {old[0], old[-1]} == {ladder[0], ladder[-1]}
            )
            must_go = bool(is_vetoed or is_taken) and when > today and when not in setters
            assert when in given or (after[when] != old) == must_go, (when, options)
        changed = {when for when in shown if after[when] != shown[when]}
        assert changed <= set(made.changed_days) <= changed | given
        for when, new_rules in zip(ladders(), calendar()["rules"], strict=True):
            if when <= today and when in rules and when != options.get("first_day"):
                assert (new_rules, when in made.changed_days) == (rules[when], False)
        setters |= given


@pytest.mark.slow
def test_the_clock_chooses_no_day(builtin, monkeypatch):
    options = {"days": 365, "seed": 1, "first_day": MONDAY}
    export_site(builtin, "idle", **options)
    served = create_app(builtin.path).test_client().get("/game/calendar.json?year=2027").json
    monkeypatch.setattr("time.monotonic", count(step=1000).__next__)
    export_site(builtin, "paused", **options)
    assert calendar("paused") == calendar("idle")
    assert (
        create_app(builtin.path).test_client().get("/game/calendar.json?year=2027").json == served
    )


@pytest.mark.slow
def test_the_api_sets_puzzles_that_add_and_remove_letters(builtin, monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: 0)
    answer = create_app(builtin.path).test_client().get("/api/puzzle?allow=add-remove&count=3")
    assert len(answer.json["puzzles"]) == 3
