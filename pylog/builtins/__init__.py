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
import pylog.builtins.arithmetic
import pylog.builtins.construction
import pylog.builtins.global_variables
import pylog.builtins.list_basics
import pylog.builtins.measures
import pylog.builtins.records
import pylog.builtins.solutions
import pylog.builtins.type_tests
import pylog.builtins.unification
import pylog.builtins.variables
import pylog.builtins.reflection
import pylog.builtins.characters
import pylog.builtins.concatenation
import pylog.builtins.conversions
import pylog.builtins.matching_rules
import pylog.builtins.substrings
import pylog.builtins.wildcards
import pylog.builtins.declarations
import pylog.builtins.determinism
import pylog.builtins.file_search
import pylog.builtins.flags
import pylog.builtins.grammar
import pylog.builtins.loading
import pylog.builtins.modules
import pylog.builtins.database
import pylog.builtins.messages
import pylog.builtins.system
