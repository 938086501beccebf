"""Loading Prolog source: files, text and libraries."""

from pylog.engine.loader.atomic import atomic_load
from pylog.engine.loader.libraries import library_index
from pylog.engine.loader.loading import autoload, load_file, load_text
from pylog.engine.loader.state import Loader

__all__ = ["Loader", "atomic_load", "autoload", "library_index", "load_file", "load_text"]
