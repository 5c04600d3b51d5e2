"""What the template does with a new file, and what it saves."""

import errno
import re
import subprocess
import sys
import textwrap

import joblib
import numpy as np
import pandas as pd
import pytest
from workbooks import write_workbook

from helpers import read_table
from table_reader.job import saving


@pytest.fixture
def people(rng):
    zips, member = (
        rng.choice(["02134", "10001", "None"], 150),
        rng.choice(["TRUE", "FALSE", "?!"], 150),
    )
    table = pd.DataFrame(
        {
            "name": [f"Zoë {k}" for k in range(150)],
            "zip": zips,
            "member": member,
            "age": rng.integers(20, 70, 150),
            "born": pd.Timestamp("1990-01-01") + pd.to_timedelta(rng.integers(900, size=150), "D"),
        }
    )
    y = table["age"] + 50 * (zips == "02134") + 100 * (member == "TRUE") + rng.normal(0, 1, 150)
    return table.assign(y=y.round(1))


def test_a_new_file_changes_nothing_that_is_learned(template, houses):
    alone = template(houses)
    beside = template(houses, houses.assign(town="elsewhere", size=999))
    pd.testing.assert_frame_equal(beside["scores"], alone["scores"])
    assert list(beside["final"][-1].coef_) == list(alone["final"][-1].coef_)


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_words_that_look_like_truths_or_numbers_keep_their_meaning(
    template, people, tmp_path, kind
):
    new = people[(people["member"] != "?!") & (people["zip"] != "None")].iloc[:, ::-1]
    new = new.assign(name="new", y=new["y"] + 0.01).rename(columns={"age": "AGE "})
    if kind == "xlsx":
        stored = new.assign(member=new["member"] == "TRUE", zip=new["zip"].astype(int))
        new = write_workbook(tmp_path / "new.xlsx", S=[list(new), *stored.to_numpy().tolist()])
    found = template(people, new, LEAVE_OUT=["name"])["new"]
    assert set(found.marks) == {""}
    assert (found.answers[0] - found.y).abs().max() < 6
    assert len(found.y) > 50


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"off": 0.1}, "'off' was in % in training, but is in no stated unit"),
        ({"off": "5 kg"}, "'off' was in % in training, but is in kg"),
        ({"size": "big"}, "'size' was a number in training"),
        ({"size": np.inf}, "'size' has an infinite value"),
    ],
)
def test_a_changed_column_is_refused_by_name(template, houses, rng, change, cause):
    houses["off"] = [f"{k}%" for k in rng.integers(41, size=120)]
    with pytest.raises(ValueError, match=cause):
        template(houses, houses.assign(**change))


def test_a_missing_column_is_refused_by_name(template, houses):
    with pytest.raises(ValueError, match="The model needs 'size'"):
        template(houses, houses.drop(columns="size"))


@pytest.mark.parametrize(("sep", "value"), [(";", 1234), (",", 1.234)])
def test_the_decimal_mark_carries_over_only_to_a_file_of_the_same_kind(
    template, tmp_path, sep, value
):
    text = "a;y\n" + "".join(f"1.23{k % 5 + 4};{k}\n" for k in range(20))
    (tmp_path / "old.csv").write_text(text)
    (tmp_path / "other.csv").write_text(text.replace(";", sep))
    run = template(tmp_path / "old.csv", tmp_path / "other.csv", READ_OPTIONS={"decimal": ","})
    assert run["new"].X["a"][0] == value


def test_doubtful_rows_are_marked_in_the_saved_file(template, houses, tmp_path):
    new = pd.DataFrame({"size": [50, None, 50, 999], "town": ["None", "None", "Oz", "None"]})
    template(houses, new, SAVE_TO=tmp_path)
    marks = read_table(tmp_path / "run-1" / "predictions.xlsx")["caution"]
    assert marks.isna()[0]
    assert marks[1].startswith("every number is missing")
    assert marks[2] == "'town' has a category that training did not"
    assert marks[3] == "'size' is outside the training range"


