"""The loops that grow and walk a tree, compiled by numba.

Read `growing`, `sweeping` and `walking`, which are lesson 5's tree, and then `drawing`, which makes
it lesson 6's forest. `ranking`, `sorting` and `buckets` exist only for speed, and find the same
gains. To step through them in a debugger, set NUMBA_DISABLE_JIT=1 before starting Python.

`index(i)` means i. It promises that i is not negative, which spares the compiled code the test
for Python's counting from the end.
"""

import inspect

from helpers.loops import growing
from helpers.loops.drawing import bootstrap_counts, next_feature
from helpers.loops.sweeping import sweep

# The compiled `grow` trusts its arrays to be long enough, so a reader gets the plain Python one.
grow = inspect.unwrap(growing.grow)

__all__ = ["bootstrap_counts", "grow", "next_feature", "sweep"]
