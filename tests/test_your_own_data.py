"""Lesson 9, run on made-up tables that each hide one trap."""

import subprocess
import sys

import joblib
import numpy as np
import pandas as pd
import pytest

from helpers import jobs, read_table
from helpers.course import LESSONS
from helpers.editions import read, tags

PRICE = "Price ($) per $m^2"
pytestmark = pytest.mark.filterwarnings("error:Glyph", "ignore:.*was taken off")


@pytest.fixture
def lesson(run_cells, tmp_path, capsys):
    def run(table, new=None, **parameters):
        cells = [cell for cell in read(LESSONS[9]).cells if cell.cell_type == "code"]
        first, *rest = (cell for cell in cells if not tags(cell) & {"exercise", "solution"})
        assert "parameters" in tags(first)
        paths = {"PATH": tmp_path / "table.csv"}
        table.to_csv(paths["PATH"], index=False)
        if new is not None:
            paths["NEW_PATH"] = tmp_path / "new.csv"
            new.to_csv(paths["NEW_PATH"], index=False)
        names = run_cells(rest, **run_cells([first]) | paths | parameters)
        return names, " ".join(capsys.readouterr().out.split())

    return run


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture
def houses(rng):
    size, town = rng.uniform(20, 90, 120).round(1), rng.choice(["<b>x</b>", "None", "$a^$"], 120)
    return pd.DataFrame(
        {
            "No": range(120),
            "owner": [f"name {k}" for k in range(120)],
            "size $x_$": np.where(rng.random(120) < 0.1, np.nan, size),
            "town": town,
            "same": 1,
            "nothing": np.nan,
            PRICE: (size + 30 * (town == "None") + rng.normal(0, 5, 120)).round(1),
        }
    )


@pytest.fixture
def visits(rng):
    """Twenty visits each of thirty patients. Only the patient decides the score."""
    who = np.repeat(np.arange(30), 20)
    traits = {"age": rng.permutation(30)[who] + 50, "sex": rng.integers(2, size=30)[who]}
    score = rng.normal(30, 10, 30)[who] + rng.normal(size=600)
    return pd.DataFrame({"who": who, **traits, "pitch": rng.normal(size=600), "score": score})


@pytest.fixture
def sales(rng):
    day = np.arange(400)
    amount = day / 2 + 8 * np.sin(day / 4) + rng.normal(size=400)
    return pd.DataFrame({"day": pd.date_range("2020-01-01", periods=400), "sales": amount.round(1)})


def test_columns_that_are_set_aside_are_reported_and_no_row_is_deleted(lesson, houses):
    houses.loc[[3, 4], PRICE] = np.nan
    names, said = lesson(pd.concat([houses, houses[-3:]]), TARGET=" price($) PER $m^2 ")
    assert names["features"] == ["size $x_$", "town"]
    assert all(f"Setting aside {name!r}" in said for name in ["No", "owner", "same", "nothing"])
    assert len(names["y"]) == 121
    assert names["winner"] == "ridge"
    assert list(names["predictions"].index) == [3, 4]
    assert "'size $x_$': high values raise the prediction" in said
    assert "SUSPICIOUS" not in said


@pytest.mark.parametrize("times", [2, 4])
def test_copies_do_not_flatter_the_score(lesson, rng, times):
    noise = pd.DataFrame(rng.normal(size=(80, 4)), columns=list("abcy"))
    names, said = lesson(pd.concat([noise] * times), TARGET="y")
    assert len(names["y"]) == 80 * times
    assert "Nothing found" in said


def test_rows_that_merely_look_alike_all_count(lesson, rng):
    young = rng.random(600) < 0.5
    claims = pd.DataFrame({"young": young, "claim": 1000.5 * (rng.random(600) < 0.1 + 0.4 * young)})
    names, _ = lesson(claims, TARGET="claim")
    assert names["final"].predict(claims).mean() == pytest.approx(claims["claim"].mean(), rel=0.02)
    assert names["found"]


