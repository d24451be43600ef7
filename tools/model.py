"""Fit the model of the opponent's play to the expert's deals against itself."""

import numpy as np

from engine.computer.hands import (
    CARDS,
    CHOICES,
    NO_RANK,
    SIZE,
    VALUE,
    WITHOUT,
    Floats,
    Ints,
)
from engine.computer.stance import EDGES
from engine.computer.tables import Tables
from tools.cores import spread_out

# Where each group of weights starts in one vector. A card has a weight of its own, and one for
# each other card in the hand; both depend on whether it leads and on how many cards are held.
PEGGED, ROOM, OFFER, CARD, BESIDE = 0, 16, 48, 96, 96 + 10 * 14
WEIGHTS = BESIDE + 3 * 14 * 14
# The inverse variance of a prior that keeps rarely seen weights near zero.
SHRINK = 4.0
# Everybody takes points, but which other card they choose is a matter of style. The model keeps
# only this share of the expert's own, or it would misread every other player.
STYLE = 0.8


def card_features() -> Ints:
    """[feature, leading, choice, hand]: indexes of weights."""
    leading = np.arange(2)[:, None, None]
    situation = leading * (1 + (SIZE == 4))
    others = CARDS[:3, WITHOUT[np.arange(len(SIZE)), CHOICES]][:, None]
    own = CARD + (leading * 5 + SIZE) * 14 + CHOICES
    return np.concatenate([own[None], BESIDE + (situation * 14 + CHOICES) * 14 + others])


def fit(tables: Tables, choices: Ints) -> dict[str, Floats]:
    """The `likes` of the tables, from rows of a stance, a pile, a hand and the rank played."""
    parts = [(tables, choices[choices[:, 0] == stance, 1:]) for stance in range(len(EDGES) + 1)]
    fitted = zip(*spread_out(_fit, parts, "model"), strict=True)
    names = "likes_pegs", "likes_count", "likes_offer", "likes_card"
    return {name: np.array(likes) for name, likes in zip(names, fitted, strict=True)}


def _fit(tables: Tables, choices: Ints) -> tuple[Floats, ...]:
    """A softmax over the cards that fit, fitted by Adam."""
    pile, hand, played = choices.T
    ranks = CHOICES[:, hand]
    after, pegs = tables.next_pile[pile, ranks], tables.pegs[pile, ranks]
    fits = (ranks != NO_RANK) & (VALUE[ranks] <= tables.room[pile])
    cards = card_features()
    own = cards.transpose(0, 2, 1, 3)[:, :, (pile == 0).astype(int), hand]
    features = np.array(
        [PEGGED + pegs, ROOM + tables.room[after], OFFER + tables.offer[after], *own]
    )
    # Points pegged and offered have a slope too, so that rare sizes of them follow common ones.
    sizes = np.array([pegs, tables.offer[after] / 4])

    weights, mean, square = np.zeros((3, WEIGHTS + 2))
    for step in range(1, 401):
        logits = weights[features].sum(axis=0) + np.tensordot(weights[WEIGHTS:], sizes, 1)
        odds = np.exp(logits) * fits
        error = odds / odds.sum(axis=0) - (ranks == played)
        slope = np.bincount(features.ravel(), np.tile(error.ravel(), len(features)), WEIGHTS)
        slope = np.append(slope + SHRINK * weights[:WEIGHTS], (sizes * error).sum(axis=(1, 2)))
        mean += 0.1 * (slope - mean)
        square += 0.01 * (slope**2 - square)
        weights -= 0.1 * (1 - step / 410) * mean / (np.sqrt(square / (1 - 0.99**step)) + 1e-9)

    per_peg, per_offer = weights[WEIGHTS:]
    return (
        weights[PEGGED:ROOM] + per_peg * np.arange(ROOM - PEGGED),
        STYLE * weights[ROOM:OFFER],
        STYLE * (weights[OFFER:CARD] + per_offer * np.arange(CARD - OFFER) / 4),
        STYLE * weights[cards].sum(axis=0),
    )
