"""The built-in predicates, one module a subject. Importing a module declares its predicates."""

import pylog.builtins.control  # noqa: F401
import pylog.builtins.character_io
import pylog.builtins.files
import pylog.builtins.format
import pylog.builtins.operators
import pylog.builtins.reading
import pylog.builtins.stream_properties
import pylog.builtins.streams
import pylog.builtins.writing
