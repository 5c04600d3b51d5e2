"""Writing a file's rows again, in their order and with more columns beside them."""

from pathlib import Path

import numpy as np
import pandas as pd
import xlsxwriter
from xlsxwriter.exceptions import FileCreateError

from table_reader.job.features import kind_of
from table_reader.job.opening import File, Question

MOST_ROWS, MOST_COLUMNS, LONGEST_CELL = 1_048_575, 16_384, 32_767  # Excel's, less the header.
SEPARATORS = (",", ";", "\t", "|")
EARLIEST_DATE = pd.Timestamp("1900-03-01")  # Spreadsheets disagree about the days before it.
TOO_LARGE = 'The table, or one of its cells, is too large for a workbook. Set SAVE_AS = "csv".'


def write_csv(path: Path, source: File, added: pd.DataFrame) -> None:
    """Every cell as it was written, with the source's separator and decimal mark."""
    sep = source.sep if source.sep in SEPARATORS else ","
    decimal = source.decimal or ("," if sep == ";" else ".")
    table = side_by_side(source.as_written(), added)
    # The mark at the start of the file tells Excel the encoding.
    table.to_csv(path, sep=sep, decimal=decimal, index=False, encoding="utf-8-sig")


def write_workbook(path: Path, source: File, added: pd.DataFrame) -> None:
    """Each cell says if it is a number or text, so no spreadsheet can misread it or run it."""
    cells = source.as_written()
    for name, column in source.table.items():
        if kind_of(column) != "category" and name not in source.units:
            cells[name] = column.astype(object).where(column.notna(), cells[name])
    table = side_by_side(cells, added)
    if len(table) > MOST_ROWS or table.shape[1] > MOST_COLUMNS:
        raise Question(TOO_LARGE)
    options = {"constant_memory": True, "tmpdir": path.parent, "use_zip64": True}
    try:
        with xlsxwriter.Workbook(path, options) as book:
            fill_sheet(book, table)
    except FileCreateError as error:
        raise OSError(str(error)) from None


def fill_sheet(book: xlsxwriter.Workbook, table: pd.DataFrame) -> None:
    sheet = book.add_worksheet()
    sheet.freeze_panes(1, 0)
    sheet.set_column(0, table.shape[1] - 1, 18)  # Wide enough for a date and a time.
    as_date = book.add_format({"num_format": "yyyy-mm-dd hh:mm"})
    rows = table.astype(object).where(table.notna(), None).to_numpy()
    for row, values in enumerate([table.columns, *rows]):
        for column, value in enumerate(values):
            if isinstance(value, str):
                if len(value) > LONGEST_CELL:
                    raise Question(TOO_LARGE)
                sheet.write_string(row, column, value)
            elif isinstance(value, pd.Timestamp) and value >= EARLIEST_DATE:
                sheet.write_datetime(row, column, value, as_date)
            elif isinstance(value, pd.Timestamp) or value in (np.inf, -np.inf):
                sheet.write_string(row, column, str(value))
            elif value is not None:
                sheet.write_number(row, column, value)


def side_by_side(cells: pd.DataFrame, added: pd.DataFrame) -> pd.DataFrame:
    """The source may itself be a file of predictions, and keeps its own names."""
    while added.columns.isin(cells.columns).any():
        added = added.add_prefix("new ")
    return pd.concat([cells, added], axis=1)


WRITERS = {"xlsx": write_workbook, "csv": write_csv}
