"""Bugs put into a copy of the bot on purpose, one for each thing that a chaos run counts."""

import shutil

from tests.support.paths import ROOT

# The file, the text to replace, and what replaces it.
MUTATIONS = {
    # A move is announced before it is saved.
    "lost": (
        "bot/tables/registry.py",
        "if await self._commit(table, saving, lambda log:",
        """async def later():
            await asyncio.sleep(0.5)
            async with self._db.write() as db:
                await write(db)

        if not view and asyncio.create_task(later()) or await self._commit(
            table, saving, lambda log:""",
    ),
    # A button that has been used counts again.
    "doubled": (
        "bot/tables/moves.py",
        "read(seat, view) if view.decision == decision else None",
        "read(seat, view)",
    ),
    # The table shows one of the first seat's cards.
    "leaked": (
        "bot/tables/courier.py",
        "message = table_ui.table(",
        "message = (lambda *args: table_ui.Message(*table_ui.table(*args).blocks, "
        "*(card.label for card in table.view(0).hand[:1])))(",
    ),
    # A delivery that has failed is never tried again.
    "stuck": (
        "bot/tables/keeper.py",
        "if clock.now() < delivery.retry_at",
        "if delivery.failures:\n            return None\n"
        "        if clock.now() < delivery.retry_at",
    ),
}


def broken_copy(kind, folder):
    for package in ("bot", "cogs", "engine"):
        shutil.copytree(ROOT / package, folder / package)
    name, old, new = MUTATIONS[kind]
    text = (folder / name).read_text(encoding="utf-8")
    if text.count(old) != 1:
        raise LookupError(f"{name} has changed: update the {kind!r} mutation to match")
    (folder / name).write_text(text.replace(old, new), encoding="utf-8")
    return folder
