"""What --language does: grades, offensive words, wordings, and keeping English out."""

import sys
from pathlib import Path

import pytest
from support import write

from ladderdb import (
    Index,
    InputFileError,
    QueryError,
    build_index,
    create_app,
    export_site,
    puzzle_page,
)
from ladderdb.puzzles.wording import SHIPPED, shipped
from ladderdb.words import builtin as data
from ladderdb.words import labels
from ladderdb.words.alphabet import Alphabet, is_word

pytestmark = pytest.mark.slow
SPANISH = """gato pato palo pelo pata gata rata rato pito puto pavo paso peso pese paro pero para
    cara caro caso casa cosa masa mesa pasa pesa lata lato año ano uno árbol pali"""


@pytest.fixture
def spanish(make_index):
    return make_index(SPANISH, "ladder.db", language="es")


def test_no_word_is_removed_so_steps_and_counts_stay(spanish, make_index):
    plain, words = make_index(SPANISH), [word for word in SPANISH.split() if len(word) == 4]
    pairs = [(start, end) for start in words for end in words]
    assert [(s.steps, s.count) for s in spanish.solve_many(pairs)] == [
        (s.steps, s.count) for s in plain.solve_many(pairs)
    ]


def test_rare_and_rude_words_are_not_familiar(spanish):
    familiar = set(spanish.find("????", words="familiar"))
    assert set(spanish.find("????")) - familiar == {"pito", "puto", "lato", "pali"}


def test_ends_are_base_words_and_no_function_words(spanish):
    made = spanish.puzzles(500, steps=(2, 8), seed=1)
    ends = {word for puzzle in made.puzzles for word in (puzzle.start, puzzle.end)}
    rungs = {word for puzzle in made.puzzles for word in puzzle.ladder[1:-1]}
    assert {"gato", "casa"} <= ends
    assert (ends & {"pero", "para", "pese"}, {"pero", "para"} & rungs != set()) == (set(), True)


def test_a_german_noun_is_an_end_but_an_abbreviation_is_no_rung(make_index):
    index = make_index("Haus Maus Laus raus Raum Baum Saum kaum ihm IBM", language="de")
    ends = {puzzle.start for puzzle in index.puzzles(50, steps=(2, 8), seed=1).puzzles}
    assert (ends & {"raus", "kaum"}, index.find("???", words="familiar")) == (set(), ("ihm",))
    assert ends


def test_an_offensive_word_is_accepted_but_loses_ties_and_is_never_set(make_index):
    index = make_index("pata puta pato puto ruta rata", language="es", everyday="puta pata")
    assert index.info().offensive_words == 2
    assert index.solve("pata", "ruta").ladder == ("pata", "rata", "ruta")
    assert (index.solve("pata", "ruta").count, index.define("puta").label) == (2, "offensive")
    with pytest.raises(InputFileError, match="blocked"):
        index.puzzles(ladders=["pata puta ruta"])
    blocking = make_index("pata puta cock", language="es", block="builtin")
    assert sorted(blocking.find("????")) == ["cock", "pata"]


def test_the_users_own_files_grade_instead(make_index):
    index = make_index(SPANISH, language="es", everyday="lato pali")
    assert sorted(index.find("????", words="familiar")) == ["lato", "pali"]


def test_english_gets_the_built_in_grades_and_loses_no_word(make_index):
    index = make_index("cook cock rock rook zxqv", language="en")
    assert (len(index.find("????")), "cook" in index.find("????", words="children")) == (5, True)


@pytest.mark.parametrize(("language", "advice"), [("es", ".[languages]"), ("eo", 'no "eo"')])
def test_a_list_that_cannot_be_graded_is_built_as_it_is(monkeypatch, language, advice):
    if language == "es":
        monkeypatch.setitem(sys.modules, "wordfreq", None)
    notes = []
    info = build_index(words=SPANISH.split(), language=language, note=notes.append).info
    assert (info.everyday_words, advice in notes[0]) == (None, True)


def test_english_stays_out(make_index, run):
    index = make_index("gift lift left head heal hell tell tall tail", "ladder.db", language="de")
    assert (index.define("gift").definitions, index.define("gift").clue) == ((), None)
    assert index.define("hell").label is None
    with pytest.raises(QueryError, match="related pairs are English"):
        index.puzzles(related=True)
    assert index.puzzles(ladders=["heal hell tell"], avoid="builtin").puzzles[0].clues == (None,)
    done = run("solve", "gift", "left", "--define")
    assert (done.stdout.split()[:3], "not English" in done.stderr) == (
        ["gift", "lift", "left"],
        True,
    )


def test_the_wording_follows_the_index_unless_one_is_given(spanish):
    assert "Escalera 1" in spanish.worksheet(1, seed=1).to_html()
    made = spanish.puzzles(seed=1)
    assert "peldaños" in puzzle_page(made)
    assert "Zwischenwörter" in puzzle_page(made, wording="de")
    assert 'lang="es"' in create_app(spanish.path).test_client().get("/play").text


def test_a_site_has_its_language_and_the_notices_of_its_own_data(spanish, builtin):
    export_site(spanish, "es", days=3)
    export_site(builtin, "en", days=1, length=3)
    notices = [Path(name, "NOTICES.txt").read_text("utf-8") for name in ("es", "en")]
    found = [[name in text for name in ("wordfreq", "SCOWL", "ebian")] for text in notices]
    assert found == [[True, False, False], [False, True, False]]
    assert 'lang="es"' in Path("es/index.html").read_text("utf-8")


