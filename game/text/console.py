"""Questions at the terminal, answered by a person or by a pipe."""

import sys

STOP = "*"


def ask(question: str) -> str:
    """One trimmed answer. Raises EOFError at the end of input."""
    if sys.stdin is None:
        raise EOFError
    try:
        return input(f"{question} ").replace("\N{BYTE ORDER MARK}", "").strip()
    finally:
        # A pipe echoes no newline, and scripts expect each phrase to start a line.
        if not (sys.stdin.isatty() and sys.stdout.isatty()):
            print()
