"""A game in a DM between friends, whose messages can be changed only with the tokens of taps."""

from __future__ import annotations

from bot.chat import ids
from bot.chat.ids import Verb
from bot.chat.reply import Reply
from bot.chat.tokens import Token
from bot.common import clock
from bot.storage.enums import Status
from bot.tables.notices import NOT_SENT
from bot.tables.table import Table
from bot.tables.updater import TableUpdater


class FriendsTables:
    def __init__(self, updater: TableUpdater) -> None:
        self._updater = updater

    async def touched(self, reply: Reply, table: Table) -> None:
        """Bring the table up to date with this interaction's token, once it has been answered."""
        tokens = table.outbox.tokens
        if tokens is None or reply.channel_id != table.record.channel_id:
            return
        table.tapped_at[reply.user_id] = clock.now()
        buttons = set() if reply.on_private_message else set(ids.on(reply.interaction.message))
        offer = any(verb.id(table.id) in buttons for verb in (Verb.ACCEPT, Verb.LEAVE))
        stale_offer = offer and table.record.status is not Status.OFFERED
        shows_game = Verb.HAND.id(table.id) in buttons and reply.tapped_id != table.posts.challenge

        def use(token: Token) -> None:
            tokens.add(token)
            if stale_offer:
                table.posts.challenge, table.posts.answered = reply.tapped_id, False
            elif shows_game and token.original.id:
                _adopt(table, token.original.id)
            self._updater.retry(table)
            self._updater.wake(table)

        reply.lend(use)
        if stale_offer or shows_game:
            # Acknowledged in this way, a tap lets the bot change the message that it was on.
            await reply.defer()


def _adopt(table: Table, tapped: int) -> None:
    """A notice or an old table that has been tapped becomes the table, which saves posting one."""
    posts, tokens = table.posts, table.outbox.tokens
    assert tokens is not None
    if tapped == posts.table:
        return
    posts.pings = [(*p[:3], NOT_SENT if p[3] == tapped else p[3]) for p in posts.pings]
    posts.declined = [declined for declined in posts.declined if declined[2] != tapped]
    posts.litter = [message for message in posts.litter if message != tapped]
    ended = table.record.status is Status.OVER and (posts.result or not posts.table)
    if ended or (posts.table and posts.table > tapped and tokens.can_edit(posts.table)):
        posts.litter.append(tapped)
    else:
        posts.litter += [posts.table] if posts.table else []
        posts.table, posts.behind, posts.replacing, table.unsaved = tapped, True, False, True
