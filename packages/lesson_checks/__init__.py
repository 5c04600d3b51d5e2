"""The exercises, with their solutions and likely mistakes, and the checker that answers back.

`checker` holds a lesson's exercises, `cases` says what each expects, and `verdicts` puts what went
wrong into words. Everything here imports with NumPy alone.

Learners keep their copies of the lessons, so an exercise's name and arguments never change.
"""
