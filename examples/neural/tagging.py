"""A table learns the tag of each word, told only which sentences are grammatical.

A theory agent holds the grammar. For a good sentence it runs the grammar backwards, to tell the
table which tags would have done.
"""

from random import Random

from pylog import Engine
from pylog.neural import AgentNetwork, TableAgent, TheoryAgent

GRAMMAR = """
    grammatical(Tags) :- phrase(sentence, Tags).
    sentence --> noun_phrase, [verb], ( [] ; noun_phrase ).
    noun_phrase --> [name] ; [determiner], nominal.
    nominal --> [noun] ; [adjective], nominal.
"""
WORDS = {
    "determiner": ["the", "a", "every", "some"],
    "adjective": ["old", "small", "grey", "quiet", "hungry"],
    "noun": ["dog", "cat", "rook", "child", "farmer", "horse", "owl", "fox"],
    "verb": ["sees", "follows", "hears", "leaves", "watches", "calls"],
    "name": ["mia", "tom", "ann", "caroline"],
}
TAGS = {word: tag for tag, words in WORDS.items() for word in words}


def labelled_sentences(kb, count, random):
    """Distinct sentences. Half are good, and the others have one word of the wrong kind."""
    shapes = [tags for _, tags in kb.rows("between(2, 7, N), length(Ts, N), grammatical(Ts)")]
    labels = {}
    while len(labels) < count:
        tags, is_good = list(random.choice(shapes)), len(labels) % 2 == 0
        if not is_good:
            tags[random.randrange(len(tags))] = random.choice(list(WORDS))
        if kb.holds("grammatical(Tags)", Tags=tags) == is_good:
            labels[tuple(random.choice(WORDS[tag]) for tag in tags)] = is_good
    return [{"words": words} for words in labels], [{"good": good} for good in labels.values()]


def results(expect, seed=0):
    """The share of unseen sentences that are judged rightly, and of words tagged rightly."""
    kb = Engine()
    kb.consult_text(GRAMMAR)
    X, y = labelled_sentences(kb, 600, Random(seed))
    tagger = TableAgent("words", "tags", WORDS, each=True, seed=seed)
    judge = TheoryAgent("tags", "good", kb, "grammatical", test=True, domains={"tags": WORDS})
    network = AgentNetwork([tagger, judge], expect=expect, epochs=3, seed=seed)
    found = network.fit(X[:300], y[:300]).predict(X[300:])
    judged = [each["good"] == label["good"] for each, label in zip(found, y[300:], strict=True)]
    tags = network.run({"words": list(TAGS)})["tags"]
    tagged = [tag == right for tag, right in zip(tags, TAGS.values(), strict=True)]
    return sum(judged) / len(judged), sum(tagged) / len(tagged)


if __name__ == "__main__":
    for title, expect in ("with", True), ("without", False):
        sentences, words = results(expect)
        print(f"{title} expect: {sentences:.0%} of unseen sentences, {words:.0%} of words")
