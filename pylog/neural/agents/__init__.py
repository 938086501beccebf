"""Backpropagation in which each neuron is an agent, whose inputs and output may be symbols."""
