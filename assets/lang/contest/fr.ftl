### The contest's pages in French. It is model-translated, and no native speaker has checked it.
### The notes for translators are in en.ftl.

## Both pages

language-name = Français
language-picker = Langue
page-title = Downstack
needs-script = Ce jeu a besoin de JavaScript.
reconnecting = Reconnexion…
thanks = Merci d’avoir joué !
days = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
}
time-left = Temps restant
leaderboard = Classement
leaderboard-live = En direct
leaderboard-empty = Pas encore de score. Lancez-vous !
leaderboard-nobody = Personne ne s’est inscrit.
prize-place = { $place ->
    [1] { $place }er prix
   *[other] { $place }e prix
}

## The game

stage-board = La grille
stage-hold = Hold
stage-next = Next
stage-level = Niveau
stage-lines = Lignes
stage-score = Score
stage-time = Temps
clear-single = Single
clear-double = Double
clear-triple = Triple
clear-quad = Quad
clear-spin = T-spin
clear-streak = Back-to-back ×{ $count }
clear-combo = Combo ×{ $count }

## Controls

key-enter = Entrée
key-space = Espace
key-escape = Échap
action-left = Gauche
action-right = Droite
action-move = Déplacer
action-lower = Descendre
action-drop = Lâcher
action-turn = Tourner
action-anticlockwise = Tourner à gauche
action-clockwise = Tourner à droite
action-hold = Hold
action-pause = Pause
action-retry = Maintenir : rejouer
gesture-drag = Glisser
gesture-moves = { $gesture } : déplacer
gesture-tap = Toucher
gesture-turns = { $gesture } : tourner
gesture-flick = Balayer en bas
gesture-drops = { $gesture } : lâcher
gesture-swipe = Balayer en haut
gesture-holds = { $gesture } : hold

## Between games

pitch-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
pitch-seconds = { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
}
pitch-length = { $length }.
pitch-challenge = Quel sera votre score ?
pitch-rules = Complétez des lignes pour les effacer. Jouez à volonté : votre meilleure partie compte.
play = Jouer
play-again = Rejouer
cancel = Annuler
schedule-connecting = Connexion…
schedule-opens = Ouverture dans { $time }
schedule-closes = Clôture dans { $time }
schedule-closes-soon = Clôture dans { $time }, parties en cours comprises
schedule-closing = Il reste { $time } pour inscrire un score.
contest-closed = Le concours est terminé.
ending-time = Temps écoulé
ending-top-out = Grille pleine
ending-quit = Partie terminée
ending-pause = Temps de pause épuisé
ending-closed = Arrêtée à la clôture
ending-fault = Erreur du serveur · le score enregistré compte
ending-unknown = Votre dernière partie
result-new-best = Nouveau record
result-lines = { $count ->
    [one] { $count } ligne
   *[other] { $count } lignes
}
result-unsaved = Ce score n’est pas encore classé, car le disque du serveur est plein. Le serveur le conserve et le classera dès qu’il y aura de la place. Prévenez l’organisation.
prize-won = Vous avez gagné !
prize-won-by-email = L’adresse que vous avez donnée a gagné !
prize-claim = { $prize }. Montrez à l’organisation cette page ou votre ticket { $ticket }.
prize-claim-by-email = { $prize }. Il revient à l’adresse e-mail de cette inscription, où l’organisation écrira. Cette page ne permet pas de le réclamer.

## Entering

entry-entered = Inscription
entry-not-entered = Sans inscription
entry-not-ranked = Hors classement
entry-record = { $count ->
    [one] Record { $best } · { $count } partie
   *[other] Record { $best } · { $count } parties
}
entry-consent = L’organisateur peut afficher mon pseudo et conserver l’adresse e-mail que j’indique pour me contacter si je gagne.
entry-invitation = Inscrivez votre score
entry-needs-lines = { $count ->
    [one] Faites { $count } ligne en une partie pour participer
   *[other] Faites { $count } lignes en une partie pour participer
}
entry-closed = Les inscriptions sont closes
entry-place = { $place ->
    [1] Vous êtes à la { $place }re place sur { $total }
   *[other] Vous êtes à la { $place }e place sur { $total }
}
entry-place-if-entered = { $place ->
    [1] Vous seriez à la { $place }re place sur { $total }
   *[other] Vous seriez à la { $place }e place sur { $total }
}
entry-hidden = L’organisation a retiré cette inscription du concours. Contactez-la s’il s’agit d’une erreur.
entry-unlisted = Votre adresse n’est pas sur la liste des participants. Remplacez-la par celle de votre réservation.
entry-nickname = Pseudo
entry-name-limit = { $most ->
    [one] { $most } caractère max.
   *[other] { $most } caractères max.
}
entry-name-length = { $length } sur { $most }
entry-email = E-mail
entry-email-kept = Vide : inchangé
entry-terms = Aucune adresse e-mail n’est requise. Si vous gagnez, cette page vous le dira : revenez après le tirage.
entry-terms-with-email = Seul votre pseudo est affiché. Une adresse participe une fois au tirage, avec sa meilleure partie, tous navigateurs confondus.
entry-enter = Participer
entry-save = Enregistrer
entry-review = Si vous gagnez, on vous écrira à cette adresse. Est-elle correcte ?
entry-send = Oui, envoyer
entry-correct = Corriger
entry-change = Modifier
entry-withdraw = Se retirer
entry-withdraw-question = Effacer votre pseudo et votre éventuelle adresse e-mail, et quitter le classement ?
entry-withdrawn = Cette inscription est effacée. Une inscription faite dans un autre navigateur reste affichée : retirez-la là-bas, utilisez son ticket ici pour la retirer, ou demandez à l’organisation d’effacer votre adresse.

