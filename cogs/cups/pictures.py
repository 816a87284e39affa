"""Which picture a cup shows."""

from cogs.core.screen import Picture, lines
from cogs.cups.scene import CupScene
from data.model.cups.cup import Cup, Fixture
from data.model.cups.ranking import advancing
from render import cups as draw
from render.cups import Card, Row

ROWS_IN_WORDS = 12
BRACKET_ROUNDS = 3  # A phone has room for the last three.


def picture(scene: CupScene) -> Picture:
    cup, names = scene.cup, scene.names.drawn
    told = [scene.standing_line(place, row) for place, row in enumerate(scene.ranking[:ROWS_IN_WORDS], 1)]
    alt = lines(*told, scene.say("cup-alt-more") if len(scene.ranking) > ROWS_IN_WORDS else "")
    if cup.format != "knockout":
        rows = tuple(Row(row.entrant, row.points, row.is_in) for row in scene.ranking)
        return Picture(draw.standings, (scene.stage, names, rows, scene.champion), alt)
    if cup.is_of_duels and len(cup.latest_round) < 2**BRACKET_ROUNDS:
        return Picture(draw.bracket, (scene.stage, names, _last_rounds(cup), scene.champion), alt)
    cards = tuple(_card(cup, fixture) for fixture in cup.latest_round)
    return Picture(draw.tables, (scene.stage, names, cards, scene.champion), alt)


def _card(cup: Cup, fixture: Fixture) -> Card:
    if not fixture.is_decided:
        return Card(fixture.entrants)
    # In a bracket each name must stay in line with where it came from.
    entrants = fixture.entrants if cup.is_of_duels else tuple(fixture.finishers)
    return Card(entrants, tuple(advancing(cup, fixture)))


def _last_rounds(cup: Cup) -> tuple[tuple[Card, ...], ...]:
    """With those that are yet to be drawn, as far as their players are known."""
    rounds = [
        tuple(_card(cup, fixture) for fixture in cup.fixtures if fixture.round == round)
        for round in range(1, cup.fixtures[-1].round + 1)
    ]
    while len(rounds[-1]) > 1:
        through = [next(iter(card.through), None) for card in rounds[-1]]
        rounds.append(tuple(Card(tuple(through[at : at + 2])) for at in range(0, len(through), 2)))
    return tuple(rounds[-BRACKET_ROUNDS:])
