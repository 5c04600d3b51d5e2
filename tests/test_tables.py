"""Small files with the quirks of real ones, and the values that must come out of them."""

import ast
import csv
import json
import re
import time

import numpy as np
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal
from workbooks import write_workbook

from table_reader import read_table

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")  # Some tests ask for them.
NAN = float("nan")
AB = {"a": [1, 3, 9], "b": [2.5, 4.5, 0.5]}
ROWS = "1,2.5\n3,4.5\n9,0.5\n"
UNNAMED = {"column_1": AB["a"], "column_2": AB["b"]}
PEOPLE = {"name": ["Ann Lee", "Bo", "Cy"], "town": ["Rome", "New York", "Rome"]}
DAYS = pd.to_datetime(["2024-02-01", "2024-03-04"]).as_unit("us")


def times(*written):
    return pd.to_datetime(written, format="ISO8601").as_unit("us")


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
    "AM and PM": (
        "a\n1/15/2024 12:05:00 AM\n1/15/2024 12:30 PM\n1/22/2024 4:28:00 PM\n",
        {"a": times("2024-01-15 00:05", "2024-01-15 12:30", "2024-01-22 16:28")},
    ),
    "zones": (
        "a\n2024/01/15 2:00:10 PM GMT+1\n2024-01-15T14:00:00-05:30\n2024-01-15T01:00:00Z\n",
        {"a": times("2024-01-15 13:00:10", "2024-01-15 19:30", "2024-01-15 01:00")},
    ),
    "losses": (
        'a,b,c\n"1,200.50", $(340.25),250.4-\n"(1,020.10)", $-  ,3\n8,($2.50),-1\n',
        {"a": [1200.5, -1020.1, 8], "b": [-340.25, 0, -2.5], "c": [-250.4, 3, -1]},
    ),
    "errors": ("a,b\n1,x\n#NULL!,#REF!\n3,y\n", {"a": [1, NAN, 3], "b": ["x", NAN, "y"]}),
    "a huge cell": (f"a,b\n1,{'x' * 200_000}\n", {"a": [1], "b": ["x" * 200_000]}),
    "quoted words": (
        'a,b\n1,"big" house\n2,"x, y" \n',
        {"a": [1, 2], "b": ['"big" house', "x, y"]},
    ),
    "average as a category": (
        "a,b\naverage,1\ngood,2\naverage,3\n",
        {"a": ["average", "good", "average"], "b": [1, 2, 3]},
    ),
    "lot numbers": (
        "lot,od\n12E345,0.4\n77E912,0.5\n10442,0.3\n",
        {"lot": ["12E345", "77E912", "10442"], "od": [0.4, 0.5, 0.3]},
    ),
    "lot numbers that would fit a float": ("a\n12E045\n10442\n", {"a": ["12E045", "10442"]}),
    "too large for a float": ("a\n5E999\n1\n", {"a": ["5E999", "1"]}),
    "powers of ten": ("a\n10e6\n1e300\n1.2E+45\ninf\n", {"a": [1e7, 1e300, 1.2e45, np.inf]}),
    "tickets": (
        "ticket,hours\n#1,2\n#2,3\n#3,5\n#4,\n#5,\n",
        {"ticket": ["#1", "#2", "#3", "#4", "#5"], "hours": [2, 3, 5, NAN, NAN]},
    ),
    "colours above a footnote": (
        "a,b\n#f00,2\n#0f0,3\n#fff,\n# From the chart,\n",
        {"a": ["#f00", "#0f0", "#fff"], "b": [2, 3, NAN]},
    ),
    "items": (
        "a,b\n(a) x,2\n(b) y,3\n(c) z,\n",
        {"a": ["(a) x", "(b) y", "(c) z"], "b": [2, 3, NAN]},
    ),
    "a last row of errors": ("a,b\nx,2\ny,3\n#N/A,\n", {"a": ["x", "y", NAN], "b": [2, 3, NAN]}),
    "a comment with a comma": ("# site: north, upper\na,b\n" + ROWS, AB),
    "more comments than rows": ("# one; two; three, four, five\n#\n" * 9 + "a,b\n" + ROWS, AB),
    "a comment above spaces": ("# by Ann\na b\n" + ROWS.replace(",", " "), AB),
    "names in a comment": ("# Made in May\n# a b\n" + ROWS, AB),
    "names above one row": ("# a b\n1.5 2.5\n", {"a": [1.5], "b": [2.5]}),
    "a name above one column": ("# a\n1.5\n2.5\n", {"a": [1.5, 2.5]}),
    "a count as a name": ("# of a,b\n" + ROWS, {"# of a": AB["a"], "b": AB["b"]}),
    "counts as names": ("# a,# b\n" + ROWS, {"# a": AB["a"], "# b": AB["b"]}),
    "a number sign as a name": ("# b\n" + ROWS.replace(",", " "), {"#": AB["a"], "b": AB["b"]}),
    "a last row without a label": (
        "a,b,c\nx,1,4\ny,2,5\n,7,2\n",
        {"a": ["x", "y", NAN], "b": [1, 2, 7], "c": [4, 5, 2]},
    ),
    "a sum by chance": (
        "a,b,c\nx,1,4\ny,2,5\n,3,2\n",
        {"a": ["x", "y", NAN], "b": [1, 2, 3], "c": [4, 5, 2]},
    ),
    "total as a category": (
        "a,b\nx,1\nx,2\nknee total,3\nx,4\n",
        {"a": ["x", "x", "knee total", "x"], "b": [1, 2, 3, 4]},
    ),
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
    "ticked boxes": (
        'picked,height\n1,1.725\n"1,3",1.640\n',
        "line 3 has '1,3'",
        'decimal="."',
        {"picked": ["1", "1,3"], "height": [1.725, 1.64]},
    ),
    "ticked boxes among semicolons": (
        "picked;height\n1;1.725\n1,3;1.640\n",
        "'height'",
        'decimal="."',
        {"picked": ["1", "1,3"], "height": [1.725, 1.64]},
    ),
    "a decimal comma among commas": (
        'a,b\n"27,3",25.461\n',
        "'25.461'",
        'decimal=","',
        {"a": [27.3], "b": [25461]},
    ),
    "flags": ("a\n7.6\n7.2 p\n6.6 p\n", "line 3", "text=['a']", {"a": ["7.6", "7.2 p", "6.6 p"]}),
    "mixed units": (
        "a\n5 kg\n7 kg\n9 lb\n",
        "'9 lb'",
        "text=['a']",
        {"a": ["5 kg", "7 kg", "9 lb"]},
    ),
    "a second table": (
        "a,b\n1,2.5\n\nSouth,\na,b\n3,4.5\n9,0.5\n",
        "line 4",
        "skip_lines=[4, 5]",
        AB,
    ),
    "dashes for units": ("a,b\n,-\n" + ROWS, "line 2", "skip_lines=[2]", AB),
    "total sales": ("a,b\n" + ROWS + "Total sales,7.5\n", "Line 5", "skip_lines=[5]", AB),
    "total and average": (
        "a,b\n" + ROWS + "Total,7\nAverage,2\n",
        "Line 5",
        "skip_lines=[5, 6]",
        AB,
    ),
    "a total without a label": (
        "shop,staff,sales\nA,1,4\nB,2,5\nC,3,6\n,6,15\n",
        "Line 5 ('6, 15') looks like a row of totals",
        "skip_lines=[5]",
        {"shop": list("ABC"), "staff": [1, 2, 3], "sales": [4, 5, 6]},
    ),
    "a total of one long column": (
        "a;b\np;1,5\nq;2\nr;3\ns;4\nt;5\n;15,5\n",
        "Line 7",
        "skip_lines=[7]",
        {"a": list("pqrst"), "b": [1.5, 2, 3, 4, 5]},
    ),
    "subtotals and a total": (
        "a,b\nN,1\nN,2\nN total,3\nS,4\nS total,4\nTotal,7\n",
        "Line 4",
        "skip_lines=[4, 6, 7]",
        {"a": list("NNS"), "b": [1, 2, 4]},
    ),
    "subtotals above their parts": (
        "a,b,c\nN,Total,3\nN,x,1\nN,y,2\nS,Total,9\nS,x,4\nS,y,5\n",
        "Line 2",
        "skip_lines=[2, 5]",
        {"a": list("NNSS"), "b": list("xyxy"), "c": [1, 2, 4, 5]},
    ),
    "a subtotal among numbers": (
        "a,b\n1,2.5\n3,4.5\n2024 total,7\n9,0.5\n",
        "Line 4",
        "skip_lines=[4]",
        AB,
    ),
    "a total that is kept": (
        "a,b,c\nx,1,4\ny,2,5\n,3,9\n",
        "Line 4",
        "text=['a']",
        {"a": ["x", "y", NAN], "b": [1, 2, 3], "c": [4, 5, 9]},
    ),
    "a total of rupees": (
        "a,b\nx,₹1\ny,₹2\nTotal,₹3\n",
        "Line 4",
        "skip_lines=[4]",
        {"a": ["x", "y"], "b": [1, 2]},
    ),
    "one unit among dashes": (
        "a,b,c,d\n,-,-,$\nx,1,2,3\ny,4,5,6\n",
        "Line 2",
        "skip_lines=[2]",
        {"a": ["x", "y"], "b": [1, 4], "c": [2, 5], "d": [3, 6]},
    ),
    "one unit beside a label": (
        "a,b\nunit,%\nx,1\ny,2\n",
        "Line 2",
        "skip_lines=[2]",
        {"a": ["x", "y"], "b": [1, 2]},
    ),
    "a stray word in the first row": (
        "a,b\nx,lost\ny,1\nz,2\n",
        "line 2",
        "gaps=['lost']",
        {"a": list("xyz"), "b": [NAN, 1, 2]},
    ),
    "a comment above words": (
        "# site: north, upper\nname,town\nAnn Lee,Rome\nBo,New York\nCy,Rome\n",
        "Line 1",
        "skip_lines=[1]",
        PEOPLE,
    ),
    "weights without a header": (
        "x,5kg\ny,6kg\nz,7kg\n",
        "Line 1",
        "header=False",
        {"column_1": list("xyz"), "column_2": [5, 6, 7]},
    ),
    "thousands of rupees": (
        'a,b\n"₹1,200",x\n',
        "'₹1,200'",
        'decimal="."',
        {"a": [1200], "b": ["x"]},
    ),
    "Namibia": (
        "n,land\n1,ZA\n2,NA\n",
        "line 3",
        "text=['land']",
        {"n": [1, 2], "land": ["ZA", "NA"]},
    ),
    "no land": ("n,land\n1,ZA\n2,NA\n", "'ZA'", "gaps=['NA']", {"n": [1, 2], "land": ["ZA", NAN]}),
    "a stray date": (
        "a\n2024-02-01\n2024-03-04\nsoon\n",
        "line 4",
        "gaps=['soon']",
        {"a": [*DAYS, pd.NaT]},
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
    assert str(refusal.value).startswith("table.csv: ")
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


@pytest.mark.parametrize(
    ("start", "keywords"), [(b"", {"encoding": "utf-8"}), (b"\xef\xbb\xbf", {})]
)
def test_a_stated_encoding_is_held_to(read, start, keywords):
    with pytest.raises(ValueError, match="Line 3 is not utf-8"):
        read(start + "a,b\n1,é\n".encode() + "2,é\n".encode("cp1252"), **keywords)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("a,b\n1,Київ\n".encode("cp1251"), "Western European. If 'Êè¿â' looks wrong"),
        ("a,b\n1,5 M\n2,7 M\n", "Its unit, M, was taken off"),
        ("a,b\n1,(5)\n2,7\n", "read as negative"),
        ("a;b\n1.234;0,5\n", "As in other columns"),
        ('a,b\n"3,1",0.5\n', "decimal commas, unlike others"),
        ("a;b\n1;1,3\n2;2,4\n", "If it is a list"),
        ("a,b\n" + ROWS + "\nAnn,\n", "Line 6 ('Ann') was left out"),
        ("a,b\nx,1\nSubtotal,1\ny,2\n", "was kept as data"),
        ("a,b\nx,1\ny,2\n,3\n", "was kept as data"),
        ("a\n12E345\n7\n", "'12E345', which is no usual number"),
        ("a\n5kg\n6kg\nlost\n", "'lost', unlike the amounts in kg"),
        ("# x,y\na,b\n" + ROWS, "was taken for a comment"),
        ("a\n2024-01-15 10:00Z\n2024-01-15 10:00\n", "Some had no zone"),
    ],
)
def test_a_doubtful_assumption_is_noted_and_said_aloud(read, content, said):
    with pytest.warns(UserWarning, match=re.escape(said)):
        assert said in " ".join(read(content).attrs["notes"])


