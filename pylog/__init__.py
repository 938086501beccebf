"""A Prolog in pure Python."""
