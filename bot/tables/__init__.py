"""A game as Discord shows it: its challenge, table, hands and pings."""
