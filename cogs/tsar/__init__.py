"""Tsar in Discord."""

from cogs.hosted import Hosted
from cogs.tsar.controls import controls
from cogs.tsar.review import review
from render.tsar import pictures, telling
from rules.tsar import TSAR

HOSTED = Hosted(
    rules=TSAR,
    emoji="👑",
    accent=0x3D6FD1,
    telling=telling,
    pictures=pictures,
    controls=controls,
    read_order=lambda text, view: TSAR.read(text),
    # The election is public, but a DM left behind would be a lasting record of an earlier one.
    secret=lambda view: (view.favourites, view.vetoes, view.election),
    review=review,
    default_computers=3,
)
