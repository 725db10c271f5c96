"""The survey as pictures: how long games take, where tokens land, and whom the bets favour."""

from collections import Counter
from fractions import Fraction
from functools import partial

from game.analysis.survey import Survey
from game.analysis.survey.sections import SECONDS_A_DECISION, usual_minutes
from game.rules.anchor.cloth import Cloth
from game.rules.royal.spec import BoardSpec
from game.text.translator import term
from game.ui.art.inks import RED
from game.ui.art.pictures import draw_emblem, draw_picture
from game.ui.art.posters import Poster
from game.ui.core.boxes import Box, Cutter, centred, columns, inset, rows
from game.ui.core.canvas import CENTRE, RIGHT, Canvas
from game.ui.core.frame import Frame, Tip
from game.ui.core.stack import Scene
from game.ui.core.theme import Gap, Height, Type
from game.ui.kit.article import Article, Paragraph
from game.ui.kit.charts.axes import ticks
from game.ui.kit.ornament import paper
from game.ui.kit.page import draw_page
from game.ui.scenes.workshop.editor.state import EditorState
from game.ui.scenes.workshop.editor.tiles import tiles_of
from game.ui.scenes.workshop.editor.verdict import BoardVerdict

_BINS = 12
_MOST_EDGES = 12


class SurveyScene(Scene):
    def __init__(self, state: EditorState, verdict: BoardVerdict) -> None:
        super().__init__(state.app)
        assert verdict.survey
        self.state, self.verdict, self.survey = state, verdict, verdict.survey
        self._details = Article("details", on_paper=True)

    def update(self, seconds: float) -> bool:
        before = self._progress
        self.verdict.update(seconds)
        return self._progress != before

    @property
    def _progress(self) -> int:
        return int(self.survey.progress * 10)

    def draw(self, frame: Frame) -> None:
        words, survey = self.state.words, self.survey
        cut = Cutter(draw_page(frame, self, words("editor.survey.title"), RED))
        self._draw_details(
            frame, self._sheet(frame, cut.right(330, Gap.MEDIUM), words("editor.survey.details"))
        )
        if isinstance(survey.board, BoardSpec):
            self._draw_visits(
                frame, self._sheet(frame, cut.bottom(230, Gap.MEDIUM), words("editor.survey.visits"))
            )
        length, edges = columns(cut.rest, 2, Gap.MEDIUM)
        self._draw_lengths(frame, self._sheet(frame, length, words("survey.length.title")))
        self._draw_edges(frame, self._sheet(frame, edges, words("editor.survey.edges")))

    def _sheet(self, canvas: Canvas, box: Box, title: str) -> Box:
        paper(canvas, box)
        cut = Cutter(inset(box, Gap.WIDE, Gap.LARGE))
        canvas.text(
            title.upper(),
            cut.top(Height.LINE, Gap.CLOSE),
            Type.SMALL,
            canvas.theme.red,
            role="sign",
            spacing=0.1,
        )
        return cut.rest

    def _draw_details(self, frame: Frame, box: Box) -> None:
        theme, paragraphs = frame.theme, []
        for section in self.survey.sections(self.state.words):
            paragraphs.append(Paragraph(section.title, 15, theme.ink, True, 10))
            paragraphs += [
                Paragraph(line, 13, theme.red if section.warning else None) for line in section.lines
            ]
        self._details.draw(frame, box.move_to(w=box.w + 10), paragraphs)

    def _draw_lengths(self, canvas: Canvas, box: Box) -> None:
        """For each table, how many of the trial games took how many minutes."""
        theme, words, trials = canvas.theme, self.state.words, self.survey.trials
        if not trials.games:
            canvas.text(words("survey.waiting"), box, Type.SMALL, theme.ink_muted, CENTRE)
            return
        longest = (
            sorted(game.decisions for game in trials.games)[len(trials.games) * 19 // 20]
            * SECONDS_A_DECISION
            // 60
        )
        marks, cut = ticks(max(longest, 4), 4), Cutter(box)
        axis = inset(cut.bottom(18), Gap.MEDIUM, 0)
        for mark in marks:
            place = centred((axis.x + axis.w * mark / marks[-1], axis.centery), 50, 18)
            canvas.text(words.number(mark), place, Type.FINE, theme.ink_muted, CENTRE)
        for players, row in zip(trials.tables, rows(cut.rest, len(trials.tables), Gap.SMALL), strict=True):
            if not (games := [game for game in trials.games if game.players == players]):
                continue
            part = Cutter(row)
            canvas.text(
                words("editor.survey.usually", players=players, minutes=usual_minutes(games)),
                part.top(Height.LINE, Gap.TIGHT),
                Type.BODY,
                theme.ink,
                bold=True,
            )
            counts = Counter(
                min(_BINS - 1, game.decisions * SECONDS_A_DECISION * _BINS // (60 * marks[-1]))
                for game in games
            )
            plot = inset(part.rest, Gap.MEDIUM, 0)
            for index, cell in enumerate(columns(plot, _BINS, Gap.TIGHT)):
                if height := cell.h * counts[index] / max(counts.values()):
                    canvas.panel(Cutter(cell).bottom(round(height)), theme.field, radius=2)
            canvas.rule(Cutter(plot).bottom(1), theme.ink)

    def _draw_visits(self, frame: Frame, box: Box) -> None:
        theme, words, state, visits = frame.theme, self.state.words, self.state, self.survey.visits
        names, most = self.survey.field_names(words), max(visits) or 1
        for number, (tile, cell) in enumerate(
            zip(tiles_of(words, state.board, state.track.fields), columns(box, len(visits), 2), strict=False)
        ):
            frame.explain(
                ("visits", number), cell, partial(Tip, names[number], words.percent(visits[number]))
            )
            cut = Cutter(cell)
            foot = centred(cut.bottom(min(cell.w, 44), Gap.TIGHT).center, *[min(cell.w, 44)] * 2)
            if isinstance(tile, Poster):
                draw_picture(frame, tile.picture, foot, tile.inks)
            else:
                frame.rule(foot, theme.field)
                draw_emblem(
                    frame,
                    tile.icon or (tile.does[0].icon if tile.does else "rest"),
                    foot.center,
                    foot.w * 0.8,
                )
            bar = cut.bottom(max(1, round((cut.rest.h - 18) * visits[number] / most)))
            frame.panel(bar, tile.inks.main if isinstance(tile, Poster) else theme.edge, radius=2)
            if cell.w >= 20:
                frame.text(
                    words.decimal(visits[number] * 100),
                    cut.bottom(17).inflate(2, 0),
                    Type.FINE,
                    theme.ink,
                    CENTRE,
                )

    def _draw_edges(self, canvas: Canvas, box: Box) -> None:
        """A bar to the left favours the house, and one to the right the bettor."""
        theme, words, gains = canvas.theme, self.state.words, _gains(self.state, self.survey)[:_MOST_EDGES]
        cut, widest = Cutter(box), max([Fraction(1, 10), *(abs(gain) for _, gain in gains)])
        key = Cutter(cut.top(18, 2))
        key.left(box.w * 0.3)
        house, bettor = columns(key.rest, 2, Gap.LARGE)
        canvas.text(words("editor.survey.house"), house, Type.FINE, theme.ink_muted, RIGHT)
        canvas.text(words("editor.survey.bettor"), bettor, Type.FINE, theme.ink_muted)
        for name, gain in gains:
            row = Cutter(cut.top(min(56, (box.h - Gap.WIDE) / len(gains))))
            canvas.text(name, row.left(box.w * 0.3), Type.SMALL, theme.ink)
            left, right = columns(row.rest, 2)
            length = max(1, round(left.w * abs(gain) / widest))
            bar = Cutter(right).left(length) if gain > 0 else Cutter(left).right(length)
            canvas.panel(inset(bar, 0, bar.h * 0.2), theme.red if gain > 0 else theme.field, radius=2)
            canvas.rule(centred(row.rest.center, 1, row.rest.h), theme.ink)
            canvas.text(
                words.percent(abs(gain), 2),
                inset(left if gain > 0 else right, Gap.SMALL, 0),
                Type.NOTE,
                theme.ink,
                RIGHT * (gain > 0),
            )


def _gains(state: EditorState, survey: Survey) -> list[tuple[str, Fraction]]:
    """What each line of the bet card, or each square, is worth to the bettor at best."""
    words, board = state.words, survey.board
    if isinstance(board, Cloth):
        return [(term(square, words), square.expected) for square in board.squares.values()]
    assert isinstance(board, BoardSpec)
    return [
        (f"{words(f'area.{game}')} {odds}:1", max(offer.nth(0).chance for offer in offers) * (odds + 1) - 1)
        for game, lines in board.bets.items()
        for odds, offers in lines.items()
    ]
