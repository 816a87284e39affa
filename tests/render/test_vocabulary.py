"""Cards and courtiers as people type them."""

import re
import unicodedata
from collections import defaultdict
from contextlib import suppress
from random import Random

import pytest

from cogs.jaipur.orders import CARD_NAMES, typed_cards
from cogs.tsar.commands import COURTIER_NAMES
from render.catalogue import LANGUAGES
from render.vocabulary import LARGEST_COUNT, LIMIT, NOTE
from rules.game import Refusal
from rules.jaipur import cards as jaipur_cards
from rules.jaipur.cards import spread
from rules.tsar.court import BY_WORD
from tests.support.games import CATALOGUE

CARDS, COURTIERS = tuple(jaipur_cards.BY_WORD), tuple(BY_WORD)
VOCABULARIES = {CARDS: CARD_NAMES, COURTIERS: COURTIER_NAMES}

EXAMPLES = {
    "emoji": [
        ("💎🥇🥈", "diamond,gold,silver"),
        ("🌶️🌶 🧵", "cloth,spice,spice"),
        ("3🐪 👞", "camel,camel,camel,leather"),
        ("💎×2、🐪", "camel,diamond,diamond"),
    ],
    "separators": [
        ("cloth/spice|camel", "camel,cloth,spice"),
        ("silver & leather.", "leather,silver"),
        ("gold · cloth • spice", "cloth,gold,spice"),
        ("生地・革，銀", "cloth,leather,silver"),
        ("金銀", "gold,silver"),
        ("тканина; шкіра+спеції", "cloth,leather,spice"),
    ],
    "and": [
        ("spice, cloth, and a camel", "camel,cloth,spice"),
        ("silver plus gold", "gold,silver"),
        ("香辛料と布", "cloth,spice"),
        ("らくだやかわ", "camel,leather"),
        ("срібло й алмаз та прянощі", "diamond,silver,spice"),
        ("золото зі сріблом", "gold,silver"),
    ],
    "counts before": [
        ("3 x spice", "spice,spice,spice"),
        ("two cloth one camel", "camel,cloth,cloth"),
        ("2silver leather", "leather,silver,silver"),
        ("gold, 2 cards of cloth", "cloth,cloth,gold"),
        ("銀と2枚の金貨", "gold,gold,silver"),
        ("二頭の駱駝", "camel,camel"),
        ("2х шкіра", "leather,leather"),
        ("дві карти тканини", "cloth,cloth"),
        ("п'ять верблюдів", "camel,camel,camel,camel,camel"),
        ("пʼять шкір", "leather,leather,leather,leather,leather"),
    ],
    "counts after": [
        ("silver*2 spice", "silver,silver,spice"),
        ("leather (3)", "leather,leather,leather"),
        ("camel: 2, gold: 1", "camel,camel,gold"),
        ("スパイス2枚皮", "leather,spice,spice"),
        ("金を二枚と銀ひとつ", "gold,gold,silver"),
        ("ラクダ3頭", "camel,camel,camel"),
        ("срібло х2 золото", "gold,silver,silver"),
        ("спеції 2 шт.", "spice,spice"),
    ],
    "endings": [
        ("silvers, leathers, cloths", "cloth,leather,silver"),
        ("верблюда, шкіру, спецію", "camel,leather,spice"),
        ("верблюдами, тканиною, прянощів", "camel,cloth,spice"),
        ("2 золотих, діамантом", "diamond,gold,gold"),
    ],
    "prefixes": [
        ("g si sp", "gold,silver,spice"),
        ("2 cam, cl", "camel,camel,cloth"),
        ("香辛、ダイ", "diamond,spice"),
        ("зол ср вер", "camel,gold,silver"),
    ],
    "normalisation": [
        ("ＣＬＯＴＨ　ｘ２", "cloth,cloth"),
        ("ﾀﾞｲﾔ､ﾗｸﾀﾞ②", "camel,camel,diamond"),
        ("ШКІРА І СПЕЦІЇ", "leather,spice"),
        (unicodedata.normalize("NFD", "спеції й ラクダ"), "camel,spice"),
    ],
    "mixed": [("gold と 2 верблюди", "camel,camel,gold")],
}


