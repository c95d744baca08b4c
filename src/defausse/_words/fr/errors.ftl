### The codes of docs/wire.md.

error-other = Ça n’a pas marché ({ $code }). Réessaie.
error-unreachable = Le serveur ne répond pas. Vérifie ta connexion, puis réessaie.
error-unknown-table = Il n’y a pas de table à ce lien. Demandes-en un autre, ou ouvre la tienne.
error-name-too-long = Un prénom a { $most } caractères au plus.
error-name-invalid = Ce prénom contient un caractère qu’on ne peut pas afficher.
error-not-your-turn = Ce n’est pas encore ton tour.
error-storage-failed = Le serveur n’a pas pu l’enregistrer, donc rien n’a changé. Réessaie.
