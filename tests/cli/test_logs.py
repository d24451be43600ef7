import logging
import sys

import pytest

from bot.cli.logs import RedactingFormatter
from engine import Card


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("headers={'Authorization': 'Bot the.token'}", "the.token"),
        ("url='https://host/api/v10/webhooks/12/aW50ZXJh/messages/@original'", "aW50ZXJh"),
        ("POST /interactions/34/aW50ZXJh/callback", "aW50ZXJh"),
        ("postgresql://me:pa@ss@db/cribbage", "ss@"),
        ("<Button label='10♥' disabled=False>", "10♥"),
        (repr(Card.parse("TH")), "TH"),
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


def test_malformed_log_call_prints_no_arguments(capsys):
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter("the.token"))
    handler.handle(logging.LogRecord("bot", logging.ERROR, "", 7, "%d", ("the.token",), None))
    assert capsys.readouterr().err == "ERROR bot: bad log call on line 7\n"
