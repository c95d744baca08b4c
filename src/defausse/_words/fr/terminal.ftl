terminal-welcome = Tape le numéro d’un coup, ou le coup. Et aussi : conseil, règles, aide, quitter.
terminal-help =
    Un nombre seul choisit ce coup dans la liste : ce n’est jamais une carte.
    Tu peux aussi taper un coup, comme « pose 7 7 », ou juste ses cartes : « 7 7 », « R ».
    Entrée joue ton seul coup possible.
    conseil : le coup que jouerait l’expert
    règles : les règles de cette table
    quitter : arrêter la partie, comme Ctrl-C
terminal-goodbye = Merci d’avoir joué !
terminal-you = Toi
terminal-out = a fini
terminal-hat = /\ porte le chapeau
terminal-hand = Ta main :
terminal-pile =
    { $count ->
        [0] La défausse est vide
       *[other] Défausse ({ $count }) :
    }
terminal-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
terminal-list = { $first } et { $last }
terminal-stop = S’arrêter là
terminal-hint = Conseil : { $number }) { $move }

terminal-mistyped =
    .empty = Il y a plusieurs coups possibles.
    .number = Aucun coup ne porte le numéro { $word }.
    .word = Je ne connais pas « { $word } ».
    .flip = Dis quelle carte cachée tu retournes : 1, 2 ou 3.
    .extra = « { $word } » ne va pas avec ces cartes.
    .no-cards = Après « { $word } », il faut des cartes.
terminal-how =
    { $count ->
        [1] Appuie sur Entrée pour ton seul coup, « { $example } ».
       *[other] Tape un numéro de 1 à { $count }, ou un coup comme « { $example } ».
    }

terminal-words =
    .play = pose poser joue jouer
    .pass = passe passer
    .up = montre montrer
    .pickup = ramasse ramasser
    .stop = garde garder
    .flip = retourne retourner
    .chance = tente tenter
    .accept = accepte accepter
    .refuse = refuse refuser
    .give = donne donner
    .hint = conseil indice
    .rules = règles
    .help = aide
    .quit = quitter quitte
    .next = suivante oui o
