the-table = The table
your-place = Your cards and moves
your-hand = Your hand: { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
your-turn = Your turn
round-number = Round { $round }
rules = Rules
    .loading = Fetching the rules…
    .changed = House rule
    .advice = Good to know
latest-moves = Latest moves
waiting-for =
    { $others ->
        [0] { $name } is playing…
       *[other] The others are choosing…
    }
not-yet = Wait for your turn.

## Seats

seat-bot = bot
seat-hat = wears the hat
seat-deciding = to play
seat-cards = { $count } in hand
seat-passed = Passed
seat-ahead = Ahead
place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
table-cards =
    { $up ->
        [0] No face-up cards
       *[other] Face up: { $cards }
    }. Face down: { $down }
face-down-card = Face-down card { $position }
title-president = President
    .you = You are President!
    .other = { $name } is President!
title-vice-president = Vice-president
title-neutral = Neutral
title-secretary = Secretary
title-scum = Scum
    .polite = Sweeper

## The middle of the table

stock = Stock: { $count }
burned = Burned: { $count }
pile =
    { $count ->
        [0] The pile is empty
       *[other] Pile of { $count }, with { $cards } on top
    }
heap-stock = The pack
heap-offer = On offer: { $cards }
heap-beaten =
    { $count ->
        [0] Nothing beaten yet
       *[other] Beaten: { $cards }
    }
heap-top =
    { $count ->
        [0] No trick yet
       *[other] To beat: { $cards }
    }
demand-called = Opening: { $rank }
demand-anything = Any card
demand-higher = { $rank } or higher
demand-lower = { $rank } or lower
demand-match = { $rank } or nothing
demand-size =
    { $size ->
        [1] Singles
        [2] Pairs
        [3] Triples
       *[other] Sets of { $size }
    }
reversed = Reversed
in-revolution = Low beats high
sweep = Sweep

## What the player is asked

prompt-swap = Choose your best 3 cards to lay face up
prompt-opening = Open with { $card }, or pass
prompt-cannot-open = You need { $card } to open: pass
prompt-anything = Your turn: play any card
prompt-higher = Your turn: { $card } or higher
prompt-lower = Your turn: { $card } or lower
prompt-again = After a 2, play again: any card
prompt-match = You drew { $card }: add it or keep it
prompt-flip = Your turn: flip a face-down card
prompt-pickup = Nothing goes: pick up the pile
prompt-chance = Nothing goes: try the stock or pick up
prompt-offer =
    { $count ->
        [one] Do you want this card?
       *[other] Do you want these cards?
    }
prompt-return = Choose { card-count } for { $name }
prompt-lead = You lead: play what you like
prompt-beat =
    { $equal ->
        [yes] Your turn: { $cards } or higher
       *[no] Your turn: beat { $cards }
    }
prompt-under =
    { $equal ->
        [yes] Your turn: { $cards } or lower
       *[no] Your turn: go below { $cards }
    }
prompt-or-nothing = Your turn: { $cards } or nothing
prompt-pass = Nothing goes: pass

## The hand and its buttons

stack-chosen = { $count } chosen
stack-again = press again to play
stack-unplayable = cannot go
set-minus = Fewer cards
set-plus = More cards
pick-more = Choose { $count } more
move-play = Play { $cards }
move-up = Lay them face up
move-give = Give { $cards }
move-pass = Pass
move-stop = Keep
move-accept = Accept
move-refuse = Refuse
move-chance = Try the stock
move-pickup = Pick up
    .question = Pick up { card-count }?
    .warning = You could still play. The whole pile would go into your hand.
    .yes = Yes, pick up
    .which = A face-up card comes with the pile. Which one?
    .with = Pick up with: { $rank }
power-reset = goes on anything and resets the pile
power-burn = burns the pile
power-three = three in a row burn the pile
power-lower = the next card must be no higher
power-transparent = see-through
power-skip = skips the next player
power-reverse = reverses the order of play
power-one-fewer = needs one card fewer
power-closes = wins the trick at once

## Words that pop up on the table

shout-pass = Pass
shout-skip = Skipped!
shout-stop = Keeps it
shout-out = Out!
shout-foul = Foul!
shout-chance = Chance!
shout-pickup = Picks up
shout-refuse = No thanks
shout-tribute = Tribute
shout-give = In return
shout-trick = My trick!
shout-burn = Burned!
shout-reverse = Reverse!
shout-revolution = Revolution!
shout-stalemate = Stalemate

## The end of a round

ranking = Ranking
forfeited = swept a trick
next-round = Next round
honour-idiot = The idiot
    .you = You are the idiot!
    .other = { $name } is the idiot!
honour-winner = Winner
    .you = You win!
    .other = { $name } wins!
