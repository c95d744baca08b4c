"""`defausse rules`: the rules in force, in words or as data."""

import json
import shutil
import textwrap

import typer

from defausse._cli.arguments import AsJson, GameName, HouseRules, checked_rules
from defausse._rounds.rules import Rules


def rules(game: GameName, rules: HouseRules = None, as_json: AsJson = False) -> None:
    """Print the rules in force, in the terminal's language."""
    in_force = checked_rules(game, rules)
    typer.echo(json.dumps(in_force.option_values()) if as_json else _in_words(in_force))


def _in_words(rules: Rules) -> str:
    from defausse._words import Speaker, system_language
    from defausse._words.rulebook import rulebook

    language = system_language()
    book, house_rule = rulebook(rules, language), Speaker(language, "rules")("rules-house-rule")
    width = max(40, min(100, shutil.get_terminal_size().columns))
    lines = [f"{book.title} — {rules.name or rules.preset}"]
    lines += textwrap.wrap(book.goal, width)
    for section in book.sections:
        lines += ["", section.title.upper()]
        for paragraph in section.paragraphs:
            title = paragraph.title + (f" ({house_rule})" if paragraph.changed else "")
            text = f"{paragraph.rule or '':5}{title}. {paragraph.text}"
            lines += textwrap.wrap(text, width, subsequent_indent=" " * 5)
    for closing in (book.advice, book.footnote):
        lines += ["", *textwrap.wrap(closing, width)]
    return "\n".join(lines)
