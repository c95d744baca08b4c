house-rules = House rules
    .none = Classic rules.
    .own = Our own
    .differences = { $rules }: what differs from classic
    .locked = The host can change the game and its rules between rounds.
    .start = Start from
    .presets = These follow common accounts of each game: there is no standard.
    .changed = Not classic
    .no-card = No card
    .rare =
        { $changed ->
            [0] More options
           *[other] More options ({ $changed } not classic)
        }
    .keeping = Keep or share these rules
    .name = Their name
    .keep = Keep
    .link = Get a link
    .save = Save a file
    .open = Open a file
    .use = Use these rules
    .kept = Kept: you will find them under “Start from”.
    .kept-briefly = This browser can’t remember them. Save a file or get a link.
    .opened = The file’s rules are loaded.
    .received = Somebody shared these rules with you.
discard = Delete { $name }
    .question = Delete { $name }?
    .warning = This browser will forget these rules. Links and files still work.
    .yes = Yes, delete

preset-classic = Classic
    .line = The rules that this site teaches.
preset-shithead = Shithead
    .line = The basic British game: burn the pile and play again.
preset-pub = Pub
    .line = Shithead, with see-through 3s, low 7s and skipping 8s.
preset-palace = Palace
    .line = American: the first player out wins.
preset-vandtia = Vändtia
    .line = Swedish: try your luck with the stock.
preset-standard = Standard
    .line = The basic game: several laps, and no powers.
preset-france = French
    .line = “Or nothing”, and 2s or four of a kind win the trick.
preset-us = American
    .line = Equal cards skip a player, and one 2 wins the trick.

## Options. Each has its name, a word for each value, and a line on what it does with $value.
## A list is in $cards as words; $first and $second are its numbers. $scum is the lowest title.

option-idiot-goal = The goal
    .not-last = Don’t be last
    .first-out = Be first out
    .line =
        { $value ->
            [not-last] The round goes on until only the idiot has cards.
           *[first-out] The first player out wins, and the round ends.
        }
option-idiot-two = After a 2
    .again = Play again
    .reset = Next player
    .line =
        { $value ->
            [again] After a 2, the same player lays any card.
           *[reset] After a 2, the next player lays any card.
        }
option-idiot-burner_plays_again = Burn and play again
    .line =
        { $value ->
            [true] Whoever burns the pile plays again.
           *[false] After a burn, the next player starts the pile.
        }
option-idiot-lower_rank = Go lower
    .line =
        { $value ->
            [none] No card makes the next player go lower.
           *[other] After { $cards }, you must play the same or lower.
        }
option-idiot-skip_rank = Skip a player
    .line =
        { $value ->
            [none] No card skips the next player.
           *[other] Playing { $cards } skips the next player.
        }
option-idiot-transparent_rank = See-through card
    .line =
        { $value ->
            [none] No card goes on anything and lets the one under it count.
           *[other] You can lay { $cards } on anything: the card under it still counts.
        }
option-idiot-reverse_rank = Reverse
    .line =
        { $value ->
            [none] No card reverses the order of play.
           *[other] Playing { $cards } reverses the order of play.
        }
option-idiot-no_finish_on = Cards you can’t finish on
    .line =
        { $value ->
            [none] You can finish on any card.
           *[other] If you finish on { $cards }, you take it back with the pile.
        }
option-idiot-opening = Who starts
    .call = Call the 3s
    .lowest = Lowest card
    .left = Dealer’s left
    .line =
        { $value ->
            [call] The 3s are called, then the 4s, until somebody opens.
            [lowest] Whoever holds the lowest ordinary card starts.
           *[left] The player on the dealer’s left starts.
        }
option-idiot-decks = Decks
    .auto = Automatic
    .fewest = The fewest
    .line =
        { $value ->
            [auto] One deck for every three players.
            [fewest] One deck for up to five players, then two.
           *[other] Decks in play: { $first }, however many players there are.
        }
option-idiot-three_sixes_burn = Three 6s burn
    .line =
        { $value ->
            [true] Three 6s in a row burn the pile.
           *[false] It takes four 6s to burn the pile, as with other cards.
        }
