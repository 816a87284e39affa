"""Tsar, by Stefano Luperto."""

from rules.game import Game
from rules.tsar import match, moves

TSAR: Game[match.Match, match.View, moves.Order, match.Event, match.Result] = Game(
    name="tsar",
    players=range(3, 7),
    start=match.start,
    status=match.status,
    view=match.view,
    moves=match.moves,
    play=match.play,
    imagine=match.imagine,
    results=lambda state: state.results,
    scores=lambda state: match.view(state, None).totals,
    write=moves.write,
    read=moves.read,
    options={"vetoes": ("two", "scaled")},
    is_in_advance=lambda move: isinstance(move, moves.AdvanceBallot),
)
