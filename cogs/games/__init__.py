"""/games and /games-admin, and what their buttons do."""
