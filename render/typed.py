"""Cards and courtiers as people type them, in any of the catalogues' languages."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import Literal

from msgspec import Struct

from render.catalogue import LANGUAGES, voice
from render.text import cleaned, clipped, escaped
from rules.game import Refusal

LIMIT = 100
LARGEST_COUNT = 11
ALL = -1  # the count in "all the camels", which only the position can tell
NOTE = "·"  # a suggestion's name may be sent instead of its value; after one name, the rest is a note

_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_PIECES = re.compile(r"(?<!\w)-\d+|\d+|[^\W\d_]+|\S|\n")
_APOSTROPHE = re.compile(r"(?<=\w)['’ʼ`](?=\w)")  # inside a word, as in «п’ять»
_SEPARATORS = ",;+&/|.、。・·•\n"
_BLANKS = "()[]:=-–—_'\"“”«»「」!"

Kind = Literal["name", "count", "and", "times", "counter", "of", "filler"]


class Token(Struct):
    kind: Kind
    value: str = ""
    start: int = 0
    end: int = 0
    leans: int = 0  # of a count: -1 towards the name before it, 1 towards the one after


Counted = tuple[str, int | None]  # None where no count was typed


def read_counted(text: str, words: tuple[str, ...]) -> list[Counted]:
    """Which of `words` the text names, and how many of each: "2x gold, camel"."""
    return _read(_checked(text), words)


def read_one(text: str, words: tuple[str, ...]) -> Counted:
    """The one kind that the text names."""
    text = _checked(text).partition(NOTE)[0]
    found = _read(text, words)
    if len({word for word, _ in found}) > 1:
        raise Refusal("typed-several", text=_quoted(text))
    return found[0] if len(found) == 1 else totals(found).popitem()


def totals(found: list[Counted]) -> dict[str, int]:
    """How many of each word, or ALL."""
    counts: dict[str, int] = {}
    for word, count in found:
        earlier = counts.get(word, 0)
        counts[word] = ALL if ALL in (earlier, count) else earlier + (count or 1)
    return counts


def begun(text: str, words: tuple[str, ...]) -> set[str]:
    """The words that half-typed text may be heading for."""
    start = _folded(text[:LIMIT].partition(NOTE)[0]).strip().translate(_KATAKANA)
    return {
        word for form, (kind, word) in _vocabulary(words).items() if kind == "name" and form.startswith(start)
    }


def _read(text: str, words: tuple[str, ...]) -> list[Counted]:
    found: list[Counted] = []
    chain: list[Token] = []  # names and counts in turn
    for token in [*_leaning(_without_idle_all(list(_tokens(text, words)))), Token("and")]:
        if chain and token.kind in ("and", chain[-1].kind):
            found += _paired(chain, text)
            chain = []
        if token.kind != "and":
            chain.append(token)
    if not found:
        raise Refusal("typed-nothing")
    return found


def _checked(text: str) -> str:
    if len(text) > LIMIT:
        raise Refusal("typed-too-long", limit=LIMIT)
    return _folded(text)


def _folded(text: str) -> str:
    text = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())
    text = _APOSTROPHE.sub("", text)
    return "".join(char for char in text if unicodedata.category(char) not in ("Cf", "Mn"))


@cache
def _vocabulary(words: tuple[str, ...]) -> dict[str, tuple[Kind, str]]:
    known: dict[str, tuple[Kind, str]] = {}
    for say in map(voice, LANGUAGES):
        marks: tuple[Kind, ...] = ("and", "times", "counter", "of", "filler")
        for kind in marks:
            known |= dict.fromkeys(say(f"typed-{kind}").split(), (kind, ""))
        for count, forms in enumerate(say("typed-numbers").split(","), 1):
            known |= dict.fromkeys(forms.split(), ("count", str(count)))
        known |= dict.fromkeys(say("typed-all").split(), ("count", str(ALL)))
        endings = ["", *say("typed-endings").split()]
        for word in words:
            stems = [say.name(word), *say(f"typed-{word}").split()]
            known |= {stem + ending: ("name", word) for stem in stems for ending in endings}
    return {_folded(form).translate(_KATAKANA): meaning for form, meaning in known.items()}


def _shown(word: str) -> list[str]:
    return [_folded(voice(language).name(word)).translate(_KATAKANA) for language in LANGUAGES]


def _tokens(text: str, words: tuple[str, ...]) -> Iterator[Token]:
    for match in _PIECES.finditer(text):
        piece = match[0]
        if piece in _SEPARATORS:
            yield Token("and")
        elif piece.isdecimal():
            yield Token("count", piece, *match.span())
        elif piece not in _BLANKS:
            for kind, value in _meanings(piece, words):
                if kind != "filler":
                    yield Token(kind, value, *match.span())


def _meanings(piece: str, words: tuple[str, ...]) -> list[tuple[Kind, str]]:
    known, form = _vocabulary(words), piece.translate(_KATAKANA)
    if form in known:
        return [known[form]]
    starts = {word for other, (kind, word) in known.items() if kind == "name" and other.startswith(form)}
    if len(starts) > 1:  # The names on the cards come before synonyms: "g" is gold, not a gem.
        starts = {word for word in starts if any(name.startswith(form) for name in _shown(word))} or starts
    if len(starts) == 1:
        return [("name", starts.pop())]
    if starts:
        raise Refusal("typed-ambiguous", text=_quoted(piece))
    # Words may run together, as they always do in Japanese. Each ending gets its fewest pieces.
    splits: dict[int, list[tuple[Kind, str]]] = {len(form): []}
    for start in reversed(range(len(form))):
        ways = [[known[form[start:end]], *rest] for end, rest in splits.items() if form[start:end] in known]
        if ways:
            splits[start] = min(ways, key=len)
    if 0 not in splits:
        raise Refusal("typed-unknown", text=_quoted(piece))
    return splits[0]


def _without_idle_all(tokens: list[Token]) -> list[Token]:
    """In "all 3 camels" the number says it all."""
    return [
        token
        for token, after in zip(tokens, [*tokens[1:], Token("and")], strict=False)
        if not (token.value == str(ALL) and after.kind == "count")
    ]


def _leaning(tokens: list[Token]) -> list[Token]:
    """Drop the small words around counts, noting which name they tie each count to."""
    padded = [Token("and"), *tokens, Token("and"), Token("and")]
    for before, token, after, then in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        if token.kind != "count":
            continue
        if after.kind in ("times", "of") or (after.kind, then.kind) == ("counter", "of"):
            token.leans = 1
        elif before.kind == "times" or after.kind == "counter":
            token.leans = -1
        else:
            token.leans = (token.end == after.start) - (before.end == token.start)
    return [token for token in tokens if token.kind in ("name", "count", "and")]


def _paired(chain: list[Token], text: str) -> list[Counted]:
    part = _quoted(text[chain[0].start : chain[-1].end])
    names = [token.value for token in chain if token.kind == "name"]
    counts = [token for token in chain if token.kind == "count"]
    numbers: list[int | None] = [int(token.value) for token in counts]
    if len(counts) > len(names) or not set(numbers) <= {ALL, *range(1, LARGEST_COUNT + 1)}:
        raise Refusal("typed-bad-count", text=part)
    if len(counts) == len(names):
        return list(zip(names, numbers, strict=True))
    # One name has no count. Those before it lean back, and those after it lean forward.
    readings = [
        list(zip(names, [*numbers[:bare], None, *numbers[bare:]], strict=True))
        for bare in range(len(names))
        if all(token.leans <= 0 for token in counts[:bare])
        and all(token.leans >= 0 for token in counts[bare:])
    ]
    if len({frozenset(totals(reading).items()) for reading in readings}) != 1:
        raise Refusal("typed-whose-count", text=part)
    return readings[0]


def _quoted(text: str) -> str:
    return escaped(clipped(cleaned(text), 60))
