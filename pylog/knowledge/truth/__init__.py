"""Doyle's truth maintenance: labels, their upkeep, and the ways out of a contradiction."""
