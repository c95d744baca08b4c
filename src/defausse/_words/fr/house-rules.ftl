house-rules = Règles maison
    .none = Règles classiques.
    .own = Les nôtres
    .differences = { $rules } : ce qui change du jeu classique
    .locked = L’hôte peut changer de jeu et de règles entre deux manches.
    .start = Point de départ
    .presets = Ces variantes suivent les usages les plus courants : il n’y a pas de règle officielle.
    .changed = Pas classique
    .no-card = Aucune carte
    .rare =
        { $changed ->
            [0] Plus d’options
            [one] Plus d’options (une pas classique)
           *[other] Plus d’options ({ $changed } pas classiques)
        }
    .keeping = Garder ou partager ces règles
    .name = Leur nom
    .keep = Garder
    .link = Créer un lien
    .save = Enregistrer un fichier
    .open = Ouvrir un fichier
    .use = Adopter ces règles
    .kept = C’est gardé : tu les retrouveras sous « Point de départ ».
    .kept-briefly = Ce navigateur ne peut pas les retenir. Enregistre un fichier ou crée un lien.
    .opened = Les règles du fichier sont chargées.
    .received = Quelqu’un a partagé ces règles avec toi.
discard = Supprimer { $name }
    .question = Supprimer { $name } ?
    .warning = Ce navigateur oubliera ces règles. Les liens et les fichiers marcheront toujours.
    .yes = Oui, supprimer

preset-classic = Classique
    .line = Les règles qu’on apprend ici.
preset-shithead = Shithead
    .line = Le jeu anglais de base : qui brûle la défausse rejoue.
preset-pub = Pub
    .line = Shithead, avec 3 transparent, 7 « en dessous » et 8 qui saute.
preset-palace = Palace
    .line = À l’américaine : le premier sorti gagne.
preset-vandtia = Vändtia
    .line = À la suédoise : tente ta chance avec la pioche.
preset-standard = Standard
    .line = Le jeu de base : plusieurs tours, aucun pouvoir.
preset-france = À la française
    .line = Le « ou rien », et le 2 ou le carré qui ferment le pli.
preset-us = À l’américaine
    .line = L’égalité saute un joueur, et un seul 2 ferme le pli.

## Options. Each has its name, a word for each value, and a line on what it does with $value.
## A list is in $cards as words; $first and $second are its numbers. $scum is the lowest title.

option-idiot-goal = Le but
    .not-last = Ne pas être dernier
    .first-out = Sortir en premier
    .line =
        { $value ->
            [not-last] On joue jusqu’à ce que seul l’idiot ait des cartes.
           *[first-out] Le premier sorti gagne, et la manche s’arrête.
        }
option-idiot-two = Après un 2
    .again = On rejoue
    .reset = Au suivant
    .line =
        { $value ->
            [again] Après un 2, le même joueur pose ce qu’il veut.
           *[reset] Après un 2, le joueur suivant pose ce qu’il veut.
        }
option-idiot-burner_plays_again = Brûler et rejouer
    .line =
        { $value ->
            [true] Celui qui brûle la défausse rejoue.
           *[false] Quand la défausse brûle, c’est au joueur suivant.
        }
option-idiot-lower_rank = En dessous
    .line =
        { $value ->
            [none] Aucune carte n’oblige à jouer plus bas.
           *[other] Après { $cards }, il faut jouer égal ou plus bas.
        }
option-idiot-skip_rank = Saute ton tour
    .line =
        { $value ->
            [none] Aucune carte ne saute le joueur suivant.
           *[other] Poser { $cards } saute le joueur suivant.
        }
option-idiot-transparent_rank = La transparente
    .line =
        { $value ->
            [none] Aucune carte ne va sur tout en laissant compter celle du dessous.
           *[other] Tu peux poser { $cards } sur tout : c’est la carte du dessous qui compte.
        }
option-idiot-reverse_rank = Demi-tour
    .line =
        { $value ->
            [none] Aucune carte ne change le sens du jeu.
           *[other] Poser { $cards } change le sens du jeu.
        }
option-idiot-no_finish_on = Cartes interdites pour finir
    .line =
        { $value ->
            [none] Tu peux finir sur n’importe quelle carte.
           *[other] Si tu finis sur { $cards }, tu reprends ta carte avec la défausse.
        }
option-idiot-opening = Qui commence
    .call = On appelle les 3
    .lowest = La plus petite carte
    .left = Après le donneur
    .line =
        { $value ->
            [call] On appelle les 3, puis les 4, jusqu’à ce que quelqu’un ouvre.
            [lowest] Celui qui a la plus petite carte sans pouvoir commence.
           *[left] Le joueur à gauche du donneur commence.
        }
option-idiot-decks = Paquets
    .auto = Automatique
    .fewest = Le moins possible
    .line =
        { $value ->
            [auto] Un paquet pour trois joueurs.
            [fewest] Un paquet jusqu’à cinq joueurs, puis deux.
           *[other] Paquets en jeu : { $first }, quel que soit le nombre de joueurs.
        }
option-idiot-three_sixes_burn = Trois 6 brûlent
    .line =
        { $value ->
            [true] Trois 6 de suite brûlent la défausse.
           *[false] Il faut quatre 6 pour brûler la défausse, comme pour le reste.
        }
