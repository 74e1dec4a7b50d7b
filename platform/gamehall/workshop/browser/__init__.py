"""What the workshop's pages run in Pyodide. Their methods take plain values, and return JSON."""
