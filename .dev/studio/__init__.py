"""Renders and measures the music and the effects. Samples are arrays, stereo in two columns."""

RATE = 44100
