"""The stand-in as a whole: one port, and the things that members do."""

from aiohttp import web

from tests.support.wire import openapi, payloads
from tests.support.wire.faults import Faults
from tests.support.wire.gateway import Gateway
from tests.support.wire.interactions import Interaction
from tests.support.wire.limits import Limits
from tests.support.wire.rest import BASE, Rest
from tests.support.wire.world import Guild, Snowflakes


class Discord:
    """Use it with `async with`. It checks against the OpenAPI file that DISCORD_OPENAPI names."""

    token = "made-up.for_the.stand-in"

    def __init__(self, *, rate_scale=1, shards=1, seed=0):
        self.shards = shards
        self.new_id = Snowflakes()
        self.guilds, self.channels, self.interactions = {}, {}, {}
        self.commands = []
        # Each is called with a message whenever one appears or changes.
        self.watchers = []
        self.limits, self.faults = Limits(rate_scale), Faults(seed)
        self.gateway, self.rest = Gateway(self), Rest(self, openapi.from_environment())

    async def __aenter__(self):
        self._runner = web.ServerRunner(
            web.Server(self._serve, access_log=None), shutdown_timeout=0.1
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2048).start()
        port = self._runner.addresses[0][1]
        self.api_url = f"http://127.0.0.1:{port}{BASE}"
        self.gateway_url = f"ws://127.0.0.1:{port}/gateway"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    async def _serve(self, request):
        return await (self.rest if request.path.startswith(BASE) else self.gateway).serve(request)

    def guild(self):
        guild = Guild(self, len(self.guilds))
        self.guilds[guild.id] = guild
        guild.add_bot()
        return guild

    def command(self, member, channel, path, /, **options):
        """Run a slash command. Nothing waits, so two calls in a row race."""
        data = payloads.command(self.commands, channel, path, options)
        return self._send(Interaction(member, channel), data)

    def tap(self, member, message, button):
        """Tap a button, given by its verb, or kept from an earlier look at the message."""
        button = message.button(button) if isinstance(button, str) else button
        assert button and button.enabled, "nobody could tap that button"
        assert message.viewer in (None, member), "the member can't see that message"
        data = {"custom_id": button.custom_id, "component_type": 2}
        return self._send(Interaction(member, message.channel, message), data)

    def _send(self, interaction, data):
        channel = interaction.channel
        while self.interactions and (oldest := next(iter(self.interactions.values()))).expired:
            del self.interactions[oldest.token]
        if not channel.gone and not channel.locked:
            if channel.archived:
                channel.set_thread(archived=False)
            self.interactions[interaction.token] = interaction
            interaction.delivered = self.gateway.dispatch(
                channel.guild.id, "INTERACTION_CREATE", payloads.interaction(interaction, data)
            )
        return interaction