@pytest.mark.parametrize("name", ["who", "patient_no"])
def test_repeated_subjects_are_noticed(lesson, visits, name):
    names, said = lesson(visits.rename(columns={"who": name}), TARGET="score")
    assert (names["group"], names["judge"], names["winner"]) == (name, "by group", "baseline")
    assert "Shuffled rows flatter" in said


def test_the_new_file_says_which_split_judges(lesson, visits):
    assert lesson(visits[:500], visits[500:], TARGET="score")[0]["judge"] == "by group"
    names, said = lesson(visits[::2], visits[1::2], TARGET="score")
    assert (names["judge"], names["found"]) == ("shuffled", True)
    assert said.index("For new values of 'who'") < said.index("For more rows like these")


def test_later_rows_are_won_by_the_model_that_follows_the_trend(lesson, sales):
    names, said = lesson(sales[:300], sales[300:], TARGET="sales")
    assert (names["judge"], names["winner"]) == ("by time", "ridge")
    assert names["means"]["shuffled"].idxmin() != "ridge"
    assert names["new_error"] < 8
    assert "NEW FILE: 100 of its rows have a target" in said


def test_group_and_time_can_be_named_or_denied(lesson, sales):
    assert list(lesson(sales, TARGET="sales", TIME=False)[0]["means"]) == ["shuffled"]
    table = sales.assign(day=range(400), shop=list("abcd") * 100)
    names, _ = lesson(table, TARGET="sales", TIME="Day", GROUP="shop", KEEP="day")
    assert list(names["means"]) == ["shuffled", "by group", "by time"]


def test_a_rare_class_is_ranked_and_the_cost_sets_the_threshold(lesson, rng):
    x = rng.normal(size=2000)
    table = pd.DataFrame({"x": x, "buys": 7 * (rng.random(2000) < 1 / (1 + np.exp(3.3 - x)))})
    names, said = lesson(table, table, TARGET="buys", COST_OF_A_MISS=9)
    answers = names["predictions"]
    assert (names["winner"], answers["predicted buys"].dtype) == ("logistic", np.int64)
    assert list(answers["predicted buys"] == 7) == list(answers["probability of 7"] >= 0.1)
    assert "high values raise the chance of 7" in said


@pytest.mark.parametrize("leak", ["a sum", "a logarithm"])
def test_a_leak_is_called_suspicious(lesson, rng, leak):
    a, b = rng.lognormal(size=(2, 200))
    table = pd.DataFrame({"a": a, "b": b, "y": a + b if leak == "a sum" else np.exp(a)})
    assert "SUSPICIOUS" in lesson(table, TARGET="y")[1]
    assert "SUSPICIOUS" not in lesson(table, TARGET="y", LEAVE_OUT="A")[1]


@pytest.mark.parametrize("seed", range(4))
def test_pure_noise_gets_nothing_found(lesson, seed):
    rng = np.random.default_rng(seed)
    table = pd.DataFrame(rng.normal(size=(60, 5))).add_prefix("c")
    names, said = lesson(table.assign(grade=rng.choice(list("ABC"), 60)), TARGET="grade")
    assert (names["winner"], len(names["importance"])) == ("baseline", 0)
    assert "Nothing found" in said


@pytest.mark.parametrize("classes", [0, 2, 3])
def test_a_column_of_sixty_towns_is_used(lesson, rng, classes):
    town = rng.integers(60, size=600)
    price = rng.normal(200, 50, 60)[town] + rng.normal(0, 5, 600)
    target = pd.qcut(price, classes, labels=False) if classes else price
    names, _ = lesson(pd.DataFrame({"城市": [f"镇{k}" for k in town], "y": target}), TARGET="y")
    assert names["scores"][names["winner"]].mean() < (0.15 if classes else 7)


def test_a_class_with_one_row_stays_and_names_in_any_script_are_drawn(lesson, rng):
    x = rng.normal(size=90)
    table = pd.DataFrame({"宽度": x, "类别": np.where(x > 0, "高", "$低^$")})
    table.loc[0, "类别"] = "少"
    names, said = lesson(table, TARGET="类别")
    assert list(names["final"].classes_) == ["$低^$", "少", "高"]
    assert "'宽度'" in said


