"""The lessons of release 0.1.0 bring their own checks, which import these from here."""

from lesson_checks.first_release import Case, Checker

__all__ = ["Case", "Checker"]
