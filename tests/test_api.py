"""The public Python surface: its names, and the examples of its page."""

import re
import subprocess
import sys
from dataclasses import FrozenInstanceError, replace
from pathlib import Path

import pytest

from game import api

ROOT = Path(__file__).parent.parent
PAGE = (ROOT / "docs" / "developing" / "python.md").read_text("utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
PUBLIC = """
    Advice
    AnchorState Auction BankerThrows Bet Bid Board Bot CashboxBet CasinoBet Challenge ChallengeBet Choose
    ChooseLot ChooseOption CollectOffer Discard GambleBet Go IllegalMove Join JokerTrap LadderBet Leave
    MakeBid Match Move NameRival OfferCasino OfferChallenge OfferFreeMove OfferJoker OfferPile OfferRoll
    PlaceBet PlaceStakes PlayJoker Question Record Refused Results Rival RollOrAnnounce RoyalState Seat Sell
    Stake State Take TakeCasino Trade Word
    advise bot load_board load_record record_text simulate win_chances
"""


@pytest.mark.parametrize("example", EXAMPLES, ids=["rules", "bot", "chances", "trade", "record"])
def test_the_examples_run(example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(example, {"__name__": "__main__"})


def test_the_public_names_are_these_and_all_on_the_page():
    assert sorted(api.__all__) == PUBLIC.split()
    assert [name for name in api.__all__ if f"`{name}`" not in PAGE or not hasattr(api, name)] == []


def test_importing_is_light():
    program = """
import sys, game
assert "game.rules" not in sys.modules
import game.api, game.cli
assert "pygame" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)


def test_moves_are_frozen_values():
    bid = api.Bid(amount=5)
    assert {bid, replace(api.Bid(6), amount=5)} == {api.Bid(5)}
    assert bid != api.Go(5)
    with pytest.raises(FrozenInstanceError):
        bid.amount = 6
