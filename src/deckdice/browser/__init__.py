"""The static site's engine: the same rooms, in a Web Worker on Pyodide."""
