"""`python -m opconform`."""

from .cli import app

app(prog_name="opconform")
