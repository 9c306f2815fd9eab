"""The ops, one to a file. Each file defines `OP`."""
