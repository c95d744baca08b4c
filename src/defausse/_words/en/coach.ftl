### Hints, and the reason for a move. $cards is cards in words.

hint = Hint
    .thinking = The expert is thinking…
    .count =
        { $count ->
            [one] One hint
           *[other] { $count } hints
        }
news-hint = { $name } has asked for a hint.
custom-hints = Hints
    .hint = Anybody may ask for the expert’s move, and the table sees it.

# A move as advice.
advice =
    .play = Play { $cards }.
    .up = Lay { $cards } face up.
    .give = Give { $cards }.
    .pass = Pass.
    .stop = Keep what you drew.
    .accept = Accept.
    .refuse = Refuse.
    .chance = Try the stock.
    .flip = Turn over a face-down card.
    .pickup = Pick up the pile.
    .pickup-with = Pick up the pile, with { $cards }.

reason-forced = There is no other move.
reason-searched = It did best when the expert played the round out in its head.
reason-out = No cards left after that!
reason-revolution = That turns the ranks upside down.
reason-keep = That keeps { $cards } for later.
reason-enough = That is enough for now, and keeps { $cards } for later.
reason-only-rank = No other kind of card goes.
reason-several = That gets rid of { $count } cards at once.

## Idiot

reason-up-best = The three strongest cards then wait for the end.
reason-up-equal = Equal cards can go down together at the end.
reason-up-keep = That leaves { $cards } in hand to start with.
reason-flip = Nobody knows these cards, so any of them will do.
reason-chance = If that card goes, there is nothing to pick up.
reason-pickup = That costs { card-count }, but keeps { $cards } for later.
reason-burn = That burns { card-count }.
reason-again = After a 2, the same player plays again.
reason-stuck = The next player can’t follow, and must pick up { card-count }.
reason-demand = The next player then has to answer { $cards }.

## Trou du cul

reason-accept =
    { $count ->
        [0] No card in the pack is higher than { $cards }.
        [one] Only one card in the pack is higher than { $cards }.
       *[other] That makes sure of { $cards }: { $count } cards in the pack are higher.
    }
reason-refuse =
    { $count ->
        [0] That brings another offer.
        [one] One card in the pack is higher than { $cards }.
       *[other] { $count } cards in the pack are higher than { $cards }.
    }
reason-give-lowest =
    { $count ->
        [one] It is the lowest card of the hand.
       *[other] They are the lowest cards of the hand.
    }
reason-whole = That splits no pair or bigger set.
reason-no-split = Playing would split a set of equal cards.
reason-trick = That wins the trick at once.
reason-highest = Nobody else has a stronger card.
reason-lead-low = The weakest cards go first, as they need the lead.
