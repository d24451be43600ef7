"""Going over a finished game."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from statistics import fmean

from engine.actions import Discard, Play
from engine.coach.judge import weigh
from engine.coach.standing import standing
from engine.computer.levels import choose
from engine.computer.tables import load
from engine.findings import Decision, Review, Step
from engine.game import Game
from engine.log import Entry, action_of
from engine.rules import searchable
from engine.view import Phase


def review(start: Game, entries: Sequence[Entry]) -> Review:
    """Judge a game of six-card cribbage for two. Raises ValueError for any other.

    With muggins, a choice of cards is judged as if both will count truly.
    """
    if not searchable(start.rules):
        raise ValueError("only the standard game for two, to any target, can be reviewed")
    tables, game = load(), start
    chances, deal_starts, counting = [standing(tables, game)], [0], 0.0
    steps: list[Step] = []
    for number, entry in enumerate(entries):
        action, before = action_of(entry), game
        game, _ = game.replay(action, entry.points)
        new_deal, starter = game.dealer != before.dealer, game.view(None).starter
        if isinstance(action, Discard | Play):
            steps += _step(number, before, action)
        if isinstance(action, Discard) and starter:
            steps[-2:] = (step._replace(starter=starter) for step in steps[-2:])
        if new_deal:
            deal_starts.append(len(chances))
        if isinstance(action, Play) or (isinstance(action, Discard) and starter):
            chances.append(standing(tables, _counted_truly(game)))
        elif entry.kind == "call" and (new_deal or game.over):
            chances.append(standing(tables, game))
            counting += chances[-1] - chances[-2]

    decisions = tuple(map(_decision, steps))
    skill = counting + sum(d.chance if d.seat else -d.chance for d in decisions)
    return Review(
        chances=tuple(chances),
        deal_starts=tuple(deal_starts),
        decisions=decisions,
        accuracy=_accuracies(steps),
        skill=skill,
        luck=chances[-1] - chances[0] - skill,
        steps=tuple(steps),
        discard_accuracy=_accuracies([s for s in steps if s.verdict.view.phase is Phase.DISCARD]),
        play_accuracy=_accuracies([s for s in steps if s.verdict.view.phase is Phase.PLAY]),
        counting=counting,
    )


def accuracy(lost: float, at_stake: float) -> float | None:
    """100 for the expert's choices, 0 for giving up as much as random ones would."""
    return max(0.0, 100 * (1 - lost / at_stake)) if at_stake > 1e-9 else None


def _step(number: int, before: Game, move: Discard | Play) -> Iterable[Step]:
    """None if there was no choice."""
    view = before.view(move.seat)
    ranks = {legal.card.rank for legal in view.legal_actions() if isinstance(legal, Play)}
    if len(ranks) != 1:
        verdict = weigh(view)
        made = move.cards if isinstance(move, Discard) else (move.card,)
        yield Step(number, verdict, verdict.of(made))


def _decision(step: Step) -> Decision:
    verdict, chosen, view = step.verdict, step.chosen, step.verdict.view
    assert view.seat is not None
    best = verdict.best if verdict.cost(chosen) >= 1e-12 else chosen
    return Decision(
        seat=view.seat,
        deal=view.deal.number,
        hand=view.hand,
        pile=view.pile,
        my_crib=view.seat == view.dealer,
        chosen=chosen.cards,
        best=best.cards,
        points=max(0.0, best.points - chosen.points),
        chance=best.chance - chosen.chance,
    )


def _accuracies(steps: Sequence[Step]) -> tuple[float | None, ...]:
    lost, at_stake = [0.0, 0.0], [0.0, 0.0]
    for step in steps:
        decision = _decision(step)
        lost[decision.seat] += decision.chance
        at_stake[decision.seat] += fmean(map(step.verdict.cost, step.verdict.choices))
    return tuple(map(accuracy, lost, at_stake))


def _counted_truly(game: Game) -> Game:
    while game.view(None).phase is Phase.SHOW:
        game, _ = game.apply(choose(game.view(game.waiting_for[0])))
    return game
