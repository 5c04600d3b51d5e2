"""The drawings that are too long for a cell, or that two lessons share."""

import itertools
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.image import AxesImage
from matplotlib.ticker import MaxNLocator
from scipy.optimize import minimize

from helpers.teaching.style import Colour

Predictor = Callable[[pd.DataFrame], np.ndarray]


def draw_bowl(
    ax: Axes,
    loss: Callable[[np.ndarray], float],
    across: tuple[float, float],
    up: tuple[float, float],
    path: np.ndarray | None = None,
) -> None:
    """Draw a loss of two weights as a map over the given ranges, and a path across it.

    The contours are at equal steps of loss, and a star marks the lowest point.
    """
    xs, ys = np.linspace(*across, 41), np.linspace(*up, 41)
    heights = np.array([[loss(np.array([x, y])) for x in xs] for y in ys])
    levels = MaxNLocator(6).tick_values(heights.min(), np.percentile(heights, 85))[1:]
    contours = ax.contour(xs, ys, heights, levels, colors=Colour.GREY, linewidths=0.8)
    ax.clabel(contours, levels[::2], fmt="%g", fontsize=10, colors=Colour.INK)
    bottom = minimize(loss, [np.mean(across), np.mean(up)]).x
    ax.plot(*bottom, "*", color=Colour.INK, markersize=13, zorder=3)
    if path is not None:
        ax.plot(*path.T, "o-", color=Colour.OURS, linewidth=1.5)
    ax.set(xlim=across, ylim=up)


def draw_table(ax: Axes, values: Any, title: str, shaded: Any = False) -> None:
    """Draw a small table as boxes. `shaded` is True for those to point out, and is broadcast."""
    values = np.asarray(values)
    marks = np.broadcast_to(shaded, values.shape)
    for (row, column), value in np.ndenumerate(values):
        shade = (Colour.OURS, 0.3) if marks[row, column] else "white"
        ax.bar(column, 1, width=1, bottom=-row - 0.5, color=shade, edgecolor=Colour.GREY)
        ax.text(column, -row, f"{value:g}".replace("-", "−"), ha="center", va="center", size=15)
    ax.set(title=title, aspect="equal", xlim=(-0.55, values.shape[1] - 0.45))
    ax.set_ylim(0.45 - len(values), 0.55)
    ax.set_axis_off()


def draw_regions(
    ax: Axes, share: Predictor, X: pd.DataFrame, malignant: Any, boxes: Predictor | None = None
) -> AxesImage:
    """Shade the plane of X's two columns by `share`, from 0 (benign) to 1, and plot the rows.

    Wherever the answer of `boxes` changes, draw an edge. Return the shading, for a colour bar.
    """
    low, high = X.min() - 0.1 * X.std(), X.max() + 0.1 * X.std()
    xs, ys = np.meshgrid(*np.linspace(low, high, 500 if boxes else 160).T)
    grid = pd.DataFrame(np.column_stack([xs.ravel(), ys.ravel()]), columns=X.columns)
    shades = np.asarray(share(grid), dtype=float).reshape(xs.shape)
    extent = (low.iloc[0], high.iloc[0], low.iloc[1], high.iloc[1])
    look: dict[str, Any] = {"cmap": Colour.DIVERGING, "vmin": 0, "vmax": 1, "alpha": 0.35}
    place: dict[str, Any] = {"extent": extent, "origin": "lower", "aspect": "auto"}
    shading = ax.imshow(shades, interpolation="nearest", **place, **look)
    if boxes:
        box = boxes(grid).reshape(xs.shape)
        edge = (box[1:, 1:] != box[:-1, 1:]) | (box[1:, 1:] != box[1:, :-1])
        ax.imshow(edge[..., None] * [0, 0, 0, 0.8], **place)
    x, y = X.to_numpy().T
    ax.scatter(x[~malignant], y[~malignant], 16, Colour.CALM, label="benign", ec=Colour.INK, lw=0.3)
    ax.scatter(x[malignant], y[malignant], 20, Colour.ALARM, label="malignant", marker="^")
    ax.set(xlabel=X.columns[0], ylabel=X.columns[1])
    return shading


def draw_tree(
    ax: Axes, tree: Any, names: Sequence[str], X: Any = None, y: Any = None, levels: int = 3
) -> None:
    """Draw the top `levels` of a plain tree, or of one of the package's. "Yes" goes left.

    Given rows X, each node shows how many of them reach it, and their mean y. If y is True and
    False, that is the share that is malignant.
    """

    def describe(rows: np.ndarray) -> tuple[list[str], Any]:
        if X is None:
            return [], "white"
        count = "1 row" if len(rows) == 1 else f"{len(rows)} rows"
        mean = np.mean(y[rows])
        if y.dtype == bool:
            return [count, f"{mean:.0%}"], 0.5 + np.array(Colour.DIVERGING(mean)) / 2
        return [count, f"{mean:.1f}"], "white"

    def draw(node: dict, rows: np.ndarray, depth: int) -> float:
        lines, shade = describe(rows)
        if "answer" in node or depth == levels:
            x: float = next(places)
            lines += [] if "answer" in node else ["…"]
        else:
            left = rows >= 0 if X is None else X[rows, node["feature"]] <= node["threshold"]
            ends = (
                draw(node["left"], rows[left], depth + 1),
                draw(node["right"], rows[~left], depth + 1),
            )
            x = sum(ends) / 2
            for end, word in zip(ends, ["yes", "no"], strict=True):
                ax.plot([x, end], [-depth, -depth - 1], color=Colour.GREY, linewidth=1, zorder=1)
                if depth == 0:
                    ax.text(
                        (x + end) / 2, -0.5, word, ha="center", va="center", backgroundcolor="w"
                    )
            lines = [f"{names[node['feature']]} ≤ {node['threshold']:.3g}?", ", ".join(lines)]
        box = {"boxstyle": "round", "facecolor": shade, "edgecolor": Colour.GREY}
        ax.text(
            x, -depth, "\n".join(lines).strip() or " ", ha="center", va="center", bbox=box, size=11
        )
        return x

    places = itertools.count()
    draw(
        tree if isinstance(tree, dict) else as_plain(tree), np.arange(0 if X is None else len(X)), 0
    )
    ax.set(xlim=(-0.6, next(places) - 0.4), ylim=(-levels - 0.4, 0.4))
    ax.set_axis_off()


def as_plain(tree: Any, number: int = 0) -> dict:
    """One of the package's trees as a dictionary, like lesson 5's."""
    node = tree.nodes_[number]
    if node["left"] == number:
        return {"answer": node["answer"]}
    left, right = as_plain(tree, node["left"]), as_plain(tree, node["left"] + 1)
    return {
        "feature": node["feature"],
        "threshold": node["threshold"],
        "left": left,
        "right": right,
    }
