"""The worker process that hosts SWI-Prolog through janus: `janus_worker.py SERVER GOAL`."""

import sys

if __name__ == "__main__":
    import janus_swi

    server, goal = sys.argv[1:]
    janus_swi.consult(server)
    janus_swi.query_once(goal)
