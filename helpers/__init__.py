"""The models and data that the lessons of *From Lines to Forests* share."""

from helpers.datasets import load_boston, load_breast_cancer, load_california, load_penguins
from helpers.descent import gradient_descent
from helpers.evaluation import accuracy, mse, rmse, split_data
from helpers.forest import ForestClassifier, ForestRegressor
from helpers.linear import GradientDescentRegressor
from helpers.selection import CorrelationSelector
from helpers.tables import read_table
from helpers.tables.job import Job, NewFile, save_job
from helpers.tree import TreeClassifier, TreeRegressor

__all__ = [
    "CorrelationSelector",
    "ForestClassifier",
    "ForestRegressor",
    "GradientDescentRegressor",
    "Job",
    "NewFile",
    "TreeClassifier",
    "TreeRegressor",
    "accuracy",
    "gradient_descent",
    "load_boston",
    "load_breast_cancer",
    "load_california",
    "load_penguins",
    "mse",
    "read_table",
    "rmse",
    "save_job",
    "split_data",
]
