"""One deal as the program writes it and as a family might type it."""

TIDY = """\
Rickety Kate record 1

Date: 2026-03-01
Players: Zoë, Bo (easy), Cy, Di

Deal 1
Hand Zoë: 7C KC AC 2D QD KD AD 5H 6S 7S 9S JS AS
Hand Bo:  2C 4C TC QC 3D 6D 9D 2H 4H 7H QH 3S 5S
Hand Cy:  3C 5C 9C 4D TD 6H 8H 9H TH JH 2S TS KS
Hand Di:  6C 8C JC 5D 7D 8D JD 3H KH AH 4S 8S QS
Pass Zoë: 7C KD 9S
Pass Bo:  9D 4H 5S
Pass Cy:  8H 2S KS
Pass Di:  JD KH AH
Trick 1:  2C 9C JC KC
Trick 2:  6S 3S 5S KS
Trick 3:  8D QD 3D 4D
Trick 4:  AD KD 9D 7D
Trick 5:  AC QC 3C 6C
Trick 6:  7S 9S TS 2S
Trick 7:  5C 8C KH TC
Trick 8:  7H 9H 8H 5H
Trick 9:  TD 5D 2D 6D
Trick 10: 4H 3H AH QH
Trick 11: JS 2H TH 4S
Trick 12: JD 7C JH QS
Trick 13: AS 4C 6H 8S
Scores: 21 1 4 0
Totals: 21 1 4 0
"""

TYPED = """\
# Sunday lunch
date: 2026-03-01
PLAYERS: Zoë, Bo (easy), Cy, Di
-----------------
deal 1
zoë: ♠ A J 9 7 6  ♥ 5  ♦ A K Q 2  ♣ A K 7
bo: 2c 4c 10c qc 3d 6d 9d 2h 4h 7h qh 3s 5s
Cy: 3♣️ 5♣️ 9♣️ 4♦ 10♦ 6♥ 8♥ 9♥ 10♥ J♥ 2♠ 10♠ K♠
DI: 6C, 8C, JC, 5D, 7D, 8D, JD, 3H, KH, AH, 4S, 8S, QS

Zoë passes: 7c kd 9s
Bo passes: 9d 4h 5s
pass cy: 8h 2s ks
pass 3: jd kh ah

1. 2c 9c jc kc
2) 6s 3s 5s ks   # Di groans
3: 8d qd {why?} 3d 4d
trick: ad kd 9d 7d  // again
; a break for tea
5. ac qc 3c 6c
6. 7s9s10s2s
7. 5c 8c kh 10c
8. 7h 9h 8h 5h
9. 10d 5d 2d 6d
10. 4h 3h ah qh
11. js 2h 10h 4s
12. jd 7c jh qs
13. as 4c 6h 8s"""