option-idiot-drawn_match = La bonne pioche
    .line =
        { $value ->
            [true] Si tu pioches la valeur que tu viens de jouer, tu peux l’ajouter aussitôt.
           *[false] Une carte piochée attend ton prochain tour.
        }
option-idiot-last_with_face_up = Main et cartes visibles ensemble
    .line =
        { $value ->
            [true] Tes dernières cartes en main peuvent partir avec tes cartes visibles de même valeur.
           *[false] On ne pose jamais ensemble sa main et ses cartes visibles.
        }
option-idiot-pickup_by_choice = Ramasser par choix
    .line =
        { $value ->
            [true] Tu peux ramasser même quand tu pourrais jouer.
           *[false] Tu ne peux ramasser que si tu ne peux pas jouer.
        }
option-idiot-face_up_joins_pickup = Ramasser aussi une carte visible
    .line =
        { $value ->
            [true] Si tu en es à tes cartes visibles, tu en prends une avec la défausse.
           *[false] Quand tu ramasses, tu ne prends que la défausse.
        }
option-idiot-chance_card = Tenter sa chance
    .line =
        { $value ->
            [true] Si tu ne peux pas jouer, tu peux tenter la première carte de la pioche.
           *[false] Si tu ne peux pas jouer, tu ramasses sans tenter la pioche.
        }

option-president-laps = Tours par pli
    .one = Un seul
    .many = Plusieurs
    .line =
        { $value ->
            [one] Chacun ne joue qu’une fois par pli.
           *[many] Le pli continue jusqu’à ce que tous les autres aient passé.
        }
option-president-equal = Valeur égale
    .no = Interdite
    .allowed = Permise
    .skips = Saute un joueur
    .ou-rien = « Ou rien »
    .line =
        { $value ->
            [no] Il faut jouer plus haut que les dernières cartes.
            [allowed] Tu peux jouer la même valeur que les dernières cartes.
            [skips] Tu peux jouer la même valeur, et le suivant saute son tour.
           *[ou-rien] Tu peux jouer la même valeur : le suivant doit la jouer aussi, ou passer.
        }
option-president-two = Le 2
    .one-fewer = Une carte de moins
    .highest = Juste le plus fort
    .closes = Ferme le pli
    .single-closes = Un seul 2 ferme
    .line =
        { $value ->
            [one-fewer] Avec des 2, il faut une carte de moins.
            [highest] Le 2 bat l’as, sans autre pouvoir.
            [closes] Une série complète de 2 remporte aussitôt le pli.
           *[single-closes] Un seul 2 va sur toute série, et remporte aussitôt le pli.
        }
option-president-jokers = Jokers
    .line =
        { $first ->
            [0] Il n’y a pas de joker.
            [1] Chaque paquet a un joker.
           *[2] Chaque paquet a deux jokers.
        }
option-president-four_closes = Le carré ferme
    .line =
        { $value ->
            [true] Poser la quatrième carte de suite d’une même valeur remporte le pli.
           *[false] Quatre cartes égales de suite n’ont rien de spécial.
        }
option-president-revolution = La révolution
    .line =
        { $value ->
            [true] Une série de quatre cartes ou plus renverse l’ordre des valeurs.
           *[false] L’ordre des valeurs ne change jamais.
        }
option-president-no_finish_on = Cartes interdites pour finir
    .line =
        { $value ->
            [none] Tu peux finir sur n’importe quelle carte.
           *[other] Si tu finis sur { $cards }, tu prends la dernière place.
        }
option-president-pass_locks_out = Passer est définitif
    .line =
        { $value ->
            [true] Avec plusieurs tours, si tu passes, tu ne joues plus dans ce pli.
           *[false] Avec plusieurs tours, tu peux rejouer après avoir passé.
        }
option-president-offers = Offres avant la donne
    .line =
        { $value ->
            [true] On offre des cartes en plus au président et au vice-président.
           *[false] Aucune carte n’est offerte avant la donne.
        }
option-president-exchange = Le tribut
    .first = Tribut au président
    .second = Tribut au vice-président
    .line = Cartes à donner : { $first } pour le { $scum }, { $second } pour le secrétaire.
option-president-give_back = Cartes rendues
    .choice = Au choix
    .lowest = Les plus faibles
    .line =
        { $value ->
            [choice] Après un tribut, tu choisis les cartes que tu rends.
           *[lowest] Après un tribut, tes plus faibles cartes sont rendues d’office.
        }
option-president-first_round = Première manche
    .ranked = Titres tirés au sort
    .neutral = Sans titres
    .line =
        { $value ->
            [ranked] À la première manche, les titres sont tirés au sort.
           *[neutral] La première manche se joue sans titres, sans offres et sans tribut.
        }
option-president-leader = Qui commence
    .president = Le président
    .trou = Le { $scum }
    .line =
        { $value ->
            [president] Le président ouvre le premier pli.
           *[trou] Le { $scum } ouvre le premier pli.
        }
option-president-decks = Paquets
    .auto = Automatique
    .line =
        { $value ->
            [auto] Un paquet jusqu’à six joueurs, puis deux.
           *[other] Paquets en jeu : { $first }, quel que soit le nombre de joueurs.
        }
