## La feuille de scores.

sheet-title = Feuille de scores
sheet-deal = Donne
sheet-before = Avant
sheet-now = Actuel
sheet-total = Total
sheet-moon = Grand chelem
sheet-with-kitty = avec talon
sheet-twist = { $twist ->
    [halves] divisé par 2
    [zeroes] remis à 0
    [wins] tout pile
   *[rebate] remise
}
sheet-total-after = total { $total }
sheet-passed = échange { shell-direction }
sheet-correct = Corriger la donne { $number }

sheet-won-with = Avec { count-points } en { count-deals }
sheet-won-by-landing = En tombant pile sur { DIGITS($points) } après { count-deals }
