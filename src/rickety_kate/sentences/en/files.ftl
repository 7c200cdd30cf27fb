## Why a file, or a rules file's line, cannot be read. "It" is the file, which the sentence before has named.

files-not-text = It is not a text file, or is cut short.
files-a-folder = It is a folder.
files-missing = There is no such file.
files-cannot-open = It cannot be opened: { $cause }.
files-too-large = It is larger than { $kb } KB.
files-at-line = Line { DIGITS($line) }: { $fault }

files-cannot-use-rules = Cannot use the rules in { $path }. { $fault }
files-no-such-preset = There is no preset or file called { $name }.
files-the-presets-are = { $fault } The presets are { $presets }.
files-the-rules-are = { $fault } The rules are { $keys }.
files-goes-under-values = { $fault } A card's value goes under [values].
files-no-rules = It sets no rules: begin with a line such as preset = "classic".
files-set-twice = The rule { $key } is set twice.
files-line-too-long = Line { DIGITS($line) } is longer than { $most } characters.
files-too-deep = Its brackets are nested too deeply.
files-repeats = Line { DIGITS($line) }, { $typed }, repeats something set earlier.
files-not-a-rule = Line { DIGITS($line) }, { $typed }, cannot be read: write each rule like moon = "subtract", and a list like ["left", "right"].
files-nested = The value of { $key } cannot hold a list or table inside another.
files-name-not-text = The name must be text, in quotes.
files-name-too-long = The name must be at most { $most } characters.
files-cards-and-points = Write each card with its points, like KS=10 JD=-10.
files-not-ordinary = It is not an ordinary file.
