"""Fit the model of the opponent's play to the expert's deals against itself."""

import numpy as np

from engine.computer.hands import BESIDE, CHOICES, NO_RANK, SIZE, VALUE, WIDTH, Floats, Ints
from engine.computer.stance import EVEN, PLAIN
from engine.computer.tables import Tables
from engine.pegging import LIMIT

# The shapes of `likes_pegs`, `likes_offer` and `likes_beside`, for the stances that are fitted.
PEGS, OFFERS, CELLS = (PLAIN, 16), (PLAIN, 48), (PLAIN, 5, LIMIT + 1, WIDTH, WIDTH)
# The inverse variance of a prior that keeps rarely seen weights near zero.
SHRINK = 4.0
STEPS = 200


def _groups() -> Ints:
    """[grouping, cell]: a cell is the sum of one weight for each group of like cells."""
    stance, size, room, rank, other = np.indices(CELLS).reshape(len(CELLS), -1)
    leading, left = room == LIMIT, np.maximum(room - VALUE[rank], 0)
    groupings = (
        (left,),
        (stance, left),
        (stance, leading, size, rank),
        (stance, leading, rank, other),
        (leading, size, rank, other),
        (size, left, other),
        (size, room, rank),
        (room, rank, other),
    )
    groups = np.array([np.ravel_multi_index(by, [x.max() + 1 for x in by]) for by in groupings])
    sizes = groups.max(axis=1, keepdims=True) + 1
    numbered: Ints = groups + sizes.cumsum(axis=0) - sizes
    return numbered


class _Adam:
    def __init__(self, size: int, shrink: float = SHRINK) -> None:
        self.weights, self._mean, self._square = np.zeros((3, size))
        self._shrink = shrink

    def learn(self, step: int, indexes: Ints, errors: Floats) -> None:
        errors = np.broadcast_to(errors, indexes.shape)
        slope = np.bincount(indexes.ravel(), errors.ravel(), len(self.weights))
        slope += self._shrink * self.weights
        self._mean += 0.15 * (slope - self._mean)
        self._square += 0.01 * (slope**2 - self._square)
        scale = np.sqrt(self._square / (1 - 0.99**step)) + 1e-9
        self.weights -= 0.12 * (1 - step / (STEPS + 5)) * self._mean / scale


def fit(tables: Tables, choices: Ints) -> dict[str, Floats]:
    """The `likes` of the tables, from rows of a stance, a pile, a hand and the rank played.

    The model is a softmax over the cards that fit.
    """
    stance, pile, hand, played = choices.T
    ranks, room = CHOICES[:, hand], tables.room[pile]
    fits = (ranks != NO_RANK) & (VALUE[ranks] <= room)
    cells = np.ravel_multi_index((stance, SIZE[hand], room, ranks, BESIDE[..., hand]), CELLS)
    pegs, offers = tables.pegs[pile, ranks], tables.offer[tables.next_pile[pile, ranks]]
    groups = _groups()
    beside, pegged, offered = _Adam(groups.max() + 1), _BySize(PEGS, 1), _BySize(OFFERS, 4)
    for step in range(1, STEPS + 1):
        logits = beside.weights[groups].sum(axis=0)[cells].sum(axis=0)
        odds = np.exp(logits + pegged.table[stance, pegs] + offered.table[stance, offers]) * fits
        errors = odds / odds.sum(axis=0) - (ranks == played)
        by_cell = np.bincount(cells.ravel(), np.tile(errors.ravel(), len(cells)), groups.shape[1])
        beside.learn(step, groups, by_cell)
        pegged.learn(step, stance, pegs, errors)
        offered.learn(step, stance, offers, errors)
    table = beside.weights[groups].sum(axis=0).reshape(CELLS)
    return with_a_plain_player(pegged.table, offered.table, table)


def with_a_plain_player(pegs: Floats, offer: Floats, beside: Floats) -> dict[str, Floats]:
    """Add the stance PLAIN, which takes points as readily as the expert and has no other habit."""
    return {
        "likes_pegs": np.concatenate([pegs, pegs[[EVEN]]]),
        "likes_offer": np.concatenate([offer, np.zeros_like(offer[:1])]),
        "likes_beside": np.concatenate([beside, np.zeros_like(beside[:1])]),
    }


class _BySize:
    """Weights by [stance, points]. They have a slope too, so that rare sizes follow common ones."""

    def __init__(self, shape: tuple[int, int], unit: int) -> None:
        self._each, self._slope = _Adam(shape[0] * shape[1]), _Adam(shape[0], shrink=0)
        self._shape, self._sizes = shape, np.arange(shape[1]) / unit

    @property
    def table(self) -> Floats:
        return self._each.weights.reshape(self._shape) + np.outer(self._slope.weights, self._sizes)

    def learn(self, step: int, stance: Ints, points: Ints, errors: Floats) -> None:
        self._each.learn(step, stance * self._shape[1] + points, errors)
        self._slope.learn(step, stance, (errors * self._sizes[points]).sum(axis=0))
