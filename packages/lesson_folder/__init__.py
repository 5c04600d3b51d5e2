"""A learner's folder: filling it, and bringing it up to date without losing their work.

It is handed the course's files, and imports nothing from the course. `upgrading` decides what
happens to each file, `releases` recognises the earlier lessons, `answers` carries answers over,
and `handouts` tells a student's folder from any other.
"""
