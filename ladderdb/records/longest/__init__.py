"""The longest ladder without repeats.

Joining the two ends through one extra node turns a ladder into a cycle through that node.
``block`` cuts the graph down to the words that such a cycle can use, ``tour`` lengthens a cycle
by local search, and ``program`` bounds it with an integer program, which ``bounder`` runs in a
process of its own. ``search`` drives them all: start there.
"""
