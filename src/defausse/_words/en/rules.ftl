### The rules in force. Every option of the game is an argument of every message.
### A paragraph that comes out empty is left out.

rules-setup = Setting up
rules-turn = A turn
rules-powers = Powers
rules-table-cards = The table cards
rules-trick = A trick
rules-end = The end
rules-footnote = Suits mean nothing, and a set is one or more cards of one rank. † marks our ruling, where the traditional rules are silent or can be read two ways.
rules-house-rule = house rule
rules-scum =
    { $polite ->
        [true] sweeper
       *[false] scum
    }

## The page in docs/, in Markdown

rules-page-title = The rules
rules-page-lead = These are the `classic` rules; a table can [change them](house-rules.md). Play goes clockwise. [En français](rules.fr.md).
rules-page-credit = The rules of Trou du cul follow the lesson of that name on the French Wikiversité: see the [credits](credits.md).

## Idiot

rules-idiot-title = Idiot
rules-idiot-goal =
    { $goal ->
        [first-out] Get rid of all your cards before anybody else.
       *[not-last] Get rid of all your cards. Nobody wins: the last player left with cards is the idiot.
    }
rules-idiot-advice = Put your high cards, your 2s and your 10s face up: you will need them at the end.
rules-idiot-I1 =
    For 2 to 9† players, with
    { $decks ->
        [1] one 52-card deck.
        [2] two 52-card decks.
        [3] three 52-card decks.
        [fewest] one 52-card deck for up to five players, and two for more.
       *[auto] one 52-card deck for every three players or part of three.†
    }
    There are no jokers. From low to high, ranks run 3 4 5 6 7 8 9 10 J Q K A. The 2 and the 10 have powers.
    .title = Pack
rules-idiot-I2 = Starting on the dealer’s left, everybody gets three face-down cards that nobody may look at, a face-up card on each of those, and a hand of three. What is left is the stock.
    .title = Deal
rules-idiot-I3 = Among your hand and your face-up cards, choose the three that will lie face up. Nobody sees your choice until everybody has made theirs.†
    .title = Swap
rules-idiot-I4 =
    { $opening ->
        [left] The player on the dealer’s left takes the first turn.
        [lowest] Whoever holds the lowest card without a power takes the first turn, and may play anything. On a tie, or if nobody holds one, the player nearest the dealer’s left starts.
       *[call] The 3 is called. From the dealer’s left, each player either lays 3s from their hand or passes, which is allowed even when holding one. If all pass, the 4 is called, and so on up to the ace (the 10 in its place, never the 2†). The first set laid starts the pile. If all pass on the ace too, the player on the dealer’s left starts with any set.†
    }
    .title = Opening
rules-idiot-I5 = Lay a set as high as the top card of the pile, or higher. Anything goes on an empty pile or on a 2.
    .title = Play
rules-idiot-I6 =
    { $pickup_by_choice ->
        [false] If you cannot play, take the whole pile into your hand, and the turn passes. You may not do so while you have a card that is sure to go.
       *[true] If you cannot play, or would rather not, take the whole pile into your hand, and the turn passes. You may do so even when you are down to your table cards.
    }
    { $face_up_joins_pickup ->
        [true] If you are playing from your face-up cards, choose one rank among them and take those cards too.
       *[false] You take only the pile.†
    }
    .title = Pick up
rules-idiot-chance_card =
    { $chance_card ->
        [true] If you cannot play, you may turn the top card of the stock onto the pile. If it can go, it counts as your play. If not, you pick it up with the pile.
       *[false] { "" }
    }
    .title = Chance card
rules-idiot-I7 = After every play, draw until you hold three cards or the stock is empty.
    .title = Draw
rules-idiot-I8 =
    { $drawn_match ->
        [false] A card that you have just drawn waits for your next turn.
       *[true] If you draw cards of the rank that you have just played, you may lay them at once, or stop. Cards that you held back do not count.† Laying them is a play like any other: it can burn the pile, and you draw again. There is no match after a burn or after a 2.†
    }
    .title = Drawn match
rules-idiot-I9 =
    The 2 goes on anything† and resets the pile.
    { $two ->
        [reset] The next player may lay anything on it.
       *[again] After drawing, you must lay another set, of any rank,† and you may not pick up instead. If the 2 was your last card, the next player may lay anything on it.
    }
    .title = The 2
rules-idiot-I10 =
    { $lower_rank ->
        [none] The 10 goes on anything†
       *[other] The 10 goes on anything but the { $lower_rank },
    }
    and burns the pile, which leaves the game for good.
    { $burner_plays_again ->
        [true] Whoever burns the pile starts the new one.
       *[false] After any burn, the next player starts a new pile.
    }
    .title = The 10
