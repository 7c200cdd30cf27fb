## Choosing house rules, and the form behind Customise.

house-choose = Choose the rules
house-customise = Customise
house-import = Import
house-import-file = Import a rules file
house-not-imported = “{ $name }” could not be used. { $reason }
house-ends-after = { $deals ->
    [one] { $name } ends after { $deals } deal.
   *[other] { $name } ends after { $deals } deals.
}
house-new-target = The target is now { DIGITS($target) }. It was { DIGITS($before) }.
house-delete = Delete
house-delete-named = Delete { $name }
house-delete-question = Delete these rules?
house-delete-detail = “{ $name }” will be gone from this browser.
house-export = Export
house-differs = House rule

## Round the form

house-title = Customise the rules
house-resumed = Your earlier changes are still here.
house-start-again = Start again
house-name = Save under a name
house-name-example = Nan’s rules
house-save = Save and use
house-use = Use these rules
house-saved = Saved as “{ $name }”.
house-replace = Replace
house-replace-question = Replace your saved rules?
house-replace-detail = You already have different rules called “{ $name }”.

## The form

house-table = The table
house-leave-out = Leave out a card
house-put-back = Put back { CARD_NAME($card, at: "start") }
house-whole-pack = None: the whole pack is used.
# The first line of a list to choose from.
house-prompt = { $label }…
house-passing = Passing
house-cycle = Deal by deal, then round again
house-step = { $step ->
    [left] Left
    [right] Right
    [across] Across
   *[hold] No pass
}
house-add-step = Add { house-step }
house-remove-step = Remove step { $number }, { house-step }
house-no-pass = No cards are passed.
house-play = The play
house-values = What the cards cost
house-hearts = Hearts
house-hearts-alike = All alike
house-hearts-by-rank = By rank
house-hearts-one-by-one = One by one
house-each-heart = Each heart
house-score-another = Score another card
house-values-detail = A negative number makes a card a bonus; 0 makes it an ordinary card.
house-moons = Moons and bonuses
house-moon-all = All the penalties
house-moon-number = A set number
house-moon-worth = What a moon is worth
house-sun-number = Worth a number of its own
house-sun-worth = What a sun is worth
house-no-trick = Points off for taking no trick
house-end = The end
house-at-a-target = At a target
house-after-deals = After set deals
house-deals = Number of deals
house-rebate-detail = With a rebate of 50, a total that rises to exactly 50, 100 or 150 drops by 50. 0 is none.
