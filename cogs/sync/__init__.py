"""Keeping messages true. Boards, panels and pings say what should exist, and MessageSync makes it so."""
