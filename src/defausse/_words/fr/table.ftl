the-table = La table
your-place = Tes cartes et tes coups
your-hand = Ta main : { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
your-turn = À toi
round-number = Manche { $round }
rules = Règles
    .loading = Les règles arrivent…
    .changed = Règle maison
    .advice = Bon à savoir
latest-moves = Derniers coups
waiting-for =
    { $others ->
        [0] { $name } joue…
       *[other] Les autres choisissent…
    }
not-yet = Attends ton tour.

## Seats

seat-bot = robot
seat-hat = porte le chapeau
seat-deciding = doit jouer
seat-cards = { $count } en main
seat-passed = A passé
seat-ahead = En tête
place =
    { $place ->
        [1] 1er
       *[other] { $place }e
    }
table-cards =
    { $up ->
        [0] Aucune carte face visible
       *[other] Face visible : { $cards }
    }. Face cachée : { $down }
face-down-card = Carte face cachée { $position }
title-president = Président
    .you = À toi la présidence !
    .other = La présidence revient à { $name } !
title-vice-president = Vice-président
title-neutral = Neutre
title-secretary = Secrétaire
title-scum = Trou du cul
    .polite = Balayeur

## The middle of the table

stock = Pioche : { $count }
burned = Cartes brûlées : { $count }
pile =
    { $count ->
        [0] La défausse est vide
       *[other] Défausse de { $count }, avec { $cards } dessus
    }
heap-stock = Le paquet
heap-offer = Offre : { $cards }
heap-beaten =
    { $count ->
        [0] Rien n’a encore été battu
       *[other] Déjà battu : { $cards }
    }
heap-top =
    { $count ->
        [0] Pas encore de pli
       *[other] À battre : { $cards }
    }
demand-called = Ouverture : { $rank }
demand-anything = Tout est permis
demand-higher = { $rank } ou plus
demand-lower = { $rank } ou moins
demand-match = { $rank } ou rien
demand-size =
    { $size ->
        [1] Simples
        [2] Doubles
        [3] Triples
       *[other] Par { $size }
    }
reversed = Sens inversé
in-revolution = Les petites gagnent
sweep = Balayer

## What the player is asked

prompt-swap = Place face visible tes 3 meilleures cartes
prompt-opening = Ouvre avec { $card }, ou passe
prompt-cannot-open = Il faut { $card } pour ouvrir : passe
prompt-anything = À toi : pose ce que tu veux
prompt-higher = À toi : { $card } ou plus
prompt-lower = À toi : { $card } ou moins
prompt-again = Après un 2, rejoue ce que tu veux
prompt-match = Même carte piochée : tu l’ajoutes ?
prompt-flip = À toi : retourne une carte cachée
prompt-pickup = Rien ne va : ramasse la défausse
prompt-chance = Rien ne va : tente la pioche ou ramasse
prompt-offer =
    { $count ->
        [one] Veux-tu cette carte ?
       *[other] Veux-tu ces cartes ?
    }
prompt-return = Choisis { card-count } pour { $name }
prompt-lead = Tu as la main : pose ce que tu veux
prompt-beat =
    { $equal ->
        [yes] À toi : { $cards } ou plus
       *[no] À toi de battre { $cards }
    }
prompt-under =
    { $equal ->
        [yes] À toi : { $cards } ou moins
       *[no] À toi : descends sous { $cards }
    }
prompt-or-nothing = À toi : { $cards } ou rien
prompt-pass = Rien ne va : passe

## The hand and its buttons

stack-chosen = sélection : { $count }
stack-again = appuie encore pour poser
stack-unplayable = injouable
set-minus = Moins de cartes
set-plus = Plus de cartes
pick-more = Encore { $count } à choisir
move-play = Poser { $cards }
move-up = Les placer face visible
move-give = Donner { $cards }
move-pass = Passer
move-stop = Garder
move-accept = Accepter
move-refuse = Refuser
move-chance = Tenter la pioche
move-pickup = Ramasser
    .question = Ramasser { card-count } ?
    .warning = Tu peux encore jouer. Toute la défausse irait dans ta main.
    .yes = Oui, ramasser
    .which = Une carte face visible part avec la défausse. Laquelle ?
    .with = Ramasser avec : { $rank }
power-reset = va sur tout et remet la défausse à zéro
power-burn = brûle la défausse
power-three = trois à la suite brûlent la défausse
power-lower = la carte suivante ne doit pas être plus forte
power-transparent = carte transparente
power-skip = fait sauter un tour
power-reverse = inverse le sens du jeu
power-one-fewer = il en faut une de moins
power-closes = remporte le pli aussitôt

## Words that pop up on the table

shout-pass = Je passe
shout-skip = Tour sauté !
shout-stop = Je garde
shout-out = Fini !
shout-foul = Interdit !
shout-chance = Je tente !
shout-pickup = Je ramasse
shout-refuse = Non merci
shout-tribute = Tribut
shout-give = En retour
shout-trick = À moi !
shout-burn = Ça brûle !
shout-reverse = Demi-tour !
shout-revolution = Révolution !
shout-stalemate = Blocage

## The end of a round

ranking = Classement
forfeited = a balayé un pli
next-round = Manche suivante
honour-idiot = L’Idiot
    .you = L’Idiot, c’est toi !
    .other = L’Idiot, c’est { $name } !
honour-winner = Victoire
    .you = Tu as gagné !
    .other = { $name } a gagné !
