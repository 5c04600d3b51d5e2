"""Reading a user's own file. No algorithm of the course is in here."""

from helpers.tables.reader import read_table

__all__ = ["read_table"]
