"""Moving an event on. Each step starts from what is stored, so it is safe to repeat."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from copy import deepcopy
from itertools import count

from bot.clubs.record import (
    BOTH,
    RETIRED,
    UNOPENED,
    Alert,
    Format,
    GameEnding,
    Night,
    Pairing,
    Stage,
    State,
)
from bot.clubs.stages import card, deals, league, playoffs
from bot.common import clock
from bot.community.uptime import Uptime
from bot.storage.enums import Pace

STAGES: dict[Format, tuple[Callable[[Night, int], bool], ...]] = {
    Format.NIGHT: (card.advance,),
    Format.TOURNAMENT: (card.advance, playoffs.advance),
    Format.KNOCKOUT: (playoffs.advance,),
    Format.LEAGUE: (league.advance,),
    Format.DUPLICATE: (deals.advance,),
}
# How long a called player has to tap Ready, and how long after forfeiting a game of a match.
NO_SHOW = {Pace.LIVE: 5 * clock.MINUTE, Pace.RELAXED: 2 * clock.DAY}
NEXT_FORFEIT = {Pace.LIVE: 15 * clock.MINUTE, Pace.RELAXED: clock.DAY}


def take_in(night: Night, endings: Mapping[int, GameEnding]) -> None:
    """Catch up with the games that have ended and the members who have been forgotten."""
    for number, ending in endings.items():
        pairing = night.pairing(number)
        pairing.ended_at = ending.ended_at
        if night.format is Format.DUPLICATE:
            if pairing.open:
                deals.note(pairing, ending.outcome)
        elif ending.absent_seat is not None:
            _forfeit(night, pairing, pairing.players[ending.absent_seat])
            _pause_if_short(night, [pairing.players[ending.absent_seat]])
        elif ending.voided or ending.winning_seat is None:
            _void(night, pairing)
        else:
            seat, outcome = ending.winning_seat, ending.outcome
            pairing.decide(State.PLAYED, pairing.players[seat], ending.loser_score)
            if night.terms.fair_spread and outcome and outcome.quitter is not None:
                pairing.lead = outcome.pegs[seat] - outcome.pegs[1 - seat]
    for player in night.present:
        if night.users[player] is None and not night.over:
            withdraw(night, player)


def withdraw(night: Night, player: int) -> None:
    """A game that has begun is played out. The event's stage decides about the others."""
    if night.stage is Stage.SIGN_UP:
        del night.entrants[player]
        return
    night.entrants[player] = False
    for pairing in night.pairings:
        if (
            pairing.state is State.WAITING
            and player in pairing.players
            and not pairing.on_real_board
        ):
            _take_back(night, pairing)


def stop(night: Night, stage: Stage) -> None:
    night.stage, night.plan = stage, []
    for pairing in night.pairings:
        if pairing.state is State.WAITING and (night.over or not pairing.on_real_board):
            _take_back(night, pairing)


def pause(night: Night) -> None:
    night.stage, night.terms.paused_at = Stage.PAUSED, clock.now()


def resume(night: Night) -> None:
    """Whoever was ready before the break may not be back, so everyone is called afresh."""
    if len(night.present) < 2:
        night.entrants.update((player, True) for player in night.awaited if night.users[player])
    if night.format is Format.LEAGUE and night.began_at and night.terms.paused_at:
        night.began_at += clock.now() - night.terms.paused_at
    night.stage = Stage.RUNNING
    for pairing in waiting(night):
        if not pairing.on_board:
            pairing.decide(State.DROPPED)
    for pairing in night.pairings:
        pairing.ended_at = None


def retire_table(night: Night, table_number: int) -> None:
    """Give up a thread that can't be played in. Whoever waits there is paired again."""
    night.threads[table_number - 1] = RETIRED
    for pairing in waiting(night):
        if pairing.table_number == table_number and pairing.on_real_board:
            pairing.call = None
        elif pairing.table_number == table_number:
            pairing.decide(State.DROPPED)


def waiting(night: Night) -> list[Pairing]:
    """The pairings that are called to a table, or are to be."""
    if night.format is Format.DUPLICATE:
        return []
    return [pairing for pairing in night.pairings if pairing.state is State.WAITING]


def allowance(night: Night, pairing: Pairing) -> int:
    last, pace = playoffs.last_game(night, pairing), Pace(night.terms.pace)
    return (NEXT_FORFEIT if last and last.state is State.FORFEITED else NO_SHOW)[pace]


def timed(night: Night) -> list[Pairing]:
    """The waiting pairings in which lateness would be a forfeit."""
    if night.stage is not Stage.RUNNING or night.format is Format.LEAGUE:
        return []
    return [p for p in waiting(night) if not (p.overdue or p.on_real_board)]


