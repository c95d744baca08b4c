### The rules in force. Every option of the game is an argument of every message.
### A paragraph that comes out empty is left out.

rules-setup = Mise en place
rules-turn = Le tour de jeu
rules-powers = Les pouvoirs
rules-table-cards = Les cartes sur table
rules-trick = Le pli
rules-end = Fin de la manche
rules-footnote = Les couleurs ne comptent pas, et une série, c’est une ou plusieurs cartes de même valeur. Le signe † marque notre choix, là où les règles traditionnelles se taisent ou se lisent de deux façons.
rules-house-rule = règle maison
rules-scum =
    { $polite ->
        [true] balayeur
       *[false] trou du cul
    }

## The page in docs/, in Markdown

rules-page-title = Les règles
rules-page-lead = Voici les règles classiques, que chaque table peut [adapter](house-rules.md). On joue dans le sens des aiguilles d’une montre. [In English](rules.md).
rules-page-credit = Les règles du Trou du cul suivent la leçon du même nom sur la Wikiversité francophone : voir les [crédits](credits.md).

## Idiot

rules-idiot-title = L’Idiot
rules-idiot-goal =
    { $goal ->
        [first-out] Débarrasse-toi de toutes tes cartes avant les autres.
       *[not-last] Débarrasse-toi de toutes tes cartes. Personne ne gagne : le dernier à en avoir est l’idiot.
    }
rules-idiot-advice = Mets tes fortes cartes, tes 2 et tes 10 face visible : tu en auras besoin à la fin.
rules-idiot-I1 =
    De 2 à 9† joueurs, avec
    { $decks ->
        [1] un jeu de 52 cartes.
        [2] deux jeux de 52 cartes.
        [3] trois jeux de 52 cartes.
        [fewest] un jeu de 52 cartes jusqu’à cinq joueurs, et deux au-delà.
       *[auto] un jeu de 52 cartes jusqu’à trois joueurs, deux jusqu’à six, et trois au-delà.†
    }
    Il n’y a pas de joker. De la plus faible à la plus forte : 3 4 5 6 7 8 9 10 V D R A. Le 2 et le 10 ont un pouvoir.
    .title = Les cartes
rules-idiot-I2 = En commençant à gauche du donneur, chacun reçoit trois cartes face cachée que personne ne regarde, une carte face visible sur chacune d’elles, et trois cartes en main. Le reste forme la pioche.
    .title = La donne
rules-idiot-I3 = Parmi ta main et tes cartes visibles, choisis les trois qui resteront face visible. Personne ne voit ton choix avant que tout le monde ait fait le sien.†
    .title = L’échange
rules-idiot-I4 =
    { $opening ->
        [left] Le joueur à gauche du donneur commence.
        [lowest] Celui qui a en main la plus faible carte sans pouvoir commence, et joue ce qu’il veut. En cas d’égalité, ou si personne n’en a, c’est le premier à partir de la gauche du donneur.
       *[call] On appelle le 3. À partir de la gauche du donneur, chacun pose des 3 de sa main ou passe, ce qui est permis même quand on en a. Si tout le monde passe, on appelle le 4, et ainsi de suite jusqu’à l’as (le 10 à sa place, jamais le 2†). La première série posée ouvre la défausse. Si tout le monde passe aussi sur l’as, le joueur à gauche du donneur pose ce qu’il veut.†
    }
    .title = L’ouverture
rules-idiot-I5 = Pose une série de valeur égale ou supérieure à la carte du dessus de la défausse. Sur une défausse vide ou sur un 2, tout est permis.
    .title = Jouer
rules-idiot-I6 =
    { $pickup_by_choice ->
        [false] Si tu ne peux pas jouer, tu prends toute la défausse en main, et c’est au suivant. Tu n’en as pas le droit tant que tu as une carte qui passe à coup sûr.
       *[true] Si tu ne peux pas jouer, ou si tu préfères ne pas jouer, tu prends toute la défausse en main, et c’est au suivant. C’est permis même quand il ne te reste que tes cartes sur table.
    }
    { $face_up_joins_pickup ->
        [true] Si tu en es à tes cartes visibles, choisis une valeur parmi elles et prends aussi ces cartes-là.
       *[false] Tu ne prends que la défausse.†
    }
    .title = Ramasser
rules-idiot-chance_card =
    { $chance_card ->
        [true] Si tu ne peux pas jouer, tu peux retourner la première carte de la pioche sur la défausse. Si elle passe, elle compte comme ton coup. Sinon, tu la ramasses avec la défausse.
       *[false] { "" }
    }
    .title = Tenter sa chance
