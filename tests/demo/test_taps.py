"""Every tap is delivered once, or visibly refused."""

import asyncio
import itertools
from unittest import mock

from playwright.async_api import expect

from tools.loopback import until
from tools.visitor import DESKTOP, DEVICES

UNANSWERED_AT_MOST = 3  # The bot itself refuses a person who has more than five taps in hand.


async def test_no_quick_tap_is_lost_while_its_message_keeps_changing(arrive, demo, any_device, long):
    taps = 500 if long else 15
    visitor, fake = await arrive(DEVICES[any_device]), demo.chat.fake
    panel, button = await panel_that_waits_for_a_rival(visitor, demo)
    box, answered = await button.bounding_box(), []
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    async def note_answer(call):
        if call.path.endswith("/callback"):
            answered.append(call.interaction)

    async def keep_changing():
        """The panel is drawn anew all the time, and people chat below it."""
        for number in itertools.count():
            fake.store.edit(panel, {}, {})
            if number % 10 == 0:
                fake.users.say(demo.chat.channel, list(demo.chat.players)[-1], f"chat {number}")
            demo.chat.note_change()
            await asyncio.sleep(0.03)

    # The taps go to a point on the screen. Playwright would try a tap on an element again if it missed.
    fake.after, changing = note_answer, asyncio.create_task(keep_changing())
    with mock.patch.object(fake.users, "send", wraps=fake.users.send) as sent:
        try:
            for made in range(taps):
                await until(lambda made=made: made - len(answered) < UNANSWERED_AT_MOST)
                if any_device == "phone":
                    await visitor.page.touchscreen.tap(x, y)
                else:
                    await visitor.page.mouse.click(x, y, delay=made % 30)
            await until(lambda: len(answered) >= taps)
            await visitor.settled()
        finally:
            changing.cancel()
    assert [call.args[3]["custom_id"] for call in sent.call_args_list] == [
        await button.get_attribute("data-key")
    ] * taps
    assert len(set(answered)) == taps


async def panel_that_waits_for_a_rival(visitor, demo):
    """Gives its message and its Refresh button, with so much chat below that more will not move it."""
    await visitor.send("/jaipur start opponent:@Borys pace:slow")
    await visitor.use_sidebar("Borys")
    await visitor.press_button("Accept", visitor.channel.locator(".mentions-me"))
    if await visitor.answer.get_by_text("Your turn").count():
        await visitor.move(visitor.answer)
    await visitor.press_button("Refresh", visitor.answer)
    for number in range(20):
        demo.chat.fake.users.say(demo.chat.channel, list(demo.chat.players)[-1], f"earlier chat {number}")
    demo.chat.note_change()
    await expect(visitor.channel.get_by_text("earlier chat 19")).to_be_attached()
    message = demo.chat.fake.messages[await visitor.answer.get_attribute("data-id")]
    return message, visitor.answer.get_by_role("button", name="Refresh")


async def test_a_tap_that_cannot_be_delivered_says_so(arrive, demo):
    visitor, fake = await arrive(DESKTOP), demo.chat.fake
    page, button = visitor.page, visitor.answer.get_by_role("button", name="Jaipur rules")

    async with page.expect_websocket() as opening:
        await page.reload()
    await expect(page.get_by_text("Simulated chat")).to_be_visible()
    socket = await opening.value
    await visitor.send("/games help")
    await button.hover()
    await page.mouse.down()
    async with socket.expect_event("framereceived"):
        fake.delete(*fake.messages.values())
        demo.chat.note_change()
    await page.mouse.up()
    await expect(visitor.refusal).to_contain_text("deleted")
    await expect(page.locator("article")).to_have_count(0)

    taps = []

    def break_at_the_first_tap(route):
        server = route.connect_to_server()

        async def relay(frame):
            if '"tap"' in frame:
                taps.append(frame)
            if taps == [frame]:
                await route.close()
            else:
                server.send(frame)

        route.on_message(relay)

    await visitor.send("/games help")
    await page.route_web_socket("**/socket?*", break_at_the_first_tap)
    await page.reload()
    await visitor.press(button)
    await expect(visitor.refusal).to_contain_text("connection broke")

    # The page connects again by itself, and does not repeat the tap.
    await expect(page.locator("#status")).to_have_text("Simulated chat")
    await visitor.press(button)
    assert len(taps) == 2
    await expect(page.locator("article")).to_have_count(2)
