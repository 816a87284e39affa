"""Whole games against the real process and the harsh stand-in, through everything that can go wrong.

    uv run -m tools.soak --tables 200 --kills 100

The bot is killed, requests fail, the gateway drops, and people send doubled and stale taps. Some tables seat
computers, and some share a channel. The seed fixes the players, their choices and the odds of the faults.
The deals and the timing are the bot's own.
"""
