"""Scripts that make files which the project ships."""

import os

# The arrays are too small to gain from threads, which would only fight the other processes.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
