"""The HTML page, with its tables, plots and accuracy figures."""
