"""The pytest front of the engine: options, collection, items and the summary."""
