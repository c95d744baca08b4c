### `defausse play`. It also speaks from cards.ftl, events.ftl, page.ftl, refusals.ftl and table.ftl.

terminal-welcome = Answer with a move’s number, or type the move. Also: hint, rules, help, quit.
terminal-help =
    A number alone picks that move from the list: it is never a card.
    You can also type a move, as in “play 7 7”, or just its cards, as in “7 7” or “K”.
    Enter plays your only move.
    hint: the move that the expert would make
    rules: the rules of this table
    quit: leave the game, as Ctrl-C does
terminal-goodbye = Thanks for playing!
terminal-you = You
terminal-out = out
terminal-hat = /\ wears the hat
terminal-hand = Your hand:
terminal-pile =
    { $count ->
        [0] The pile is empty
       *[other] Pile ({ $count }):
    }
terminal-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
terminal-list = { $first } and { $last }
terminal-stop = Stop here
terminal-hint = Hint: { $number }) { $move }

terminal-mistyped =
    .empty = There is more than one move.
    .number = No move has the number { $word }.
    .word = I don’t know “{ $word }”.
    .flip = Say which face-down card to turn over: 1, 2 or 3.
    .extra = “{ $word }” does not go with those cards.
    .no-cards = “{ $word }” needs its cards.
terminal-how =
    { $count ->
        [1] Press Enter for your only move, “{ $example }”.
       *[other] Type a number from 1 to { $count }, or a move such as “{ $example }”.
    }

# What can be typed. The first word is the one shown; all are understood, in either language.
terminal-words =
    .play = play
    .pass = pass
    .up = up
    .pickup = pickup pick-up
    .stop = stop keep
    .flip = flip
    .chance = chance
    .accept = accept
    .refuse = refuse
    .give = give
    .hint = hint h
    .rules = rules
    .help = help ?
    .quit = quit exit
    .next = next yes y
