"""The pictures: that words fit, that secrets stay out, and that everything a table can reach is drawn."""

import re
import zlib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import pairwise
from random import Random
from typing import Any

import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image

from render.catalogue import LANGUAGES, SHARED, Say
from render.charts import Line, Mark, chart
from render.engine import lettering, svg
from render.engine.bands import BAND_CACHE
from render.engine.cache import SizedCache
from render.engine.canvas import Canvas
from render.engine.font import ROBOT, drawable, is_supported, text_width
from render.engine.layout import WIDTH
from render.engine.png import STRIDE
from render.engine.sprite import Sprite
from render.jaipur import bazaar, last_move
from render.jaipur import pictures as jaipur
from render.jaipur.text import SENTENCES as JAIPUR_SENTENCES
from render.labels import drawn_name
from render.tsar import castle
from render.tsar import pictures as tsar
from render.tsar.text import SENTENCES as TSAR_SENTENCES
from rules.ai import LEVELS
from rules.jaipur import JAIPUR
from rules.jaipur.cards import CARDS, Card, counted
from rules.jaipur.match import Played
from rules.jaipur.moves import Exchange, Sell, Take, TakeCamels
from rules.jaipur.round import DECIDERS, Takings
from rules.tsar import TSAR
from rules.tsar.castle import Castle
from rules.tsar.court import CELLAR, COURTIERS, OUT, ROOM, THRONE
from rules.tsar.round import Election, Moved
from tests.support.games import CATALOGUE
from tools import gallery

EN = CATALOGUE["en"]
NAMES = gallery.NAMES
JAIPUR_STATES = gallery.played(JAIPUR, players=2, seed=1)
TSAR_STATES = gallery.played(TSAR, players=6, seed=1)
STRANGE_NAMES = ("W" * 32, "﷽" * 32, "Z̷̢͝a̶͜lg̴o", "🐫🐫", "שלום עולם", "鬱" * 32, "ﷺ" * 32, "a\nb", " ", "")


def jaipur_extremes(names: tuple[str, ...], say: Say) -> Iterator[bytes]:
    """The fullest hand, the longest move of each kind, every card in the market, and every way to win."""
    view = JAIPUR.view(JAIPUR_STATES[0], 0)
    yield jaipur.position(replace(view, seat=None), names[:2], None, say)
    rich = replace(view.bazaar.traders[0], held=7, herd=11, tokens=(7,) * 19, bonuses=(2,) * 13)
    view = replace(view, hand=(2, 1, 1, 1, 1, 1, 11), bonuses=(10, 10, 9, 8, 6, 6, 5, 3, 3, 2, 2, 1, 1))
    moves = (
        Played(0, Sell(Card.LEATHER, 7), tokens=(4, 3, 2, 1, 1, 1, 1), bonus=True),
        Played(1, Exchange((2, 2, 1, 0, 0, 0, 0), (0, 0, 0, 1, 1, 1, 2))),
        Played(1, Take(Card.GOLD), (Card.DIAMOND,)),
        Played(0, TakeCamels(), camels=5),
    )
    for start, last in enumerate(moves):
        market = counted(CARDS[start : start + 5])
        view = replace(view, bazaar=replace(view.bazaar, traders=(rich, rich), market=market), last=last)
        for seat in (0, None):
            yield jaipur.position(replace(view, seat=seat), names[:2], None, say)
    yield jaipur.revealed((view, view), names[:2], say)
    result = JAIPUR_STATES[-1].results[-1]
    takings = (Takings(rich.tokens, view.bonuses, 5), Takings((), (), 0))
    for by in DECIDERS:
        score = replace(result.score, by=by, takings=takings)
        scored = replace(result, score=score, hands=(view.hand,) * 2)
        yield jaipur.result(scored, names[:2], (0,), say)


def tsar_extremes(names: tuple[str, ...], say: Say) -> Iterator[bytes]:
    """Every number in the cellar and voted out, and every courtier in a window and as the last one vetoed."""
    view = replace(TSAR.view(TSAR_STATES[-2], 0), allowance=4, vetoes=3, ballot=None)
    last = Moved(seat=0, courtier=COURTIERS[-1], floor=1, placed=True)
    for count, courtier in enumerate(COURTIERS):
        election = Election(courtier, (True, False) * 3)
        in_cellar = [CELLAR] * (count + 1)
        voted_out = [OUT] * count + [CELLAR] * 3
        for floors in (in_cellar, voted_out):
            shown = replace(view, castle=rearranged(view.castle, floors), last=last, election=election)
            yield tsar.position(shown, names, None, say)
            if count in (5, 12):
                yield tsar.revealed((shown,) * 6, names, say)
    result = TSAR_STATES[-1].results[-1]
    yield tsar.result(replace(result, scores=(33,) * 6, totals=(99,) * 6), names, (0, 5), say)


def rearranged(original: Castle, first_floors: list[int]) -> Castle:
    """The first courtiers stand on these floors, and the others are spread over the storeys."""
    floors = (first_floors + [1, 2, 3, 4, 5] * 3)[: len(COURTIERS)]
    crowds = tuple(floors.count(floor) for floor in range(len(ROOM)))
    return replace(original, floors=tuple(floors), crowds=crowds, candidate=None)


