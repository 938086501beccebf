"""Natural language: English as logical forms, and parsing with any grammar."""
