"""Measures pylog, keeps the results, and writes them into the documentation."""
