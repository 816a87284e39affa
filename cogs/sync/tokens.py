"""The interactions through which panels can still be edited, outside Discord's global limit."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

import discord
from cachetools import TTLCache

from data.model.slots import OpenedPanel, Slot

TOKEN_SECONDS = 14.5 * 60  # Discord allows 15 minutes.
TABLES = 20_000

PanelSlot = Slot | OpenedPanel


class Token(NamedTuple):
    interaction: discord.Interaction
    message: int  # 0 if its id never arrived
    tapped_at: float

    @property
    def expires_at(self) -> float:
        return self.tapped_at + TOKEN_SECONDS


class PanelTokens:
    """They are kept in memory only. Build this inside the event loop."""

    def __init__(self, time: Callable[[], float]) -> None:
        self._time = time
        self._by_table = TTLCache[int, dict[PanelSlot, Token], float](
            TABLES, TOKEN_SECONDS, asyncio.get_running_loop().time
        )

    def get(self, table: int, slot: PanelSlot) -> Token | None:
        token = self._by_table.get(table, {}).get(slot)
        return token if token and token.tapped_at <= self._time() < token.expires_at else None

    def users_with_opened_panels(self, table: int) -> list[int]:
        return [slot.user for slot in self._by_table.get(table, ()) if isinstance(slot, OpenedPanel)]

    def add(self, table: int, slot: PanelSlot, interaction: discord.Interaction, message: int) -> None:
        token = Token(interaction, message, self._time())
        self._by_table[table] = self._by_table.get(table, {}) | {slot: token}

    def drop(self, table: int, slot: PanelSlot) -> None:
        self._by_table.get(table, {}).pop(slot, None)
