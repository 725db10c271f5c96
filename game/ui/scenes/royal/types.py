"""The table, a shot and a question's scene, as Casino Royal's scenes know them."""

from game.rules.royal.state import RoyalState
from game.ui.table.scene import TableScene
from game.ui.table.shot import QuestionScene, Shot

RoyalTable = TableScene[RoyalState]
RoyalShot = Shot[RoyalState]


class RoyalQuestion(QuestionScene):
    table: RoyalTable
