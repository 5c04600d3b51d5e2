"""A solution for `test_checker`. An answer in the same file would be taken for the course's."""


def double(x):
    return 2 * x
