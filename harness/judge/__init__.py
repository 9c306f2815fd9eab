"""Pure functions from what is allowed, what was observed and the contracts, to a verdict."""
