"""One way to time, and to write a time."""

from collections.abc import Callable
from time import perf_counter


def race(jobs: dict[str, Callable[[], object]]) -> dict[str, float]:
    """Each job's best time in seconds. They take turns, so a busy moment hits them all alike.

    A job runs up to 30 times, but not again once it has used five seconds.
    """
    times: dict[str, list[float]] = {name: [] for name in jobs}
    for _ in range(30):
        for name, job in jobs.items():
            if sum(times[name]) < 5:
                start = perf_counter()
                job()
                times[name].append(perf_counter() - start)
    return {name: min(taken) for name, taken in times.items()}


def show(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 0.9995 else f"{1000 * seconds:.3g} ms"


def leads(times: dict[str, float]) -> dict[str, str]:
    """How many times as fast as each peer ours is."""
    return {f"× {name}": f"{t / times['ours']:.1f}" for name, t in times.items() if name != "ours"}
