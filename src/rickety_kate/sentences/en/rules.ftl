## House rules in a player's words, and why a set of them is refused.

# Each number is 0 where it is the preset's own.
rules-title = { $players ->
    [0] { $target ->
        [0] { common-rules-name }
       *[other] { common-rules-name } to { DIGITS($target) }
    }
   *[other] { $target ->
        [0] { common-rules-name } for { $players }
       *[other] { common-rules-name } for { $players } to { DIGITS($target) }
    }
}

rules-preset-rickety-kate = The Australian game: hearts 1, Q♠ 13, and a pass before every deal.
rules-preset-classic = Every fourth deal has no pass, and a tie plays on.
rules-preset-omnibus = Classic, and taking J♦ takes 10 off your score.
rules-preset-black-maria = Three players; K♠ costs 10 and A♠ 7; always pass right; lead anything.
rules-preset-partners = Classic, with the player opposite as your partner, played to 200.
rules-preset-forty-six = An Australian family game: 46 points in the pack, and a kitty for the first trick.
rules-preset-spot = Classic, with hearts at their rank and Q♠ at 25, played to 500.

rules-topic-players = Players
rules-topic-partners = Partners
rules-topic-removed = Cards left out
rules-topic-kitty = The kitty
rules-topic-pass-cycle = Passing
rules-topic-pass-count = Cards passed
rules-topic-first-lead = First lead
rules-topic-first-trick-penalties = First trick
rules-topic-hearts-broken-by = Leading hearts
rules-topic-queen-lead = Leading Q♠
rules-topic-only-queen-and-hearts = Holding only Q♠ and hearts
rules-topic-values = Card values
rules-topic-moon = Shooting the moon
rules-topic-moon-worth = A moon’s worth
rules-topic-partners-moon = A moon, with partners
rules-topic-sun = Taking every trick
rules-topic-no-trick-bonus = Taking no trick
rules-topic-rebate = Rebate
rules-topic-target = End of the game
rules-topic-deals = Number of deals
rules-topic-exact-target = Landing on the target
rules-topic-tie = A tie for lowest

## Each choice has a label to pick from a list, and a sentence for when it is in force. All but the usual one
## are also said briefly, in a summary of what differs from the usual game.

rules-first-lead-lowest-club-label = The lowest club is led
rules-first-lead-lowest-club-sentence = Whoever holds { CARD($club) } leads it to the first trick.
rules-first-lead-any-club-label = Its holder leads any club
rules-first-lead-any-club-briefly = The lowest club’s holder leads any club.
rules-first-lead-any-club-sentence = Whoever holds { CARD($club) } leads any club to the first trick.
rules-first-lead-dealers-left-label = The dealer’s left leads
rules-first-lead-dealers-left-briefly = The dealer’s left leads.
rules-first-lead-dealers-left-sentence = The player on the dealer’s left leads the first trick.

rules-first-trick-penalties-barred-label = No penalty cards on the first trick
rules-first-trick-penalties-barred-sentence = No penalty card may be played to the first trick, unless you have no other choice.
rules-first-trick-penalties-allowed-label = Penalty cards may fall on it
rules-first-trick-penalties-allowed-briefly = Penalty cards may fall on the first trick.
rules-first-trick-penalties-allowed-sentence = Penalty cards may be played to the first trick.

rules-hearts-broken-by-heart-label = A heart breaks hearts
rules-hearts-broken-by-heart-sentence = You may not lead a heart until one has been played, unless you hold nothing else.
rules-hearts-broken-by-heart-or-queen-label = A heart or Q♠ breaks hearts
rules-hearts-broken-by-heart-or-queen-briefly = A heart or Q♠ breaks hearts.
rules-hearts-broken-by-heart-or-queen-sentence = You may not lead a heart until a heart or Q♠ has been played, unless you hold nothing else.
rules-hearts-broken-by-not-needed-label = Hearts need no breaking
rules-hearts-broken-by-not-needed-briefly = Hearts need no breaking.
rules-hearts-broken-by-not-needed-sentence = Hearts need no breaking before they are led.

