"""Check a finished game against its commitment, with no Discord and no database.

docs/fairness.md describes the export and the command.
"""

from __future__ import annotations

import argparse
import json
import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple, TypeVar

from engine import Card, Game, IllegalAction, Rules
from engine.events import points_of
from engine.log import Entry, action_of, rules_from_dict, rules_to_dict
from engine.shuffle import commitment, cut_for_deal, mix
from engine.state import lay_out

T = TypeVar("T")

EXPORT_FORMAT = 1
MAX_BYTES = 1_000_000
DEFAULT_DEALS, MAX_DEALS = 12, 200
VERIFIED, MISMATCH, UNREADABLE = 0, 1, 2


@dataclass(frozen=True, slots=True)
class Transcript:
    """A finished game. `click` is None if no click started it, and `dealer` if it was cut for."""

    game_id: str
    rules: Rules
    commitment: str
    secret: bytes = field(repr=False)
    click: int | None
    dealer: int | None
    entries: tuple[Entry, ...]
    scores: tuple[int, ...]
    winner: int | None


class Fault(StrEnum):
    WRONG_HASH = "wrong-hash"
    ILLEGAL_MOVE = "illegal-move"
    WRONG_POINTS = "wrong-points"
    UNFINISHED = "unfinished"
    WRONG_SCORES = "wrong-scores"
    WRONG_WINNER = "wrong-winner"


class Problem(NamedTuple):
    """`move` counts from 1, and is None for a fault of the whole game."""

    code: Fault
    move: int | None = None


@dataclass(frozen=True, slots=True)
class Report:
    deals: int
    problems: tuple[Problem, ...]

    @property
    def ok(self) -> bool:
        return not self.problems


class Unreadable(ValueError):
    """The input is not a game that this version can check. The message says why."""


def seed_for(secret: bytes, click: int | None) -> bytes:
    return secret if click is None else mix(secret, click)


def check(transcript: Transcript) -> Report:
    """Deal again from the secret, make every move again, and count afresh."""
    problems = []
    if commitment(transcript.secret) != transcript.commitment:
        problems.append(Problem(Fault.WRONG_HASH))

    seed = seed_for(transcript.secret, transcript.click)
    game = Game.new(transcript.rules, seed, transcript.dealer)
    for number, entry in enumerate(transcript.entries, 1):
        try:
            action = action_of(entry)
            after, events = game.apply(action)
        except (ValueError, IllegalAction):
            problems.append(Problem(Fault.ILLEGAL_MOVE, number))
            break
        if points_of(events) != entry.points:
            problems.append(Problem(Fault.WRONG_POINTS, number))
            # Go on as the table did, so that one miscount does not condemn every later move.
            after, _ = game.replay(action, entry.points)
        game = after
    else:
        if not game.over:
            problems.append(Problem(Fault.UNFINISHED))
        if game.scores != transcript.scores:
            problems.append(Problem(Fault.WRONG_SCORES))
        if game.winner != transcript.winner:
            problems.append(Problem(Fault.WRONG_WINNER))
    return Report(game.view(None).deal.number, tuple(problems))


def to_json(transcript: Transcript) -> str:
    """The export, with one move to a line."""
    head = {
        "format": EXPORT_FORMAT,
        "game": transcript.game_id,
        # Without the options that are off, a release that lacks them can still check the game.
        "rules": {k: v for k, v in rules_to_dict(transcript.rules).items() if v is not False},
        "hash": transcript.commitment,
        "secret": transcript.secret.hex(),
        # Many JSON readers would round an id this large.
        "click": None if transcript.click is None else str(transcript.click),
        "dealer": transcript.dealer,
        "scores": transcript.scores,
        "winner": transcript.winner,
    }
    fields = "".join(f'  "{key}": {json.dumps(value)},\n' for key, value in head.items())
    moves = ",".join(f"\n    {json.dumps(entry._asdict())}" for entry in transcript.entries)
    return f'{{\n{fields}  "moves": [{moves}\n  ]\n}}\n'


