import doctest
import re
from pathlib import Path
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from rickety_kate.core import Game, Rules
from rickety_kate.formats.record import (
    MAX_RECORD_BYTES,
    BadRecord,
    Record,
    format_record,
    parse_record,
    read_record,
    write_record,
)
from rickety_kate.formats.record_syntax import MOST_LINES
from tests.support import stacked
from tests.support.games import positions, random_deal, random_game, seeds, valid_rules
from tests.support.records import TIDY, TYPED

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
DOCS = Path(__file__).parents[2] / "docs" / "records.md"
SECOND_DEAL = "Deal 2\n" + "".join(re.findall(r"Hand.*\n", TIDY))


def test_a_record_gives_its_players_tags_and_game():
    record = parse_record(TIDY)
    assert record.names == ("Zoë", "Bo", "Cy", "Di")
    assert record.bots == (None, "easy", None, None)
    assert record.tags == {"Date": "2026-03-01"}
    assert record.game.rules == Rules()
    assert record.game.totals == (21, 1, 4, 0)
    assert record.deals[0].passed[3] == ("JD", "KH", "AH")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", " \t\r\n\r\n"])
def test_a_typed_record_reads_like_a_tidy_one_however_it_is_saved(encoding, ending):
    assert parse_record(TYPED.replace("\n", ending).encode(encoding)) == parse_record(TIDY)


def test_an_old_windows_file_keeps_its_accents():
    assert parse_record(TIDY.encode("cp1252")) == parse_record(TIDY)


def test_rules_may_be_a_preset_with_differences():
    text = TIDY.replace("Deal 1", "rules: OMNIBUS\nmoon: Add unless losing\nvalues: 10c = 2\nDeal 1")
    rules = parse_record(text.partition("Scores")[0]).game.rules
    assert rules == Rules.preset("omnibus", moon="add-unless-losing", values={"TC": 2})


def test_rules_are_written_in_full():
    text = format_record(Record(random_game(Rules.preset("omnibus", deals=1), Random(1)), NAMES[:4]))
    assert "omnibus" not in text
    assert "JD=-10" in text
    assert "Pass cycle: left right across hold" in text


@given(valid_rules(), seeds)
@settings(max_examples=25)
def test_any_game_reads_back_as_it_was_written(rules, seed):
    record = Record(random_game(rules, Random(seed)), NAMES[: rules.players])
    assert parse_record(format_record(record)) == record


@given(valid_rules(), seeds)
@settings(max_examples=25)
def test_a_deal_from_mid_game_reads_back_at_any_point(rules, seed):
    rng = Random(seed)
    states = list(positions(random_deal(rules, rng), rng))
    for deal in (*states[:3], rng.choice(states), states[-2]):
        record = Record(Game((deal,)), NAMES[: rules.players])
        assert parse_record(format_record(record, unfinished=True)) == record


AWKWARD = [
    "Deal 1",
    "Seat 2",
    "3",
    "Bo",
    "bo",
    'a"b\\',
    "x # y",
    "a: b",
    "{",
    "(easy)",
    "A, B",
    "Pass",
    "a//b",
]
words = st.text(max_size=12) | st.sampled_from(AWKWARD)


@given(st.tuples(*[words] * 4), st.tuples(*[st.none() | words] * 4), words)
@settings(max_examples=150)
def test_any_names_and_tags_read_back(names, bots, note):
    record = Record(Game((SUN,)), names, bots, {"Note": note, "Table number": note})
    assert parse_record(format_record(record).encode()) == record


SUN = stacked.sun()


def test_names_lose_what_a_terminal_would_obey():
    record = Record(Game((SUN,)), ("A\x1b[2J", "B\nDeal 9", "\u202eC", ""))
    assert record.names == ("A[2J", "B Deal 9", "C", "Seat 3")


def test_a_deal_in_play_is_left_out_unless_asked_for():
    record = parse_record(TIDY + SECOND_DEAL)
    assert len(record.deals) == 2
    assert format_record(record) == format_record(parse_record(TIDY))
    assert "Deal 2" in format_record(record, unfinished=True)


@pytest.mark.parametrize(
    ("stop", "phase", "played"),
    [("Pass Zoë", "pass", 0), ("Pass Di", "pass", 0), ("Trick 1:", "play", 0), (" 3D 4D", "play", 10)],
)
def test_the_last_deal_may_stop_anywhere(stop, phase, played):
    deal = parse_record(TIDY.partition(stop)[0]).game.deal
    assert (deal.phase, len(deal.plays)) == (phase, played)


def test_a_last_deal_whose_hands_were_never_all_written_is_dropped():
    assert parse_record(TIDY + SECOND_DEAL.partition("Hand Cy")[0]) == parse_record(TIDY)


