"""Jaipur in Discord."""

from cogs.hosted import Hosted
from cogs.jaipur.controls import controls
from cogs.jaipur.orders import read_order
from cogs.jaipur.review import review
from render.jaipur import pictures, telling
from rules.jaipur import JAIPUR
from rules.jaipur.cards import CAMEL

HOSTED = Hosted(
    rules=JAIPUR,
    emoji="🐪",
    accent=0xE2725B,
    telling=telling,
    pictures=pictures,
    controls=controls,
    read_order=read_order,
    secret=lambda view: (view.hand[:CAMEL], view.bonuses),
    review=review,
    default_computers=1,
)
