"""Where the course's files are, and which lessons it has."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries data/ and notebooks/ inside the package; a checkout keeps them beside it.
COURSE = _PACKAGE if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
NOTEBOOKS = COURSE / "notebooks"
DOCS, BUILD = COURSE / "docs", COURSE / "_build"  # Only a checkout has these.

# By number. They are listed, so that a notebook of someone's own is never taken for a lesson.
LESSONS = {
    0: NOTEBOOKS / "00_arrays_and_tables.ipynb",
    1: NOTEBOOKS / "01_the_data.ipynb",
    2: NOTEBOOKS / "02_feature_selection.ipynb",
    3: NOTEBOOKS / "03_gradient_descent.ipynb",
    4: NOTEBOOKS / "04_convergence.ipynb",
    5: NOTEBOOKS / "05_decision_trees.ipynb",
    6: NOTEBOOKS / "06_forest_classification.ipynb",
    7: NOTEBOOKS / "07_forest_regression.ipynb",
    8: NOTEBOOKS / "08_choosing_a_model.ipynb",
    9: NOTEBOOKS / "09_your_own_data.ipynb",
    10: NOTEBOOKS / "10_one_loop_many_models.ipynb",
    11: NOTEBOOKS / "11_boosting.ipynb",
}
PARTS = {"Lines": [0, 1, 2, 3, 4], "Forests": [5, 6, 7], "Going further": [8, 9, 10, 11]}
# The lessons link to these, and the assignment to its starter notebook.
PAGES = [NOTEBOOKS / name for name in ("glossary.md", "help.md", "assignment.md", "project.ipynb")]
