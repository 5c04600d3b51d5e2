"""Keeping a learner's build steps in `my_models.py`, and running the lessons on them.

`extracting` takes an answer out of its notebook, `merging` fits it into the file's text, and
`store` reads and writes the file. `workshop` runs a saved step among the course's plain code.
"""
