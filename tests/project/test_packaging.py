"""The shape of the project: its exports, and what an install contains."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from support import ROOT

import ladderdb


def test_every_export_exists_and_nothing_else_does():
    assert all(getattr(ladderdb, name) for name in ladderdb.__all__)
    with pytest.raises(AttributeError):
        ladderdb.Reader  # noqa: B018


@pytest.mark.slow
def test_a_wheel_built_from_the_sdist_works_by_itself(tmp_path):
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    site = tmp_path / "100% installed"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    assert [p.name for p in site.iterdir() if p.suffix != ".dist-info"] == ["ladderdb"]
    assert (site / "ladderdb/py.typed").exists()
    assert (site / "ladderdb/words/data/SCOWL-COPYRIGHT").exists()

    def python(*arguments):
        env = {**os.environ, "PYTHONPATH": str(site), "XDG_CACHE_HOME": str(tmp_path / "cache")}
        return subprocess.check_output([sys.executable, *arguments], env=env, text=True)

    assert python("-m", "ladderdb", "solve", "cold", "warm").split()[-2:] == ["ward", "warm"]
    assert "<table" in python("-m", "ladderdb", "puzzle", "--format", "html")
    assert "<h1>" in python("-m", "ladderdb", "worksheet")
    assert "goose" in python("-m", "ladderdb", "define", "geese")
    assert "3 puzzles" in python("-m", "ladderdb", "site", "site", "--days", "3")
    probe = (
        "import ladderdb; get = ladderdb.create_app().test_client().get; print(ladderdb.__file__);"
        "print(get('/').status_code, get('/static/main.js').status_code, get('/play').status_code)"
    )
    location, codes = python("-c", probe).splitlines()
    assert (Path(location).parent.parent, codes) == (site, "200 200 200")
