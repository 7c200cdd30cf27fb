## What the score pad says of points that do not add up, and of pads that cannot be kept.

score_pad-hearts-do-not-add-up = The hearts add up to { $counted }, but there are { $there }. Count again.
score_pad-who-took = Say who took { CARD($card) }.
score_pad-taken-twice = Only one player can have taken { CARD($card) }.
score_pad-took-a-trick = { SEAT($who, at: "start") } took a card that scores, and so took a trick.
score_pad-nobody-took-a-trick = Somebody must have taken a trick.
score_pad-not-a-sun = Whoever took every trick took every card that scores.
score_pad-not-these-rules = That does not fit the players and cards of these rules.
score_pad-no-such-deal = This pad has no deal { $n }.
score_pad-game-is-over = This game is over. You can still correct a deal.

score_pad-no-such-pad = There is no such score pad in this browser.
score_pad-changed-elsewhere = This pad was changed in another tab. Check it, then try again.
score_pad-too-many-pads = { $most ->
    [one] You can keep { $most } score pad. Delete an old one first.
   *[other] You can keep { $most } score pads. Delete an old one first.
}
score_pad-too-many-deals = { $most ->
    [one] A score pad holds { $most } deal.
   *[other] A score pad holds { $most } deals.
}
score_pad-bad-pad = The score pad of { $pad } in that file cannot be read. { $fault }
score_pad-no-room-for-pad = There is no room for the score pad of { $pad }. You can keep { $most }, and that file would make { $over } too many. Delete some old ones first.
