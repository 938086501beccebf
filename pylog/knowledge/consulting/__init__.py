"""The Python side of a consultation: questions, replies and explanations.

The backward chainer itself is prolog/knowledge/consulting.pl.
"""
