## What differs between two choices in the same imagined deals, and what in the position makes it so.
## A cause is up to three sentences in a row: a difference, a reason, and what the figures leave out.

## The differences. $worse is the figure after $chosen, and $better after $best. Of passes, the sentence
## before has named $chosen first and $best second.

causes-takes-card = { $is_pass ->
    [true] { WHO($who) ->
        [you] You take { CARD($card) } in { $worse }% of deals with the first pass and in { $better }% with the second.
       *[one] { SEAT($who, at: "start") } takes { CARD($card) } in { $worse }% of deals with the first pass and in { $better }% with the second.
    }
   *[false] { WHO($who) ->
        [you] You take { CARD($card) } in { $worse }% of deals after { CARD($chosen) } and in { $better }% after { CARD($best) }.
       *[one] { SEAT($who, at: "start") } takes { CARD($card) } in { $worse }% of deals after { CARD($chosen) } and in { $better }% after { CARD($best) }.
    }
}
causes-takes-kitty = { $is_pass ->
    [true] { WHO($who) ->
        [you] { ABOUT($worth) ->
            [one] You take the kitty, which holds { ABOUT($worth) } point on average, in { $worse }% of deals with the first pass and in { $better }% with the second.
           *[other] You take the kitty, which holds { ABOUT($worth) } points on average, in { $worse }% of deals with the first pass and in { $better }% with the second.
        }
       *[one] { ABOUT($worth) ->
            [one] { SEAT($who, at: "start") } takes the kitty, which holds { ABOUT($worth) } point on average, in { $worse }% of deals with the first pass and in { $better }% with the second.
           *[other] { SEAT($who, at: "start") } takes the kitty, which holds { ABOUT($worth) } points on average, in { $worse }% of deals with the first pass and in { $better }% with the second.
        }
    }
   *[false] { WHO($who) ->
        [you] { ABOUT($worth) ->
            [one] You take the kitty, which holds { ABOUT($worth) } point on average, in { $worse }% of deals after { CARD($chosen) } and in { $better }% after { CARD($best) }.
           *[other] You take the kitty, which holds { ABOUT($worth) } points on average, in { $worse }% of deals after { CARD($chosen) } and in { $better }% after { CARD($best) }.
        }
       *[one] { ABOUT($worth) ->
            [one] { SEAT($who, at: "start") } takes the kitty, which holds { ABOUT($worth) } point on average, in { $worse }% of deals after { CARD($chosen) } and in { $better }% after { CARD($best) }.
           *[other] { SEAT($who, at: "start") } takes the kitty, which holds { ABOUT($worth) } points on average, in { $worse }% of deals after { CARD($chosen) } and in { $better }% after { CARD($best) }.
        }
    }
}
causes-misses-bonus = { $is_pass ->
    [true] { WHO($who) ->
        [you] You win { CARD($card) } in { $worse }% of deals with the first pass and in { $better }% with the second.
       *[one] { SEAT($who, at: "start") } wins { CARD($card) } in { $worse }% of deals with the first pass and in { $better }% with the second.
    }
   *[false] { WHO($who) ->
        [you] You win { CARD($card) } in { $worse }% of deals after { CARD($chosen) } and in { $better }% after { CARD($best) }.
       *[one] { SEAT($who, at: "start") } wins { CARD($card) } in { $worse }% of deals after { CARD($chosen) } and in { $better }% after { CARD($best) }.
    }
}
causes-loses-moon = { $is_pass ->
    [true] { WHO($who) ->
        [you] You shoot the moon in { $worse }% of deals with the first pass and in { $better }% with the second.
       *[one] { SEAT($who, at: "start") } shoots the moon in { $worse }% of deals with the first pass and in { $better }% with the second.
    }
   *[false] { WHO($who) ->
        [you] You shoot the moon in { $worse }% of deals after { CARD($chosen) } and in { $better }% after { CARD($best) }.
       *[one] { SEAT($who, at: "start") } shoots the moon in { $worse }% of deals after { CARD($chosen) } and in { $better }% after { CARD($best) }.
    }
}
causes-loses-sides-moon = { $is_pass ->
    [true] { SEAT($who, at: "start", form: "possessive") } side shoots the moon in { $worse }% of deals with the first pass and in { $better }% with the second.
   *[false] { SEAT($who, at: "start", form: "possessive") } side shoots the moon in { $worse }% of deals after { CARD($chosen) } and in { $better }% after { CARD($best) }.
}
causes-lets-moon = { $is_pass ->
    [true] { WHO($shooter) ->
        [you] You shoot the moon in { $worse }% of deals with the first pass and in { $better }% with the second.
       *[one] { SEAT($shooter, at: "start") } shoots the moon in { $worse }% of deals with the first pass and in { $better }% with the second.
    }
   *[false] { WHO($shooter) ->
        [you] You shoot the moon in { $worse }% of deals after { CARD($chosen) } and in { $better }% after { CARD($best) }.
       *[one] { SEAT($shooter, at: "start") } shoots the moon in { $worse }% of deals after { CARD($chosen) } and in { $better }% after { CARD($best) }.
    }
}
causes-lets-any-moon = { $is_pass ->
    [true] An opponent shoots the moon in { $worse }% of deals with the first pass and in { $better }% with the second.
   *[false] An opponent shoots the moon in { $worse }% of deals after { CARD($chosen) } and in { $better }% after { CARD($best) }.
}
causes-takes-a-trick = { $is_pass ->
    [true] { WHO($who) ->
        [you] You earn the bonus for taking no trick in { $worse }% of deals with the first pass and in { $better }% with the second.
       *[one] { SEAT($who, at: "start") } earns the bonus for taking no trick in { $worse }% of deals with the first pass and in { $better }% with the second.
    }
   *[false] { WHO($who) ->
        [you] You earn the bonus for taking no trick in { $worse }% of deals after { CARD($chosen) } and in { $better }% after { CARD($best) }.
       *[one] { SEAT($who, at: "start") } earns the bonus for taking no trick in { $worse }% of deals after { CARD($chosen) } and in { $better }% after { CARD($best) }.
    }
}
causes-ends-behind = { $is_pass ->
    [true] The game ends here, with { SEAT($who) } behind, in { $worse }% of deals with the first pass and in { $better }% with the second.
   *[false] The game ends here, with { SEAT($who) } behind, in { $worse }% of deals after { CARD($chosen) } and in { $better }% after { CARD($best) }.
}
causes-takes-trick = { $is_pass ->
    [true] { WHO($who) ->
        [you] { ABOUT($worse) ->
            [one] On average you take { ABOUT($worse) } point on this trick with the first pass and { ABOUT($better) } with the second.
           *[other] On average you take { ABOUT($worse) } points on this trick with the first pass and { ABOUT($better) } with the second.
        }
       *[one] { ABOUT($worse) ->
            [one] On average { SEAT($who) } takes { ABOUT($worse) } point on this trick with the first pass and { ABOUT($better) } with the second.
           *[other] On average { SEAT($who) } takes { ABOUT($worse) } points on this trick with the first pass and { ABOUT($better) } with the second.
        }
    }
   *[false] { WHO($who) ->
        [you] { ABOUT($worse) ->
            [one] On average you take { ABOUT($worse) } point on this trick after { CARD($chosen) } and { ABOUT($better) } after { CARD($best) }.
           *[other] On average you take { ABOUT($worse) } points on this trick after { CARD($chosen) } and { ABOUT($better) } after { CARD($best) }.
        }
       *[one] { ABOUT($worse) ->
            [one] On average { SEAT($who) } takes { ABOUT($worse) } point on this trick after { CARD($chosen) } and { ABOUT($better) } after { CARD($best) }.
           *[other] On average { SEAT($who) } takes { ABOUT($worse) } points on this trick after { CARD($chosen) } and { ABOUT($better) } after { CARD($best) }.
        }
    }
}
causes-stuck-on-lead = { $is_pass ->
    [true] { WHO($who) ->
        [you] { ABOUT($worse) ->
            [one] On average, later tricks that you lead cost you { ABOUT($worse) } point with the first pass and { ABOUT($better) } with the second.
           *[other] On average, later tricks that you lead cost you { ABOUT($worse) } points with the first pass and { ABOUT($better) } with the second.
        }
       *[one] { ABOUT($worse) ->
            [one] On average, later tricks that { SEAT($who) } leads cost them { ABOUT($worse) } point with the first pass and { ABOUT($better) } with the second.
           *[other] On average, later tricks that { SEAT($who) } leads cost them { ABOUT($worse) } points with the first pass and { ABOUT($better) } with the second.
        }
    }
   *[false] { WHO($who) ->
        [you] { ABOUT($worse) ->
            [one] On average, later tricks that you lead cost you { ABOUT($worse) } point after { CARD($chosen) } and { ABOUT($better) } after { CARD($best) }.
           *[other] On average, later tricks that you lead cost you { ABOUT($worse) } points after { CARD($chosen) } and { ABOUT($better) } after { CARD($best) }.
        }
       *[one] { ABOUT($worse) ->
            [one] On average, later tricks that { SEAT($who) } leads cost them { ABOUT($worse) } point after { CARD($chosen) } and { ABOUT($better) } after { CARD($best) }.
           *[other] On average, later tricks that { SEAT($who) } leads cost them { ABOUT($worse) } points after { CARD($chosen) } and { ABOUT($better) } after { CARD($best) }.
        }
    }
}
causes-takes-hearts = { $is_pass ->
    [true] { WHO($who) ->
        [you] { ABOUT($worse) ->
            [one] On average you take { ABOUT($worse) } point in hearts with the first pass and { ABOUT($better) } with the second.
           *[other] On average you take { ABOUT($worse) } points in hearts with the first pass and { ABOUT($better) } with the second.
        }
       *[one] { ABOUT($worse) ->
            [one] On average { SEAT($who) } takes { ABOUT($worse) } point in hearts with the first pass and { ABOUT($better) } with the second.
           *[other] On average { SEAT($who) } takes { ABOUT($worse) } points in hearts with the first pass and { ABOUT($better) } with the second.
        }
    }
   *[false] { WHO($who) ->
        [you] { ABOUT($worse) ->
            [one] On average you take { ABOUT($worse) } point in hearts after { CARD($chosen) } and { ABOUT($better) } after { CARD($best) }.
           *[other] On average you take { ABOUT($worse) } points in hearts after { CARD($chosen) } and { ABOUT($better) } after { CARD($best) }.
        }
       *[one] { ABOUT($worse) ->
            [one] On average { SEAT($who) } takes { ABOUT($worse) } point in hearts after { CARD($chosen) } and { ABOUT($better) } after { CARD($best) }.
           *[other] On average { SEAT($who) } takes { ABOUT($worse) } points in hearts after { CARD($chosen) } and { ABOUT($better) } after { CARD($best) }.
        }
    }
}
causes-takes-points = { $is_pass ->
    [true] { WHO($who) ->
        [you] { ABOUT($worse) ->
            [one] On average you take { ABOUT($worse) } point with the first pass and { ABOUT($better) } with the second.
           *[other] On average you take { ABOUT($worse) } points with the first pass and { ABOUT($better) } with the second.
        }
       *[one] { ABOUT($worse) ->
            [one] On average { SEAT($who) } takes { ABOUT($worse) } point with the first pass and { ABOUT($better) } with the second.
           *[other] On average { SEAT($who) } takes { ABOUT($worse) } points with the first pass and { ABOUT($better) } with the second.
        }
    }
   *[false] { WHO($who) ->
        [you] { ABOUT($worse) ->
            [one] On average you take { ABOUT($worse) } point after { CARD($chosen) } and { ABOUT($better) } after { CARD($best) }.
           *[other] On average you take { ABOUT($worse) } points after { CARD($chosen) } and { ABOUT($better) } after { CARD($best) }.
        }
       *[one] { ABOUT($worse) ->
            [one] On average { SEAT($who) } takes { ABOUT($worse) } point after { CARD($chosen) } and { ABOUT($better) } after { CARD($best) }.
           *[other] On average { SEAT($who) } takes { ABOUT($worse) } points after { CARD($chosen) } and { ABOUT($better) } after { CARD($best) }.
        }
    }
}
causes-feeds-partner = { $is_pass ->
    [true] { ABOUT($worse) ->
        [one] On average { SEAT($who, form: "possessive") } partner takes { ABOUT($worse) } point with the first pass and { ABOUT($better) } with the second.
       *[other] On average { SEAT($who, form: "possessive") } partner takes { ABOUT($worse) } points with the first pass and { ABOUT($better) } with the second.
    }
   *[false] { ABOUT($worse) ->
        [one] On average { SEAT($who, form: "possessive") } partner takes { ABOUT($worse) } point after { CARD($chosen) } and { ABOUT($better) } after { CARD($best) }.
       *[other] On average { SEAT($who, form: "possessive") } partner takes { ABOUT($worse) } points after { CARD($chosen) } and { ABOUT($better) } after { CARD($best) }.
    }
}
causes-spares-rival = { $is_pass ->
    [true] { WHO($rival) ->
        [you] { ABOUT($worse) ->
            [one] On average you, the one to beat, score { ABOUT($worse) } point with the first pass and { ABOUT($better) } with the second.
           *[other] On average you, the one to beat, score { ABOUT($worse) } points with the first pass and { ABOUT($better) } with the second.
        }
       *[one] { ABOUT($worse) ->
            [one] On average { SEAT($rival) }, the one to beat, scores { ABOUT($worse) } point with the first pass and { ABOUT($better) } with the second.
           *[other] On average { SEAT($rival) }, the one to beat, scores { ABOUT($worse) } points with the first pass and { ABOUT($better) } with the second.
        }
    }
   *[false] { WHO($rival) ->
        [you] { ABOUT($worse) ->
            [one] On average you, the one to beat, score { ABOUT($worse) } point after { CARD($chosen) } and { ABOUT($better) } after { CARD($best) }.
           *[other] On average you, the one to beat, score { ABOUT($worse) } points after { CARD($chosen) } and { ABOUT($better) } after { CARD($best) }.
        }
       *[one] { ABOUT($worse) ->
            [one] On average { SEAT($rival) }, the one to beat, scores { ABOUT($worse) } point after { CARD($chosen) } and { ABOUT($better) } after { CARD($best) }.
           *[other] On average { SEAT($rival) }, the one to beat, scores { ABOUT($worse) } points after { CARD($chosen) } and { ABOUT($better) } after { CARD($best) }.
        }
    }
}
causes-spares-side = { $is_pass ->
    [true] { ABOUT($worse) ->
        [one] On average { SEAT($rival, form: "possessive") } side, the one to beat, scores { ABOUT($worse) } point with the first pass and { ABOUT($better) } with the second.
       *[other] On average { SEAT($rival, form: "possessive") } side, the one to beat, scores { ABOUT($worse) } points with the first pass and { ABOUT($better) } with the second.
    }
   *[false] { ABOUT($worse) ->
        [one] On average { SEAT($rival, form: "possessive") } side, the one to beat, scores { ABOUT($worse) } point after { CARD($chosen) } and { ABOUT($better) } after { CARD($best) }.
       *[other] On average { SEAT($rival, form: "possessive") } side, the one to beat, scores { ABOUT($worse) } points after { CARD($chosen) } and { ABOUT($better) } after { CARD($best) }.
    }
}

