"""A board summed up: what can be worked out exactly, and what quick games by steady players show."""

from game.analysis.survey.sections import Section
from game.analysis.survey.summary import Survey

__all__ = ["Section", "Survey"]
