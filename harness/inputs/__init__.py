"""A cell to arrays: values, masks, indices and view recipes."""
