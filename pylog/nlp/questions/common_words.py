"""What English itself says about the words of a database, whatever its subject."""

# Adjectives for more and for less of a quantity, and the nouns that may hold it.
_QUANTITIES = (
    ("big large great", "small little", "size area population"),
    ("high tall", "low", "height elevation altitude"),
    ("long", "", "length duration runtime distance page minute second"),
    ("", "short", "length height duration runtime distance page minute second"),
    ("old", "young", "age"),
    ("heavy", "light", "weight mass"),
    ("expensive costly dear", "cheap", "price cost fare fee rent"),
    ("wide", "narrow", "width"),
    ("deep", "shallow", "depth"),
    ("fast quick", "slow", "speed"),
    ("hot warm", "cold cool", "temperature"),
    ("far distant", "near close", "distance"),
    ("dense", "sparse", "density"),
    ("populous populated populate", "", "population"),
    ("good", "bad", "rating score grade mark gpa star"),
    ("popular", "", "popularity"),
    ("rich wealthy", "poor", "wealth income gdp salary"),
    ("wet rainy", "dry", "rainfall rain precipitation"),
    ("windy", "", "wind"),
    ("late recent new last", "early first", "when"),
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
_ALIKE = (
    "film movie", "employee staff worker", "customer client buyer", "product item",
    "course class module", "teacher professor lecturer instructor", "student pupil", "city town",
    "author writer", "cost price fare fee", "salary wage pay income", "team club", "car vehicle",
    "doctor physician", "song track", "company firm", "country nation", "duration runtime length",
    "quantity qty unit", "category type kind genre", "department dept", "manager boss supervisor",
    "match game", "rating score", "temperature temp", "rain rainfall precipitation",
)  # fmt: skip
SYNONYMS = {word: tuple(group.split()) for group in _ALIKE for word in group.split()} | {
    "earn": _PAY, "weigh": ("weight", "unit_of_mass"), "write": ("author",),
    "last": ("duration", "runtime", "unit_of_time"),
    "person": _PEOPLE, "inhabitant": _PEOPLE, "resident": _PEOPLE, "citizen": _PEOPLE,
}  # fmt: skip
# The verbs of nouns whose endings do not show them, and verbs that mean nearly the same.
ACTIONS = {
    "sale": ("sell", "buy", "purchase"), "order": ("buy", "purchase"), "purchase": ("buy", "order"),
    "flight": ("fly",), "loan": ("borrow", "lend"), "enrol": ("enroll", "take", "attend"),
    "enroll": ("enrol", "take", "attend"), "birth": ("bear", "born"), "dob": ("bear", "born"),
    "birthday": ("bear", "born"), "birthdate": ("bear", "born"), "bear": ("born",),
    "death": ("die",), "publication": ("publish",), "depart": ("leave",), "arrive": ("land",),
    "signup": ("sign_up", "join", "register"), "register": ("sign_up", "join"),
    "hire": ("join", "start"), "start": ("join", "begin", "hire"), "join": ("start", "hire"),
    "release": ("come_out", "make"), "delivery": ("deliver",), "expiry": ("expire",),
}  # fmt: skip

# Verbs that add nothing to their preposition: to lie in a place is to be in it.
LIGHT_VERBS = frozenset(
    ("be", "lie", "live", "stay", "reside", "exist", "locate", "situate", "find", "base", "work",
     "belong", "come", "stand", "play", "study", "place", "make", "hold", "offer", "appear")
)  # fmt: skip
# Verbs that say no more than "have": of things, and of numbers.
HAVING_VERBS = frozenset(
    ("take", "place", "make", "offer", "operate", "run", "hold", "provide", "carry", "get", "use",
     "receive", "attend", "study", "play", "feature", "employ", "serve", "stock", "produce")
)  # fmt: skip
SCORING_VERBS = HAVING_VERBS | {"score", "sell", "win", "earn", "need", "require", "give"}
# The end of a journey that "in" and "where" mean with each verb, and that each header means.
MOTION = dict.fromkeys(("go", "fly", "travel", "run", "head", "arrive", "land", "end"), "to")
MOTION |= dict.fromkeys(("leave", "depart", "start", "originate"), "from")
DIRECTIONS = dict.fromkeys(("to", "destination", "dest", "arrival", "recipient", "receiver"), "to")
DIRECTIONS |= dict.fromkeys(("from", "origin", "source", "departure", "sender"), "from")
# What a column that is called only `date` or `year` gives the time of.
ORIGINS = frozenset(
    ("make", "place", "create", "build", "found", "publish", "release", "write", "issue", "produce",
     "hold", "happen", "occur", "play", "record", "come_out", "take_place", "open", "be")
)  # fmt: skip
# Headers of those who act, besides words such as "buyer".
PEOPLE = frozenset(
    ("customer", "client", "student", "employee", "user", "member", "patient", "person", "guest",
     "salesperson", "rep", "agent", "airline", "company", "author", "artist", "doctor", "name")
)  # fmt: skip
GOODS = frozenset(("product", "item", "article", "book", "course", "title"))
GENDERS = {"f": ("female", "woman"), "m": ("male", "man")}
KEYS = ("id", "code", "no", "number", "key", "sku")
# Prepositions that say only that two things go together, and words that say so the other way.
LOOSE = ("in", "of", "for", "at", "from", "on", "to", "within", "inside", "compound")
HAVING = frozenset(("have", "with", "contain", "include"))
PLACES = ("location", "place", "city", "town", "address", "neighbourhood", "neighborhood", "venue",
          "district", "office", "room", "site", "state", "country", "region")  # fmt: skip
PERIODS = (("from", "to"), ("from", "until"), ("start", "end"), ("begin", "end"))  # headers
TIMES = ("date", "year", "time", "day", "when")

REQUESTS = frozenset(
    ("give", "list", "name", "show", "tell", "state", "find", "get", "display", "count", "know")
)
NAMING = frozenset(("name", "call"))
TENSES = frozenset(("past", "future", "perfect", "progressive", "can", "could", "would"))
TIME_ORDERS = {"after": ">", "since": ">=", "before": "<", "until": "=<"}
THRESHOLDS = TIME_ORDERS | {"over": ">", "above": ">", "exceed": ">", "under": "<", "below": "<"}
# Quantities that add up: the revenue of a region is that of all its sales.
FLOWS = frozenset(("revenue", "profit", "turnover", "sale", "spending", "expense", "earning"))
SHARES = {"percentage": 100, "percent": 100, "proportion": 1, "fraction": 1, "share": 1}
DISTINCT = ("different", "distinct", "unique")  # as every answer is
FREQUENT = ("common", "frequent", "popular", "busy")
AGGREGATES = {"total": "sum", "sum": "sum", "combined": "sum", "combine": "sum", "overall": "sum",
              "average": "average", "mean": "average", "number": "count",
              "maximum": "max", "minimum": "min", "max": "max", "min": "min",
              "count": "count"}  # fmt: skip

# Relations that hold both ways, whichever way round a fact has them.
MUTUAL = frozenset(
    ("marry", "spouse", "sibling", "twin", "cousin", "border", "adjacent", "neighbour", "neighbor",
     "friend", "next_to")
)  # fmt: skip
# Nouns for the two ends of one relation.
_ENDS = ("parent child", "grandparent grandchild", "ancestor descendant", "predecessor successor")
CONVERSES = {a: b for pair in _ENDS for a, b in (pair.split(), pair.split()[::-1])}
# `parent(tom, bob)` says that Tom is the parent, whatever the other facts look like.
KIN = frozenset(
    ("parent", "father", "mother", "child", "son", "daughter", "brother", "sister", "sibling",
     "husband", "wife", "spouse", "uncle", "aunt", "cousin", "grandparent", "grandfather",
     "grandmother", "grandchild", "ancestor", "descendant", "friend")
)  # fmt: skip