def test_folding_keeps_the_enye_only_in_a_new_spanish_index(make_index, monkeypatch):
    new = make_index("año ano árbol", language="es", fold_accents=True)
    assert [new.normalise(word) for word in ("AÑO", "an\u0303o", "árbol")] == [
        "año",
        "año",
        "arbol",
    ]
    assert make_index("año", fold_accents=True).normalise("año") == "ano"
    monkeypatch.setattr("ladderdb.build.builder.Alphabet", lambda *rules, **_: Alphabet(*rules))
    build_index(write("old", "año\nuno"), "old.db", language="es", fold_accents=True)
    assert Index.open("old.db").solve("año", "uno").ladder == ("ano", "uno")


@pytest.mark.parametrize("language", ["de", "es", "fr"])
def test_each_finished_language_has_a_whole_wording_and_one_label_for_a_word(language):
    assert (language in SHIPPED, list(shipped(language).phrases)) == (True, list(shipped().phrases))
    rows = data.rows(f"languages/{language}.tsv")
    words = [word for _, text in rows for word in text.split()]
    assert {label for label, _ in rows} == {"strong", "mild", "unknown", "end", "rung"}
    assert (len(words), all(map(is_word, words))) == (len(set(words)), True)


def test_a_name_that_is_listed_as_a_rare_verbs_form_is_not_familiar(make_index):
    assert make_index("luca luce", language="it").find("????", words="familiar") == ("luce",)


def test_an_english_list_is_graded_unless_told_not_to_be(run):
    write("words.txt", "part\nfart\nport\nfort\n")
    assert "The list is English" in run("build", "words.txt").stderr
    assert run("batch", "-", stdin="part,fort\n").stdout == "part,port,fort\n"
    assert run("build", "words.txt", "--no-grades").stderr == ""
    assert run("batch", "-", stdin="part,fort\n").stdout == "part,fart,fort\n"
    assert run("build", "builtin", "--no-grades").returncode == 1


def test_every_language_of_wordfreq_has_offensive_words():
    from wordfreq import available_languages

    assert {*labels.LANGUAGES, "en"} == set(available_languages())
    for code in labels.LANGUAGES:
        alphabet = Alphabet(code)
        strong, mild = (labels.labelled(name, alphabet) for name in ("strong", "mild"))
        assert (len(strong) > 50, strong & mild) == (True, set()), code
        assert all(is_word(word) and alphabet.normalise(word) == word for word in strong | mild)


@pytest.mark.parametrize(
    ("language", "words"),
    [("nl", "kat kut"), ("it", "culo cubo"), ("sv", "kuk kul"), ("hr", "kurva korva")],
)
@pytest.mark.parametrize("how", ["graded", "ungraded", "unnamed"])
def test_nothing_obscene_is_suggested(make_index, language, words, how):
    options = {
        "graded": {"language": language},
        "ungraded": {"language": language, "grades": False},
    }
    index = make_index(f"{words} shit shin zzxqy zzxqz zzxqw", **options.get(how, {}))
    bad = {"kut", "culo", "kuk", "kurva", "shit"}
    for word in bad.intersection(index):
        assert bad.isdisjoint(index.suggest(word + "x"))
        assert index.solve(word, word).steps == 0


def test_a_setter_may_use_a_word_that_is_rude_only_in_english(make_index):
    index = make_index("dich dick deck", language="de", grades=False)
    assert index.puzzles(ladders=["dich dick deck"]).puzzles
    assert not index.puzzles(steps=2).puzzles


def test_serbian_is_graded_in_both_alphabets_and_ends_are_base_words(make_index):
    for words in ("кућа куће жена жене", "kuća kuće žena žene"):
        index = make_index(words, language="sr")
        levels = index._reader.entries(words.split())
        assert [entry.level <= 20 for entry in levels.values()] == [True, False, True, False]
        assert index.info().familiar_words == 4


def test_a_list_of_another_language_is_left_ungraded():
    words, notes = ["haus", *(f"zq{a}{b}x" for a in "bcdfghjk" for b in "bcdfghjk")], []
    info = build_index(words=words, language="de", note=notes.append).info
    assert (info.everyday_words, "only 1 is common" in notes[0]) == (None, True)


@pytest.mark.parametrize(
    ("language", "words", "familiar"),
    [
        ("it", "Gino Aldo Vino vino fino lino cane", {"vino", "fino", "lino", "cane"}),
        ("it", "VINO FINO", {"vino", "fino"}),
        ("de", "Haus raus kaum", {"haus", "raus", "kaum"}),
        ("en", "Rose nose hose", {"nose", "hose"}),
    ],
)
def test_a_word_that_is_listed_only_with_a_capital_is_a_name(make_index, language, words, familiar):
    index = make_index(words, language=language)
    assert set(index.find("????", words="familiar")) == familiar


def test_the_file_of_every_languages_strong_words_is_up_to_date():
    quick = [labels.strong_anywhere(length, Alphabet()) for length in range(40)]
    assert set().union(*quick) == labels.labelled_anywhere("strong", Alphabet())


def test_a_slur_loses_a_tie_in_a_list_of_no_known_language(make_index):
    index = make_index("kut kux kyt kyx zzq zzx")
    found = index.solve("kux", "kyt")
    assert (index.language, found.count, found.ladder[1]) == (None, 2, "kyx")
