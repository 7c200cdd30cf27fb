"""Why a file, or a rules file's line, cannot be read. Each follows words that name the file."""

from rickety_kate.sentences import Subject

say = Subject(__name__)

NOT_TEXT = say("not-text", "it is not a text file, or is cut short")
A_FOLDER = say("a-folder", "it is a folder")
MISSING = say("missing", "there is no such file")
CANNOT_OPEN = say("cannot-open", "it cannot be opened: {cause:text}")
TOO_LARGE = say("too-large", "it is larger than {kb:number} KB")
AT_LINE = say("at-line", "line {line:digits}: {fault:fragment}")

CANNOT_USE_RULES = say("cannot-use-rules", "cannot use the rules in {path:text}: {fault:fragment}")
NO_SUCH_PRESET = say("no-such-preset", "there is no preset or file called {name:text}")
THE_PRESETS_ARE = say("the-presets-are", "{fault:fragment}; the presets are {presets:text}")
THE_RULES_ARE = say("the-rules-are", "{fault:fragment}; the rules are {keys:text}")
GOES_UNDER_VALUES = say("goes-under-values", "{fault:fragment}; a card's value goes under [values]")
NO_RULES = say("no-rules", 'it sets no rules: begin with a line such as preset = "classic"')
SET_TWICE = say("set-twice", "{key:text} is set twice")
LINE_TOO_LONG = say("line-too-long", "line {line:digits} is longer than {most:number} characters")
TOO_DEEP = say("too-deep", "its brackets are nested too deeply")
REPEATS = say("repeats", "line {line:digits}, {typed:text}, repeats something set earlier")
NOT_A_RULE = say(
    "not-a-rule",
    "line {line:digits}, {typed:text}, cannot be read: "
    'write each rule like moon = "subtract", and a list like ["left", "right"]',
)
NESTED = say("nested", "{key:text} cannot hold a list or table inside another")
NAME_NOT_TEXT = say("name-not-text", "name must be text, in quotes")
NAME_TOO_LONG = say("name-too-long", "name must be at most {most:number} characters")
CARDS_AND_POINTS = say("cards-and-points", "write each card with its points, like KS=10 JD=-10")
