"""Training needs PyTorch, which the game and its other checks do without."""

import pytest

from rickety_kate.bots.search.network import Network, load_network
from training.duel import duel


def test_a_duel_sees_the_shipped_weights_beat_blank_ones():
    shipped = load_network()
    blank = Network(
        {
            f"{name}.{part}.{layer}": 0 * array.T
            for name in ("player", "judge")
            for part, arrays in (
                ("weight", getattr(shipped, name).weights),
                ("bias", getattr(shipped, name).biases),
            )
            for layer, array in enumerate(arrays)
        }
    )
    gap, margin = duel(shipped, blank, 100, seed=1)
    assert gap - margin > 2


def test_a_run_resumes_from_its_checkpoint_and_its_weights_load(tmp_path, capsys):
    pytest.importorskip("torch", reason="install the training group to test training")
    from training.run import Plan, save_weights, train

    def plan(moves):
        return Plan(tmp_path, moves, 32, 1, 64, 4, 0.01, (0.06, 0.01), 1, None)

    first = train(plan(512))
    second = train(plan(1024))
    assert "from 512 of 1,024 moves" in capsys.readouterr().out
    assert not first["player.weight.0"].equal(second["player.weight.0"])
    save_weights(second, tmp_path / "weights.npz")
    gap, margin = duel(load_network(), load_network(tmp_path / "weights.npz"), 100, seed=1)
    assert gap - margin > 0


def test_the_sparse_layer_gives_the_dense_ones_sums_and_slopes():
    torch = pytest.importorskip("torch", reason="install the training group to test training")
    from training.sparse import SparseLayer

    torch.manual_seed(0)
    given = [torch.randn(shape, requires_grad=True) for shape in ((300, 137), (70, 137), (70,))]
    slopes = torch.randn(300, 70)
    sparse, dense = SparseLayer.apply(*given), torch.nn.functional.linear(given[0].relu(), *given[1:])
    found, wanted = ((y, *torch.autograd.grad(y, given, slopes)) for y in (sparse, dense))
    torch.testing.assert_close(found, wanted, atol=1e-4, rtol=1e-4)
