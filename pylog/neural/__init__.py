"""Small neural networks, neural predicates and networks of agents. See docs/neural.md."""

from pylog.neural.agents.network import AgentNetwork
from pylog.neural.agents.numeric import LogisticAgent, ValueAgent
from pylog.neural.agents.protocol import Agent, Shared
from pylog.neural.agents.table import TableAgent
from pylog.neural.agents.theory import TheoryAgent
from pylog.neural.errors import NeuralError
from pylog.neural.hopfield import Hopfield
from pylog.neural.kohonen import Kohonen
from pylog.neural.layers import Layers
from pylog.neural.linear import Adaline, Perceptron
from pylog.neural.mlp import MLPClassifier, MLPRegressor
from pylog.neural.predicates import register, train
from pylog.neural.storage import load, save

__all__ = [
    "Adaline", "Agent", "AgentNetwork", "Hopfield", "Kohonen", "Layers", "LogisticAgent",
    "MLPClassifier", "MLPRegressor", "NeuralError", "Perceptron", "Shared", "TableAgent",
    "TheoryAgent", "ValueAgent", "load", "register", "save", "train",
]  # fmt: skip