rules-idiot-I7 = Après chaque coup, pioche jusqu’à avoir trois cartes en main, tant qu’il reste une pioche.
    .title = Piocher
rules-idiot-I8 =
    { $drawn_match ->
        [false] Une carte que tu viens de piocher attend ton prochain tour.
       *[true] Si tu pioches des cartes de la valeur que tu viens de jouer, tu peux les poser aussitôt, ou t’arrêter. Celles que tu avais gardées en main ne comptent pas.† C’est un coup comme un autre : il peut brûler la défausse, et tu repioches. On ne complète pas après avoir brûlé la défausse, ni après un 2.†
    }
    .title = La bonne pioche
rules-idiot-I9 =
    Le 2 se pose sur tout† et remet la défausse à zéro.
    { $two ->
        [reset] Le joueur suivant pose ce qu’il veut dessus.
       *[again] Après avoir pioché, tu dois poser une autre série, de n’importe quelle valeur,† sans pouvoir ramasser. Si le 2 était ta dernière carte, le joueur suivant pose ce qu’il veut dessus.
    }
    .title = Le 2
rules-idiot-I10 =
    { $lower_rank ->
        [none] Le 10 se pose sur tout†
       *[other] Le 10 se pose sur tout, sauf sur la carte { $lower_rank },
    }
    et brûle la défausse, qui sort du jeu pour de bon.
    { $burner_plays_again ->
        [true] Celui qui brûle la défausse rejoue.
       *[false] Quand la défausse brûle, c’est le joueur suivant qui en ouvre une nouvelle.
    }
    .title = Le 10
rules-idiot-I11 = Quatre cartes de même valeur ou plus, à la suite sur le dessus de la défausse, la brûlent, peu importe qui les a posées.† Quatre 2 la brûlent aussi.
    .title = Le carré
rules-idiot-I12 =
    { $three_sixes_burn ->
        [false] Il faut quatre 6 pour brûler la défausse, comme pour toute autre valeur.
       *[true] Trois 6 à la suite sur le dessus de la défausse suffisent à la brûler.
    }
    .title = Les 6
rules-idiot-lower_rank =
    { $lower_rank ->
        [none] { "" }
       *[other] Sur la carte { $lower_rank }, il faut jouer une valeur égale ou inférieure. Le 2 passe toujours, mais pas le 10.
    }
    .title = En dessous
rules-idiot-transparent_rank =
    { $transparent_rank ->
        [none] { "" }
       *[other] La carte { $transparent_rank } se pose sur tout, et le joueur suivant doit répondre à la carte qui est dessous.
    }
    .title = La transparente
rules-idiot-skip_rank =
    { $skip_rank ->
        [none] { "" }
       *[other] Chaque carte { $skip_rank } que tu poses saute un joueur, au plus jusqu’à ce que ton tour revienne. Une série qui brûle la défausse ne saute personne.
    }
    .title = Saute ton tour
rules-idiot-reverse_rank =
    { $reverse_rank ->
        [none] { "" }
       *[other] Jouer la carte { $reverse_rank }, seule ou en série, change le sens du jeu, sauf si cela brûle la défausse.
    }
    .title = Demi-tour
rules-idiot-I13 = Quand ta main et la pioche sont vides, tu joues tes cartes visibles comme si c’était ta main.
    .title = Les cartes visibles
rules-idiot-I14 =
    { $last_with_face_up ->
        [false] On ne pose jamais ensemble des cartes de sa main et des cartes visibles.
       *[true] Si la pioche est déjà vide† et qu’un coup vide ta main, tu peux y ajouter tes cartes visibles de même valeur.
    }
    .title = Les dernières cartes
rules-idiot-I15 = Quand tu n’as plus ni main ni cartes visibles, retourne tes cartes cachées une par une, à l’aveugle. Si la carte passe, c’est un coup ordinaire, avec tous ses pouvoirs. Sinon, tu la ramasses avec la défausse.
    .title = Les cartes cachées
rules-idiot-I16 = Après avoir ramassé, tu dois de nouveau vider ta main avant de jouer tes cartes sur table.
    .title = Après avoir ramassé
rules-idiot-I17 =
    { $goal ->
        [first-out] La manche s’arrête dès qu’un joueur n’a plus de cartes : il a gagné. Les autres sont classés selon le nombre de cartes qui leur reste, puis à partir de la gauche du donneur, et le dernier est l’idiot.
       *[not-last] La manche s’arrête dès qu’un seul joueur a encore des cartes : c’est l’idiot. Les autres sont classés dans l’ordre où ils sont sortis.†
    }
    .title = L’idiot