rules-queen-lead-any-time-label = Q♠ may be led before hearts are broken
rules-queen-lead-any-time-sentence = Q♠ may be led before hearts are broken.
rules-queen-lead-after-breaking-label = Q♠ waits until hearts are broken
rules-queen-lead-after-breaking-briefly = Q♠ is not led until hearts are broken.
rules-queen-lead-after-breaking-sentence = You may not lead Q♠ until hearts are broken, unless you hold nothing else but hearts.

rules-kitty-none-label = No kitty
rules-kitty-none-sentence = There is no kitty.
rules-kitty-first-trick-label = The first trick takes a kitty
rules-kitty-first-trick-briefly = A kitty goes to the first trick.
rules-kitty-first-trick-sentence = Whoever wins the first trick takes it, alone may look at it, and scores any points in it.
rules-kitty-first-penalty-label = The first penalty takes a kitty
rules-kitty-first-penalty-briefly = A kitty goes to the first penalty.
rules-kitty-first-penalty-sentence = Whoever wins the first trick with a penalty card in it, or else the last, takes it, alone may look at it, and scores any points in it.

rules-only-queen-and-hearts-lead-queen-label = Q♠ must be led
rules-only-queen-and-hearts-lead-queen-sentence = On lead before hearts are broken, you must lead Q♠.
rules-only-queen-and-hearts-lead-either-label = A heart may be led instead of Q♠
rules-only-queen-and-hearts-lead-either-briefly = A heart may be led instead of Q♠.
rules-only-queen-and-hearts-lead-either-sentence = On lead, you may choose Q♠ or a heart.

rules-moon-add-label = A moon adds to the others
rules-moon-add-sentence = { $has_partners ->
    [true] Take every penalty card and they cost your side nothing: each opponent gets { $moon }.
   *[false] Take every penalty card and they cost you nothing: everyone else gets { $moon }.
}
rules-moon-subtract-label = A moon subtracts from the shooter
rules-moon-subtract-briefly = A moon subtracts from the shooter.
rules-moon-subtract-sentence = { $has_partners ->
    [true] Take every penalty card and { $twice } comes off your side’s score instead.
   *[false] Take every penalty card and { $moon } comes off your score instead.
}
rules-moon-choose-label = The shooter chooses
rules-moon-choose-briefly = The shooter chooses.
rules-moon-choose-sentence = { $has_partners ->
    [true] Take every penalty card and you choose: add { $moon } to each opponent, or take { $twice } off your side’s score.
   *[false] Take every penalty card and you choose: add { $moon } to everyone else, or take { $moon } off your own score.
}
rules-moon-add-unless-losing-label = A moon adds, unless that loses the game
rules-moon-add-unless-losing-briefly = A moon adds, unless that loses the game.
rules-moon-add-unless-losing-sentence = { $has_partners ->
    [true] Take every penalty card and each opponent gets { $moon }. If that would lose you the game, { $twice } comes off your side’s score.
   *[false] Take every penalty card and everyone else gets { $moon }. If that would lose you the game, { $moon } comes off your score.
}
rules-moon-none-label = No shooting the moon
rules-moon-none-briefly = No shooting the moon.
rules-moon-none-sentence = There is no moon: every penalty card you take counts against you.

rules-sun-same-label = The same as a moon
rules-sun-same-sentence = Taking every trick scores the same as a moon.
rules-sun-double-label = Every trick doubles the moon
rules-sun-double-briefly = Every trick doubles the moon.
rules-sun-double-sentence = Taking every trick, the sun, doubles the moon to { $twice }.

