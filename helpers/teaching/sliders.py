"""Sliders over figures drawn in advance, so that they work with no kernel and no network."""

import base64
import io
import itertools
import json
from collections.abc import Callable, Iterable
from html import escape
from typing import Any, NamedTuple

import matplotlib.pyplot as plt
from IPython.display import display
from matplotlib_inline.config import InlineBackend
from PIL import Image

# The handlers are attributes because JupyterLab, the site and the slides all run those. Where no
# script runs, the controls stay hidden and the first picture stands alone. The picture comes last
# in the page, though it is shown first, so that the controls exist by the time it has loaded.
TEMPLATE = """<div class="course-slider" style="display:flex;flex-direction:column-reverse">
<div class="settings" style="display:none;flex-wrap:wrap;gap:.3em 1.5em;margin:.5em 0"
 data-frames="{frames}"
 onkeydown="if (/^(Arrow|Home|End|Enter| )/.test(event.key)) event.stopPropagation()"
 oninput="const inputs = [...this.querySelectorAll('input')];
  const [values, picture] = JSON.parse(this.dataset.frames)[inputs.map(input => input.value)];
  this.nextElementSibling.src = 'data:image/png;base64,' + picture;
  inputs.forEach((input, k) => {{
    input.nextElementSibling.textContent = values[k];
    input.setAttribute('aria-valuetext', values[k]) }})">
<button type="button" style="min-width:4.5em;font:inherit"
 onclick="const input = this.parentNode.querySelector('input');
  const stop = () => {{ clearInterval(this.timer); this.timer = 0; this.textContent = 'Play' }};
  const show = k => {{
    input.value = k; input.dispatchEvent(new Event('input', {{bubbles: true}}));
    if (k >= input.max) stop() }};
  if (this.timer) return stop();
  this.textContent = 'Pause';
  this.timer = setInterval(() => show(+input.value + 1), {pause});
  show(0)">Play</button>
{controls}</div>
<img src="data:image/png;base64,{picture}" alt="{alt}" style="max-width:100%;align-self:start"
 onload="this.previousElementSibling.style.display='flex'"></div>"""
CONTROL = """<label style="display:flex;flex-wrap:wrap;gap:0 .6em;align-items:center">{label}
<input type="range" min="0" max="{last}" value="{start}" aria-valuetext="{value}" autocomplete="off"
 style="width:10em;accent-color:#009E73"><b style="min-width:3em">{value}</b></label>"""
PAUSE = 1000  # Milliseconds for each frame that is played.


class Control(NamedTuple):
    """One setting. It begins at `start`, or at the first value if `start` is not among them."""

    label: str
    values: list
    start: Any = None

    @property
    def position(self) -> int:
        return self.values.index(self.start) if self.start in self.values else 0

    def html(self) -> str:
        value = escape(_as_text(self.values[self.position]))
        last = len(self.values) - 1
        return CONTROL.format(label=escape(self.label), last=last, start=self.position, value=value)


def slider(
    draw: Callable[..., object],
    values: Iterable,
    *,
    label: str,
    alt: str,
    start: Any = None,
    second: Control | None = None,
) -> None:
    """Call `draw(value)` for each value, and show its figures behind a slider and a play button.

    With a `second` control, call `draw(value, second_value)` for each pair. `alt` says what the
    figure shows, for a reader who cannot see it.
    """
    controls = [Control(label, list(values), start), *([second] if second else [])]
    if not all(control.values for control in controls):
        raise ValueError("The slider needs at least one value.")
    frames = {}
    for setting in itertools.product(*(enumerate(control.values) for control in controls)):
        positions, chosen = zip(*setting, strict=True)
        frames[_key(positions)] = list(map(_as_text, chosen)), _picture(draw, chosen)
    _, picture = frames[_key(control.position for control in controls)]
    html = TEMPLATE.format(
        frames=escape(json.dumps(frames)),
        pause=PAUSE,
        controls="\n".join(control.html() for control in controls),
        picture=picture,
        alt=escape(alt),
    )
    display({"text/html": html, "image/png": picture, "text/plain": alt}, raw=True)


def _key(positions: Iterable[int]) -> str:
    return ",".join(map(str, positions))  # As JavaScript writes a list.


def _as_text(value: Any) -> str:
    return f"{value:g}" if isinstance(value, float) else str(value)


def _picture(draw: Callable[..., object], values: tuple) -> str:
    """One frame as a base64 PNG, in 128 colours to keep the notebook small."""
    raw, png = io.BytesIO(), io.BytesIO()
    sharp = "retina" in InlineBackend.instance().figure_formats  # As the book's figures are.
    try:
        draw(*values)
        plt.savefig(raw, format="tiff", dpi=200 if sharp else 100)
    finally:
        plt.close()
    Image.open(raw).convert("RGB").quantize(128, Image.Quantize.MAXCOVERAGE).save(png, "png")
    return base64.b64encode(png.getvalue()).decode()
