"""Cups as plain values: who is in one, who meets whom, and how they stand."""
