"""The loop that draws, submits, judges, confirms and records. It needs no pytest."""
