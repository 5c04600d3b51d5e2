"""What the exercises of lesson 4 expect."""

import numpy as np

from helpers.teaching.exercises import Case, Checker

check = Checker(
    distance=[
        Case(
            {"distance": 8, "curvature": 6, "learning_rate": 0.25, "n_steps": 3},
            expected=-1.0,
            mistakes={
                "the curvature is missing from your factor.": 3.375,
                "the sign is flipped, so you walk uphill.": 125.0,
                "keep the sign, which says which side you are on.": 1.0,
                "the factor is applied n_steps times, which is a power.": -12.0,
            },
        ),
        Case(
            {"distance": 10, "curvature": 2, "learning_rate": 0.1, "n_steps": 2},
            expected=6.4,
        ),
    ],
    largest_rate=[
        Case(
            {"features": np.array([[1.0, 0], [0, 2], [2, 1], [1, 3]])},
            expected=0.4067,
            mistakes={
                "the column of ones is missing.": 0.4877,
                "you summed instead of averaging: divide by the number of rows.": 0.1017,
                "the steepest direction sets the limit, so take the largest eigenvalue.": 16.8515,
                "that is the safe rate. The limit is twice as large.": 0.2034,
                "H is the correlation matrix only for standardised features.": 1.5195,
            },
        ),
        Case(
            {"features": np.array([[0.1], [-0.1], [0.3]])},
            expected=1.9797,
        ),
    ],
    diagnose=[
        Case(
            {"path": np.array([8.0, 4, 2, 1])},
            expected="steady",
        ),
        Case(
            {"path": np.array([-1.0, 2, -4, 8, -16])},
            expected="diverging",
            mistakes={
                "you compare signed steps. Compare their lengths.": "oscillating",
            },
        ),
        Case(
            {"path": np.array([8.0, -4, 2, -1])},
            expected="oscillating",
        ),
        Case(
            {"path": np.array([0.0, 1, 3, 7])},
            expected="steady",
        ),
        Case(
            {"path": np.array([1.0, -1, 1, -1])},
            expected="oscillating",
        ),
        Case(
            {"path": np.array([0.0, 4, 6, 5, 8])},
            expected="oscillating",
        ),
    ],
    fastest_rate=[
        Case(
            {"eigenvalues": np.array([1.0, 0.5, 3.5, 1.2])},
            expected=0.5,
            mistakes={
                "that is the limit itself, where the steepest axis never shrinks.": 0.5714,
                "only the two extreme eigenvalues matter.": 0.6452,
            },
        ),
        Case(
            {"eigenvalues": np.array([1.0, 1])},
            expected=1.0,
        ),
    ],
)
