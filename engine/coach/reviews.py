"""Going over a finished game."""

from __future__ import annotations

from collections.abc import Sequence

from engine.actions import Discard, Play
from engine.coach.judge import judge
from engine.coach.standing import standing
from engine.computer.levels import searchable
from engine.computer.tables import load
from engine.findings import Review
from engine.game import Game
from engine.log import Entry, action_of


def review(start: Game, entries: Sequence[Entry]) -> Review:
    """Judge a game of six-card cribbage for two. Raises ValueError for any other."""
    if not searchable(start.rules) or start.rules.muggins:
        raise ValueError("only standard games for two can be reviewed")
    tables, game = load(), start
    chances, deal_starts = [standing(tables, game)], [0]
    decisions, lost, at_stake = [], [0.0, 0.0], [0.0, 0.0]
    for entry in entries:
        action, before = action_of(entry), game
        game, _ = game.replay(action, entry.points)
        if not isinstance(action, Discard | Play):
            continue
        if judged := judge(tables, before.view(action.seat), action):
            decision, stake = judged
            decisions.append(decision)
            lost[action.seat] += decision.chance
            at_stake[action.seat] += stake
        if game.dealer != before.dealer:
            deal_starts.append(len(chances))
        elif game.view(None).starter is None:
            continue
        chances.append(standing(tables, game))

    skill = lost[1] - lost[0]
    return Review(
        chances=tuple(chances),
        deal_starts=tuple(deal_starts),
        decisions=tuple(decisions),
        accuracy=tuple(map(accuracy, lost, at_stake)),
        skill=skill,
        luck=chances[-1] - chances[0] - skill,
    )


def accuracy(lost: float, at_stake: float) -> float | None:
    """100 for the expert's choices, 0 for giving up as much as random ones would."""
    return max(0.0, 100 * (1 - lost / at_stake)) if at_stake > 1e-9 else None
