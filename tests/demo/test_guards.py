"""Only the demo's own page can drive it, and only as its player."""

import aiohttp
import pytest
from yarl import URL

ELSEWHERE = "elsewhere.example"  # only ever sent as a header


async def ask(socket, type, **fields):
    await socket.send_json({"type": type, "id": 1, **fields})
    while (event := await socket.receive_json())["type"] != "reply":
        pass
    return event


async def test_other_sites_and_bad_requests_are_refused(demo):
    page, stand_in = URL(demo.url), URL(f"http://127.0.0.1:{demo.chat.fake.port}")
    async with aiohttp.ClientSession() as browser:
        for address in (page / "socket", stand_in):
            renamed = f"{ELSEWHERE}:{address.port}"
            for headers in (
                {"Origin": f"http://{ELSEWHERE}"},
                {"Origin": "http://127.0.0.1:1"},
                {"Origin": "null"},
                {"Origin": f"http://{renamed}", "Host": renamed},
            ):
                with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                    await browser.ws_connect(address, headers=headers)
        messages = stand_in / f"api/v10/channels/{demo.chat.channel}/messages"
        assert (await browser.post(messages, headers={"Origin": "null"}, json={"content": "x"})).status == 403
        for address in (page, messages):
            assert (await browser.get(address, headers={"Host": ELSEWHERE})).status == 403
        assert "frame-ancestors 'none'" in (await browser.get(page)).headers["Content-Security-Policy"]

        socket = await browser.ws_connect(page / "socket", origin=str(page.origin()))
        asha, borys, *_ = map(str, demo.chat.players)
        private = (await ask(socket, "send", channel=str(demo.chat.channel), text="/games help"))["message"]
        assert "refusal" not in await ask(socket, "become", player=borys)
        for type, fields in [
            ("tap", {"message": private, "control": "rules:0:0:jaipur"}),
            ("dismiss", {"message": private}),
            ("tap", {"message": "1", "control": "rules:0:0:jaipur"}),
            ("send", {"channel": asha, "text": "in another's DM"}),
            ("send", {"channel": borys, "text": "x" * 2001}),
            ("send", {"channel": str(demo.chat.channel), "text": "/games-admin check"}),
            ("become", {"player": "1000"}),
            ("profile", {"name": " "}),
            ("profile", {"locale": "xx"}),
            ("shortcut", {"name": "chess"}),
        ]:
            assert (await ask(socket, type, **fields))["refusal"].endswith("."), type
        assert list(demo.chat.fake.messages) == [private]

        await socket.send_json({"type": "skip", "id": 1, "seconds": -1})
        assert (await socket.receive()).data == aiohttp.WSCloseCode.UNSUPPORTED_DATA
