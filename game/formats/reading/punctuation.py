"""What the typos in a board look like, for `syntax` and `slips` to find them."""

import re

CURLY_QUOTES = "“”„‘’‚«»"
ODD_DASHES = "‐‑‒–—―−•·"

# The keys whose value is in the writer's own words, and so can hold any punctuation.
TEXT_KEY = re.compile(
    "name|about|currency|money|label|text|help|casino|to|back.to|icon|picture|file|cover|backdrop|extends"
    "|(?!by)[a-z]{2}",  # a language
    re.I,
)
TIGHT_DASH = re.compile(r"-(?=[^\W\d]|[{\[\"'])")


def quoted(text: str) -> str:
    """The text as it can be typed into a board."""
    if text[:1] in CURLY_QUOTES:
        text = text.strip(CURLY_QUOTES)
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'
