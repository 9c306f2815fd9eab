"""The adapter interface and the worker processes."""
