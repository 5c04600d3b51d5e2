"""Reading a user's own file."""

from table_reader.reader import read_table

__all__ = ["read_table"]
