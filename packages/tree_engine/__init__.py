"""The loops that grow and walk a decision tree, compiled by numba. They check no input.

Read `growing`, `sweeping`, `dividing` and `walking`, which are a tree, and then `drawing`, which
makes it a forest. `tables`, `ranking`, `sorting` and `buckets` exist only for speed, and find the
same gains. To step through them in a debugger, set NUMBA_DISABLE_JIT=1 before starting Python.

`index(i)` means i. It promises that i is not negative, which spares the compiled code the test
for Python's counting from the end.
"""
