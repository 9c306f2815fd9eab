"""Terminal, HTML and Markdown views of results."""
