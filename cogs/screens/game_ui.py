"""All that the shared code needs to know of a game, with a default for nearly everything."""

from collections.abc import Awaitable, Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from cogs.core.analyses import Analyses
from cogs.core.screen import SAFFRON, Button, Picture, Row, Style, rows_of
from cogs.core.tap import Tap
from cogs.screens.names import SeatNames
from data.model.acts import Act
from data.model.table import Table
from render.catalogue import Say
from render.emoji import Emoji
from render.game_text import GameText, Names
from rules.game import Game, Options

MOVES_A_PAGE = 20

Winners = tuple[int, ...] | None  # None while the game runs


class Pictures[View, Result](Protocol):
    """Each gives a PNG, or None for words instead. render/jaipur/pictures.py is an example."""

    def position(self, view: View, names: Names, winners: Winners, say: Say, /) -> bytes | None: ...
    def turning_point(self, view: View, names: Names, say: Say, /) -> bytes | None: ...
    def revealed(self, views: tuple[View, ...], names: Names, say: Say, /) -> bytes | None: ...
    def result(self, result: Result, names: Names, winners: Winners, say: Say, /) -> bytes | None: ...
    def has_room(self, name: str, players: int, /) -> bool: ...  # to draw it whole, in all of these
    def cover(self, say: Say, /) -> bytes | None: ...
    def rule_page(self, page: int, say: Say, /) -> bytes | None: ...
    def warm(self, say: Say, /) -> Iterator[None]: ...


class NoPictures:
    def position(self, *arguments: object) -> None:
        return None

    turning_point = revealed = result = cover = rule_page = position

    def has_room(self, name: str, players: int) -> bool:
        return True

    def warm(self, say: Say) -> Iterator[None]:
        return iter(())


@dataclass(frozen=True)
class Taps:
    """Makes the taps of one turn at one table."""

    table: int
    turn: int
    asks_first: bool = False  # The player wants to confirm each move.
    is_slow: bool = False
    # A lesson and a review use the same controls, with verbs of their own such as "lesson-move".
    verb_prefix: str = ""
    text_prefix: str = ""

    def move(self, order: str) -> Tap:
        """`GameUI.read_order` turns the text into a move."""
        return self._tap("ask" if self.asks_first else "move", order)

    def draft(self, text: str = "") -> Tap:
        """A step towards a move, which is never stored. `GameUI.controls` gets the text."""
        return self._tap("draft", text)

    def back(self, say: Say) -> Button:
        return Button(say("button-back"), self.draft())

    def confirm_or_back(self, order: str, say: Say, is_legal: bool = True) -> list[Button]:
        """The last step of a move that the prompt has spelt out. It never asks again."""
        return [
            Button(say("button-confirm"), self.confirmed(order), Style.GOOD, disabled=not is_legal),
            self.back(say),
        ]

    def confirmed(self, order: str) -> Tap:
        return self._tap("move", order)

    def _tap(self, verb: str, text: str) -> Tap:
        return Tap(self.verb_prefix + verb, self.table, self.turn, self.text_prefix + text)


class Length(NamedTuple):
    """How long a game usually takes. docs/figures.md says how these were found."""

    live_minutes: int
    slow_days: int


class Controls(NamedTuple):
    prompt: str
    rows: Sequence[Row]


@dataclass(frozen=True)
class Step[State]:
    state: State
    act: Act | None  # what came next; None at the end


@dataclass(frozen=True)
class FinishedGame[State]:
    table: Table
    steps: Sequence[Step[State]]
    names: SeatNames
    seat: int | None  # of whoever asked
    mistakes: Sequence[int]  # the steps of their costliest moves, the worst first


class Review(NamedTuple):
    picture: Picture
    text: str


type Reviewer[State] = Callable[[FinishedGame[State], Say, Analyses], Awaitable[Review]]


class Coach[State, View, Move](Protocol):
    """What hints, lessons and reviews need of a game."""

    package: str  # It has `appraise` and `luck`; see rules/ai/appraisal.py.
    worst_loss: float  # for `accuracy` there
    lesson: Path  # see cogs/screens/lesson.py

    def decisions(self, state: State, seat: int, move: Move, /) -> list[tuple[View, Move]]:
        """The legal moves that a logged one stands for, each with the seat's view of its choice."""

    def advice(self, move: Move, say: Say, /) -> str:
        """A move as part of a sentence: "sell 3 cloth"."""

    def reason(self, move: Move, view: View, say: Say, /) -> str:
        """A sentence for the move, which is true of the view."""

    def drawback(self, move: Move, view: View, say: Say, /) -> str:
        """One against it, if there is a plain one."""


class GameUI[State, View, Move, Event, Result]:
    """A game sets the first four attributes, and overrides what else it needs."""

    rules: Game[State, View, Move, Event, Result]
    text: GameText[View, Event, Result]
    sentences: Path  # the folder of its Fluent files
    emoji: str

    accent = SAFFRON
    pictures: Pictures[View, Result] = NoPictures()
    button_emoji: Sequence[Emoji] = ()
    rule_pages = 1
    computer: str | None = None  # its `choose`, as "package:name"; see rules/ai. None plays at random.
    coach: Coach[State, View, Move] | None = None

    @property
    def name(self) -> str:
        return self.rules.name

    @property
    def computers_in_dm(self) -> int:
        """How many sit down with someone who starts a game in a DM without saying."""
        return self.rules.players[0] - 1

    @property
    def reviewer(self) -> Reviewer[State] | None:
        return None

    def usual_length(self, options: Options) -> Length | None:
        return None

    def controls(self, view: View, draft: str, taps: Taps, say: Say) -> Controls:
        """For an awaited seat. By default a button for each legal move, with the draft as the page."""
        moves = self.rules.moves(view)
        first = int(draft) if draft.isdecimal() and int(draft) < len(moves) else 0
        following = first + MOVES_A_PAGE
        buttons = [
            Button(self.move_label(move, say), taps.move(self.rules.write(move)))
            for move in moves[first:following]
        ]
        if following < len(moves):
            buttons.append(Button(say("button-next"), taps.draft(str(following))))
        if first:
            buttons.append(taps.back(say))
        return Controls("", rows_of(buttons))

    def side_buttons(self, table: int, say: Say) -> list[Button]:
        """For a panel at a table with other people, whether or not its seat is awaited."""
        return []

    def move_label(self, move: Move, say: Say) -> str:
        return self.rules.write(move)

    def question(self, move: Move, view: View, say: Say) -> str:
        """What someone who confirms their moves is asked."""
        return say("ask-move", move=self.move_label(move, say))

    def read_order(self, text: str, view: View) -> Move:
        """The move that a button or a command stands for. By default the text is the game's notation."""
        return self.rules.read(text)

    def write_order(self, move: Move) -> str:
        """A text that `read_order` reads as this move, and that fits in a button's id."""
        return self.rules.write(move)

    def secret(self, view: View) -> Hashable:
        """The part of a view that a DM panel must always show truly, although an edit there costs a call."""
        return None

    def required_sentences(self) -> Iterator[str]:
        """Those that the shared screens ask for. The bot does not start without them."""
        yield from (f"game-{self.name}", f"command-{self.name}", f"{self.name}-pitch")
        for page in range(1, self.rule_pages + 1):
            yield from (f"{self.name}-rules-{page}", f"{self.name}-rules-{page}-title")
        for option, values in self.rules.options.items():
            yield f"pick-{option}"
            for value in values:
                yield from (f"{option}-{value}", f"{option}-{value}-means")


AnyGameUI = GameUI[Any, Any, Any, Any, Any]  # for the shared code, which never looks inside a game's values
