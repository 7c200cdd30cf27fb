sheet-title = Punktestand
sheet-deal = Runde
sheet-before = Vorher
sheet-now = Jetzt
sheet-total = Stand
sheet-moon = Durchmarsch
sheet-with-kitty = mit Skat
sheet-twist = { $twist ->
    [halves] halbiert
    [zeroes] auf 0
    [wins] genau im Ziel
   *[rebate] Nachlass
}
sheet-total-after = Stand { $total }
sheet-passed = { shell-direction } weitergegeben
sheet-correct = Runde { $number } korrigieren

sheet-won-with = Mit { count-points-dative } nach { shell-deals }
sheet-won-by-landing = Mit einer Punktlandung auf { DIGITS($points) } nach { shell-deals }