def check_shape(picture: bytes) -> None:
    image = Image.open(BytesIO(picture))
    image.verify()
    assert (image.format, image.mode) == ("PNG", "P")
    assert image.width >= max(960, image.height)
    assert len(picture) <= 85_000


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_word_is_drawn_whole_and_large_enough(language: str, monkeypatch: pytest.MonkeyPatch) -> None:
    asked = set()

    class RecordingSay(Say):
        def __call__(self, key: str, /, **arguments: str | int) -> str:
            asked.add(key)
            return super().__call__(key, **arguments)

    def checked_lettering(text: str, size: int, colour: str, max_width: int, stroke: int = 0) -> Sprite:
        assert all(map(is_supported, text.removeprefix(ROBOT))), f"the font lacks a character of {text!r}"
        assert lettering.fits(text, max_width), f"{text!r} overflows"
        assert size >= 0.03 * WIDTH
        return lettering.lettering(text, size, colour, max_width, stroke)

    monkeypatch.setattr("render.engine.canvas.lettering", checked_lettering)
    say = RecordingSay(language, (JAIPUR_SENTENCES, TSAR_SENTENCES))
    computers = [ROBOT + say("picture-computer", name="Zed", level=level) for level in LEVELS]
    names = ("Asha", drawn_name("", "", 1, say, bool), *computers)
    monkeypatch.setattr(gallery, "NAMES", names)
    samples = [picture for _, picture in gallery.samples(say)]
    for picture in (*samples, *jaipur_extremes(names, say), *tsar_extremes(names, say)):
        check_shape(picture)
    folders = (SHARED, JAIPUR_SENTENCES, TSAR_SENTENCES)
    catalogue = "".join((folder / f"{language}.ftl").read_text("utf-8") for folder in folders)
    written = set(re.findall(r"(?m)^picture-\S+", catalogue))
    assert {key for key in asked if key.startswith("picture-")} == written


@pytest.mark.parametrize(
    ("game", "pictures", "players"), [(JAIPUR, jaipur, 2), *((TSAR, tsar, count) for count in (3, 5, 6))]
)
def test_no_name_is_ever_cut(game: Any, pictures: Any, players: int, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(lettering, "_shortened", lambda text, width: pytest.fail(f"{text!r} is cut"))
    state = next(one for one in gallery.played(game, players, 1) if one.results)
    growing = [
        text[:length] for text in ("W" * 32, "Maximiliana von Hohenzollern III") for length in range(6, 33)
    ]
    shown = {
        drawn_name(name, "", 0, EN, lambda one: pictures.has_room(one, players))
        for name in (*STRANGE_NAMES, *growing)
    }
    assert {"Player 1", "Maximiliana"} <= shown
    for name in sorted(shown, key=lambda one: text_width(one, 30))[-3:]:
        names, view = (name,) * players, game.view(state, 0)
        assert all(map(is_supported, name))
        check_shape(pictures.position(view, names, (0,), EN))
        check_shape(pictures.turning_point(view, names, EN))
        check_shape(pictures.result(state.results[0], names, (0,), EN))
        check_shape(chart("A", (Line(name, (1, 2)),) * players))


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("𝓐𝓼𝓱𝓪", "Asha"),
        ("🅰🆂🅷🅰", "ASHA"),
        ("🐫 Їжак 🐫", "Їжак"),
        ("ｻｸﾗ", "サクラ"),
        ("x̷̢͝x̶͜", "xx"),
        ("\u202eabc", "abc"),
        ("???", "???"),
        ("محمد_", ""),
        ("李小龙", ""),
        ("민준2", ""),
        ("🐫2", ""),
    ],
)
def test_names_keep_what_the_font_can_show(name: str, shown: str) -> None:
    assert drawable(name) == shown


def test_a_name_that_cannot_be_drawn_becomes_the_username_or_else_the_seat() -> None:
    assert [drawn_name("🐫", username, 1, EN, bool) for username in ("asha", "")] == ["asha", "Player 2"]


@pytest.mark.parametrize(("game", "pictures", "players"), [(JAIPUR, jaipur, 2), (TSAR, tsar, 3)])
def test_every_move_changes_the_board(game: Any, pictures: Any, players: int) -> None:
    views = [game.view(state, None) for state in gallery.played(game, players, 3)]
    boards = [pictures.position(view, NAMES[:players], None, EN) for view in views]
    assert all(before != after for before, after in pairwise(boards))


def test_threads_draw_the_same_bytes() -> None:
    def draw(state: Any) -> bytes:
        return tsar.position(TSAR.view(state, 2), NAMES, None, EN)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(draw, TSAR_STATES[::12])) == list(map(draw, TSAR_STATES[::12]))


