"""All that runs beside a framework: the adapter interface, the host, and the runners that it forks."""
