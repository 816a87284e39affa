"""A message's Markdown as a tree for the page, which makes elements of it and never parses HTML."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.tree import SyntaxTreeNode

from tools.standin import Json

SUBTEXT = "-# "
CHANNEL_LINK = re.compile(r"https://discord\.com/channels/(?:\d+|@me)/(?P<channel>\d+)(?:/(?P<message>\d+))?")
BOLD = re.compile(r"\*\*(?!\*)((?:\\.|[^\\])+?)\*\*(?!\*)")
# What Discord writes in angle brackets. Each group becomes a field of the node.
TAGS = {
    "user": re.compile(r"<@!?(?P<id>\d+)>"),
    "channel": re.compile(r"<#(?P<id>\d+)>"),
    "command": re.compile(r"</(?P<name>[\w -]+):\d+>"),
    "time": re.compile(r"<t:(?P<seconds>-?\d{1,12})(?::(?P<style>[tTdDfFR]))?>"),
}


def tree(text: str) -> list[Json]:
    """One node for each line. In Discord, unlike CommonMark, no line continues the one before it."""
    return [_line(line) for line in text.split("\n")]


def _line(line: str) -> Json:
    if line.startswith(SUBTEXT):
        tokens = _PARSER.parseInline(line.removeprefix(SUBTEXT))
        return {"type": "subtext", "children": _children(SyntaxTreeNode(tokens))}
    return {"type": "line", "children": _children(SyntaxTreeNode(_PARSER.parse(line)))}


def _children(parent: SyntaxTreeNode) -> list[Json]:
    return [node for child in parent.children for node in _nodes(child)]


def _nodes(node: SyntaxTreeNode) -> list[Json]:
    match node.type:
        case "inline" | "paragraph":
            return _children(node)
        case "text":
            return [{"type": "text", "text": node.content}]
        case "code_inline":
            return [{"type": "code", "text": node.content}]
        case "tag":
            return [node.meta]
        case "link":
            return _link(node)
        case _:
            return [
                {
                    "type": "element",
                    "tag": node.tag,
                    "start": node.attrs.get("start"),
                    "children": _children(node),
                }
            ]


def _link(node: SyntaxTreeNode) -> list[Json]:
    """A link to a channel or a message works. Any other would leave the demo, so only its text is kept."""
    if target := CHANNEL_LINK.fullmatch(str(node.attrs["href"])):
        return [
            {"type": "link", **target.groupdict(), "bare": bool(node.markup), "children": _children(node)}
        ]
    return _children(node)


def _read_tag(state: StateInline, silent: bool) -> bool:
    for kind, pattern in TAGS.items():
        if match := pattern.match(state.src, state.pos, state.posMax):
            if not silent:
                state.push("tag", "", 0).meta = {"type": kind, **match.groupdict()}
            state.pos = match.end()
            return True
    return False


def _read_bold(state: StateInline, silent: bool) -> bool:
    """Unlike CommonMark, Discord also ends bold text between punctuation and a letter, as Japanese needs."""
    match = BOLD.match(state.src, state.pos, state.posMax)
    if not match:
        return False
    if not silent:
        end_of_line = state.posMax
        state.pos, state.posMax = match.span(1)
        state.push("strong_open", "strong", 1)
        state.md.inline.tokenize(state)
        state.push("strong_close", "strong", -1)
        state.posMax = end_of_line
    state.pos = match.end()
    return True


def _parser() -> MarkdownIt:
    parser = MarkdownIt("zero", {"linkify": True})
    parser.enable(["heading", "list", "blockquote"])
    parser.enable(["escape", "backticks", "emphasis", "strikethrough", "link", "autolink", "linkify"])
    parser.inline.ruler.before("autolink", "tag", _read_tag)
    parser.inline.ruler.before("emphasis", "bold", _read_bold)
    return parser


_PARSER = _parser()