@pytest.fixture
def job(lesson, rng, tmp_path):
    zips = rng.choice(["02134", "10001", "60601"], 150)
    table = pd.DataFrame(
        {
            "id": [f"{k:04}" for k in range(150)],
            "name": [f"Zoë {k}" for k in range(150)],
            "zip": zips,
            "age": rng.integers(20, 70, 150),
            "mass": [f"{k} kg" for k in rng.integers(50, 99, 150)],
            "born": pd.Timestamp("1990-01-01") + pd.to_timedelta(rng.integers(900, size=150), "D"),
        }
    )
    table["pay"] = (table["age"] + 50 * (zips == "10001") + rng.normal(0, 4, 150)).round(1)
    table.loc[:5, "age"] = -999
    new = table[table["zip"] != "02134"][:20].drop(columns="pay").iloc[:, ::-1].copy()
    new["age"], new["name"] = [-999, *new["age"][1:]], ["=1+1", "-2+3", *new["name"][2:]]
    options = {"TARGET": "pay", "READ_OPTIONS": {"gaps": ["-999"]}, "SAVE_TO": tmp_path / "out"}
    return lesson(table, new, **options)[0], new, lambda: lesson(table, new, **options)[1]


def test_the_saved_model_gives_the_notebooks_answers_in_a_new_process(job, tmp_path):
    names, _, _ = job
    code = """import joblib, helpers
print(*joblib.load("out/model.joblib").predict(helpers.read_table("new.csv")))"""
    said = subprocess.check_output([sys.executable, "-W", "ignore", "-c", code], cwd=tmp_path)
    predicted = names["predictions"]["predicted pay"]
    assert list(map(float, said.split())) == pytest.approx(list(predicted))
    assert predicted.min() > 15, "-999 was used as an age"
    assert predicted.max() > 80, "the codes were not recognised"


def test_the_saved_predictions_are_safe_and_are_never_replaced(job, tmp_path):
    _, new, run_again = job
    saved = (tmp_path / "out" / "predictions.csv").read_bytes()
    assert saved.startswith(b"\xef\xbb\xbf")
    table = pd.read_csv(tmp_path / "out" / "predictions.csv", dtype=str)
    assert list(table["name"][:3]) == ["'=1+1", "'-2+3", new["name"].iloc[2]]
    assert (list(table["id"]), list(table["mass"])) == (list(new["id"]), list(new["mass"]))
    assert table["age"][0] == "-999"
    assert "NOTHING WAS SAVED" in run_again()
    assert (tmp_path / "out" / "predictions.csv").read_bytes() == saved


def test_the_saved_model_refuses_a_changed_column_by_name(job, tmp_path):
    _, new, _ = job
    model = joblib.load(tmp_path / "out" / "model.joblib")
    for changed, cause in [
        (new.drop(columns="age"), "No single column is called 'age'"),
        (new.assign(age="old"), "'age' was a number column"),
        (new.assign(born=3), "'born' was a date column"),
        (new.assign(mass="154 lb"), "'mass' was in kg in training, but is now in lb"),
        (new.assign(mass=0.07), "'mass' was in kg"),
    ]:
        changed.to_csv(tmp_path / "changed.csv", index=False)
        with pytest.raises(ValueError, match=cause):
            model.predict(read_table(tmp_path / "changed.csv"))


def test_options_about_values_carry_over_to_the_new_file(lesson, rng):
    land = rng.choice(["NA", "ZA"], 40)
    table = pd.DataFrame({"land": land, "when": "01/02/2024", "y": (land == "NA") * 9.5, "n": "x"})
    options = {"text": ["land", "n"], "dayfirst": True}
    names, _ = lesson(table, table[["land", "when"]], TARGET="y", READ_OPTIONS=options)
    assert list(names["predictions"]["land"]) == list(land)
    assert names["predictions"]["when"][0].month == 2