rules-idiot-no_finish_on =
    { $no_finish_on ->
        [none] { "" }
       *[other] Il est interdit de finir sur ces valeurs : { $no_finish_on }. Si tu en poses une en dernier, tu la reprends avec la défausse.
    }
    .title = Fin interdite
rules-idiot-I18 = L’idiot porte le chapeau rigolo jusqu’au prochain idiot ou jusqu’à la fin de la soirée, et c’est lui qui donne à la manche suivante. Personne ne change de chaise.†
    .title = Le chapeau
rules-idiot-I19 = On pourrait ramasser à l’infini : la manche s’arrête donc après 200 coups de suite sans que personne ne pioche, ne brûle la défausse, ne touche à une carte sur table ou ne sorte.† Ceux qui restent sont classés selon leur nombre de cartes, puis à partir de la gauche du donneur.
    .title = Partie bloquée

## Trou du cul

rules-president-title =
    { $polite ->
        [true] Le Président
       *[false] Le Trou du cul (Président)
    }
rules-president-goal = Sois le premier à te débarrasser de tes cartes, et reste au sommet : le classement de cette manche fixe les places et les privilèges de la suivante.
rules-president-advice = Débarrasse-toi d’abord de tes petites cartes, car il faut ouvrir un pli pour les placer. Il vaut souvent mieux passer, même quand tu peux jouer. Une grosse série est dure à battre, mais il faut aussi ouvrir pour la poser, et la casser est un pari.
rules-president-P1 =
    De 3 à 9† joueurs, avec
    { $decks ->
        [1] un jeu de cartes.
        [2] deux jeux de cartes.
        [3] trois jeux de cartes.
       *[auto] un jeu de cartes jusqu’à six joueurs, et deux au-delà.†
    }
    { $jokers ->
        [0] Il n’y a pas de joker. De la plus faible à la plus forte : 3 4 5 6 7 8 9 10 V D R A 2.†
        [1] Chaque jeu a un joker. De la plus faible à la plus forte : 3 4 5 6 7 8 9 10 V D R A 2, puis le joker.†
       *[2] Chaque jeu a deux jokers. De la plus faible à la plus forte : 3 4 5 6 7 8 9 10 V D R A 2, puis le joker.†
    }
    .title = Les cartes
rules-president-P2 =
    On s’assoit par ordre de rang : le président, le vice-président, les neutres s’il y en a, le secrétaire et le { $scum }. À trois, il n’y a ni vice-président ni secrétaire.†
    { $first_round ->
        [neutral] La première manche de la soirée se joue sans titres, sans offres et sans échange, et le joueur assis à la première place ouvre.
       *[ranked] À la première manche, les rôles sont tirés au sort, puis elle se joue comme les autres.†
    }
    .title = Rôles et places
rules-president-P3 =
    { $offers ->
        [false] Aucune carte n’est offerte avant la donne.
       *[true] On montre à tous les deux premières cartes du paquet. Le président les accepte, ou les refuse pour de bon et on lui montre les deux suivantes. Après deux refus, il doit prendre la troisième offre.
    }
    .title = L’offre au président
rules-president-P4 =
    { $offers ->
        [false] { "" }
       *[true] On offre ensuite une carte au vice-président, qui peut refuser une fois. Les cartes prises restent visibles jusqu’à la fin de la donne.
    }
    .title = L’offre au vice-président
rules-president-P5 =
    { $offers ->
        [false] On distribue tout le paquet, carte par carte, en commençant par le président.
       *[true] On remet les cartes refusées, on rebat le paquet et on le distribue en entier, carte par carte, en commençant par le président. Les cartes offertes viennent en plus : c’est un handicap voulu.
    }
    Tout le monde n’a pas forcément autant de cartes.†
    .title = La donne
rules-president-P6 =
    { $exchange_outer ->
        [0] Le { $scum } ne doit rien au président.
        [1] Le { $scum } donne sa meilleure carte au président.
       *[other] Le { $scum } donne ses { $exchange_outer } meilleures cartes au président.
    }
    { $exchange_inner ->
        [0] Le secrétaire ne doit rien au vice-président.
        [1] Le secrétaire donne sa meilleure carte au vice-président.
       *[other] Le secrétaire donne ses { $exchange_inner } meilleures cartes au vice-président.
    }
    .title = Le tribut
