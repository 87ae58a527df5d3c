"""Benchmarks. `python3 run.py bench` runs them; each module has a `main()` that prints figures."""
