"""Sentences, from one Fluent file a language."""

from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

FOLDER = Path(__file__).parent / "catalogues"
ENGLISH = "en"
LANGUAGES = tuple(sorted(path.stem for path in FOLDER.glob("*.ftl")))


class Say:
    """One language's voice: `say("jaipur-hand-lacks", card="gold", has=1)`."""

    def __init__(self, language: str) -> None:
        self.language = language
        functions: dict[str, Any] = {"NAME": self.name, "NAMES": self._counted_names}
        self._bundle = FluentBundle([language], functions=functions, use_isolating=False)
        self._bundle.add_resource(FluentResource((FOLDER / f"{language}.ftl").read_text("utf-8")))
        self._format = lru_cache(4096)(self._format_anew)

    def __call__(self, key: str, /, **arguments: str | int) -> str:
        return self._format(key, **arguments)

    def name(self, word: str, case: str = "", count: int = 1) -> str:
        """A card's or courtier's name. A catalogue asks for one with `NAME($card, case: "accusative")`."""
        return self(f"name-{word}", case=case, count=count)

    def _counted_names(self, words: str, case: str = "") -> str:
        """`NAMES($cards)`, which makes "2 gold and 1 camel" of "gold,gold,camel"."""
        counts = [(word, len(list(run))) for word, run in groupby(words.split(","))]
        return self.listed([self("counted", name=self.name(word, case, n), count=n) for word, n in counts])

    def listed(self, items: list[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        return self("list-last", rest=self("list-comma").join(items[:-1]), last=items[-1])

    def _format_anew(self, key: str, /, **arguments: str | int) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise LookupError(f"{self.language}: {key}: {errors[0]}")
        return str(text)


@cache
def voice(language: str) -> Say:
    return Say(language)


def language_of(locale: str) -> str:
    """The catalogue for one of Discord's locales, such as "en-GB"."""
    return next((name for name in (locale, locale.partition("-")[0]) if name in LANGUAGES), ENGLISH)
