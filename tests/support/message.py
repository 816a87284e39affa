"""One message, as a test reads it."""

from tools.loopback import button_id
from tools.standin import EPHEMERAL, V2, messages


class Message:
    """A message as it was when it was looked at."""

    def __init__(self, json, files):
        self.json = dict(json)  # The stand-in edits its own copy in place.
        self.id, self.channel_id = int(json["id"]), int(json["channel_id"])
        self.ephemeral = bool(json["flags"] & EPHEMERAL)
        self.plain = not json["flags"] & V2  # as a ping is
        self.pinged = [int(user["id"]) for user in json["mentions"]]
        self.pings_everyone = json["mention_everyone"]
        self.files = dict(files)
        self.pictures = [file for name, file in files.items() if name.endswith(".png")]

    @property
    def text(self):
        return messages.text(self.json)

    @property
    def alt(self):
        return messages.alt(self.json)

    @property
    def shows_hand(self):
        """Someone's cards or favourites, in the picture or in words."""
        return any(verb in f"{self.text} {self.alt}" for verb in (" holds ", " favours "))

    @property
    def controls(self):
        return messages.controls(self.json)

    @property
    def labels(self):
        return messages.labels(self.json)

    @property
    def verbs(self):
        return messages.verbs(self.json)

    @property
    def options(self):
        """The values in its selects, by their labels."""
        return {
            option["label"]: option["value"] for one in self.controls for option in one.get("options", ())
        }

    def id_of(self, label):
        return next(one["custom_id"] for one in self.controls if one.get("label") == label)

    def id_of_verb(self, verb):
        assert verb in self.verbs, self
        return button_id(self.json, verb)

    def __repr__(self):
        return f"<{self.text!r} {self.labels}>"
