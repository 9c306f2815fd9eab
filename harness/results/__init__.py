"""Run folders, baselines and the gate."""
