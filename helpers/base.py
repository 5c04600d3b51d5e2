"""What every model adds to scikit-learn's base classes: a stored format, and a careful score."""

from typing import Any

from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin

from helpers.validation import check_same_order

# Raise this whenever a model's stored attributes change, and teach `_upgrade` the step. A new
# attribute that a model can do without is no such change.
FORMAT_VERSION = 2


class Model(BaseEstimator):
    """A model whose pickles say which format they are in."""

    def __getstate__(self) -> dict[str, Any]:
        return {**super().__getstate__(), "_format_version": FORMAT_VERSION}

    def __setstate__(self, state: dict[str, Any]) -> None:
        version = state.pop("_format_version", 1)  # Format 1 did not say.
        if version > FORMAT_VERSION:
            raise ValueError(
                f"This {type(self).__name__} was saved in format {version}, but the installed "
                f"course reads formats up to {FORMAT_VERSION}. Upgrade lines-to-forests to load it."
            )
        super().__setstate__(state)
        self._upgrade(version)

    def _upgrade(self, version: int) -> None:
        """Bring attributes that were stored in that format up to date. Most models have none."""


class Classifier(ClassifierMixin):
    def score(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> float:
        """The accuracy of `predict(X)`."""
        check_same_order("X", X, "y", y)
        return super().score(X, y, sample_weight)


class Regressor(RegressorMixin):
    def score(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> float:
        """The R² of `predict(X)`."""
        check_same_order("X", X, "y", y)
        return super().score(X, y, sample_weight)
