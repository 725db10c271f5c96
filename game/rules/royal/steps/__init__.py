"""The steps and questions of a turn, one file for each part of the rules."""