def read_one(text, words):
    return VOCABULARIES[words].read_one(text)


def means(text):
    return ",".join(sorted(card.word for card in spread(typed_cards(text))))


def refusal(read, *arguments):
    with pytest.raises(Refusal) as caught:
        read(*arguments)
    return caught.value


def letters(text):
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


def words_of(language, kind):
    return CATALOGUE[language](f"typed-{kind}").split()


def forms_of(language, word):
    stems = [CATALOGUE[language].name(word), *words_of(language, word)]
    endings = ["", *words_of(language, "endings")]
    return [stem + ending for stem in stems for ending in endings if stem.isalpha() or not ending]


def numbers_of(language):
    return [forms.split() for forms in CATALOGUE[language]("typed-numbers").split(",")]


@pytest.mark.shared
def test_the_shared_rows(shared):
    _, *rows = filter(None, shared("typed-cards.tsv").read_text("utf-8").split("\n"))
    assert rows
    for typed, meaning in (row.rsplit("\t", 1) for row in rows):
        if meaning != "?":
            assert means(typed) == meaning, typed
            continue
        refused = refusal(typed_cards, typed)
        if refused.key not in ("typed-nothing", "typed-too-long"):  # which have no part to name
            part = refused.details["text"]
            assert part, typed
            assert letters(part.removesuffix("…")) in letters(typed)
            assert all(part in CATALOGUE[language](refused.key, **refused.details) for language in LANGUAGES)


@pytest.mark.parametrize(("typed", "meaning"), [row for rows in EXAMPLES.values() for row in rows])
def test_examples(typed, meaning):
    assert means(typed) == meaning


@pytest.mark.parametrize(
    ("typed", "key", "part"),
    [
        ("cloth, pearls", "typed-unknown", "pearls"),
        ("金、真珠", "typed-unknown", "真珠"),
        ("золото і перли", "typed-unknown", "перли"),
        ("-2 spice", "typed-unknown", r"\-2"),
        ("gold 🍌", "typed-unknown", "🍌"),
        ("c, gold", "typed-ambiguous", "c"),
        ("с, шкіра", "typed-ambiguous", "с"),
        ("gold, 12 camels", "typed-bad-count", "12 camels"),
        ("革0枚", "typed-bad-count", "革0"),
        ("шкіра, 3", "typed-bad-count", "3"),
        ("cloth 3 spice", "typed-whose-count", "cloth 3 spice"),
        ("金2銀", "typed-whose-count", "金2銀"),
        (" , and ", "typed-nothing", None),
    ],
)
def test_a_refusal_names_what_could_not_be_read(typed, key, part):
    refused = refusal(typed_cards, typed)
    assert (refused.key, refused.details.get("text")) == (key, part)


@pytest.mark.parametrize(
    ("typed", "courtier"),
    [
        ("DUCH", "duchess"),
        ("j", "janitor"),
        ("コック", "cook"),
        ("きし", "knight"),
        ("銀行", "banker"),
        ("Княгиню", "duchess"),
        ("ченця", "monk"),
        ("вартового", "guard"),
        ("посла", "envoy"),
    ],
)
def test_courtiers(typed, courtier):
    assert read_one(typed, COURTIERS) == (courtier, None)


def test_one_kind_is_one_kind():
    assert read_one("gold, 2 золота", CARDS) == ("gold", 3)
    assert refusal(read_one, "cook and monk", COURTIERS).key == "typed-several"


@pytest.mark.parametrize(
    ("typed", "words"),
    [("", set(CARDS)), ("S", {"silver", "spice"}), ("らく", {"camel"}), ("шк", {"leather"}), ("q", set())],
)
def test_half_typed_names(typed, words):
    assert CARD_NAMES.completions(typed) == words


