"""What a cup's messages show."""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil

from cogs.core.screen import Button, Picture, Screen, Style, digest_of, lines, rows_of
from cogs.core.tap import Tap
from cogs.cups.pictures import picture
from cogs.cups.scene import CupScene
from cogs.screens.scene import timestamp
from data.model.cups.cup import FEWEST, MOST, Cup
from render.user_text import escaped

LIST_LIMIT = 900  # characters of one list, so that a message in words holds two beside the standings
PAGE_LIMIT = 3000
MOST_RUNNING, MOST_RESULTS, LINES_A_PAGE = 8, 4, 16


def public(scene: CupScene) -> Screen:
    cup, say = scene.cup, scene.say
    if cup.phase == "signup":
        return _signup(scene)
    if not cup.fixtures:
        return Screen(scene.heading, None, say(f"cup-{cup.phase}"), accent=scene.game.accent)
    running = [scene.fixture_line(one) for one in cup.fixtures if one.is_running and cup.is_open]
    played = sorted((one for one in cup.fixtures if one.table and one.is_decided), key=lambda one: one.table)
    results = [scene.fixture_line(one) for one in reversed(played[-MOST_RESULTS:])]
    shown = _fitting(running[:MOST_RUNNING], LIST_LIMIT)
    more = say("cup-more-running", count=len(running) - len(shown)) if len(shown) < len(running) else ""
    body = lines(_outcome(scene), *shown, more, *_fitting(results, LIST_LIMIT), _order(scene))
    buttons = [
        scene.button("cup-mine", "my-games", Style.PRIMARY),
        scene.button("cup-results", "all-results"),
    ]
    drawn = picture(scene)
    head = lines(scene.heading, f"-# {scene.terms}")
    return Screen(head, drawn, body, [buttons], scene.game.accent, unsaid=digest_of(drawn.arguments))


def own_games(scene: CupScene, entrant: int) -> Screen:
    """Where they stand, and their games: those that are being played first."""
    theirs = [one for one in scene.cup.fixtures if entrant in one.entrants]
    theirs.sort(key=lambda one: (not one.is_running, one.is_decided))
    place, row = next(found for found in enumerate(scene.ranking, 1) if found[1].entrant == entrant)
    games = _fitting([scene.fixture_line(one) for one in theirs[:LINES_A_PAGE]], PAGE_LIMIT)
    buttons = [scene.button("cup-page", "all-results")]
    if scene.cup.is_open and row.is_in:
        buttons.append(scene.button("cup-withdraw", "withdraw"))
    body = lines(f"**{escaped(scene.standing_line(place, row))}**", *games)
    return Screen(scene.heading, None, body, [buttons], scene.game.accent)


def results_page(scene: CupScene, page: int) -> Screen:
    """All the standings in words, and then every fixture that has begun."""
    cup, say = scene.cup, scene.say
    begun = [one for one in cup.fixtures if one.table or one.is_decided]
    size = LINES_A_PAGE if cup.is_of_duels else LINES_A_PAGE // 2
    standings_pages = ceil(len(scene.ranking) / LINES_A_PAGE)
    pages = standings_pages + ceil(len(begun) / size)
    page = min(page, pages - 1)
    if page < standings_pages:
        rows = list(enumerate(scene.ranking, 1))[page * LINES_A_PAGE :][:LINES_A_PAGE]
        told = [escaped(scene.standing_line(place, row)) for place, row in rows]
    else:
        told = [scene.fixture_line(one) for one in begun[(page - standings_pages) * size :][:size]]
    buttons = [scene.button("cup-page", "back", number=page - 1)] if page else []
    if page + 1 < pages:
        buttons.append(scene.button("cup-page", "next", number=page + 1))
    head = lines(scene.heading, f"-# {say('cup-page', page=page + 1, pages=pages)}")
    return Screen(head, None, lines(*told), rows_of(buttons), scene.game.accent)


def question(scene: CupScene, key: str, verb: str) -> Screen:
    keep = Button(scene.say("button-back"), Tap("keep"))
    return Screen(scene.heading, None, scene.say(key), [[scene.button(verb, "confirm", Style.DANGER), keep]])


def _signup(scene: CupScene) -> Screen:
    cup, say, game = scene.cup, scene.say, scene.game
    names = _fitting(scene.names.brief, 2 * LIST_LIMIT)
    listed = say("list-comma").join([*names, "…"] if len(names) < len(cup.entrants) else names)
    starts = say("cup-organiser", name=escaped(cup.organiser.name) or say("nameless"))
    body = lines(
        say(f"cup-how-{_kind(cup)}"),
        say("cup-rounds", rounds=cup.rounds) if cup.rounds else "",
        say("cup-entrants", count=len(cup.entrants), fewest=FEWEST, most=MOST),
        listed,
        f"-# {starts} {say('cup-lapses', when=timestamp(cup.expiry(scene.now)))}",
    )
    can_start = len(cup.entrants) >= FEWEST
    rows = [
        [scene.button("cup-join", "join", Style.PRIMARY), scene.button("cup-leave", "leave")],
        [
            scene.button("cup-start", "start", Style.GOOD if can_start else Style.PLAIN),
            scene.button("cup-cancel", "cancel"),
            Button(say("button-rules"), Tap("rules", text=game.name)),
        ],
    ]
    cover = Picture(game.pictures.cover, (say,), say(f"{game.name}-pitch"))
    return Screen(lines(scene.heading, f"-# {scene.terms}"), cover, body, rows, game.accent)


def _kind(cup: Cup) -> str:
    return cup.format if cup.is_of_duels else f"{cup.format}-tables"


def _outcome(scene: CupScene) -> str:
    if scene.champion is not None:
        return scene.say("cup-champion", name=scene.names.markdown[scene.champion])
    return f"**{scene.stage}**" if scene.cup.is_open else scene.say(f"cup-{scene.cup.phase}")


def _order(scene: CupScene) -> str:
    """How the cup is decided."""
    ties = "cup-ties-knockout" if scene.cup.format == "knockout" else "cup-ties"
    return f"-# {scene.say(f'cup-how-{_kind(scene.cup)}')} {scene.say(ties)}"


def _fitting(parts: Sequence[str], limit: int) -> list[str]:
    """The first of them, up to so many of the UTF-16 units that Discord counts."""
    lengths = accumulate(len(part.encode("utf-16-le")) // 2 + 2 for part in parts)
    return [part for part, length in zip(parts, lengths, strict=True) if length <= limit]
