"""No failure loses an index or an output. The faults here are real, wherever they can be."""

import os
import re
import signal
import sqlite3
import stat
import subprocess
from contextlib import closing, redirect_stdout
from itertools import product
from pathlib import Path

import pytest
from support import LADDERDB, SMALL, write

from ladderdb import Index, IndexFileError, InputFileError, OutputFileError, build_index

pytestmark = pytest.mark.skipif(os.name == "nt", reason="stages faults as POSIX has them")

MANY = "\n".join(map("".join, product("abcdefg", repeat=5)))


def snapshot():
    return {path.name: path.read_bytes() for path in Path().iterdir() if path.is_file()}


@pytest.mark.slow
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
@pytest.mark.parametrize("command", [["build", "-"], ["batch", "-", "out"]])
def test_a_signal_leaves_the_old_file(small, command, name):
    number = getattr(signal, name)
    write("out", "precious")
    before = snapshot()
    with subprocess.Popen(
        LADDERDB + command,
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: [signal.signal(n, signal.SIG_DFL) for n in (1, 2)],
    ) as process:
        # More than a pipe holds, so the command is at work; with no end, so it cannot finish.
        process.stdin.write(b"cold,warm\n" * 250_000)
        process.stdin.flush()
        assert list(Path().glob(".*.tmp"))
        process.send_signal(number)
        assert b"Traceback" not in process.communicate()[1]
    assert process.returncode != 0
    after = snapshot()
    if number == signal.SIGKILL:
        after = {name: data for name, data in after.items() if not name.endswith(".tmp")}
    assert after == before


@pytest.mark.parametrize("command", [["build", "many"], ["batch", "pairs", "out"]])
def test_running_out_of_room_leaves_the_old_file(small, run, command):
    resource = pytest.importorskip("resource")
    write("many", MANY), write("pairs", "cold,warm\n" * 20_000), write("out", "precious")
    before = snapshot()
    done = run(*command, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10**5,) * 2))
    assert done.returncode == 1
    assert "Cannot write" in done.stderr
    assert snapshot() == before


@pytest.mark.parametrize("target", ["ladder.db", "out"])
def test_a_file_is_whole_on_disk_before_it_replaces_the_old_one(small, monkeypatch, target):
    """A power cut cannot be staged, so this watches what the system is told."""
    synced, replaced, fsync, replace = {}, [], os.fsync, os.replace

    def watch_fsync(descriptor):
        fsync(descriptor)
        synced[os.fstat(descriptor).st_ino] = os.pread(descriptor, 2**20, 0)

    def watch_replace(source, destination):
        replaced.append(synced.get(os.stat(source).st_ino))
        replace(source, destination)

    monkeypatch.setattr(os, "fsync", watch_fsync)
    monkeypatch.setattr(os, "replace", watch_replace)
    write("in", "cold,warm\n")
    if target == "out":
        small.solve_file("in", "out")
    else:
        build_index("in")
    assert replaced == [Path(target).read_bytes()]


def test_a_reader_keeps_its_index_through_a_rebuild(small, make_index):
    expected = small.solve("cold", "warm")
    rebuilt = make_index("aaaa cold warm", "ladder.db")
    assert small.solve("cold", "warm") == expected
    assert small.stats([3])[0].words == 5
    assert rebuilt.solve("cold", "warm").ladder is None


@pytest.mark.slow
def test_two_builds_at_once_leave_one_whole_index():
    write("a", MANY), write("b", MANY.replace("a", "z"))
    builds = [subprocess.Popen([*LADDERDB, "build", n], stdout=subprocess.DEVNULL) for n in "ab"]
    assert [build.wait() for build in builds] == [0, 0]
    assert sorted(snapshot()) == ["a", "b", "ladder.db"]
    index = Index.open()
    assert ("aaaaa" in index) != ("zzzzz" in index)
    assert index._reader.database.rows("PRAGMA integrity_check") == [("ok",)]


def test_build_overwrites_only_an_index(small):
    with closing(sqlite3.connect("other.db")) as other:
        other.execute("CREATE TABLE precious (x)")
    write("words", SMALL), write("numbers", "1\n2\n"), write("nothing", "")
    before = snapshot()
    for target in ("words", "other.db", "."):
        with pytest.raises(OutputFileError, match="not a ladderdb index"):
            build_index("words", target)
    for wordlist in ("numbers", "nothing"):
        with pytest.raises(InputFileError, match="no usable words"):
            build_index(wordlist)
    with pytest.raises(InputFileError, match="no such file"):
        build_index("missing")
    with pytest.raises(OutputFileError, match="folder does not exist"):
        build_index("words", "missing/ladder.db")
    assert snapshot() == before


def test_batch_refuses_to_overwrite_its_input_or_an_index(small, make_index, run):
    write("in", "cold,warm\n")
    os.symlink("in", "link")
    os.link("in", "twin")
    other = make_index("a b").path
    before = snapshot()
    for output in ("in", "./in", "link", "twin", "ladder.db", other):
        cause = "an index" if output.endswith(".db") else "also the input"
        with pytest.raises(OutputFileError, match=f"^{re.escape(output)} is {cause}"):
            small.solve_file("in", output)
    for output, cause in (("in", "also the input"), ("ladder.db", "an index")):
        with open(output, "a") as appended, redirect_stdout(appended):
            with pytest.raises(OutputFileError, match=f"^standard output is {cause}"):
                small.solve_file("in", "-")
            assert run("batch", "in", "-", stdout=appended).returncode == 1
    assert snapshot() == before


