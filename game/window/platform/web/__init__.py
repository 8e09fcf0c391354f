"""The platform of a browser: Python on Pyodide, and the scripts in `page/`, which it drives."""
