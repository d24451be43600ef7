"""Slash commands and buttons: read the options, call bot/, reply. No rules, no SQL."""
