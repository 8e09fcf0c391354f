"""What mail and chat programs, and their users, do to a text."""

import textwrap

from hypothesis import strategies as st

GREETINGS = ["Hi Bob,", "Look at this naval-battle record:", "On 1 May, Ann wrote:", "", "OK so 2"]
SIGNATURES = ["Cheers,", "Ann", "-- ", "Sent from my phone", "end of story", "", "Room 101"]


@st.composite
def sent(draw, text):
    lines = text.splitlines()
    if width := draw(st.sampled_from([0, 60, 72, 78])):
        lines = [part for line in lines for part in textwrap.wrap(line, width)]
    if fence := draw(st.sampled_from(["", "```", "```text"])):
        lines = [fence, *lines, "```"]
    before, after = (draw(st.lists(st.sampled_from(some))) for some in (GREETINGS, SIGNATURES))
    quote = draw(st.sampled_from(["", "> ", ">", "> > ", "    ", "\N{NO-BREAK SPACE}"]))
    end = draw(st.sampled_from(["\n", "\r\n", " \n", f"\n{quote}\n"]))
    return "".join(quote + line + end for line in [*before, *lines, *after])
