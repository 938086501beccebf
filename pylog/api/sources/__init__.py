"""Data as relations: files, data frames, graphs and SQL tables in, and tables of answers out.

Every reader makes a `Relation`, and only a whole one reaches the database.
"""

from pylog.api.sources.relation import SourceError, SourceWarning
from pylog.api.sources.table import Table

__all__ = ["SourceError", "SourceWarning", "Table"]
