## Why a file, or a rules file's line, cannot be read. Each follows words that name the file.

files-not-text = it is not a text file, or is cut short
files-a-folder = it is a folder
files-missing = there is no such file
files-cannot-open = it cannot be opened: { $cause }
files-too-large = it is larger than { $kb } KB
files-at-line = line { DIGITS($line) }: { $fault }

files-cannot-use-rules = cannot use the rules in { $path }: { $fault }
files-no-such-preset = there is no preset or file called { $name }
files-the-presets-are = { $fault }; the presets are { $presets }
files-the-rules-are = { $fault }; the rules are { $keys }
files-goes-under-values = { $fault }; a card's value goes under [values]
files-no-rules = it sets no rules: begin with a line such as preset = "classic"
files-set-twice = { $key } is set twice
files-line-too-long = line { DIGITS($line) } is longer than { $most } characters
files-too-deep = its brackets are nested too deeply
files-repeats = line { DIGITS($line) }, { $typed }, repeats something set earlier
files-not-a-rule = line { DIGITS($line) }, { $typed }, cannot be read: write each rule like moon = "subtract", and a list like ["left", "right"]
files-nested = { $key } cannot hold a list or table inside another
files-name-not-text = name must be text, in quotes
files-name-too-long = name must be at most { $most } characters
files-cards-and-points = write each card with its points, like KS=10 JD=-10
