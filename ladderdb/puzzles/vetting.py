"""Say whether a setter's own pair makes a fair puzzle."""

from ladderdb.graph.ladders import Ladders
from ladderdb.puzzles.answers import AnswerChooser
from ladderdb.puzzles.maker import PuzzleMaker
from ladderdb.puzzles.options import FEWEST_STEPS
from ladderdb.puzzles.orders import Order
from ladderdb.puzzles.results import Vetting
from ladderdb.reporting import counted
from ladderdb.solve.lookup import wider_than
from ladderdb.solve.query import Query
from ladderdb.storage.reader import Reader
from ladderdb.words.vocabulary import SCOPES


def vet_ends(reader: Reader, order: Order) -> Vetting:
    """Return the verdict on an order's two fixed ends, in its words and by its moves."""
    maker = PuzzleMaker(reader, order.rules, order.cluebook)
    start, end = order.fixed
    own, everything = maker.rules.scope, SCOPES["all"]
    query = Query(reader, start, end, maker.rules)
    scopes = [own, *wider_than(reader, own)]
    found = {scope.name: query.search(scope) for scope in scopes}
    answer, clean = found[own.name], found[scopes[-1].name]
    found["all"] = query.search(everything)
    par = {name: len(ladders.best) - 1 if ladders else None for name, ladders in found.items()}
    pars, fewest = tuple(par.items()), par["all"]

    beaten = False
    if maker.blocked_among(query.stops):
        fault = "one of its ends is a blocked word"
    elif fewest is None:
        fault = "there is no ladder at all"
    elif fewest < FEWEST_STEPS:
        fault = "it has no rungs to find"
    elif not isinstance(answer, Ladders):
        fault = f"there is no ladder of {own.phrase}"
    elif fewest < answer.steps:
        beaten = True
        is_clean = clean is not None and len(clean.best) - 1 == fewest
        cheat = "rarer words need" if is_clean else "a blocked word makes it"
        fault = f"{own.phrase} need {answer.steps} steps, but {cheat} only {fewest}"
    else:
        message = f"Fair: {own.phrase} need {counted(fewest, 'step')}, and no words do it in fewer."
        puzzle = maker.puzzle(AnswerChooser(maker, order).best(answer), answer, fair=True)
        return Vetting(query.start, query.end, pars, puzzle, None, message)

    shortcut = None
    if clean and (not answer or len(clean.best) < len(answer.best)):
        shortcut = clean.best
    return Vetting(query.start, query.end, pars, None, shortcut, f"Not fair: {fault}.", beaten)
