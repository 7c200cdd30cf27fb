"""A rival at the table: its style where that speaks, and one of its levels where it does not."""

from collections.abc import Callable, Sequence

from rickety_kate.bots.base import Bot
from rickety_kate.bots.levels.medium import loses_the_game
from rickety_kate.bots.levels.partner import kind_to_partner
from rickety_kate.bots.rivals import Rival
from rickety_kate.bots.rivals.styles import STYLES
from rickety_kate.bots.stakes import Stakes
from rickety_kate.core import Card, View


class RivalBot(Bot):
    def __init__(self, rival: Rival, level: Callable[[str], Bot]) -> None:
        self._rival, self._style, self._level = rival, STYLES[rival.style], level

    def pass_cards(self, view: View) -> Sequence[Card]:
        stakes = Stakes(view)
        usual = map(Card, self._level(self._rival.passes).pass_cards(view))
        highest = sorted(view.hand, key=lambda card: -card.rank)
        liked = dict.fromkeys((*self._style.passes(stakes), *usual, *highest))
        return sorted(liked, key=self._style.keeps(stakes).__contains__)[: view.rules.pass_count]

    def play(self, view: View) -> str:
        legal = view.legal_cards()
        if len(legal) == 1 or view.is_settled:
            return legal[0]
        stakes, level = Stakes(view), self._level(self._rival.follows if view.trick else self._rival.leads)
        if self._style.gives_way(stakes):
            return level.play(view)
        card = self._style.plays(stakes, kind_to_partner(stakes))
        return card if card and not loses_the_game(stakes, card) else level.play(self._style.sees(view))