## What those figures leave out.

causes-cards-left-out = The figures leave out { AND(CARD($cards)) }.
causes-moons-left-out = { COUNT($cards) ->
    [0] The figures leave out { SEAT($who, form: "possessive") } own moons.
   *[other] The figures leave out { SEAT($who, form: "possessive") } own moons, and { AND(CARD($cards)) }.
}

## The reasons, each of which follows a difference. Why this trick goes wrong.

causes-beats = That is because { CARD($card) } beats { SEAT($holder, form: "possessive") } { CARD($top) }.
causes-beats-with-points = { $points ->
    [one] That is because { CARD($card) } beats { SEAT($holder, form: "possessive") } { CARD($top) }, and the trick already holds { $points } point.
   *[other] That is because { CARD($card) } beats { SEAT($holder, form: "possessive") } { CARD($top) }, and the trick already holds { $points } points.
}
causes-wins-itself = { $points ->
    [one] That is because { CARD($card) } would be winning this trick, with its own { $points } point in it.
   *[other] That is because { CARD($card) } would be winning this trick, with its own { $points } points in it.
}
causes-none-higher = That is because no { SUIT($suit) } still out can beat { CARD($card) }.
causes-few-higher = That is because only { AND(CARD($higher)) } can beat { CARD($card) }.
causes-still-out = That is because { CARD($heavy) } is still out, and can be played under { CARD($card) }.
causes-passed-on = That is because { SEAT($who) } passed { CARD($heavy) } to { SEAT($holder) }, who can play it under { CARD($card) }.
causes-known-void = { WHO($void) ->
    [you] That is because you have no { SUITS($suit) }, and can discard on { CARD($card) }.
   *[one] That is because { SEAT($void) } has no { SUITS($suit) }, and can discard on { CARD($card) }.
}
causes-likely-void = { $left ->
    [one] That is because only { $left } other { SUIT($suit) } is out, so someone may well discard on { CARD($card) }.
   *[other] That is because only { $left } other { SUITS($suit) } are out, so someone may well discard on { CARD($card) }.
}
causes-wins-it = That is because { CARD($card) } wins this trick in { $share }% of deals, with whatever is thrown on it.
causes-thrown-on = That is because { CARD($card) } may well win this trick, and anyone out of { SUITS($suit) } can throw { CARD($heavy) } on it.
causes-overtake-room = That is because { CARD($best) } leaves more room than { CARD($card) } for someone to play over it.

