terminal-hat = /\ wears the hat
terminal-pile =
    { $count ->
        [0] The pile is empty
       *[other] Pile ({ $count }):
    }
terminal-prompt-attack = Attack: choose who plays next

terminal-open-show = { $name } has { $cards } face up
terminal-open-choose = { $name } lays { $cards } face up
# Each choice has been told already.
terminal-open-swap = { "" }

terminal-mistyped-flip = Say which face-down card to turn over: 1, 2 or 3.
terminal-mistyped-attack = Name the player to attack.

terminal-word-up = up
terminal-word-pickup = pickup pick-up
terminal-word-stop = stop keep
terminal-word-flip = flip
terminal-word-chance = chance
terminal-word-attack = attack

honour-idiot =
    .you = You are the idiot!
    .other = { $name } is the idiot!
