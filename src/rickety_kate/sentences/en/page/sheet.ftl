## The score sheet, of a table or of a pad.

sheet-title = Score sheet
sheet-deal = Deal
sheet-before = Before
sheet-now = Now
sheet-total = Total
sheet-moon = Shot the moon
sheet-with-kitty = with kitty
sheet-twist = { $twist ->
    [halves] halved
    [zeroes] back to 0
    [wins] on target
   *[rebate] rebate
}
sheet-total-after = total { $total }
sheet-passed = passed { shell-direction }
sheet-correct = Correct deal { $number }

## Under the winners

sheet-won-with = With { $points ->
    [one] { $points } point
   *[other] { $points } points
} after { $deals ->
    [one] { $deals } deal
   *[other] { $deals } deals
}
sheet-won-by-landing = { $deals ->
    [one] By landing on exactly { DIGITS($points) } after { $deals } deal
   *[other] By landing on exactly { DIGITS($points) } after { $deals } deals
}
