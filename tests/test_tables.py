"""Small files with the quirks of real ones, and the values that must come out of them."""

import ast
import re
import zipfile

import numpy as np
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

from helpers.tables import read_table, reader

NAN = float("nan")
AB = {"a": [1, 3, 9], "b": [2.5, 4.5, 0.5]}
ROWS = "1,2.5\n3,4.5\n9,0.5\n"
UNNAMED = {"column_1": AB["a"], "column_2": AB["b"]}
PEOPLE = {"name": ["Ann Lee", "Bo", "Cy"], "town": ["Rome", "New York", "Rome"]}
DAYS = pd.to_datetime(["2024-02-01", "2024-03-04"]).as_unit("us")


@pytest.fixture
def read(tmp_path):
    def write_and_read(content, **keywords):
        path = tmp_path / "table.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_table(path, **keywords)

    return write_and_read


READABLE = {
    "blank rows": ("\na,b\n1,2.5\n\n  \n3,4.5\n,\n9,0.5\n,\n", AB),
    "padding": ("a , b \n 1 , 2.5\n3\t, 4.5 \n9,0.5", AB),
    "old Mac": ("a,b\r" + ROWS.replace("\n", "\r"), AB),
    "Excel hint": ("sep=;\r\na;b\r\n1;2,5\r\n3;4,5\r\n9;0,5\r\n", AB),
    "title": ("Sales by year\n\na,b\n" + ROWS, AB),
    "comments": ("# Us, 2024\n# More\na,b,\n" + ROWS.replace("\n", ",\n"), AB),
    "padded title": ("Sales,\n,\na,b\n" + ROWS + ",\nProvisional,\nSource: us,\n", AB),
    "footnote": ("a,b\n" + ROWS + '"Note: two\nlines"\n', AB),
    "comma after header": ("a,b,\n" + ROWS, AB),
    "comma after rows": ("a,b\n" + ROWS.replace("\n", ",\n"), AB),
    "R table": ('"a" "b"\n"1" 1 2.5\n"2" 3 4.5\n"3" 9 0.5\n', AB),
    "R csv": ('"","a","b"\n"1",1,2.5\n"2",3,4.5\n"3",9,0.5\n', AB),
    "pandas index": (",a,b\n0,1,2.5\n1,3,4.5\n2,9,0.5\n", AB),
    "aligned": ("  a     b\n  1   2,5\n  3   4,5\n  9   0,5\n", AB),
    "no header": (ROWS, UNNAMED),
    "no header, semicolons": ("1;2,5\n3;4,5\n9;0,5\n", UNNAMED),
    "no header, spaces and a tab": (
        '18.0   8\t"a car"\n15.5   6\t"a van"\n',
        {"column_1": [18.0, 15.5], "column_2": [8, 6], "column_3": ["a car", "a van"]},
    ),
    "no header, all text": (
        "p,x\ne,x\np,y\n",
        {"column_1": list("pep"), "column_2": list("xxy")},
    ),
    "all text": ("name,town\nAnn Lee,Rome\nBo,New York\nCy,Rome\n", PEOPLE),
    "aligned text": ("name     town\nAnn Lee  Rome\nBo       New York\nCy       Rome\n", PEOPLE),
    "one column": ("name\nAnn Lee\nBo Ek\nCy Ito\n", {"name": ["Ann Lee", "Bo Ek", "Cy Ito"]}),
    "one column of numbers": ("x\n1.234\n2.345\n", {"x": [1.234, 2.345]}),
    "years": (
        "land,2019,2020\nA,5,6\nB,7,9\n",
        {"land": ["A", "B"], "2019": [5, 7], "2020": [6, 9]},
    ),
    "repeated names": ("x,x,x_2\n1,2,3\n", {"x": [1], "x_3": [2], "x_2": [3]}),
    "odd names": (
        "Price ($) per $m^2,<b>x</b>\n1,2\n",
        {"Price ($) per $m^2": [1], "<b>x</b>": [2]},
    ),
    "line breaks": (
        'a,b\r\n1,"x,\r\n\r\n""y"""\r\n2,5\'11"\r\n',
        {"a": [1, 2], "b": ['x,\n\n"y"', "5'11\""]},
    ),
    "break at the end of a cell": ('a,b\n1,"x\ny\n"\n', {"a": [1], "b": ["x\ny"]}),
    "gaps": ("a,b\n1,None\n ? ,NA\n-,-\n", {"a": [1, NAN, NAN], "b": ["None", NAN, "-"]}),
    "codes": (
        "a,b\n120,12345678901234567\n007,\n",
        {"a": ["120", "007"], "b": ["12345678901234567", NAN]},
    ),
    "points": ("a,b\n1.234,5.678\n2.345,6.789\n", {"a": [1.234, 2.345], "b": [5.678, 6.789]}),
    "thousands": ('a,b\n"1,234",0.5\n12,"1,000.5"\n', {"a": [1234, 12], "b": [0.5, 1000.5]}),
    "European": ("a;b\n1.234;−0,5\n12;1\xa0000,5\n", {"a": [1234, 12], "b": [-0.5, 1000.5]}),
    "units": ('a,b\n"$1,200.50",5%\n$3,12%\n', {"a": [1200.5, 3], "b": [5, 12]}),
    "some numbers": ("a,b\n1,Up\n2,300\n3,Jaws\n", {"a": [1, 2, 3], "b": ["Up", "300", "Jaws"]}),
    "booleans": ("a,b\n1,TRUE\n2,false\n", {"a": [1, 2], "b": [True, False]}),
    "ISO dates": ("a,b\n1,2024-02-01\n2,2024-03-04\n", {"a": [1, 2], "b": DAYS}),
    "month names": ('a\n1 Feb 2024\n"March 4, 2024"\n', {"a": DAYS}),
    "evident dates": ("a\n31.01.2024\n", {"a": DAYS[:1] - np.timedelta64(1, "D")}),
}


