"""Jaipur in pictures and sentences."""
