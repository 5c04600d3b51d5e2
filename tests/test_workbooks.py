"""Excel workbooks: sheets, merged cells, and limits on size."""

import re
import subprocess
import sys

import pytest
from workbooks import write_workbook, write_xls

from table_reader import read_table, reader

SMALL = [["a", "b"], [1, 2], [3, 4]]


def test_several_sheets_need_a_choice(tmp_path):
    path = write_workbook(tmp_path / "t.xlsx", About=[["Hello"]], Data=[["x"], [1.234]], Spare=[])
    with pytest.raises(ValueError, match=r"\['About', 'Data'\].*sheet="):
        read_table(path)
    assert read_table(path, sheet="Data", decimal=",").x[0] == 1.234


def test_a_workbook_with_numbers_typed_as_text(tmp_path):
    rows = [["a", "b", "c"], ["3.750", "0,5", "two\nlines"]]
    with pytest.warns(UserWarning, match="'3.750'. As in other columns, the decimal mark is ','"):
        table = read_table(write_workbook(tmp_path / "t.xlsx", Data=rows))
    assert table.iloc[0].tolist() == [3750, 0.5, "two\nlines"]


def test_a_hidden_sheet_is_passed_over_unless_it_is_named(tmp_path):
    path = write_workbook(tmp_path / "t.xlsx", ["Old"], Old=[["z"], *[[9]] * 50], Data=SMALL)
    table = read_table(path)
    assert (list(table), table.attrs["notes"]) == (
        ["a", "b"],
        ["The hidden sheet 'Old' was left out."],
    )
    assert list(read_table(path, sheet="Old")) == ["z"]


def test_a_merged_label_stands_in_every_row_that_it_spans(tmp_path):
    rows = [["Trees", None], ["kind", "n"], ["oak", 1], [None, 2], ["elm", 3], [None, 4], [None, 5]]
    spans = "".join(f'<mergeCell ref="{span}"/>' for span in ["A1:B1", "A3:A4", "A5:A6"])
    path = write_workbook(tmp_path / "t.xlsx", after=f"<mergeCells>{spans}</mergeCells>", Data=rows)
    assert list(read_table(path)["kind"].fillna("gap")) == ["oak", "oak", "elm", "elm", "gap"]


def test_an_error_is_a_gap(tmp_path):
    row = '<row><c t="e"><v>#REF!</v></c><c><v>7</v></c></row>'
    table = read_table(write_workbook(tmp_path / "t.xlsx", inside=row, Data=SMALL))
    assert list(table["a"].isna()) == [False, False, True]


@pytest.mark.parametrize(
    ("top", "spans"),
    [
        ([["name", "home", None], [None, "town", "land"]], ["A1:A2", "B1:C1"]),
        ([["name", "town", "land"], [None, None, None]], ["A1:A2", "B1:B2", "C1:C2"]),
    ],
)
def test_a_header_merged_over_two_rows_is_not_taken_for_data(tmp_path, top, spans):
    rows = [*top, ["Ann", "Rome", "Italy"], ["Bo", "Oslo", "Norway"]]
    merged = "".join(f'<mergeCell ref="{span}"/>' for span in spans)
    path = write_workbook(
        tmp_path / "t.xlsx", after=f"<mergeCells>{merged}</mergeCells>", Data=rows
    )
    with pytest.raises(ValueError, match=re.escape("names from line 2, pass skip_lines=[1]")):
        read_table(path)
    table = read_table(path, skip_lines=[1])
    assert (list(table), list(table["name"])) == (["name", "town", "land"], ["Ann", "Bo"])


@pytest.mark.parametrize("result", ["", "<v/>", "<v></v>"])
def test_a_formula_without_a_result_is_refused(tmp_path, result):
    rows = [*SMALL, [5, f'<c r="B4"><f>B2+B3</f>{result}</c>'.encode()]]
    path = write_workbook(tmp_path / "t.xlsx", Data=rows, Other=SMALL)
    with pytest.raises(ValueError, match=r"formula in B4 .* Open the file .* and save it"):
        read_table(path, sheet="Data")
    assert read_table(path, sheet="Data", skip_lines=[4]).shape == (2, 2)
    assert read_table(path, sheet="Other").shape == (2, 2)


def test_a_formula_gives_its_stored_result(tmp_path):
    rows = [*SMALL, [b"<c><f>A2-1</f><v>0</v></c>", b'<c t="str"><f>""</f><v/></c>']]
    table = read_table(write_workbook(tmp_path / "t.xlsx", Data=rows))
    assert table.iloc[2].fillna(-1).tolist() == [0, -1]


