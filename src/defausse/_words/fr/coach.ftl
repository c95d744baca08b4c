hint = Conseil
    .thinking = L’expert réfléchit…
    .count =
        { $count ->
            [one] Un conseil
           *[other] { $count } conseils
        }
news-hint = { $name } a demandé un conseil.
custom-hints = Conseils
    .hint = Chacun peut demander le coup de l’expert, et la table le voit.

advice =
    .play = Pose { $cards }.
    .up = Mets { $cards } face visible.
    .give = Donne { $cards }.
    .pass = Passe.
    .stop = Garde ce que tu as pioché.
    .accept = Accepte.
    .refuse = Refuse.
    .chance = Tente la pioche.
    .flip = Retourne une carte cachée.
    .pickup = Ramasse la défausse.
    .pickup-with = Ramasse la défausse, avec { $cards }.

reason-forced = Il n’y a pas d’autre coup.
reason-searched = C’est ce qui a le mieux marché quand l’expert a joué la suite dans sa tête.
reason-out = Après ça, plus de cartes !
reason-revolution = Ça renverse l’ordre des cartes.
reason-keep = Ça garde { $cards } pour plus tard.
reason-enough = Ça suffit pour l’instant, et ça garde { $cards } pour plus tard.
reason-only-rank = Aucune carte d’une autre valeur ne va.
reason-several = Ça fait partir { $count } cartes d’un coup.

## Idiot

reason-up-best = Les trois cartes les plus fortes attendent ainsi la fin.
reason-up-equal = Des cartes égales pourront partir ensemble à la fin.
reason-up-keep = Ça laisse { $cards } en main pour commencer.
reason-flip = Personne ne connaît ces cartes : elles se valent toutes.
reason-chance = Si cette carte va, il n’y a rien à ramasser.
reason-pickup = Ça coûte { card-count }, mais ça garde { $cards } pour plus tard.
reason-burn = Ça brûle { card-count }.
reason-again = Après un 2, on rejoue.
reason-stuck = Le joueur suivant ne peut pas suivre, et doit ramasser { card-count }.
reason-demand = Le joueur suivant doit alors répondre à { $cards }.

## Trou du cul

reason-accept =
    { $count ->
        [0] Aucune carte du paquet ne bat { $cards }.
        [one] Une seule carte du paquet bat { $cards }.
       *[other] Ça assure { $cards }, que { $count } cartes du paquet battent.
    }
reason-refuse =
    { $count ->
        [0] Ça amène une autre offre.
        [one] Une carte du paquet bat { $cards }.
       *[other] { $count } cartes du paquet battent { $cards }.
    }
reason-give-lowest =
    { $count ->
        [one] C’est la carte la plus basse de la main.
       *[other] Ce sont les cartes les plus basses de la main.
    }
reason-whole = Ça ne casse aucun groupe de cartes égales.
reason-no-split = Jouer casserait un groupe de cartes égales.
reason-trick = Ça remporte le pli tout de suite.
reason-highest = Personne d’autre n’a de carte plus forte.
reason-lead-low = Les cartes les plus faibles d’abord : elles ne partent que quand on ouvre.
