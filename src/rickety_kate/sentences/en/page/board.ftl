## The cards, and a table within a page.

board-hand = Your hand
# The tab on a card that was passed to you.
board-new = new
board-suggested = Suggested
board-kitty = The kitty
board-kitty-face-down = The kitty (face down)
board-kitty-taken = { SEAT($who, at: "start") } took the kitty
board-kitty-taken-face-down = { SEAT($who, at: "start") } took the kitty (face down)
board-face-down = { $cards ->
    [one] { $cards } card, face down
   *[other] { $cards } cards, face down
}
board-tap-again = Tap it again to choose
board-led = led
board-trick = The trick
board-passing = Passing { shell-direction }
board-suit = { SUITS($suit) }
