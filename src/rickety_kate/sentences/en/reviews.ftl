## A deal's review in a line, the daily deal's line to share, and the themes that mistakes fall under.

reviews-the-pass = the pass
reviews-the-card = { CARD($card) } on trick { $trick }
reviews-no-choices = There were no choices to make.
reviews-no-mistakes = { $decisions ->
    [one] No mistakes in { $decisions } decision.
   *[other] No mistakes in { $decisions } decisions.
}
reviews-only-inaccuracies = { $decisions ->
    [one] No clear mistake in { $decisions } decision, but { $slips } { $slips ->
        [one] inaccuracy
       *[other] inaccuracies
    }; the largest was { $where }.
   *[other] No clear mistake in { $decisions } decisions, but { $slips } { $slips ->
        [one] inaccuracy
       *[other] inaccuracies
    }; the largest was { $where }.
}
reviews-one-mistake = { $decisions ->
    [one] One mistake in { $decisions } decision: { $where } cost about { ABOUT($cost) } { ABOUT($cost) ->
        [one] point
       *[other] points
    }.
   *[other] One mistake in { $decisions } decisions: { $where } cost about { ABOUT($cost) } { ABOUT($cost) ->
        [one] point
       *[other] points
    }.
}
reviews-mistakes = { ABOUT($cost) ->
    [one] { $mistakes } mistakes in { $decisions } decisions cost about { ABOUT($cost) } point; the costliest was { $where }.
   *[other] { $mistakes } mistakes in { $decisions } decisions cost about { ABOUT($cost) } points; the costliest was { $where }.
}
reviews-mistakes-for-the-game = { $mistakes ->
    [one] { $mistakes } mistake in { $decisions } { $decisions ->
        [one] decision
       *[other] decisions
    }: { $where } cut { SEAT($who, form: "possessive") } chance of winning the game from { $better }% to { $worse }%.
   *[other] { $mistakes } mistakes in { $decisions } { $decisions ->
        [one] decision
       *[other] decisions
    }: { $where } cut { SEAT($who, form: "possessive") } chance of winning the game from { $better }% to { $worse }%.
}

## The score sheet's line.

reviews-line = { CAPITAL($where) } { $harm }.
reviews-harm-card = raised the risk of taking { CARD($card) } from { $better }% to { $worse }%
reviews-harm-lets-moon = raised the risk of a moon from { $better }% to { $worse }%
reviews-harm-loses-moon = cut the chance of a moon from { $better }% to { $worse }%
reviews-harm-game = cut the chance of winning from { $better }% to { $worse }%
reviews-harm-points = { ABOUT($cost) ->
    [one] cost about { ABOUT($cost) } point
   *[other] cost about { ABOUT($cost) } points
}
reviews-well-played = No mistakes, and { $where } was the choice that mattered.

## `rickety-kate review`.

reviews-heading = Review of { $name }, seat { $seat }
reviews-deal-scored = { $score ->
    [one] Deal { $deal }: { $score } point
   *[other] Deal { $deal }: { $score } points
}
reviews-deal-unfinished = Deal { $deal }: unfinished
reviews-graded-pass = Pass, { CARD($cards) }: { $grade }
reviews-graded-card = Trick { $trick }, { CARD($cards) }: { $grade }
reviews-none-in-all = { $deals ->
    [one] No mistakes in { $deals } deal.
   *[other] No mistakes in { $deals } deals.
}
reviews-in-all = { $mistakes ->
    [one] { $mistakes } mistake in { $deals } { $deals ->
        [one] deal
       *[other] deals
    } cost about { ABOUT($cost) } { ABOUT($cost) ->
        [one] point
       *[other] points
    }.
   *[other] { $mistakes } mistakes in { $deals } { $deals ->
        [one] deal
       *[other] deals
    } cost about { ABOUT($cost) } { ABOUT($cost) ->
        [one] point
       *[other] points
    }.
}
reviews-for-the-game = { $mistakes ->
    [one] { $mistakes } mistake cut the chance of winning the game.
   *[other] { $mistakes } mistakes cut the chance of winning the game.
}

reviews-share = { $score ->
    [one] Rickety Kate daily { $day }: { $score } point, { $verdict } { $squares }
   *[other] Rickety Kate daily { $day }: { $score } points, { $verdict } { $squares }
}
reviews-level = level with the expert
reviews-under = { $gap } under the expert
reviews-over = { $gap } over the expert
reviews-shot = shot the moon, { $verdict }
reviews-shot-against = an opponent shot the moon, { $verdict }

reviews-passing = Passing
reviews-ducking = Ducking
reviews-discarding = Discarding
reviews-the-queen = Dodging the queen
reviews-smoking-out = Smoking out the queen
reviews-getting-off-lead = Getting off lead
reviews-stopping-moons = Stopping a moon
reviews-shooting-moons = Shooting the moon
reviews-scoreboard = The scoreboard
reviews-bonuses = Bonuses
reviews-partners = Playing with a partner
