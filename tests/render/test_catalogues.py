"""Every catalogue says all that English says, with the same arguments, within Discord's limits."""

import ast
import re
import unicodedata
from functools import cache
from itertools import product
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

from render.catalogue import ENGLISH, LANGUAGES, SHARED
from render.tsar.text import TsarText
from rules.jaipur.cards import BY_WORD as CARDS
from rules.tsar import TSAR
from rules.tsar.court import BY_WORD as COURTIERS
from tests.support.games import CATALOGUE, GAMES
from tools.standin.limits import units

ROOT = Path(__file__).parents[2]
SPEAKERS = {"say", "Refusal", "note", "__init__", "self"}  # calls whose first argument is a key
KEY = re.compile(r"[a-z]+(-[a-z0-9]+)*")
COUNTS = (0, 1, 2, 5, 11, 21)  # every plural category that whole numbers have
BUNDLES = tuple(",".join([card] * count) for card in CARDS for count in (1, 7))
WORDS = {"card": tuple(CARDS), "courtier": tuple(COURTIERS)}
LIMITS = {
    r"(command|level)-.*|(pace|vetoes|vote)-[a-z]+|language-.*|game-[a-z]+(?<!-over)": 100,
    r"(jaipur-|tsar-)?button-.*|vote-.*|level-.*|pref-[a-z]+|help-rules": 40,  # Discord allows 80; phones not
    r"menu-more|pick-(table|language)|list-open|jaipur-pick-(take|give)": 150,
    r"list-(awaited|away|claim|takeover|invited|running|lobby)": 24,
    r".*-alt|.*-pitch": 1024,
    r".*": 2000,
}

every_language = pytest.mark.parametrize("language", LANGUAGES)
every_translation = pytest.mark.parametrize("language", [one for one in LANGUAGES if one != ENGLISH])


@cache
def entries(language):
    files = [folder / f"{language}.ftl" for folder in (SHARED, *(game.sentences for game in GAMES))]
    return [entry for file in files for entry in parse(file.read_text("utf-8")).body]


@cache
def messages(language):
    """By key. An attribute's is "key.attribute"."""
    found = {}
    for entry in entries(language):
        if isinstance(entry, ftl.Message):
            found[entry.id.name] = Message(entry)
            found |= {f"{entry.id.name}.{one.id.name}": Message(one) for one in entry.attributes}
    return found


class Message(Visitor):
    """A message's arguments, each with values that reach all its variants, and the cases it asks for."""

    def __init__(self, entry):
        self.values, self.cases = {}, set()
        self.visit(entry.value)

    def visit_VariableReference(self, node):
        self.values.setdefault(node.id.name, set())

    def visit_SelectExpression(self, node):
        self.generic_visit(node)
        name = node.selector.id.name
        for key in (variant.key for variant in node.variants):
            if isinstance(key, ftl.NumberLiteral):
                self.values[name] |= {int(key.value), *COUNTS}
            elif key.name in ("zero", "one", "two", "few", "many"):
                self.values[name] |= set(COUNTS)
            elif key.name != "other":
                self.values[name].add(key.name)

    def visit_FunctionReference(self, node):
        self.generic_visit(node)
        name = node.arguments.positional[0].id.name
        self.values[name] |= set(BUNDLES if node.id.name == "NAMES" else WORDS[name])
        self.cases |= {one.value.value for one in node.arguments.named if one.name.name == "case"}


@cache
def sentences(language, key):
    """Every way that a message can come out."""
    values = messages(language)[key].values
    choices = product(*(sorted(some, key=str) or [45] for some in values.values()))
    return [CATALOGUE[language](key, **dict(zip(values, choice, strict=True))) for choice in choices]


@cache
def source():
    paths = [
        ROOT / "bot.py",
        *(
            path
            for top in ("cogs", "data", "render", "rules", "tests/support/nim")
            for path in (ROOT / top).rglob("*.py")
        ),
    ]
    return [node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def literals(node):
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def calls(names):
    for node in source():
        if isinstance(node, ast.Call) and node.args and ast.unparse(node.func).rpartition(".")[2] in names:
            yield node


def template(node):
    """The keys that an f-string may build."""
    return "".join(re.escape(part.value) if isinstance(part, ast.Constant) else ".+" for part in node.values)


@every_language
def test_every_entry_parses_and_no_key_is_repeated(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ftl.Junk)] == []
    keys = [entry.id.name for entry in entries(language) if isinstance(entry, ftl.Message)]
    assert {key for key in keys if keys.count(key) > 1} == set()


@every_translation
def test_the_keys_are_those_of_english(language):
    assert messages(language).keys() == messages(ENGLISH).keys()


@every_translation
def test_the_arguments_are_those_of_english(language):
    for key, message in messages(language).items():
        if key.startswith("name-"):
            assert message.values.keys() <= {"case", "count"}, key
        else:
            assert message.values.keys() == messages(ENGLISH)[key].values.keys(), key


@every_translation
def test_a_choice_made_in_english_is_made_in_translation(language):
    for key, english in messages(ENGLISH).items():
        for name, values in english.values.items():
            words = {value for value in values if isinstance(value, str)}
            assert not words or words <= messages(language)[key].values[name], key


@every_language
def test_every_case_asked_for_is_one_that_names_have(language):
    known = {case for message in messages(language).values() for case in message.values.get("case", ())}
    for key, message in messages(language).items():
        assert message.cases <= known, key


@every_language
def test_every_variant_formats_within_its_limits(language):
    for key in messages(language):
        limit = min(limit for keys, limit in LIMITS.items() if re.fullmatch(keys, key))
        for text in sentences(language, key):
            assert text or key.startswith("typed-"), key
            assert units(text) <= limit, (key, text)


