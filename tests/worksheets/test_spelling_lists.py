"""What is taken from a teacher's paste, and what is not."""

from pathlib import Path

import pytest

from ladderdb.worksheets.capitals import as_meant
from ladderdb.worksheets.spelling_lists import find_lesson, read_lesson

CASES = Path(__file__).parents[1] / "project" / "cases"


def taken(text):
    return " ".join(word.replace(" ", "_") for word in as_meant(find_lesson(text).items, True))


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("abbreviations", "Mr. Ave. Rd. Nov. Dec. Tues."),
        ("class-heading", "lamp camp jump bump"),
        ("date-line", "flag step drum plan crab"),
        ("email", "knock Freind February here hear do_not don't"),
        ("holiday-name", "feast Thanksgiving harvest Easter Christmas corn"),
        ("in-a-sentence", "wrap wrist write wrong wreck"),
        ("long-email", "hedge ledge badge lodge nudge"),
        ("lowercase-sentence", "sea see blue blew meat meet"),
        ("names", "river Nile Egyptians Cairo Jack"),
        ("rule-heading", "helpful careful playful"),
        ("slash-heading", "coat road snow grow window"),
        ("topic-label", "sea see blue blew meat meet tail tale"),
        ("unit-week", "rain tail stay tray"),
    ],
)
def test_cases(name, words):
    assert taken((CASES / f"spelling-{name}.txt").read_text("utf-8")) == words


def test_a_list_that_runs_into_its_label_loses_no_word():
    words = "cake rain tray flag hand stamp plate snail clay grab holiday explain"
    items = read_lesson(CASES / "spelling-run-on.txt").items
    assert (items[-12:], len(items) < 18) == (words.split(), True)


@pytest.mark.parametrize(
    ("pasted", "words"),
    [
        ("This week's words are rain, tail, paint and snail.", "rain tail paint snail"),
        ("Week 3\nrain tail paint\nsnail main\n", "rain tail paint snail main"),
        ("Week 1: rain tail\nWeek 2: boat coat\n", "rain tail boat coat"),
        (
            "Subject: Spellings\nHi all,\n\n• rain\n• ice cream\n\nKind regards,\nAnn",
            "rain ice_cream",
        ),
        (
            "Please help with these words, which we\nwill test on the day.\n\nrain\ntail",
            "rain tail",
        ),
        ("1) because - I was late because of it.\n2) said (tricky)\n", "because said"),
        ("cot: a small bed\nrain: water from the sky\n", "cot rain"),
        ("Word,Sentence\nrain,It is wet.\ntail,A dog has one.\n", "rain tail"),
        ("Year 4 topic: The Romans\nlegion\nvilla\n", "legion villa"),
        ("challenge\nlevel\nweek\n", "challenge level week"),
        ("the and to said was of they\n", "the and to said was of they"),
        ("Knock\nknee\nknit\n", "knock knee knit"),
        ("1 rain   4 day\n2 wait   5 play\n", "rain day wait play"),
        ("1. rain 2. tail 3. day", "rain tail day"),
        ("Tuesday\nsnow\ngrow\nboat\ncoat", "snow grow boat coat"),
        ("Homophones\nsea\nsee\nblue\nblew", "sea see blue blew"),
        ("Good morning everyone\n\nsea\n\nsee\n\nblue\n\nThanks\nSarah", "sea see blue"),
        ("night\nlight\nsight\nChallenge\nfright\nChristmas", "night light sight fright Christmas"),
        ("Spelling List\n\nRain\nTail\nPaint\nSnail\n\nThanks\nMrs Patel", "rain tail paint snail"),
        ("Spellings\n\nRain\nTail\nParis\n\nBonus words\nExplain", "rain tail Paris explain"),
        ("words ending in tion\nstation\nfiction\nmotion", "station fiction motion"),
        (
            "challenge words\nstation\nfiction\nmotion\nice cream",
            "station fiction motion ice_cream",
        ),
        ("Rule: drop the e and add ing\nhoping\nmaking\nriding", "hoping making riding"),
        (
            "ship, shop, fish, dish\nTricky words: said the to was",
            "ship shop fish dish said the to was",
        ),
        ("Word\tLook\tCover\tWrite\nbadge\t\t\t\nedge\t\t\t\nbridge", "badge edge bridge"),
        ("Red group - cat, hat, mat\nBlue group - chat, that, flat", "cat hat mat chat that flat"),
        ("Magma: molten rock\nLava: magma that comes out\nCrater: the top", "magma lava crater"),
        ("Magma - molten rock\nLava - it flows out\nAsh - fine dust", "magma lava ash"),
        ("cry → cries\nfly → flies\ntry → tries", "cry cries fly flies try tries"),
        ("1. Ship\n2. Shop\n3. Fish\n\n1. Write each word twice.\n2. Read it", "ship shop fish"),
        ("- ship\n- shop\n- fish\n\nIdeas:\n• Rainbow writing\n• Pyramid words", "ship shop fish"),
        ("From: Mrs Lee\nTo: Parents\nSubject: this week\n\nship\nshop\nfish", "ship shop fish"),
        ("Name: ________  Date: ______\nship\nshop\nfish\nTest: Friday", "ship shop fish"),
        (
            "ship, shop, fish, dish, wish\nPlease bring a coat, hat and boots.",
            "ship shop fish dish wish",
        ),
        ("1.\nship\n2.\nshop\n3.\nfish", "ship shop fish"),
        ("ship,\nshop,\nfish.", "ship shop fish"),
        ("SPELLING LIST 4\nSHIP\nSHOP\nMONDAY\nUSA", "ship shop Monday USA"),
        ("Monday Tuesday Wednesday Thursday", "Monday Tuesday Wednesday Thursday"),
        ("Amelia\nHarry\nWales\nRose\nRomans\nParis", "Amelia Harry Wales Rose Romans Paris"),
        ("Nose\nRose\nHose\nThose\nI'm", "nose rose hose those I'm"),
        ("Haus\nlaufen\nBaum\ngehen\nKatze", "Haus laufen Baum gehen Katze"),
        (
            "Hi all! Our words are: knee, knot, knit, know. Test is on Friday.",
            "knee knot knit know",
        ),
        (
            "Our words are knee, knot, knit and know. Please help, if you can.",
            "knee knot knit know",
        ),
        (
            "Core words: knee, knot, knit. Challenge: knuckle, knowledge",
            "knee knot knit knuckle knowledge",
        ),
        ("badge", "badge"),
    ],
)
def test_the_list_is_taken_and_nothing_else(pasted, words):
    assert taken(pasted) == words


def test_all_that_is_not_taken_is_named():
    lesson = find_lesson("Hello all\nCore: rain (ai), tail, snail\nBye!")
    assert lesson.left_out == ["Hello all", "Core", "Bye!"]
