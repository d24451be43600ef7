"""Everyone against everyone, a round at a time, by the calendar."""

from bot.clubs.record import Alert, Night, State
from bot.common.clock import DAY
from engine.club.league import rounds


def advance(night: Night, now: int) -> bool:
    schedule = rounds(night.draw)
    settled = {
        (p.round, p.players) for p in night.pairings if p.state not in (State.VOID, State.DROPPED)
    }
    for number, fixtures in enumerate(schedule, 1):
        for players in fixtures if opens_at(night, number) <= now else ():
            if (number, players) not in settled:
                pairing = night.add_pairing(*players, round=number)
                present = [player for player in players if night.entrants[player]]
                if len(present) < 2:
                    pairing.decide(State.FORFEITED if present else State.MISSED, *present)
    for pairing in night.pairings:
        late = opens_at(night, pairing.round + 1) <= now and not pairing.on_real_board
        if late and pairing.state is State.WAITING and not pairing.overdue:
            pairing.overdue = pairing.stale = True
            night.alerts.append(Alert("overdue", pairing.number))
    to_come = opens_at(night, len(schedule)) > now and len(night.present) > 1
    return to_come or any(pairing.open for pairing in night.pairings)


def opens_at(night: Night, number: int) -> int:
    """It is also the deadline of the round before."""
    return (night.began_at or 0) + (number - 1) * night.terms.days * DAY


def next_change(night: Night, now: int) -> int | None:
    times = (opens_at(night, number) for number in range(2, len(night.draw) + 2))
    return next((at for at in times if at > now), None)
