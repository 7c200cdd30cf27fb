## What differs between two choices in the same imagined deals, and what in the position makes it so.

causes-after-card = after { CARD($card) }
causes-after-pass = after passing { AND(CARD($cards)) }
causes-first-pass = with the first pass
causes-second-pass = with the second
causes-because = { CAPITAL($difference) }, because { $why }.
causes-unexplained = { CAPITAL($difference) }.
causes-cards-aside = { AND(CARD($cards)) } aside, { $difference }
causes-moon-aside = not counting { SEAT($who, form: "possessive") } own moons, { $difference }

## The differences. `worse` and `better` are the figures after each choice.

causes-takes-card = { WHO($who) ->
    [you] you take { CARD($card) } in { $worse }% of deals { $after_worse } and in { $better }% { $after_better }
   *[one] { SEAT($who) } takes { CARD($card) } in { $worse }% of deals { $after_worse } and in { $better }% { $after_better }
}
causes-takes-kitty = { WHO($who) ->
    [you] you take the kitty, which holds { ABOUT($worth) } { ABOUT($worth) ->
        [one] point
       *[other] points
    } on average, in { $worse }% of deals { $after_worse } and in { $better }% { $after_better }
   *[one] { SEAT($who) } takes the kitty, which holds { ABOUT($worth) } { ABOUT($worth) ->
        [one] point
       *[other] points
    } on average, in { $worse }% of deals { $after_worse } and in { $better }% { $after_better }
}
causes-misses-bonus = { WHO($who) ->
    [you] you win { CARD($card) } in { $worse }% of deals { $after_worse } and in { $better }% { $after_better }
   *[one] { SEAT($who) } wins { CARD($card) } in { $worse }% of deals { $after_worse } and in { $better }% { $after_better }
}
causes-loses-moon = { WHO($who) ->
    [you] you shoot the moon in { $worse }% of deals { $after_worse } and in { $better }% { $after_better }
   *[one] { SEAT($who) } shoots the moon in { $worse }% of deals { $after_worse } and in { $better }% { $after_better }
}
causes-loses-sides-moon = { SEAT($who, form: "possessive") } side shoots the moon in { $worse }% of deals { $after_worse } and in { $better }% { $after_better }
causes-lets-moon = { WHO($shooter) ->
    [you] you shoot the moon in { $worse }% of deals { $after_worse } and in { $better }% { $after_better }
   *[one] { SEAT($shooter) } shoots the moon in { $worse }% of deals { $after_worse } and in { $better }% { $after_better }
}
causes-lets-any-moon = an opponent shoots the moon in { $worse }% of deals { $after_worse } and in { $better }% { $after_better }
causes-takes-a-trick = { WHO($who) ->
    [you] you earn the bonus for taking no trick in { $worse }% of deals { $after_worse } and in { $better }% { $after_better }
   *[one] { SEAT($who) } earns the bonus for taking no trick in { $worse }% of deals { $after_worse } and in { $better }% { $after_better }
}
causes-ends-behind = the game ends here, with { SEAT($who) } behind, in { $worse }% of deals { $after_worse } and in { $better }% { $after_better }
causes-takes-trick = { WHO($who) ->
    [you] on average you take { ABOUT($worse) } { ABOUT($worse) ->
        [one] point
       *[other] points
    } on this trick { $after_worse } and { ABOUT($better) } { $after_better }
   *[one] on average { SEAT($who) } takes { ABOUT($worse) } { ABOUT($worse) ->
        [one] point
       *[other] points
    } on this trick { $after_worse } and { ABOUT($better) } { $after_better }
}
causes-stuck-on-lead = { WHO($who) ->
    [you] on average, later tricks that you lead cost you { ABOUT($worse) } { ABOUT($worse) ->
        [one] point
       *[other] points
    } { $after_worse } and { ABOUT($better) } { $after_better }
   *[one] on average, later tricks that { SEAT($who) } leads cost them { ABOUT($worse) } { ABOUT($worse) ->
        [one] point
       *[other] points
    } { $after_worse } and { ABOUT($better) } { $after_better }
}
causes-takes-hearts = { WHO($who) ->
    [you] on average you take { ABOUT($worse) } { ABOUT($worse) ->
        [one] point
       *[other] points
    } in hearts { $after_worse } and { ABOUT($better) } { $after_better }
   *[one] on average { SEAT($who) } takes { ABOUT($worse) } { ABOUT($worse) ->
        [one] point
       *[other] points
    } in hearts { $after_worse } and { ABOUT($better) } { $after_better }
}
causes-takes-points = { WHO($who) ->
    [you] on average you take { ABOUT($worse) } { ABOUT($worse) ->
        [one] point
       *[other] points
    } { $after_worse } and { ABOUT($better) } { $after_better }
   *[one] on average { SEAT($who) } takes { ABOUT($worse) } { ABOUT($worse) ->
        [one] point
       *[other] points
    } { $after_worse } and { ABOUT($better) } { $after_better }
}
causes-feeds-partner = { ABOUT($worse) ->
    [one] on average { SEAT($who, form: "possessive") } partner takes { ABOUT($worse) } point { $after_worse } and { ABOUT($better) } { $after_better }
   *[other] on average { SEAT($who, form: "possessive") } partner takes { ABOUT($worse) } points { $after_worse } and { ABOUT($better) } { $after_better }
}
causes-spares-rival = { WHO($rival) ->
    [you] on average you, the one to beat, score { ABOUT($worse) } { ABOUT($worse) ->
        [one] point
       *[other] points
    } { $after_worse } and { ABOUT($better) } { $after_better }
   *[one] on average { SEAT($rival) }, the one to beat, scores { ABOUT($worse) } { ABOUT($worse) ->
        [one] point
       *[other] points
    } { $after_worse } and { ABOUT($better) } { $after_better }
}
causes-spares-side = { ABOUT($worse) ->
    [one] on average { SEAT($rival, form: "possessive") } side, the one to beat, scores { ABOUT($worse) } point { $after_worse } and { ABOUT($better) } { $after_better }
   *[other] on average { SEAT($rival, form: "possessive") } side, the one to beat, scores { ABOUT($worse) } points { $after_worse } and { ABOUT($better) } { $after_better }
}

