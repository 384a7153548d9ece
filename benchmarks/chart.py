"""Draws the ratios to the peers."""

import statistics

from matplotlib.figure import Figure


def draw(results, path):
    shown = [result for result in results if result.peer and "itself" not in result.peer and "real" not in result.name]
    figure = Figure(figsize=(8, 0.26 * len(shown) + 0.8), layout="constrained")
    axes = figure.subplots()
    for place, result in enumerate(shown):
        speeds = [1 / ratio if result.unit == "ms" else ratio for ratio in result.ratios]
        speed = statistics.median(speeds)
        axes.barh(place, speed - 1, left=1, color="#2a7f62" if speed >= 1 else "#c0504d")
        axes.annotate(f" {speed:.1f}x", (max(speed, 1), place), va="center", fontsize=8)
    axes.set_yticks(range(len(shown)), [result.name.replace(", 400 B", "") for result in shown], fontsize=8)
    axes.set_xscale("log", base=2)
    axes.xaxis.set_major_formatter("{x:g}x")
    axes.axvline(1, color="black", linewidth=0.8)
    axes.set_xlabel("Speed against the peer (left of the line is slower)")
    axes.margins(x=0.1, y=0.01)
    axes.invert_yaxis()
    figure.savefig(path, dpi=110, metadata={"Software": None})
