"""The monkey's checks bite. Faults are planted in the bot's requests or in its database, not in its code."""

import asyncio
import json
import logging
import re
import sqlite3
from contextlib import closing

import pytest

from tools.monkey import bias
from tools.monkey.checks.errors import errors_reported
from tools.monkey.run import Monkey, Options
from tools.simulation import run, simulation
from tools.standin import EPHEMERAL, ApiError, buckets
from tools.standin.protocol import RateLimited

MOVES = 16  # enough for a game to be rated


class Story:
    """Two people play Jaipur for a while, the second resigns, and the first asks to be forgotten."""

    def __init__(self, sim, locale):
        self.sim, self.monkey = sim, Monkey(sim, Options(seed=1, steps=0))
        community = self.monkey.context.community
        self.winner, self.loser = community.people[1:3]
        self.channel = community.channels()[0].id
        for person in (self.winner, self.loser):
            sim.fake.world.user(person.id).locale = locale

    async def tell(self, plant, resign=True, forget=False):
        await self.sim.bot.start()
        plant(self)
        await self.monkey.take(self.play)
        if resign:
            await self.monkey.take(self.resign)
        if forget:
            await self.monkey.take(self.forget)
        await self.monkey.finish()

    async def play(self):
        monkey, start = self.monkey, self.monkey.explorer.named("jaipur start")
        await monkey.actor.command(self.winner, self.channel, start, {"opponent": self.loser.id})
        (self.table,) = self.sim.bot.open_tables()
        await monkey.player.press(self.loser, self.table.id, [bias.ACCEPT])
        await monkey.gameplay.play_at(self.table, MOVES)
        await asyncio.sleep(60)  # whoever is awaited is pinged

    async def resign(self):
        for verb in (bias.RESIGN, bias.RESIGN_NOW):
            await self.monkey.player.press(self.loser, self.table.id, [verb])

    async def forget(self):
        monkey, person = self.monkey, self.winner
        command = monkey.explorer.named(bias.ASK_TO_BE_FORGOTTEN)
        question = await monkey.actor.command(person, self.channel, command, {})
        await monkey.actor.tap(
            person, question, next(one for one in question.controls if one.verb == bias.FORGET)
        )
        await asyncio.sleep(5)
        await monkey.actor.command(self.loser, self.channel, monkey.explorer.named("jaipur start"), {})

    def tapped(self, verb):
        return self.monkey.journal.counts["buttons"][verb]

    def tamper(self, change):
        """Change each request before the monkey or the stand-in sees it."""
        before = self.sim.fake.before

        async def hook(call):
            change(call)
            await before(call)

        self.sim.fake.before = hook

    def rewrite(self, pattern, replacement):
        def change(call):
            call.body = json.loads(re.sub(pattern, replacement, json.dumps(call.body, ensure_ascii=False)))

        self.tamper(change)

    def sql(self, script):
        with closing(sqlite3.connect(self.sim.bot.database)) as db:
            db.executescript(script)


def findings(folder, plant, locale="en-US", **parts):
    async def main():
        async with simulation(folder / "durbar.sqlite3") as sim:
            story = Story(sim, locale)
            with errors_reported(story.monkey.journal):
                await story.tell(plant, **parts)
            return story.monkey.journal.findings

    return run(main())


def answers_are_public(story):
    def change(call):
        if call.interaction and call.body and "data" in call.body:
            call.body["data"]["flags"] = call.body["data"].get("flags", 0) & ~EPHEMERAL

    story.tamper(change)


def dms_are_swapped(story):
    swapped = {story.winner.id: story.loser.id, story.loser.id: story.winner.id}

    def change(call):
        if call.path == "/users/@me/channels":
            call.body["recipient_id"] = swapped[int(call.body["recipient_id"])]

    story.tamper(change)


def moves_are_not_answered(story):
    def change(call):
        if call.path.endswith("/callback") and story.tapped("move") == 3:
            raise ApiError(503)

    story.tamper(change)


def answers_stay_on_thinking(story):
    def change(call):
        if call.path.endswith("/callback") and story.tapped("resign") == 1:
            call.body = {"type": 5, "data": {"flags": EPHEMERAL}}

    story.tamper(change)


def pings_are_not_deleted(story):
    def change(call):
        if call.method == "DELETE" and call.counted:
            raise ApiError(404, 10008)

    story.tamper(change)


def a_label_is_too_long(story):
    story.rewrite('"label": "Rematch"', f'"label": "{"x" * 81}"')


def the_loser_gets_the_trophy(story):
    story.rewrite(r"🏆 \*\*.*?\*\* wins", f"🏆 **{story.loser.tag}** wins")