@pytest.mark.filterwarnings("error")
def test_a_safe_assumption_is_only_noted(read):
    title, gap = read("Sales\n\na,b\n1,Pave\n2,NA\n").attrs["notes"]
    assert "Sales" in title
    assert "'NA', which was read as a gap" in gap


def test_units_are_kept_with_the_table(read):
    assert read("a,b,c\n4.5 kg,$3,1\n5 kg,$4,2\n").attrs["units"] == {"a": "kg", "b": "$"}


@pytest.mark.parametrize(
    ("content", "keywords", "mark"),
    [
        ("a;b\n1,5;2\n", {}, ","),
        ("a,b\n1.234,2\n", {}, "."),
        ("a;b\n1;2\n", {}, None),
        ("a;b\n1;2\n", {"decimal": ","}, ","),
        ("a;b\n3,1;0.5\n", {}, None),
    ],
)
def test_the_decimal_mark_is_kept_with_the_table(read, content, keywords, mark):
    assert read(content, **keywords).attrs["decimal"] == mark


def test_advice_never_throws_values_away(read):
    for content in ["a,b,c\n" + "1,2,x\n3,4\n5,6\n" * 4, "a\n1\n2\n3\n4\n<5\n"]:
        with pytest.raises(ValueError, match="Correct the file") as refusal:
            read(content)
        assert not re.search("skip_lines|gaps", str(refusal.value))


