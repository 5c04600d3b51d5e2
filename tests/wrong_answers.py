"""For each lesson and exercise, edits (old, new) that put a named mistake into its solution."""

WRONG_ANSWERS = {
    "01": {
        "mae": [
            ("np.mean", "np.sum"),
            ("np.mean", "np.array"),
            ("np.abs(y - predicted)", "y - predicted"),
        ],
        "rmse": [
            ("np.mean", "np.sum"),
            ("np.mean((y - predicted) ** 2)", "np.mean(y - predicted) ** 2"),
            ("np.sqrt", "float"),
            ("np.mean((y - predicted) ** 2)", "np.sum(y - predicted) ** 2"),
        ],
        "baseline": [
            ("y_train.mean()", "y_held.mean()"),
            ("np.sqrt(np.mean((y_held - y_train.mean()) ** 2))", "y_train.mean()"),
            ("(y_held -", "(y_train -"),
        ],
        "unshuffled": [
            ("np.delete(y, held).mean()", "y.mean()"),
            ("np.delete(y, held).mean()", "y[held].mean()"),
            ("np.delete(y, held)", "np.setdiff1d(y, y[held])"),
            ("return scores", "return np.mean(scores)"),
        ],
    },
    "02": {
        "pearson": [
            ("np.mean", "np.sum"),
            ("np.mean(z_x * z_y)", "np.mean(z_x * z_y) * x.std() * y.std()"),
            ("np.mean(z_x * z_y)", "np.mean(x / x.std() * y / y.std())"),
            (".std()", ".std(ddof=1)"),
            ("np.mean(z_x * z_y)", "abs(np.mean(z_x * z_y))"),
        ],
        "relevant": [
            ("if abs(r[j])", "if r[j]"),
            ("-abs(r[j])", "-r[j]"),
            (
                "sorted(passed, key=lambda j: -abs(r[j]))",
                "r[sorted(passed, key=lambda j: -abs(r[j]))]",
            ),
            ("-abs(r[j])", "abs(r[j])"),
        ],
        "rank_correlation": [
            ("(x_ranks, y_ranks)", "(x, y)"),
            (")[0, 1]", ")"),
            ("(x_ranks, y_ranks)", "(np.argsort(x), np.argsort(y))"),
        ],
        "luckiest": [("np.max", "np.mean"), ("np.abs(r)", "r")],
    },
    "03": {
        "standardise": [
            ("training.", "new_rows."),
            ("axis=0", "axis=None"),
            (".std(", ".var("),
            ("std(axis=0)", "std(axis=0, ddof=1)"),
        ],
        "gradient": [
            ("np.mean", "np.sum"),
            ("[-np", "[np"),
            ("[-np", "[-2 * np"),
            ("residuals * X[:, j]", "residuals"),
        ],
        "descend": [
            ("w - learn", "w + learn"),
            ("gradient_at(w)", "gradient_at(start)"),
            ("range(n_steps)", "range(n_steps + 1)"),
            ("range(n_steps)", "range(n_steps - 1)"),
            ("    return w", "        return w"),
            ("learning_rate * grad", "grad"),
        ],
        "mae_gradient": [("np.sign(residuals)", "residuals"), (" / len(y)", ""), ("-X.T", "X.T")],
    },
    "04": {
        "distance": [
            ("rate * curvature", "rate"),
            ("1 - learning", "1 + learning"),
            (
                "return distance * (1 - learning_rate * curvature) ** n_steps",
                "return abs(distance * (1 - learning_rate * curvature) ** n_steps)",
            ),
            ("** n_steps", "* n_steps"),
        ],
        "largest_rate": [
            ("np.column_stack([np.ones(len(features)), features])", "features"),
            (" / len(X)", ""),
            (".max()", ".min()"),
            ("2 /", "1 /"),
            ("X.T @ X / len(X)", "np.atleast_2d(np.corrcoef(features.T))"),
        ],
        "diagnose": [("abs(steps[-1]) > abs(steps[0])", "steps[-1] > steps[0]")],
        "fastest_rate": [
            ("eigenvalues.min() + eigen", "eigen"),
            ("(eigenvalues.min() + eigenvalues.max())", "(2 * eigenvalues.mean())"),
        ],
    },
    "05": {
        "gini": [
            ("1 - np.sum", "np.sum"),
            ("counts / len(labels)", "counts"),
            ("shares**2", "shares"),
            ("1 - np.sum(shares**2)", "2 * shares[0] * (1 - shares[0])"),
        ],
        "path": [("<=", ">"), ("<=", "<"), ("while", "if")],
        "best_threshold": [
            ("len(left) * left.var() + len(right) * right.var()", "left.var() + right.var()"),
            ("return min(", "return max("),
            ("(values[:-1] + values[1:]) / 2", "values[:-1]"),
            (">= min_leaf", ">= 1"),
            (">= min_leaf", "> min_leaf"),
            ("min(len(left), len(right))", "len(left)"),
        ],
        "staircase": [("[0]] - X", "[0]] + X"), ("in tables]", "in tables[::-1]]")],
    },
    "06": {
        "bootstrap": [
            ("size=n_rows", "size=n_rows * 632 // 1000"),
            ("rng.integers(0, n_rows, size=n_rows)", "rng.permutation(n_rows)"),
            ("rng.integers(", "rng.uniform("),
            ("(0, n_rows,", "(1, n_rows + 1,"),
            ("(0, n_rows,", "(0, n_rows - 1,"),
            ("(0, n_rows,", "(1, n_rows,"),
        ],
        "vote": [
            ("votes.T", "votes"),
            ("argmax", "argmin"),
            ("names[counts.argmax()]", "names[counts == counts.max()][-1]"),
        ],
        "oob_error": [
            ("wrong[judges > 0]", "wrong"),
            ("~in_bag", "np.ones_like(in_bag)"),
            ("!= y", "== y"),
            ("~in_bag", "in_bag"),
            ("> judges / 2", ">= judges / 2"),
        ],
        "recall": [("/ truth.sum()", "/ alarm.sum()"), ("/ truth.sum()", "/ len(truth)")],
        "crowd": [("// 2 + 1", "// 2"), ("n_voters + 1)", "n_voters)")],
    },
    "07": {
        "enough_trees": [("ceil", "floor"), ("(excess * rho)", "excess"), ("(1 - rho) /", "1 /")],
        "permutation": [
            ("X.copy()", "X"),
            (" - before)", ")"),
            ("return rises", "return -np.array(rises)"),
            (
                "np.mean((y - predict(shuffled)) ** 2) - before",
                "rmse(y, predict(shuffled)) - before**0.5",
            ),
        ],
        "rho": [
            ("first.T, second.T", "first, second"),
            (
                "first.T, second.T",
                "[(first - first.mean(0)).ravel()], [(second - second.mean(0)).ravel()]",
            ),
            ("first.T, second.T", "[first.ravel()], [second.ravel()]"),
        ],
        "with_trend": [
            ("y - line.predict(X))", "y)"),
            ("line.predict(X_new) + forest", "forest"),
            ("y - line.predict(X))", "line.predict(X) - y)"),
            (" + forest.predict(X_new)", ""),
        ],
    },
    "08": {
        "wins": [
            ("first < second", "first > second"),
            ("np.mean", "np.sum"),
            ("first < second", "first <= second"),
        ],
        "held_out": [
            ("groups %", "np.arange(len(groups)) %"),
            ("== fold", "!= fold"),
            ("np.flatnonzero", "np.array"),
        ],
        "honest_score": [
            ("argmin(validation_rmses)", "argmin(test_rmses)"),
            ("return test_rmses", "return validation_rmses"),
            ("argmin", "argmax"),
        ],
        "clipped_line": [
            ("predict(inside)", "predict(X_new)"),
            ("axis=0", "axis=None"),
            ("predict(inside)", "predict(X_new).clip(y.min(), y.max())"),
        ],
    },
}