def the_result_alone_is_wrong(story):
    story.rewrite(r"(final result[^🏆]*🏆) \*\*.*?\*\* wins(?!.*rematch:)", rf"\1 **{story.loser.tag}** wins")


def boards_keep_their_play_button(story):
    story.rewrite('"replay:', '"play:')


def moves_are_not_offered(story):
    story.rewrite('"(move|draft):', r'"no-\1:')


def pings_go_to_user_0(story):
    story.rewrite(r"<@\d+>", "<@0>")


def a_forgotten_name_lingers(story):
    story.rewrite("a table is open", story.winner.tag)


def pauses_are_cut_short(limit):
    """Discord wants a pause of 20 seconds, but the bot hears of only one."""

    def plant(story):
        rate_limits = story.sim.fake.rate_limits
        admit = rate_limits.admit

        def misreport(call):
            try:
                admit(call)
            except RateLimited as refusal:
                refusal.body["retry_after"] = 1
                raise

        rate_limits.admit = misreport
        rate_limits.impose(20, limit)

    return plant


def an_error_is_logged(story):
    logging.getLogger("planted").error("Something broke")


def after(event, action):
    return lambda story: story.sql(f"CREATE TRIGGER planted AFTER {event} BEGIN {action}; END")


def names_are_copied(story):
    story.sql("CREATE TABLE copies (name)")
    after("INSERT ON players", "INSERT INTO copies VALUES (new.name)")(story)


moves_are_not_stored = after("INSERT ON log", "UPDATE log SET interaction = NULL")
earlier_moves_vanish = after("INSERT ON log WHEN new.kind = 'resign'", "UPDATE log SET interaction = NULL")
games_count_twice = after("INSERT ON ratings", "UPDATE ratings SET games = 2")
ratings_drift = after("INSERT ON ratings", "UPDATE ratings SET mu = mu + 1")
everyone_is_recorded_first = after("UPDATE OF rating ON seats", "UPDATE seats SET place = 1")
seats_lose_their_people = after("INSERT ON log WHEN new.number = 3", "UPDATE seats SET player = NULL")


def test_without_a_fault_nothing_is_found(tmp_path):
    assert not findings(tmp_path, lambda story: None, forget=True)


def test_a_pause_that_the_bot_keeps_to_is_no_finding(tmp_path):
    blocks = []
    assert not findings(tmp_path, lambda story: blocks.append(story.sim.fake.rate_limits.impose(12)))
    assert blocks[0].refused


@pytest.mark.logs_errors
@pytest.mark.parametrize(
    ("plant", "parts", "found"),
    [
        (dms_are_swapped, {}, "a secret reaches the wrong person"),
        (moves_are_not_answered, {}, "an interaction is not answered"),
        (answers_stay_on_thinking, {}, 'an interaction is left on "thinking"'),
        (an_error_is_logged, {}, "an error is logged by planted"),
        (pauses_are_cut_short(None), {}, "a request is made into a global 429 that the bot was told of"),
        (
            pauses_are_cut_short(buckets.EDIT),
            {},
            "a request is made into a route's 429 that the bot was told of",
        ),
        (a_label_is_too_long, {}, "a payload breaks a limit"),
        (pings_go_to_user_0, {}, "user 0 is mentioned"),
        (seats_lose_their_people, {}, "an open seat is nobody's"),
        (moves_are_not_stored, {}, "a move is confirmed before it is stored"),
        (earlier_moves_vanish, {}, "a confirmed move is lost"),
        (names_are_copied, {"forget": True}, "a forgotten person is in a database file"),
        (a_forgotten_name_lingers, {"forget": True}, "a forgotten person is named in public"),
        (pings_are_not_deleted, {}, "a ping is left over"),
        (boards_keep_their_play_button, {}, "a live board is left over"),
        (games_count_twice, {}, "a game is not rated exactly once"),
        (ratings_drift, {}, "a rating is not the sum of its changes"),
        (the_loser_gets_the_trophy, {}, "text and picture name different winners"),
        (the_result_alone_is_wrong, {}, "result and board name different winners"),
        (everyone_is_recorded_first, {}, "boards or records name different winners"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_planted_fault_is_found(tmp_path, plant, parts, found):
    assert found in findings(tmp_path, plant, **parts)


@pytest.mark.logs_errors
def test_a_table_that_offers_no_move_is_found(tmp_path):
    found = findings(tmp_path, moves_are_not_offered, resign=False)
    assert {"a table cannot be finished", "a table stays open"} <= found.keys()


@pytest.mark.parametrize("locale", ["en-US", "ja", "uk"])
def test_a_public_hand_is_recognised_by_its_words_in_every_language(tmp_path, locale):
    found = findings(tmp_path, answers_are_public, locale)["a secret is public"]
    assert any(finding.detail.startswith("the sentence") for finding in found)
