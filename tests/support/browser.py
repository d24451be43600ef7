"""Drives the demo's page in a real browser, as a player would."""

import re
from contextlib import asynccontextmanager
from itertools import combinations

from playwright.async_api import async_playwright

from engine import Card, score_show
from tests.support.command import cribbage_bot

PHONE = {"width": 360, "height": 800}
CARD = re.compile(r"(10|[2-9AJQK])[♠♥♦♣]")
# Chromium would otherwise call home.
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# Without a graphics card it would emulate one.
FLAGS = [*OFFLINE, "--disable-gpu"]


@asynccontextmanager
async def demo(chromium, folder):
    """Start `cribbage-bot demo`. Yields it, and a function that opens a player's window."""
    async with (
        cribbage_bot("demo", "--no-browser", cwd=folder, TMPDIR=str(folder)) as command,
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=chromium, args=FLAGS) as browser,
    ):
        url = await command.line_with("http://127.0.0.1")

        async def window(player, viewport=PHONE, **options):
            page = await browser.new_page(viewport=viewport, reduced_motion="reduce", **options)
            await page.goto(url)
            seat = Window(page)
            await seat.view_as(player)
            return seat

        yield command, window


class Window:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator("#channel-message-list article.channel-message")
        # The newest private message.
        self.hand = self.messages.filter(has=page.locator(".message-ephemeral-note")).last

    async def settled(self):
        await self.page.wait_for_function("() => window.simcordPreview?.ready")

    async def view_as(self, player):
        await self.settled()
        await self.page.locator("#viewer-picker").select_option(label=player)
        await self.settled()

    async def slash(self, command, **members):
        """Send a slash command. Each option names a member."""
        suggestions = self.page.locator("[role=option]:visible")
        await self.page.locator("#channel-composer-input").fill(f"/{command}")
        await suggestions.filter(has_text=command).first.click()
        for option, member in members.items():
            await self.page.locator(".command-ghost").click()
            await suggestions.filter(has_text=option).first.click()
            await suggestions.filter(has_text=member).first.click()
        await self.settled()
        chip = self.page.locator("[data-command-chip]")
        # With the list of options open, Enter would pick one instead of sending.
        await chip.press("Escape")
        await self._act(lambda: chip.press("Enter"))

    def button(self, label):
        """The newest button with this label."""
        return self.messages.get_by_role("button", name=label, exact=True).last

    async def tap(self, button):
        await self._act((self.button(button) if isinstance(button, str) else button).click)

    async def playable_cards(self):
        return await self.hand.locator("button:enabled").filter(has_text=CARD).all()

    async def take_turn(self):
        """Discard, or play the first legal card. False if it is not this seat's move."""
        cards = await self.playable_cards()
        if len(cards) == 6:
            labels = [CARD.search(await card.inner_text())[0] for card in cards]
            cards = [*(cards[position] for position in worst_two(labels)), "Send to crib"]
        else:
            cards = cards[:1]
        for button in cards:
            await self.tap(button)
        return bool(cards)

    async def _act(self, gesture):
        last = "window.simcordPreview.lastAction"
        request = f"({last}?.requestId ?? null)"
        before = await self.page.evaluate(request)
        await gesture()
        await self.page.wait_for_function(
            f"before => window.simcordPreview.ready && {request} !== before", arg=before
        )
        receipt = await self.page.evaluate(last)
        assert receipt["settlement"] == "settled", receipt


def worst_two(labels):
    """The positions to discard. Keeping good hands ends a game several deals sooner."""
    hand = [Card.parse(label) for label in labels]
    starters = [card for rank in "A23456789TJQK" if (card := Card.parse(f"{rank}S")) not in hand]

    def worth_without(pair):
        kept = [card for position, card in enumerate(hand) if position not in pair]
        return sum(score_show(kept, starter).points for starter in starters)

    return max(combinations(range(6), 2), key=worth_without)
