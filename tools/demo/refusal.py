"""How any part of the demo says no to a visitor."""


class Refused(Exception):
    """Its text is a sentence that the page shows."""
