"""Cards and scores as people type them, in any of the bot's languages.

Nothing with a meaning is dropped. Text is split into `tokens`; `amounts` and `pairing` list every
set of cards that those can stand for; and `hands` takes them only if the doubt changes nothing.
"""

from bot.chat.typed.hands import Hand, read_cards, read_hand
from bot.chat.typed.scores import Standing, read_scores

__all__ = ["Hand", "Standing", "read_cards", "read_hand", "read_scores"]
