"""NLTK's grammar files, `.cfg` and `.fcfg`. NLTK itself is not needed."""
