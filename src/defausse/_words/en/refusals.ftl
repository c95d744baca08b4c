### Why the engine refuses a move. Its rank comes as $card ("a queen") and $rank ("Queen").

refusal-round-is-over = The round is over.
refusal-cards-not-held = You don’t have those cards.
refusal-a-set-has-one-rank = Cards laid together must all be of one rank.
refusal-not-a-move-of-this-game = That move is not part of this game.
refusal-too-low = Too low: you need { $card } or higher.

## Idiot

refusal-choose-three-face-up-cards = First choose three cards to lay face up.
refusal-swap-is-over = The swap is over.
refusal-play-the-called-rank-or-pass = Only { $card } can open now. Play one, or pass.
refusal-pass-only-in-the-opening = You can’t pass now: play, or pick up the pile.
refusal-lay-the-cards-just-drawn-or-stop = You can only add what you just drew, or keep it.
refusal-no-drawn-match-to-stop = You can only stop after drawing the rank that you just played.
refusal-play-again-after-a-two = After a 2, you must play again.
refusal-must-be-this-rank-or-lower = You need { $card } or lower here, and a 10 can’t go.
refusal-empty-your-hand-first = Play the cards in your hand first.
refusal-play-your-face-up-cards-first = Play your face-up cards first.
refusal-flip-a-face-down-card = Turn over one of your face-down cards.
refusal-card-already-turned = That card has already been turned over.
refusal-no-pile-to-pick-up = There is no pile to pick up.
refusal-pick-up-only-when-stuck = At this table, you may pick up only when you can’t play.
refusal-take-one-face-up-rank-too = Choose one rank of your face-up cards to take with the pile.
refusal-only-the-pile-is-taken = You pick up only the pile.
refusal-chance-only-when-stuck = You may try the stock only when you can’t play.
refusal-stock-is-empty = The stock is empty.

## Trou du cul

refusal-accept-or-refuse-the-offer = Accept the offer, or refuse it.
refusal-no-cards-on-offer = No cards are on offer.
refusal-give-cards-back =
    { $count ->
        [one] Choose one card to give back.
       *[other] Choose { $count } cards to give back.
    }
refusal-exchange-is-over = The exchange is over.
refusal-the-leader-must-play = You lead this trick, so you must play.
refusal-must-be-higher = Too low: you must beat { $card }.
refusal-must-be-lower-in-a-revolution = Revolution! The order is upside down: go below { $card }.
refusal-match-the-rank-or-pass = { $rank } or nothing: play that rank, or pass.
refusal-only-a-joker-beats-this = Only a joker beats { $card }.
refusal-one-card-of-this-rank-follows = One of those is all it takes: play it on its own.
refusal-wrong-size-for-a-two = This trick takes { $size } cards, or one fewer with the { $rank }.
refusal-wrong-size =
    { $size ->
        [one] This trick is played one card at a time.
       *[other] This trick takes { $size } cards of one rank.
    }
