"""Tsar in Discord."""
