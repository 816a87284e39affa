"""Cups: their commands, their message, and the jobs that run them."""
