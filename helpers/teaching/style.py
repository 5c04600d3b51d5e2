"""One look for every figure in the course."""

import matplotlib as mpl
from IPython import get_ipython
from matplotlib.colors import LinearSegmentedColormap


class Colour:
    """Each colour means one thing all through the course. Most are Okabe and Ito's."""

    TRAIN = "#0072B2"  # rows that a model learns from, and scores on them
    TEST = "#E69F00"  # rows held out from it, and scores on them
    OURS = "#009E73"  # a model or method that we built
    SKLEARN = "#CC79A7"  # scikit-learn's
    ALARM = "#D55E00"  # what is wrong, or malignant
    CALM = "#56B4E9"  # benign
    GREY = "#8A8A8A"  # data, and whatever is there for comparison
    INK = "#222222"  # the truth, or the goal
    # For a setting that runs from low to high.
    RAMP = LinearSegmentedColormap.from_list("ramp", ["#B9A7DC", "#6A51A3", "#1E0B45"])
    # From benign to malignant, and from r = -1 to r = 1.
    DIVERGING = LinearSegmentedColormap.from_list("diverging", [CALM, "#FFFFFF", ALARM])


def use_course_style() -> None:
    """Set matplotlib's defaults: large type, and a white ground that also reads on a dark page."""
    shell = get_ipython()
    if hasattr(shell, "kernel"):  # A notebook may have inherited a MPLBACKEND that shows nothing.
        shell.enable_matplotlib("inline")
    mpl.rcParams.update(
        {
            "figure.figsize": (7.5, 4),
            "figure.dpi": 110,
            "figure.facecolor": "white",
            "figure.constrained_layout.use": True,
            "figure.titlesize": 14,
            "figure.titleweight": "bold",
            "font.size": 12,
            "axes.titlesize": 13,
            "axes.titleweight": "bold",
            "axes.spines.top": False,
            "axes.spines.right": False,
            "axes.prop_cycle": f"cycler(color=['{Colour.GREY}'])",
            "lines.linewidth": 2.2,
            "lines.markersize": 4.5,
            "scatter.edgecolors": "none",
            "legend.frameon": False,
            "legend.fontsize": 11,
        }
    )
