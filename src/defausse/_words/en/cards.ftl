## Each rank: one card of it, several, its bare name, and what is printed in its corner.

card-3 = a 3
    .many = 3s
    .name = 3
    .index = 3
card-4 = a 4
    .many = 4s
    .name = 4
    .index = 4
card-5 = a 5
    .many = 5s
    .name = 5
    .index = 5
card-6 = a 6
    .many = 6s
    .name = 6
    .index = 6
card-7 = a 7
    .many = 7s
    .name = 7
    .index = 7
card-8 = an 8
    .many = 8s
    .name = 8
    .index = 8
card-9 = a 9
    .many = 9s
    .name = 9
    .index = 9
card-10 = a 10
    .many = 10s
    .name = 10
    .index = 10
card-J = a jack
    .many = jacks
    .name = Jack
    .index = J
card-Q = a queen
    .many = queens
    .name = Queen
    .index = Q
card-K = a king
    .many = kings
    .name = King
    .index = K
card-A = an ace
    .many = aces
    .name = Ace
    .index = A
card-2 = a 2
    .many = 2s
    .name = 2
    .index = 2
card-JK = a joker
    .many = jokers
    .name = Joker
    .index = ★

# $one and $many are the first two forms above.
card-set =
    { $count ->
        [1] { $one }
        [2] two { $many }
        [3] three { $many }
        [4] four { $many }
        [5] five { $many }
        [6] six { $many }
        [7] seven { $many }
        [8] eight { $many }
        [9] nine { $many }
        [10] ten { $many }
        [11] eleven { $many }
        [12] twelve { $many }
       *[other] { $count } { $many }
    }
card-count =
    { $count ->
        [1] a card
       *[other] { $count } cards
    }
