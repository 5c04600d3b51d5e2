"""What the exercises of lesson 3 expect."""

import numpy as np

from helpers.teaching.exercises import Case, Checker


def towards_three_and_one(w: np.ndarray) -> np.ndarray:
    """a function that returns w - [3, 1]"""
    return np.asarray(w) - [3, 1]


check = Checker(
    standardise=[
        Case(
            {
                "training": np.array([[1.0, 10], [5, 30]]),
                "new_rows": np.array([[5.0, 0], [9, 25], [3, 50]]),
            },
            expected=[[1.0, -2.0], [3.0, 0.5], [0.0, 3.0]],
            mistakes={
                "you used the test rows' own statistics. Use the training rows'.": [
                    [-0.2673, -1.2247],
                    [1.3363, 0.0],
                    [-1.069, 1.2247],
                ],
                "you took one mean for the whole table. Use axis=0.": [
                    [-0.5831, -1.0317],
                    [-0.2243, 1.2111],
                    [-0.7626, 3.4539],
                ],
                "you divided by the variance, not the standard deviation.": [
                    [0.5, -0.2],
                    [1.5, 0.05],
                    [0.0, 0.3],
                ],
                "this course's deviation divides by n, not by n - 1.": [
                    [0.7071, -1.4142],
                    [2.1213, 0.3536],
                    [0.0, 2.1213],
                ],
            },
        ),
        Case(
            {"training": np.array([[0.0, 2], [4, 8]]), "new_rows": np.array([[3.0, 11]])},
            expected=[[0.5, 2.0]],
        ),
    ],
    gradient=[
        Case(
            {
                "X": np.array([[1.0, -1], [1, 0], [1, 2]]),
                "y": np.array([1.0, 3, 8]),
                "w": np.array([1.0, 1]),
            },
            expected=[-2.6667, -3.0],
            mistakes={
                "you summed instead of averaging.": [-8.0, -9.0],
                "the sign is flipped. The gradient points uphill.": [2.6667, 3.0],
                "that is the gradient of the whole MSE. Our loss is half of it.": [-5.3333, -6.0],
                "each residual must be multiplied by the feature.": [-2.6667, -2.6667],
            },
        ),
        Case(
            {
                "X": np.array([[1.0, 2, 0], [1, -1, 3]]),
                "y": np.array([4.0, 1]),
                "w": np.array([0.0, 1, 2]),
            },
            expected=[1.0, -4.0, 6.0],
        ),
    ],
    descend=[
        Case(
            {
                "gradient_at": towards_three_and_one,
                "start": np.array([0.0, 0]),
                "learning_rate": 0.25,
                "n_steps": 3,
            },
            expected=[1.7344, 0.5781],
            mistakes={
                "the sign is flipped, so you walk uphill.": [-2.8594, -0.9531],
                "you use the starting gradient at every step.": [2.25, 0.75],
                "one step too many.": [2.0508, 0.6836],
                "one step too few.": [1.3125, 0.4375],
                "that is one step. Is `return` in the loop, or `w` never updated?": [0.75, 0.25],
                "the learning rate is not used.": [3.0, 1.0],
            },
        ),
        Case(
            {
                "gradient_at": towards_three_and_one,
                "start": np.array([7.0, -2]),
                "learning_rate": 0.1,
                "n_steps": 10,
            },
            expected=[4.3947, -0.046],
        ),
    ],
    mae_gradient=[
        Case(
            {
                "X": np.array([[1.0, -1], [1, 0], [1, 2]]),
                "y": np.array([-2.0, 3, 8]),
                "w": np.array([1.0, 1]),
            },
            expected=[-0.3333, -1.0],
            mistakes={
                "that is the squared error's gradient. Only the residual's sign should count.": [
                    -1.6667,
                    -4.0,
                ],
                "you summed instead of averaging.": [-1.0, -3.0],
                "the sign is flipped. The gradient points uphill.": [0.3333, 1.0],
            },
        ),
        Case(
            {
                "X": np.array([[1.0, 2, 0], [1, -1, 3]]),
                "y": np.array([4.0, 1]),
                "w": np.array([0.0, 1, 2]),
            },
            expected=[0.0, -1.5, 1.5],
        ),
    ],
)
