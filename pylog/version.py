"""The version, where any layer may import it."""

VERSION = "0.1.0"
