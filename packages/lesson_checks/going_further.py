"""Lessons 8 and 10 of release 0.2.0 import these from here."""

from helpers.teaching.going_further import inner_folds, sigmoid

__all__ = ["inner_folds", "sigmoid"]
