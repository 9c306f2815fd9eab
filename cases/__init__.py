"""The built-in case files."""
