"""The slopes that training works out for itself, against PyTorch's."""

from functools import partial

import pytest

torch = pytest.importorskip("torch", reason="install the training group to test training")

from rickety_kate.bots.weights import WEIGHTS  # noqa: E402
from rickety_kate.core import laws  # noqa: E402
from rickety_kate.kernels.features import MOST_CHOICES, POLICY_OUTPUTS  # noqa: E402
from training import lessons  # noqa: E402
from training.deals import NO_HOLDER, Deals  # noqa: E402
from training.dense import DenseNetwork  # noqa: E402
from training.model import ENDS, new_weights, read_weights  # noqa: E402
from training.selfplay import SelfPlay  # noqa: E402
from training.sparse import SparseNetwork  # noqa: E402
from training.tables import laws_for  # noqa: E402

ROWS, BONUS = 2000, 0.1


@pytest.mark.parametrize("width", [64, 320])
def test_the_sparse_network_gives_the_dense_ones_sums_and_slopes(width):
    torch.manual_seed(0)
    weights, (inputs, outputs) = new_weights({"player": (width, 2)}), ENDS["player"]
    # Biases this large keep the units away from zero, where rounding could switch one off.
    weights |= {key: 4.0 * torch.randn_like(w).sign() for key, w in weights.items() if ".bias." in key}
    weights |= {key: w / 5 for key, w in weights.items() if ".weight." in key}
    x = (torch.rand(300, inputs) < 0.1).byte() * torch.randint(1, 30, (300, inputs), dtype=torch.uint8)
    slopes, learns, found = torch.randn(300, outputs), torch.rand(300) < 0.5, []
    for kind in (SparseNetwork, partial(DenseNetwork, runs=1)):
        network, sums = kind(weights, "player", 300), torch.empty(300, outputs)
        network.load(weights)
        network.run(0, x, sums)
        network.learn(0, slopes, learns)
        found.append(network.slopes() | {"sums": sums - weights["player.bias.5"]})
    for key, wanted in found[1].items():
        assert (found[0][key] - wanted).norm() < 0.02 * wanted.norm(), key


@pytest.fixture(scope="module")
def taught():
    """A move at tables of every size: the step with its slopes, the outputs they replaced, and who sits."""
    weights, deals = read_weights(WEIGHTS["house"]), Deals(ROWS, 24, 1, "cpu")
    deals.begin(laws_for(ROWS, 1, "house"))
    table = SelfPlay(deals, weights, 0.6, None)
    table.load(weights, BONUS)
    table.play()
    step = deals.steps[20]
    player, judge = (says.clone().requires_grad_() for says in (step.player_says, step.judge_says))
    deals.each(lessons.teach, 20)
    law = deals.games.law
    return step, player, judge, torch.arange(6) < law[:, laws.PLAYERS, None], law[:, laws.KITTY] != 0


def assert_fair_sample(found, wanted, learns):
    """Each slope that is learnt points the right way, and together they make up for those left out."""
    sizes = wanted.norm(dim=1)
    is_clear = learns & (sizes > 1e-3)
    assert 0.1 < learns.float().mean() < 0.7
    assert torch.cosine_similarity(found, wanted)[is_clear].min() > 0.999
    assert found[learns].norm(dim=1).sum() / sizes.sum() == pytest.approx(1, abs=0.07)


def test_a_move_is_made_likelier_by_its_edge(taught):
    step, says, *_ = taught
    merits = says.gather(1, step.traits.flatten(1).long()).view(ROWS, MOST_CHOICES, -1).sum(2)
    odds = merits.masked_fill(torch.arange(MOST_CHOICES) >= step.count[:, None], -1e4).log_softmax(1)
    gain = step.edge * step.is_meant * odds.gather(1, step.slot[:, None])[:, 0]
    (wanted,) = torch.autograd.grad(BONUS * (odds.exp() * odds).sum() - gain.sum(), says)
    assert_fair_sample(step.player_says[:, :POLICY_OUTPUTS], wanted[:, :POLICY_OUTPUTS], step.player_learns)


def test_beliefs_are_taught_the_true_holders(taught):
    step, says, _, seated, has_kitty = taught
    filled = torch.zeros(ROWS, 6).scatter_add(1, step.chairs, seated.float()) > 0
    filled = torch.cat([filled, has_kitty[:, None]], 1)
    guesses = says[:, POLICY_OUTPUTS:][:, :312].view(ROWS, 6, 52).masked_fill(~filled[:, 1:, None], -1e4)
    holders = step.holders.long() - 1
    loss = torch.nn.functional.cross_entropy(guesses, holders, ignore_index=NO_HOLDER - 1, reduction="sum")
    (wanted,) = torch.autograd.grad(lessons.BELIEF_WEIGHT * loss, says)
    rows = step.player_learns & step.player_says[:, POLICY_OUTPUTS:].any(1)
    assert rows.float().mean() == pytest.approx(lessons.BELIEF_SHARE, abs=0.03)
    torch.testing.assert_close(step.player_says[rows, POLICY_OUTPUTS:], wanted[rows, POLICY_OUTPUTS:])


def test_the_judge_is_drawn_towards_the_outcome(taught):
    step, _, says, seated, _ = taught
    values = step.so_far + says[:, :12].view(ROWS, 2, 6).gather(2, step.chairs[:, None].expand(-1, 2, -1))
    errors = ((values - step.outcome).square() * seated[:, None]).sum(2) * step.is_meant[:, None]
    (wanted,) = torch.autograd.grad((errors[:, 0] + lessons.SCORE_WEIGHT * errors[:, 1]).sum(), says)
    assert_fair_sample(step.judge_says, wanted, step.judge_learns)
