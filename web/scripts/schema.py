"""Prints the JSON Schema of each file that messages.js writes."""

import json
from pathlib import Path

from pydantic import TypeAdapter

from defausse._core import view_types
from defausse._games import GAMES
from defausse._host.clubs import messages as club_messages
from defausse._host.live import client_messages, server_messages
from defausse._host.replays import messages as replay_messages
from defausse._host.requests import messages
from defausse._host.solo import messages as solo_messages
from defausse._server.sharing import routes as sharing
from defausse._words import rulebook

SENT = {
    client_messages: ["ClientMessage"],
    messages: ["NewTable", "NewPlayer", "NewGuest", "DeviceCode", "RulesQuery"],
    replay_messages: ["TryAgain"],
}
RECEIVED = {
    server_messages: ["ServerMessage", "RulesInForce"],
    messages: ["Admission", "Claimed", "WaitingClaim", "ServerInfo"],
    view_types: ["CommonKeys"],
    rulebook: ["Rulebook"],
    replay_messages: ["ReplayLink", "Replay", "Position", "ReviewProgress", "Lines"],
    club_messages: [
        *("Founding", "Membership", "ClubLink", "ClubAtTable", "ClubInfo", "ClubStandings"),
        *("ClubRound", "ClubFeats", "Welcome", "ClubClaimed", "ClubName", "PastGuest"),
    ],
    solo_messages: ["Par", "Puzzles", "Solution", "RatingHistory"],
    sharing: ["Network"],
}

roots, definitions = TypeAdapter.json_schemas(
    (name, mode, TypeAdapter(getattr(module, name)))
    for mode, modules in (("validation", SENT), ("serialization", RECEIVED))
    for module, names in modules.items()
    for name in names
)
unions = {
    name: {"title": name, **schema} for (name, _), schema in roots.items() if "oneOf" in schema
}
models = {**definitions["$defs"], **unions}
wire = {"title": "Wire", "anyOf": [{"$ref": f"#/$defs/{name}"} for name in models], "$defs": models}
views = {
    f"src/games/{game}/view-types.ts": TypeAdapter(view_types.VIEW_PART.of(game)).json_schema()
    for game in GAMES
    if Path(f"src/games/{game}").is_dir()
}
print(json.dumps({"src/wire/messages.ts": wire, **views}))