def test_a_shooter_who_chooses_must_say_so_before_the_scores():
    deal = stacked.moon(Rules(moon="choose")).choose_moon("subtract")
    text = format_record(Record(Game((deal,)), NAMES[:4]))
    assert parse_record(text).game.totals == (-26, 0, 0, 0)
    with pytest.raises(BadRecord, match="The shooter chooses"):
        parse_record(text.replace("Moon: subtract\n", ""))


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("record 1", "record 2", 1, "reads version 1"),
        ("Cy, Di", "Cy, Di, Ed, Flo, Gus", 4, "from 3 to 6 players"),
        ("Date: 2026-03-01", "Targit: 50", 3, "Did you mean Target"),
        ("Date: 2026-03-01", "Removed: 2D", 3, "do not make 4 equal hands"),
        ("Date: 2026-03-01", "Rules: clasic", 3, "Did you mean classic"),
        ("Hand Bo:  2C", "Hand Bo:  7C", 8, "7♣ is dealt twice: Zoë has it"),
        ("Hand Bo:  2C", "Hand Bo: ", 8, "Bo must be dealt 13 cards, not 12"),
        ("Hand Bo:  2C", "Hand Bo:  1C", 8, "'1C' is not a card"),
        ("Hand Bo:", "Hand Bob:", 8, "'Bob' is not one of the players"),
        ("Pass Bo:  9D", "Pass Bo:  8D", 12, "eight of diamonds is not in Bo's hand"),
        ("Pass Bo:  9D", "Pass Bo:  4H", 12, "twice"),
        ("Pass Bo:  9D", "Pass Bo: ", 12, "must pass 3 cards, not 2"),
        ("Pass Di:  JD KH AH", "", 15, "Di has not"),
        ("2C 9C JC KC", "4C 9C JC KC", 15, "must lead the two of clubs"),
        ("2C 9C JC KC", "2C 9C JC", 15, "A trick has 4 cards, not 3"),
        ("6S 3S 5S KS", "6S 4C 5S KS", 16, "Bo cannot play 4♣. Bo must follow spades"),
        ("6S 3S 5S KS", "5H 3S 5S KS", 16, "until hearts are broken"),
        ("6S 3S 5S KS", "3S 5S KS 6S", 16, "Zoë leads this trick"),
        ("Trick 3:", "Trick 4:", 17, "Trick 3 comes next"),
        ("Scores: 21 1 4 0", "Scores: 20 2 4 0", 28, "The tricks make the scores 21 1 4 0"),
        ("Scores: 21 1 4 0", "Trick 14: 2C 3C 4C 5C", 28, "only 13 tricks"),
        ("Scores: 21 1 4 0", "Moon: add", 28, "no moon"),
        ("Totals: 21 1 4 0", SECOND_DEAL + "Direction: left", 34, "gives this deal right"),
        ("Totals: 21 1 4 0", SECOND_DEAL + SECOND_DEAL, 34, "unfinished"),
    ],
)
def test_an_impossible_record_is_refused_with_its_line_and_rule(old, new, line, cause):
    with pytest.raises(BadRecord, match=f"^Line {line}: .*{re.escape(cause)}") as refusal:
        parse_record(TIDY.replace(old, new))
    assert refusal.value.line == line


