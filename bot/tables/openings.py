"""Showing a game's first message as an interaction's answer, outside the bot's rate limit."""

from __future__ import annotations

from bot.chat.reply import Reply
from bot.storage.enums import Status
from bot.tables.friends import FriendsTables
from bot.tables.hands import Hands
from bot.tables.progress import Progress
from bot.tables.public import opening
from bot.tables.table import Table
from bot.tables.updater import TableUpdater


class Openings:
    def __init__(
        self, updater: TableUpdater, hands: Hands, progress: Progress, friends: FriendsTables
    ) -> None:
        self._updater, self._hands, self._progress = updater, hands, progress
        self._friends = friends

    async def answer_with(self, reply: Reply, table: Table) -> bool:
        """Post it as a command's answer. False if it is too late, and the updater will post it."""
        posts, posted = table.posts, None
        await self._friends.touched(reply, table)
        try:
            async with table.sending:
                if posts.challenge is None:
                    started = table.game.state is not None
                    posts.challenge = posted = await reply.public(opening(table))
                    posts.answered = started and posted is not None
        finally:
            posts.as_answer, table.answering, table.unsaved = False, False, True
            posts.unreachable |= reply.missed
            self._updater.wake(table)
        return posted is not None

    async def take_back(self, table: Table) -> None:
        await self._updater.abandon(table)

    async def recognise(self, reply: Reply, table: Table) -> None:
        """A tap on a challenge tells us its id, if a crash had lost that."""
        if table.posts.challenge is None and reply.interaction.message is not None:
            table.posts.challenge = reply.interaction.message.id
            await self._progress.save(table)

    async def redraw(self, reply: Reply, table: Table) -> None:
        """Bring the challenge that was tapped up to date."""
        async with table.sending:
            version = table.game.version
            await self.recognise(reply, table)
            table.posts.shows_pause |= bool(table.pause)
            await reply.replace(opening(table, moved=reply.channel_id != table.record.channel_id))
            if version == table.game.version and table.record.status is Status.OFFERED:
                table.record.shown = 0
            elif version == table.game.version:
                table.posts.answered = True

    async def open_first_hand(self, reply: Reply, table: Table) -> None:
        """Send the member their hand, below the new table if that doesn't take long."""
        await self._updater.wait_for(table, seconds=2)
        await self._hands.open(reply, table)
        if table.pause and reply.tapped_id == table.posts.challenge:
            # With no table, this is where the other players learn why, and find their hands.
            async with table.sending:
                table.posts.shows_pause = True
                await reply.replace(opening(table))
            self._progress.save_soon(table)
