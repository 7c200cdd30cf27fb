"""Training needs PyTorch, which the game and its other checks do without."""

from dataclasses import replace
from random import Random

import pytest

from rickety_kate.bots.search.network import load_networks, networks_for
from rickety_kate.bots.weights import WEIGHTS, networks_apply
from training.duel import duel
from training.tables import rules_for

USUAL = WEIGHTS["usual"]


def test_a_duel_sees_the_shipped_weights_beat_blank_ones():
    shipped = load_networks(USUAL).player
    assert duel(shipped, shipped._replace(scales=0 * shipped.scales), 100, seed=1).overall.low > 2


def test_a_duel_gives_no_credit_for_helping_the_seat_opposite():
    found = duel(load_networks(WEIGHTS["partners"]).player, load_networks(USUAL).player, 1000, seed=1)
    gaps = {seats: gap.mean for seats, gap in found.by_seating.items()}
    assert gaps.keys() == {(0, 1), (0, 2), (0, 3)}
    assert gaps[0, 2] > max(gaps[0, 1], gaps[0, 3])
    assert found.overall.mean < 0


@pytest.mark.parametrize("kind", WEIGHTS)
def test_each_set_of_networks_learns_only_games_that_it_plays(kind):
    tables = rules_for(2000, Random(1), kind)
    assert len(tables) == 2000
    assert sum(map(networks_apply, tables)) > 1980
    assert {rules.partners != "none" for rules in tables} == {kind == "partners"}
    assert all(networks_for(rules) is load_networks(WEIGHTS[kind]) for rules in tables)


def test_widened_networks_play_as_the_small_ones_did():
    torch = pytest.importorskip("torch", reason="install the training group to test training")
    from training.model import ENDS, SIZES, forward, read_weights, widened

    small = read_weights(USUAL)
    wide = widened(small, SIZES)
    for name, source in (("player", "player"), ("judge", "judge"), ("quick", "player")):
        inputs, outputs = ENDS[name]
        x = (torch.rand(5, inputs) < 0.1).byte() * 16
        wanted = forward(small, source, x)[:, :outputs]
        torch.testing.assert_close(forward(wide, name, x), wanted, atol=1e-3, rtol=1e-3)


def test_a_run_resumes_from_its_checkpoint_and_its_weights_load(tmp_path, capsys):
    pytest.importorskip("torch", reason="install the training group to test training")
    from training.run import Plan, train

    sizes = dict.fromkeys(("player", "judge", "quick"), (64, 1))
    plan = Plan(tmp_path, 1e-6, 64, 4, 0.01, (0.06, 0.01), 0.6, 1, threads=2, sizes=sizes)
    first = train(plan)
    second = train(replace(plan, minutes=0.05))
    assert "from 512 moves" in capsys.readouterr().out
    assert not first["player.weight.0"].equal(second["player.weight.0"])
    found = duel(load_networks(USUAL).player, load_networks(tmp_path / "weights.npz").quick, 100, seed=1)
    assert found.overall.low > 0


def test_training_goes_on_from_the_shipped_weights_without_changing_their_play(tmp_path):
    pytest.importorskip("torch", reason="install the training group to test training")
    from training.model import read_weights, save_weights

    save_weights(read_weights(USUAL), tmp_path / "again.npz")
    assert (load_networks(tmp_path / "again.npz").player.weights == load_networks(USUAL).player.weights).all()


@pytest.mark.parametrize("flag", ["--deals=0", "--threads=0", "--deals=2049"])
def test_a_size_that_cannot_work_is_refused_by_name(flag, tmp_path, monkeypatch, capsys):
    torch = pytest.importorskip("torch", reason="install the training group to test training")
    from training.__main__ import main

    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr("sys.argv", ["training", f"--folder={tmp_path}", flag])
    with pytest.raises(SystemExit):
        main()
    assert flag.split("=")[0] in capsys.readouterr().err.splitlines()[-1]
