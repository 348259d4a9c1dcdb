"""Measure ladderdb against its peers. Run it with: python3 scripts/bench.py [WORDLIST...]

A word list has one lower-case word a line, as the peers read nothing else.
"""

import argparse
import compileall
import json
import os
import platform
import sqlite3
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from shlex import join
from statistics import median

import networkx
from against import against, export
from measure import LADDERDB, Command, Cost, middle, once, race, table
from peers import edges_of
from scaling import large_list, shapes
from serving import serving
from slowest import slowest_requests

import ladderdb
from ladderdb import Index, Solution

PEERS = [sys.executable, str(Path(__file__).with_name("peers.py"))]
# Past these sizes a peer takes minutes, and has long since lost to igraph.
MOST_PAIRS = {"script": 100, "tuned-script": 100_000, "networkx": 10_000, "igraph": 1_000_000}
SECTIONS = (
    "build",
    "solve",
    "batch",
    "repeat",
    "moves",
    "plainest",
    "hardest",
    "class",
    "serve",
    "slowest",
    "shapes",
)
BOTH_MOVES = ["--allow", "add-remove,anagram"]
PLAINEST = "`batch --plainest`, 10,000 familiar pairs"
LONG_FILL = ["solve", "cold", "warm", "--steps", 50, *BOTH_MOVES]


