; Weld's surprise dinner: cook, wrap a present, and take out the rubbish.
(define (domain dinner)
  (:requirements :strips :negative-preconditions)
  (:predicates (rubbish) (clean) (quiet) (dinner) (present))
  (:action cook :precondition (clean) :effect (dinner))
  (:action wrap :precondition (quiet) :effect (present))
  (:action carry :effect (and (not (rubbish)) (not (clean))))
  (:action wheel :effect (and (not (rubbish)) (not (quiet)))))
