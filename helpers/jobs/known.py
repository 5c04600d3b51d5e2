"""A `model.joblib` that release 0.2.0 saved names these, in this place."""

from table_reader.known import KnownColumns, weekday_and_month

__all__ = ["KnownColumns", "weekday_and_month"]