## Why later tricks go wrong.

causes-be-rid = That is because { CARD($card) } cannot win this trick, so this is the moment to be rid of it.
causes-last-guard = That is because { CARD($card) } is the last guard of { SEAT($who, form: "possessive") } { CARD($guarded) }.
causes-few-guards = That is because { CARD($card) } is one of only { $guards } guards of { SEAT($who, form: "possessive") } { CARD($guarded) }.
causes-catcher-kept = That is because { CARD($card) }, left in hand, could catch { CARD($heavy) } later.
causes-heavy-kept = That is because { CARD($card) }, left in hand, may be forced out later, to win its own trick.
causes-free-now = That is because { CARD($card) } loses this trick anyway, and left in hand it may win a costly one.
causes-cheap-now = That is because { CARD($card) } is probably cheaper to play now than later, when more points may fall on it.
causes-costlier-kept = That is because { CARD($best) }, left in hand, would probably cost more than { CARD($card) }.
causes-left-on-lead = That is because { CARD($card) } wins this trick in { $share }% of deals, and with it the lead.
causes-keeps-lead = That is because { CARD($card) } wins this trick, and with it the lead.
causes-low-card-gone = That is because { SEAT($who, form: "possessive") } { CARD($high) } may have to win a trick, without { CARD($card) } to duck with.
causes-exit-gone = That is because playing { CARD($card) } now spends a way off lead: every { SUIT($suit) } still out beats it.
causes-smokes-out = That is because { CARD($card) } helps to smoke out { CARD($heavy) } before it can be thrown on one of { SEAT($who, form: "possessive") } tricks.
causes-makes-void = That is because { CARD($card) } is { SEAT($who, form: "possessive") } last { SUIT($suit) }, so { CARD($danger) } can be thrown if { SUITS($suit) } are led again.
causes-shortens = That is because { CARD($card) } shortens { SEAT($who, form: "possessive") } { SUITS($suit) }, towards a chance to throw { CARD($danger) }.
causes-saves-lower = That is because { CARD($best) } does the same job now, and saves the lower { CARD($card) } for later.
causes-keeps-lower = That is because playing { CARD($best) } now keeps the lower { CARD($card) } to duck with later.
causes-takes-cheaply = That is because { CARD($card) } wins a cheap trick, and with it the choice of the next lead.
causes-probably-cheap = That is because { CARD($card) } will probably win a trick with no points in it so far, and with it the next lead.
causes-falls-on = That is because { CARD($chosen) } leaves { SEAT($who, form: "possessive") } { CARD($card) }, which may win a costly trick later.

