"""The real bot process on the loopback stand-in, and people who play there by what they see.

    async with FakeDiscord() as fake:
        (channel,) = fake.add_guild()
        await Host(fake, folder).start()
        party = Party(fake, "jaipur", channel, {11: "dm", 12: "typed"})
        await party.sit_down()
        await party.play()

A `Party` needs only the stand-in, so it also plays in a simulation.
"""

from tools.loopback.host import Host, stored_tables
from tools.loopback.party import Party, Style, button_id
from tools.loopback.waiting import until, whole_answer

__all__ = ["Host", "Party", "Style", "button_id", "stored_tables", "until", "whole_answer"]