def from_json(data: bytes) -> Transcript:
    """Read an export in any Unicode encoding that an editor may have saved. Raises Unreadable."""
    if len(data) > MAX_BYTES:
        raise Unreadable(f"it is over {MAX_BYTES:,} bytes, far more than any game")
    try:
        export = json.loads(data)
    except json.JSONDecodeError as error:
        raise Unreadable(f"it is not JSON ({error})") from None
    except UnicodeDecodeError:
        raise Unreadable("it is not UTF-8 or UTF-16 text") from None
    except (ValueError, RecursionError):
        raise Unreadable("it holds a number too long, or nesting too deep, to read") from None

    version = _field(export, "format", int)
    if version > EXPORT_FORMAT:
        raise Unreadable(f"format {version} is newer than this version reads; upgrade cribbage-bot")
    if version < 1:
        raise Unreadable(f"there is no format {version}")
    stored_rules = _field(export, "rules", dict)
    try:
        rules = rules_from_dict(stored_rules)
    except ValueError as error:
        raise Unreadable(str(error)) from None
    click, dealer = _nullable(export, "click", str), _nullable(export, "dealer", int)
    if dealer is not None and dealer not in range(rules.players):
        raise Unreadable(f'"dealer" must be a seat from 0 to {rules.players - 1}')
    return Transcript(
        game_id=_field(export, "game", str),
        rules=rules,
        commitment=_hash(_field(export, "hash", str)),
        secret=_secret(_field(export, "secret", str)),
        click=None if click is None else _click(click),
        dealer=dealer,
        entries=tuple(_entry(move, n) for n, move in enumerate(_field(export, "moves", list), 1)),
        scores=_numbers(export, "scores"),
        winner=_nullable(export, "winner", int),
    )


_TYPE_NAMES = {int: "a whole number", str: "a string", list: "a list", dict: "an object"}


def _field(record: Any, key: str, kind: type[T]) -> T:
    if not isinstance(record, dict) or key not in record:
        raise Unreadable(f'"{key}" is missing')
    value = record[key]
    if not isinstance(value, kind) or isinstance(value, bool):
        raise Unreadable(f'"{key}" must be {_TYPE_NAMES[kind]}')
    return value


def _nullable(record: dict[str, Any], key: str, kind: type[T]) -> T | None:
    return None if key in record and record[key] is None else _field(record, key, kind)


def _numbers(record: dict[str, Any], key: str) -> tuple[int, ...]:
    numbers = tuple(_field(record, key, list))
    if not all(type(number) is int and number >= 0 for number in numbers):
        raise Unreadable(f'"{key}" must hold whole numbers, none below 0')
    return numbers


def _entry(move: Any, number: int) -> Entry:
    try:
        kind, seat = _field(move, "kind", str), _nullable(move, "seat", int)
        entry = Entry(kind, seat, _field(move, "detail", str), _numbers(move, "points"))
        action_of(entry)
    except ValueError as error:
        raise Unreadable(f"in move {number}, {error}") from None
    return entry


def _pasted(text: str, pattern: str, complaint: str) -> str:
    """A value as it is copied from Discord: perhaps wrapped, perhaps still in its backticks."""
    value = "".join(text.split()).strip("`").lower()
    if not re.fullmatch(pattern, value):
        raise Unreadable(complaint)
    return value


def _hash(text: str) -> str:
    return _pasted(text, "[0-9a-f]{64}", "the hash must be 64 hexadecimal digits")


def _secret(text: str) -> bytes:
    return bytes.fromhex(_pasted(text, "([0-9a-f]{2})+", "the secret must be hexadecimal bytes"))


def _click(text: str) -> int:
    return int(_pasted(text, "[0-9]{1,20}", "the click id must be a number of up to 20 digits"))


