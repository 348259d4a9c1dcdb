"""Judge whether a given pair makes a fair puzzle."""

from ladderdb.puzzles.results import Puzzle, Vetting
from ladderdb.reporting import counted
from ladderdb.solve.query import Query
from ladderdb.storage.reader import Reader
from ladderdb.words.vocabulary import BLOCKED, EVERYDAY, RARE, STANDARD, narrowest


def answer_tier(reader: Reader) -> int:
    """The rungs that a puzzle's answer may use."""
    return EVERYDAY if reader.has_everyday else STANDARD


def vet(reader: Reader, start: str, end: str) -> Vetting:
    query = Query(reader, start, end, "all")
    fair_tier = answer_tier(reader)
    found = {tier: query.search(tier) for tier in range(fair_tier, BLOCKED + 1)}
    par = {tier: len(ladders.best) - 1 if ladders else None for tier, ladders in found.items()}
    pars = tuple((narrowest(tier), steps) for tier, steps in par.items() if tier != RARE)
    answer, clean, shortest = found[fair_tier], found[RARE], par[BLOCKED]
    beaten = clean and (not answer or len(clean.best) < len(answer.best))
    shortcut = clean.best if clean and beaten else None
    kind = f"{narrowest(fair_tier)} words"

    if any(entry.tier == BLOCKED for entry in query.entries.values()):
        fault = "one of its ends is a blocked word"
    elif shortest is None:
        fault = "there is no ladder at all"
    elif shortest < 2:
        fault = "it has no rungs to find"
    elif not answer:
        fault = f"there is no ladder of {kind}"
    elif shortest < len(answer.best) - 1:
        cheat = "rarer words need" if par[RARE] == shortest else "a blocked word makes it"
        fault = f"{kind} need {len(answer.best) - 1} steps, but {cheat} only {shortest}"
    else:
        message = f"Fair: {kind} need {counted(shortest, 'step')}, and no words do it in fewer."
        puzzle = Puzzle(answer.best, answer.count or 0)
        return Vetting(query.start, query.end, pars, puzzle, None, message)
    return Vetting(query.start, query.end, pars, None, shortcut, f"Not fair: {fault}.")
