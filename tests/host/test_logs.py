import logging
import sys

import pytest

from bot.logs import RedactingFormatter


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("headers={'Authorization': 'Bot the.token'}", "the.token"),
        ("url='https://host/api/v10/webhooks/12/aW50ZXJh/messages/@original'", "aW50ZXJh"),
        ("POST /interactions/34/aW50ZXJh/callback", "aW50ZXJh"),
        ("postgresql://me:pa@ss@db/cribbage", "ss@"),
        ("<Button label='10♥' disabled=False>", "10♥"),
    ],
)
def test_secrets_are_hidden_in_messages_and_tracebacks(text, secret):
    try:
        raise OSError(text)
    except OSError:
        record = logging.LogRecord("discord", logging.ERROR, "", 0, "%s", (text,), sys.exc_info())
    line = RedactingFormatter("the.token").format(record)
    assert secret not in line
    assert line.count("[hidden]") == 2
