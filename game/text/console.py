"""Questions at the terminal, answered by a person or by a pipe."""

import sys
from typing import TextIO

from game.formats.text_file import STANDARD_INPUT, FileError
from game.play.session import Session

STOP = "*"
UNDO = "undo"
QUIT = "quit", "exit"
LONGEST_ANSWER = 10_000


class Console:
    def ask(self, question: str, advice: str) -> str:
        """One trimmed answer. `help` gets the advice. Raises EOFError at `quit` or the end."""
        while (answer := self._answer(question)).lower() in ("help", "?"):
            print(f"{advice}\nAnswer 'quit' to leave.")
        if answer.lower() in QUIT:
            raise EOFError
        return answer

    def _answer(self, question: str) -> str:
        try:
            return self.read(f"{question} ")
        finally:
            # A pipe echoes no newline, and scripts expect each phrase to start a line.
            if not (sys.stdin.isatty() and sys.stdout.isatty()):
                print()

    def read(self, prompt: str) -> str:
        print(prompt, end="", flush=True)
        return read_line(sys.stdin)

    def wait(self, session: Session) -> None:
        """Pass a moment of the other side's turn."""
        session.poll()

    def finish(self) -> None:
        """The game is over. Wait for whatever the other side still owes."""

    def leave(self) -> None:
        """The player is going, whether the game is over or not."""


def read_line(stdin: TextIO) -> str:
    """Raises EOFError at the end of input, and FileError for a line that has no end in sight."""
    line = stdin.readline(LONGEST_ANSWER + 1)
    if not line:
        raise EOFError
    if len(line.removesuffix("\n")) > LONGEST_ANSWER:
        cause = f"an answer is longer than the limit of {LONGEST_ANSWER:,} characters."
        raise FileError(STANDARD_INPUT, cause)
    return line.replace("\N{BYTE ORDER MARK}", "").strip()
