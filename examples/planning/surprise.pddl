(define (problem surprise)
  (:domain dinner)
  (:init (rubbish) (clean) (quiet))
  (:goal (and (dinner) (present) (not (rubbish)))))
