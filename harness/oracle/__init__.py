"""The mechanisms that ops are written in, and what they allow a kernel to return."""
