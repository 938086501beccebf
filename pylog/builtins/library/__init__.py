"""The Python parts of libraries, each imported when its `prolog/` file is loaded."""
