"""The ops that move or combine elements where masks and indices say, a file each."""
