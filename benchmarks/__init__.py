"""Side-by-side timings. `docs/benchmarks.md` gives the method and the figures."""
