"""What a table looks like: pure functions from a table to a screen."""
