"""The games, pure: no Discord, I/O, clock or sentences."""
