"""The buttons and commands that the monkey knows by name. Any other is used at an ordinary rate."""

from collections import Counter

# Button verbs.
MOVE = "move"
MOVING = (MOVE, "draft", "ask", "continue")
OPEN_PANEL = ("play", "refresh")
JOIN, ACCEPT, START, ADD_COMPUTER = "join", "accept", "start", "add-computer"
GO_ON_WITHOUT = ("claim", "takeover")
RETURN = "return"
RESIGN, RESIGN_NOW = "resign", "resign-now"
REMATCH = "rematch"
FORGET = "forget"
CUP_JOIN, CUP_START = "cup-join", "cup-start"
OF_A_LIVE_BOARD = ("play", JOIN, ACCEPT, START)

LAPSE_NOTICE = " start`"  # Only this lasting plain message names the command that opens a table.

# Commands.
OPEN_TABLE = "start"  # a subcommand of every game
OPEN_CUP = "cup open"
LIST_TABLES = "games list"
ASK_TO_BE_FORGOTTEN = "games forget"

# What ends games is done rarely at random, or few would get far. An ordinary weight is 1.
WEIGHTS = {
    RESIGN_NOW: 0.1,
    FORGET: 0.05,
    "cancel": 0.3,
    "cup-cancel-now": 0.3,
    "close": 0.5,
    "games-admin close": 0.7,
}
UNTRIED_WEIGHT = 20


def weight(name: str, used: Counter[str]) -> float:
    """How likely a command or a verb is to be picked among others. What is yet untried comes first."""
    return WEIGHTS.get(name, 1) if used[name] else UNTRIED_WEIGHT
