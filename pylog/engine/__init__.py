"""The engine: database, modules, the three tiers, and the machine that runs them."""
