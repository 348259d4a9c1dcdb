"""A mark is given for right work in any layout, and never for work with a bug."""

import json
from itertools import pairwise
from pprint import pformat
from random import Random

import pytest
from support import write

from ladderdb.check import lines
from ladderdb.check.sentences import is_crash


def column(form):
    return lambda words: "\n".join(form.format(n=n, word=w) for n, w in enumerate(words, 1))


def steps(form):
    def written(words):
        lines = [form.format(n=n, a=a, b=b) for n, (a, b) in enumerate(pairwise(words), 1)]
        return "\n".join(lines) or words[0]

    return written


ROWS = [
    ",".join,
    ", ".join,
    " ".join,
    "\t".join,
    "-".join,
    " -> ".join,
    "=>".join,
    repr,
    json.dumps,
    lambda words: f"[{', '.join(words)}]",
    lambda words: f"({' '.join(words).upper()})",
    lambda words: f"Found ladder: {' '.join(words)} ({len(words)} words)",
    lambda words: f"Shortest path ({len(words)} words): {' → '.join(words)}",
    lambda words: " -> ".join(f"{w[0]}\x1b[32m{w[1]}\x1b[0m{w[2:]}" for w in words),
    lambda words: "".join(f"{word} -> " for word in words),
]
COLUMNS = [
    column("{word}"),
    column("  - {word}"),
    column("{n}. {word}"),
    column("{n}\t{word}"),
    column("Step {n}: {word}"),
    lambda words: "\n-> ".join(words),
    lambda words: json.dumps(words, indent=2),
    lambda words: pformat(words, width=20, compact=True),
    lambda words: "\n".join([f"length = {len(words)}", *words]),
    steps("{a} -> {b}"),
    steps("Step {n}: {a} -> {b}"),
]
HEADINGS = [
    "",
    "{start} to {end}",
    "{start},{end}",
    "{start} -> {end}",
    "Seeking {start} -> {end}:",
    "Working on {start} -> {end}",
    "Solving: {start} -> {end}",
    "Ladder from '{start}' to '{end}':",
    "Enter the first word: {start}\nEnter the last word: {end}",
    "Word: {start}\nWord: {end}\nSearching...",
    "=== Pair 1: {start}, {end} ===",
]
NONE = [
    "{start},{end}",
    "No path found",
    "No ladder exists.",
    "There is no way to get from {start} to {end}",
    "Cannot transform {start} into {end}",
    "Couldn't find a path!",
    "no word ladder can be found between {start} and {end}.",
    "{start} -> {end}: None",
    "{start} and {end} are not connected",
    "{start} into {end} cannot be done.",
    "Error: no solution",
    "Path: []",
]
BEFORE = ["", "Welcome to Word Ladder!", "Loaded 81520 words in 0.4 s", "Reading the dictionary..."]
AFTER = ["", "Time taken: 0.02 s", "Done", "Length: 5", "Searched 120 nodes in 3 ms", "-----"]
CRASHES = [
    "",
    "bash: python: command not found",
    'Traceback (most recent call last):\n  File "a.py", line 3\n    print("No path found")\n'
    "RecursionError: maximum recursion depth exceeded",
    "Traceback (most recent call last):\nnetworkx.exception.NetworkXNoPath: No path between them.",
    'Exception in thread "main" java.lang.StackOverflowError\n\tat Ladder.search(Ladder.java:9)',
    "thread 'main' panicked at src/main.rs:4:5:\nno path found",
    "The system cannot find the path specified.",
    "Segmentation fault (core dumped)",
]
BUGS = {
    "the end twice": lambda w: [*w, w[-1]],
    "the start twice": lambda w: [w[0], *w],
    "a rung twice": lambda w: [*w[:2], *w[1:]],
    "a rung missing": lambda w: [w[0], *w[2:]],
    "no start": lambda w: w[1:],
    "no end": lambda w: w[:-1],
    "a word before the start": lambda w: ["zebra", *w],
    "a word after the end": lambda w: [*w, "zebra"],
    "a step before the start": lambda w: ["q" + w[0][1:], *w],
    "a step after the end": lambda w: [*w, "q" + w[-1][1:]],
    "backwards": lambda w: w[::-1],
    "not a word": lambda w: [w[0], "q" + w[0][1:], *w[1:]],
}
LADDERS = [
    ["cat", "cot", "dot", "dog"],
    ["cold", "cord", "card", "ward", "warm"],
    ["read", "head"],
    ["head", "heal", "teal", "tell", "tall", "tail"],
    ["word", "worm", "warm"],
]
NO_LADDER = [["head", "ache"], ["zinc", "tail"]]


