## Why a game record is refused. Most follow the number of their line, and a name is as the record has it.

records-empty = It is empty.
records-too-many-lines = It has more than { $most } lines.
records-line-too-long = A line may have at most { $most } characters.
records-no-deal = It holds no deal: one starts with "Deal 1" and a hand for every player.
records-later-version = This program reads version { $known } of the record format, not { $given }: upgrade it.
records-given-before = { $label } was already given on line { DIGITS($line) }.
records-lone-backslash = Write a backslash twice between quotation marks, in { $typed }.
records-needs-a-number = { $label } needs a whole number, not { $given }.
records-needs-numbers = { $label } needs { $count } whole numbers, in the order of the players, not { $given }.

records-no-players = It needs a line like "Players: Ann, Bo, Cy, Di" before the first deal.
records-list-the-players = List the players with commas between them, like Ann, Bo, Kev (easy).
records-list-by-seat = List the players clockwise, not side by side, and add the line "Partners: opposite".
records-player-count = Name from { $least } to { $most } players, not { $given }.
records-no-such-level = { $note } is not a bot's level.
records-no-such-seat = There is no seat { $seat }: seats run from 0 to { $last }.
records-namesakes = Two players are called { $name }: use the seat's number, counting from 0.
records-not-a-player = { $name } is not one of the players: { $players }.
records-bad-tag = A tag's name is a few words of letters and digits, not { $name }.
records-tag-twice = { $name } is given twice.
records-too-many-tags = A record may have at most { $most } tags.
records-cards-too-soon = A line like "Deal 1" must come before the cards.
records-not-for-the-head = { $label } has no meaning at the head of a record.
records-start-a-comment = { $fault } Start a comment with #.

records-not-for-a-deal = { $label } has no meaning in a deal: start the line with Hand, Pass, Trick, Dealer, Direction, Moon, Scores or Totals and a colon, or with # for a comment.
records-cards-in-heading = Cards need a line of their own, below the deal's heading.
records-second-hand = { $name } already has a hand, on line { DIGITS($line) }.
records-second-pass = { $name } already has a pass, on line { DIGITS($line) }.
records-no-hand = This deal has no hand for { $name }.
records-hand-size = { $size ->
    [one] { $name } must be dealt { $size } card, not { $given }.
   *[other] { $name } must be dealt { $size } cards, not { $given }.
}
records-not-in-pack = { CARD($card) } is not in the pack under these rules.
records-dealt-twice = { CARD($card) } is dealt twice: { $name } has it already.
records-no-kitty = These rules have no kitty: add a line like "Kitty: first-trick" before the first deal.
records-wrong-kitty = The hands leave { CARD($cards) } for the kitty, not { $given }.
records-totals-too-large = These totals are too large.
records-yes-or-no = Answer yes or no, not { $given }.
records-wrong-deal = Deal { DIGITS($next) } comes next, not deal { DIGITS($given) }.
records-wrong-trick = Trick { $next } comes next, not trick { $given }.
records-wrong-dealer = The deal moves left, so { $name } deals.
records-wrong-direction = The pass cycle gives this deal { $direction }, not { $given }.
records-wrong-totals-before = The earlier deals make the totals { $totals }.
records-first-deal-only = Only a record's first deal may say this.
records-unfinished = It is unfinished, which only the last deal may be
records-not-passed = Everyone must pass before the first trick, and { $name } has not.
records-too-many-tricks = { $count ->
    [one] A deal has only { $count } trick.
   *[other] A deal has only { $count } tricks.
}
records-trick-size = { $size ->
    [one] A trick has { $size } card, not { $given }.
   *[other] A trick has { $size } cards, not { $given }.
}
records-moon-not-chosen = The shooter chooses: add a line "Moon: add" or "Moon: subtract".
records-not-scored-yet = { $label ->
    [scores] A deal has no scores until every trick is played.
   *[totals] A deal has no totals until every trick is played.
}
records-wrong-scores = { $label ->
    [scores] The tricks make the scores { $right }, not { $given }.
   *[totals] The tricks make the totals { $right }, not { $given }.
}

# $rule is a sentence of moves.ftl, which has no full stop of its own.
records-broken-rule = { $rule }.
records-cannot-follow = No deal can follow deal { DIGITS($deal) }. { $rule }.
records-cannot-pass = { $name } cannot make this pass. { $rule }.
records-cannot-play = { $name } cannot play { CARD($card) }. { $rule }.
records-out-of-order = { $name } cannot play { CARD($card) }. { $rule }. Cards go in the order played, and { $leader } leads this trick.
