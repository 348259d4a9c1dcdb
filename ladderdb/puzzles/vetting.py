"""Judge whether a given pair makes a fair puzzle."""

from ladderdb.graph.ladders import Ladders
from ladderdb.puzzles.options import FEWEST_STEPS
from ladderdb.puzzles.orders import Order
from ladderdb.puzzles.results import Vetting
from ladderdb.puzzles.setter import Setter
from ladderdb.reporting import counted
from ladderdb.solve.lookup import wider_than
from ladderdb.solve.query import Query
from ladderdb.storage.reader import Reader
from ladderdb.words.vocabulary import SCOPES


def vet_ends(reader: Reader, order: Order) -> Vetting:
    """The verdict on an order's two fixed ends, in its words and by its moves."""
    setter = Setter(reader, order.rules, order.cluebook)
    start, end = order.fixed
    own, everything = setter.rules.scope, SCOPES["all"]
    query = Query(reader, start, end, setter.rules)
    scopes = [own, *wider_than(reader, own)]
    found = [query.search(scope) for scope in (*scopes, everything)]
    steps = [len(ladders.best) - 1 if ladders else None for ladders in found]
    par = {scope.name: each for scope, each in zip((*scopes, everything), steps, strict=True)}
    pars = tuple(par.items())
    answer, clean, fewest = found[0], found[-2], steps[-1]

    beaten = False
    if setter.blocked_among(query.stops):
        fault = "one of its ends is a blocked word"
    elif fewest is None:
        fault = "there is no ladder at all"
    elif fewest < FEWEST_STEPS:
        fault = "it has no rungs to find"
    elif not isinstance(answer, Ladders):
        fault = f"there is no ladder of {own.phrase}"
    elif fewest < answer.steps:
        beaten = True
        cheat = "rarer words need" if steps[-2] == fewest else "a blocked word makes it"
        fault = f"{own.phrase} need {answer.steps} steps, but {cheat} only {fewest}"
    else:
        message = f"Fair: {own.phrase} need {counted(fewest, 'step')}, and no words do it in fewer."
        puzzle = setter.puzzle(answer.best, answer, fair=True)
        return Vetting(query.start, query.end, pars, puzzle, None, message)

    shortcut = None
    if clean and (not answer or len(clean.best) < len(answer.best)):
        shortcut = clean.best
    return Vetting(query.start, query.end, pars, None, shortcut, f"Not fair: {fault}.", beaten)