class Program:
    """A student's program, with a random layout, and the pairs that it was set."""

    def __init__(self, random):
        self.answers = random.sample(LADDERS, 3) + random.sample(NO_LADDER, random.randint(0, 2))
        random.shuffle(self.answers)
        self.layout = random.choice(ROWS + COLUMNS)
        self.heading, self.none = random.choice(HEADINGS), random.choice(NONE)
        self.before, self.after = random.choice(BEFORE), random.choice(AFTER)
        self.gap = "\n\n" if self.layout in COLUMNS else random.choice(["\n", "\n\n"])
        write("pairs", "".join(f"{words[0]},{words[-1]}\n" for words in self.answers))

    def right(self, words):
        return self.none if words in NO_LADDER else self.layout(words)

    def output(self, changed=None, instead=None):
        parts = [self.before]
        for words in self.answers:
            body = instead if words == changed else self.right(words)
            text = "\n".join(filter(None, [self.heading, body, self.after]))
            parts.append(text.replace("{start}", words[0]).replace("{end}", words[-1]))
        return write("answers", self.gap.join(parts))


@pytest.mark.parametrize("seed", range(3))
def test_right_answers_in_any_layout_get_full_marks(small, seed):
    random = Random(seed)
    for _ in range(300):
        path = Program(random).output()
        (marked,) = small.mark("pairs", path)
        assert [mark.message for mark in marked.lines if mark.message] == [], path.read_text()


@pytest.mark.parametrize("seed", range(3))
def test_an_answer_with_a_bug_never_gets_its_mark(small, seed):
    random = Random(seed)
    for _ in range(400):
        program = Program(random)
        words = random.choice(program.answers)
        wrong = [random.choice(CRASHES)]
        if words not in NO_LADDER:
            wrong += [program.layout(bug(words)) for bug in random.sample(list(BUGS.values()), 5)]
            wrong += [program.none] * (len(words) > 2 or program.none != NONE[0])
        path = program.output(words, random.choice(wrong))
        (marked,) = small.mark("pairs", path)
        mark = marked.lines[program.answers.index(words)]
        assert mark.verdict in ("invalid", "missing"), path.read_text()


@pytest.mark.parametrize("layout", ROWS + COLUMNS)
def test_mark_agrees_with_check(small, layout):
    for right in LADDERS[:2]:
        write("pairs", f"{right[0]},{right[-1]}\n")
        for words in [right, *(bug(right) for bug in BUGS.values())]:
            (verdict,) = small.check_file(write("answers", layout(words)))
            (mark,) = small.mark("pairs", "answers")[0].lines
            is_right = verdict.valid and (words[0], words[-1]) == (right[0], right[-1])
            assert list(verdict.ladder) == words
            assert mark.verdict == ("correct" if is_right else "invalid")


def only_mark(index, pair, answer, **options):
    (marked,) = index.mark(write("pairs", pair), write("answers", answer), **options)
    return marked.lines[0]


@pytest.mark.parametrize(
    ("answer", "feedback"),
    [
        ("cord,card,ward,warm", "The start word, cold, is missing."),
        ("cold,cord,card,ward", "The end word, warm, is missing."),
        ("cold,cord,card,ward,warm,warm", "The end word, warm, comes twice."),
        ("cold,cold,cord,card,ward,warm", "The start word, cold, comes twice."),
        ("cold,cord,cord,card,ward,warm", '"cord" comes twice.'),
        ("None\ncold\ncord\ncard\nward\nwarm", '"none" comes before the start word'),
        ("cold\ncord\ncard\nward\nwarm\nNone", "goes on after the end word"),
        ("warm,ward,card,cord,cold", "The ladder runs backwards."),
        ("cold,cord,card,ward,warm,cat,cot,dot,dog", "as if all were on one line"),
        ("cold,cord,card,ward,warmcat,cot,dot,dog", "as if all were on one line"),
        ("cold,cord,card,ward,warm warm", "its separators differ"),
        ("cold,cord,curd,ward,warm", '"curd" is not in the word list.'),
        ("cold,cord,cod,ward,warm", '"cod" has 3 letters, not 4.'),
        ("cold,warm", "It says that there is no ladder, but there is one of 4 steps."),
        ("cold cord card ward warm\nNo path\ncat cot dot dog", "1 and 2 contradict each other"),
        ("cold cord card ward warm\ncold cord ward warm", "1 and 2 contradict each other"),
    ],
)
def test_feedback_names_the_bug_and_no_option(small, answer, feedback):
    mark = only_mark(small, "cold,warm\ncat,dog", answer)
    assert (mark.verdict, feedback in mark.message) == ("invalid", True), mark.message
    assert "--" not in mark.message
    assert "ladder.db" not in mark.message


