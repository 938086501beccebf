"""Random programs, compared across the tiers and SWI-Prolog."""
