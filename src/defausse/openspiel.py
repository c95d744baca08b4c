"""Importing this registers `defausse_idiot` and `defausse_president` with OpenSpiel.

Both take the parameters `players` and `rules` (a preset's name, or the path of a rules file).
"""

from defausse._extras import needs_extra

with needs_extra("openspiel"):
    from defausse._research import spiel as _spiel
    from defausse._research.ismcts import ISMCTS
    from defausse._research.spiel import state_from_view

__all__ = ["ISMCTS", "state_from_view"]

_spiel.register_games()
