"""The command line: `swipl`'s own form, its toplevel, and one file for each subcommand."""
