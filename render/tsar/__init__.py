"""Tsar in pictures and sentences."""
