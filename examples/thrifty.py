"""A bot for both games. From this folder: defausse arena idiot thrifty:Thrifty random"""

from defausse import Move, Rank, View


class Thrifty:
    """Sheds its lowest rank, all of it at once, and keeps the high cards for the end."""

    def choose(self, view: View) -> Move:
        return min(view.legal_moves, key=self.cost)

    def cost(self, move: Move) -> int:
        if move.verb == "play":
            return 20 * move.ranks[0] - len(move.ranks)
        if move.verb == "up":
            return -sum(move.ranks)
        if move.verb == "give":
            return sum(move.ranks)
        # Passing and picking up are the last resort.
        return 20 * (Rank.JOKER + 1) + (move.verb == "pickup")
