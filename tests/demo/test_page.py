"""What a visitor can do on the page, in Chromium."""

import re
from unittest import mock

import pytest
from playwright.async_api import expect

from tools.standin import V2
from tools.standin.messages import ROW, SELECT
from tools.visitor import DESKTOP, PHONE

MARKUP = "<img src=x onerror=alert(1)>**b**"


async def test_a_first_visit_on_a_phone(arrive, demo):
    asha = await arrive(PHONE)
    page, panel = asha.page, asha.answer
    await expect(page.get_by_text("Simulated chat")).to_be_in_viewport()

    # One tap starts a game, laid out as on Discord's phone app.
    await asha.press_button("Play Jaipur")
    assert await asha.await_turn(panel)
    await expect(panel.get_by_role("button", name="Resign")).to_be_in_viewport(ratio=1)
    assert (await panel.locator(".picture").bounding_box())["width"] == 260
    await expect(panel.locator(".text").last).to_have_css("font-size", "16px")
    boxes = [await button.bounding_box() for button in await panel.locator(".button").all()]
    assert {box["height"] for box in boxes} == {32}
    assert max(box["x"] + box["width"] for box in boxes) <= 340

    await asha.press(panel.locator(".picture"))
    assert (await page.locator("#enlarged img").bounding_box())["width"] == 360
    await asha.press_button("Close", page.locator("#enlarged"))

    # The hand is in the DM too, which is marked until it has been seen.
    switch = page.locator("#switch-pane")
    await expect(switch.get_by_label("unread")).to_be_visible()
    await asha.press(switch)
    await expect(asha.dm.locator(".picture")).to_be_visible()
    await asha.press(asha.dm.get_by_role("link", name="#games").first)
    await expect(switch).to_have_text("DM")

    await change_an_exchange_half_way(asha)

    await asha.send("/games list")
    await asha.press(asha.answer.get_by_role("link", name="Jaipur"))
    board = asha.channel.locator("article:not(.private)").first
    await expect(board).to_be_focused()
    await expect(board).to_be_in_viewport()

    # One menu, used twice for the same option, answers twice.
    for _ in range(2):
        before = await asha.channel.locator("article.private").count()
        await asha.choose(board.locator(".select"), "The board in words")
        await expect(asha.channel.locator("article.private")).to_have_count(before + 1)

    await asha.press_button("Dismiss", asha.answer)
    await expect(asha.channel.locator("article.private")).to_have_count(before)

    await use_a_menu_of_several_picks_twice(asha, demo)

    await asha.send("/games help")
    await asha.press(asha.answer.get_by_role("link", name="/games-admin check"))
    await expect(asha.channel.get_by_role("combobox")).to_have_value("/games-admin check ")

    # Another player has their own language and none of the first one's secrets, also after a reload.
    await asha.use_sidebar("Borys")
    await asha.use_sidebar("日本語")
    await page.reload()
    await expect(page.locator("#me")).to_contain_text("Borys")
    await expect(board).to_contain_text("Jaipur")
    await expect(page.locator("article.private, #dm-pane article")).to_have_count(0)
    await asha.press_button("Play Tsar")
    assert await asha.await_turn(panel)
    await expect(panel).to_contain_text("ルール")
    await panel.locator("img.emoji").first.evaluate("image => image.decode()")


async def change_an_exchange_half_way(visitor):
    panel = visitor.answer
    while True:
        assert await visitor.await_turn(panel)
        if len(bundles := await suggested_cards(visitor, "/jaipur exchange take:")) == 2:
            break
        await visitor.move(panel)
    payment, *_ = await suggested_cards(visitor, f"/jaipur exchange take:{','.join(bundles[1])} give:")
    await visitor.press_button("Exchange", panel)
    to_take, to_give = panel.locator(".row").first, panel.locator(".row ~ .row")
    for card in bundles[0]:
        await visitor.press(to_take.locator("button", has_text=card))
    while await to_take.locator(".primary").count():
        await visitor.press(to_take.locator(".primary").first)
    for card in bundles[1]:
        await visitor.press(to_take.locator("button", has_text=card))
    for card in payment:
        if card != "camel":  # Camels pay for the rest by themselves.
            await visitor.press(to_give.locator("button", has_text=card))
    await visitor.press_button("Confirm", panel)
    await expect(visitor.channel.locator("article:not(.private)").first).to_contain_text(
        re.compile("Asha took .*, and gave")
    )


async def suggested_cards(visitor, line):
    """The cards of the first two suggestions for a line. They are legal, whatever the deal."""
    box, options, found = visitor.channel.get_by_role("combobox"), visitor.channel.get_by_role("option"), []
    for index in range(2):
        await box.fill(line)
        await visitor.settled()
        if index < await options.count():
            await visitor.press(options.nth(index))
            found.append((await box.input_value()).removeprefix(line).split()[0].split(","))
    await box.clear()
    return found


