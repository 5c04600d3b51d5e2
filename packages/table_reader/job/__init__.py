"""The files of a whole job: checking what is read, and saving what comes of it. No modelling.

`stating` turns a user's settings into rows and roles, and `new_file` holds a second file to them.
Nothing is guessed: what is unclear raises a `Question`, and what is only doubtful is in `doubts`.
"""

from table_reader.job.new_file import NewFile
from table_reader.job.saving import save_job
from table_reader.job.stating import Job

__all__ = ["Job", "NewFile", "save_job"]
