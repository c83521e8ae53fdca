"""Keeping visitors' addresses and their links' secrets out of the server's log."""

import logging
import re

#: waitress names a connection that fails by its visitor's address.
_CONNECTION = re.compile(r"<waitress\.[^<>]*>")
#: waitress and Flask give the path of a request that fails. No other path holds a secret.
_LINK_TO_RESUME = re.compile(r"/resume/\S+")


def keep_private() -> None:
    """Censor what waitress and Flask log. Neither keeps a log of the requests that succeed."""
    for name in ("waitress", "wordfoil"):
        logging.getLogger(name).addFilter(_censor)


def _censor(record: logging.LogRecord) -> bool:
    message = _CONNECTION.sub("<a connection>", record.getMessage())
    record.msg, record.args = _LINK_TO_RESUME.sub("/resume/...", message), ()
    return True
