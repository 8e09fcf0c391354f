"""Questions at the terminal, answered by a person or by a pipe."""

import sys

from game.play.session import Session

STOP = "*"
UNDO = "undo"
QUIT = "quit", "exit"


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
            return tidy(self.read(f"{question} "))
        finally:
            # A pipe echoes no newline, and scripts expect each phrase to start a line.
            if not (sys.stdin.isatty() and sys.stdout.isatty()):
                print()

    def read(self, prompt: str) -> str:
        return input(prompt)

    def wait(self, session: Session) -> None:
        """Pass a moment of the other side's turn."""
        session.poll()

    def finish(self) -> None:
        """The game is over. Wait for whatever the other side still owes."""


def tidy(line: str) -> str:
    return line.replace("\N{BYTE ORDER MARK}", "").strip()