def test_notes_in_the_cells_around_a_table_are_named_one_after_the_other(read):
    rows = "".join(f"p{k},cook,{30 + k},yes\n" for k in range(9))
    content = f"kept,by,,desk\nname,job,age,kids\n{rows},checked,in May,\n"
    with pytest.raises(ValueError, match=re.escape("from line 2, pass skip_lines=[1]")):
        read(content)
    with pytest.raises(ValueError, match=r"Line 12 .* looks like a note.*skip_lines=\[12\]"):
        read(content, skip_lines=[1])
    assert read(content, skip_lines=[1, 12]).shape == (9, 4)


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


@pytest.mark.parametrize("seed", range(20))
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
            "done": random.random(n) < 0.5,
            "moment": DAYS[0] + pd.to_timedelta(random.integers(1, 10**8, n), "s").as_unit("us"),
            "day": DAYS[0] + pd.to_timedelta(random.integers(0, 900, n), "D").as_unit("us"),
        }
    ).sample(frac=1, axis=1, random_state=seed)
    for sep, decimal in [",.", ",,", ";,", ";.", "\t.", "\t,", " .", "|."]:
        content = random.choice(["", "A title\n\n"]) + table.to_csv(
            sep=sep,
            decimal=decimal,
            index=False,
            na_rep=random.choice(["NA", "?"] + [""] * (sep != " ")),
            quoting=random.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]).item(),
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


