"""Reading a typed command, and what is suggested on the way."""

import pytest

from tools.demo import typed_command
from tools.demo.refusal import Refused
from tools.demo.suggestions import Suggester
from tools.standin.protocol import OptionType
from tools.standin.world import User

PEOPLE = [User(1, "asha", "Borys"), User(2, "borys", "Big B")]
SLOW = {"name": "Slow", "value": "slow", "name_localizations": {"ja": "ゆっくり"}}


def option(name, type, **rest):
    return {"name": name, "type": type, "description": f"about {name}", **rest}


OFFERED = {
    "game swap": {
        "description": "Swaps",
        "options": [
            option(name, OptionType.STRING, required=True, autocomplete=True) for name in ("take", "give")
        ],
    },
    "game start": {
        "description": "Starts",
        "options": [
            option("rival", OptionType.USER),
            option("seats", OptionType.INTEGER, min_value=2, max_value=4),
            option("pace", OptionType.STRING, choices=[SLOW]),
            option("rated", OptionType.BOOLEAN),
        ],
    },
}


def read(line):
    return typed_command.values_of(typed_command.split(line, OFFERED), PEOPLE)


@pytest.mark.parametrize(
    ("line", "values"),
    [
        ("/game swap take:gold, silver give:2 camels", {"take": "gold, silver", "give": "2 camels"}),
        ("/Game  SWAP Give: a:b\u3000take: 金", {"give": "a:b", "take": "金"}),
        ("/game swap gold give:cloth", {"take": "gold", "give": "cloth"}),
        ("/game start", {}),
        ("/game start pace:ゆっくり seats:3 rated:False", {"pace": "slow", "seats": 3, "rated": False}),
        ("/game start rival:@borys pace:", {"rival": 2}),
        ("/game start rival:big b", {"rival": 2}),
    ],
)
def test_a_line_is_read(line, values):
    assert read(line) == values


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("/game swap take:gold", "needs give"),
        ("/game swap take:a take:b give:c", "twice"),
        ("/game start quickly", "cannot use “quickly”"),
        ("/game start seats:many", "a whole number"),
        ("/game start seats:1", "at least 2"),
        ("/game start seats:5", "at most 4"),
        ("/game start pace:fast", "one of slow"),
        ("/game start rated:maybe", "True or False"),
        ("/game start rival:@nobody", "someone on this server"),
    ],
)
def test_a_wrong_line_is_refused_with_its_reason(line, reason):
    with pytest.raises(Refused, match=reason):
        read(line)


def test_part_of_a_name_is_no_command():
    assert typed_command.split("/game starting", OFFERED) is None


@pytest.mark.parametrize(
    ("line", "lines"),
    [
        ("/", ["/game swap take:", "/game start "]),
        ("/sw", ["/game swap take:"]),
        ("/game swap ", ["/game swap take:take1 give:"]),
        ("/game swap take:gold ", ["/game swap take:gold give:give2 "]),
        ("/game swap take:gold gi", ["/game swap take:take1 give:", "/game swap take:gold give:"]),
        ("/game start ra", ["/game start rated:"]),
        ("/game start seats:", ["/game start seats:2 ", "/game start seats:3 ", "/game start seats:4 "]),
        ("/game start pace:ゆ", ["/game start pace:slow "]),
        ("/game start rival:big", ["/game start rival:@borys "]),
        ("/game start rival:a seats:2 rated:no ", ["/game start rival:a seats:2 rated:no pace:"]),
    ],
)
async def test_what_each_suggestion_would_make_of_a_line(line, lines):
    async def autocomplete(name, values, focused):
        return [{"name": "label", "value": f"{focused}{len(values)}"}]

    suggestions = await Suggester(OFFERED, PEOPLE, "ja", autocomplete).suggest(line)
    assert [item.line for item in suggestions.items] == lines
