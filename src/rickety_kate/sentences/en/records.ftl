## Why a game record is refused. Most follow the number of their line, and a name is as the record has it.

records-empty = it is empty
records-too-many-lines = it has more than { $most } lines
records-line-too-long = a line may have at most { $most } characters
records-no-deal = it holds no deal: one starts with "Deal 1" and a hand for every player
records-later-version = this program reads version { $known } of the record format, not { $given }: upgrade it
records-given-before = { $label } was already given on line { DIGITS($line) }
records-lone-backslash = write a backslash twice between quotation marks, in { $typed }
records-needs-a-number = { $label } needs a whole number, not { $given }
records-needs-numbers = { $label } needs { $count } whole numbers, in the order of the players, not { $given }

records-no-players = it needs a line like "Players: Ann, Bo, Cy, Di" before the first deal
records-list-the-players = list the players with commas between them, like Ann, Bo, Kev (easy)
records-list-by-seat = list the players clockwise, not side by side, and add the line "Partners: opposite"
records-player-count = name from { $least } to { $most } players, not { $given }
records-no-such-level = { $note } is not a bot's level
records-no-such-seat = there is no seat { $seat }: seats run from 0 to { $last }
records-namesakes = two players are called { $name }: use the seat's number, counting from 0
records-not-a-player = { $name } is not one of the players: { $players }
records-bad-tag = a tag's name is a few words of letters and digits, not { $name }
records-tag-twice = { $name } is given twice
records-too-many-tags = a record may have at most { $most } tags
records-cards-too-soon = a line like "Deal 1" must come before the cards
records-not-for-the-head = { $label } has no meaning at the head of a record
records-start-a-comment = { $fault }; start a comment with #

records-not-for-a-deal = { $label } has no meaning in a deal: start the line with Hand, Pass, Trick, Dealer, Direction, Moon, Scores or Totals and a colon, or with # for a comment
records-cards-in-heading = cards need a line of their own, below the deal's heading
records-second-hand = { $name } already has a hand, on line { DIGITS($line) }
records-second-pass = { $name } already has a pass, on line { DIGITS($line) }
records-no-hand = this deal has no hand for { $name }
records-hand-size = { $size ->
    [one] { $name } must be dealt { $size } card, not { $given }
   *[other] { $name } must be dealt { $size } cards, not { $given }
}
records-not-in-pack = { CARD($card) } is not in the pack under these rules
records-dealt-twice = { CARD($card) } is dealt twice: { $name } has it already
records-no-kitty = these rules have no kitty: add a line like "Kitty: first-trick" before the first deal
records-wrong-kitty = the hands leave { CARD($cards) } for the kitty, not { $given }
records-totals-too-large = these totals are too large
records-yes-or-no = answer yes or no, not { $given }
records-wrong-deal = deal { DIGITS($next) } comes next, not deal { DIGITS($given) }
records-wrong-trick = trick { $next } comes next, not trick { $given }
records-wrong-dealer = the deal moves left, so { $name } deals
records-wrong-direction = the pass cycle gives this deal { $direction }, not { $given }
records-wrong-totals-before = the earlier deals make the totals { $totals }
records-first-deal-only = only a record's first deal may say this
records-unfinished = It is unfinished, which only the last deal may be
records-not-passed = everyone must pass before the first trick, and { $name } has not
records-too-many-tricks = { $count ->
    [one] a deal has only { $count } trick
   *[other] a deal has only { $count } tricks
}
records-trick-size = { $size ->
    [one] a trick has { $size } card, not { $given }
   *[other] a trick has { $size } cards, not { $given }
}
records-moon-not-chosen = the shooter chooses: add a line "Moon: add" or "Moon: subtract"
records-not-scored-yet = a deal has no { $label } until every trick is played
records-wrong-scores = the tricks make the { $label } { $right }, not { $given }

records-broken-rule = { $rule }
records-cannot-follow = no deal can follow deal { DIGITS($deal) }. { $rule }
records-cannot-pass = { $name } cannot make this pass. { $rule }
records-cannot-play = { $name } cannot play { CARD($card) }. { $rule }
records-out-of-order = { $name } cannot play { CARD($card) }. { $rule } (cards go in the order played, and { $leader } leads this trick)
