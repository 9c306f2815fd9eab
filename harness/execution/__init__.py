"""A pool of processes: jobs in, observations out. It knows nothing of verdicts or pytest."""