def test_the_training_file_is_no_test_and_every_row_is_saved(template, houses, tmp_path):
    houses["when"] = np.arange(120) // 2
    houses.loc[[70, 71], "y"] = np.nan
    settings = {"NEW_ROWS": "later times", "SPLIT_BY": "when", "SAVE_TO": tmp_path}
    run = template(houses, houses, **settings)
    assert "118 of 120 rows are marked: same as a training row" in run["said"]
    assert len(run["new"].y) == 0
    saved = read_table(tmp_path / "run-1" / "held_out.xlsx")
    pd.testing.assert_frame_equal(saved[list(houses)], houses)
    blank = saved["predicted y"].isna()
    assert list(saved.index[blank]) == [*range(20), 70, 71]
    assert list(saved["caution"].notna()) == list(blank)
    assert saved["caution"][70] == "no prediction: it has no 'y'"
    assert list(saved["line in source"]) == list(range(2, 122))
    latest = saved[saved["held out in"] == "51 to 59"]
    quoted = run["errors"][run["chosen"]].iloc[-1]
    assert np.sqrt(np.mean((latest["y"] - latest["predicted y"]) ** 2)) == pytest.approx(quoted)


def test_training_rows_are_known_under_new_ids_and_with_fewer_digits(template, houses, rng):
    houses = houses.assign(id=range(120), size=rng.normal(size=120))
    new = houses.assign(id=range(500, 620), size=houses["size"].round(13))[:60]
    assert len(template(houses, new, LEAVE_OUT=["id"])["new"].y) == 0


def test_new_rows_that_equal_training_rows_by_chance_all_count(template, rng):
    table = pd.DataFrame(rng.integers(2, size=(700, 3)), columns=list("abc"))
    table["y"] = table["a"] ^ (rng.random(700) < 0.1)
    run = template(table[:400], table[400:], TASK="classification")
    assert (len(run["new"].y), set(run["new"].marks), run["job"].doubts) == (300, {""}, [])
    assert len(template(table, table, TASK="classification")["new"].y) == 0


@pytest.mark.parametrize("new_rows", ["new groups", "later times"])
def test_rows_of_a_known_group_or_time_are_no_test(template, houses, new_rows):
    houses["k"] = np.arange(120) // 10
    run = template(houses[:95], houses[95:], NEW_ROWS=new_rows, SPLIT_BY="k")
    assert list(run["new"].marks.str.contains("is not new")) == [True] * 5 + [False] * 20
    assert len(run["new"].y) == 20


def answers_without_the_course(folder):
    """What the saved model says of new.csv, by the code in its summary."""
    summary = (folder / "summary.txt").read_text(encoding="utf-8")
    [advice] = re.findall(r"(?s)    import joblib.*predict\(rows\)", summary)
    absent = "import sys; sys.modules.update(helpers=None, table_reader=None)"
    code = f"{absent}\n{textwrap.dedent(advice)}\nprint(*predictions)"
    return list(
        map(float, subprocess.check_output([sys.executable, "-c", code], cwd=folder).split())
    )


def test_the_saved_model_reads_gaps_and_marks_as_the_notebook_did(template, tmp_path):
    lands, kinds = ["NA", "ZA"], ["a", "b", "NA"]
    rows = [
        f"{k}.250;{lands[k % 2]};{kinds[k % 3]};2020-01-{k:02} 23:00-05:00;{k + k % 6}"
        for k in range(1, 31)
    ]
    header = "n;land;kind;at;y\n"
    (tmp_path / "old.csv").write_text(header + "\n".join(rows))
    odd = ["N/A;NA;NA;-;1", "-999;ZA;?;;2", "-;NA;a;2020-01-05 10:00Z;3"]
    (tmp_path / "new.csv").write_text(header + "\n".join(rows + odd))
    options = {
        "READ_OPTIONS": {"decimal": ",", "text": ["land"]},
        "NEW_READ_OPTIONS": {"gaps": ["-999"]},
    }
    run = template(
        tmp_path / "old.csv", tmp_path / "new.csv", MODEL="linear", SAVE_TO=tmp_path, **options
    )
    (tmp_path / "new.csv").rename(tmp_path / "run-1" / "new.csv")
    assert answers_without_the_course(tmp_path / "run-1") == pytest.approx(
        list(run["new"].answers[0])
    )
    assert list(run["new"].X["land"][-3:]) == ["NA", "ZA", "NA"]
    assert list(run["new"].X["n"].fillna(0)[-4:]) == [30250, 0, 0, 0]


def test_a_class_that_is_spelt_another_way_is_named(template, houses):
    table = houses.assign(y=np.where(houses["y"] > 60, "yes", "no"))
    new = table.assign(y=table["y"].str.title(), size=table["size"] + 0.01)
    assert "no class spelt" in template(table, new, TASK="classification")["said"]


