"""The width of a picture, and the spacing of a row of things in it."""

WIDTH = 1000  # of every picture
CENTRE = WIDTH // 2


def centres(count: int, x: int, pitch: int, max_width: int = WIDTH) -> list[int]:
    """The centres of `count` things in a row around `x`: `pitch` apart, or closer to fit `max_width`."""
    pitch = min(pitch, max_width // max(count, 1))
    return [x + pitch * (2 * index + 1 - count) // 2 for index in range(count)]
