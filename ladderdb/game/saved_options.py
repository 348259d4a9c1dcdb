"""The options that a site saves, which choose its new days."""

from collections.abc import Sequence

from ladderdb.inputs.puzzle_files import GivenLadder
from ladderdb.puzzles.options import SiteOptions
from ladderdb.puzzles.orders import Order
from ladderdb.puzzles.seeds import seeded_hash
from ladderdb.reporting import Json


def merge_saved_options(
    saved: Json, given: SiteOptions, order: Order, ladders: Sequence[GivenLadder]
) -> Json:
    """Return the options to save. ``order`` and ``ladders`` are what was ``given``, once read.

    A given option replaces the saved one, except that clues, words and pairs are added to it.
    """
    new = order.to_json()
    for name in ("title", "description"):
        new[name] = str(given.get(name) or "") or None
    # The seed is part of the site's id, so the setter's own days must not have a random one.
    own_days = [ladder.words for ladder in ladders] or new["pairs"]
    if own_days and "seed" not in given:
        new["seed"] = seeded_hash(0, f"{own_days[0][0]} {own_days[0][-1]}") % 10**6

    replaced = new.keys() & given.keys()
    if ladders and saved:
        replaced.discard("allow")  # which is for those ladders alone
    elif ladders:
        new["words"] = ladders[0].vocabulary or new["words"]
    options = new | saved | {name: new[name] for name in replaced}
    if set(order.fixed) - {saved.get("start"), saved.get("end")}:
        options["length"] = new["length"]  # a new fixed end has its own length

    options["clues"] = {**saved.get("clues", {}), **new["clues"]}
    options["avoid"] = sorted({*saved.get("avoid", ()), *new["avoid"]})
    for name in ("pairs", "exclude"):
        pairs = [*new[name], *(saved.get(name) or ())]
        options[name] = list(dict.fromkeys(map(tuple, pairs)))
    return options
