"""Idiot in the terminal."""

from typing import Final

from rich.text import Text

from defausse._words.display import Display
from defausse._words.scene import Scene

_PILE_CARDS_SHOWN: Final = 6


class IdiotDisplay(Display):
    def seat(self, scene: Scene, seat: int) -> list[Text]:
        player = scene.seen["seats"][seat]
        return [
            scene.holding(seat, player["cards"]),
            scene.drawn(player["face_up"]),
            Text(" ".join("[?]" for _ in player["face_down"]), "blue"),
            Text(self.honours(scene).get(seat, ""), "magenta"),
        ]

    def middle(self, scene: Scene) -> list[Text]:
        say, seen, pile = scene.say, scene.seen, scene.seen["pile"]
        heaps = [say("stock", count=seen["stock"]), say("burned", count=len(seen["burned"]))]
        heaps += [say("reversed")] * (seen["direction"] < 0)
        return [
            Text("   ".join(heaps)),
            Text.assemble(
                say("terminal-pile", count=len(pile)),
                " … " if len(pile) > _PILE_CARDS_SHOWN else " ",
                scene.drawn(pile[-_PILE_CARDS_SHOWN:], "bold yellow"),
            ),
        ]

    def prompt(self, scene: Scene) -> str:
        say, seen, verbs = scene.say, scene.seen, {move.verb for move in scene.view.legal_moves}
        phase, way = seen["phase"], "lower" if seen["lower"] else "higher"
        rank = seen["called"] or (seen["pile"][-1] if phase == "match" else seen["facing"])
        card = say(f"card-{rank}") if rank else ""
        if phase in ("cut", "attack"):
            return say(f"terminal-prompt-{phase}")
        if "flip" in verbs:
            return say("prompt-flip")
        if phase == "opening" and "play" not in verbs:
            return say("prompt-cannot-open", card=card)
        if phase != "turn":
            return say(f"prompt-{phase}", card=card)
        if "play" in verbs:
            return say(f"prompt-{way}", card=card) if rank else say("prompt-anything")
        # Higher cards may be of no use, and the card that counts may not be the top one.
        demand = say(f"demand-{way}", rank=say(f"card-{rank}.name"))
        return f"{demand}. {say('prompt-chance' if 'chance' in verbs else 'prompt-pickup')}"

    def headline(self, scene: Scene) -> str:
        if scene.view.rules["goal"] == "first-out":
            return scene.announced("terminal-winner", scene.seen["ranking"][0])
        return scene.announced("honour-idiot", scene.seen["ranking"][-1])

    def honours(self, scene: Scene) -> dict[int, str]:
        return {} if scene.hat is None else {scene.hat: scene.say("terminal-hat")}


DISPLAY: Final = IdiotDisplay()
