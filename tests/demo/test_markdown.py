"""Discord's Markdown, as the demo reads it."""

import pytest

from render.user_text import escaped
from tools.demo.markdown import tree


def outline(nodes):
    """The tree in a notation that is easy to compare."""
    return "".join(map(outline_of, nodes))


def outline_of(node):
    if node["type"] == "text":
        return node["text"]
    fields = [
        value for name, value in node.items() if name not in ("type", "tag", "children", "bare") and value
    ]
    inside = " ".join(map(str, [*fields, outline(node.get("children", ()))])).strip()
    return f"{node.get('tag', node['type'])}({inside})"


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("### Jaipur\n\nplain", "line(h3(Jaipur))line()line(plain)"),
        ("-# small **print**", "subtext(small strong(print))"),
        ("- one\nnext", "line(ul(li(one)))line(next)"),
        ("2. two", "line(ol(2 li(two)))"),
        ("**手札:**金", "line(strong(手札:)金)"),
        (r"**a\*** *b* `**c**`", "line(strong(a*) em(b) code(**c**))"),
        (
            "<@7> <#8> <t:9:R> </games-admin check:10>",
            "line(user(7) channel(8) time(9 R) command(games-admin check))",
        ),
        ("[**Tsar**](https://discord.com/channels/@me/2/3)", "line(link(2 3 strong(Tsar)))"),
        ("at https://discord.com/channels/1/2", "line(at link(2 https://discord.com/channels/1/2))"),
        ("[away](https://example.org/)", "line(away)"),
        ("<b>&amp;</b>", "line(<b>&amp;</b>)"),
    ],
)
def test_what_is_drawn(text, drawn):
    assert outline(tree(text)) == drawn


@pytest.mark.parametrize(
    "name", ["<i>x</i>", "**a", "a\\", "- a", "1. a", "# a", "<#1>", "[a](b)", "a.com", "`a`"]
)
def test_a_name_that_the_bot_has_escaped_stays_text(name):
    assert outline(tree(escaped(name))) == f"line({name})"
    assert outline(tree(f"**{escaped(name)}** won")) == f"line(strong({name}) won)"