@pytest.mark.parametrize(("content", "expected"), READABLE.values(), ids=READABLE)
def test_reads(read, content, expected):
    assert_frame_equal(read(content), pd.DataFrame(expected))


# The file, what the message says about the place, the keywords it offers, and the table they give.
UNCLEAR = {
    "short row": ("a,b\n1,2.5\n7\n3,4.5\n9,0.5\n", "Line 3", "skip_lines=[3]", AB),
    "long row": ("a,b\n7,7,7\n" + ROWS, "Line 2", "skip_lines=[2]", AB),
    "cut off": ("a,b\n" + ROWS + "7", "Line 5", "skip_lines=[5]", AB),
    "open quote": ('a,b\n7,"x\n' + ROWS, "Line 2", "skip_lines=[2]", AB),
    "two open quotes": (
        'a,b\n1,"x\n2,y\n3,"z"\n',
        "Line 2",
        "skip_lines=[2]",
        {"a": [2, 3], "b": ["y", "z"]},
    ),
    "totals": ("a,b\n" + ROWS + "Total,7.5\n", "Line 5", "skip_lines=[5]", AB),
    "units row": ("a,b\nkg,cm\n" + ROWS, "line 2", "skip_lines=[2]", AB),
    "stray word": ("a\n1\n2\noops\n4\n", "'a'", "gaps=['oops']", {"a": [1, 2, NAN, 4]}),
    "stray category": ("a\n0\n1\n2\n3+\n", "'3+'", "text=['a']", {"a": ["0", "1", "2", "3+"]}),
    "point": ("a;b\n1.234;x\n", "'1.234'", 'decimal="."', {"a": [1.234], "b": ["x"]}),
    "thousand": ("a;b\n1.234;x\n", "'a'", 'decimal=","', {"a": [1234], "b": ["x"]}),
    "comma": ('a,b\n"1,234",x\n', "'1,234'", 'decimal="."', {"a": [1234], "b": ["x"]}),
    "day": ("a\n01/02/2024\n04/03/2024\n", "'01/02/2024'", "dayfirst=True", {"a": DAYS}),
    "month": ("a\n02/01/2024\n03/04/2024\n", "'a'", "dayfirst=False", {"a": DAYS}),
    "numbers as names": (
        "dose,10,20\nA,5,6\n",
        "Line 1",
        "header=True",
        {"dose": ["A"], "10": [5], "20": [6]},
    ),
    "one column of commas": ("x\n1,5\n2,5\n", "Line 1", 'sep=";"', {"x": [1.5, 2.5]}),
    "UTF-16 without a mark": (
        ("a,b\n" + ROWS).encode("utf-16-le"),
        "plain text",
        'encoding="utf-16-le"',
        AB,
    ),
}