rules-exact-target-ends-label = It ends the game
rules-exact-target-ends-sentence = { $has_partners ->
    [true] A side’s total of exactly { $target } ends the game.
   *[false] A total of exactly { $target } ends the game.
}
rules-exact-target-halves-label = Landing on the target halves a total
rules-exact-target-halves-briefly = Landing on the target halves a total.
rules-exact-target-halves-sentence = { $has_partners ->
    [true] A side’s total of exactly { $target } is halved.
   *[false] A total of exactly { $target } is halved.
}
rules-exact-target-zeroes-label = Landing on the target zeroes a total
rules-exact-target-zeroes-briefly = Landing on the target zeroes a total.
rules-exact-target-zeroes-sentence = { $has_partners ->
    [true] A side’s total of exactly { $target } goes back to 0.
   *[false] A total of exactly { $target } goes back to 0.
}
rules-exact-target-wins-label = Landing on the target wins
rules-exact-target-wins-briefly = Landing on the target wins.
rules-exact-target-wins-sentence = { $has_partners ->
    [true] A side that lands on exactly { $target } wins the game instead.
   *[false] Whoever lands on exactly { $target } wins the game instead.
}

rules-tie-shared-label = A tie shares the win
rules-tie-shared-sentence = { $has_partners ->
    [true] Sides tied for the lowest total share the win.
   *[false] Players tied for the lowest total share the win.
}
rules-tie-play-on-label = A tie plays on
rules-tie-play-on-briefly = A tie plays on.
rules-tie-play-on-sentence = If the lowest totals are tied, play goes on until one is lowest.

rules-partners-none-label = Everyone plays alone
rules-partners-none-sentence = Everyone plays alone.
rules-partners-opposite-label = Opposite seats are partners
rules-partners-opposite-briefly = Opposite seats are partners.
rules-partners-opposite-sentence = The player opposite is your partner, and your scores are added together. You see nothing of each other’s hands.

rules-partners-moon-one-player-label = One player must take them all
rules-partners-moon-one-player-sentence = One player must take every penalty card: if partners split them, there is no moon.
rules-partners-moon-shared-label = Partners may share a moon
rules-partners-moon-shared-briefly = Partners may share a moon.
rules-partners-moon-shared-sentence = Partners may take the penalty cards between them. Whoever took more points is the shooter.

rules-summary = { $sentences }
rules-players = { $size ->
    [one] { $players } players, with { $size } card each.
   *[other] { $players } players, with { $size } cards each.
}
rules-kitty = { $size ->
    [one] A kitty of { $size } card is dealt face down. { $taking }
   *[other] A kitty of { $size } cards is dealt face down. { $taking }
}
rules-so-many-players = { $players } players.
rules-left-out = The pack is played without { AND(CARD($cards)) }.
rules-without = Without { AND(CARD($cards)) }.
rules-no-passing = No cards are passed.
rules-always-pass = { $count ->
    [one] Always pass { $count } card { rules-way }.
   *[other] Always pass { $count } cards { rules-way }.
}
rules-pass-cycle = { $count ->
    [one] Pass { $count } card, deal by deal: { JOIN($steps, with: ", then ") }.
   *[other] Pass { $count } cards, deal by deal: { JOIN($steps, with: ", then ") }.
}
rules-way = { $way ->
    [left] left
    [right] right
    [across] across
   *[hold] no pass
}
rules-sun-worth = Taking every trick, the sun, is worth { $sun } in place of { $moon }.
rules-sun-briefly = Every trick is worth { $sun }.
rules-moon-worth = A moon is worth { $moon }, though the penalty cards come to { $points }.
rules-moon-briefly = A moon is worth { $moon }.
rules-rebate = A total that rises to exactly a multiple of { $rebate } drops by { $rebate }.
rules-rebate-at-target = A total that rises to exactly a multiple of { $rebate } drops by { $rebate }, even at { $target }, before it can count as landing there.
rules-rebate-briefly = A multiple of { $rebate } drops by { $rebate }.
rules-lowest-dealt-leads = Whoever holds the lowest club that was dealt leads it first.
rules-lowest-dealt-chooses = Whoever holds the lowest club that was dealt leads any club first.
rules-no-trick = Taking no trick takes { $bonus } off your score.
rules-no-trick-unless = Taking no trick takes { $bonus } off your score, unless someone shoots.
rules-no-trick-briefly = No tricks takes off { $bonus }.
rules-played-to = Played to { $target }.
rules-so-many-deals = { $deals ->
    [one] { $deals } deal.
   *[other] { $deals } deals.
}
rules-reaches = The game ends after the deal in which a total reaches { $target }. The lowest total wins.
rules-passes = The game ends after the deal in which a total passes { $target }. The lowest total wins.
rules-after-deals = { $deals ->
    [one] The game ends after { $deals } deal. The lowest total wins.
   *[other] The game ends after { $deals } deals. The lowest total wins.
}
rules-ending-for-sides = Totals go by side. { $ending }

