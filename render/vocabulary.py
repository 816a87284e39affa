"""Cards and courtiers as people type them, in any of the catalogue's languages."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from msgspec import Struct

from render.catalogue import LANGUAGES, Catalogue
from render.user_text import cleaned, clipped, escaped
from rules.game import Refusal

LIMIT = 100  # characters
QUOTED_LIMIT = 60
LARGEST_COUNT = 11
ALL = -1  # the count in "all the camels", which only the position can tell
NOTE = "·"  # Discord may send a suggestion's label instead of its value. In a label, this begins a remark.

_TO_KATAKANA = {code: code + ord("ァ") - ord("ぁ") for code in range(ord("ぁ"), ord("ゖ") + 1)}
_PIECES = re.compile(r"(?<!\w)-\d+|\d+|[^\W\d_]+|\S|\n")  # a negative number, a number, a word, or a sign
_APOSTROPHE = re.compile(r"(?<=\w)['’ʼ`](?=\w)")  # inside a word, as in «п’ять»
_SEPARATORS = ",;+&/|.、。・·•\n"
_IGNORED = "()[]:=-–—_'\"“”«»「」!"

# "times" is the x in "gold x2", "counter" the "cards" in "2 cards", and "filler" a word such as "the".
Kind = Literal["name", "count", "and", "times", "counter", "of", "filler"]
_SMALL_WORDS: tuple[Kind, ...] = ("and", "times", "counter", "of", "filler")

Counted = tuple[str, int | None]  # a word, and its count if one was typed


class Meaning(NamedTuple):
    kind: Kind
    value: str = ""  # a name's word, or a count's digits


class Token(Struct):
    kind: Kind
    value: str = ""
    start: int = 0
    end: int = 0
    belongs_to: Literal["previous", "next"] | None = None  # of a count: which name, if the text shows it


class Vocabulary:
    """Reads the names of some `words`. The catalogue has each one's `name-` and its `typed-` synonyms."""

    def __init__(self, catalogue: Catalogue, words: Iterable[str]) -> None:
        self._catalogue, self._words = catalogue, tuple(words)

    def read_counted(self, text: str) -> list[Counted]:
        """Which words the text names, and how many of each: "2x gold, camel"."""
        return self._read(_checked(text))

    def read_one(self, text: str) -> Counted:
        """The one word that the text names."""
        text = _checked(text).partition(NOTE)[0]
        found = self._read(text)
        if len({word for word, _ in found}) > 1:
            raise Refusal("typed-several", text=_quoted(text))
        return found[0] if len(found) == 1 else totals(found).popitem()

    def completions(self, text: str) -> set[str]:
        """The words that half-typed text may be heading for."""
        return self._names_beginning(_spelling(text[:LIMIT].partition(NOTE)[0]).strip())

    @cached_property
    def _meanings(self) -> dict[str, Meaning]:
        known: dict[str, Meaning] = {}
        for language in LANGUAGES:
            say = self._catalogue[language]
            for kind in _SMALL_WORDS:
                known |= dict.fromkeys(say(f"typed-{kind}").split(), Meaning(kind))
            for count, forms in enumerate(say("typed-numbers").split(","), 1):
                known |= dict.fromkeys(forms.split(), Meaning("count", str(count)))
            known |= dict.fromkeys(say("typed-all").split(), Meaning("count", str(ALL)))
            endings = ["", *say("typed-endings").split()]
            for word in self._words:
                stems = [say.name(word), *say(f"typed-{word}").split()]
                known |= {stem + ending: Meaning("name", word) for stem in stems for ending in endings}
        return {_spelling(form): meaning for form, meaning in known.items()}

    def _read(self, text: str) -> list[Counted]:
        found: list[Counted] = []
        run: list[Token] = []  # names and counts in turn
        for token in [*_names_and_counts(list(self._tokens(text))), Token("and")]:
            if run and token.kind in ("and", run[-1].kind):
                found += _pair_up(run, text)
                run = []
            if token.kind != "and":
                run.append(token)
        if not found:
            raise Refusal("typed-nothing")
        return found

    def _tokens(self, text: str) -> Iterator[Token]:
        for match in _PIECES.finditer(text):
            piece = match[0]
            if piece in _SEPARATORS:
                yield Token("and")
            elif piece.isdecimal():
                yield Token("count", piece, *match.span())
            elif piece not in _IGNORED:
                for kind, value in self._look_up(piece):
                    if kind != "filler":
                        yield Token(kind, value, *match.span())

    def _look_up(self, piece: str) -> list[Meaning]:
        form = piece.translate(_TO_KATAKANA)
        if form in self._meanings:
            return [self._meanings[form]]
        words = self._names_beginning(form)
        if len(words) > 1:  # The names on the cards come before synonyms: "g" is gold, not a gem.
            words = {word for word in words if self._printed_name_begins(word, form)} or words
        if len(words) > 1:
            raise Refusal("typed-ambiguous", text=_quoted(piece))
        if words:
            return [Meaning("name", words.pop())]
        if meanings := self._split(form):
            return meanings
        raise Refusal("typed-unknown", text=_quoted(piece))

    def _split(self, form: str) -> list[Meaning] | None:
        """The fewest known words that make up the text. In Japanese, words always run together."""
        from_index: dict[int, list[Meaning]] = {len(form): []}
        for start in reversed(range(len(form))):
            ways = [
                [self._meanings[form[start:end]], *rest]
                for end, rest in from_index.items()
                if form[start:end] in self._meanings
            ]
            if ways:
                from_index[start] = min(ways, key=len)
        return from_index.get(0)

    def _names_beginning(self, start: str) -> set[str]:
        meanings = self._meanings.items()
        return {word for form, (kind, word) in meanings if kind == "name" and form.startswith(start)}

    def _printed_name_begins(self, word: str, start: str) -> bool:
        names = (self._catalogue[language].name(word) for language in LANGUAGES)
        return any(_spelling(name).startswith(start) for name in names)


