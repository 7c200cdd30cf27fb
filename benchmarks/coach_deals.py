"""Deals for the coach's benchmarks: four bots of different strength at one table."""

from random import Random

from rickety_kate.bots.outside.loading import BotSpec
from rickety_kate.core import Deal, Rules
from rickety_kate.core.deal import shuffled_hands

BOTS = ("random", "easy", "medium", "hard")


def played(index: int, seed: int, rules: Rules | None = None) -> tuple[Deal, list[str]]:
    """A finished deal, the same every time, and who sat where. The seats are drawn afresh for each."""
    rules, rng = rules or Rules(), Random(f"{seed}/{index}")
    seated = (rng.sample(BOTS, len(BOTS)) * 2)[: rules.players]
    bots = [BotSpec.parse(name)(rng.getrandbits(31)) for name in seated]
    number = 1 + index % len(rules.pass_cycle)
    deal = Deal.from_hands(shuffled_hands(rules, rng), rules=rules, deal_number=number)
    for seat, bot in enumerate(bots):
        if not deal.has_passed[seat]:
            deal = deal.pass_cards(seat, bot.pass_cards(deal.view(seat)))
    while deal.turn is not None:
        bot, view = bots[deal.turn], deal.view(deal.turn)
        deal = deal.choose_moon(bot.choose_moon(view)) if deal.phase == "moon" else deal.play(bot.play(view))
    return deal, seated