@every_language
def test_bold_opens_and_closes(language):
    """Markdown does not see a `**` that has punctuation on its inner side and a letter on its outer."""
    for key in messages(language):
        for line in (line for text in sentences(language, key) for line in text.splitlines()):
            parts = f" {line} ".split("**")
            assert len(parts) % 2, key
            for before, bold, after in zip(parts[::2], parts[1::2], parts[2::2], strict=False):
                assert bold == bold.strip(), key
                for inner, outer in ((bold[0], before[-1]), (bold[-1], after[0])):
                    assert not (unicodedata.category(inner).startswith("P") and outer.isalnum()), key


@every_translation
def test_commands_and_small_print_are_kept(language):
    def marks(text):
        return sorted(re.findall(r"`[^`]*`|^-#? ", text, re.MULTILINE))

    for key in messages(ENGLISH):
        assert marks(sentences(language, key)[0]) == marks(sentences(ENGLISH, key)[0]), key


@every_language
def test_a_full_table_of_tsar_fits_in_alt_text(language):
    names, state, longest = [letter * 16 for letter in "ABCDEF"], TSAR.start(6, 1, {}), 0
    while seats := getattr(TSAR.status(state), "seats", ()):
        view = TSAR.view(state, seats[0])
        longest = max(longest, len("\n".join(TsarText().describe(view, names, CATALOGUE[language]))))
        state = TSAR.play(state, seats[0], TSAR.moves(view)[-1])[0]
    assert 0 < longest <= 1024


def test_english_has_every_key_that_the_source_uses():
    english = messages(ENGLISH)
    for call in calls(SPEAKERS):
        given = {keyword.arg for keyword in call.keywords}
        for key in filter(KEY.fullmatch, literals(call.args[0])):
            assert key in english
            assert None in given or english[key].values.keys() <= given, key
    for call in calls({"say", "Refusal"}):
        if isinstance(call.args[0], ast.JoinedStr):
            assert any(re.fullmatch(template(call.args[0]), key) for key in english), ast.unparse(call)


def test_the_source_uses_every_english_key():
    written = {text for node in source() for text in literals(node)}
    built = {template(node) for node in source() if isinstance(node, ast.JoinedStr)}
    built = {keys for keys in built if re.search("[a-z]", keys)}
    built |= {f"{prefix}-[a-z]+" for call in calls({"choices"}) for prefix in literals(call.args[0])}
    used = re.compile("|".join(built))
    assert [key for key in messages(ENGLISH) if key not in written and not used.fullmatch(key)] == []


@pytest.mark.parametrize(
    ("card", "count", "held", "taken"),
    [
        ("camel", 1, "верблюд", "верблюда"),
        ("camel", 2, "верблюди", "верблюдів"),
        ("camel", 11, "верблюдів", "верблюдів"),
        ("diamond", 1, "діамант", "діамант"),
        ("diamond", 4, "діаманти", "діаманти"),
        ("diamond", 5, "діамантів", "діамантів"),
        ("gold", 1, "золото", "золото"),
        ("silver", 3, "срібла", "срібла"),
        ("cloth", 1, "тканина", "тканину"),
        ("cloth", 7, "тканин", "тканин"),
        ("spice", 1, "спеція", "спецію"),
        ("spice", 2, "спеції", "спеції"),
        ("spice", 6, "спецій", "спецій"),
        ("leather", 3, "шкіри", "шкіри"),
    ],
)
def test_ukrainian_cards_agree_with_their_count_and_case(card, count, held, taken):
    say, cards = CATALOGUE["uk"], ",".join([card] * count)
    assert say("jaipur-cards", cards=cards) == f"{count} {held}"
    assert say("jaipur-took", name="Оля", cards=cards) == f"Оля бере {count} {taken}."


@pytest.mark.parametrize(
    ("key", "arguments", "part"),
    [
        ("jaipur-hand-lacks", {"card": "spice", "has": 0}, "немає спецій."),
        ("jaipur-market-lacks", {"card": "cloth", "has": 1}, "бракує тканини:"),
        ("jaipur-sold", {"name": "Оля", "cards": "leather", "rupees": 1}, "1 шкіру за 1 рупію."),
        ("jaipur-sold", {"name": "Оля", "cards": "gold,gold", "rupees": 12}, "2 золота за 12 рупій."),
        ("jaipur-sold", {"name": "Оля", "cards": "gold,gold", "rupees": 22}, "за 22 рупії."),
        ("tsar-enthroned", {"name": "Оля", "courtier": "monk"}, "веде Ченця"),
        ("tsar-prompt-floor", {"courtier": "envoy"}, "поселити Посла?"),
        ("tsar-if-crowned", {"courtier": "duchess", "points": 21}, "Княгиню коронують"),
        ("tsar-if-crowned", {"courtier": "guard", "points": 21}, "**21** очко."),
        ("tsar-if-crowned", {"courtier": "guard", "points": 14}, "**14** очок."),
        ("tsar-crowned", {"courtier": "duchess"}, "Княгиня стає царицею."),
        ("tsar-crowned", {"courtier": "hunter"}, "Мисливець стає царем."),
        ("tsar-voted-out", {"courtier": "duchess"}, "вибула"),
        ("top-row", {"place": 1, "name": "Оля", "rating": "1200", "games": 23}, "23 партії"),
    ],
)
def test_ukrainian_sentences_agree(key, arguments, part):
    assert part in CATALOGUE["uk"](key, **arguments)


def test_japanese_has_no_spaces_between_its_words():
    for key in messages("ja"):
        if not key.startswith(("typed-", "picture-")):
            assert not re.search(r"[、-鿿] +[、-鿿]", "\n".join(sentences("ja", key))), key
