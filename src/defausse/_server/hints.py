"""A hint: thought from one seat's view, stored for the table to see, and told to that seat."""

from defausse._cards.notation import read_move
from defausse._coach.reasons import reason_for
from defausse._server import messages
from defausse._server.room import Room
from defausse._server.thinking import Thinking
from defausse._table import changes


async def give_hint(room: Room, thinking: Thinking, person: int, ask: int | None) -> messages.Hint:
    asked = changes.Hint(person=person, ask=ask)
    round = room.table.after(asked).round  # a refusal comes before any thought
    assert round and ask is not None
    view = round.view(round.seat_of(person))
    # With the ask as its seed, a second hint is the first again, and so is not counted.
    move = await thinking.advise(view, seed=ask)
    if not (room.table.round and ask in room.table.round.hints):
        await room.commit(lambda _: asked)
    return messages.Hint(ask=ask, move=move, reason=reason_for(view, read_move(move)))