def totals(found: list[Counted]) -> dict[str, int]:
    """How many of each word, or ALL."""
    counts: dict[str, int] = {}
    for word, count in found:
        earlier = counts.get(word, 0)
        counts[word] = ALL if ALL in (earlier, count) else earlier + (count or 1)
    return counts


def _checked(text: str) -> str:
    if len(text) > LIMIT:
        raise Refusal("typed-too-long", limit=LIMIT)
    return _normalised(text)


def _normalised(text: str) -> str:
    text = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())
    text = _APOSTROPHE.sub("", text)
    return "".join(char for char in text if unicodedata.category(char) not in ("Cf", "Mn"))


def _spelling(text: str) -> str:
    """The form under which a word is looked up."""
    return _normalised(text).translate(_TO_KATAKANA)


def _names_and_counts(tokens: list[Token]) -> list[Token]:
    """Drop the small words around counts, after noting which name they tie each count to."""
    kept, padded = [], [Token("and"), *tokens, Token("and"), Token("and")]
    for before, token, after, then in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        if token.kind == "count":
            if token.value == str(ALL) and after.kind == "count":
                continue  # In "all 3 camels" the number says it all.
            token.belongs_to = _owner_of(token, before, after, then)
        if token.kind in ("name", "count", "and"):
            kept.append(token)
    return kept


def _owner_of(count: Token, before: Token, after: Token, then: Token) -> Literal["previous", "next"] | None:
    if after.kind in ("times", "of") or (after.kind, then.kind) == ("counter", "of"):
        return "next"
    if before.kind == "times" or after.kind == "counter":
        return "previous"
    touches_previous, touches_next = before.end == count.start, count.end == after.start
    if touches_previous == touches_next:
        return None
    return "previous" if touches_previous else "next"


def _pair_up(run: list[Token], text: str) -> list[Counted]:
    part = _quoted(text[run[0].start : run[-1].end])
    names = [token.value for token in run if token.kind == "name"]
    counts = [token for token in run if token.kind == "count"]
    numbers: list[int | None] = [int(token.value) for token in counts]
    if len(counts) > len(names) or not set(numbers) <= {ALL, *range(1, LARGEST_COUNT + 1)}:
        raise Refusal("typed-bad-count", text=part)
    if len(counts) == len(names):
        return list(zip(names, numbers, strict=True))
    # One name has no count. The counts before it follow their names, and those after it precede theirs.
    readings = [
        list(zip(names, [*numbers[:uncounted], None, *numbers[uncounted:]], strict=True))
        for uncounted in range(len(names))
        if all(token.belongs_to != "next" for token in counts[:uncounted])
        and all(token.belongs_to != "previous" for token in counts[uncounted:])
    ]
    if len({frozenset(totals(reading).items()) for reading in readings}) != 1:
        raise Refusal("typed-whose-count", text=part)
    return readings[0]


def _quoted(text: str) -> str:
    return escaped(clipped(cleaned(text), QUOTED_LIMIT))