## Moons.

causes-stops-now = That is because { CARD($card) } takes a point while there is still the chance.
causes-contests = That is because { CARD($card) } may win this trick, and any point that falls on it.
causes-splits = That is because { CARD($card) } gives this trick's winner a point, which spoils anyone else's moon.
causes-gives-a-point = That is because { CARD($card) } puts a point on a trick that { SEAT($shooter) } cannot win.
causes-stopper-gone = That is because { CARD($card) } is the card to keep: it may win a trick with a point in it.
causes-better-stopper = That is because { CARD($card) }, kept in hand, is likelier than { CARD($best) } to win a point and stop the moon.
causes-stopper-bared = That is because { CARD($card) } guards { SEAT($who, form: "possessive") } { CARD($stopper) }, which may yet stop the moon.
causes-feeds-moon = That is because { CARD($card) } hands { SEAT($shooter) } one more of the cards that a moon needs.
causes-probably-feeds-moon = That is because { CARD($card) } probably hands { SEAT($shooter) } one more of the cards that a moon needs.
causes-gives-lead = That is because { CARD($best) } is sure to win this trick and the lead, and { CARD($card) } gives them up.
causes-likelier-lead = That is because { CARD($best) } is likelier than { CARD($card) } to win this trick, and with it the lead.
causes-point-escapes = That is because { CARD($card) } lets someone else take a point on this trick.
causes-point-probably-escapes = That is because { CARD($card) } will probably let someone else take a point on this trick.
causes-from-the-top = That is because { CARD($best) } cannot be beaten, and helps to draw the cards that could beat { CARD($card) }.
causes-winner-wasted = That is because { CARD($card) } is a winner that the moon will probably need later.
causes-high-card-wasted = That is because { CARD($card) } is a high card that the moon will probably need later.
causes-loser-goes = That is because { CARD($card) } will probably lose a trick, and is best played while this one holds no points.

