"""Many clients on loopback, across a rebuild, with every answer checked."""

import http.client
import json
import os
import re
import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from threading import Event
from urllib.parse import urlencode

from measure import LADDERDB, Command, table

from ladderdb import Index, build_index

CLIENTS, REQUESTS, PAIRS = 16, 5000, 500


@contextmanager
def server(command: Command) -> Iterator[tuple[int, int]]:
    """Its port and its process id."""
    with subprocess.Popen(list(map(str, command)), stderr=subprocess.PIPE, text=True) as running:
        try:
            first_line = running.stderr.readline() if running.stderr else ""
            ready = re.search(r":(\d+)/", first_line)
            if not ready:
                raise SystemExit("The server did not start.")
            yield int(ready[1]), running.pid
        finally:
            running.terminate()


def cpu_used(process: int) -> float:
    """In seconds. It needs Linux's /proc."""
    user, system = Path(f"/proc/{process}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def cpu_a_request(command: Command, pairs: Path) -> float:
    """A server's seconds for each pair, from its first request on."""
    ends = [line.split(",") for line in pairs.read_text("utf-8").split()]
    with server(command) as (port, process):
        began = cpu_used(process)
        with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
            for start, end in ends:
                connection.request("GET", f"/api/solve?{urlencode({'start': start, 'end': end})}")
                if "steps" not in json.load(connection.getresponse()):
                    raise SystemExit("The server gave no answer.")
        return (cpu_used(process) - began) / len(ends)


def serving(words: list[str], folder: Path) -> None:
    """The rebuild drops a tenth of the words, so a mixture of the two indexes would show."""
    random = Random(0)
    kept = [word for word in words if random.random() < 0.9]
    pairs = [(random.choice(kept), random.choice(kept)) for _ in range(PAIRS)]
    path, expected = folder / "served.db", []
    for name, version in (("after", kept), ("before", words)):
        (folder / name).write_text("\n".join(version), encoding="utf-8")
        build_index(folder / name, path)
        with Index.open(path) as index:
            expected.append([index.solve(*pair, explain=True).to_json() for pair in pairs])
    after, before = expected

    with server([LADDERDB, "serve", "--port", 0, "--db", path]) as (port, _):
        under_way, rebuilt = Event(), Event()

        def client(number: int) -> list[tuple[float, bool, bool]]:
            connection = http.client.HTTPConnection("127.0.0.1", port, timeout=30)
            results = []
            for request in range(number, REQUESTS, CLIENTS):
                at, late, began = request % PAIRS, rebuilt.is_set(), time.perf_counter()
                query = urlencode({"start": pairs[at][0], "end": pairs[at][1]})
                connection.request("GET", f"/api/solve?{query}")
                response = connection.getresponse()
                answer = json.loads(response.read())
                right = answer == after[at] or (answer == before[at] and not late)
                right &= response.status == 200
                results.append((time.perf_counter() - began, right, late))
                if request > REQUESTS // 10:
                    under_way.set()
            connection.close()
            return results

        began = time.perf_counter()
        with ThreadPoolExecutor(CLIENTS) as pool:
            clients = pool.map(client, range(CLIENTS))
            under_way.wait(60)
            rebuild = [LADDERDB, "build", str(folder / "after"), "--db", str(path)]
            subprocess.run(rebuild, check=True, capture_output=True)
            rebuilt.set()
            results = sorted(result for some in clients for result in some)
        elapsed = time.perf_counter() - began

    wrong, late = sum(not right for _, right, _ in results), sum(late for *_, late in results)
    median, slow = (f"{results[int(len(results) * q)][0] * 1000:.0f} ms" for q in (0.5, 0.99))
    table(
        f"Serving: {CLIENTS} clients, across a rebuild",
        [
            ["Requests", "After the rebuild", "Errors or wrong", "A second", "Median", "99th"],
            [f"{len(results):,}", f"{late:,}", wrong, f"{REQUESTS / elapsed:,.0f}", median, slow],
        ],
    )
    if wrong or not late:
        raise SystemExit("Some answers were wrong." if wrong else "The rebuild ended too late.")
