"""Inviting, hosting and joining in the terminal."""

import sys
import time
from collections.abc import Iterator
from random import Random

from game.modes.lobby import Lobby
from game.net.address import relays_for, to_pass_on
from game.play.session import Session
from game.text.console import QUIT
from game.text.network import POLL_SECONDS, Keyboard


def meet(lobby: Lobby, rng: Random, keyboard: Keyboard, site: str) -> Session:
    """Wait for the other player. Raises NetworkError, or EOFError if the player leaves."""
    said, session = {""}, None
    if lobby.line:
        lobby.line.peer.admits_anyone = not sys.stdin.isatty()  # a script cannot be asked
        places = to_pass_on(lobby.line.address) if lobby.line.peer.hosting else []
        waiting = f"Waiting for a guest at {' or '.join(map(str, places))}"
        print(waiting if places else f"Calling {lobby.line.address}", flush=True)
    try:
        while not (session := lobby.poll(rng)):
            for line in _news(lobby, site, said):
                said.add(line)
                print(line, flush=True)
            if lobby.line and (caller := lobby.line.peer.caller):
                lobby.line.peer.answer_the_door(_is_wanted(caller, keyboard))
            elif lobby.correspondence and not lobby.line:
                keyboard.pass_by_hand(lobby.correspondence, site)
                if sys.stdin.isatty() and keyboard.typed and keyboard.typed.popleft() in QUIT:
                    raise EOFError
            time.sleep(POLL_SECONDS)
    finally:
        if not session:
            lobby.close()
    return session


def _news(lobby: Lobby, site: str, said: set[str]) -> Iterator[str]:
    correspondence = lobby.correspondence
    lines = [lobby.advice, lobby.sought and f"Calling {lobby.sought}"]
    if correspondence and not correspondence.direct:
        channel, link = correspondence.channel, correspondence.link
        relays = ", ".join(relays_for(link.route.relays))
        lines.append(f"Turns go by {relays}. A relay sees your address, but not your moves.")
        if channel.their_key:
            lines.append(f"Waiting for {correspondence.name}.")
        else:
            lines.append(f"Give your friend the code {channel.code}")
            lines.append(
                site and f"Or this link: {correspondence.as_link(site, with_letter=False)}"
            )
            lines.append("It lasts a week. You can leave, and come back with: naval-battle resume")
        advice = "Send your friend this line, and paste theirs here:"
        if link.problem and advice not in said:
            lines += link.problem, advice, correspondence.as_link(site, with_letter=True)
    return (line for line in lines if line not in said)


def _is_wanted(caller: str, keyboard: Keyboard) -> bool:
    while True:
        print(f"{caller} is calling. Let them in (y or n)? ", end="", flush=True)
        while keyboard.is_open and not keyboard.typed:
            time.sleep(POLL_SECONDS)
        if not keyboard.typed or (answer := keyboard.typed.popleft().lower()) in QUIT:
            raise EOFError
        if answer in ("y", "yes", "n", "no"):
            return answer.startswith("y")
