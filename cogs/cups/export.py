"""A cup as a CSV file."""

import csv
import io
import re

from cogs.core.screen import File
from cogs.cups.scene import CupScene
from data.model.cups.cup import Fixture

# A spreadsheet may take any other cell for a formula, a number, a date or a truth value.
_SURELY_TEXT = re.compile(r"(?!(true|false)$)[^\W\d_]\D*", re.IGNORECASE)


def export(scene: CupScene) -> File:
    """A row for each entrant, best first, with their place and rivals in each round."""
    cup, say = scene.cup, scene.say
    rounds = {fixture.round: scene.round_of(fixture) for fixture in cup.fixtures}
    played = {(one, fixture.round): fixture for fixture in cup.fixtures for one in fixture.entrants}
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_STRINGS)
    headings = [say(f"csv-{column}") for column in ("place", "name", "points", "games", "withdrawn")]
    by_round = [
        f"{round}: {say(column)}" for round in rounds.values() for column in ("csv-place", "csv-rivals")
    ]
    writer.writerow([*headings, *by_round])
    for place, row in enumerate(scene.ranking, 1):
        name, withdrawn = _as_text(scene.names.full[row.entrant]), int(cup.entrants[row.entrant].withdrawn)
        cells = [
            cell for round in rounds for cell in _game(scene, row.entrant, played.get((row.entrant, round)))
        ]
        writer.writerow([place, name, row.points, row.games, withdrawn, *cells])
    return File("cup.csv", text.getvalue().encode("utf-8-sig"))  # Excel needs the mark to read UTF-8.


def _game(scene: CupScene, entrant: int, fixture: Fixture | None) -> tuple[int | None, str | None]:
    if not fixture:
        return None, None
    rivals = " / ".join(scene.names.full[one] for one in fixture.entrants if one != entrant)
    place = fixture.place_of(entrant) if fixture.is_decided else None
    return place, _as_text(rivals) if rivals else None


def _as_text(name: str) -> str:
    return name if _SURELY_TEXT.fullmatch(name) else f"'{name}"
