"""Learn a rule, ask about it in English, plan with it, and explain it, on one knowledge base."""

from pathlib import Path

from pylog import Engine, ilp
from pylog.nlp import Questions
from pylog.planning import from_prolog, plan

kb = Engine()
kb.consult(Path(__file__).with_name("warehouse.pl"))

# The robot has never been to the store, the lab or the vault.
theory = ilp.fit(kb, ["safe(dock)", "safe(hall)", "safe(office)"], ["safe(boiler)", "safe(cellar)"])
kb.consult_text(str(theory), name="learned.pl")
print("Learned:", theory)

questions = Questions(kb)
for question in "Which rooms are not safe?", "Is the vault safe?":
    reply = questions.ask(question)
    print(question, reply.answer)
print(*questions.why(reply))

print("Route:", *plan(from_prolog(kb), optimal=True).steps)
print("Why not through the lab?")
print(kb.why_not("safe(lab)"))
