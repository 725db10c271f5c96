"""What is probably not meant in a board that can be played. None of it needs trial games."""

from collections.abc import Iterator

from game.formats.boards import BoardSource
from game.formats.in_effect import decks_of
from game.formats.reading.nodes import List, Map, Node, Scalar, walk
from game.formats.reading.problems import Problem
from game.formats.reading.reader import Entries
from game.formats.reading.slips import misread_text
from game.formats.reading.syntax import quoted
from game.rules.model import Board
from game.rules.royal.board import RoyalBoard
from game.rules.royal.effects import AnchorRound, Gamble, MayChallenge

DWARFING = 10  # times the starting cash


def warnings_in(source: BoardSource) -> list[Problem]:
    found = [*_misread_texts(source), *(list(_dwarfed_cash(source)) or _out_of_reach(source))]
    if isinstance(source.board, RoyalBoard):
        found += [*_lost_effects(source, source.board), *_unused_decks(source, source.board)]
        found += _idle_rules(source, source.board)
    own = {(one.place, one.cause): one for one in found if one.place.file == source.reader.file}
    return [own[key] for key in sorted(own)]


def _section(source: BoardSource, name: str) -> Entries:
    return source.reader.entries(source.entries.get(name, Scalar(source.node.place, "")))


def _misread_texts(source: BoardSource) -> Iterator[Problem]:
    for node in walk(source.node):
        for key, value in node.pairs if isinstance(node, Map) else ():
            if warning := misread_text(key, value):
                yield warning


def _dwarfed_cash(source: BoardSource) -> Iterator[Problem]:
    """The money was scaled down, but not all of it."""
    reader, cash = source.reader, source.board.rules.starting_cash
    large = [
        (name, amount)
        for name, part in _parts_in_play(source)
        for node in walk(part)
        if node.place.file != reader.file
        and (amount := reader.amounts.get(node.place, 0)) >= DWARFING * cash > 0
    ]
    if large:
        names, most = list(dict.fromkeys(name for name, _ in large)), max(amount for _, amount in large)
        facts = {"currency": reader.currency, "cash": cash, "most": most, "names": names}
        yield Problem(_section(source, "rules")["starting_cash"].place, "dwarfed_cash", facts)


def _parts_in_play(source: BoardSource) -> Iterator[tuple[str, Node]]:
    yield from _section(source, "rules").items()
    if isinstance(board := source.board, RoyalBoard):
        decks = decks_of([effect for field in board.track for effect in field.does])
        yield from (one for one in _section(source, "field_types").items() if one[0] in board.fields_by_name)
        yield from (one for one in _section(source, "decks").items() if one[0] in decks)
        yield from _section(source, "when").items()
        yield "track", source.entries["track"]


def _out_of_reach(source: BoardSource) -> Iterator[Problem]:
    board, reader, rules = source.board, source.reader, _section(source, "rules")
    cash = board.rules.starting_cash
    money = {"currency": reader.currency, "cash": cash}
    if (stake := reader.amounts[rules["minimum_stake"].place]) > cash and _takes_stakes(board):
        where = reader.blame(rules["minimum_stake"], rules["starting_cash"])
        yield Problem(where.place, "stake_out_of_reach", money | {"stake": stake})
    if not isinstance(board, RoyalBoard):
        return
    areas = map(reader.entries, reader.items(source.entries["track"]))
    nodes = [node for area in areas for node in reader.items(area["fields"])]
    # One dear casino can be saved up for, unless it costs more than the whole table has.
    cheapest = min(board.casinos, key=board.price_of)
    dear = [one for one in board.casinos if board.price_of(one) > cash * board.rules.max_players]
    for casino in [cheapest] if board.price_of(cheapest) > cash else dear:
        price = reader.entries(nodes[casino.field]).get("price")
        if price is None or board.track[casino.field].price is None:
            price = rules["casino_price"]
        facts = money | {"text": casino.name, "price": board.price_of(casino)}
        yield Problem(reader.blame(price, rules["starting_cash"]).place, "casino_out_of_reach", facts)
    for casino in sorted(board.rented):
        if (rent := board.rent_due(casino, [casino])) > cash:
            given = reader.entries(nodes[casino.field]) if board.track[casino.field].rent else rules
            where = reader.blame(given["rent"], rules["starting_cash"])
            yield Problem(where.place, "rent_out_of_reach", money | {"amount": rent})


def _takes_stakes(board: Board) -> bool:
    if not isinstance(board, RoyalBoard):
        return True
    return len(board.rented) < len(board.casinos) or any(map(board.has_effect, (Gamble, AnchorRound)))


def _idle_rules(source: BoardSource, board: RoyalBoard) -> Iterator[Problem]:
    """Rules 56 to 58, where they cannot do what they are for."""
    reader, rules, given = source.reader, board.rules, _section(source, "rules")
    money = {"currency": reader.currency, "cash": rules.starting_cash}
    if (rules.allowance or 0) > rules.starting_cash:
        where = reader.blame(given["allowance"], given["starting_cash"])
        yield Problem(where.place, "allowance_too_large", money | {"amount": rules.allowance})
    if rules.cash_challenge and not board.has_effect(MayChallenge):
        yield Problem(given["cash_challenge"].place, "no_challenge", {})
    elif (rules.cash_challenge or 0) > max(rules.starting_cash, rules.allowance or 0):
        where = reader.blame(given["cash_challenge"], given["starting_cash"])
        yield Problem(where.place, "challenge_out_of_reach", money | {"amount": rules.cash_challenge})
    if rules.fair_deal and not rules.dealt:
        yield Problem(given["fair_deal"].place, "nothing_dealt", {})


def _lost_effects(source: BoardSource, board: RoyalBoard) -> Iterator[Problem]:
    """A field type was given a new label, say, which replaced all of it."""
    reader, types = source.reader, _section(source, "field_types")
    before = reader.entries(source.inherited["field_types"]) if "field_types" in source.inherited else {}
    for name, node in types.items():
        if name in before and name in board.fields_by_name and "does" not in reader.entries(node):
            was = reader.entries(before[name]) if isinstance(before[name], Map) else {}
            if "does" in was and reader.items(was["does"]):
                does = [_on_one_line(was["does"])]  # in a list, it is never shortened
                facts = {"text": name, "does": does}
                yield Problem(types.keys_at[name].place, "effects_lost", facts)


def _on_one_line(node: Node) -> str:
    if isinstance(node, List):
        return f"[{', '.join(map(_on_one_line, node.items))}]"
    if isinstance(node, Map):
        return (
            "{" + ", ".join(f"{_on_one_line(key)}: {_on_one_line(value)}" for key, value in node.pairs) + "}"
        )
    is_plain = all(letter.isalnum() or letter in " _.<" for letter in node.text)
    return node.text if is_plain else quoted(node.text)


def _unused_decks(source: BoardSource, board: RoyalBoard) -> Iterator[Problem]:
    """A field type counts even off the track, as it may be waiting to be laid."""
    holders = [*(kind.does for kind in board.field_types.values()), *(field.does for field in board.track)]
    used = decks_of([effect for does in holders for effect in does])
    for name, key in _section(source, "decks").keys_at.items():
        if name not in used:
            yield Problem(key.place, "deck_unused", {"text": name, "does": f"[{{event: {{deck: {name}}}}}]"})
