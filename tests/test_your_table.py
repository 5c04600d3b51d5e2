"""The template, `your_table.ipynb`, on made-up tables that each hide one trap."""

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import Ridge
from sklearn.model_selection import GroupKFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

GROUPS = {"NEW_ROWS": "new groups", "SPLIT_BY": "who"}
LATER = {"NEW_ROWS": "later times", "SPLIT_BY": "when"}


@pytest.fixture
def visits(rng):
    """Sixty samples, each measured three times. Its features are noise."""
    who = np.repeat(np.arange(60), 3)
    table = pd.DataFrame(rng.normal(size=(60, 5))[who], columns=list("abcdy"))
    return (table + rng.normal(0, 0.01, table.shape)).round(4).assign(who=who)


@pytest.fixture
def prices(rng):
    """Twelve years of monthly prices, which grow ever wilder."""
    when = pd.date_range("2000-01-01", periods=144, freq="MS")
    y = (np.arange(144) * (3 + rng.normal(0, 0.3, 144))).round(1)
    return pd.DataFrame({"when": when, "y": y}).sample(frac=1, random_state=0)


@pytest.mark.parametrize(
    ("settings", "question"),
    [
        ({"NEW_ROWS": None}, "How will the rows that you want to predict differ"),
        ({"NEW_ROWS": "later"}, "How will the rows"),
        ({"TASK": None}, "What kind of task"),
        ({"TARGET": None}, "What do you want to predict.*'size', 'town', 'y'"),
        ({"TARGET": "twon"}, "nearest names are 'town'"),
        ({"LEAVE_OUT": "sise"}, "LEAVE_OUT has 'sise'"),
        ({"LEAVE_OUT": ["size", "town"]}, "No column is left"),
        ({"NEW_ROWS": "new groups"}, "Which column shows the new groups"),
        ({"SPLIT_BY": "town"}, "would not use SPLIT_BY"),
        ({"NEW_ROWS": "later times", "SPLIT_BY": "town"}, "How are the times in 'town' written"),
        ({"TARGET": "town"}, "regression cannot predict"),
        ({"TASK": "classification"}, "too many to learn"),
        ({"READ_OPTIONS": {"gap": ["x"]}}, "READ_OPTIONS has 'gap', but takes"),
        ({"FILE": "no such file.csv"}, "There is no file 'no such file.csv' in .*Put your"),
    ],
)
def test_it_asks_before_it_scores(template, houses, settings, question):
    with pytest.raises(ValueError, match=question):
        template(houses, **settings)


def test_a_file_of_ones_own_has_no_default_for_the_new_rows(template_cells, run_cells):
    settings = run_cells(template_cells[:1])
    assert [settings[name] for name in ("TARGET", "TASK", "NEW_ROWS")] == [None] * 3


def test_the_roles_show_row_ids_and_units_and_only_the_user_drops_a_column(template, houses, rng):
    table = houses.assign(size=houses["size"].astype(str) + "kg", No=range(120))
    table.insert(0, "", np.sort(rng.choice(999, 120, replace=False)))
    run = template(table.assign(owner=[f"name {k}" for k in range(120)], nothing=np.nan))
    roles = run["job"].roles["role"]
    assert roles["column_1"].startswith("not used: it has no name")
    assert (roles["size"], roles["nothing"]) == ("number, in kg", "not used: it is empty")
    assert set(run["X"]) == {"size", "town", "No", "owner"}
    for name in ("No", "owner"):
        assert roles[name].endswith("is it an id?")
        assert f"{name!r}: is it an id?" in run["said"]


def test_a_clean_job_raises_no_doubt(template, houses):
    run = template(houses)
    assert (run["winner"], run["job"].doubts) == ("linear", [])
    assert "leak" not in run["said"]
    assert list(run["relied_on"]("linear").index) == ["size", "town"]


def test_groups_get_the_score_of_a_pipeline_written_by_hand(template, visits):
    run = template(visits, **GROUPS)
    assert list(run["X"]) == list("abcd")
    assert run["winner"] == "guess"
    folds = GroupKFold(5, shuffle=True, random_state=0).split(visits, groups=visits["who"])
    line, scoring = make_pipeline(StandardScaler(), Ridge()), "neg_root_mean_squared_error"
    by_hand = -cross_val_score(line, visits[list("abcd")], visits["y"], cv=folds, scoring=scoring)
    assert list(run["errors"]["linear"]) == pytest.approx(by_hand)
    assert template(visits, LEAVE_OUT=["who"])["winner"] == "forest", "shuffling flatters it"


@pytest.mark.parametrize(
    ("written", "stated"),
    [
        ("%Y-%m-%d", None),
        ("%B-%Y", None),
        ("%Y-%m", None),
        ("%m/%d/%y", "%m/%d/%y"),
        ("%m.%Y", "%m.%Y"),
    ],
)
def test_later_times_quote_the_latest_period(template, prices, written, stated):
    table = prices.assign(when=prices["when"].dt.strftime(written))
    run = template(table, **LATER, TIME_FORMAT=stated)
    past, latest = (
        prices["y"][side] for side in [prices["when"] < "2010", prices["when"] >= "2010"]
    )
    guess = np.sqrt(np.mean((latest - past.mean()) ** 2))
    assert len(run["errors"]) == 5
    assert f"latest period, 2010-01-01 to 2011-12-01: RMSE guess {guess:.3f}" in run["said"]
    assert run["winner"] == "linear"