@pytest.mark.parametrize(("content", "place", "advice", "expected"), UNCLEAR.values(), ids=UNCLEAR)
def test_refuses_with_advice_that_works(read, content, place, advice, expected):
    with pytest.raises(ValueError, match=re.escape(advice)) as refusal:
        read(content)
    assert place in str(refusal.value)
    keyword, value = advice.split("=")
    assert_frame_equal(read(content, **{keyword: ast.literal_eval(value)}), pd.DataFrame(expected))


@pytest.mark.parametrize("content", ["", "\n,,\n", "a,b\n", "<!DOCTYPE html>\n<p>", '{"a": 1}\n'])
def test_refuses_a_file_without_data(read, content):
    with pytest.raises(ValueError, match=r"empty|only one row|not a table"):
        read(content)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("word", ["é", "Größe", "€ or £", "°C", "São Paulo", "“it’s”"])
def test_encodings_of_tiny_files(read, word, encoding):
    assert read(f"a,b\n1,{word}\n".encode(encoding)).b[0] == word


def test_encoding_can_be_stated(read):
    assert read("a,b\n1,Київ\n".encode("cp1251"), encoding="cp1251").b[0] == "Київ"


def test_text_keeps_gap_marks_and_gaps_match_numbers(read):
    table = read("land,t\nNA,-999.0\nDE,2.5\n", text=["land"], gaps=[-999])
    assert_frame_equal(table, pd.DataFrame({"land": ["NA", "DE"], "t": [NAN, 2.5]}))


def test_row_names_become_the_index(read):
    table = read('"a","b"\n"Fiat",1,2.5\n"Audi",3,4.5\n"Kia",9,0.5\n')
    assert_frame_equal(table, pd.DataFrame(AB, index=["Fiat", "Audi", "Kia"]))


def test_notes_say_what_was_left_out(read):
    title, source = read("Sales\n\na,b\n" + ROWS + "Source: us\n").attrs["notes"]
    assert title.startswith("Line 1 ('Sales')")
    assert source.startswith("Line 7 ('Source: us')")


@pytest.mark.parametrize("wrap", ["\n", ""])
def test_statlib_layout(read, wrap):
    prose = " Some houses, as of 1978.\n In order:\n"
    prose += "".join(f" {name}    what it means\n" for name in "ABCDE")
    values = np.arange(40).reshape(8, 5) + 0.5
    records = "".join(f" {a}  {b}  {c}{wrap}  {d}  {e}\n" for a, b, c, d, e in values)
    assert_frame_equal(read(f"{prose}\n{records}"), pd.DataFrame(values, columns=list("ABCDE")))


def test_oddities_deep_inside_a_long_file(read):
    def around(line):
        rows = '10,2.5,"x, y"\n' * 10_000
        return f"Title\na,b,c\n{rows}{line}\n{rows}\nSource: us\n"

    assert read(around("007,2.5,x")).a[10_000] == "007"
    assert read(around("10, NA ,x")).b.isna().sum() == 1
    for line, message in [
        ("10,2.5", "Line 10003"),
        ("1,2,x,y", "Line 10003"),
        ("1,oops,x", "oops"),
    ]:
        with pytest.raises(ValueError, match=message):
            read(around(line))


