"""The guest book's figures, read as data."""

from game.storage.guest_book import BestBet, Mark, Rivalry
from game.text.translator import Translator
from game.views.guest_book import album, portrait, register_figures, score
from tests.people import page

WORDS = Translator()


def test_a_persons_figures():
    marks = [Mark(0, "", "", 0, 10, 9), Mark(0, "", "", 0), Mark(0, "", "", 0, 30, 12)]
    ann = page("Ann", games=4, wins=3, laps_broken=2, luck=-0.4, marks=marks, stickers={"joker": 0})
    ann.best_bet = BestBet(1, 500, 100, "£")
    view = portrait(WORDS, ann)
    assert register_figures(WORDS, ann) == ["4", "3", "1"]
    assert view.totals == [("4", "Games"), ("3", "Wins"), ("2", "Laps broken")]
    assert view.best_bet == ("£\u00a0500", "won on a stake of £\u00a0100")
    assert view.luck.text == "−10%"
    assert (view.judgement.shares, list(view.judgement.scale)) == ([0.9, 0.4], [0, 0.5, 1])
    assert view.judgement.summary == "52% sound decisions in the last 2 games"


def test_a_score_and_a_tie():
    assert score(WORDS, Rivalry(None, None, 3, 1)) == ("3 : 1", 0.75, True)
    assert score(WORDS, Rivalry(None, None, 0, 0)) == ("0 : 0", 0.5, False)


def test_the_album_explains_the_first_sticker_still_to_earn():
    view = album(WORDS, {"first_win": 0})
    assert (view.title, view.next_feat) == ("Stickers: 1 of 20", "master")
    assert [feat for feat, one in view.stickers.items() if one.is_earned] == ["first_win"]