## Bonuses and partners.

causes-wins-bonus-now = That is because { CARD($card) } can win the bonus on this trick.
causes-bonus-too-soon = That is because { CARD($card) } counts only for whoever wins its trick, and is not sure to win this one.
causes-bonus-catcher = That is because { CARD($card) } is the card to catch the bonus with.
causes-guards-bonus = That is because { CARD($card) } helps to keep { SEAT($who, form: "possessive") } { CARD($guarded) } back until the bonus shows.
causes-on-partner = That is because { CARD($card) } lands on a trick that { SEAT($partner) } will probably win.
causes-partner-left = That is because { CARD($card) } probably leaves this trick to { SEAT($partner) }.
causes-lands-on = { WHO($taker) ->
    [you] That is because { CARD($card) } lands on a trick that you are sure to win.
   *[one] That is because { CARD($card) } lands on a trick that { SEAT($taker) } is sure to win.
}
causes-on-rival = That is because { CARD($card) } lands on a trick that { SEAT($rival) } will probably win.
causes-near-target = { WHO($near) ->
    [you] That is because you are on { $total }, and the game ends when anyone reaches { $target }.
   *[one] That is because { SEAT($near) } is on { $total }, and the game ends when anyone reaches { $target }.
}

## Passes.

causes-keeps-exposed = { $guards ->
    [one] That is because the first pass keeps { AND(CARD($cards)) }, with only { $guards } low { SUIT($suit) } to hide behind.
   *[other] That is because the first pass keeps { AND(CARD($cards)) }, with only { $guards } low { SUITS($suit) } to hide behind.
}
causes-keeps-bare = That is because the first pass keeps { AND(CARD($cards)) }, with no low { SUIT($suit) } to hide behind.
causes-passes-guards = That is because the first pass gives away { AND(CARD($cards)) }, and low { SUITS($suit) } are the guard against { CARD($heavy) }.
causes-passes-guarded = That is because { CARD($card) }, with { $guards } lower { SUITS($suit) }, is probably safer in hand than passed.
causes-keeps-winner = That is because the first pass keeps { CARD($card) }, which may go on to win costly tricks.
causes-passes-low = That is because the first pass gives away { CARD($card) }, the card to duck with in { SUITS($suit) }.
causes-misses-void = That is because the second pass empties { SEAT($who, form: "possessive") } { SUITS($suit) }, making room to discard.
causes-passes-winners = That is because the first pass gives away { AND(CARD($cards)) }, and a moon needs its high cards.
causes-keeps-losers = That is because the first pass keeps { AND(CARD($cards)) }, which may lose a trick that the moon needs.
causes-passes-stopper = That is because the first pass gives away { AND(CARD($cards)) }, which might have stopped a moon.
causes-passes-bonus = That is because the first pass gives away { CARD($card) }, which would help { SEAT($who) } to win the bonus.
causes-passes-the-bonus = That is because the first pass gives { CARD($card) } away.
causes-passes-to-partner = That is because the first pass hands { AND(CARD($cards)) } to { SEAT($partner) }.