rules-no-card-scores = No card scores.
rules-at-their-rank = Hearts cost their rank (J 11 to A 14).
rules-hearts-cost = { $is_every_heart ->
    [true] Each heart costs { $points }.
   *[false] Each other heart costs { $points }.
}
rules-hearts-take-off = { $is_every_heart ->
    [true] Each heart takes off { $points }.
   *[false] Each other heart takes off { $points }.
}
rules-cards-cost = { COUNT($cards) ->
    [one] { CARD($cards) } costs { $points }.
   *[other] { AND(CARD($cards)) } each cost { $points }.
}
rules-cards-cost-nothing = { COUNT($cards) ->
    [one] { CARD($cards) } costs nothing.
   *[other] { AND(CARD($cards)) } cost nothing.
}
rules-cards-take-off = { COUNT($cards) ->
    [one] { CARD($cards) } takes off { $points }.
   *[other] { AND(CARD($cards)) } each take off { $points }.
}

## A refusal names a rule by its key in a rules file, which is English in every language.

rules-not-a-table = The rules must be a table of keys and values.
rules-no-such-rule = There is no rule called { $key }.
rules-did-you-mean = { $fault } Did you mean { $near }?
# The page's form can get these keys wrong too, and its reader has never seen the file.
rules-out-of-range = The value of { $key ->
    [target] target
    [deals] deals
    [rebate] rebate
    [sun] sun
    [moon_worth] moon_worth
    [no_trick_bonus] no_trick_bonus
   *[other] { $key }
} must be a whole number from { DIGITS($least) } to { DIGITS($most) }, not { $given }.
rules-no-such-choice = The value of { $key } must be one of { $choices }, not { $given }.
rules-no-such-sun = The value of sun must be same, double or a whole number such as 39, not { $given }.
rules-hands-too-small = Hands of { $size } are too small to pass { $count } and play.
rules-no-clubs = A club must be led first, but every club is removed.
rules-clubs-in-kitty = A club must be led first, but every club could be in the kitty.
rules-double-sun-needs-moon = A double sun needs a moon rule.
rules-sun-needs-moon = A sun with a worth of its own needs a moon rule.
rules-odd-partners = Partners sit opposite, so they need 4 or 6 players, not { $players }.
rules-endless-tie = No card scores, so playing on after a tie would never end.
rules-endless-sum = Card values and bonuses sum to { $total }, so the game might never end.
rules-endless-moons = With one penalty card every deal subtracts a moon, so the game would never end.
rules-endless-halving = Every total would land on the target and halve, so the game might never end.
rules-endless-round = No total could get past the target under these rules, so the game might never end.
rules-cycle-not-a-list = The value of pass_cycle must be a list of directions.
rules-cycle-length = The value of pass_cycle must list from 1 to { $most } directions.
rules-nobody-across = Nobody sits across at a table of { $players }: take across out of pass_cycle.
rules-in-rule = In { $key }: { $fault }.
rules-not-cards = The value of removed must be a list of cards.
rules-removed-twice = The value of removed names { $card } twice.
rules-unequal-hands = { $left ->
    [one] The { $left } card left do not make { $players } equal hands.
   *[other] The { $left } cards left do not make { $players } equal hands.
}
rules-values-not-a-table = The values must be a table of cards and their points.
rules-two-values = { $card } is given two values.
rules-value-not-in-pack = { $card } has a value but is not in the pack.
rules-far-out-of-range = The value of { $key } must be a whole number from { DIGITS($least) } to { DIGITS($most) }, not so large a number.
rules-no-such-step = Each step of pass_cycle must be one of { $choices }, not { $given }.
