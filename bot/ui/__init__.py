"""From a view of a game to a message. Nothing here talks to Discord or the database."""
