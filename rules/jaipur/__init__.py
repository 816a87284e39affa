"""Jaipur, by Sébastien Pauchon."""

from rules.game import Game
from rules.jaipur import match, moves

JAIPUR: Game[match.Match, match.View, moves.Move, match.Played, match.Result] = Game(
    name="jaipur",
    players=range(2, 3),
    start=match.start,
    status=match.status,
    view=match.view,
    moves=match.moves,
    play=match.play,
    imagine=match.imagine,
    results=lambda state: state.results,
    scores=lambda state: state.seals,
    write=moves.write,
    read=moves.read,
    options={"length": tuple(match.GOALS)},
)