def write_workbook(path, **sheets):
    """Write a bare .xlsx file. Each sheet is a list of rows of strings, numbers and dates."""

    def cell(value):
        if isinstance(value, pd.Timestamp):
            return f'<c s="1"><v>{(value - pd.Timestamp("1899-12-30")).days}</v></c>'
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t>{value}</t></is></c>'
        return "<c/>" if pd.isna(value) else f"<c><v>{value}</v></c>"

    listed = "".join(f'<sheet name="{name}" r:id="{name}"/>' for name in sheets)
    links = "".join(
        f'<Relationship Id="{x}" Type="worksheet" Target="worksheets/{x}.xml"/>' for x in sheets
    )
    document = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"
    main = f'<Relationship Id="w" Type="{document}" Target="xl/workbook.xml"/>'
    styles = '<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs>'
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("_rels/.rels", f"<Relationships>{main}</Relationships>")
        archive.writestr("xl/workbook.xml", f"<workbook><sheets>{listed}</sheets></workbook>")
        archive.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{links}</Relationships>")
        archive.writestr("xl/styles.xml", f"<styleSheet>{styles}</styleSheet>")
        for name, rows in sheets.items():
            data = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
            archive.writestr(
                f"xl/worksheets/{name}.xml", f"<worksheet><sheetData>{data}</sheetData></worksheet>"
            )
    return path


def test_several_sheets_need_a_choice(tmp_path):
    path = write_workbook(tmp_path / "t.xlsx", About=[["Hello"]], Data=[["x"], [1.234]], Spare=[])
    with pytest.raises(ValueError, match=r"\['About', 'Data'\].*sheet="):
        read_table(path)
    assert read_table(path, sheet="Data", decimal=",").x[0] == 1.234


def test_a_workbook_with_numbers_typed_as_text(tmp_path):
    rows = [["a", "b", "c"], ["3.750", "0,5", "two\nlines"]]
    table = read_table(write_workbook(tmp_path / "t.xlsx", Data=rows))
    assert table.iloc[0].tolist() == [3750, 0.5, "two\nlines"]


def test_size_limit(read, tmp_path, monkeypatch):
    monkeypatch.setattr(reader, "MAX_BYTES", 5000)
    with pytest.raises(ValueError, match="limit is 5,000"):
        read("1\n" * 5000)
    with pytest.raises(ValueError, match="bytes unpacked"):
        read_table(write_workbook(tmp_path / "t.xlsx", Data=[[1]] * 5000))


@pytest.mark.parametrize("seed", range(15))
def test_a_random_table_reads_back_however_it_is_saved(read, tmp_path, seed):
    random = np.random.default_rng(seed)
    n = random.integers(5, 40)
    table = pd.DataFrame(
        {
            "price": random.normal(0, 5000, n).round(2),
            "count": random.integers(-9, 5000, n),
            "größe": np.where(np.arange(n) % 4 == 1, NAN, random.random(n).round(3)),
            "town": random.choice(["São Paulo", "None", "Bern, CH", 'the "Rock"', "a;b"], n),
            "code": [f"{i:04}" for i in random.integers(0, 999, n)],
            "day": DAYS[0] + pd.to_timedelta(random.integers(0, 900, n), "D").as_unit("us"),
        }
    ).sample(frac=1, axis=1, random_state=seed)
    for sep, decimal in [",.", ",,", ";,", ";.", "\t.", "\t,", " .", "|."]:
        content = random.choice(["", "A title\n\n"]) + table.to_csv(
            sep=sep,
            decimal=decimal,
            index=False,
            na_rep=random.choice(["NA", "?"] + [""] * (sep != " ")),
            lineterminator=random.choice(["\n", "\r\n"]),
        )
        encoding = random.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
        assert_frame_equal(read(content.encode(encoding)), table)
    rows = [["A title"], [], list(table), *table.itertuples(index=False)]
    assert_frame_equal(read_table(write_workbook(tmp_path / "t.xlsx", Data=rows)), table)


def test_a_stray_word_among_amounts_with_a_unit_is_named(tmp_path):
    path = tmp_path / "prices.csv"
    path.write_text("n,price\n" + "".join(f"{k},${k}0\n" for k in range(1, 30)) + "30,POA\n")
    with pytest.raises(ValueError, match="POA"):
        read_table(path)
    assert read_table(path, gaps=["POA"])["price"].max() == 290