def test_no_deal_follows_the_end_of_the_game():
    with pytest.raises(BadRecord, match="The game is over"):
        parse_record(TIDY.replace("Date: 2026-03-01", "Target: 21") + SECOND_DEAL)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "It is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "not a text file"),
        (b"Players: A, B, C", "holds no deal"),
        (b"#" * (MAX_RECORD_BYTES + 1), "larger than 4,096 KB"),
        (b"\n" * 100_000, "more than 60,000 lines"),
        (b'"' * 5000, "at most 4,000 characters"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_record_is_refused(data, cause):
    with pytest.raises(BadRecord, match=cause):
        parse_record(data)


def test_the_longest_game_that_a_table_deals_fits_in_a_record():
    names = tuple(f"{name:é<24}" for name in NAMES)
    for players in (3, 6):
        text = format_record(Record(random_game(Rules(players=players, deals=1), Random(0)), names[:players]))
        deal = text[text.index("\nDeal 1") :]
        assert 1200 * len(deal.encode()) < MAX_RECORD_BYTES
        assert 1200 * deal.count("\n") < MOST_LINES


def test_files(tmp_path):
    record, path = parse_record(TIDY), tmp_path / "game.txt"
    path.write_text("an earlier game")
    write_record(record, path)
    assert read_record(path) == record
    assert list(tmp_path.iterdir()) == [path]
    with pytest.raises(BadRecord, match="no such file"):
        read_record(tmp_path / "missing.txt")
    with path.open("wb") as file:
        file.truncate(2**32)  # sparse, and far too large to read
    with pytest.raises(BadRecord, match="larger than"):
        read_record(path)


def reads_or_refuses(data):
    """A refusal is one safe line. Whatever is accepted can be written and read again."""
    try:
        record = parse_record(data)
    except BadRecord as refusal:
        message = str(refusal)
    else:
        assert parse_record(format_record(record, unfinished=True)) == record
        return True
    assert len(message) < 600
    assert not re.search("[\x00-\x1f]", message)
    return False


@given(st.binary(max_size=200) | st.text(max_size=200))
@example("Players: A, B, C\nDeal " + "9" * 3000)
@example("Players: \ud800, B, C")
def test_fuzz_with_noise(data):
    assert not reads_or_refuses(data)


PIECES = [
    *':,;.#{}"()\\=-\n\t\0\x1b²٣ßİ♠\ufe0f\u2028\ufeff',
    *["0", "10", "-1", "9" * 12, "QS", "none", "Deal", "Deal 0", "Trick", "Hand", "Pass", "Seat 9", "Bo"],
    *["\nMoon: ", "\nValues: ", "\nRemoved: ", "\nDealer: ", "\nDirection: ", "\nTotals before: ", "\nTag "],
    *["\nPlaying on: ", "\nPass cycle: ", "\nDeals: ", "\nRules: ", "\nScores: ", "\nPlayers: "],
]


def mutated(text, rng):
    lines = text.split("\n")
    for _ in range(rng.choice([1, 1, 2, 4])):
        at, line = rng.choice(list(enumerate(lines)))
        cut = rng.randint(0, len(line))
        lines[at : at + 1] = rng.choice(
            [
                [""],
                [line, rng.choice(lines)],
                [line[:cut]],
                [line[:cut] + "".join(rng.choices(PIECES, k=2)) + line[cut:]],
                [line[:cut] + rng.choice(PIECES) + line[cut + 2 :]],
                [line.partition(":")[0] + ":" + rng.choice(PIECES)],
                [line, "".join(rng.choices(PIECES, k=2))],
            ]
        )
    return "\n".join(lines)


def test_fuzz_with_damaged_records():
    rng = Random(0)
    full = format_record(parse_record(TIDY + SECOND_DEAL), unfinished=True)
    accepted = sum(reads_or_refuses(mutated(rng.choice([full, TYPED]), rng)) for _ in range(1000))
    assert 50 < accepted < 950


def test_the_manual_s_examples(tmp_path, monkeypatch):
    page = DOCS.read_text(encoding="utf-8")
    written, typed = re.findall(r"```text\n(.*?)```", page, re.DOTALL)
    assert format_record(parse_record(written)) == written
    assert parse_record(typed).deals[0].dealt == parse_record(written).deals[0].dealt
    monkeypatch.chdir(tmp_path)
    Path("game.txt").write_text(written, encoding="utf-8")
    examples = doctest.DocTestParser().get_doctest(page.replace("```", ""), {}, DOCS.name, None, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert tried
    assert not failed


def with_a_kitty(names=NAMES[:4], *, is_over=True):
    deal = stacked.stacked("3H-AH", "2H", rules=Rules.preset("forty-six"), kitty="2S QS KS AS")
    deal = stacked.finish(deal.play("AH")) if is_over else stacked.play(deal, "AH 2H 3C 4C")
    return Record(Game((deal,)), names)


def test_a_kitty_is_written_once_its_deal_is_finished():
    assert "Kitty:    2S QS KS AS  # taken by Ann for 33" in format_record(with_a_kitty())
    assert "2S" not in format_record(with_a_kitty(is_over=False), unfinished=True)


@pytest.mark.parametrize("line", ["", "the kitty: a♠ k♠ q♠ 2♠", "Kitty ♠ A K Q 2", "Widow: 2s, qs, ks, as"])
def test_a_kitty_may_be_typed_or_left_out(line):
    assert parse_record(re.sub("Kitty:  .*", line, format_record(with_a_kitty()))) == with_a_kitty()


def test_a_kitty_that_does_not_fit_is_refused():
    with pytest.raises(BadRecord, match="The hands leave 2♠ Q♠ K♠ A♠ for the kitty"):
        parse_record(format_record(with_a_kitty()).replace("2S QS KS AS", "3S QS KS AS"))
    with pytest.raises(BadRecord, match="These rules have no kitty"):
        parse_record(TIDY.replace("Deal 1", "Deal 1\nKitty: 2C 3C 4C 5C"))


def test_a_player_may_be_called_kitty():
    assert parse_record(TYPED.replace("Cy", "Kitty").replace("pass cy", "pass 2")).names[2] == "Kitty"
    record = with_a_kitty(("Ann", "Kitty", "Cy", "Di"))
    head, kitty, rest = re.split("(Kitty: +2S.*\n)", format_record(record).replace("Hand ", ""))
    assert parse_record(head + kitty + rest) == record
    assert parse_record(head.replace("Ann:", f"{kitty}Ann:") + rest) == record
