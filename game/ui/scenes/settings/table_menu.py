"""The pause menu's entries at a table where people play."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from game.formats.records import Record
from game.play.going_back import past_turns
from game.rules.model import Word
from game.text.phrases import how_it_ends
from game.ui.kit.buttons import Button
from game.ui.kit.dialog import Confirm
from game.ui.scenes.settings.claim import Claim, can_be_claimed
from game.ui.scenes.settings.go_back import GoBack
from game.ui.scenes.settings.table_page import TablePage
from game.ui.table.live import LiveController
from game.ui.table.scene import TableScene


def table_entries(
    table: TableScene[Any],
    live: LiveController,
    go_back_to: Callable[[Record], object],
    reopen: Callable[[Record, Path], object],
) -> list[Button]:
    app, words, evening = table.app, table.words, live.match.record.evening
    board = live.match.record.board
    over = "" if live.match.state.question else words("problem.game_over")

    def asking(name: str, variant: str, do: Callable[[], object]) -> Callable[[], None]:
        def resume() -> None:
            do()
            app.stack.top.close()  # the pause menu

        text = words(f"evening.{name}.{variant}")
        return lambda: app.stack.push(Confirm(app, words(f"evening.{name}.title"), text, resume))

    last_round, count = (
        asking("last_round", how_it_ends(board), live.call_last_round),
        asking("count", board.game, lambda: live.request(Word.STOP)),
    )
    called = words("evening.already") if evening.last_round else over
    counted = words("evening.waiting.stop") if Word.STOP in evening.waiting else over
    no_turns = "" if past_turns(live.match) else words("go_back.nothing")
    go_back = Button(
        "go back",
        words("go_back.title"),
        lambda: app.stack.push(GoBack(table, go_back_to)),
        "undo",
        refusal=no_turns,
    )
    record, save, claim = live.match.record, live.session.save.path, []
    if save and can_be_claimed(record):
        ask = partial(app.stack.push, Claim(app, record, save, reopen))
        claim.append(Button("claim", words("claim.entry"), ask, "star"))
    if record.tour:  # the others would win a stop without playing it
        return [*claim, go_back]
    return [
        *claim,
        Button(
            "seats",
            words("seats.entry"),
            lambda: app.stack.push(TablePage(table, live)),
            "person",
            refusal=over,
        ),
        go_back,
        Button("last round", words("evening.last_round.title"), last_round, "hourglass", refusal=called),
        Button("count now", words("evening.count.title"), count, "coins", refusal=counted),
    ]
