"""What do these handwritten digits add up to? `python digit_sum.py 1500 1501`

The images are scikit-learn's. The network is trained on the first 1,400 of the 1,797.
"""

import sys
from pathlib import Path

from sklearn.datasets import load_digits

from pylog import Engine, neural

images, labels = load_digits(return_X_y=True)
chosen = [int(number) for number in sys.argv[1:]] or [1500, 1501]

kb = Engine()
kb.consult(Path(__file__).with_suffix(".pl"))
kb.add_facts("labelled", zip(images[:1400], labels[:1400], strict=True))
network = neural.train(kb, "labelled(Pixels, Digit)", "Pixels", "Digit")
neural.register(kb, "digit", network, features=lambda number: images[number])

print("The labels are", " + ".join(str(labels[number]) for number in chosen))
answers = kb.query("prob(sum(Images, Sum), P)", Images=chosen)
for answer in sorted(answers, key=lambda answer: -answer.P)[:3]:
    print(f"P(sum = {answer.Sum}) = {answer.P:.3f}")
