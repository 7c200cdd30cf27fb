## Several people at one device.

pass-and-play-title = Pass and play
pass-and-play-about = Share this device: your cards are covered between turns.
pass-and-play-no-name = A bot
pass-and-play-bots = Bots
pass-and-play-seat = Bot in seat { $number }

## The cover between one hand and the next

pass-and-play-cover = Cover
pass-and-play-last-trick = { $name } took the last trick
pass-and-play-over-to = Over to { $name }
pass-and-play-look-away = Everyone else, look away.
pass-and-play-show = Show my cards