def test_an_ended_table_is_nobodys_turn() -> None:
    view = JAIPUR.view(JAIPUR_STATES[5], None)
    other = replace(view, bazaar=replace(view.bazaar, to_move=1 - view.bazaar.to_move))
    assert len({jaipur.position(one, NAMES[:2], (), EN) for one in (view, other)}) == 1
    assert len({jaipur.position(view, NAMES[:2], won, EN) for won in (None, (), (0,), (1,))}) == 4
    court = TSAR.view(TSAR_STATES[5], None)
    turns = [replace(court, castle=replace(court.castle, to_move=seat)) for seat in range(6)]
    assert len({tsar.position(one, NAMES, (), EN) for one in turns}) == 1
    assert len({tsar.position(one, NAMES, None, EN) for one in turns}) == 6


def test_an_open_vote_shows_no_caller_and_no_earlier_ballots() -> None:
    views = (TSAR.view(state, None) for state in TSAR_STATES)
    view = next(view for view in views if view.election and view.voted)
    assert view.castle.crowds[THRONE]
    caller = replace(view.castle, to_move=(view.castle.to_move + 1) % 6)
    other = replace(view, castle=caller, election=None)
    assert tsar.position(view, NAMES, None, EN) == tsar.position(other, NAMES, None, EN)


@pytest.mark.parametrize("seat", [None, 0])
def test_the_computers_memory_feeds_no_picture(seat: int | None) -> None:
    for state in TSAR_STATES[::20]:
        view = TSAR.view(state, seat)
        forgetful = replace(view, memory=())
        assert tsar.position(view, NAMES, None, EN) == tsar.position(forgetful, NAMES, None, EN)


@pytest.mark.parametrize("values", [(1000,), (0, 0), (-3.5, 2), (0.1, 0.2), tuple(range(0, 20000, 100))])
def test_a_chart_takes_any_range(values: tuple[float, ...]) -> None:
    marks = (Mark(0, "1"), Mark(len(values) - 1, "×", 0))
    check_shape(chart("W" * 80, (Line("W" * 80, values),), marks, (0, len(values) - 1)))


def test_a_full_cache_forgets_the_least_recently_used() -> None:
    cache = SizedCache(megabytes=1, size_of=Sprite.size_in_bytes)
    made = []

    @cache.memoize
    def sprite(key: int) -> Sprite:
        made.append(key)
        return Canvas(300).to_sprite(WIDTH)  # three of these fit in a megabyte

    for key in (1, 2, 3, 1, 4, 1, 2):
        sprite(key)
    assert made == [1, 2, 3, 4, 2]
    assert cache.currsize <= cache.maxsize


def test_functions_that_share_a_cache_keep_their_own_results() -> None:
    cache = SizedCache(megabytes=1, size_of=len)
    upper = cache.memoize(bytes.upper)
    lower = cache.memoize(bytes.lower)
    assert (upper(b"Tsar"), lower(b"Tsar")) == (b"TSAR", b"tsar")


def test_the_caches_fit_in_their_allowance() -> None:
    list(jaipur.warm(EN))
    list(tsar.warm(EN))
    assert svg.ART_CACHE.currsize < svg.ART_CACHE.maxsize
    assert svg.ART_CACHE.maxsize + lettering.LETTERING_CACHE.maxsize + BAND_CACHE.maxsize < 40_000_000


def test_no_two_drawings_share_a_name() -> None:
    sheets = "".join(path.read_text("utf-8") for path in svg.FOLDER.glob("*.svg"))
    assert sorted(re.findall(r' id="([^"]+)"', sheets)) == sorted(svg.definitions())


@pytest.mark.parametrize(
    ("symbol", "height"),
    [
        ("stalls", bazaar.MARKET_HEIGHT),
        ("bazaar-border", bazaar.BORDER_HEIGHT),
        ("hanging", last_move.HEIGHT),
        ("castle-top", castle.ROOF_HEIGHT),
        ("castle-body", castle.HEIGHT - castle.ROOF_HEIGHT),
    ],
)
def test_a_band_is_as_high_as_its_art(symbol: str, height: int) -> None:
    assert svg.art(symbol, WIDTH).height == height


@pytest.mark.parametrize("seed", range(5))
def test_a_picture_from_cached_bands_has_the_pixels_of_one_painted_whole(seed: int) -> None:
    rng = Random(seed)
    sprites = [svg.art("heart", 40), svg.plaque(60, 30, "gold"), lettering.lettering("gy.", 30, "white", 99)]
    edges = rng.choices(range(201), k=6)
    pastes = []
    for _ in range(30):  # Each picture differs from the one before by two sprites at most.
        pastes = [*pastes[-5:], (rng.choice(sprites), rng.randrange(30), rng.randrange(160))]
        canvas = Canvas(200, rng.choice(("plum", "plum", "night")))
        canvas.add_band_edges(*edges)
        for paste in pastes:
            canvas.paste(*paste)
        png = canvas.to_png()
        # Decompressing the stream verifies its checksum. The last 16 bytes are a CRC and the IEND chunk.
        rows = np.frombuffer(zlib.decompress(png[png.index(b"IDAT") + 4 : -16]), np.uint8)
        assert np.array_equal(rows.reshape(-1, STRIDE)[:, 1:], canvas.to_sprite(WIDTH).pixels)
        assert canvas.to_png() == png
