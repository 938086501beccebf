"""The version, where any layer may import it."""

VERSION = "0.2.0"
