"""A cup's file and an invitation's members, through the page."""

from playwright.async_api import expect

from tools.visitor import PHONE


async def test_a_cup_is_joined_started_and_exported(arrive):
    visitor = await arrive(PHONE)
    await visitor.send("/cup open game:jaipur format:knockout")
    for name in ("Borys", "Chie", "Emi", "Asha"):
        await visitor.use_sidebar(name)
        await visitor.press_button("Join", visitor.channel)
    await visitor.press_button("Start", visitor.channel)
    await expect(visitor.channel.get_by_role("button", name="My games")).to_be_visible()
    await visitor.send("/cup export")
    async with visitor.page.expect_download() as download:
        await visitor.answer.get_by_role("link", name="cup.csv").tap()
    assert "Borys" in (await (await download.value).path()).read_text("utf-8-sig")

    await visitor.send("/tsar start")
    await visitor.press_button("Invite", visitor.answer)
    await visitor.choose(visitor.answer.locator(".select"), "Dmytro", "Farid")
    await expect(visitor.channel.get_by_text("invites you to a table of Tsar")).to_be_visible()