_WORDS = {
    Fault.WRONG_HASH: "The secret does not give the hash.",
    Fault.ILLEGAL_MOVE: "Move {move} is not legal with these cards; checking stopped there.",
    Fault.WRONG_POINTS: "Move {move} was given points that differ from a fresh count.",
    Fault.UNFINISHED: "The moves stop before the game ends.",
    Fault.WRONG_SCORES: "The final scores are not the ones that the moves give.",
    Fault.WRONG_WINNER: "The winner is not the one that the moves give.",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", nargs="?", metavar="FILE", help="the file from /cribbage verify, or - for stdin")
    add("--hash", metavar="HEX", help="the hash that you saw on the challenge")
    add("--secret", metavar="HEX", help="without a file: the secret revealed at the end")
    add("--click", metavar="ID", help="without a file: the id of the click that started the game")
    add("--deals", metavar="N", type=int, help=f"without a file: deals to print ({DEFAULT_DEALS})")
    add("--players", type=int, choices=(2, 3, 4), help="without a file: how many played (2)")
    add("--five-card", action="store_true", help="without a file: it was five-card cribbage")


def run(args: argparse.Namespace) -> int:
    """Print the cards and a verdict, and return the exit status."""
    try:
        faults = _verify_secret(args) if args.file is None else _verify_file(args)
    except Unreadable as error:
        print(f"Cannot verify: {_ascii(str(error))}.", file=sys.stderr)
        return UNREADABLE
    if not faults:
        return VERIFIED
    print("NOT VERIFIED.", *faults, sep="\n  ")
    return MISMATCH


def _verify_file(args: argparse.Namespace) -> list[str]:
    if (args.secret, args.click, args.deals) != (None, None, None):
        raise Unreadable("--secret, --click and --deals are for use without a file")
    if args.players or args.five_card:
        raise Unreadable("--players and --five-card are for use without a file")
    seen = None if args.hash is None else _hash(args.hash)
    game = _read(args.file)
    report = check(game if seen is None else replace(game, commitment=seen))

    print(f"Game {_ascii(game.game_id)}")
    if game.rules != Rules():
        # The moves are checked against the file's own rules, so the reader has to see them.
        print(f"Rules: {_describe(game.rules)}")
    _print_cards(game.rules, game.secret, game.click, game.dealer, report.deals)
    faults = [_WORDS[code].format(move=move) for code, move in report.problems]
    if seen not in (None, game.commitment):
        faults.insert(0, "The file's hash is not the one that you gave.")
    if not faults:
        scores = " to ".join(map(str, game.scores))
        print("VERIFIED. The secret gives the hash, every move fits these cards,")
        print(f"and a fresh count gives the recorded points and the final score, {scores}.")
        if seen is None:
            print("Compare the hash with the one on the challenge, or pass that one as --hash.")
    return faults


def _verify_secret(args: argparse.Namespace) -> list[str]:
    if args.secret is None or args.hash is None:
        raise Unreadable("give the file from /cribbage verify, or --secret, --click and --hash")
    deals = DEFAULT_DEALS if args.deals is None else args.deals
    if not 1 <= deals <= MAX_DEALS:
        raise Unreadable(f"--deals must be from 1 to {MAX_DEALS}")
    secret, seen = _secret(args.secret), _hash(args.hash)
    click = None if args.click is None else _click(args.click)
    try:
        # No other rule changes which cards are dealt, and the target changes none.
        rules = Rules(players=args.players or 2, five_card=args.five_card, target=61)
    except ValueError:
        raise Unreadable("five-card cribbage is for two players") from None

    _print_cards(rules, secret, click, None, deals, by_seat=rules.players > 2)
    if commitment(secret) != seen:
        return [_WORDS[Fault.WRONG_HASH]]
    print("VERIFIED. The secret gives the hash. Compare these cards with the ones you were dealt.")
    return []


def _read(path: str) -> Transcript:
    name = "standard input" if path == "-" else path
    try:
        if path == "-":
            return from_json(sys.stdin.buffer.read(MAX_BYTES + 1))
        with open(path, "rb") as file:
            return from_json(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise Unreadable(f"{name}: {error.strerror}") from None
    except Unreadable as error:
        raise Unreadable(f"{name}: {error}") from None


def _print_cards(
    rules: Rules,
    secret: bytes,
    click: int | None,
    dealer: int | None,
    deals: int,
    *,
    by_seat: bool = True,
) -> None:
    seed = seed_for(secret, click)
    print(f"Hash of the secret: {commitment(secret)}")
    if click is None:
        print("No click was mixed in, so this shows only that the decks were fixed in advance.")
    else:
        print(f"Click: {click}")
    if dealer is None:
        dealer, cuts = cut_for_deal(seed, rules.players)
        for cut in cuts:
            print("Cut:", ", ".join(f"seat {seat} {card}" for seat, card in enumerate(cut)))
    # Without a file there is no telling whether the cut was used, but pone's cards are the same.
    print(f"Seat {dealer} deals first" + ("." if by_seat else ", unless the game had no cut."))

    for number in range(1, deals + 1):
        layout = lay_out(rules, seed, number, dealer)
        print(f"\nDeal {number}, starter {layout.starter}")
        for step in range(1, rules.players + 1):
            seat = (dealer + step) % rules.players
            role = "dealer" if seat == dealer else "pone" if step == 1 else ""
            who = f"seat {seat} {role:6}" if by_seat else f"{role:6}"
            print(f"  {who}  {_spell(layout.hands[seat])}")
        if layout.crib:
            print(f"  {'to the crib':13}  {_spell(layout.crib)}")
        dealer = (dealer + 1) % rules.players
    print()


def _describe(rules: Rules) -> str:
    switches = {"five-card": rules.five_card, "lowball": rules.lowball, "muggins": rules.muggins}
    chosen = (name for name, on in switches.items() if on)
    return ", ".join((f"{rules.players} players", f"to {rules.target}", *chosen))


def _spell(cards: Iterable[Card]) -> str:
    return " ".join(map(str, sorted(cards)))


def _ascii(text: str) -> str:
    """Text from a file must not steer the terminal, or fail to encode on an old console."""
    return re.sub("[^ -~]", "?", text)