@pytest.mark.parametrize("words", [CARDS, COURTIERS], ids=["cards", "courtiers"])
def test_no_word_means_two_things(words):
    meanings = defaultdict(set)
    for language in LANGUAGES:
        groups = {word: forms_of(language, word) for word in words}
        groups |= {
            kind: words_of(language, kind) for kind in ("and", "times", "counter", "of", "filler", "all")
        }
        groups |= dict(enumerate(numbers_of(language), 1))
        for meaning, forms in groups.items():
            for form in forms:
                meanings[re.sub("[ぁ-ゖ]", lambda kana: chr(ord(kana[0]) + 0x60), form.casefold())].add(
                    meaning
                )
                assert meaning not in words or read_one(form, words) == (meaning, None)
    assert {form: some for form, some in meanings.items() if len(some) > 1} == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_names_read_back_as_they_are_shown(language):
    say = CATALOGUE[language]
    for words in (CARDS, COURTIERS):
        for word in words:
            assert read_one(f"{say.name(word)} {NOTE} ⭐ {NOTE} → 4", words) == (word, None)
            for case in ("", "counted", "accusative", "genitive"):
                for count in range(1, LARGEST_COUNT + 1):
                    name = say.name(word, case, count)
                    assert word in VOCABULARIES[words].completions(name)
                    assert read_one(say("counted", name=name, count=count), words) == (word, count)


@pytest.mark.parametrize("language", LANGUAGES)
def test_bundles_read_back_as_they_are_shown(language):
    rng = Random(1)
    for _ in range(300):
        cards = ",".join(sorted(rng.choices(CARDS, k=rng.randint(1, 7))))
        assert means(CATALOGUE[language]("jaipur-cards", cards=cards)) == cards


def written(rng, word, count):
    """Some of one card, in any language and any way of counting."""
    language = rng.choice(LANGUAGES)
    name = rng.choice(forms_of(language, word))
    number = rng.choice([str(count), rng.choice(numbers_of(language)[count - 1])])
    times, counter, of = (rng.choice(words_of(language, kind)) for kind in ("times", "counter", "of"))
    styles = [
        " ".join([name] * count),
        f"{count}{name}",
        f"{name}{count}",
        f"{number} {name}",
        f"{name} {number}",
        f"{count}{times} {name}",
        f"{name} {times}{count}",
        f"{name} {number} {counter}",
        f"{number} {counter} {of} {name}",
    ]
    return rng.choice(styles)


def test_any_bundle_written_any_way_reads_back():
    rng, read = Random(2), 0
    separators = [",", ", ", " ; ", "+", " & ", "/", "、", "・", "\n"]
    separators += [f" {word} " for language in LANGUAGES for word in words_of(language, "and")]
    for _ in range(2000):
        bundle = {word: rng.randint(1, 5) for word in rng.sample(CARDS, rng.randint(1, 4))}
        text = rng.choice(separators).join(written(rng, word, count) for word, count in bundle.items())
        text = rng.choice([text, text.upper(), unicodedata.normalize("NFD", text)])
        if len(text) <= LIMIT:
            assert means(text).split(",") == sorted(word for word, n in bundle.items() for _ in range(n)), (
                text
            )
            read += 1
    assert read > 1500


def test_junk_is_read_or_refused():
    rng = Random(3)
    pieces = [*"0123456789 ,-x×*·'`@<>\\\n\0\u200b\u202e\u0301\ud800²½٣〇㍿ﷺßİ", *CARDS, *COURTIERS]
    pieces += [
        word for one in LANGUAGES for kind in ("and", "counter", "gold") for word in words_of(one, kind)
    ]
    for _ in range(2000):
        parts = rng.choices([*pieces, chr(rng.randrange(0x110000))], k=rng.randint(0, 8))
        text = rng.choice(["", " "]).join(parts)
        try:
            assert all(word in CARDS for word, _ in CARD_NAMES.read_counted(text))
        except Refusal as refused:
            assert CATALOGUE[rng.choice(LANGUAGES)](refused.key, **refused.details).encode()
        with suppress(Refusal):
            assert read_one(text, COURTIERS)[0] in COURTIERS
        assert CARD_NAMES.completions(text) <= set(CARDS)


def test_long_text_is_refused():
    assert means("gold".ljust(100)) == "gold"
    assert refusal(typed_cards, "gold".ljust(101)).key == "typed-too-long"
    assert refusal(read_one, f"cook {NOTE}".ljust(101), COURTIERS).key == "typed-too-long"
