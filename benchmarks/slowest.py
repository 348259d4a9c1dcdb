"""The slowest requests that are known for each route, and what they do to an ordinary one."""

import http.client
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

from measure import LADDERDB, table
from serving import cpu_used, server

from ladderdb import Index

AT_ONCE = 4
LARGE_PDF, PDFS_AT_ONCE = "`/worksheet.pdf`, 16 at once", 16  # one for each of the server's threads
ORDINARY = "/api/solve?start=cold&end=warm"
WIDEST = "allow=add-remove,anagram&words=all"


def slow_requests(index: Index) -> dict[str, str]:
    """These suit the built-in dictionary."""
    start, *_, end = index.hardest(allow="add-remove,anagram", words="all")[0].ladder
    far = f"start={start}&end={end}&{WIDEST}"
    long_words = ",".join(Random(0).sample(index.find("?" * 9, words="familiar"), 60))
    tall = index.hardest(5, words="familiar")[0].ladder[:12]
    return {
        "`fill`, 14 blanks": f"/api/fill?slots=cold{',_' * 14},warm&{WIDEST}&limit=500",
        "`fill`, 16 patterns": f"/api/fill?slots={','.join(['?????'] * 16)}&{WIDEST}&limit=500",
        "`solve`": f"/api/solve?{far}&plainest=1&limit=500",
        "`hint`": f"/api/hint?current={start}&end={end}&{WIDEST}&plainest=1",
        "`check`": f"/api/check?ladder={start},{end}&{WIDEST}",
        "`neighbours`": f"/api/neighbours?word=rate&{WIDEST}",
        "`find`": f"/api/find?pattern={'?' * 9}&words=all",
        "`suggest`": f"/api/suggest?word={'aeiorstl' * 8}",
        "`define`": "/api/define?word=running",
        "`info`": "/api/info",
        "`puzzle`": f"/api/puzzle?count=100&steps=60-100&unique=1&{WIDEST}",
        "The game's calendar": "/game/calendar.json?year=2100",
        "The game's practice": "/game/practice-5.json?played=2000&difficulty=hard",
        "The game's words": "/game/words-all.json",
        "`/worksheet`": f"/worksheet?spelling={long_words}",
        LARGE_PDF: "/worksheet.pdf?large=1" + f"&ladder={','.join(tall)}" * 33,
    }


def _get(port: int, path: str) -> tuple[int, float]:
    """The status, and how many seconds it took by the wall clock."""
    began = time.perf_counter()
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=120)) as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        response.read()
    return response.status, time.perf_counter() - began


def slowest_requests(path: Path) -> None:
    """Each request meets a server that has only just started, and so has nothing loaded."""
    with Index.open(path) as index:
        requests = slow_requests(index)
    command = [LADDERDB, "serve", "--port", 0, "--db", path]
    rows: list[list[object]] = [["Request", "Status", "CPU", "Solves: median", "Solves: worst"]]
    for name, request in requests.items():
        with server(command) as (port, process):
            before = cpu_used(process)
            status, _ = _get(port, request)
            cpu = cpu_used(process) - before
        at_once = PDFS_AT_ONCE if name == LARGE_PDF else AT_ONCE
        with server(command) as (port, _), ThreadPoolExecutor(at_once) as pool:
            _get(port, ORDINARY)
            slow = [pool.submit(_get, port, request) for _ in range(at_once)]
            waits = [_get(port, ORDINARY)[1]]
            while not all(future.done() for future in slow):
                time.sleep(0.02)
                waits.append(_get(port, ORDINARY)[1])
        latencies = (f"{wait * 1000:,.0f} ms" for wait in (median(waits), max(waits)))
        rows.append([name, status, f"{cpu:.2f} s", *latencies])
    table(f"The slowest requests, and an ordinary solve beside {AT_ONCE} of each", rows)
