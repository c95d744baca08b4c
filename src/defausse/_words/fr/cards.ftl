card-3 = un 3
    .many = 3
    .name = 3
    .index = 3
card-4 = un 4
    .many = 4
    .name = 4
    .index = 4
card-5 = un 5
    .many = 5
    .name = 5
    .index = 5
card-6 = un 6
    .many = 6
    .name = 6
    .index = 6
card-7 = un 7
    .many = 7
    .name = 7
    .index = 7
card-8 = un 8
    .many = 8
    .name = 8
    .index = 8
card-9 = un 9
    .many = 9
    .name = 9
    .index = 9
card-10 = un 10
    .many = 10
    .name = 10
    .index = 10
card-J = un valet
    .many = valets
    .name = Valet
    .index = V
card-Q = une dame
    .many = dames
    .name = Dame
    .index = D
card-K = un roi
    .many = rois
    .name = Roi
    .index = R
card-A = un as
    .many = as
    .name = As
    .index = A
card-2 = un 2
    .many = 2
    .name = 2
    .index = 2
card-JK = un joker
    .many = jokers
    .name = Joker
    .index = ★

card-set =
    { $count ->
        [1] { $one }
        [2] deux { $many }
        [3] trois { $many }
        [4] quatre { $many }
        [5] cinq { $many }
        [6] six { $many }
        [7] sept { $many }
        [8] huit { $many }
        [9] neuf { $many }
        [10] dix { $many }
        [11] onze { $many }
        [12] douze { $many }
       *[other] { $count } { $many }
    }
card-count =
    { $count ->
        [1] une carte
       *[other] { $count } cartes
    }