def test_a_dash_is_standard_output_even_beside_an_index_of_that_name(small, make_index, capsys):
    make_index("a b", "./-")
    small.solve_file(write("in", "cat,cot\n"), "-")
    assert capsys.readouterr().out == "cat,cot\n"


def test_batch_writes_through_links_pipes_and_descriptors(small, run):
    ladder = "cat,cot,cog,dog\n"
    write("in", "cat,dog\n"), write("real", "old").chmod(0o640), write("log", "kept\n")
    os.symlink("real", "link")
    small.solve_file("in", "link")
    assert (Path("link").is_symlink(), Path("real").read_text()) == (True, ladder)
    assert stat.S_IMODE(os.stat("real").st_mode) == 0o640

    assert run("batch", "in", "/dev/stdout").stdout == ladder
    with open("log", "a") as log:
        run("batch", "in", "/dev/stdout", stdout=log)
    assert Path("log").read_text() == "kept\n" + ladder

    os.mkfifo("pipe")
    with subprocess.Popen([*LADDERDB, "batch", "in", "pipe"]):
        assert Path("pipe").read_text() == ladder


def test_a_new_index_is_as_readable_as_any_new_file(small):
    assert os.stat("ladder.db").st_mode == write("other", "").stat().st_mode


@pytest.mark.parametrize("command", ["batch in -", "solve cold warm", "stats --json", "--help"])
def test_a_closed_pipe_is_quiet_and_a_full_device_is_explained(small, run, command):
    write("in", "cold,warm\n" * 10)
    reader, writer = os.pipe()
    os.close(reader)
    assert "Error" not in run(*command.split(), stdout=writer).stderr
    os.close(writer)
    if os.path.exists("/dev/full"):
        with open("/dev/full", "w") as full:
            done = run(*command.split(), stdout=full)
        assert (done.returncode, "no space left" in done.stderr) == (1, True)


@pytest.mark.parametrize("command", ["batch - -", "puzzle --format csv"])
def test_a_closed_stdout(small, run, command):
    assert run(*command.split(), stdin="cat,dog", preexec_fn=lambda: os.close(1)).returncode == 0


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["closed pipe", "full device", "closed"])
def test_a_lost_stderr_does_not_cost_the_output(small, fault):
    write("in", "cat,zzz\ncat,cot\n" * 3)
    reader, writer = os.pipe()
    os.close(reader)
    with open("/dev/full" if fault == "full device" else os.dup(writer), "w") as stderr:
        close = (lambda: os.close(2)) if fault == "closed" else None
        code = subprocess.call([*LADDERDB, "batch", "in", "out"], stderr=stderr, preexec_fn=close)
    os.close(writer)
    assert (code, Path("out").read_text()) == (1, Path("in").read_text())


def test_queries_create_and_change_nothing(small, run):
    before = snapshot()
    assert "There is no index at missing.db" in run("info", "--db", "missing.db").stderr
    for command in ("solve cold warm", "stats", "puzzle", "find c?ld"):
        assert run(*command.split()).returncode == 0
    assert snapshot() == before
    with pytest.raises(IndexFileError, match="readonly"):
        small._reader.database.rows("DELETE FROM words")
    small.close()
    with pytest.raises(IndexFileError, match="closed"):
        small.solve("cold", "warm")


@pytest.mark.parametrize("name", ["a b", "a?mode=rw", "a#b", "a%41%", "été", "file:a", ":memory:"])
def test_awkward_paths(make_index, name):
    Path(name).mkdir()
    index = make_index(SMALL, Path(name, name))
    assert index.solve("cold", "warm").steps == 4
    assert os.listdir(name) == [name]


@pytest.mark.slow
def test_a_read_only_folder(make_index):
    """Permissions mean nothing to root, so there the command gives up that power."""
    Path("locked").mkdir()
    make_index(SMALL, "locked/ladder.db").close()
    write("in", "cold,warm\n")
    Path("locked").chmod(0o555)
    no_power = (
        ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if os.geteuid() == 0 else []
    )

    def attempt(command):
        full = [*no_power, *LADDERDB, *command.split(), "--db", "locked/ladder.db"]
        return subprocess.run(full, capture_output=True, text=True, check=False)

    assert attempt("solve cold warm").returncode == 0
    write("unreadable", "old").chmod(0o200)
    assert "Cannot write unreadable: permission" in attempt("batch in unreadable").stderr
    for command in ("batch in locked/out", "build in"):
        done = attempt(command)
        assert (done.returncode, "permission denied" in done.stderr) == (1, True)
    assert os.listdir("locked") == ["ladder.db"]
    Path("locked").chmod(0o755)


def test_ctrl_c_gives_the_best_long_ladder_so_far(builtin):
    def interrupt(label, share):
        if not label.startswith("7 steps"):
            signal.raise_signal(signal.SIGINT)

    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    found = builtin.longest("black", "white", words="all", seconds=600, progress=interrupt)
    signal.signal(signal.SIGINT, previous)
    assert builtin.check(found.ladder).valid
    assert 7 < found.steps < found.bound