## Why this trick goes wrong.

causes-beats = { CARD($card) } beats { SEAT($holder, form: "possessive") } { CARD($top) }
causes-beats-with-points = { $points ->
    [one] { CARD($card) } beats { SEAT($holder, form: "possessive") } { CARD($top) }, and the trick already holds { $points } point
   *[other] { CARD($card) } beats { SEAT($holder, form: "possessive") } { CARD($top) }, and the trick already holds { $points } points
}
causes-wins-itself = { $points ->
    [one] { CARD($card) } would be winning this trick, with its own { $points } point in it
   *[other] { CARD($card) } would be winning this trick, with its own { $points } points in it
}
causes-none-higher = no { SUIT($suit) } still out can beat { CARD($card) }
causes-few-higher = only { AND(CARD($higher)) } can beat { CARD($card) }
causes-still-out = { CARD($heavy) } is still out, and can be played under { CARD($card) }
causes-passed-on = { SEAT($who) } passed { CARD($heavy) } to { SEAT($holder) }, who can play it under { CARD($card) }
causes-known-void = { WHO($void) ->
    [you] you have no { SUITS($suit) }, and can discard on { CARD($card) }
   *[one] { SEAT($void) } has no { SUITS($suit) }, and can discard on { CARD($card) }
}
causes-likely-void = { $left ->
    [one] with only { $left } other { SUIT($suit) } out, someone may well discard on { CARD($card) }
   *[other] with only { $left } other { SUITS($suit) } out, someone may well discard on { CARD($card) }
}
causes-wins-it = { CARD($card) } wins this trick in { $share }% of deals, with whatever is thrown on it
causes-thrown-on = { CARD($card) } may well win this trick, and anyone out of { SUITS($suit) } can throw { CARD($heavy) } on it
causes-overtake-room = { CARD($best) } leaves more room than { CARD($card) } for someone to play over it

## Why later tricks go wrong.

causes-be-rid = { CARD($card) } cannot win this trick, so this is the moment to be rid of it
causes-last-guard = { CARD($card) } is the last guard of { SEAT($who, form: "possessive") } { CARD($guarded) }
causes-few-guards = { CARD($card) } is one of only { $guards } guards of { SEAT($who, form: "possessive") } { CARD($guarded) }
causes-catcher-kept = left in hand, { CARD($card) } could catch { CARD($heavy) } later
causes-heavy-kept = left in hand, { CARD($card) } may be forced out later, to win its own trick
causes-free-now = { CARD($card) } loses this trick anyway, and left in hand it may win a costly one
causes-cheap-now = { CARD($card) } is probably cheaper to play now than later, when more points may fall on it
causes-costlier-kept = left in hand, { CARD($best) } would probably cost more than { CARD($card) }
causes-left-on-lead = { CARD($card) } wins this trick in { $share }% of deals, and with it the lead
causes-keeps-lead = { CARD($card) } wins this trick, and with it the lead
causes-low-card-gone = without { CARD($card) } to duck with, { SEAT($who, form: "possessive") } { CARD($high) } may have to win a trick
causes-exit-gone = playing { CARD($card) } now spends a way off lead: every { SUIT($suit) } still out beats it
causes-smokes-out = { CARD($card) } helps to smoke out { CARD($heavy) } before it can be thrown on one of { SEAT($who, form: "possessive") } tricks
causes-makes-void = { CARD($card) } is { SEAT($who, form: "possessive") } last { SUIT($suit) }, so { CARD($danger) } can be thrown if { SUITS($suit) } are led again
causes-shortens = { CARD($card) } shortens { SEAT($who, form: "possessive") } { SUITS($suit) }, towards a chance to throw { CARD($danger) }
causes-saves-lower = { CARD($best) } does the same job now, and saves the lower { CARD($card) } for later
causes-keeps-lower = playing { CARD($best) } now keeps the lower { CARD($card) } to duck with later
causes-takes-cheaply = { CARD($card) } wins a cheap trick, and with it the choice of the next lead
causes-probably-cheap = { CARD($card) } will probably win a trick with no points in it so far, and with it the next lead
causes-falls-on = { CARD($chosen) } leaves { SEAT($who, form: "possessive") } { CARD($card) }, which may win a costly trick later