def test_a_stored_number_is_text_or_a_name_as_it_was_typed(tmp_path):
    rows = [["section", 400.125], [1.101, 1.234], ["1.1010", 2.5], [2.5, 3]]
    table = read_table(
        write_workbook(tmp_path / "t.xlsx", Data=rows), header=True, text=["section"]
    )
    assert table.to_dict("list") == {
        "section": ["1.101", "1.1010", "2.5"],
        "400.125": [1.234, 2.5, 3],
    }


def test_a_stray_cell_matters_only_on_a_sheet_that_is_read(tmp_path):
    far = [[b'<c r="XFD1048576"><v>1</v></c>']]
    path = write_workbook(tmp_path / "t.xlsx", ["Old"], Old=far, Data=SMALL)
    assert read_table(path).shape == (2, 2)
    with pytest.raises(ValueError, match="XFD1048576 stretches the sheet 'Old'"):
        read_table(path, sheet="Old")


def test_the_names_of_parts_may_have_backslashes(tmp_path):
    assert read_table(write_workbook(tmp_path / "t.xlsx", slash="\\", Data=SMALL)).shape == (2, 2)
    far = [[b'<c r="Z1000000"><v>1</v></c>']]
    with pytest.raises(ValueError, match="A value in Z1000000"):
        read_table(write_workbook(tmp_path / "t.xlsx", slash="\\", Data=far))


@pytest.mark.parametrize("n_rows", [3, 500])  # A small workbook is stored in another way.
def test_an_xls_workbook(tmp_path, n_rows):
    cells = {(0, 0): "a", (0, 1): "b"}
    for k in range(1, n_rows + 1):
        cells |= {(k, 0): f"row {k}", (k, 1): k + 0.125}
    table = read_table(write_xls(tmp_path / "t.xls", ["Old"], Old={(0, 0): 1}, Data=cells))
    assert (table.shape, table.iloc[2].tolist()) == ((n_rows, 2), ["row 3", 3.125])


def test_the_sheets_of_an_xls_workbook_are_measured_together(tmp_path):
    far = {(0, 0): 1, (65535, 255): 1}
    path = write_xls(tmp_path / "t.xls", ["A", "B"], Data={(0, 0): "a", (1, 0): 1}, A=far, B=far)
    with pytest.raises(ValueError, match="cells together, and one has a value in row 65536"):
        read_table(path)


def test_a_cut_off_xls_workbook_is_refused(tmp_path):
    path = write_xls(tmp_path / "t.xls", Data={(0, 0): "a", (1, 0): 1})
    whole = path.read_bytes()
    for length in (8, 100, 600, 1100, 2000):
        path.write_bytes(whole[:length])
        with pytest.raises(ValueError, match="cannot be opened as a workbook"):
            read_table(path)


def test_text_that_is_called_xls_is_read_as_text(tmp_path):
    (tmp_path / "t.xls").write_text("a\tb\n1\t2\n")
    assert read_table(tmp_path / "t.xls").shape == (1, 2)


def test_the_limit_on_bytes(tmp_path, monkeypatch):
    monkeypatch.setattr(reader, "MAX_BYTES", 5000)
    (tmp_path / "t.csv").write_text("1\n" * 5000)
    with pytest.raises(ValueError, match="limit is 5,000"):
        read_table(tmp_path / "t.csv")
    with pytest.raises(ValueError, match="bytes unpacked"):
        read_table(write_workbook(tmp_path / "t.xlsx", Data=[[1]] * 5000))


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
def test_a_far_cell_costs_neither_memory_nor_time(tmp_path):
    far = {
        '<row r="1048576"><c r="Z1048576" s="0"/></row>': "(2, 2)",
        '<row r="1000000"><c r="Y1000000"><v>1</v></c></row>': "A value in Y1000000",
        '<row r="700000"><c r="Y700000"><v>1</v></c></row>': "A value in Y700000",
        '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>': "A value in XFD1048576",
        f'<row r="999999">{"<c/>" * 999}<c><v>1</v></c></row>': "row 999999, column 1000",
    }
    paths = [
        write_workbook(tmp_path / f"{k}.xlsx", inside=x, Data=SMALL) for k, x in enumerate(far)
    ]
    code = """
import os, resource, sys
from helpers import read_table
in_use = int(open("/proc/self/statm").read().split()[0]) * os.sysconf("SC_PAGE_SIZE")
resource.setrlimit(resource.RLIMIT_AS, (in_use + 300_000_000,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
for path in sys.argv[1:]:
    try:
        print(read_table(path).shape)
    except ValueError as error:
        print(error)"""
    said = subprocess.check_output([sys.executable, "-c", code, *paths], text=True).splitlines()
    assert [expected in line for expected, line in zip(far.values(), said, strict=True)] == [
        True
    ] * 5
