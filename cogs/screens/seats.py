"""A member of Discord as a seat."""

import discord

from data.model.table import Seat
from render.labels import suits_every_picture
from render.user_text import cleaned, clipped

NAME_LIMIT = 32


def seat_of(user: discord.abc.User) -> Seat:
    name = clipped(cleaned(user.display_name), NAME_LIMIT)
    return Seat(user.id, name, username="" if suits_every_picture(name) else user.name)