@pytest.mark.parametrize("unit", ["m²", "m2", "sqft", "km/h", "mg/dL", "years"])
def test_any_unit_that_every_row_has_is_taken_off(tmp_path, unit):
    path = tmp_path / "table.csv"
    path.write_text(f"a,b\n40 {unit},1\n5.5 {unit},2\n", encoding="utf-8")
    with pytest.warns(UserWarning, match="was taken off"):
        table = read_table(path)
    assert (list(table["a"]), table.attrs["units"]) == ([40, 5.5], {"a": unit})


def test_a_cell_without_its_columns_unit_is_named(tmp_path):
    path = tmp_path / "table.csv"
    path.write_text("a,b\n" + "".join(f"{k} km/h,1\n" for k in range(30)) + "9 mph/s,1\n")
    with pytest.raises(ValueError, match="line 32 has '9 mph/s'"):
        read_table(path)


@pytest.mark.parametrize(
    ("cells", "numbers", "unit"),
    [
        (["72.5kg", "80kg", "-", "81 kg"], [72.5, 80, NAN, 81], "kg"),
        (["20°C", "-3°C"], [20, -3], "°C"),
        (["5km/h", "12km/h"], [5, 12], "km/h"),
        (["40m2", "55m2"], [40, 55], "m2"),
        (["1.5A", "2A"], [1.5, 2], "A"),
        (["12s", "30s"], [12, 30], "s"),
        (["₹1200", "₹1,20,000", "-₹5"], [1200, 120_000, -5], "₹"),
        (["R$ 12,50", "R$ 1.200,00", "(R$ 3,00)", "R$ -"], [12.5, 1200, -3, 0], "R$"),
        (["US$5", "US$7.25"], [5, 7.25], "US$"),
        (["120 ₽", "95₽"], [120, 95], "₽"),
    ],
)
def test_a_joined_unit_or_any_currency_is_taken_off(read, cells, numbers, unit):
    with pytest.warns(UserWarning, match=re.escape(f"Its unit, {unit}, was taken off")):
        table = read("a;b\n" + "".join(f"x;{cell}\n" for cell in cells))
    np.testing.assert_array_equal(table["b"], numbers)
    assert table.attrs["units"] == {"b": unit}
    assert json.loads(json.dumps(table.attrs)) == table.attrs


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "cells",
    [
        ["4th", "5th", "6th"],
        ["1st", "2nd", "4th", "5th", "6th"],
        ["1990s", "2000s", "80s"],
        ["12A", "14A"],
        ["12A", "14A", "15A", "3C"],
        ["A1", "A2"],
        ["Room 12", "Room 14"],
        ["12ab", "77ab"],
        ["3f9a", "7c2a"],
        ["007x", "120x"],
        ["7am", "9am"],
        ["1x2", "3x2"],
        ["1.jpg", "2.jpg"],
    ],
    ids=" ".join,
)
def test_a_label_with_digits_stays_text(read, cells):
    assert list(read("a,b\n" + "".join(f"1,{cell}\n" for cell in cells))["b"]) == cells


