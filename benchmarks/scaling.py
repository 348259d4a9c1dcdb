"""How the build and the searches grow: a very large list, and two awkward shapes."""

from itertools import permutations, product
from pathlib import Path
from random import Random

from measure import LADDERDB, once, race, table


def large_list(wordlist: Path, folder: Path, runs: int) -> None:
    """A list against a tenth of itself, in runs of 1,000 lines so that words keep neighbours."""
    lines = wordlist.read_text(encoding="utf-8").split()
    tenth = [line for number, line in enumerate(lines) if number // 1000 % 10 == 0]
    (folder / "tenth.txt").write_text("\n".join(tenth), encoding="utf-8")
    lists = {"A tenth": (folder / "tenth.txt", tenth), "Whole": (wordlist, lines)}
    indexes = {name: folder / f"{name}.db" for name in lists}
    builds = race({n: [LADDERDB, "build", lists[n][0], "--db", indexes[n]] for n in lists}, 3)
    # A word to itself: the cost of starting up and looking up, apart from any search.
    word = next(word for word in tenth if word.isalpha())
    solves = race({n: [LADDERDB, "solve", word, word, "--db", indexes[n]] for n in lists}, runs * 3)
    records = race({n: [LADDERDB, "hardest", "--db", indexes[n]] for n in lists}, 3)
    rows: list[list[object]] = [
        ["List", "Entries", "Build", "Per letter", "Index", "Starting solve", "`hardest`"]
    ]
    for name, (_, words) in lists.items():
        each = f"{builds[name].seconds / sum(map(len, words)) * 1e9:.0f} ns"
        start = f"{solves[name].times(solves['A tenth']):.2f}×"
        size = f"{indexes[name].stat().st_size / 1e6:,.0f} MB"
        rows.append([name, f"{len(words):,}", builds[name], each, size, start, records[name]])
    table(f"Scaling: {wordlist.name}", rows)


def shapes(folder: Path) -> None:
    random = Random(0)
    han = [chr(0x4E00 + n) for n in range(10_000)]
    lists = {
        "One component of 100,000 words": (
            ["".join(w) for w in product("abcdefghij", repeat=5)],
            20_000,
        ),
        "Buckets of 2,500 words": ([a + b for a in han[:4] for b in han[:2500]], 200),
        "Buckets of 10,000 words": ([a + b for a in han[:4] for b in han], 200),
    }
    rows: list[list[object]] = [["Shape", "Build", "One pair", "Pairs", "Batch"]]
    words_path, pairs_path, index = folder / "shape.txt", folder / "pairs.txt", folder / "shape.db"
    for name, (words, count) in lists.items():
        words_path.write_text("\n".join(words), encoding="utf-8")
        pairs = (f"{random.choice(words)},{random.choice(words)}\n" for _ in range(count))
        pairs_path.write_text("".join(pairs), encoding="utf-8")
        build = once([LADDERDB, "build", words_path, "--db", index])
        solve = once([LADDERDB, "solve", words[0], words[-1], "--db", index])
        batch = once([LADDERDB, "batch", pairs_path, folder / "out.txt", "--db", index])
        rows.append([name, build, solve, f"{count:,}", batch])
    table("Awkward shapes (one run each)", rows)

    words_path.write_text("\n".join(map("".join, permutations("abcdefgh"))))
    once([LADDERDB, "build", words_path, "--db", index])
    anagrams = ["--allow", "anagram", "--db", index]
    fill = once([LADDERDB, "fill", "abcdefgh", "_", "_", "hgfedcba", *anagrams])
    hardest = once([LADDERDB, "hardest", *anagrams])
    table("One bucket of 40,320 anagrams", [["`fill`", "`hardest`"], [fill, hardest]])
