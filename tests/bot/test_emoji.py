"""The buttons wear the games' own pieces once those are uploaded, and ordinary emoji until then."""

from io import BytesIO

from PIL import Image


def camel_emoji(panel):
    return next(one["emoji"] for one in panel.controls if one["label"] == "Camels")


def uploads(server):
    return [call for call in server.calls if call.method == "POST" and call.path.endswith("/emojis")]


async def test_each_is_uploaded_once_and_again_only_when_its_art_changes(server):
    emoji = server.fake.world.emoji
    names = {one.name for one in emoji.values()}
    emoji.clear()
    await server.restart()
    await server.wait(5)
    assert {one.name for one in emoji.values()} == names and len(uploads(server)) == 7 + 2 * 13
    assert {Image.open(BytesIO(one.image)).size for one in emoji.values()} == {(128, 128)}

    next(one for one in emoji.values() if one.name.startswith("camel_")).name = "camel_older"
    await server.restart()
    await server.wait(5)
    first, _ = await server.jaipur()
    assert len(uploads(server)) == len(names) + 1
    assert emoji[int(camel_emoji(first.dm_panel)["id"])].name in names


async def test_ordinary_emoji_serve_until_discord_takes_ours(server):
    server.fake.world.emoji.clear()
    server.refuse("POST", "/applications/*/emojis", status=503, times=1)
    await server.restart()
    first, _ = await server.jaipur(pace="slow")
    assert camel_emoji(first.dm_panel)["name"] == "🐪"
    await server.wait(700)
    assert camel_emoji(await first.panel())["name"].startswith("camel_")


async def test_a_game_goes_on_with_its_pictures_when_our_emoji_are_deleted(server):
    first, second = await server.jaipur()
    server.fake.world.emoji.clear()
    await first.slash("jaipur take", card="camels")
    await server.wait(3)
    assert second.dm_panel.pictures and await second.move_on(second.dm_panel, server.rng)