def test_a_label_that_could_be_an_amount_is_noted(read):
    assert "'3G', which was read as a label" in read("a,b\n1,3G\n2,4G\n").attrs["notes"][0]


def test_row_names_keep_their_unit(read):
    assert list(read("a,b\n1kg,1,2.5\n2kg,3,4.5\n").index) == ["1kg", "2kg"]


@pytest.mark.parametrize("sep", [" ", ",", "\t", ";", ", "])
@pytest.mark.parametrize("above", ["", "Run 7, on the roof\n"])
def test_numpy_writes_its_header_as_a_comment(tmp_path, sep, above):
    path, values = tmp_path / "table.txt", pd.DataFrame(AB, dtype=float) + 0.25
    np.savetxt(path, values, delimiter=sep, header=above + sep.join(values))
    assert_frame_equal(read_table(path), values)
    assert_frame_equal(read_table(path, header=True, skip_lines=[1] if above else []), values)


def test_total_as_a_category_is_not_refused_for_sums_by_chance(read):
    for seed in range(40):
        random = np.random.default_rng(seed)
        table = pd.DataFrame(random.integers(-1, 4, (60, 2)), columns=["pain", "visits"])
        table.insert(0, "knee", [*random.choice(["total", "partial"], 59), "partial"])
        assert len(read(table.to_csv(index=False))) == 60


def test_a_header_that_comes_often_has_short_advice(read):
    content = ("a,b\n" + ROWS) * 5000
    with pytest.raises(ValueError, match=re.escape("skip_lines=range(5, 19998, 4)")):
        read(content)
    assert len(read(content, skip_lines=range(5, 19998, 4))) == 15_000


@pytest.mark.parametrize(
    ("content", "keywords"),
    [
        ("".join("a,b\n" + "1,2\n" * (1 + k % 3) for k in range(5000)), {}),
        ("a,b\n" + "x,1\ny,2\nSubtotal,3\n" * 5000, {}),
        ("a,b\n" + ROWS + "Total,1\n" * 5000, {}),
        ("x," * 5000 + "x\n" + "1," * 5000 + "1\n", {"text": ["y"]}),
        ("a\n1\n2\n3\n" + "x" * 50_000, {}),
    ],
    ids=["headers", "subtotals", "totals", "names", "letters"],
)
def test_an_error_is_short_whatever_is_repeated(read, content, keywords):
    with pytest.raises(ValueError, match=r"table\.csv") as refusal:
        read(content, **keywords)
    assert len(str(refusal.value)) < 1100


def test_notes_and_warnings_are_short_whatever_is_repeated(read):
    assert len(read("a,b\n" + ROWS + "Note: more\n" * 5000).attrs["notes"]) < 100
    with pytest.warns(UserWarning, match="490 more") as said:
        read("x," * 499 + "x\n" + "$1," * 499 + "$1\n")
    assert len(str(said[0].message)) < 1100


def test_repeats_take_no_longer_than_other_content(read):
    def seconds(content):
        start = time.process_time()
        read(content)
        return time.process_time() - start

    ones = "\n" + ",".join(["1"] * 10_000)
    usual = seconds(",".join(f"x{k}" for k in range(10_000)) + ones)
    assert seconds(",".join(["x"] * 10_000) + ones) < 3 * usual
    assert seconds("\n" * 50_000 + "a\n1\n") < 3 * usual
