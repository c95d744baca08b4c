### Why the engine refuses a move. Its rank comes as $card ("a queen") and $rank ("Queen").

refusal-round-is-over = La manche est terminée.
refusal-cards-not-held = Tu n’as pas ces cartes.
refusal-a-set-has-one-rank = Les cartes posées ensemble doivent avoir la même valeur.
refusal-not-a-move-of-this-game = Ce coup n’existe pas dans ce jeu.
refusal-too-low = Trop faible : il faut { $card } ou plus.

## Idiot

refusal-choose-three-face-up-cards = Choisis d’abord trois cartes à mettre face visible.
refusal-swap-is-over = L’échange est terminé.
refusal-play-the-called-rank-or-pass = Il faut { $card } pour ouvrir. Sinon, passe.
refusal-pass-only-in-the-opening = Tu ne peux pas passer : joue, ou ramasse la défausse.
refusal-lay-the-cards-just-drawn-or-stop = Tu peux seulement ajouter ce que tu viens de piocher, ou le garder.
refusal-no-drawn-match-to-stop = On ne s’arrête qu’après avoir pioché la valeur qu’on vient de jouer.
refusal-play-again-after-a-two = Après un 2, tu dois rejouer.
refusal-must-be-this-rank-or-lower = Ici, il faut { $card } ou moins, et le 10 ne passe pas.
refusal-empty-your-hand-first = Joue d’abord les cartes de ta main.
refusal-play-your-face-up-cards-first = Joue d’abord tes cartes visibles.
refusal-flip-a-face-down-card = Retourne une de tes cartes cachées.
refusal-card-already-turned = Cette carte a déjà été retournée.
refusal-no-pile-to-pick-up = Il n’y a rien à ramasser.
refusal-pick-up-only-when-stuck = À cette table, on ne ramasse que si l’on ne peut pas jouer.
refusal-take-one-face-up-rank-too = Choisis une valeur parmi tes cartes visibles, à prendre avec la défausse.
refusal-only-the-pile-is-taken = Tu ne ramasses que la défausse.
refusal-chance-only-when-stuck = Tu ne peux tenter ta chance que si tu ne peux pas jouer.
refusal-stock-is-empty = La pioche est vide.

## Trou du cul

refusal-accept-or-refuse-the-offer = Accepte l’offre, ou refuse-la.
refusal-no-cards-on-offer = Aucune carte n’est offerte.
refusal-give-cards-back =
    { $count ->
        [one] Choisis une carte à rendre.
       *[other] Choisis { $count } cartes à rendre.
    }
refusal-exchange-is-over = L’échange est terminé.
refusal-the-leader-must-play = C’est toi qui ouvres le pli : tu dois jouer.
refusal-must-be-higher = Trop faible : il faut battre { $card }.
refusal-must-be-lower-in-a-revolution = Révolution ! L’ordre est renversé : il faut descendre sous { $card }.
refusal-match-the-rank-or-pass = { $rank } ou rien : joue cette valeur, ou passe.
refusal-only-a-joker-beats-this = Seul un joker bat { $card }.
refusal-one-card-of-this-rank-follows = Une seule suffit : pose cette carte toute seule.
refusal-wrong-size-for-a-two = Ce pli se joue à { $size } cartes, ou une de moins avec le { $rank }.
refusal-wrong-size =
    { $size ->
        [one] Ce pli se joue à une seule carte.
       *[other] Ce pli se joue à { $size } cartes de même valeur.
    }
