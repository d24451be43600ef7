"""What a club night adds up to: score cards, the podium and the season table."""

from __future__ import annotations

from bot.chat.ids import Verb
from bot.chat.message import DIVIDER, GREY, Button, Message, lines, row, small
from bot.chat.text import mention
from bot.clubs.messages.night import card_button, name, placed, signed
from bot.clubs.record import Night, SeasonRow, State
from bot.common.words import Words
from engine.club.standings import Line, ScoreCard, Total

MEDALS = ("🥇", "🥈", "🥉")
CARDS_A_MESSAGE = 12
SEASON_PAGE = 20
SEASON_ON_PODIUM = 10
# Ties put more players than this on the podium only when hardly a game has been played.
MOST_ON_PODIUM = 12


def _total(words: Words, total: Total) -> str:
    return words("club-total", points=total.points, wins=total.wins, spread=signed(total.spread))


def card(words: Words, night: Night, mine: ScoreCard) -> Message:
    pairing = night.seated(mine.player)
    thread = night.thread_of(pairing) if pairing and not night.over else None
    return Message(
        words("club-card-title", night=night.number, name=name(words, night, mine.player)),
        lines(*(_line(words, night, line) for line in mine.lines)),
        lines(
            words("club-card-place", place=mine.place, played=mine.played, games=night.games),
            _total(words, mine.total),
            words("club-card-table", thread=f"<#{thread}>") if thread else None,
        ),
    )


def _line(words: Words, night: Night, line: Line) -> str:
    state = night.pairing(line.number).state
    note = words(f"club-line-{state}") if state is not State.PLAYED else ""
    text = f"`#{line.number}` {name(words, night, line.opponent)} · "
    if not line.scored:
        return text + words("club-line-extra")
    return f"{text}**{line.points}** ({signed(line.spread)}) {note}".rstrip()


def all_cards(words: Words, night: Night) -> list[Message]:
    """Everyone's games in brief, in as many messages as they need."""
    briefs = [
        lines(
            placed(each.place, name(words, night, each.player), each.total.points),
            small(
                " · ".join(f"{g.points}\u00a0({signed(g.spread)})" for g in each.lines if g.scored)
            ),
        )
        for each in night.cards()
    ]
    title = words("club-cards-title", night=night.number)
    return [
        Message(None if at else title, lines(*briefs[at : at + CARDS_A_MESSAGE]), accent=GREY)
        for at in range(0, len(briefs), CARDS_A_MESSAGE)
    ]


def podium(words: Words, night: Night, table: list[SeasonRow]) -> Message:
    best = [each for each in night.cards() if each.place <= len(MEDALS) and each.played]
    steps = (
        lines(
            f"{MEDALS[each.place - 1]} {name(words, night, each.player)}",
            small(_total(words, each.total)),
        )
        for each in best[:MOST_ON_PODIUM]
    )
    return Message(
        words("club-podium-title", night=night.number),
        lines(*steps),
        DIVIDER,
        _season(words, table[:SEASON_ON_PODIUM]),
        row(card_button(words, night), Button(words("button-club-season"), Verb.CLUB_SEASON.id(1))),
    )


def season(words: Words, table: list[SeasonRow], page: int) -> Message:
    pages = -(-len(table) // SEASON_PAGE)
    page = max(1, min(page, pages))
    back = Button(words("button-previous"), Verb.CLUB_SEASON.id(page - 1), enabled=page > 1)
    on = Button(words("button-next"), Verb.CLUB_SEASON.id(page + 1), enabled=page < pages)
    return Message(
        _season(words, table[(page - 1) * SEASON_PAGE : page * SEASON_PAGE]),
        small(words("page-of", page=page, pages=pages)) if pages > 1 else None,
        row(back, on) if pages > 1 else None,
    )


def _season(words: Words, rows: list[SeasonRow]) -> str:
    return lines(
        words("club-season-title"),
        small(words("club-season-columns")) if rows else words("club-season-empty"),
        *(
            f"{placed(place, mention(user_id), points)} · {wins} · {signed(spread)} · {nights}"
            for place, user_id, nights, (points, wins, spread) in rows
        ),
    )
