## The four beginner's tips.

tips-named = Tip { $number }: { $title }.

tips-pass-danger-title = Pass the dangerous cards
tips-pass-danger = Unless you mean to shoot the moon, pass Q♠, A♠, K♠ and high hearts. Keep your low spades: with four or more to guard her, the queen is safe to keep too.
tips-stop-the-moon-title = Stop the moon
tips-stop-the-moon = When one player has every penalty so far and keeps winning tricks, spend a few points to stop them.
tips-careful-with-spades-title = Lead spades with care
tips-careful-with-spades = Do not lead Q♠ into hands you know nothing about. While nobody has shown out of spades, even a middling spade lead can hand someone the queen.
tips-keep-low-cards-title = Keep a low card in each suit
tips-keep-low-cards = A low card lets you duck a costly trick, or give the lead away when you are stuck with it.