rules-idiot-I11 = Four or more cards of one rank together on top of the pile burn it, whoever laid them.† Four 2s burn it too.
    .title = Four of a kind
rules-idiot-I12 =
    { $three_sixes_burn ->
        [false] It takes four 6s to burn the pile, as with any other rank.
       *[true] Three 6s together on top of the pile are enough to burn it.
    }
    .title = Sixes
rules-idiot-lower_rank =
    { $lower_rank ->
        [none] { "" }
       *[other] After the { $lower_rank }, the next play must be that rank or lower. The 2 still goes, but the 10 does not.
    }
    .title = Lower
rules-idiot-transparent_rank =
    { $transparent_rank ->
        [none] { "" }
       *[other] The { $transparent_rank } goes on anything, and the next player must answer the card beneath it.
    }
    .title = See-through
rules-idiot-skip_rank =
    { $skip_rank ->
        [none] { "" }
       *[other] Each { $skip_rank } that you lay skips one player, at most until it is your turn again. A set that burns the pile skips nobody.
    }
    .title = Skip
rules-idiot-reverse_rank =
    { $reverse_rank ->
        [none] { "" }
       *[other] Each play of the { $reverse_rank }, however many cards it has, reverses the order of play, unless it burns the pile.
    }
    .title = Reverse
rules-idiot-I13 = Once your hand and the stock are both empty, play from your face-up cards as you would from a hand.
    .title = Face-up cards
rules-idiot-I14 =
    { $last_with_face_up ->
        [false] Cards from your hand and face-up cards never go down together.
       *[true] When the stock is already empty† and a play empties your hand, your face-up cards of that rank may go down with it.
    }
    .title = Last cards
rules-idiot-I15 = Once your hand and your face-up cards are gone, turn your face-down cards over one at a time, blind. A card that can go is an ordinary play, with all its powers. If it cannot go, you pick it up with the pile.
    .title = Face-down cards
rules-idiot-I16 = After picking up, you must empty your hand again before you play any table card.
    .title = After a pick-up
rules-idiot-I17 =
    { $goal ->
        [first-out] The round ends as soon as somebody has no cards left: the winner. The others are ranked by fewest cards, then from the dealer’s left, and the last of them is the idiot.
       *[not-last] The round ends as soon as only one player has cards: the idiot. The others are ranked in the order that they went out.†
    }
    .title = The idiot
rules-idiot-no_finish_on =
    { $no_finish_on ->
        [none] { "" }
       *[other] You may not go out on these ranks: { $no_finish_on }. If you lay one as your last card, you take it back with the pile.
    }
    .title = Forbidden finish
rules-idiot-I18 = The idiot wears the funny hat until there is another idiot or the evening ends, and deals the next round. Nobody changes chairs.†
    .title = The hat
rules-idiot-I19 = Pick-ups can go round for ever, so the round ends after 200 moves in a row in which nobody draws, burns the pile, moves a table card or goes out.† Those still in are ranked by fewest cards, then from the dealer’s left.
    .title = Stalemate

## Trou du cul

rules-president-title =
    { $polite ->
        [true] President
       *[false] President (Trou du cul)
    }
rules-president-goal = Be the first to get rid of your cards, and stay on top: this round’s ranking sets the next round’s seats and privileges.
rules-president-advice = Shed your low cards first, as they need the lead. It often pays to pass although you could play. A big set is hard to beat but needs the lead too, and splitting it is a gamble.
rules-president-P1 =
    For 3 to 9† players, with
    { $decks ->
        [1] one deck.
        [2] two decks.
        [3] three decks.
       *[auto] one deck for up to six players, and two for more.†
    }
    { $jokers ->
        [0] There are no jokers. From low to high, ranks run 3 4 5 6 7 8 9 10 J Q K A 2.†
        [1] A deck has one joker. From low to high, ranks run 3 4 5 6 7 8 9 10 J Q K A 2, then the joker.†
       *[2] A deck has two jokers. From low to high, ranks run 3 4 5 6 7 8 9 10 J Q K A 2, then the joker.†
    }
    .title = Pack
rules-president-P2 =
    Players sit in order of rank: the president, the vice-president, any neutral players, the secretary and the { $scum }. With three players, there is no vice-president and no secretary.†
    { $first_round ->
        [neutral] An evening’s first round has no titles, no offers and no exchange, and the first seat leads.
       *[ranked] Roles are drawn at random for the first round, which is then played like every other.†
    }
    .title = Roles and seats
rules-president-P3 =
    { $offers ->
        [false] No cards are offered before the deal.
       *[true] The top two cards of the pack are shown to everybody. The president accepts them, or refuses them for good and is shown the next two. After two refusals, the president must take the third pair.
    }
    .title = The president’s offer
