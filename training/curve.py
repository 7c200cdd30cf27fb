"""The learning curve: each snapshot of a run against its final weights."""

import csv
from pathlib import Path

from matplotlib.figure import Figure

from rickety_kate.bots.search.network import load_network
from training.duel import duel


def draw_curve(folder: Path, deals: int) -> None:
    final = load_network(folder / "weights.npz")
    points = [
        (int(path.stem.split("-")[1]) / 1e6, *duel(load_network(path), final, deals, seed=0))
        for path in sorted(folder.glob("snapshot-*.npz"))
    ]
    if not points:
        return
    with (folder / "curve.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("million_moves", "gap", "margin"), *points])
    figure = Figure(figsize=(6.4, 3.2), layout="constrained")
    axes = figure.add_subplot(
        xlabel="Million moves of self-play", ylabel="Points per deal against the final weights"
    )
    moves, gaps, margins = zip(*points, strict=True)
    axes.errorbar(moves, gaps, margins, color="#1d6b4f", marker="o", markersize=3, capsize=2)
    axes.yaxis.label.set_fontsize(9)
    axes.grid(alpha=0.3)
    figure.savefig(folder / "curve.png", dpi=120)
