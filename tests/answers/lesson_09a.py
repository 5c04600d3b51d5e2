def my_fill_gaps_like(training, new):
    out = new.copy()
    out[np.isnan(out)] = np.median(training[~np.isnan(training)])
    return out


def my_target_encode(towns, y, new_towns):
    return [y[towns == t].mean() if t in towns else y.mean() for t in new_towns]


def my_share_in_top(probabilities, truth, how_many):
    return truth[np.argsort(-probabilities)[:how_many]].mean()
