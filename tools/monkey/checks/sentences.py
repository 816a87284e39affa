"""Recognising the bot's sentences in any of its languages."""

import re
from functools import cache

from fluent.syntax import ast, parse

from tools.simulation.adapter import CATALOGUES, SECRET_SENTENCES


def unescaped(text: str) -> str:
    """Text as Discord shows it, without what keeps a name from being read as markup or as a mention."""
    return re.sub(r"\\(.)", r"\1", text).replace("\u200b", "")


def secrets_in(text: str, alt: str) -> list[re.Match[str]]:
    """The sentences of a message that tell a seat's secrets."""
    shown = f"{unescaped(text)}\n{alt}"
    return [
        match for key in SECRET_SENTENCES for pattern in patterns(key) for match in pattern.finditer(shown)
    ]


@cache
def patterns(key: str) -> list[re.Pattern[str]]:
    """One for each language. The sentence's $name, if it has one, is the group `name`."""
    return [_compiled(sentences[key]) for sentences in _catalogues()]


@cache
def _catalogues() -> list[dict[str, ast.Pattern]]:
    resources = [
        parse("\n".join(path.read_text("utf-8") for path in files), with_spans=False) for files in CATALOGUES
    ]
    return [
        {
            entry.id.name: entry.value
            for entry in resource.body
            if isinstance(entry, ast.Message) and entry.value
        }
        for resource in resources
    ]


def _compiled(sentence: ast.Pattern) -> re.Pattern[str]:
    pattern = "".join(map(_part, sentence.elements))
    # A leading wildcard is tied to the start of a line, or it would be tried from every character.
    anchor = "^" if isinstance(sentence.elements[0], ast.Placeable) else ""
    return re.compile(anchor + pattern, re.MULTILINE)


def _part(element: ast.TextElement | ast.Placeable) -> str:
    if isinstance(element, ast.TextElement):
        return re.escape(element.value)
    expression = element.expression
    if isinstance(expression, ast.VariableReference) and expression.id.name == "name":
        return "(?P<name>.+?)"
    return ".*?"
