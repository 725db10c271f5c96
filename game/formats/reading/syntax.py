"""Why YAML cannot read a text.

YAML names the place where it gave up, which can be many lines below the typo. So the lines above are
searched for likely typos, and one is blamed only if mending it lets YAML read further.
"""

import re
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

import yaml

CURLY_QUOTES = "“”„‘’‚«»"
ODD_DASHES = "‐‑‒–—―−•·"

# The keys whose value is in the writer's own words, and so can hold any punctuation.
TEXT_KEY = re.compile(
    "name|about|currency|money|label|text|help|casino|to|back.to|icon|picture|file|cover|backdrop|extends"
    "|(?!by)[a-z]{2}",  # a language
    re.I,
)
TIGHT_DASH = re.compile(r"-(?=[^\W\d]|[{\[\"'])")

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_MOST_TRIES = 12
_MOST_LINES = 2000
_LONGEST_LINE = 1200
_LONGEST_TEXT = 1 << 20

_KEY = re.compile(r"""(?:^[ -]*|[{\[,] *)["']?(\w[\w ]{0,40})["']?: +(?=\S)""")
_TIGHT_KEY = re.compile(r"""(?:^[ -]*|[{,] *)([^\W\d][\w +-]{1,40}|"[^"]{1,40}"|[0-9]+:1):(?=[^\s/\\])""")
_END_IN_BRACES = re.compile(r""", *["']?[a-z_]+["']?: |, *$| *[}\]][ }\]]*(?:,|#|$)|$""")
_END_OF_LINE = re.compile(r" +#.*| *$")
_QUOTED = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'(?!')""")
_CLOSED = rf"(?:{_QUOTED.pattern})(?= *(?:[,:}}\]]|$| #))"
_QUOTE_OR_COMMENT = re.compile(rf"""(?:^ *|[{{\[,] *|[:-] +)(?:{_CLOSED}|(["']))|(?:^| )#.*""")
_ELISION = re.compile(r"'(?:[0-9]|(?i:[kmnrst]|ns|ne|em|til|tis|twas)\b)")  # 's-Hertogenbosch, '80s
_NEXT_KEY = re.compile(r" (?=(?:\w+_\w+|colou?r|price|does|text|label|help|icon|picture|to|from|per|net): )")
_INNER_KEY = r"(?i:colou?r|price|does|text|picture|label|icon|help|copies|amount|to|from|per|net|\w+_\w+)"
_UNBRACED = re.compile(rf"( *(?:- +|\w+: +(?=[(\w]\w*: ))?)\(?(\w+: [^\"'{{]*?, *{_INNER_KEY}: .*)")
_NO_COLON = re.compile(r"([ -]*)([^\W\d][\w+]*)(?: *[=;：] *| +)([^\s:#][^:]*?) *$")
_BARE_COLOUR = re.compile(r": +(#[0-9a-fA-F]{3,6})\b")


def quoted(text: str) -> str:
    """The text as it can be typed into a board."""
    if text[:1] in CURLY_QUOTES:
        text = text.strip(CURLY_QUOTES)
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


class Typo(NamedTuple):
    """`line` and `column` count from 0. Writing `mended` from `column` up to `end` takes it away."""

    line: int
    column: int
    end: int
    mended: str
    cause: str
    facts: Mapping[str, object]


def typos_behind(text: str, error: yaml.MarkedYAMLError) -> list[Typo]:
    """Return the likely typos that explain a YAML error, if there are any."""
    if len(text) > _LONGEST_TEXT:
        return []
    lines, stop = text.split("\n"), _stop(error)
    prose = _block_text_lines(text)
    near = [
        (number, lines[number])
        for number in range(max(0, stop - _MOST_LINES), min(stop + 1, len(lines)))
        if number not in prose and len(lines[number]) <= _LONGEST_LINE
    ]
    # Whoever makes one of these makes it on line after line, and YAML needs all of them mended.
    dashes = [typo for line in near for typo in _dash(*line)]
    colons = [typo for line in near for typo in _tight_colon(*line)]
    finders = (_unbraced, _bare_colour, _in_values, _open_quote)
    others = [typo for line in near for find in finders for typo in find(*line)]
    # These look like the second line of a long text, so they count only where YAML gave up.
    last = [(number, line) for number, line in near if line.strip()][-2:]
    lacking = [typo for line in last for typo in (*_no_dash(*line, lines), *_no_colon(*line))]
    nearest = sorted(others, key=lambda typo: -typo.line)[:_MOST_TRIES]
    for typos in (dashes, colons, *([typo] for typo in nearest + lacking), _apart(dashes + colons + others)):
        if typos and _reads_past(_mended(lines, typos), stop):
            return typos[:_MOST_TRIES]
    return []


def _apart(typos: list[Typo]) -> list[Typo]:
    """Return the typos in the order of the text, without those that overlap an earlier one."""
    kept: list[Typo] = []
    for typo in sorted(typos, key=lambda typo: (typo.line, typo.column)):
        if not kept or (typo.line, typo.column) >= (kept[-1].line, kept[-1].end):
            kept.append(typo)
    return kept


def _mended(lines: list[str], typos: list[Typo]) -> str:
    lines = lines.copy()
    for typo in reversed(typos):
        lines[typo.line] = lines[typo.line][: typo.column] + typo.mended + lines[typo.line][typo.end :]
    return "\n".join(lines)


def _stop(error: yaml.MarkedYAMLError) -> int:
    """The line that YAML could not finish."""
    began_earlier = re.search("simple key|quoted scalar", str(error.context))
    mark = error.context_mark if began_earlier else error.problem_mark
    return mark.line if mark else 0


def _reads_past(text: str, line: int) -> bool:
    try:
        for event in yaml.parse(text, LOADER):
            if event.start_mark and event.start_mark.line > line:
                break
    except yaml.MarkedYAMLError as error:
        return _stop(error) > line
    except (yaml.YAMLError, UnicodeError):
        return False
    return True


def _block_text_lines(text: str) -> set[int]:
    """Return the numbers of the lines below a `|` or a `>`, where any punctuation is right."""
    blocks = re.finditer(r"^( *(?:- +)*)\S.*: +[|>][-+0-9]* *(?:#.*)?$", text, re.M)
    found: set[int] = set()
    for block in islice(blocks, _MOST_LINES):
        body = re.compile(rf"(?:\n(?: {{{len(block[1]) + 1}}}.*| *$))*", re.M).match(text, block.end())
        first = text.count("\n", 0, block.end()) + 1
        found.update(range(first, first + (body[0].count("\n") if body else 0)))
    return found


def _dash(number: int, line: str) -> Iterator[Typo]:
    rest = line.lstrip(" ")
    column = len(line) - len(rest)
    if rest and (rest[0] in ODD_DASHES or rest.startswith("* ")):
        yield Typo(number, column, len(line) - len(rest[1:].lstrip()), "- ", "odd_dash", {"text": rest[0]})
    elif TIGHT_DASH.match(rest):
        yield Typo(number, column, column + 1, "- ", "dash_needs_space", {})


def _tight_colon(number: int, line: str) -> Iterator[Typo]:
    for found in _TIGHT_KEY.finditer(line):
        key = f"{found[1]}:"
        yield Typo(number, found.start(1), found.end(), f"{key} ", "missing_space", {"key": key})


def _no_dash(number: int, line: str, lines: list[str]) -> Iterator[Typo]:
    column = len(line) - len(line.lstrip(" "))
    in_list = any(other.startswith(" " * column + "- ") for other in lines[max(0, number - 1) : number + 2])
    if in_list and re.match(r"\{|\w+ *$", line[column:]):
        yield Typo(number, column, column, "- ", "missing_dash", {})


def _no_colon(number: int, line: str) -> Iterator[Typo]:
    found = _NO_COLON.match(line)
    if found and not found[1].strip() and (re.search("[=;：0-9_]", line) or TEXT_KEY.fullmatch(found[2])):
        mended = f"{found[2]}: {found[3]}"
        yield Typo(number, found.start(2), len(line), mended, "key_needs_colon", {"text": mended})


def _unbraced(number: int, line: str) -> Iterator[Typo]:
    """Find several entries on one line that have one brace or none, or round brackets."""
    if found := _UNBRACED.match(line.rstrip()):
        entries = found[2]
        if entries.count("}") > entries.count("{") or entries.count(")") > entries.count("("):
            entries = entries[:-1]
        mended = f"{{{entries}}}"
        yield Typo(number, found.end(1), len(line), mended, "needs_braces", {"form": mended})


def _bare_colour(number: int, line: str) -> Iterator[Typo]:
    for found in _BARE_COLOUR.finditer(line):
        yield Typo(number, *found.span(1), "x", "colour_needs_quotes", {})


def _in_values(number: int, line: str) -> Iterator[Typo]:
    for key in _KEY.finditer(line):
        before, rest = line[: key.end()], line[key.end() :]
        in_braces = "{" in before or line.rstrip().endswith(",") or rest.count("}") > rest.count("{")
        end = (_END_IN_BRACES if in_braces else _END_OF_LINE).search(rest)
        value = rest[: end.start()] if end else rest
        if in_braces and value[:1] not in "{[" and (gap := _NEXT_KEY.search(value)):
            column = key.end() + gap.start()
            yield Typo(number, column, column + 1, ", ", "missing_comma", {})
        if TEXT_KEY.fullmatch(key[1]) and (cause := _fault_in_text(value)):
            words = value[1:-1] if cause in ("quote_in_quotes", "bad_escape") else value
            if cause == "open_quote":
                words = value[1:].rstrip("”“’\"'")
            yield Typo(number, key.end(), key.end() + len(value), "x", cause, {"text": quoted(words)})


def _fault_in_text(value: str) -> str | None:
    if not value or _QUOTED.fullmatch(value) or re.match(r"[|>][-+0-9]*$|\{.*: |[&*]\w+(?: |$)|#", value):
        return None
    first = value[0]
    if _ELISION.match(value):
        return "leading_apostrophe"
    if first in "\"'":
        if len(value) > 1 and value.endswith(first):
            return "bad_escape" if value.endswith('\\"') else "quote_in_quotes"
        return "needs_quotes" if re.search(rf"{first}(?!\w)", value[1:]) else "open_quote"
    if re.search(":(?: |$)", value):
        return "colon_in_text"
    if " #" in value:
        return "hash_in_text"
    return "needs_quotes" if re.search(r"^[@%`*|>,-]|[\[\]{}]", value) else None


def _open_quote(number: int, line: str) -> Iterator[Typo]:
    """Find a quote that is not closed, in a key, a colour or an item of a list."""
    for found in _QUOTE_OR_COMMENT.finditer(line):
        if found[1]:
            column = found.start(1)
            words = re.split(r"[,}\]]|: ", line[column + 1 :])[0]
            yield Typo(
                number, column, column + 1 + len(words), "x", "open_quote", {"text": quoted(words.rstrip())}
            )
            return
