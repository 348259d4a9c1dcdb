"""Where the built-in index is kept, and when it is built again."""

import gzip
import os
import stat
import subprocess
from pathlib import Path

import pytest
from support import LADDERDB, write

from ladderdb import Index, OutputFileError
from ladderdb.words import builtin as data


@pytest.fixture
def ship(tmp_path, monkeypatch):
    """Stand a few words in for the built-in dictionary, with an empty cache."""
    monkeypatch.setattr(data, "_FOLDER", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(data, "offensive", data.offensive.__wrapped__)

    def ship(words="cat\t10\ncot\t10\n", offensive="", familiar=""):
        write("words.tsv.gz", gzip.compress(words.encode(), mtime=0))
        write("offensive.tsv", f"# A header\n{offensive}")
        write("familiarity.tsv.gz", gzip.compress(familiar.encode(), mtime=0))

    ship()
    return ship


def test_new_data_gets_a_new_index_and_the_same_data_does_not(ship):
    def words_and_builds():
        notes = []
        return Index.builtin(note=notes.append).find("c?t"), len(notes)

    assert words_and_builds() == (("cat", "cot"), 1)
    ship()
    assert words_and_builds() == (("cat", "cot"), 0)
    ship("cat\t10\ncut\t10\n")
    assert words_and_builds() == (("cat", "cut"), 1)
    ship(offensive="cot\tstrong\n")
    assert words_and_builds() == (("cat",), 1)
    ship(familiar="cot\t50\t1\n")
    assert words_and_builds() == (("cot", "cat"), 1)


@pytest.mark.parametrize("trap", ["another user's folder", "a link"])
def test_an_index_planted_in_the_temporary_folder_is_not_used(ship, make_index, monkeypatch, trap):
    name = Path(Index.builtin().path).name
    Path("planted").mkdir()
    make_index("bad", f"planted/{name}", language="en", grades=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(write("a-file", "").resolve()))
    monkeypatch.setattr("tempfile.tempdir", os.getcwd())
    if trap == "a link":
        os.symlink("planted", f"ladderdb-{os.getuid()}")
    else:
        victim = os.getuid() + 1
        monkeypatch.setattr(os, "getuid", lambda: victim)
        os.rename("planted", f"ladderdb-{victim}")
    with pytest.raises(OutputFileError, match=r"no cache folder is writable\. Set XDG_CACHE_HOME"):
        Index.builtin()


def test_two_first_uses_at_once_then_a_damaged_cache(run, tmp_path):
    env = {**os.environ, "XDG_CACHE_HOME": str(tmp_path / "cache")}
    command = [*LADDERDB, "solve", "cold", "warm"]
    both = [subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL) for _ in range(2)]
    assert [process.wait() for process in both] == [0, 0]
    (cached,) = (tmp_path / "cache" / "ladderdb").iterdir()
    assert "Building" not in run("solve", "cold", "warm", env=env).stderr
    cached.write_bytes(b"rubbish")
    again = run("solve", "cold", "warm", env=env)
    assert (again.returncode, "Building" in again.stderr) == (0, True)


def test_an_unwritable_cache_falls_back_on_a_private_folder(run, tmp_path):
    env = {"XDG_CACHE_HOME": str(write(tmp_path / "a-file", "")), "TMPDIR": str(tmp_path)}
    assert run("solve", "cold", "warm", env=env).returncode == 0
    (folder,) = tmp_path.glob("ladderdb-*")
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700
    assert "Building" not in run("solve", "cold", "warm", env=env).stderr
