"""What a game shows and asks in the terminal."""

from rich.text import Text

from defausse._games import Part
from defausse._words.scene import Scene


class Display:
    """A plain display, for any game. A game's `terminal.py` may give a better one."""

    def seat(self, scene: Scene, seat: int) -> list[Text]:
        """What follows a player's name."""
        return [Text(scene.say("terminal-seat", seat=seat))]

    def middle(self, scene: Scene) -> list[Text]:
        """The lines between the seats and the hand."""
        return [Text(str(scene.view))]

    def prompt(self, scene: Scene) -> str:
        """What is asked. For a forced move it is shown alone, so it must say why."""
        return scene.say("your-turn")

    def headline(self, scene: Scene) -> str:
        """The line that announces the end of a round."""
        return scene.announced("terminal-winner", scene.seen["ranking"][0])

    def honours(self, scene: Scene) -> dict[int, str]:
        """What the round has earned each seat."""
        return {}


_DISPLAY_PART = Part("terminal", "DISPLAY", Display)


def display_of(scene: Scene) -> Display:
    return _DISPLAY_PART.find(scene.seen["game"]) or Display()
