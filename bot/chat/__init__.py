"""The adapter to discord.py: commands, replies, messages and the requests that send them."""
