"""The comments of a rules file. Like its keys, they are English whoever saves it."""

NOTES = {
    "players": ("Players: 3 to 6.",),
    "partners": (
        "Partners:",
        "  none      Everyone plays alone",
        "  opposite  Opposite seats are partners",
    ),
    "removed": ("Cards left out of the pack: any that leave equal hands, or any at all with a kitty.",),
    "kitty": (
        "The kitty:",
        "  none           No kitty",
        "  first-trick    The first trick takes a kitty",
        "  first-penalty  The first penalty takes a kitty",
    ),
    "pass_cycle": ("Passing, deal by deal: any list of left, right, across (even tables only) and hold.",),
    "pass_count": ("Cards passed: 1 to 4.",),
    "first_lead": (
        "First lead:",
        "  lowest-club   The lowest club is led",
        "  any-club      Its holder leads any club",
        "  dealers-left  The dealer’s left leads",
    ),
    "first_trick_penalties": (
        "First trick:",
        "  barred   No penalty cards on the first trick",
        "  allowed  Penalty cards may fall on it",
    ),
    "hearts_broken_by": (
        "Leading hearts:",
        "  heart           A heart breaks hearts",
        "  heart-or-queen  A heart or Q♠ breaks hearts",
        "  not-needed      Hearts need no breaking",
    ),
    "queen_lead": (
        "Leading Q♠:",
        "  any-time        Q♠ may be led before hearts are broken",
        "  after-breaking  Q♠ waits until hearts are broken",
    ),
    "only_queen_and_hearts": (
        "Holding only Q♠ and hearts:",
        "  lead-queen   Q♠ must be led",
        "  lead-either  A heart may be led instead of Q♠",
    ),
    "moon": (
        "Shooting the moon:",
        "  add                A moon adds to the others",
        "  subtract           A moon subtracts from the shooter",
        "  choose             The shooter chooses",
        "  add-unless-losing  A moon adds, unless that loses the game",
        "  none               No shooting the moon",
    ),
    "moon_worth": ("A moon's worth: any whole number, such as 150. Left out, it is the penalty cards' sum.",),
    "partners_moon": (
        "A moon, with partners:",
        "  one-player  One player must take them all",
        "  shared      Partners may share a moon",
    ),
    "sun": (
        "Taking every trick:",
        "  same    The same as a moon",
        "  double  Every trick doubles the moon",
        "  39      Or any whole number, as its worth",
    ),
    "no_trick_bonus": ("Taking no trick: 0, or a bonus such as -5. It is not paid when someone shoots.",),
    "rebate": ("Rebate: 0, or a number such as 50. A total that rises to a multiple of it loses that much.",),
    "target": ("The game ends when a total reaches this.",),
    "deals": ("Or play a fixed number of deals, in place of the target.",),
    "exact_target": (
        "Landing on the target:",
        "  ends    It ends the game",
        "  halves  Landing on the target halves a total",
        "  zeroes  Landing on the target zeroes a total",
        "  wins    Landing on the target wins",
    ),
    "tie": (
        "A tie for lowest:",
        "  shared   A tie shares the win",
        "  play-on  A tie plays on",
    ),
}
