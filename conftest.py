"""Makes `pytest` in a checkout run the matrix."""


def pytest_addoption(pluginmanager):
    # Not `pytest_plugins`, which is refused whenever an option's value makes pytest misjudge the root.
    pluginmanager.import_plugin("opconform.plugin.hooks")
