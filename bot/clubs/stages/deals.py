"""Duplicate: each entrant has the same games to play against the expert."""

from bot.clubs.record import Night, Pairing, State
from bot.games import drafts
from bot.games.record import Outcome
from engine.club.standings import TARGET


def advance(night: Night, now: int) -> bool:
    if not night.pairings:
        for number in range(1, night.games + 1):
            secret = drafts.new_secret()
            for player in night.draw:
                night.add_pairing(player, player, round=number, secret=secret, closed=True)
    return any(pairing.open for pairing in night.pairings)


def note(pairing: Pairing, outcome: Outcome | None) -> None:
    """A game that wasn't played out, or never begun, counts as resigned."""
    own, experts = outcome.pegs if outcome else (0, 0)
    pairing.decide(State.PLAYED if outcome else State.FORFEITED)
    pairing.lead = TARGET - experts if outcome and outcome.winner == 0 else own - TARGET
