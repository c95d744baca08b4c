terminal-hat = /\ porte le chapeau
terminal-pile =
    { $count ->
        [0] La défausse est vide
       *[other] Défausse ({ $count }) :
    }
terminal-prompt-attack = Attaque : choisis qui joue ensuite

terminal-open-show = { $name } a { $cards } face visible
terminal-open-choose = { $name } met { $cards } face visible
terminal-open-swap = { "" }

terminal-mistyped-flip = Dis quelle carte cachée tu retournes : 1, 2 ou 3.
terminal-mistyped-attack = Dis qui tu attaques.

terminal-word-up = montre montrer
terminal-word-pickup = ramasse ramasser
terminal-word-stop = garde garder
terminal-word-flip = retourne retourner
terminal-word-chance = tente tenter
terminal-word-attack = attaque attaquer

honour-idiot =
    .you = L’Idiot, c’est toi !
    .other = L’Idiot, c’est { $name } !
