"""People who do everything at random, on a Discord where things go wrong, while checks watch the bot.

    uv run -m tools.monkey --seed 1 --steps 5000

Besides the harsh stand-in's delays and limits, it meets failing requests, long and global 429s, a gateway
that drops, outages and crashes. Its report counts the 429s that it did not impose.

It learns the commands from what the bot registers, and taps whatever a person can see, so a new feature
joins by itself. `bias.py` holds the few names that it knows, and `tools/simulation/adapter.py` all that it
knows of the bot's insides.
"""
