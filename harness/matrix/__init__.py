"""Case files to cells: schema, loading, expansion, ids and selection."""
