def my_splits_by_group(groups, n_splits):
    piles = []
    for k in range(n_splits):
        piles.append([])
    different = sorted(set(groups))
    for i in range(len(different)):
        piles[i % n_splits].append(different[i])
    splits = []
    for pile in piles:
        held = np.isin(groups, pile)
        splits.append((~held, held))
    return splits


def my_splits_by_time(times, n_splits):
    periods = np.array_split(np.unique(times), n_splits + 1)
    splits = []
    for period in periods[1:]:
        splits.append((times < period[0], np.isin(times, period)))
    return splits


def my_outside_training(training, new):
    result = []
    for row in new:
        outside = False
        for j in range(len(row)):
            if row[j] < training[:, j].min() or row[j] > training[:, j].max():
                outside = True
        result.append(outside)
    return np.array(result)


def my_share_in_top(probabilities, truth, how_many):
    order = np.argsort(-probabilities)
    buyers = 0
    for row in order[:how_many]:
        if truth[row]:
            buyers = buyers + 1
    return buyers / how_many
