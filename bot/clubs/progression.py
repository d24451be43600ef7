"""Moving a night on. Each step starts from what is stored, so it is safe to repeat."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import count
from random import Random

from bot.clubs.record import RETIRED, UNOPENED, GameEnding, Night, Pairing, Stage, State
from bot.common import clock
from bot.community.uptime import Uptime
from bot.games import drafts
from engine.club.pairing import seat

NO_SHOW = 5 * clock.MINUTE


def take_in(night: Night, endings: Mapping[int, GameEnding]) -> None:
    """Catch up with the games that have ended and the members who have been forgotten."""
    for number, ending in endings.items():
        pairing = night.pairing(number)
        if ending.absent_seat is not None:
            _forfeit(night, pairing, pairing.players[ending.absent_seat])
        elif ending.voided or ending.winning_seat is None:
            pairing.decide(State.VOID)
        else:
            pairing.decide(State.PLAYED, pairing.players[ending.winning_seat], ending.loser_score)
    for player in night.present:
        if night.users[player] is None and not night.over:
            withdraw(night, player)


def withdraw(night: Night, player: int) -> None:
    """A game that has begun is played out. One that hasn't costs neither player anything."""
    if night.stage is Stage.SIGN_UP:
        del night.entrants[player]
        return
    night.entrants[player] = False
    if (pairing := night.seated(player)) and pairing.state is State.WAITING:
        pairing.decide(State.DROPPED)


def stop(night: Night, stage: Stage) -> None:
    night.stage, night.plan = stage, []
    for pairing in waiting(night):
        pairing.decide(State.DROPPED)


def retire_table(night: Night, table_number: int) -> None:
    """Give up a thread that can't be played in. Whoever waits there is paired again."""
    night.threads[table_number - 1] = RETIRED
    for pairing in waiting(night):
        if pairing.table_number == table_number:
            pairing.decide(State.DROPPED)


def waiting(night: Night) -> list[Pairing]:
    return [pairing for pairing in night.pairings if pairing.state is State.WAITING]


def deadlines(night: Night, uptime: Uptime) -> dict[int, int]:
    """When each called pairing's time is up. Only time in which a tap could arrive counts."""
    now = clock.now()
    return {
        pairing.number: now + NO_SHOW - uptime.between(night.guild_id, pairing.called_at, now)
        for pairing in waiting(night)
        if pairing.called_at is not None and night.stage is Stage.RUNNING
    }


def advance(night: Night, uptime: Uptime) -> None:
    for number, deadline in deadlines(night, uptime).items():
        if deadline <= clock.now():
            _no_show(night, night.pairing(number))
    if night.stage is Stage.RUNNING:
        _pair(night)
        _give_tables(night)
    if night.stage in (Stage.RUNNING, Stage.CLOSING) and not any(p.open for p in night.pairings):
        stop(night, Stage.FINISHED if night.results else Stage.CANCELLED)


def _no_show(night: Night, pairing: Pairing) -> None:
    absent = [player for player in pairing.players if not pairing.is_ready(player)]
    if not absent:
        # Both came, and it was the bot that couldn't start their game.
        pairing.decide(State.DROPPED)
    elif len(absent) == 1:
        _forfeit(night, pairing, absent[0])
    else:
        pairing.decide(State.MISSED)
        night.entrants.update(dict.fromkeys(pairing.players, False))


def _forfeit(night: Night, pairing: Pairing, absent: int) -> None:
    pairing.decide(State.FORFEITED, pairing.opponent(absent))
    # Otherwise each later opponent would wait five minutes, and be handed a win.
    night.entrants[absent] = False


def _pair(night: Night) -> None:
    seated, plan = seat(
        present=night.present,
        busy=[player for p in night.pairings if p.open for player in p.players],
        history=[p.players for p in night.pairings if p.open or p.winner is not None],
        plan=[(one, other) for one, other in night.plan],
        games=night.games,
        rng=Random(f"{night.id} {len(night.pairings)}"),
    )
    night.plan = [list(pair) for pair in plan]
    for first, second in seated:
        number = len(night.pairings) + 1
        night.pairings.append(Pairing(number, first, second, drafts.new_id(), drafts.new_secret()))


def _give_tables(night: Night) -> None:
    """Threads that exist go first, to those who have waited longest for one."""
    unplaced = [p for p in waiting(night) if not p.table_number or not night.thread_of(p)]
    taken = {p.table_number for p in night.pairings if p.open and p not in unplaced}
    free = [n for n, thread in enumerate(night.threads, 1) if thread != RETIRED and n not in taken]
    free.sort(key=lambda number: night.threads[number - 1] == UNOPENED)
    more = count(len(night.threads) + 1)
    for pairing in unplaced:
        pairing.table_number = free.pop(0) if free else next(more)
        if pairing.table_number > len(night.threads):
            night.threads.append(UNOPENED)
