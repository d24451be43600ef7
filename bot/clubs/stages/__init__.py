"""The parts that events are made of.

Each has `advance(night, now)`, which adds the pairings that are due and says whether the stage has
more to come. It starts from what is stored, so it is safe to repeat.
"""