def deadlines(night: Night, uptime: Uptime) -> dict[int, int]:
    """When each called pairing's time is up. Only chargeable time counts."""
    now = clock.now()
    return {
        p.number: now + allowance(night, p) - uptime.between(night.guild_id, p.called_at, now)
        for p in timed(night)
        if p.called_at is not None
    }


def closes_at(night: Night, uptime: Uptime) -> int | None:
    """When a duplicate ends."""
    if night.format is not Format.DUPLICATE or night.stage is not Stage.RUNNING:
        return None
    now = clock.now()
    passed = uptime.between(night.guild_id, night.began_at or now, now)
    return now + night.terms.days * clock.DAY - passed


def next_change(night: Night, uptime: Uptime) -> int | None:
    times = [*deadlines(night, uptime).values(), closes_at(night, uptime)]
    if night.format is Format.LEAGUE and night.stage is Stage.RUNNING:
        times.append(league.next_change(night, clock.now()))
    return min(filter(None, times), default=None)


def advance(night: Night, uptime: Uptime) -> None:
    now, absent = clock.now(), []
    for number, deadline in deadlines(night, uptime).items():
        if deadline <= now:
            absent += _no_show(night, night.pairing(number))
    _pause_if_short(night, absent)
    if (closes := closes_at(night, uptime)) and closes <= now:
        stop(night, Stage.CLOSING)
    more = any(pairing.open for pairing in night.pairings)
    if night.stage is Stage.RUNNING:
        more = any(stage(night, now) for stage in STAGES[night.format])
        _give_tables(night)
    if night.stage in (Stage.RUNNING, Stage.CLOSING) and not more:
        counted = any(p.winner or p.state is State.PLAYED for p in night.pairings)
        stop(night, Stage.FINISHED if counted else Stage.CANCELLED)


def _take_back(night: Night, pairing: Pairing) -> None:
    if night.format is Format.DUPLICATE:
        deals.note(pairing, None)
    else:
        pairing.decide(State.DROPPED)


def _void(night: Night, pairing: Pairing) -> None:
    """An admin's void takes back the rating. Undoing a bracket is for an organiser to confirm."""
    if pairing.winner and any(playoffs.of(night)):
        trial = deepcopy(night)
        trial.pairing(pairing.number).decide(State.VOID)
        if night.over or not pairing.match or playoffs.stranded(trial):
            pairing.state = State.CORRECTED
            return
    pairing.decide(State.VOID)


def _no_show(night: Night, pairing: Pairing) -> list[int]:
    """Returns those who didn't come."""
    absent = [p for p in pairing.players if not (pairing.ready | pairing.on_board) & pairing.bit(p)]
    if len(absent) == 1:
        _forfeit(night, pairing, absent[0])
    elif pairing.ready == BOTH:
        # Both came, and it was the bot that couldn't start their game.
        pairing.decide(State.DROPPED)
    elif pairing.match or not absent:
        # Somebody has to go through; or both came, and differ on where to play.
        pairing.overdue = pairing.stale = True
        night.alerts.append(Alert("overdue", pairing.number))
    else:
        pairing.decide(State.MISSED)
        night.entrants.update(dict.fromkeys(pairing.players, False))
    return absent


def _forfeit(night: Night, pairing: Pairing, absent: int) -> None:
    pairing.decide(State.FORFEITED, pairing.opponent(absent))
    if night.takes_entries:
        # Otherwise each later opponent would wait five minutes, and be handed a win.
        night.entrants[absent] = False


def _pause_if_short(night: Night, absent: list[int]) -> None:
    """One missed call must not end an event for good, unless it had only those two players."""
    if not absent or len(night.present) > 1 or night.stage is not Stage.RUNNING:
        return
    two = len(night.entrants) == 2 and bool(night.present or not night.results)
    played = {card.player: card.played for card in night.cards()}
    owed = any(played.get(player, 0) < night.games for player in (*absent, *night.present))
    if night.takes_entries and owed and not two:
        pause(night)
        night.alerts.append(Alert("short", None, absent))


def _give_tables(night: Night) -> None:
    """Threads that exist go first, to those who have waited longest for one."""
    unplaced = [p for p in waiting(night) if not night.thread_of(p)]
    numbers = {p.number for p in unplaced}
    taken = {p.table_number for p in night.pairings if p.open and p.number not in numbers}
    free = [n for n, thread in enumerate(night.threads, 1) if thread != RETIRED and n not in taken]
    free.sort(key=lambda number: night.threads[number - 1] == UNOPENED)
    more = count(len(night.threads) + 1)
    for pairing in unplaced:
        pairing.table_number = free.pop(0) if free else next(more)
        if pairing.table_number > len(night.threads):
            night.threads.append(UNOPENED)
