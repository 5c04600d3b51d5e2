"""What an earlier release stored still opens."""

import io
import pickle
from pathlib import Path

import joblib
import numpy as np
import pytest

import helpers
from helpers import base

pytestmark = pytest.mark.filterwarnings("ignore:.*(In column|Line) :UserWarning")
STORED = pickle.loads((Path(__file__).parent / "stored" / "format_1.pickle").read_bytes())
SECOND = pickle.loads((Path(__file__).parent / "stored" / "format_2.pickle").read_bytes())
FILES = [(job, name) for job in SECOND["jobs"] for name in SECOND["jobs"][job]["files"]]
ADVICE = {  # For the files that are now refused.
    ("rupees", "thousands.csv"): {"decimal": "."},
    ("shops", "total.csv"): {"text": ["shop"]},
    ("shops", "subtotal.csv"): {"text": ["shop"]},
}


@pytest.mark.parametrize("name", STORED["models"])
@pytest.mark.parametrize("saved_again", [False, True])
def test_format_1_answers_as_it_did(name, saved_again):
    model, answers = STORED["models"][name], dict(STORED["answers"][name])
    if saved_again:
        model = pickle.loads(pickle.dumps(model))
    shares = answers.pop("mean of trees", None)
    if name == "forest, mixed leaves":  # Format 1 counted votes here. See the changelog.
        assert not np.allclose(shares, answers["predict_proba"])
        answers |= {"predict_proba": shares, "predict": model.classes_[shares.argmax(axis=1)]}
    for method, expected in answers.items():
        found = getattr(model, method)
        found = found(STORED["new"]) if callable(found) else found
        assert found.ravel().tolist() == pytest.approx(expected.ravel().tolist(), abs=1e-12)


def test_format_1_keeps_its_settings_and_out_of_bag_results():
    assert STORED["unfitted"].fit(STORED["X"], np.arange(40) % 2).get_depth() == 2
    assert STORED["models"]["forest, mixed leaves"].oob_decision_function_.shape == (40, 3)


@pytest.mark.parametrize("name", STORED["models"])
def test_a_newer_format_is_refused(name, monkeypatch):
    with monkeypatch.context() as future:
        future.setattr(base, "FORMAT_VERSION", base.FORMAT_VERSION + 1)
        saved = pickle.dumps(STORED["models"][name])
    with pytest.raises(ValueError, match=f"saved in format {base.FORMAT_VERSION + 1}.*Upgrade"):
        pickle.loads(saved)


def test_joblib_can_map_a_forest_from_disk(tmp_path):
    X = STORED["X"]
    forest = helpers.ForestClassifier(3, max_depth=2, random_state=0).fit(X, np.arange(40) % 3)
    joblib.dump(forest, tmp_path / "forest")
    mapped = joblib.load(tmp_path / "forest", mmap_mode="r")
    np.testing.assert_array_equal(mapped.predict_proba(X), forest.predict_proba(X))


@pytest.mark.parametrize("name", SECOND["models"])
def test_format_2_answers_as_it_did(name):
    model = pickle.loads(SECOND["models"][name])
    for method, expected in SECOND["answers"][name].items():
        found = getattr(model, method)
        assert_same(found(SECOND["new"]) if callable(found) else found, expected)


def assert_same(found, expected):
    assert found.ravel().tolist() == pytest.approx(np.ravel(expected).tolist(), abs=1e-9)


@pytest.fixture
def saved_job(tmp_path):
    """A model of lesson 9, a new file's table as it is read today, and what the model said then."""

    def load(job, name):
        file, path = SECOND["jobs"][job]["files"][name], tmp_path / name
        path.write_bytes(file["content"])
        if (job, name) in ADVICE:
            [keyword] = ADVICE[job, name]
            with pytest.raises(ValueError, match=f"{keyword}="):
                helpers.read_table(path, **file["options"])
        table = helpers.read_table(path, **file["options"], **ADVICE.get((job, name), {}))
        path.unlink()
        return joblib.load(io.BytesIO(SECOND["jobs"][job]["model"])), table, file["answers"]

    return load


@pytest.mark.parametrize(("job", "name"), FILES)
def test_a_saved_job_predicts_the_same_from_the_same_file(saved_job, job, name):
    model, table, answers = saved_job(job, name)
    shuffled = np.random.default_rng(0).permutation(len(table))
    for rows in (np.arange(len(table)), shuffled, shuffled[:3], [1], [1, 1, 0]):
        for method, expected in answers.items():
            assert_same(getattr(model, method)(table.iloc[rows, ::-1]), np.array(expected)[rows])


def test_a_saved_job_follows_a_value_that_was_changed(saved_job):
    model, table, _ = saved_job("few weights", "new.csv")
    table.loc[1, "c"] = 10  # The file has 5.0kg there.
    assert list(model[0].transform(table)["c"][:5]) == ["5kg", "10kg", "7.5kg", "10kg", "-"]


def test_a_saved_job_refuses_other_columns_and_units(saved_job):
    model, table, _ = saved_job("dates, codes and gaps", "new.csv")
    with pytest.raises(ValueError, match="No single column is called 'price'"):
        model.predict(table.drop(columns="price"))
    with pytest.raises(ValueError, match="'t' was a number column in training, but is now text"):
        model.predict(table.assign(t="warm"))
    table.attrs["units"] = {"price": "€"}
    with pytest.raises(ValueError, match=r"was in \$ in training, but is now in €"):
        model.predict(table)
