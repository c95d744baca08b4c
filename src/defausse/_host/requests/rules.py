"""The games on offer, and their rules."""

import base64
import functools
from collections.abc import Sequence
from typing import TYPE_CHECKING

from defausse._ai.cast import CAST
from defausse._ai.cast_ratings import RATINGS
from defausse._core.library.house_rules import rules_from
from defausse._core.library.rules_files import rules_from_saved
from defausse._core.rounds.errors import RulesError
from defausse._core.rounds.options import Option
from defausse._games import GAMES
from defausse._host.host import Host
from defausse._host.live import server_messages
from defausse._host.live.state_writer import rules_in_force
from defausse._host.requests import messages
from defausse._host.services import HostSettings
from defausse._table.refusal import malformed

if TYPE_CHECKING:
    from defausse._words.rulebook import Rulebook


async def describe_server(host: Host) -> messages.ServerInfo:
    return server_info(host.bots.offered, host.settings)


def server_info(bots: Sequence[str], settings: HostSettings) -> messages.ServerInfo:
    cast = [
        messages.CastMember(key=key, name=each.name, level=each.level, ratings=RATINGS[key])
        for key, each in CAST.items()
        if key in bots
    ]
    return messages.ServerInfo(
        games={name: _describe_game(name) for name in GAMES},
        bots=[bot for bot in bots if bot not in CAST],
        cast=cast,
        address=settings.address,
        polite=settings.polite,
        features=list(settings.features),
    )


async def check_rules(host: Host, query: messages.RulesQuery) -> server_messages.RulesInForce:
    if query.file is None:
        return rules_in_force(rules_from(query.game, query.rules))
    try:
        saved = base64.b64decode(query.file, validate=True)
    except ValueError:
        raise malformed("file", "It is not base64") from None
    return rules_in_force(await host.compute(lambda: rules_from_saved(query.game, saved)))


async def explain_rules(host: Host, query: messages.RulebookQuery) -> "Rulebook":
    # Fluent is slow to load in a browser.
    from defausse._words import LANGUAGES
    from defausse._words.rulebook import rulebook

    language, polite = query.language, query.polite or host.settings.polite
    if language not in LANGUAGES:
        raise malformed("language", f"It must be one of {', '.join(LANGUAGES)}")
    rules = rules_from(query.game, query.rules)
    return await host.compute(lambda: rulebook(rules, language, polite=polite))


@functools.cache
def _describe_game(name: str) -> messages.GameInfo:
    spec = GAMES[name]
    return messages.GameInfo(
        fewest=spec.fewest,
        most=spec.most,
        presets={preset: rules_from(name, preset).option_values() for preset in spec.presets},
        options=[_describe_option(name, option) for option in spec.options],
    )


def _describe_option(game: str, option: Option) -> messages.OptionInfo:
    is_switch = isinstance(option.classic, bool)
    return messages.OptionInfo(
        key=option.key,
        shape="switch" if is_switch else option.shape,
        choices=[] if is_switch else [v for v in option.values if _is_offered(game, option, v)],
        classic=option.classic,
        topic=option.topic,
    )


def _is_offered(game: str, option: Option, value: object) -> bool:
    """A power cannot be given to a rank that has one of its own."""
    if option.shape == "power":
        try:
            rules_from(game, {option.key: value})
        except RulesError as refusal:
            return refusal.code != "two-powers"
    return True