option-idiot-drawn_match = Lucky draw
    .line =
        { $value ->
            [true] If you draw the card you just played, you may add it at once.
           *[false] A card that you draw waits for your next turn.
        }
option-idiot-last_with_face_up = Hand and face-up together
    .line =
        { $value ->
            [true] Your last cards in hand can go with matching face-up cards.
           *[false] Cards in hand and face-up cards never go together.
        }
option-idiot-pickup_by_choice = Pick up by choice
    .line =
        { $value ->
            [true] You may pick up the pile even when you could play.
           *[false] You may pick up only when you can’t play.
        }
option-idiot-face_up_joins_pickup = Pick up a face-up card too
    .line =
        { $value ->
            [true] When you are down to face-up cards, picking up takes one of them too.
           *[false] Picking up takes only the pile.
        }
option-idiot-chance_card = Try the stock
    .line =
        { $value ->
            [true] If you can’t play, you may try the stock’s top card.
           *[false] If you can’t play, you pick up without trying the stock.
        }

option-president-laps = Laps in a trick
    .one = One
    .many = Several
    .line =
        { $value ->
            [one] Each player gets one turn in a trick.
           *[many] A trick goes on until all the others have passed.
        }
option-president-equal = Equal cards
    .no = Not allowed
    .allowed = Allowed
    .skips = Skip a player
    .ou-rien = “Or nothing”
    .line =
        { $value ->
            [no] You must play higher than the last cards.
            [allowed] You may play the same as the last cards.
            [skips] You may play the same cards, which skips the next player.
           *[ou-rien] You may play the same cards: the next player must too, or pass.
        }
option-president-two = The 2
    .one-fewer = One card fewer
    .highest = Just the highest
    .closes = Wins the trick
    .single-closes = One 2 wins
    .line =
        { $value ->
            [one-fewer] With 2s, you need one card fewer.
            [highest] The 2 beats the ace, and has no other power.
            [closes] A full set of 2s wins the trick at once.
           *[single-closes] A single 2 goes on any set, and wins the trick at once.
        }
option-president-jokers = Jokers
    .line =
        { $first ->
            [0] There are no jokers.
            [1] Each deck has one joker.
           *[2] Each deck has two jokers.
        }
option-president-four_closes = Four in a row wins
    .line =
        { $value ->
            [true] Laying the fourth equal card in a row wins the trick.
           *[false] Four equal cards in a row do nothing special.
        }
option-president-revolution = Revolution
    .line =
        { $value ->
            [true] A set of four or more turns the order of the cards upside down.
           *[false] The order of the cards never changes.
        }
option-president-no_finish_on = Cards you can’t finish on
    .line =
        { $value ->
            [none] You can finish on any card.
           *[other] If you finish on { $cards }, you come last.
        }
option-president-pass_locks_out = Passing is final
    .line =
        { $value ->
            [true] With several laps, once you pass you sit out the trick.
           *[false] With several laps, you can play again after passing.
        }
option-president-offers = Offers before the deal
    .line =
        { $value ->
            [true] The president and vice-president are offered extra cards.
           *[false] No cards are offered before the deal.
        }
option-president-exchange = Tribute
    .first = Tribute to the president
    .second = Tribute to the vice-president
    .line = Cards handed over: { $first } from the { $scum }, { $second } from the secretary.
option-president-give_back = Cards given back
    .choice = Any cards
    .lowest = The lowest
    .line =
        { $value ->
            [choice] After a tribute, you choose which cards to give back.
           *[lowest] After a tribute, your lowest cards go back automatically.
        }
option-president-first_round = First round
    .ranked = Titles drawn
    .neutral = No titles
    .line =
        { $value ->
            [ranked] In the first round, titles are drawn at random.
           *[neutral] The first round has no titles, offers or tribute.
        }
option-president-leader = Who starts
    .president = The president
    .trou = The { $scum }
    .line =
        { $value ->
            [president] The president leads the first trick.
           *[trou] The { $scum } leads the first trick.
        }
option-president-decks = Decks
    .auto = Automatic
    .line =
        { $value ->
            [auto] One deck for up to six players, then two.
           *[other] Decks in play: { $first }, however many players there are.
        }