@pytest.mark.parametrize("written", ["%m.%Y", "%W.%Y", "%Y.%m", "%d.%m", "%d%m%Y"])
def test_dates_that_pass_for_numbers_are_asked_about(template, prices, written):
    table = prices.assign(when=(prices["when"] + pd.Timedelta(days=9)).dt.strftime(written))
    with pytest.raises(ValueError, match="a date or a number"):
        template(table, **LATER)
    assert template(table, **LATER, TIME_FORMAT="number")["job"].split.dtype.kind in "if"


def test_a_lead_that_is_not_steady_and_a_lone_fold_are_both_told(template, rng):
    when, x = np.repeat(np.arange(6), 50), rng.normal(size=300)
    table = pd.DataFrame({"when": when, "x": x, "y": x * np.array([1, -1, 1, -2, 9, 9])[when]})
    assert "leads here, but not steadily" in template(table, **LATER)["said"]
    assert "may only have been lucky" in template(table[when > 3], **LATER)["said"]


def test_one_row_of_the_second_class_is_too_few(template, houses):
    with pytest.raises(ValueError, match="needs a second class"):
        template(houses.assign(y=["yes"] + ["no"] * 119), TASK="classification")


def test_a_weekly_rhythm_and_a_trend_carry_into_the_future(template, rng):
    when = pd.date_range("2020-01-01", periods=400)
    y = np.arange(400) / 2 + 80 * (when.day_of_week > 4) + rng.normal(0, 5, 400)
    run = template(pd.DataFrame({"when": when, "y": y}), **LATER)
    assert run["errors"]["linear"].iloc[-1] < 6


def test_a_period_that_has_only_one_class_behind_it_is_left_out_by_name(template, rng):
    x = rng.normal(size=120)
    table = pd.DataFrame({"when": range(120), "x": x, "y": (x > 0) & (np.arange(120) > 25)})
    run = template(table, **LATER, TASK="classification")
    assert "Left out 20 to 39" in run["said"]
    assert len(run["errors"]) == 4


@pytest.mark.parametrize("leak", ["a sum", "a logarithm"])
def test_a_leak_is_put_to_the_user(template, rng, leak):
    a, b = rng.lognormal(0, 1.5, size=(2, 200))
    table = pd.DataFrame({"a": a, "b": b, "y": a + b if leak == "a sum" else a**4})
    assert "a leak?" in template(table)["said"]
    assert "a leak?" not in template(table, LEAVE_OUT="A")["said"]


def test_copies_and_spellings_are_put_to_the_user(template, houses):
    houses.loc[0, "town"] = "none"
    said = template(pd.concat([houses] * 2))["said"]
    assert "Were 120 rows entered twice?" in said
    assert "are 'none', 'None' the same?" in said


@pytest.mark.parametrize("seed", range(3))
def test_noise_gets_nothing_found(template, seed):
    rng = np.random.default_rng(seed)
    table = pd.DataFrame(rng.normal(size=(60, 5))).add_prefix("c")
    run = template(table.assign(y=rng.choice(list("ABC"), 60)), TASK="classification")
    assert run["winner"] == "guess"
    assert "Nothing was found" in run["said"]


def test_a_rare_class_is_found_although_accuracy_cannot_see_it(template, rng):
    x = rng.normal(size=2000)
    table = pd.DataFrame({"x": x, "y": 7 * (rng.random(2000) < 1 / (1 + np.exp(3.3 - x)))})
    run = template(table, TASK="classification")
    means = run["scores"].groupby(level=1).mean()
    assert run["winner"] == "linear"
    assert means["accuracy"]["linear"] == pytest.approx(means["accuracy"]["guess"], abs=0.005)
    assert (means["AUC"]["guess"], means["AUC"]["linear"] > 0.7) == (0.5, True)


@pytest.mark.filterwarnings("ignore:The least populated class")
def test_a_class_of_one_row_stays_and_names_are_not_maths(template, rng):
    x = rng.normal(size=90)
    table = pd.DataFrame({"宽度": x, "y": np.where(x > 0, "高", "$10-$20")})
    table.loc[0, "y"] = "<b>"
    run = template(table, TASK="classification")
    assert list(run["final"].classes_) == ["$10-$20", "<b>", "高"]
    html = run["job"].roles._repr_html_()
    assert "mathjax_ignore" in html
    assert "<b>" not in html


def test_sixty_towns_are_used(template, rng):
    town = rng.integers(60, size=600)
    y = rng.normal(200, 50, 60)[town] + rng.normal(0, 5, 600)
    run = template(pd.DataFrame({"self": [f"t{k}" for k in town], "y": y}))
    assert run["errors"][run["winner"]].mean() < 8


def test_the_user_can_choose_the_model_and_a_sample_is_declared(template, houses):
    run = template(houses, MODEL="forest", ROWS_PER_TREE=60)
    assert "Winner: linear. Model in use: forest." in run["said"]
    assert "a sample: 50% of the rows" in run["said"]
    assert run["final"][-1].max_samples == 0.5


def test_a_result_is_not_saved_for_a_job_that_has_changed(
    template, template_cells, run_cells, houses
):
    [reading] = [cell for cell in template_cells if "job.roles" in cell.source]
    run = template(houses) | {"LEAVE_OUT": ["town"]}
    [model] = [cell for cell in template_cells if "def make_model" in cell.source]
    settings, *_, result, saving = template_cells
    for again in ([reading, result, saving], [settings, saving], [model, saving]):
        with pytest.raises(AssertionError, match="Run All"):
            run_cells(again, **run)
