"""What happens between taps: keeping messages true, pings, the clock and computer turns."""
