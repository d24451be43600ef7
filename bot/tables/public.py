"""Which of a game's public messages is out of date, and the request that puts it right.

Every message is drawn from the state as it is when its turn comes. So waiting edits collapse
into the newest, and a failed or lost message is simply drawn again.
"""

from __future__ import annotations

from collections.abc import Mapping

from bot.chat.message import Message
from bot.chat.publisher import Publisher, ageing
from bot.common import clock
from bot.games.clocks import ALLOWANCES
from bot.games.past import PastGames
from bot.games.record import RESEATED
from bot.ratings import recording
from bot.storage.database import Database
from bot.storage.enums import Place, Status
from bot.tables.direct import DirectHands
from bot.tables.hands import Hands
from bot.tables.messages import admin, challenge, lobby, result
from bot.tables.messages import table as table_ui
from bot.tables.notices import TableNotices, told_at_once
from bot.tables.progress import Progress
from bot.tables.table import Step, Table


class PublicMessages:
    def __init__(
        self,
        db: Database,
        past: PastGames,
        publisher: Publisher,
        progress: Progress,
        hands: Hands,
        notices: TableNotices,
        direct: DirectHands,
    ) -> None:
        self._db, self._past, self._publisher = db, past, publisher
        self._progress, self._hands, self._notices = progress, hands, notices
        self._direct = direct

    async def prepare(self, table: Table) -> None:
        await self._direct.learn_wishes(table)

    def next_step(self, table: Table) -> Step | None:
        """The next thing to save, post, edit or delete; None if everything is up to date."""
        record, posts = table.record, table.posts
        if table.unsaved:
            return self._save
        if posts.unreachable:
            record.shown = table.game.moves
            return self._direct.unfinished_step(table) or self._direct.next_step(table)
        if record.place is Place.OWN_DM or not table.can_post:
            if record.status is not Status.OFFERED:
                posts.behind |= record.shown != table.game.moves
                record.shown = table.game.moves
        elif step := self._public_step(table):
            return step
        if record.status is Status.OFFERED:
            return None
        # A new hand by DM makes an edit of the last one needless, so notices come first.
        step = self._direct.unfinished_step(table) or self._notices.next_step(table)
        return step or (self._delete_one if posts.litter else self._direct.next_step(table))

    def _public_step(self, table: Table) -> Step | None:
        record, posts = table.record, table.posts
        if record.status is Status.OFFERED:
            stale = not posts.as_answer if posts.challenge is None else record.shown == RESEATED
            return self._offer if stale else self._add_player if _to_add(table) else None
        if not posts.answered or (posts.shows_pause and not table.pause):
            return self._answer
        if record.status is not Status.DROPPED:
            playing = record.status is Status.PLAYING
            number = table.game.view().deal.number
            if record.place is Place.FRIENDS:
                # It keeps one table, which becomes the last deal's record.
                posts.deal = max(posts.deal, number)
            # A solo game keeps one table throughout, which becomes its result.
            if not record.solo and posts.deal < number + (not playing):
                return self._record
            if playing and _table_lags(table):
                return self._table
            if not playing and posts.result is None:
                return self._result
            if not playing and posts.match != record.match:
                return self._correct_result
            if record.voided and posts.void is None:
                return self._void
        return self._add_player if _to_add(table) else None

    async def _save(self, table: Table) -> None:
        await self._progress.save(table)
        table.unsaved = False

    async def _offer(self, table: Table) -> None:
        posts, version = table.posts, table.game.version
        shown = await self._publisher.show(
            table.outbox, "challenge", opening(table), posts.challenge
        )
        table.unsaved |= shown != posts.challenge
        posts.challenge = shown
        if version == table.game.version:
            table.record.shown = 0

    async def _answer(self, table: Table) -> None:
        posts, message, paused = table.posts, opening(table), bool(table.pause)
        if posts.challenge is not None:
            await self._publisher.edit(table.outbox, posts.challenge, message)
        elif table.game.state and not posts.as_answer:
            posts.challenge = await self._post(table, "challenge", message)
        posts.answered, posts.shows_pause = True, paused

    async def _record(self, table: Table) -> None:
        """Turn a finished deal's table into its record."""
        posts = table.posts
        deal = await self._past.deal(table.game, posts.deal)
        if posts is not table.posts:
            # The game has been read again meanwhile, and another process had got further.
            return
        await self._show_deal(table, table_ui.record(table.context(), deal), anew=False)
        posts.deal, posts.table = posts.deal + 1, None

    async def _table(self, table: Table) -> None:
        game, posts = table.game, table.posts
        moves, old, context = game.moves, posts.table, table.context()
        # The first table tells those who haven't opened a hand that the game is on.
        first = old is None and posts.deal == 1
        ping = [
            table.record.users[s]
            for s in table.record.people
            if first and not (game.has_looked(s) or told_at_once(game, s))
        ]
        overdue, deadline = _overdue(context.deadlines), _first(context.deadlines)
        message = table_ui.table(context, game.view(), ping)
        asked_by = table.bring_down if old else None
        aged = old and table.outbox.tokens is None and ageing(old)
        posts.behind = False
        try:
            await self._show_deal(table, message, anew=bool(asked_by or aged))
        except BaseException:
            posts.behind = table.outbox.tokens is not None
            raise
        if posts.table != old:
            if asked_by:
                self._hands.stay(table, but_for=asked_by)
            self._hands.refresh(table)
        # Whatever has happened meanwhile joins the back of the queue, so no table starves.
        table.lagging_since = None
        table.record.shown, posts.deadline = moves, deadline
        posts.overdue = overdue

    async def _show_deal(self, table: Table, message: Message, anew: bool) -> None:
        posts = table.posts
        old = posts.table

        async def note_replacing() -> None:
            if old is not None and not posts.replacing:
                posts.replacing = True
                await self._save(table)

        shown = await self._publisher.show(
            table.outbox,
            f"deal {posts.deal}",
            message,
            old,
            anew=anew or posts.replacing,
            before_posting=note_replacing,
        )
        if shown != old:
            # In a DM between friends, a tap may have chosen another table meanwhile.
            posts.litter += [posts.table] if posts.table and posts.table != old else []
            posts.table = shown
            table.unsaved, table.bring_down, posts.replacing = True, None, False
            posts.litter += [old] if old else []

    async def _result(self, table: Table) -> None:
        message, posts = await self._result_message(table), table.posts
        if table.record.solo:
            # With no table known, this still finds one whose post was never acknowledged.
            await self._show_deal(table, message, anew=False)
            posts.result, posts.table, table.unsaved = posts.table, None, True
        else:
            posts.result = await self._post(table, "result", message, may_be_stale=False)
        posts.match = table.record.match

    async def _correct_result(self, table: Table) -> None:
        """After a void, of this game or an earlier one of its match."""
        match = table.record.match
        if table.posts.result:
            await self._publisher.edit(
                table.outbox, table.posts.result, await self._result_message(table)
            )
        table.posts.match = match

    async def _result_message(self, table: Table) -> Message:
        async with self._db.read() as db:
            changes = await recording.changes(db, table.id)
        return result.result(table.context(), table.game.view(), changes)

    async def _void(self, table: Table) -> None:
        await self._correct_result(table)
        message = admin.voided(table.context())
        table.posts.void = await self._post(table, "void", message, may_be_stale=False)

    async def _add_player(self, table: Table) -> None:
        seat, user_id = _to_add(table)[0]
        await self._publisher.add_to_thread(table.outbox, user_id)
        table.posts.added.append(seat)

    async def _delete_one(self, table: Table) -> None:
        litter = table.posts.litter
        await self._publisher.delete(table.outbox, litter[0])
        del litter[0]

    async def _post(
        self, table: Table, name: str, message: Message, may_be_stale: bool = True
    ) -> int:
        sent = await self._publisher.post(table.outbox, name, message, may_be_stale)
        table.unsaved = True
        return sent