def test_far_and_early_dates_are_marked_and_saved_as_they_were(template, rng, tmp_path):
    table = pd.DataFrame({"when": pd.date_range("2023-01-01", periods=300), "y": range(300)})
    new = pd.DataFrame({"when": ["2023-12-01", "1895-01-01", "2203-01-01"]})
    template(table, new, NEW_ROWS="later times", SPLIT_BY="when", SAVE_TO=tmp_path)
    saved = read_table(tmp_path / "run-1" / "predictions.xlsx")
    assert list(saved["caution"].notna()) == [False, True, True]
    assert list(saved["when"]) == list(pd.to_datetime(new["when"]))


@pytest.mark.parametrize("kind", ["xlsx", "csv"])
def test_text_stays_text_and_rows_join_back_to_their_source(template, rng, tmp_path, kind):
    names = ["-Ann", "+ve", "=1+1", "@x ", "007", "http://a.b", *map("n{}".format, range(24))]
    x = rng.normal(size=30).round(2)
    source = pd.DataFrame({"name": names, "caution": x, "y": np.where(x > 0, "+ve", "-ve")})
    source.to_csv(tmp_path / "source.csv", sep=";", decimal=",", index=False)
    settings = {"TASK": "classification", "LEAVE_OUT": ["name"], "SAVE_AS": kind}
    template(tmp_path / "source.csv", SAVE_TO=tmp_path, **settings)
    path = tmp_path / "run-1" / f"held_out.{kind}"
    if kind == "csv":
        saved = pd.read_csv(path, sep=";", decimal=",", encoding="utf-8-sig")
    else:
        saved = pd.read_excel(path, engine="calamine")
    pd.testing.assert_frame_equal(saved[list(source)], source)
    assert set(saved["new predicted y"]) == {"+ve", "-ve"}
    assert saved["new probability of +ve"].between(0, 1).all()


def test_each_run_has_a_folder_that_describes_its_own_model(template, houses, tmp_path):
    houses["leak"] = 2 * houses["y"]
    template(houses, SAVE_TO=tmp_path)
    first = {path: path.read_bytes() for path in (tmp_path / "run-1").iterdir()}
    assert "run-2" in template(houses, SAVE_TO=tmp_path, LEAVE_OUT=["leak"])["said"]
    assert {path: path.read_bytes() for path in (tmp_path / "run-1").iterdir()} == first
    assert "a leak?" in (tmp_path / "run-1" / "summary.txt").read_text(encoding="utf-8")
    assert "a leak?" not in (tmp_path / "run-2" / "summary.txt").read_text(encoding="utf-8")
    assert len(joblib.load(tmp_path / "run-2" / "model.joblib").predict(houses.iloc[:, :2])) == 120


@pytest.mark.parametrize("fault", [OSError(errno.ENOSPC, "No space"), KeyboardInterrupt()])
def test_a_write_that_fails_leaves_nothing(template, houses, tmp_path, monkeypatch, fault):
    def half(path, *_):
        path.write_text("half")
        raise fault

    with monkeypatch.context() as full_disk:
        full_disk.setitem(saving.WRITERS, "xlsx", half)
        with pytest.raises((ValueError, KeyboardInterrupt), match=r"Nothing was saved|^$"):
            template(houses, SAVE_TO=tmp_path / "out")
    assert list((tmp_path / "out").iterdir()) == []
    template(houses, SAVE_TO=tmp_path / "out")
    assert len(read_table(tmp_path / "out" / "run-1" / "held_out.xlsx")) == 120


@pytest.mark.parametrize("model", ["linear", "forest"])
@pytest.mark.parametrize("zips", [["02134", "10001"], ["None", "elsewhere"], ["02134 ", " 10001"]])
def test_the_model_answers_alike_without_the_course(template, people, tmp_path, model, zips):
    people.loc[:5, "age"] = -999
    new = people[people["member"] != "?!"][:20].assign(zip=zips * 10, age=[-999, *range(30, 49)])
    options = {"LEAVE_OUT": ["name"], "READ_OPTIONS": {"gaps": ["-999"]}, "MODEL": model}
    run = template(people, new.drop(columns="y"), SAVE_TO=tmp_path, **options)
    folder = tmp_path / "run-1"
    (tmp_path / "new.csv").rename(folder / "new.csv")
    assert answers_without_the_course(folder) == pytest.approx(list(run["new"].answers[0]))
    assert run["new"].answers[0].min() > 0, "-999 was used as an age"
