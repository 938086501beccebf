"""An access-policy service: one rule base, and a fork of it for each request.

    flask --app examples/access/service run
    curl 'localhost:5000/check?user=bob&action=read&document=roadmap'

It decides on the facts that it is given, so its callers are services that have already
established who the user is.
"""

from pathlib import Path

from flask import Flask, request

from pylog import Engine, Limits, PrologError

HERE = Path(__file__).parent

policy = Engine(limits=Limits(seconds=1))
policy.load(HERE / "member_of.csv")
policy.load(HERE / "document.csv", types={"document": "text", "owner": "text"})
policy.consult(HERE / "policy.pl")

app = Flask(__name__)


@app.get("/check")
def check():
    asked = request.args
    kb = policy.fork()  # no other request sees the facts of this one
    kb.add_fact("caller", asked["user"])
    if asked.get("second_factor") == "yes":
        kb.add_fact("second_factor")
    answer = kb.once(
        "decision(Action, Document, Allowed, Reason)",
        Action=asked["action"],
        Document=asked["document"],
    )
    return {"allowed": answer.Allowed, "reason": str(answer.Reason)}, 200 if answer.Allowed else 403


@app.errorhandler(PrologError)
def refuse(error):
    app.logger.error("the policy failed: %s", error)
    return {"allowed": False, "reason": "policy_error"}, 500
