"""A correct backend in NumPy, which shares no code with the oracle."""
