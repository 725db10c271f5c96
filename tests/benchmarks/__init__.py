"""Benchmarks of the project's aims. Run them with `python .dev/run.py bench`; pytest leaves them alone."""