async def use_a_menu_of_several_picks_twice(visitor, demo):
    """No screen of the bot has such a menu, so one is put into the channel. The bot refuses its id."""
    fake = demo.chat.fake
    options = [
        {"label": label, "value": label, "default": label == "gold"} for label in ("gold", "silk", "tea")
    ]
    select = {"type": SELECT, "custom_id": "x", "options": options, "min_values": 2, "max_values": 2}
    body = {"flags": V2, "components": [{"type": ROW, "components": [select]}]}
    fake.store.create(fake.world.channel(demo.chat.channel), body, {})
    demo.chat.note_change()
    with mock.patch.object(fake.users, "component", wraps=fake.users.component) as sent:
        for label in ("silk", "tea"):
            await visitor.choose(visitor.channel.locator("[data-key=x]"), label)
    assert [call.args[1] for call in sent.call_args_list] == [["gold", "silk"], ["gold", "tea"]]


@pytest.mark.long
async def test_two_players_meet_the_clock_and_a_restart(arrive, demo):
    asha, borys = await arrive(DESKTOP), await arrive(DESKTOP)
    await asha.send("/jaipur start opponent:@Borys pace:slow")
    await expect(
        asha.page.locator("#players button", has_text="Borys").get_by_label("1 unread")
    ).to_be_visible()
    await borys.use_sidebar("Borys")
    await borys.press_button("Accept", borys.channel.locator(".mentions-me"))
    for visitor in (asha, borys):
        await expect(visitor.dm.locator(".picture")).to_be_in_viewport()
        await expect(visitor.channel.get_by_role("combobox")).to_be_in_viewport()
    mover, waiter = (asha, borys) if await asha.dm.get_by_text("Your turn").count() else (borys, asha)
    board, ping = waiter.channel.locator("article:not(.private)").first, mover.channel.locator(".mentions-me")

    await waiter.use_sidebar("1 minute")
    await expect(ping.filter(has_text="Your turn")).to_be_visible()
    await waiter.use_sidebar("20 hours")
    await expect(ping.filter(has_text="in 4 hours")).to_be_visible()

    await demo.host.kill()
    await waiter.press_button("Rules", board)
    await expect(waiter.refusal).to_contain_text("not running")
    await waiter.use_sidebar("Restart the bot")

    # The new process has the table, and the time that was skipped.
    await waiter.use_sidebar("20 hours")
    await waiter.press_button("Claim the win", board)
    await expect(mover.dm.get_by_text("ran out of time")).to_be_visible()


@pytest.mark.long
async def test_keyboard_threads_and_text_that_looks_like_markup(arrive):
    asha = await arrive(DESKTOP)
    page, keyboard, box = asha.page, asha.page.keyboard, asha.channel.get_by_role("combobox")

    async def press(*keys):
        for key in keys:
            await keyboard.press(key)
            await asha.settled()

    async def tab_to(control, key="Tab"):
        await expect(control).to_be_visible()
        for _ in range(60):
            if await control.evaluate("control => control === document.activeElement"):
                return
            await keyboard.press(key)
        raise AssertionError(f"{control} cannot be reached")

    name = MARKUP[:32]
    await tab_to(page.get_by_label("Your name"))
    await keyboard.insert_text(name)
    await tab_to(box)
    await keyboard.insert_text(MARKUP)
    await press("Enter")
    await expect(asha.channel.locator(".chat")).to_have_text(MARKUP)
    await expect(asha.channel.locator("article bdi")).to_have_text(name)

    await keyboard.insert_text("/no such command")
    await press("Enter")
    await expect(asha.refusal).to_contain_text("nothing was sent")
    await expect(box).to_have_value("/no such command")
    await expect(asha.channel.locator("article")).to_have_count(1)

    await press("ControlOrMeta+A")
    await keyboard.insert_text("/sett")
    await asha.settled()
    await press("ArrowDown", "Enter", "ArrowUp", "Enter", "ArrowDown", "Enter")
    await expect(box).to_have_value("/games-admin settings threads:True ")
    await press("Enter")
    await keyboard.insert_text("/jaipur start computer:easy")
    await press("Enter")
    await expect(page.locator("#channels .thread").get_by_label("unread")).to_be_visible()
    await tab_to(asha.answer.get_by_role("link"), "Shift+Tab")
    await press("Enter")
    await expect(page.locator("#channels .thread")).to_have_attribute("aria-current", "true")
    await expect(page.locator("#channels .thread").get_by_label("unread")).to_have_count(0)

    await tab_to(asha.channel.get_by_role("button", name="Play", exact=True).first)
    await press("Space")
    assert await asha.await_turn(asha.answer)
    await tab_to(asha.answer.locator(".picture"))
    await press("Enter")
    await expect(page.locator("#enlarged")).to_be_visible()
    await press("Escape")
    await tab_to(asha.answer.locator("[data-key^='move:']:enabled").first)
    await press("Enter")
    await expect(asha.channel.locator("article:not(.private)").first).to_contain_text(name)
    assert await asha.answer.evaluate("panel => panel.contains(document.activeElement)")
    await expect(page.locator("img[src=x]")).to_have_count(0)

    # A shortcut finds its way into a new table's thread, or back to that of a running game.
    for game in ("Tsar", "Jaipur"):
        await asha.press_button(f"Play {game}")
        await expect(asha.channel.locator(".pane-title")).to_contain_text(game)
        await expect(asha.answer).to_contain_text("Round 1")
    await expect(page.locator("#channels .thread")).to_have_count(2)
