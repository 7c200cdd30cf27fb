sheet-title = 记分表
sheet-deal = 局
sheet-before = 之前
sheet-now = 现在
sheet-total = 总分
sheet-moon = 全收
sheet-with-kitty = 含底牌
sheet-twist = { $twist ->
    [halves] 减半
    [zeroes] 清零
    [wins] 正好达到
   *[rebate] 整倍减分
}
sheet-total-after = 总分{ $total }
sheet-passed = { shell-direction }传牌
sheet-correct = 更正第{ $number }局

sheet-won-with = 打了{ $deals }局，总分{ $points }分
sheet-won-by-landing = 打了{ $deals }局，总分正好{ DIGITS($points) }分
