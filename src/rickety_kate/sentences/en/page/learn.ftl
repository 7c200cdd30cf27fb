## The course, and the positions that lessons and puzzles set.

learn-title = Learn
learn-rules = The rules
learn-first-deal = Your first deal
learn-invitation = Never played? Sit down with three gentle bots, and the coach explains each rule as it comes up.
learn-start = Start the guided deal
learn-continue = Continue the guided deal
learn-again = Play it again
learn-done = Done
learn-lessons = Lessons
learn-progress = { $done } of { $lessons } done
learn-practise = Practise with puzzles

## A lesson

learn-position = { $number } of { $positions }
learn-choose-a-pass = { $cards ->
    [one] Choose { $cards } card to pass
   *[other] Choose { $cards } cards to pass
}
learn-pass = Pass these cards
learn-right = Right
learn-not-quite = Not quite
learn-lesson-done = Lesson done
learn-show-me = Show me
learn-choose-again = or choose again
learn-next-position = Next position
learn-back-to = Back to position { $number }
learn-next-lesson = Next lesson: { $title }
learn-to-puzzles = On to the puzzles
learn-all-lessons = All lessons

## A position

learn-put-one-back = { $cards ->
    [one] You pass { $cards } card: put one back first
   *[other] You pass { $cards } cards: put one back first
}
learn-passing-to = Passing to { $name }
learn-so-far = The deal so far
learn-exchange = You passed { CARD($passed) } to { $to }, and got { CARD($received) } from { $from }.
learn-points = Pts