rules-president-P4 =
    { $offers ->
        [false] { "" }
       *[true] The vice-president is then offered one card, and may refuse once. The cards taken stay on show until the deal is over.
    }
    .title = The vice-president’s offer
rules-president-P5 =
    { $offers ->
        [false] The whole pack is dealt, one card at a time, starting with the president.
       *[true] The refused cards go back, and the pack is shuffled again and all dealt, one card at a time, starting with the president. The cards taken from the offers are extra: a handicap, on purpose.
    }
    The deal need not come out even.†
    .title = Deal
rules-president-P6 =
    { $exchange_outer ->
        [0] The { $scum } owes the president nothing.
        [1] The { $scum } gives the president their highest card.
       *[other] The { $scum } gives the president their { $exchange_outer } highest cards.
    }
    { $exchange_inner ->
        [0] The secretary owes the vice-president nothing.
        [1] The secretary gives the vice-president their highest card.
       *[other] The secretary gives the vice-president their { $exchange_inner } highest cards.
    }
    .title = Tribute
rules-president-P7 =
    { $give_back ->
        [lowest] Whoever received a tribute gives back as many cards: their lowest.
       *[choice] Whoever received a tribute gives back as many cards, of their own choice, even those just received.†
    }
    Only the two players of an exchange see its cards.†
    .title = Return
rules-president-P8 =
    { $leader ->
        [trou] The { $scum } leads the first trick.
       *[president] The president leads the first trick.
    }
    The leader must play a set, of any size. That is the size of the trick until it ends.
    .title = Lead
rules-president-P9 =
    { $equal ->
        [allowed] Play a set of the same size, as high as the last one or higher, or pass.
        [skips] Play a set of the same size, as high as the last one or higher, or pass. If you play the same rank, the next player loses their turn.
        [ou-rien] Play a set of the same size, as high as the last one or higher, or pass. If you play the same rank, the next player must match it too, or pass.
       *[no] Play a set of the same size and of a strictly higher† rank than the last one, or pass.
    }
    You may always pass.
    .title = Follow
rules-president-P10 =
    { $laps ->
        [many]
            The trick goes round until everybody else has passed since the last set.
            { $pass_locks_out ->
                [true] Once you have passed, you sit out the rest of the trick.
               *[false] If you have passed, you may still play when your turn comes again.
            }
       *[one] After the lead, each other player gets exactly one† turn.
    }
    The last set played wins the trick, and the { $scum } sweeps it away.
    .title =
        { $laps ->
            [many] Many laps
           *[one] One lap
        }
rules-president-P11 =
    { $two ->
        [highest] The 2 ranks above the ace, and has no other power.
        [closes] A set of 2s, of the size of the trick, wins it at once.
        [single-closes] One 2, on its own, follows a trick of any size and wins it at once. Leading 2s wins at once too.
       *[one-fewer] The 2 needs one card fewer than the size of the trick: one 2 on a single or a pair, two on a triple, and so on.† The full size is allowed too.† Only a joker beats 2s, and the trick goes on so that it can.†
    }
    .title = The 2
rules-president-P12 =
    { $jokers ->
        [0] { "" }
       *[other] One joker, on its own,† follows a trick of any size and wins it at once. A leader may lead one or several,† and wins at once too.
    }
    .title = The joker
rules-president-four_closes =
    { $four_closes ->
        [true] Whoever lays the fourth card in a row of one rank wins the trick at once.
       *[false] { "" }
    }
    .title = Four in a row
rules-president-revolution =
    { $revolution ->
        [true] A set of four or more cards turns the order of ranks upside down at once, until the next such set. The 3 is then the highest and has the powers of the 2. Jokers stay on top.
       *[false] { "" }
    }
    .title = Revolution
rules-president-P13 = Whoever wins a trick leads the next one. If they have no cards left, the next player who has some leads. Going out does not end a trick.†
    .title = Next lead
rules-president-P14 = The round ends as soon as only one player has cards, even in the middle of a trick. The order of going out gives the next round’s roles and seats.
    .title = Ranking
rules-president-no_finish_on =
    { $no_finish_on ->
        [none] { "" }
       *[other] If you go out on one of these ranks, you are ranked last: { $no_finish_on }. If several players do, the first of them is lowest.
    }
    .title = Forbidden finish
rules-president-P15 = The { $scum } shuffles, deals and sweeps. A table may add three customs. Standing: the { $scum } has no chair. The sweep trap: a finished trick stays on the table until somebody taps it, and any other player who does so is ranked last† (if several do, the latest). Service: the { $scum } gets a chore from the table’s list, such as serving the drinks.
    .title = Chores
