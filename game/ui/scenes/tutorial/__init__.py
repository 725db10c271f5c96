"""The guided first games: a record played on the real table, with a lesson at each step."""
