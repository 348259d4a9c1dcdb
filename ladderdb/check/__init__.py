"""Judge ladders that people and their programs made.

``lists`` finds the lists in a file, and ``verdicts`` judges each one whole. To mark a class,
``answers`` ties each list to the pair that it answers, and ``marking`` gives the marks.
"""
