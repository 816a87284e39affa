"""Sentences, from Fluent files: one for each language in the shared folder, and one in each game's."""

from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser
from fluent.syntax.ast import Resource

SHARED = Path(__file__).parent / "catalogues"
ENGLISH = "en"
LANGUAGES = tuple(sorted(path.stem for path in SHARED.glob("*.ftl")))
CACHED_SENTENCES = 4096


class Say:
    """One language's sentences: `say("jaipur-hand-lacks", card="gold", has=1)`.

    A key may name an attribute, as in "command-start.pace". A sentence that is not translated is English.
    """

    def __init__(self, language: str, game_folders: tuple[Path, ...] = ()) -> None:
        self.language = language
        functions: dict[str, Any] = {"NAME": self.name, "NAMES": self._counted_names}
        self._bundle = FluentBundle([language], functions=functions, use_isolating=False)
        for name in dict.fromkeys((language, ENGLISH)):  # The first definition of a key wins.
            for folder in (SHARED, *game_folders):
                if (path := folder / f"{name}.ftl").exists():
                    self._bundle.add_resource(_parsed(path))
        self._format = lru_cache(CACHED_SENTENCES)(self._format_anew)

    def __call__(self, key: str, /, **arguments: str | int) -> str:
        return self._format(key, **arguments)

    def has(self, key: str) -> bool:
        name, _, attribute = key.partition(".")
        if not self._bundle.has_message(name):
            return False
        return not attribute or attribute in self._bundle.get_message(name).attributes

    def name(self, word: str, case: str = "", count: int = 1) -> str:
        """A card's or courtier's name. A catalogue asks for one with `NAME($card, case: "accusative")`."""
        return self(f"name-{word}", case=case, count=count)

    def listed(self, items: list[str]) -> str:
        """Such as "A, B and C"."""
        if len(items) < 2:
            return "".join(items)
        return self("list-last", rest=self("list-comma").join(items[:-1]), last=items[-1])

    def _counted_names(self, words: str, case: str = "") -> str:
        """`NAMES($cards)`, which makes "2 gold and 1 camel" of "gold,gold,camel"."""
        counts = [(word, len(list(run))) for word, run in groupby(words.split(","))]
        return self.listed([self("counted", name=self.name(word, case, n), count=n) for word, n in counts])

    def _format_anew(self, key: str, /, **arguments: str | int) -> str:
        name, _, attribute = key.partition(".")
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise LookupError(f"{self.language}: {key}: {errors[0]}")
        return str(text)


class Catalogue:
    """The shared sentences and those of some games, in every language."""

    def __init__(self, *game_folders: Path) -> None:
        self._game_folders = game_folders

    def __getitem__(self, language: str) -> Say:
        return _say(language, self._game_folders)


@cache
def language_of(locale: str) -> str:
    """The language for one of Discord's locales, such as "en-GB"."""
    return next((name for name in (locale, locale.partition("-")[0]) if name in LANGUAGES), ENGLISH)


@cache
def language_name(language: str) -> str:
    """What its speakers call it."""
    return Say(language)("language-name")


@cache
def _say(language: str, game_folders: tuple[Path, ...]) -> Say:
    return Say(language, game_folders)


@cache
def _parsed(path: Path) -> Resource:
    return FluentParser(with_spans=False).parse(path.read_text("utf-8"))
