"""What English itself says about the words of a database, whatever its subject."""

# Adjectives for more and for less of a quantity, and the nouns that may hold it.
_QUANTITIES = (
    ("big large great", "small little", "size area population"),
    ("high tall", "low", "height elevation altitude"),
    ("long", "", "length duration"),
    ("", "short", "length height duration"),
    ("old", "young", "age"),
    ("heavy", "light", "weight mass"),
    ("expensive costly dear", "cheap", "price cost"),
    ("wide", "narrow", "width"),
    ("deep", "shallow", "depth"),
    ("fast quick", "slow", "speed"),
    ("hot warm", "cold cool", "temperature"),
    ("far distant", "near close", "distance"),
    ("dense", "sparse", "density"),
    ("populous populated populate", "", "population"),
    ("good", "bad", "rating score"),
    ("late recent new", "early", "year"),
)
SCALES = {
    adjective: (rising, nouns.split())
    for more, less, nouns in _QUANTITIES
    for rising, adjectives in ((True, more), (False, less))
    for adjective in adjectives.split()
}

# Tried only for a word that has no sense of its own.
_PAY = ("salary", "wage", "pay", "income")
_PEOPLE = ("population",)
SYNONYMS = {
    "earn": _PAY, "cost": ("price",), "price": ("cost",), "weigh": ("weight",),
    "person": _PEOPLE, "inhabitant": _PEOPLE, "resident": _PEOPLE, "citizen": _PEOPLE,
    "employee": ("staff",), "write": ("author",),
}  # fmt: skip

# Verbs that add nothing to their preposition: to lie in a place is to be in it.
LIGHT_VERBS = frozenset(
    ("be", "lie", "live", "stay", "reside", "exist", "locate", "situate", "find", "base", "work",
     "belong", "come", "stand")
)  # fmt: skip
# Prepositions that say only that two things go together, and words that say so the other way.
LOOSE = ("in", "of", "for", "at", "from", "on", "to", "within", "inside", "compound")
HAVING = frozenset(("have", "with", "contain", "include"))
PLACES = ("location", "place", "city", "town", "address", "office", "country", "region")
TIMES = ("date", "year", "time", "day")

REQUESTS = frozenset(
    ("give", "list", "name", "show", "tell", "state", "find", "get", "display", "count", "know")
)
NAMING = frozenset(("name", "call"))
TENSES = frozenset(("past", "future", "perfect", "progressive", "can", "could", "would"))
THRESHOLDS = {"over": ">", "above": ">", "exceed": ">", "after": ">",
              "under": "<", "below": "<", "before": "<"}  # fmt: skip
AGGREGATES = {"total": "sum", "sum": "sum", "combined": "sum", "combine": "sum", "overall": "sum",
              "average": "average", "mean": "average", "number": "count",
              "maximum": "max", "minimum": "min"}  # fmt: skip

# `parent(tom, bob)` says that Tom is the parent, whatever the other facts look like.
KIN = frozenset(
    ("parent", "father", "mother", "child", "son", "daughter", "brother", "sister", "sibling",
     "husband", "wife", "spouse", "uncle", "aunt", "cousin", "grandparent", "grandfather",
     "grandmother", "grandchild", "ancestor", "descendant", "friend")
)  # fmt: skip
