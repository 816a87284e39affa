"""The drawing machinery: palette, sprites, SVG, lettering, canvas and PNG. It knows of no game."""