def test_the_task_can_be_overruled(lesson, houses):
    houses["stars"] = houses.pop(PRICE) // 30
    assert lesson(houses, TARGET="stars")[0]["classify"]
    assert not lesson(houses, TARGET="stars", TASK="regression")[0]["classify"]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"TARGET": "twon"}, r"nearest names are \['town'"),
        ({"TARGET": "owner"}, "120 classes"),
        ({"TARGET": "same"}, "two different values"),
        ({"TARGET": "town", "TIME": "owner"}, "TIME needs"),
        ({"TARGET": "town", "LEAVE_OUT": [PRICE, "size $x_$"]}, "No column is left"),
        ({"PATH": "no such file.csv"}, "There is no file 'no such file.csv' in .*Put your"),
    ],
)
def test_a_hopeless_setting_is_explained(lesson, houses, settings, cause):
    with pytest.raises((ValueError, FileNotFoundError), match=cause):
        lesson(houses, **settings)


def test_a_class_of_two_rows_does_not_hide_a_good_model(lesson, rng):
    x = rng.normal(size=500)
    y = np.where(x + rng.normal(size=500) > 0, "A", "B")
    y[:2] = "C"
    names, said = lesson(pd.DataFrame({"x": x, "y": y}), TARGET="y", COST_OF_A_MISS=5)
    assert names["winner"] == "logistic"
    assert "['C'] are too rare" in said
    assert "COST_OF_A_MISS was not used" in said


def test_classes_that_differ_only_in_capitals_are_asked_about():
    column = pd.Series(["Yes", "No"] * 20 + ["yes"], name="y")
    with pytest.raises(ValueError, match=r"\['Yes', 'yes'\] differ only in capitals"):
        jobs.read_target(column, None)
    assert len(set(jobs.read_target(column, "classification")[0])) == 3


def test_a_weekly_pattern_is_found(lesson, sales, rng):
    weekend = sales["day"].dt.day_of_week > 4
    names, said = lesson(sales.assign(sales=80 * weekend + rng.normal(100, 5, 400)), TARGET="sales")
    assert names["scores"][names["winner"]].mean() < 6
    assert "depends most on the day of the week" in said


def test_two_rows_of_one_of_two_classes_prove_nothing(lesson, rng):
    x = rng.normal(size=300)
    _, said = lesson(
        pd.DataFrame({"x": x, "y": np.where(x >= np.sort(x)[-2], "a", "b")}), TARGET="y"
    )
    assert "Nothing found" in said
    assert "['a'] are too rare" in said


def test_dates_with_a_short_year_are_pointed_out():
    assert "2023-01-31" in jobs.reason_to_drop(pd.Series(["01/31/23", "02/01/23", None] * 9))


@pytest.mark.parametrize(("sep", "value"), [(";", 1234), (",", 1.234)])
def test_the_decimal_mark_carries_over_only_to_a_file_of_the_same_kind(tmp_path, sep, value):
    (tmp_path / "old.csv").write_text("a;b\n1.234;1\n2.345;2\n")
    (tmp_path / "new.csv").write_text("a;b\n1.234;1\n2.345;2\n".replace(";", sep))
    old = jobs.open_table(tmp_path / "old.csv", {"decimal": ","})
    assert jobs.open_new_table(tmp_path / "new.csv", {}, old)["a"][0] == value


@pytest.mark.parametrize(("names", "columns"), [("123", ["a"]), ("xyz", ["row name", "a"])])
def test_rows_from_r_are_saved(tmp_path, names, columns):
    (tmp_path / "r.csv").write_text(
        '"a"\n' + "".join(f'"{x}",{k}.50\n' for k, x in enumerate(names))
    )
    rows = jobs.open_table(tmp_path / "r.csv", {"header": True})[1:]
    jobs.save_results(tmp_path, None, rows, pd.DataFrame({"guess": [7, 8]}))
    saved = pd.read_csv(tmp_path / "predictions.csv", dtype=str)
    assert (list(saved), list(saved["a"])) == ([*columns, "guess"], ["1.50", "2.50"])
