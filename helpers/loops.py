"""The engine's loops that lessons 5 and 6 display. Each can be called from Python."""

import inspect

from tree_engine import growing
from tree_engine.drawing import bootstrap_counts, next_feature
from tree_engine.sweeping import sweep

# The compiled `grow` trusts its arrays to be long enough, so a reader gets the plain Python one.
grow = inspect.unwrap(growing.grow)

__all__ = ["bootstrap_counts", "grow", "next_feature", "sweep"]
