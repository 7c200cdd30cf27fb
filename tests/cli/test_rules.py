import pytest

from rickety_kate.core.rules import PRESETS, Rules
from rickety_kate.formats.rules_file import parse_rules
from tests.support.cli import run_cli


def test_it_lists_every_preset_with_its_line():
    status, out, _ = run_cli("rules")
    assert status == 0
    assert all(f"{preset} " in out for preset in PRESETS)
    assert "Every fourth deal has no pass" in out


@pytest.mark.parametrize("preset", PRESETS)
def test_it_prints_a_preset_as_a_file_that_reads_back(preset):
    assert parse_rules(run_cli("rules", preset).out).rules == Rules.preset(preset)


def test_it_explains_a_file(tmp_path):
    path = tmp_path / "nan.toml"
    path.write_text('name = "[red]Nan"\npass_count = 2\n[values]\nks = 10')
    out = run_cli("rules", path, "--explain").out
    assert "[red]Nan" in out
    assert "K♠ costs 10" in out
    assert "Pass 2 cards" in out


def test_it_refuses_a_bad_file_in_one_line(tmp_path):
    path = tmp_path / "nan.toml"
    path.write_text("pass_cuont = 2")
    status, out, err = run_cli("rules", path)
    assert (bool(status), out, err.count("\n")) == (True, "", 1)
    assert "Did you mean pass_count?" in err


@pytest.mark.parametrize("arguments", [(), ("spot", "--explain")])
def test_a_terminal_without_unicode_still_learns_which_cards(arguments):
    status, out, _ = run_cli("rules", *arguments, encoding="ascii")
    assert status == 0
    assert "QS" in out
    assert "?" not in out
