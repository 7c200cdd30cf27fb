## Why a review, a lesson, a puzzle or a daily deal cannot be had.

learning-no-such-deal = That game has no such finished deal. A deal's cards stay hidden until it is over.
learning-no-such-seat = Seats run from 0 to { $last }.
learning-nothing-to-play = There is nothing left to play from that point.
learning-grading-failed = The coach could not grade this deal.

learning-no-such-choice = That seat made no choice at that point of the deal.

learning-no-such-puzzle = There is no such puzzle.
learning-already-chosen = This pass must include { AND(CARD($cards)) }.

learning-no-such-lesson = There is no such lesson.
learning-no-such-step = That lesson has steps 1 to { $last }.
learning-not-your-guided-deal = That is not your guided deal.

learning-not-today = It is { $today } at the server, so { $day } is not today anywhere. Check your device's date.
learning-daily-played = You have played this daily deal. There is a new one tomorrow.
learning-daily-to-come = The daily deal of { $day } is still to come.
learning-daily-unfinished = You have not finished the daily deal of { $day }.
