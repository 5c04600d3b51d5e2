def my_fill_gaps_like(training, new):
    middle = np.median(training[~np.isnan(training)])
    result = new.copy()
    for i in range(len(result)):
        if np.isnan(result[i]):
            result[i] = middle
    return result


def my_encode_like(training, new):
    categories = sorted(set(training))
    table = np.zeros((len(new), len(categories)))
    for i in range(len(new)):
        for j in range(len(categories)):
            if new[i] == categories[j]:
                table[i, j] = 1
    return table


def my_make_model(numbers, words, model):
    for_numbers = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
    for_words = OneHotEncoder(handle_unknown="ignore")
    both = make_column_transformer((for_numbers, numbers), (for_words, words))
    return make_pipeline(both, model)


def my_target_encode(towns, y, new_towns):
    result = []
    for town in new_towns:
        if town in towns:
            result.append(y[towns == town].mean())
        else:
            result.append(y.mean())
    return result
