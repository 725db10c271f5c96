"""A board summed up: what can be worked out exactly, and what quick games by steady players show."""

from game.survey.sections import Section
from game.survey.summary import Survey

__all__ = ["Section", "Survey"]
