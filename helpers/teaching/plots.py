"""The drawings that are too long for a cell, or that two lessons share."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from helpers.teaching.style import Colour

Predictor = Callable[[pd.DataFrame], np.ndarray]


def draw_bowl(
    ax: Axes,
    loss: Callable[[np.ndarray], float],
    across: tuple[float, float],
    up: tuple[float, float],
    path: np.ndarray | None = None,
) -> None:
    """Draw the contours of a loss of two weights over the given ranges, and a path across them."""
    xs, ys = np.linspace(*across, 41), np.linspace(*up, 41)
    heights = np.array([[loss(np.array([x, y])) for x in xs] for y in ys])
    # Rising as squares, the levels of a bowl come out evenly spaced.
    levels = heights.min() + np.ptp(heights) * np.linspace(0.07, 1, 11) ** 2
    ax.contour(xs, ys, heights, levels, colors=Colour.GREY, linewidths=0.8, linestyles="solid")
    if path is not None:
        ax.plot(*path.T, "o-", color=Colour.OURS, linewidth=1.5)
    ax.set(xlim=across, ylim=up)


def draw_regions(
    ax: Axes, share: Predictor, X: pd.DataFrame, malignant: Any, boxes: Predictor | None = None
) -> None:
    """Shade the plane of X's two columns by `share`, from 0 (benign) to 1, and plot the rows.

    Wherever the answer of `boxes` changes, draw an edge.
    """
    low, high = X.min() - 0.1 * X.std(), X.max() + 0.1 * X.std()
    xs, ys = np.meshgrid(*np.linspace(low, high, 240).T)
    grid = pd.DataFrame(np.column_stack([xs.ravel(), ys.ravel()]), columns=X.columns)
    shades = np.asarray(share(grid), dtype=float).reshape(xs.shape)
    extent = (low.iloc[0], high.iloc[0], low.iloc[1], high.iloc[1])
    look: dict[str, Any] = {"cmap": Colour.DIVERGING, "vmin": 0, "vmax": 1, "alpha": 0.35}
    ax.imshow(shades, extent=extent, origin="lower", aspect="auto", interpolation="nearest", **look)
    if boxes:
        box = boxes(grid).reshape(xs.shape)
        edge = (box[1:, 1:] != box[:-1, 1:]) | (box[1:, 1:] != box[1:, :-1])
        ax.imshow(edge[..., None] * [0, 0, 0, 0.8], extent=extent, origin="lower", aspect="auto")
    x, y = X.to_numpy().T
    ax.scatter(x[~malignant], y[~malignant], 16, Colour.CALM, label="benign", ec=Colour.INK, lw=0.3)
    ax.scatter(x[malignant], y[malignant], 20, Colour.ALARM, label="malignant", marker="^")
    ax.set(xlabel=X.columns[0], ylabel=X.columns[1])


def draw_tree(ax: Axes, tree: Any, names: Sequence[str]) -> None:
    """Draw a fitted two-class tree. "Yes" goes left, and the top three levels are spelled out."""

    def height(depth: int) -> float:
        return -min(depth, 3) - 0.25 * max(depth - 3, 0)  # Levels without text need less room.

    def leaves(number: int) -> int:
        left = tree.nodes_[number]["left"]
        return 1 if left == number else leaves(left) + leaves(left + 1)

    def draw(number: int, start: float, end: float, depth: int) -> None:
        node, x, y = tree.nodes_[number], (start + end) / 2, height(depth)
        if leaves(number) == 1:
            colour, marker = (Colour.ALARM, "^") if node["answer"] else (Colour.CALM, "o")
            ax.plot(x, y, marker, color=colour, markersize=max(4, 16 - 2.2 * depth))
            return
        # Questions need equal room. Below them, a branch gets room for its leaves.
        cut = start + (end - start) * (0.5 if depth < 2 else leaves(node["left"]) / leaves(number))
        if depth < 3:
            question = f"{names[node['feature']]}\n≤ {node['threshold']:.1f}?"
            box = {"boxstyle": "round", "facecolor": "white", "edgecolor": Colour.GREY}
            ax.text(x, y, question, ha="center", va="center", bbox=box, fontsize=12 - depth)
        for child, span in [(node["left"], (start, cut)), (node["left"] + 1, (cut, end))]:
            ax.plot([x, sum(span) / 2], [y, height(depth + 1)], color=Colour.GREY, lw=1, zorder=1)
            draw(child, *span, depth + 1)

    draw(0, -1, 1, 0)
    ax.text(-0.4, -0.45, "yes", ha="center")
    ax.text(0.4, -0.45, "no", ha="center")
    ax.set(xlim=(-1.03, 1.03), ylim=(height(max(tree.get_depth(), 3)) - 0.3, 0.5))
    ax.set_axis_off()
