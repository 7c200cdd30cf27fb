sheet-title = Marcador
# Con un guion opcional, para las columnas estrechas con texto grande.
sheet-deal = Ron{ "\u00AD" }da
sheet-before = Antes
sheet-now = Ahora
sheet-total = Total
sheet-moon = Alcanzó la luna
sheet-with-kitty = con pozo
sheet-twist = { $twist ->
    [halves] a la mitad
    [zeroes] vuelve a 0
    [wins] justo
   *[rebate] descuento
}
sheet-total-after = total { $total }
sheet-passed = pase { shell-direction }
sheet-correct = Corregir la ronda { $number }

sheet-won-with = Con { shell-points } tras { shell-deals }
sheet-won-by-landing = Por caer justo en { DIGITS($points) } tras { shell-deals }
