"""Training needs PyTorch, which the game and its other checks do without."""

from dataclasses import replace
from random import Random

import pytest

from rickety_kate.bots.search.network import load_networks, networks_apply
from rickety_kate.bots.weights import WEIGHTS
from training.duel import duel
from training.tables import rules_for


def test_a_duel_sees_the_shipped_weights_beat_blank_ones():
    shipped = load_networks().player
    gap, margin = duel(shipped, shipped._replace(scales=0 * shipped.scales), 100, seed=1)
    assert gap - margin > 2


def test_networks_are_trusted_under_nearly_all_the_rules_that_they_learn():
    tables = rules_for(2000, Random(1))
    assert len(tables) == 2000
    assert sum(map(networks_apply, tables)) > 1980


def test_widened_networks_play_as_the_small_ones_did():
    torch = pytest.importorskip("torch", reason="install the training group to test training")
    from training.model import ENDS, SIZES, forward, read_weights, widened

    small = read_weights(WEIGHTS)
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
    plan = Plan(tmp_path, 1e-6, 64, 4, 0.01, (0.06, 0.01), 0.6, 1, sizes=sizes)
    first = train(plan)
    second = train(replace(plan, minutes=0.05))
    assert "from 512 moves" in capsys.readouterr().out
    assert not first["player.weight.0"].equal(second["player.weight.0"])
    gap, margin = duel(load_networks().player, load_networks(tmp_path / "weights.npz").quick, 100, seed=1)
    assert gap - margin > 0


def test_training_goes_on_from_the_shipped_weights_without_changing_their_play(tmp_path):
    pytest.importorskip("torch", reason="install the training group to test training")
    from training.model import read_weights, save_weights

    save_weights(read_weights(WEIGHTS), tmp_path / "again.npz")
    assert (load_networks(tmp_path / "again.npz").player.weights == load_networks().player.weights).all()


def test_the_sparse_layer_gives_the_dense_ones_sums_and_slopes():
    torch = pytest.importorskip("torch", reason="install the training group to test training")
    from training.sparse import SparseLayer

    torch.manual_seed(0)
    given = [torch.randn(shape, requires_grad=True) for shape in ((300, 137), (70, 137), (70,))]
    slopes = torch.randn(300, 70)
    sparse, dense = SparseLayer.apply(*given), torch.nn.functional.linear(given[0].relu(), *given[1:])
    found, wanted = ((y, *torch.autograd.grad(y, given, slopes)) for y in (sparse, dense))
    torch.testing.assert_close(found, wanted, atol=1e-4, rtol=1e-4)