def opening(table: Table, *, moved: bool = False) -> Message:
    """A game's first message: the challenge, or how it was answered."""
    game = table.game
    if game.record.status is Status.OFFERED:
        draw = challenge.offer if game.record.rules.players == 2 else lobby.lobby
        return draw(table.context(), game.lapses_at)
    return challenge.answered(table.context(), game.view() if game.state else None, moved=moved)


def _to_add(table: Table) -> list[tuple[int, int]]:
    """Who has yet to be added to the game's own thread. Until it starts, only one seat is sure."""
    record, posts = table.record, table.posts
    if not (posts.own_thread and record.unfinished):
        return []
    seats = record.people if record.status is Status.PLAYING else [record.challenger]
    return [(s, user) for s in seats if s not in posts.added and (user := record.users[s])]


def _table_lags(table: Table) -> bool:
    record, posts = table.record, table.posts
    if posts.table is None or posts.replacing or table.bring_down or posts.behind:
        return True
    if record.shown != table.game.moves:
        return True
    # After the clocks have been stopped, or the host's has jumped, the table's deadline is wrong.
    deadlines = table.game.deadlines()
    drift = abs(_first(deadlines) - posts.deadline)
    if record.stalls.since is None and drift > ALLOWANCES[record.pace].slack:
        return True
    return bool(table.game.clocks.grace) and _overdue(deadlines) != posts.overdue


def _first(deadlines: Mapping[int, int]) -> int:
    """As the table shows it."""
    return clock.on_discord(min(deadlines.values())) if deadlines else 0


def _overdue(deadlines: Mapping[int, int]) -> bool:
    now = clock.now()
    return any(deadline <= now for deadline in deadlines.values())
