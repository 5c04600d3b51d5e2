"""How far a sheet reaches. calamine makes a full grid up to there, so this is found first."""

from dataclasses import dataclass, field

MAX_CELLS = 20_000_000
MOST_EMPTY, EMPTY_PER_FILLED = 1_000_000, 20  # A sheet that is emptier than this has a stray cell.


@dataclass
class Extent:
    height: int = 0
    width: int = 0
    filled: int = 0
    furthest: str = ""
    uncalculated: dict[int, str] = field(default_factory=dict)  # By row: a formula with no result.

    @property
    def cells(self) -> int:
        return self.height * self.width

    def add(self, row: int, column: int, address: str = "") -> None:
        """Count a value. Rows and columns start at 1."""
        self.filled += 1
        if row > self.height or column > self.width:
            self.height, self.width = max(self.height, row), max(self.width, column)
            self.furthest = address or f"row {row}, column {column}"

    def check(self, sheet: str) -> None:
        if self.cells > min(MAX_CELLS, MOST_EMPTY + EMPTY_PER_FILLED * self.filled):
            raise ValueError(
                f"A value in {self.furthest} stretches the sheet {sheet!r} to {self.cells:,} "
                f"cells, of which {self.filled:,} are filled. Delete the stray cell, save the "
                "table alone as a new file, or choose another sheet with sheet=."
            )