## Moons.

causes-stops-now = { CARD($card) } takes a point while there is still the chance
causes-contests = { CARD($card) } may win this trick, and any point that falls on it
causes-splits = { CARD($card) } gives this trick's winner a point, which spoils anyone else's moon
causes-gives-a-point = { CARD($card) } puts a point on a trick that { SEAT($shooter) } cannot win
causes-stopper-gone = { CARD($card) } is the card to keep, since it may win a trick with a point in it
causes-better-stopper = kept in hand, { CARD($card) } is likelier than { CARD($best) } to win a point and stop it
causes-stopper-bared = { CARD($card) } guards { SEAT($who, form: "possessive") } { CARD($stopper) }, which may yet stop it
causes-feeds-moon = { CARD($card) } hands { SEAT($shooter) } one more of the cards that a moon needs
causes-probably-feeds-moon = { CARD($card) } probably hands { SEAT($shooter) } one more of the cards that a moon needs
causes-gives-lead = { CARD($best) } is sure to win this trick and the lead, and { CARD($card) } gives them up
causes-likelier-lead = { CARD($best) } is likelier than { CARD($card) } to win this trick, and with it the lead
causes-point-escapes = { CARD($card) } lets someone else take a point on this trick
causes-point-probably-escapes = { CARD($card) } will probably let someone else take a point on this trick
causes-from-the-top = { CARD($best) } cannot be beaten, and helps to draw the cards that could beat { CARD($card) }
causes-winner-wasted = { CARD($card) } is a winner that the moon will probably need later
causes-high-card-wasted = { CARD($card) } is a high card that the moon will probably need later
causes-loser-goes = { CARD($card) } will probably lose a trick, and is best played while this one holds no points

## Bonuses and partners.

causes-wins-bonus-now = { CARD($card) } can win it on this trick
causes-bonus-too-soon = { CARD($card) } counts only for whoever wins its trick, and is not sure to win this one
causes-bonus-catcher = { CARD($card) } is the card to catch it with
causes-guards-bonus = { CARD($card) } helps to keep { SEAT($who, form: "possessive") } { CARD($guarded) } back until the bonus shows
causes-on-partner = { CARD($card) } lands on a trick that { SEAT($partner) } will probably win
causes-partner-left = { CARD($card) } probably leaves this trick to { SEAT($partner) }
causes-lands-on = { WHO($taker) ->
    [you] { CARD($card) } lands on a trick that you are sure to win
   *[one] { CARD($card) } lands on a trick that { SEAT($taker) } is sure to win
}
causes-on-rival = { CARD($card) } lands on a trick that { SEAT($rival) } will probably win
causes-near-target = { WHO($near) ->
    [you] you are on { $total }, and the game ends when anyone reaches { $target }
   *[one] { SEAT($near) } is on { $total }, and the game ends when anyone reaches { $target }
}

## Passes.

causes-keeps-exposed = { $guards ->
    [one] the first keeps { AND(CARD($cards)) }, with only { $guards } low { SUIT($suit) } to hide behind
   *[other] the first keeps { AND(CARD($cards)) }, with only { $guards } low { SUITS($suit) } to hide behind
}
causes-keeps-bare = the first keeps { AND(CARD($cards)) }, with no low { SUIT($suit) } to hide behind
causes-passes-guards = the first gives away { AND(CARD($cards)) }, and low { SUITS($suit) } are the guard against { CARD($heavy) }
causes-passes-guarded = with { $guards } lower { SUITS($suit) }, { CARD($card) } is probably safer in hand than passed
causes-keeps-winner = the first keeps { CARD($card) }, which may go on to win costly tricks
causes-passes-low = the first gives away { CARD($card) }, the card to duck with in { SUITS($suit) }
causes-misses-void = the second empties { SEAT($who, form: "possessive") } { SUITS($suit) }, making room to discard
causes-passes-winners = the first gives away { AND(CARD($cards)) }, and a moon needs its high cards
causes-keeps-losers = the first keeps { AND(CARD($cards)) }, which may lose a trick that the moon needs
causes-passes-stopper = the first gives away { AND(CARD($cards)) }, which might have stopped one
causes-passes-bonus = the first gives away { CARD($card) }, which would help { SEAT($who) } to win it
causes-passes-the-bonus = the first gives { CARD($card) } away
causes-passes-to-partner = the first hands { AND(CARD($cards)) } to { SEAT($partner) }
