## Who is playing, and by which rules: the first page of a score pad and of pass and play.

setup-players = Players
setup-names = Names, clockwise
setup-names-of-partners = Names, clockwise. Partners share a colour
setup-player = Player { $number }
setup-name = Name
setup-rules = Rules: { $rules }
setup-change-rules = Change rules
setup-start = Start
