"""Run folders, baselines and diffs."""
