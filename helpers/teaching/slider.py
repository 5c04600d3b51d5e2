"""A slider over figures drawn in advance, so that it works with no kernel and no network."""

import base64
import io
import json
from collections.abc import Callable, Iterable
from html import escape
from typing import Any

import matplotlib.pyplot as plt
from IPython.display import display
from PIL import Image

# The handlers are attributes because JupyterLab, the site and the slides all run those. Where no
# script runs, the control stays hidden and the first picture stands alone.
TEMPLATE = """<div class="course-slider">
<img src="data:image/png;base64,{picture}" alt="{alt}" style="max-width:100%"
 onload="this.nextElementSibling.style.display='flex'">
<label style="display:none;flex-wrap:wrap;gap:0 1em;align-items:center;margin:.5em 0">{label}
<input type="range" min="0" max="{last}" value="{start}" aria-valuetext="{value}" autocomplete="off"
 style="flex:1;max-width:24em;accent-color:#009E73" data-frames="{frames}"
 onkeydown="if (/^(Arrow|Home|End|Page)/.test(event.key)) event.stopPropagation()"
 oninput="const [value, picture] = JSON.parse(this.dataset.frames)[this.value];
  this.closest('div').firstElementChild.src = 'data:image/png;base64,' + picture;
  this.nextElementSibling.textContent = value; this.setAttribute('aria-valuetext', value)">
<b style="min-width:4em">{value}</b></label></div>"""


def slider(
    draw: Callable[[Any], object], values: Iterable, *, label: str, alt: str, start: Any = None
) -> None:
    """Call `draw(value)` for each value, and show its figures behind a slider.

    The slider begins at `start`, or at the first value if `start` is not among them. `alt` says
    what the figure shows, for a reader who cannot see it.
    """
    values = list(values)
    if not values:
        raise ValueError("The slider needs at least one value.")
    frames = [(_as_text(value), _picture(draw, value)) for value in values]
    position = values.index(start) if start in values else 0
    value, picture = frames[position]
    html = TEMPLATE.format(
        picture=picture,
        alt=escape(alt),
        label=escape(label),
        last=len(frames) - 1,
        start=position,
        value=escape(value),
        frames=escape(json.dumps(frames)),
    )
    display({"text/html": html, "image/png": picture, "text/plain": alt}, raw=True)


def _as_text(value: Any) -> str:
    return f"{value:g}" if isinstance(value, float) else str(value)


def _picture(draw: Callable[[Any], object], value: Any) -> str:
    """One frame as a base64 PNG, in 128 colours to keep the notebook small."""
    raw, png = io.BytesIO(), io.BytesIO()
    try:
        draw(value)
        plt.savefig(raw, format="tiff", dpi=100)
    finally:
        plt.close()
    Image.open(raw).convert("RGB").quantize(128, Image.Quantize.MAXCOVERAGE).save(png, "png")
    return base64.b64encode(png.getvalue()).decode()
