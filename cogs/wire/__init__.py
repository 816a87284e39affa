"""Getting a screen to Discord."""
