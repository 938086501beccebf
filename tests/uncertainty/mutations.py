"""Texts that are slightly wrong, for the readers of models and of rules."""

import re
from random import Random

JUNK = [*"(){}[];,|\"'_X<>\0", "/*", "//", "1e999", "-1", "0", "nan", "::", "\\+", "not", "f(X)"]


def mutations(text, count):
    random = Random(0)
    for _ in range(count):
        words = re.findall(r"[\w.]*\w|\s+|.", text)
        place = random.randrange(len(words))
        if random.random() < 0.1:
            del words[place:]
        else:
            words[place] = random.choice(["", random.choice(words), random.choice(JUNK)])
        yield "".join(words)