## Tickets

ticket-yours = Votre ticket
ticket-link = votre lien privé
ticket-note = Notez ce code ou gardez { $link }. Chacun transfère vos parties vers un autre navigateur : ne les montrez qu’à l’organisation.
ticket-have = Déjà joué ? Utilisez votre ticket
ticket-field = Code du ticket ou lien privé
ticket-warning = Ce navigateur quittera alors les parties du ticket ci-dessus.
ticket-use = Utiliser le ticket
ticket-not-me = Ce n’est pas vous ?
ticket-afresh-question = Repartir de zéro sous un autre nom ? L’inscription reste, et seul le ticket ci-dessus permet de la retrouver.
ticket-afresh = Repartir de zéro

## Sheets over the game

pause-heading = En pause
pause-note = La partie reprend dans { $time }, à la fin de votre temps de pause.
pause-resume = Reprendre
pause-quit = Terminer la partie
pause-really-quit = Oui, et garder mon score
question-heading = Question bonus
question-note = Une erreur ne coûte rien.
question-right = Bonne réponse ! +{ $bonus }
question-wrong = Pas cette fois. Rien de perdu.
question-late = Trop tard. Rien de perdu.
offline-note = La connexion est coupée. Votre partie se met en pause s’il lui reste du temps de pause, et son score est conservé.
queue-heading = File d’attente
queue-next = C’est bientôt à vous
queue-place = Vous êtes { $place }e dans la file
queue-note = { $reason } Vous gardez votre place si vous rechargez.
queue-leave = Quitter la file
replaced-heading = Ouvert dans un autre onglet
replaced-note = On ne peut jouer que dans un onglet à la fois.
replaced-take-back = Jouer ici

## The big screen

screen-qr = Code QR de l’adresse du concours
screen-scan-to-play = Scannez et jouez
screen-scan-to-enter = Scannez pour vous inscrire
screen-scan-to-see = Gagné ? Scannez pour voir
screen-local = Seule cette machine peut jouer
screen-local-remedy = Pour un code QR, lancez le serveur avec { $option } ou définissez { $setting }.
screen-closed = Le concours est terminé
screen-enter-now = Déjà joué ? Inscrivez vite votre score.
screen-opens-in = Début dans
screen-last-entries = Fin des inscriptions
screen-contest = Concours
screen-contest-over = Terminé
screen-playing = En jeu
screen-final-standings = Classement final
screen-leading = Meilleure partie en cours
screen-nobody = Personne ne joue
screen-challenger = Un nouveau challenger
screen-winners = { $count ->
    [1] Et le prix revient à…
   *[other] Et les prix reviennent à…
}
screen-winner-place = { $place ->
    [1] { $place }er
   *[other] { $place }e
}

## When a request fails

request-under-way = Un instant, s’il vous plaît.
request-unanswered = Le serveur n’a pas répondu. Réessayez dans un instant.
request-failed = Un problème est survenu de notre côté. Réessayez.
request-cannot-save = Le serveur ne peut rien enregistrer pour l’instant. Prévenez l’organisation, puis réessayez.
request-other-site = Cette requête vient d’un autre site. Derrière un proxy, indiquez l’adresse utilisée dans public_url.
form-unreadable = Envoyez pseudo, e-mail et consentement en JSON, en 4 Kio au plus.
form-closed = Les inscriptions sont closes.
form-needs-cookies = Autorisez les cookies pour ce site, puis jouez une partie.
form-needs-consent = Cochez la case pour accepter avant de participer.
form-needs-email = Indiquez votre adresse e-mail pour recevoir un message si vous gagnez.
form-bad-email = Cela ne ressemble pas à une adresse e-mail.
form-play-first = { $count ->
    [one] Jouez d’abord : il faut une partie terminée avec au moins { $count } ligne.
   *[other] Jouez d’abord : il faut une partie terminée avec au moins { $count } lignes.
}
form-unlisted = Cette adresse n’est pas sur la liste des participants. Utilisez celle de votre réservation.
form-attendees-only = Le concours est réservé aux participants. Ouvrez-le par son code QR pour donner votre adresse.
nickname-blank = Choisissez un pseudo visible.
nickname-too-long = Un pseudo compte au plus { $most } caractères, et celui-ci en a { $length }.
nickname-control = Un pseudo ne peut pas contenir de caractères de contrôle.
nickname-accents = Une lettre de ce pseudo a trop d’accents.
nickname-is-email = Tout le monde voit votre pseudo : ce ne peut pas être une adresse e-mail.
ticket-unreadable = Envoyez un ticket en JSON.
ticket-malformed = Un code de ticket compte dix lettres et chiffres.
ticket-unknown = Personne n’a ce ticket. Vérifiez chaque caractère.
contest-not-open = Le concours n’a pas encore commencé.
queue-crowded = Il y a beaucoup de monde. Votre partie commence dès qu’une place se libère.
queue-cannot-save = Le serveur ne peut pas enregistrer de parties pour l’instant. La vôtre commence dès que possible.
limit-pause = Plus de temps de pause : la partie continue.
limit-actions = Trop rapide : seules { $count } actions par seconde comptent.
limit-requests = Trop de requêtes. Patientez un instant.
limit-connections = Trop de personnes sont connectées. Nouvel essai dans un instant.
limit-flood = Beaucoup trop de messages.
limit-size = Un message peut faire { $count } octets au plus.
limit-binary = N’envoyez que des trames de texte.
limit-not-understood = Ce message n’a pas été compris.