@pytest.mark.parametrize(
    "answer",
    [
        "head -> ache",
        "head ache",
        "Seeking head -> ache:",
        "Pair: head,ache",
        "None",
        "File not found",
        "head -> ache: search aborted, no path found",
        "No path from cold to warm",
        "If there is no ladder, I will say so",
        "1 pair: 0 solved, 1 with no ladder.",
        *filter(None, CRASHES),
    ],
)
def test_what_does_not_say_no_ladder_gets_no_mark_and_is_quoted(small, answer):
    mark = only_mark(small, "head,ache", answer)
    assert mark.verdict == "missing"
    assert f'Line 1 reads "{answer.splitlines()[0][:50]}' in mark.message


@pytest.mark.parametrize(
    "answer",
    [
        "Expected: ['read', 'head']\nGot: None",
        "read head ['head']",
        "Finding ladder: read -> head\nTo do\nFinding ladder: cat -> dog\nTo do",
        "Start: read\nEnd: head\nread head\nNo ladder\nStart: cat\nEnd: dog\ncat cot dot dog",
        '{"start": "read", "end": "head", "path": null}',
    ],
)
def test_two_ends_that_are_a_step_apart_are_not_always_an_answer(small, answer):
    assert only_mark(small, "read,head\ncat,dog", answer).verdict in ("missing", "invalid")


def test_a_crash_in_json_is_no_claim(small):
    answer = '{"start": "head", "end": "ache", "path": null, "error": "too deep"}'
    assert only_mark(small, "head,ache", answer).verdict == "missing"
    assert only_mark(small, "head,ache", answer.replace('"too deep"', "null")).verdict == "correct"


def test_a_step_and_then_no_path_is_invalid(small):
    assert only_mark(small, "read,head", "read,head\nNo path found").verdict == "invalid"


@pytest.mark.parametrize(
    ("answers", "verdicts"),
    [
        ("cat,cot,dot,dog\r\n\r\nhead,ache\r\n\r\n", "correct correct"),
        ("cat,cot,dot,dog\n", "correct missing"),
        ("cat,cot,dot,dog\nhead,ache\n", "correct missing extra"),
        ("head,ache\n\ncat,cot,dot,dog\n", "invalid invalid"),
        ("cat, cot, dot, dog\n\nNo path\n", "invalid invalid"),
        ("CAT,COT,DOT,DOG\n\nhead,ache\nDone\n", "invalid correct extra"),
    ],
)
def test_exact_takes_only_what_batch_writes(small, answers, verdicts):
    write("pairs", "cat,dog\nbad\nhead,ache\n")
    (marked,) = small.mark("pairs", write("answers", answers), exact=True)
    assert [mark.verdict for mark in marked.lines] == verdicts.split()


def test_a_teacher_hands_out_pairs_and_marks_exactly(builtin, run):
    run("puzzle", "--count", 3, "--seed", 1, "--format", "pairs", "--output", "pairs.csv")
    made = builtin.puzzles(3, seed=1).puzzles
    with open("pairs.csv", "rb") as file:
        assert file.read().decode() == "".join(f"{p.start},{p.end}\n" for p in made)
    run("batch", "pairs.csv", "model.txt")
    assert run("mark", "--exact", "pairs.csv", "model.txt").returncode == 0
    assert run("mark", "--exact", "pairs.csv", "pairs.csv").returncode == 3


@pytest.mark.parametrize("piece", ["cat ", "cat,cot,", "cat to dog ", "cat cot dot;", "no "])
def test_work_grows_with_the_line(small, monkeypatch, piece):
    calls, is_step = [], lines.is_step
    monkeypatch.setattr(lines, "is_step", lambda *step: calls.append(1) or is_step(*step))
    assert only_mark(small, "cat,dog", piece * 2000 + "!").verdict != "correct"
    assert len(calls) < 10 * len(piece) * 2000


@pytest.mark.parametrize("form", ["{0}", "{0},{0}", "{0} {0}", "a,{0}: a {0}", "a -> {0}: a {0}"])
def test_no_word_of_an_answer_looks_like_a_crash(builtin, form):
    words = [word for word in builtin if len(word) < 8]
    assert [word for word in words if is_crash(form.format(word), None)] == []


@pytest.mark.parametrize(
    "line",
    [
        "bash: python: command not found",
        "-bash: ./a.out: Permission denied",
        "/bin/sh: 1: java: not found",
        "./run.sh: line 3: 412 Killed",
        "    throw err;",
        "panic: runtime error: index out of range",
        "thread 'main' panicked at src/main.rs:4:5:",
        "Killed",
        "Aborted (core dumped)",
    ],
)
def test_these_are_crashes(line):
    assert is_crash(line, None)
