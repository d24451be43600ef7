"""Why PostgreSQL failed, in words that say what to do."""

import re

import psycopg

# A failure to connect has no code, only libpq's or the server's text. The first match counts.
REASONS = {
    "root certificate file|home directory to locate root certificate": (
        "sslmode=verify-full and verify-ca need a root certificate, and none can be read; "
        "add sslrootcert=system, or sslrootcert= and the path of the provider's CA file"
    ),
    "certificate verify failed": (
        "the server's certificate has expired or is not signed by a root in sslrootcert; "
        "set sslrootcert to the path of the provider's CA file"
    ),
    "does not match host name": (
        "sslmode=verify-full found another name on the server's certificate; "
        "use the host name that the provider gives"
    ),
    "server does not support SSL": (
        "sslmode asks for TLS, which the server doesn't offer; turn it on there, "
        "or remove the option on a network that you trust"
    ),
    "channel binding": (
        "channel_binding=require needs TLS and a SCRAM password, and this connection lacks one; "
        "use the server's direct address with sslmode=require, or remove the option"
    ),
    "(password|SASL) authentication failed": "the user or the password is wrong",
    "no password supplied": "the server wants a password, and the address has none",
    'database ".*" does not exist|no such database': "there is no such database",
    'pg_hba.conf|role ".*" (does not exist|is not permitted)': (
        "the server doesn't let this user in from here, or wants sslmode=require"
    ),
    "the database system is": "the server is starting or stopping",
    "resolve host|translate host name": "there is no such host",
    "Connection refused|timeout expired|Is the server running": "nothing answers there",
    "unsupported startup parameter": "the pooler doesn't take options=; remove it",
}
_WHERE = re.compile(r"^(connection (is bad|failed|to server .*? failed): |FATAL: +)+")


def reason(error: psycopg.Error, password: str | None = None) -> str:
    text = str(error)
    for pattern, words in REASONS.items():
        if re.search(pattern, text):
            return words
    line = _WHERE.sub("", text.partition("\n")[0]).rstrip(".")
    if password:
        line = line.replace(password, "[hidden]")
    return line or "the connection failed"