rules-president-P7 =
    { $give_back ->
        [lowest] Celui qui a reçu un tribut rend autant de cartes : ses plus faibles.
       *[choice] Celui qui a reçu un tribut rend autant de cartes, celles qu’il veut, même celles qu’il vient de recevoir.†
    }
    Seuls les deux joueurs d’un échange en voient les cartes.†
    .title = Le retour
rules-president-P8 =
    { $leader ->
        [trou] Le { $scum } ouvre le premier pli.
       *[president] Le président ouvre le premier pli.
    }
    Celui qui ouvre doit poser une série : simple, double, triple ou plus. Tout le pli se joue avec ce nombre de cartes.
    .title = Ouvrir
rules-president-P9 =
    { $equal ->
        [allowed] Pose autant de cartes, de valeur égale ou supérieure, ou passe.
        [skips] Pose autant de cartes, de valeur égale ou supérieure, ou passe. Si tu joues la même valeur, le joueur suivant saute son tour.
        [ou-rien] Pose autant de cartes, de valeur égale ou supérieure, ou passe. Si tu joues la même valeur, le joueur suivant doit la jouer lui aussi ou passer : c’est le « ou rien ».
       *[no] Pose autant de cartes, d’une valeur strictement supérieure† à la dernière série, ou passe.
    }
    Tu as toujours le droit de passer.
    .title = Suivre
rules-president-P10 =
    { $laps ->
        [many]
            Le pli continue jusqu’à ce que tous les autres aient passé depuis la dernière série.
            { $pass_locks_out ->
                [true] Une fois que tu as passé, tu ne joues plus dans ce pli.
               *[false] Si tu as passé, tu peux quand même jouer quand ton tour revient.
            }
       *[one] Après l’ouverture, chacun des autres joueurs ne joue qu’une seule† fois.
    }
    La dernière série posée remporte le pli, et le { $scum } le balaie dans la fosse.
    .title =
        { $laps ->
            [many] Plusieurs tours
           *[one] Un seul tour
        }
rules-president-P11 =
    { $two ->
        [highest] Le 2 est au-dessus de l’as, sans autre pouvoir.
        [closes] Une série de 2, avec le nombre de cartes du pli, le remporte aussitôt.
        [single-closes] Un seul 2 se pose sur n’importe quelle série et remporte aussitôt le pli. Ouvrir avec des 2 le remporte aussi.
       *[one-fewer] Avec des 2, il faut une carte de moins : un 2 sur un simple ou un double, deux sur un triple, et ainsi de suite.† On peut aussi poser le nombre complet.† Seul un joker bat les 2, et le pli continue pour lui en laisser la chance.†
    }
    .title = Le 2
rules-president-P12 =
    { $jokers ->
        [0] { "" }
       *[other] Un joker, posé seul,† bat n’importe quelle série et remporte aussitôt le pli. Celui qui ouvre peut en poser un ou plusieurs,† et remporte lui aussi le pli.
    }
    .title = Le joker
rules-president-four_closes =
    { $four_closes ->
        [true] Celui qui pose la quatrième carte de suite d’une même valeur remporte aussitôt le pli.
       *[false] { "" }
    }
    .title = Le carré
rules-president-revolution =
    { $revolution ->
        [true] Une série de quatre cartes ou plus renverse aussitôt l’ordre des valeurs, jusqu’à la prochaine. Le 3 devient la plus forte et prend les pouvoirs du 2. Les jokers restent au-dessus de tout.
       *[false] { "" }
    }
    .title = La révolution
rules-president-P13 = Celui qui remporte un pli ouvre le suivant. S’il n’a plus de cartes, c’est au prochain joueur qui en a. Le pli ne s’arrête pas quand un joueur sort.†
    .title = Le pli suivant
rules-president-P14 = La manche s’arrête dès qu’un seul joueur a encore des cartes, même au milieu d’un pli. L’ordre de sortie donne les rôles et les places de la manche suivante.
    .title = Le classement
rules-president-no_finish_on =
    { $no_finish_on ->
        [none] { "" }
       *[other] Si tu finis sur l’une de ces valeurs, tu prends la dernière place : { $no_finish_on }. Si plusieurs joueurs le font, le premier d’entre eux est classé le plus bas.
    }
    .title = Fin interdite
rules-president-P15 = Le { $scum } bat les cartes, distribue et balaie. La table peut ajouter trois coutumes. Debout : le { $scum } n’a pas de chaise. Le piège du balai : le pli terminé reste sur la table jusqu’à ce que quelqu’un le touche, et tout autre joueur qui le fait est classé dernier† (s’ils sont plusieurs, le plus récent). Le service : le { $scum } reçoit une corvée de la liste de la table, comme servir à boire.
    .title = Les corvées