class Bench:
    """One word list, or the built-in dictionary, whose standard words the peers are given."""

    def __init__(self, wordlist: Path | None, folder: Path, runs: int) -> None:
        self.name = wordlist.name if wordlist else "the built-in dictionary"
        self.folder, self.runs = folder, runs
        self.db = ["--db", folder / "bench.db"]
        self.lists = [wordlist] if wordlist else []
        self.build: Command = [LADDERDB, "build", *self.lists, *self.db]
        once(self.build)
        with Index.open(folder / "bench.db") as index:
            lengths = index.info().lengths
            words = {length: sorted(index.find("?" * length)) for length in lengths}
        self.words = words[5]
        self.wordlist = wordlist or folder / "standard.txt"
        if not wordlist:
            self.wordlist.write_text("\n".join(w for some in words.values() for w in some))

    def pairs(self, count: int) -> Path:
        random, path = Random(count), self.folder / f"pairs-{count}.txt"
        lines = (f"{random.choice(self.words)},{random.choice(self.words)}\n" for _ in range(count))
        path.write_text("".join(lines), encoding="utf-8")
        return path

    def familiar_pairs(self) -> Path:
        with Index.open(self.folder / "bench.db") as index:
            words = sorted(index.find("?????", words="familiar"))
        random, path = Random(0), self.folder / "familiar-pairs.txt"
        lines = (f"{random.choice(words)},{random.choice(words)}\n" for _ in range(10_000))
        path.write_text("".join(lines), encoding="utf-8")
        return path

    def peers(self, pairs: Path, count: int) -> dict[str, Command]:
        names = [name for name, most in MOST_PAIRS.items() if count <= most]
        return {name: [*PEERS, name, self.wordlist, pairs, self.folder / name] for name in names}

    def typical(self) -> Solution:
        """A pair with the median number of steps."""
        with Index.open(self.folder / "bench.db") as index:
            pairs = [line.split(",") for line in self.pairs(101).read_text("utf-8").split()]
            found = [s for s in index.solve_many((a, b) for a, b in pairs) if s.ladder]
        return sorted(found, key=lambda solution: solution.steps or 0)[len(found) // 2]

    def jobs(self, counts: list[int]) -> dict[str, Command]:
        """The arguments of each piece of work, for a race with an earlier commit."""
        typical, output = self.typical(), self.folder / "out.txt"
        return {
            "`build`": ["build", *self.lists],
            "`solve`": ["solve", typical.start, typical.end],
            **{f"`batch`, {n:,} pairs": ["batch", self.pairs(n), output] for n in counts},
            "`hardest`, lengths 4 to 6": ["hardest", "--length", "4-6"],
            "`puzzle --count 365`": ["puzzle", "--count", 365, "--seed", 1],
        }

    def jobs_that_print(self) -> dict[str, Command]:
        """More such work, which needs the built-in dictionary."""
        if self.lists:
            return {}
        return {
            PLAINEST: ["batch", self.familiar_pairs(), "-", "--plainest"],
            "`solve cold warm --steps 50`, both moves": LONG_FILL,
        }

    def solve(self, work: str = "`solve`", *options: object) -> list[object]:
        """With any options, no peer does the same."""
        typical = self.typical()
        path = self.folder / "pair.txt"
        path.write_text(f"{typical.start},{typical.end}\n", encoding="utf-8")
        commands: dict[str, Command] = {
            "ladderdb": [LADDERDB, "solve", *(options or (typical.start, typical.end)), *self.db],
            "floor": [sys.executable, "-c", "import click, sqlite3"],
            **({} if options else self.peers(path, 1)),
        }
        costs = race(commands, self.runs * 3)
        ratio = costs["ladderdb"].times(costs.pop("floor"))
        return compared(f"{work} ({ratio:.2f}× importing click and sqlite3)", costs)

    def batch(self, count: int, moves: bool = False) -> list[object]:
        pairs = self.pairs(count)
        mine = [LADDERDB, "batch", pairs, self.folder / "ladderdb", *self.db]
        commands = {"ladderdb": mine, **self.peers(pairs, count)}
        if moves:
            peer = [*PEERS, "igraph-moves", self.wordlist, pairs, self.folder / "igraph"]
            commands = {"ladderdb": [*mine, *BOTH_MOVES], "igraph": peer}
        costs = race(commands, self.runs)
        self.require_same_steps(costs)
        return compared(f"`batch`, {count:,} pairs{', both moves' if moves else ''}", costs)

    def plainest(self) -> list[object]:
        audiences, pairs = self.folder / "audiences.txt", self.familiar_pairs()
        with closing(sqlite3.connect(self.folder / "bench.db")) as db:
            rows = db.execute("SELECT word, audience FROM words WHERE length = 5 AND tier <= 1")
            audiences.write_text("".join(f"{word} {audience}\n" for word, audience in rows))
        mine = [LADDERDB, "batch", pairs, self.folder / "ladderdb", "--plainest", *self.db]
        peer = [*PEERS, "plainest", audiences, pairs, self.folder / "igraph"]
        costs = race({"ladderdb": mine, "igraph": peer}, self.runs)
        self.require_same_steps(costs)
        return compared(PLAINEST, costs)

    def require_same_steps(self, solvers: Iterable[str]) -> None:
        steps = set()
        for name in solvers:
            with open(self.folder / name, encoding="utf-8") as file:
                steps.add(tuple(line.count(",") for line in file))
        if len(steps) > 1:
            raise SystemExit("The solvers disagree.")

    def detection(self) -> list[object]:
        batch = [LADDERDB, "batch", self.pairs(100), self.folder / "out.txt", *self.db]
        costs = race({"ladderdb": [*batch, "--encoding", "utf-8"], "usual": batch}, self.runs)
        ratio = costs["ladderdb"].times(costs.pop("usual"))
        work = f"`batch --encoding utf-8`, 100 pairs ({ratio:.2f}× the time without it)"
        return compared(work, costs)

    def repeated(self) -> list[object]:
        """In one process, once both have loaded their graphs. ladderdb counts the ladders too."""
        graph = networkx.Graph([(self.words[a], self.words[b]) for a, b in edges_of(self.words)])
        graph.add_nodes_from(self.words)
        pairs = [line.split(",") for line in self.pairs(2000).read_text("utf-8").split()]

        def peer(start: str, end: str) -> None:
            with suppress(networkx.NetworkXNoPath):
                networkx.bidirectional_shortest_path(graph, start, end)

        def each(solve: Callable[[str, str], object]) -> float:
            began = time.process_time()
            for start, end in pairs:
                solve(start, end)
            return (time.process_time() - began) / len(pairs) * 1000

        with Index.open(self.folder / "bench.db") as index:
            rounds = [(each(index.solve), each(peer)) for _ in range(self.runs)]
        mine, theirs = map(median, zip(*rounds, strict=True))
        ratio = median(peers / ours for ours, peers in rounds)
        cell = f"{ratio:.2f}× ({theirs:.2f} ms)"
        cells = (cell if name == "networkx" else "" for name in MOST_PAIRS)
        return ["A repeated `Index.solve`", f"{mine:.2f} ms", *cells]

    def hardest(self) -> list[object]:
        commands = {
            "ladderdb": [LADDERDB, "hardest", "--length", "4-6", "--json", *self.db],
            "igraph": [*PEERS, "diameter", self.wordlist, 4, 5, 6],
        }
        costs = race(commands, self.runs)
        mine = [str(row["steps"]) for row in json.loads(costs["ladderdb"].output)["lengths"]]
        if mine != costs["igraph"].output.split():
            raise SystemExit("The diameters disagree.")
        return compared("`hardest`, lengths 4 to 6", costs)

    def alone(self, work: str, *arguments: object) -> list[object]:
        """Work that no peer does."""
        return compared(work, race({"ladderdb": [LADDERDB, *arguments, *self.db]}, self.runs))

    def building(self) -> Iterator[list[object]]:
        size = (self.folder / "bench.db").stat().st_size / 1e6
        yield self.alone(f"`build` (a {size:.1f} MB index)", "build", *self.lists)
        if self.lists:
            batch = [LADDERDB, "batch", self.pairs(200), self.folder / "out.txt", *self.db]
            both = ["/bin/sh", "-c", " && ".join(join(map(str, c)) for c in (self.build, batch))]
            yield compared("`build`, then 200 pairs", race({"ladderdb": both}, self.runs))
        else:
            first = [LADDERDB, "solve", "cold", "warm"]
            caches = (str(self.folder / f"cache-{run}") for run in range(self.runs))
            cost = middle([once(first, XDG_CACHE_HOME=cache) for cache in caches])
            yield compared("The first `solve`", {"ladderdb": cost})

    def classroom(self) -> Iterator[list[object]]:
        yield self.alone("`puzzle --count 365`", "puzzle", "--count", 365, "--seed", 1)
        if not self.lists:
            yield self.alone("`worksheet`", "worksheet", "--seed", 1)
        pairs, answers = self.pairs(200), [self.folder / f"answers-{n}.txt" for n in range(300)]
        once([LADDERDB, "batch", pairs, answers[0], *self.db])
        lines = answers[0].read_text("utf-8").splitlines(keepends=True)
        for number, path in enumerate(answers):
            path.write_text("".join(Random(number).sample(lines, len(lines))), encoding="utf-8")
        yield self.alone("`mark`, 300 files of 200 pairs", "mark", pairs, *answers)

    def rows(self, sections: list[str], counts: list[int]) -> Iterator[list[object]]:
        if "solve" in sections:
            yield self.solve()
        if "solve" in sections and not self.lists:
            yield self.solve("`solve river shore`, with a plainer ladder", "river", "shore")
        if "repeat" in sections:
            yield self.repeated()
        if "batch" in sections:
            yield from map(self.batch, counts)
            yield self.detection()
        if "moves" in sections:
            typical = self.typical()
            yield self.solve("`solve`, both moves", typical.start, typical.end, *BOTH_MOVES)
            yield self.batch(10_000, moves=True)
        if "plainest" in sections and not self.lists:
            yield self.plainest()
        if "hardest" in sections:
            yield self.hardest()
        if "build" in sections:
            yield from self.building()
        if "class" in sections:
            yield from self.classroom()


def compared(work: str, costs: dict[str, Cost]) -> list[object]:
    """A row in which each peer's time is a multiple of ladderdb's."""
    mine = costs["ladderdb"]
    cells = dict.fromkeys(MOST_PAIRS, "")
    for peer in cells.keys() & costs.keys():
        ratio = costs[peer].times(mine)
        decimals = 1 if ratio > 2 else 2
        cells[peer] = f"{ratio:.{decimals}f}× ({costs[peer]})"
    return [work, mine, *cells.values()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wordlists", nargs="*", help='files, or "builtin" (the default)')
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=list(SECTIONS))
    parser.add_argument("--pairs", nargs="+", type=int, default=[10**n for n in range(2, 7)])
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--large", type=Path, help="a list of millions of words, for scaling")
    parser.add_argument("--against", metavar="COMMIT", help="race this commit, not the peers")
    options = parser.parse_args()
    paths = [None if w == "builtin" else Path(w).resolve() for w in options.wordlists] or [None]
    large = options.large and options.large.resolve()
    compileall.compile_dir(Path(ladderdb.__file__).parent, quiet=1)  # as an install would
    os.environ.pop("LADDERDB_DB", None)
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")

    with tempfile.TemporaryDirectory() as temporary:
        os.chdir(temporary)
        folder = Path(temporary)
        if options.against:
            earlier = export(options.against, folder / "earlier")
            for bench in (Bench(path, folder, options.runs) for path in paths):
                title = f"On {bench.name}, against {options.against}"
                jobs = bench.jobs(options.pairs)
                against(
                    title,
                    earlier,
                    jobs,
                    bench.jobs_that_print(),
                    bench.pairs(1000),
                    folder,
                    options.runs,
                )
            if large:
                hardest = {"`build`": ["build", large], "`hardest`": ["hardest"]}
                against(f"On {large.name}", earlier, hardest, {}, None, folder, 1)
            return
        for path in paths:
            bench = Bench(path, folder, options.runs)
            if rows := list(bench.rows(options.only, options.pairs)):
                table(f"On {bench.name}", [["Work", "ladderdb", *MOST_PAIRS], *rows])
            if "serve" in options.only:
                serving(bench.words, folder)
            if "slowest" in options.only and not path:
                slowest_requests(folder / "bench.db")
        if "shapes" in options.only:
            shapes(folder)
        if large:
            large_list(large, folder, options.runs)


if __name__ == "__main__":
    main()
