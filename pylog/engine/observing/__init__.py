"""Watching a program run. Nothing here is imported until it is wanted."""
