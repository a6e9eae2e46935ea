# Downstack in French. It is model-translated, and no native speaker has checked it.
# The notes for translators are in en.ftl.

## The language itself

language-name = Français
digit-group = { "\u00A0" }

## Hints along the bottom

hint-back = Retour
hint-select = Valider
hint-choose = Choisir
hint-change = Changer

## Notices along the top

notice-more = suite
notice-waiting = +{ $count }
notice-theme-installed = Le thème { $name } est installé.
notice-no-replay = Cette partie est sans replay.
notice-graphics-reset = { $failed } ne fonctionne pas ici, donc Rendu repasse sur Auto.
notice-graphics-fallback = { $failed } ne fonctionne pas ici, le jeu utilise donc { $working }. Pour démarrer avec, voir Réglages › Rendu.

## The table of controls

legend-title = Commandes
legend-move = Bouger
legend-turn = Tourner
legend-half-turn = 180°
legend-drop = Lâcher
legend-soft-drop = Soft drop
legend-hold = Hold

## Results

result-unfinished = Inachevée
result-rows = { $count ->
    [one] { $count } rangée
   *[other] { $count } rangées
}
result-lines = { $count ->
    [one] { $count } ligne
   *[other] { $count } lignes
}
result-pieces = { $count ->
    [one] { $count } pièce
   *[other] { $count } pièces
}
result-combo = combo de { $count }
result-attack = { $count } d’attaque
result-clears = { $count } PC
result-spins = { $count ->
    [one] { $count } spin
   *[other] { $count } spins
}
result-t-spins = { $count ->
    [one] { $count } T-spin
   *[other] { $count } T-spins
}
result-progress = { $done } sur { $goal }
result-handicapped = { $real } vaut { $counted }
result-still-standing = Encore en lice
result-place = { $count ->
    [1] { $count }er
   *[other] { $count }e
}
unit-milliseconds = { $time } ms

## How a game ended, on a badge. At most 16 letters.

verdict-new-best = Record battu
verdict-time-up = Temps écoulé
verdict-complete = Terminé
verdict-out-of-room = Plus de place
verdict-won = Gagné
verdict-lost = Perdu
verdict-watched = Spectateur
verdict-first-won = J1 gagne
verdict-second-won = J2 gagne
verdict-draw = Égalité
failure-pieces = Plus de pièces
failure-time = Hors délai
failure-combo = Combo brisé
failure-chain = Chaîne brisée
failure-finesse = Faute de finesse
failure-clear = Clear interdit
failure-other = Échec

## How a game was lost

loss-block-out = Entrée bloquée
loss-lock-out = Hors du puits
loss-garbage = Éjection par le garbage
loss-top-out = Puits plein
cause-lock-out = La pile a atteint le sommet et une pièce s’est posée au-dessus du puits.
cause-garbage = En montant, le garbage a fait déborder la pile du puits.
cause-pieces = Vous avez posé la dernière pièce sans atteindre l’objectif.
cause-time = Le temps s’est écoulé avant l’objectif.
cause-combo = Une pièce n’a effacé aucune ligne : ici, c’est interdit.
cause-chain = Ici, il faut effacer les lignes par quatre ou avec un spin, à chaque fois.
cause-finesse = Vous avez utilisé trop de touches pour une pièce : ce mode l’interdit.
cause-clear = Ce mode interdit d’effacer des lignes de cette façon.
cause-limit = Une limite de ce mode a été dépassée.
cause-block-out = La pile a atteint le sommet : plus de place pour la pièce suivante.

## Why a room ended a player's round

dismissal-left = Abandon
dismissal-removed = Exclusion par l’hôte
dismissal-fell-behind = Connexion perdue ou lente
dismissal-ran-ahead = Horloge en avance
dismissal-ignored-garbage = Garbage ignoré
dismissal-flooded = Trop de messages
dismissal-called = Derrière à l’arrêt
dismissal-mismatch = Partie incohérente

## Clears: one, and a heading over a count of them

clear-single = Single
clear-singles = Singles
clear-double = Double
clear-doubles = Doubles
clear-triple = Triple
clear-triples = Triples
clear-quad = Quad
clear-quads = Quads
clear-tetris = Tetris
clear-tetrises = Tetris
clear-bravo = Bravo
clear-bravos = Bravos
clear-perfect = Perfect clear
clear-perfects = Perfect clears

## The screen of languages

name-language = Langue / Language
name-language-about = La langue des menus et des messages.
language-title = Langue
language-system = Système ({ $name })
language-note = Traductions faites par une IA. Pour en corriger ou en ajouter, mettez un fichier dans le dossier « lang », près de vos réglages.

## Failures that other threads report

name-no-clipboard = Le presse-papiers est inaccessible. `play practice --fumen` ouvre un fumen sans lui.
name-no-answer = Aucune réponse.
name-sound-lost-device = Le périphérique audio a disparu ; le son reviendra avec lui.
name-sound-no-device = Aucun périphérique audio ; le son démarrera dès qu’il y en aura un.
name-sound-failed = Le son n’a pas pu démarrer ; relancez le jeu pour réessayer.

## Figures: the labels of numbers in play, on the results and in the glossary. Most are drawn in capitals, with room for about 14 letters. No two may read the same.

figure-lines = Lignes
figure-time = Temps
figure-score = Score
figure-level = Niveau
figure-pieces = Pièces
figure-speed = Pièces / s
figure-keys = Touches/pièce
figure-lead = Vs record
figure-finesse = Finesse
figure-combo = Combo
figure-best-combo = Combo max
figure-attack = Attaque
figure-attack-per-minute = Attaque / min
figure-attack-per-piece = Attaque/pièce
figure-back-to-back = Back-to-back
figure-quads = Quads
figure-spins = Spins
figure-perfect-clears = Perfect clears
figure-dug = Creusées
figure-tetris-rate = Taux de tetris
figure-drought = Drought
figure-longest-drought = Pire drought
figure-burn = Burn
figure-burned = Brûlées
figure-per-line = Par ligne
figure-pace = Pace
figure-transition = Transition
figure-tap-rate = Tapping
figure-grade = Grade
figure-i-spins = I-spins
figure-j-spins = J-spins
figure-l-spins = L-spins
figure-o-spins = O-spins
figure-s-spins = S-spins
figure-t-spins = T-spins
figure-z-spins = Z-spins
figure-lines-left = Lignes rest.
figure-rows-left = À creuser
figure-time-left = Temps rest.
figure-pieces-left = Pièces rest.
figure-points-left = Points rest.
figure-attack-left = Attaque rest.
figure-combo-left = Combo rest.
figure-singles-left = Singles rest.
figure-doubles-left = Doubles rest.
figure-triples-left = Triples rest.
figure-quads-left = Quads rest.
figure-tetrises-left = Tetris rest.
figure-perfect-clears-left = PC rest.
figure-spins-left = Spins rest.
figure-i-spins-left = I-spins rest.
figure-j-spins-left = J-spins rest.
figure-l-spins-left = L-spins rest.
figure-o-spins-left = O-spins rest.
figure-s-spins-left = S-spins rest.
figure-t-spins-left = T-spins rest.
figure-z-spins-left = Z-spins rest.
figure-tss-left = TSS rest.
figure-tsd-left = TSD rest.
figure-tst-left = TST rest.
figure-speed-short = PPS
figure-keys-short = KPP
figure-attack-per-minute-short = APM
figure-attack-per-piece-short = APP
figure-back-to-back-short = B2B
figure-tetris-rate-short = TRT
figure-perfect-clears-short = PC
figure-transition-short = Trans.
figure-best-combo-short = Cb. max
figure-hertz = { $rate } Hz
figure-tally = { $name } { $number }

## Glossary: what each figure means, on one line of at most 80 letters

glossary-title = Stats
glossary-lines = Les lignes pleines, donc effacées.
glossary-time = Votre temps de jeu, sans compter les pauses.
glossary-score = Vos points. Plusieurs lignes d’un coup rapportent bien plus.
glossary-level = Plus il est élevé, plus les pièces tombent vite.
glossary-pieces = Les pièces que vous avez posées.
glossary-speed = Votre vitesse, en pièces posées par seconde.
glossary-keys = Les appuis par pièce. En faire moins est plus rapide.
glossary-lead = Votre avance ou votre retard sur votre meilleure partie.
glossary-finesse = La part des pièces posées sans touche en trop. Dès la première ligne.
glossary-combo = Les pièces qui effacent des lignes coup sur coup.
glossary-best-combo = Votre plus longue série de pièces effaçant des lignes.
glossary-attack = Le garbage (lignes grises) que vous produisez contre un rival.
glossary-attack-per-minute = Les lignes d’attaque par minute.
glossary-attack-per-piece = Les lignes d’attaque par pièce.
glossary-back-to-back = Les quads et spins enchaînés sans rien effacer d’autre.
glossary-quads = Quatre lignes effacées d’un coup.
glossary-spins = Les pièces logées par rotation là où elles ne pouvaient tomber.
glossary-perfect-clears = Les coups qui vident tout le puits.
glossary-dug = Les rangées grises (garbage) effacées.
glossary-tetris-rate = La part des lignes effacées par quatre.
glossary-drought = Le nombre de pièces entre deux barres.
glossary-longest-drought = Le plus de pièces entre deux barres longues.
glossary-burn = Les lignes effacées depuis le dernier tetris.
glossary-burned = Les lignes effacées par moins de quatre.
glossary-per-line = Les points rapportés par ligne, en moyenne.
glossary-pace = Le score que vous atteindrez à ce rythme.
glossary-transition = Le score à la première montée de niveau.
glossary-tap-rate = Les décalages par seconde, dans une rafale d’appuis.
glossary-grade = Le rang que vous vaut votre score.

## In play

play-next = Next
play-hold = Hold
play-ready = Prêt
play-lamp-hold = H
play-das = DAS
play-task = Tâche
play-dealt = Reçues
play-speed = Vitesse
play-clears = Clears
play-level-stop = sur { $stop }
play-hint-move = Bouger
play-hint-turn = Tourner
play-hint-drop = Lâcher
play-hint-soft-drop = Soft drop
play-hint-hold = Hold
play-hint-pause = Pause
play-hint-half-turn = 180°
play-hint-retry = Rejouer
play-hint-results = Résultats
play-hint-again = Encore
play-no-replay = Replay non conservé : { $error }
play-bot-modern-only = Un bot ne joue qu’en règles modernes.
play-bot-endless = Il envoie des commandes sans fin.
name-untitled = Sans titre

## Words beside the well after a clear, in capitals

callout-back-to-back = Back-to-back ×{ $times }
callout-back-to-back-short = B2B ×{ $times }
callout-combo = Combo ×{ $times }
callout-blocked = Contre : { $rows }
callout-sent = Envoi : { $rows }
callout-spin = { $piece }-spin
callout-mini-spin = Mini { $piece }-spin

## A round against others

round-clock = Manche
round-first-to = Premier à { $needed }
round-lead = Écart
round-in-tetrises = En tetris
round-winner = Victoire
round-defeated = Défaite
round-draw = Égalité
round-leading = En tête
round-forfeited = Abandon
round-outscored = Aux points
round-outpaced = Au chrono
round-no-link = Hors ligne

## Results

results-hint-watch = Voir le replay
results-hint-review = Analyser
results-hint-same = Mêmes pièces
results-hint-menu = Menu
results-none = Aucune partie n’est encore terminée.
results-seed-copied = La seed est copiée.
results-offer = Survolez une stat, ou appuyez sur gauche ou droite, pour sa définition.
results-speed = Pièces par seconde
results-seed = Seed { $seed }
results-chosen-seed = Seed choisie : hors record
results-paused = Avec pause
results-lines-cleared = Lignes effacées
results-rows-dug = Rangées creusées

## Pause

pause-resume = Reprendre
pause-restart = Relancer
pause-quit = Retour au menu
pause-settings = Réglages
pause-figures = Stats
pause-title = Pause

## The question before quitting

quit-title = Quitter Downstack ?
quit-warning = La partie en cours sera perdue.
quit-stay = Retour au jeu
quit-anyway = Oui, quitter

## Main menu

splash-hint-start = Entrer
menu-play = Jouer
menu-options = Options
menu-seed = Seed
menu-hint-more = Plus
menu-open = Ouvrir
menu-start = Lancer
menu-quit = Quitter
menu-quit-about = Fermer Downstack.
menu-hint-sound-on = Son activé
menu-hint-sound-off = Son coupé
name-first-group = Jouer
menu-solved = { $solved } sur { $all }
menu-lines-so-far = { $count ->
    [one] { $count } ligne en tout
   *[other] { $count } lignes en tout
}
menu-best = record { $result }
menu-no-best = Aucun record
menu-not-played = Jamais joué

## A mode's options

options-hint-next = Option suiv.
options-start-over = Tout effacer
options-confirm-erase = Vraiment effacer ?
options-last-games = { $count ->
    [one] { $count } dernière partie
   *[other] { $count } dernières parties
}

## Typing a seed, the number that decides the order of the pieces

seed-title = Seed
seed-about = Même seed, mêmes pièces. La partie ne compte pas pour les records.
seed-prompt = Tapez un nombre
seed-erase = Effacer
seed-play = Jouer
seed-hint-paste = Coller
seed-too-long = Longueur maximale atteinte.
seed-not-a-number = Aucun nombre entier dans le presse-papiers.

## Welcome

name-first-steps = Premiers pas
name-first-steps-about = Une leçon d’une minute, ou les touches et le handling d’un jeu que vous connaissez.
welcome-about = Emboîtez les pièces. Les lignes pleines disparaissent.
welcome-new = Je débute : guidez-moi
welcome-new-about = Quatre petites tâches, en une minute.
welcome-played = J’ai déjà joué
welcome-played-about = Reprenez les touches et le handling d’un jeu familier.
welcome-menu = Aller au menu
welcome-menu-about = Ces deux choix y sont, dans Premiers pas.
welcome-sound-on = Son activé. M le coupe.
welcome-sound-off = Son coupé. M l’active.
welcome-hint-skip = Passer

## The keys and handling of other games

presets-title = Quel jeu connaissez-vous ?
presets-console = Jeux console récents
presets-use = Adopter
presets-replace = Remplacer
presets-warning = Cela remplace vos touches et votre handling.
presets-note = Tout reste modifiable dans les Réglages.
presets-das = DAS
presets-arr = ARR
presets-soft-drop = Soft drop
presets-kicks = Kicks

## The lesson

lesson-move = Bougez et lâchez
lesson-move-task = Bougez la pièce pour que son ombre soit dans le contour vert, puis lâchez-la.
lesson-move-moral = Une ligne pleine s’efface.
lesson-turn = Tournez
lesson-turn-task = Mettez la barre debout, amenez-la sur le trou et lâchez-la.
lesson-turn-moral = Quatre lignes d’un coup : score max.
lesson-hold = Le hold
lesson-hold-task = Cette pièce ne va pas. Gardez-la pour plus tard avec Hold et lâchez la suivante.
lesson-hold-moral = En partie, un autre Hold vous rend cette pièce.
lesson-slide = Glissez dessous
lesson-slide-task = Maintenez Soft drop pour descendre la pièce jusqu’au sol. Glissez-la à gauche, puis lâchez-la.
lesson-slide-moral = Voilà comment combler un trou sous un toit.
name-first-game = Première partie
lesson-task = Tâche
lesson-progress = { $step } sur { $all }
lesson-first-remark = La pièce attend que vous la lâchiez.
lesson-missed = Pas là : la pièce est remontée.
lesson-done = C’est tout
lesson-last-words = En partie, les pièces tombent seules et vous perdez si la pile atteint le sommet. Gardez-la plate et sans trous. Effacez dix lignes pour votre première victoire.
lesson-play = Jouer
lesson-hint-skip = Passer la leçon
lesson-hint-again = Refaire cette tâche
lesson-hint-menu = Menu

## The performance overlay

performance-rate = { $rate } FPS
performance-frame-time = Durée d’image
performance-frame-times = { $mean } ms, max { $worst }
performance-latency = Touche à image
performance-milliseconds = { $time } ms
performance-no-key = touche requise
performance-draw-calls = Draw calls
performance-draws = { $all } (blocs : { $blocks })
performance-present-mode = Présentation

## Settings

name-settings = Réglages
name-settings-about = Handling, touches, manettes, vidéo et son.
settings-title = Réglages
settings-tab-handling = Handling
settings-tab-keys = Clavier
settings-tab-pad = Manette
settings-tab-video = Vidéo
settings-tab-sound = Son
settings-tab-versus = Versus
settings-page-first-keys = Touches J1
settings-page-second-keys = Touches J2
settings-page-second-handling = Handling J2
settings-try-here = Testez ici
settings-hint-page = Page
settings-hint-done = Fini
settings-hint-undo = Annuler
settings-hint-redo = Refaire
settings-hint-default = Défaut
settings-hint-add = Ajout
settings-hint-unbind = Vider
settings-hint-reset = Réinit.
settings-hint-try = Tester
settings-hint-type = Taper
settings-hint-set = OK
settings-hint-cancel = Annuler
settings-hint-empty-well = Vider

## Settings: values. Each has room for about 10 letters.

settings-off = Non
settings-on = Oui
settings-custom = Perso
settings-auto = Auto
settings-initial-tap = Appui
settings-initial-held = Maintien
settings-instant = Immédiat
settings-cap-display = Écran
settings-cap-none = Aucune
settings-figures-minimal = Minimum
settings-figures-standard = Standard
settings-figures-full = Tout
settings-seconds = { $seconds } s

## Settings: handling. A name has room for about 20 letters, and its sentence for two lines of 70.

settings-das = DAS
settings-das-about = Délai entre l’appui sur une direction et le premier décalage auto. Les règles classiques gardent le leur.
settings-arr = ARR
settings-arr-about = Délai entre deux décalages auto. À 0, la pièce file droit au mur.
settings-dcd = DCD
settings-dcd-about = Pause des décalages auto après une nouvelle pièce, un hold ou une rotation.
settings-soft-drop = Soft drop
settings-soft-drop-about = Vitesse du soft drop, en multiple de la gravité.
settings-drop-guard = Anti-rebond
settings-drop-guard-about = Ignore un hard drop si tôt après une pose, pour qu’un rebond ne coûte pas une pièce.
settings-cancel-das = Annuler le DAS
settings-cancel-das-about = Oblige une direction à se recharger quand l’autre a pris le dessus.
settings-initial-rotation = Rotation initiale
settings-initial-rotation-about = Tourne la pièce dès son apparition : par un appui préalable ou une touche maintenue.
settings-initial-hold = Hold initial
settings-initial-hold-about = Met la pièce en hold dès son apparition : par un appui préalable ou une touche maintenue.
settings-kicks = Kicks
settings-kicks-about = En SRS+, les kicks du I sont symétriques. Chaque système a ses records.
settings-ghost = Ombre
settings-ghost-about = Montre où la pièce va se poser.
settings-previews = Aperçus
settings-previews-about = Nombre de pièces à venir affichées.
settings-retry-countdown = Compte à rebours
settings-retry-countdown-about = Délai avant la première pièce quand vous rejouez. À 0, aucune attente.
settings-about-time = Frames : { $frames }. { $about }
settings-type-example = 133 ou 8f
settings-type-how = Tapez des millisecondes (133) ou des frames (8f).
settings-type-factor = Tapez un nombre de 1 à { $most }, ou inf pour une chute instantanée.
settings-type-range = { $count ->
    [one] De 0 à { $most } ms, soit { $count } frame.
   *[other] De 0 à { $most } ms, soit { $count } frames.
}

## Settings: video

settings-full-screen = Plein écran
settings-full-screen-about = Aussi avec Alt+Entrée ou F11.
settings-ui-scale = Échelle
settings-ui-scale-about = À 100 %, le jeu est aussi grand que la fenêtre le permet.
settings-frame-cap = Limite FPS
settings-frame-cap-about = Le maximum d’images par seconde quand quelque chose bouge. Ne retarde jamais un appui.
settings-present-mode = Présentation
settings-present-mode-about = Auto prend le plus rapide sans déchirure. Immediate peut en causer. F3 affiche le mode utilisé.
settings-frames-in-flight = Images en attente
settings-frames-in-flight-about = Auto prend le minimum qui ne freine pas la présentation. En ajouter peut fluidifier un GPU lent.
settings-figures = Stats
settings-figures-about = Minimum affiche l’objectif et le chrono. Tout ajoute un panneau si la fenêtre est assez large.
settings-reduced-motion = Moins d’animations
settings-reduced-motion-about = Désactive les effets, les animations de fin et les fondus, et fige le décor.
settings-graphics = Rendu
settings-graphics-about = Changez-en si l’image saccade ou s’affiche mal.

## Settings: sound

settings-sound = Son
settings-sound-about = Aussi avec M. Son coupé, aucun périphérique n’est ouvert.
settings-effects = Effets
settings-effects-about = Décalages, rotations, poses et clears.
settings-music = Musique
settings-music-about = Elle suit le niveau et la hauteur de la pile.
settings-piece-cues = Airs de pièce
settings-piece-cues-about = Chaque pièce a son air, joué quand elle devient la suivante.
settings-piece-cue-volume = Volume des airs
settings-piece-cue-volume-about = La touche « Jouer les airs » fait entendre ceux de la pièce en jeu et de la suivante.

## Settings: keys and pad

settings-scope-all = Toutes
settings-scope-nes = NES
settings-scope-game-boy = Game Boy
settings-scope-arcade = Arcade
settings-rule-set = Règles
settings-action-unused = Pas dans ces règles
settings-reset = Réinit.
settings-listening = Appuyez…
settings-press-key = Appuyez sur une touche pour l’ajouter ou la retirer. Attendez pour annuler.
settings-several-keys = Plusieurs touches possibles par action.
settings-unbound = Rien n’y est attribué, cette action est donc inutilisable.
settings-reset-keys = Revenir aux touches d’origine du jeu.
settings-reset-keys-to-all = Revenir aux touches de « Toutes ».
settings-press-button = Appuyez sur un bouton pour l’ajouter ou le retirer. Attendez pour annuler.
settings-several-buttons = Plusieurs boutons possibles par action.
settings-reset-buttons = Revenir aux boutons d’origine du jeu.
settings-reset-buttons-to-all = Revenir aux boutons de « Toutes ».
settings-split-keys = Ces touches ne servent qu’à deux joueurs sur un même clavier.
settings-own-bindings = Ces règles ont leurs propres commandes.
settings-shared-bindings = Les règles classiques suivent « Toutes » tant que vous n’y changez rien.
settings-clash = Conflit : { $control } fait aussi « { $action } ».
settings-action-of-player = { $action } (J{ $player })
settings-too-many-controls = { $count ->
    [one] Au plus { $count } touche ou bouton par action. Videz-la d’abord.
   *[other] Au plus { $count } touches et boutons par action. Videz-la d’abord.
}

## Actions that keys and buttons are bound to. Each has room for about 22 letters.

action-left = Gauche
action-right = Droite
action-soft-drop = Soft drop
action-hard-drop = Hard drop
action-clockwise = Rotation horaire
action-anticlockwise = Rotation antihoraire
action-half-turn = Rotation 180°
action-hold = Hold
action-pause = Pause
action-retry = Rejouer
action-undo = Annuler
action-redo = Refaire
action-announce = Jouer les airs
action-hint = Indice
action-copy = Copier fumen
action-paste = Coller fumen

## Keys, as your language's keyboards print them. They are drawn on key caps, so abbreviate.

key-space = Espace
key-enter = Entrée
key-escape = Échap
key-tab = Tab
key-backspace = Retour arr.
key-insert = Inser
key-delete = Suppr
key-home = Début
key-end = Fin
key-page-up = Pg préc
key-page-down = Pg suiv
key-pause = Pause
key-shift = Maj
key-right-shift = Maj droite
key-ctrl = Ctrl
key-right-ctrl = Ctrl droit
key-alt = Alt
key-right-alt = Alt Gr
key-super = Super
key-right-super = Super droit
key-caps-lock = Verr Maj
key-menu = Menu
key-numpad-enter = Num Entrée
key-numpad = Num { $key }
key-left-shift = Maj gauche
key-left-ctrl = Ctrl gauche
key-left-alt = Alt gauche
key-left-super = Super gauche

## A gamepad

pad-dpad = Croix { $arrow }
pad-stick = Stick { $arrow }

## Themes

name-themes = Thèmes
name-themes-about = Décors, blocs, effets et sons. Copiez-en un pour créer le vôtre.
themes-title = Thèmes
themes-automatic = Automatique
themes-automatic-about = Le thème par défaut, et un style propre à chaque jeu de règles classique.
themes-edit-file = Modifiez ce fichier. Le jeu suit chaque sauvegarde.
themes-install = Pour installer un thème, déposez son zip ou son dossier ici.
themes-hint-preview = Aperçu
themes-hint-use = Adopter
themes-hint-copy = Dupliquer

## Versus: names that records and replays keep

name-versus = Versus
name-versus-about = Effacez des lignes pour envoyer du garbage à un bot (dix niveaux) ou à un second joueur.
name-score-match = Duel au score
name-score-match-about = Deux joueurs, les mêmes pièces, les règles NES. Le meilleur score gagne.
name-attack-league = Ligue
name-attack-standard = Standard
name-nes-level = NES niveau { $count }
name-bot = Bot { $count }
name-two-players = Deux joueurs
name-you-against-bot = Vous vs Bot { $count }
name-first-against-second = Joueur 1 vs Joueur 2

## Versus: set-up

versus-row-opponent = Adversaire
versus-row-controls = Commandes
versus-row-level = Niveau
versus-row-first-to = Premier à
versus-row-start-level = Niv. initial
versus-row-attack = Attaque
versus-built-in-bot = Bot intégré
versus-second-player = Second joueur
versus-own-bot = { $name } (perso)
versus-split-keyboard = Clavier partagé
versus-keys-and-pad = Clavier, manette
versus-two-pads = 2 manettes
versus-terms = Premier à { $count } · { $rules }
versus-you = Vous
versus-player = Joueur { $number }
versus-bot-speed = Pièces/seconde : { $pieces }
versus-lost-opponent = { $name } n’est plus parmi les bots de settings.ron. Choisissez un autre adversaire.
versus-about-opponent = Tout programme Tetris Bot Protocol cité dans settings.ron figure aussi ici.
versus-about-external-level = Pour un programme externe, le niveau ne règle que la vitesse.
versus-about-level = De 1 à 10. Chaque niveau joue plus vite et plus juste.
versus-about-split-keyboard = Chaque joueur a une moitié du clavier.
versus-about-pads = Une fois le match lancé, appuyez sur un bouton de chaque manette.
versus-about-first-to = Les manches à gagner. Les deux camps reçoivent les mêmes pièces.
versus-about-score = Le meilleur score gagne. Qui reste en jeu peut le dépasser tant que son puits n’est pas plein.
versus-about-league = Toute pièce peut faire un spin, les combos multiplient, et briser un long back-to-back envoie une salve.
versus-about-standard = Seuls les T-spins comptent, les combos suivent un barème, un perfect clear envoie 10.
versus-hint-start = Lancer
versus-hint-keys = Touches et handling
versus-hint-seed = Seed
versus-about-bot = Il voit ce que vous voyez, avec les mêmes règles et les mêmes coups.
versus-start = Lancer le match

## Versus: the match

versus-keyboard = Clavier
versus-pad = Manette
versus-first-pad = 1re manette activée
versus-second-pad = 2e manette activée
versus-left-keys = Clavier gauche
versus-right-keys = Clavier droit
versus-pad-number = Manette { $number }
versus-pad-unplugged = Manette débranchée
versus-no-pad = Sans manette
versus-join = Appuyez sur un bouton
versus-round = Manche { $number }
versus-hint-pause = Pause
versus-hint-restart = Relancer
versus-hint-go-on = Suite
versus-hint-rematch = Revanche
versus-hint-same = Mêmes pièces
versus-hint-watch = Revoir la manche
versus-hint-review = Analyser
versus-hint-set-up = Options
versus-hint-menu = Menu
versus-hint-again = Réessayer

## Versus: results

versus-bot-failed = { $name } n’a pas démarré
versus-bot-remedy = Sa commande dans settings.ron doit lancer un programme Tetris Bot Protocol, par son chemin complet ou via PATH. Corrigez-la et relancez le jeu, ou changez d’adversaire dans les options.
versus-seed = Seed { $seed }
versus-you-win = Victoire
versus-wins = { $name } gagne
versus-figure-attack = Attaque
versus-figure-per-minute = Par minute
versus-figure-per-piece = Par pièce
versus-figure-speed = Pièces / s
versus-figure-pieces = Pièces
versus-figure-quads = Quads
versus-figure-spins = Spins
versus-figure-best-score = Score max
versus-figure-lines = Lignes
versus-figure-tetrises = Tetris
versus-figure-tetris-rate = Taux de tetris
versus-you-won = Victoire
versus-won = { $name } gagne
versus-draw = Égalité
versus-scores = { $first } à { $second }
versus-both = Les deux
versus-lost-top-out = { $name } : puits plein
versus-lost-block-out = { $name } : entrée bloquée
versus-lost-lock-out = { $name } : hors du puits
versus-lost-garbage = { $name } : éjection par le garbage
versus-lost-outpaced = { $name } : trop tard
versus-lost-forfeit = { $name } : abandon

## Practice: a free board with undo, painting and hints

name-practice = Entraînement
name-practice-about = Annulez, peignez la grille, fixez la file, consultez le bot, travaillez la finesse, collez un fumen.
practice-at-level = { $rules } · niveau { $level }
practice-no-gravity = { $rules } · sans gravité
practice-clean = Série
practice-faults = Fautes
practice-due = À venir
practice-pieces = Pièces
practice-lines = Lignes
practice-attack = Attaque
practice-score = Score
practice-complete = Terminé
practice-topped-out = Puits plein
practice-play-on = Annulez, rejouez ou gommez des blocs pour continuer.
practice-page = Page { $number } sur { $total }
practice-waiting = En attente
practice-waiting-why = Rien ne tombe avant votre prochain coup.
practice-welcome = Votre grille
practice-welcome-how = Cliquez-glissez dans le puits pour peindre. Le clic droit gomme.
practice-paint = Pinceau
practice-paint-gap = Une ligne garde un trou : pleine, elle s’effacerait.

## Practice: what keys do, along the bottom. Keep these short. Some are also in the menu of tools

practice-resume = Reprendre
practice-hint-set = OK
practice-hint-field = File ou hold
practice-hint-append = Ajouter à la fin
practice-hint-cancel = Annuler
practice-hint-deal = Tirer une file
practice-hint-close = Fermer
practice-hint-tools = Outils
practice-next-page = Page suiv.
practice-undo = Annuler
practice-redo = Refaire
practice-advice = Indice
practice-hint-queue = File
practice-retry = Rejouer
practice-perfect-clear = Perfect clear
practice-hint-chance = Chances
practice-hint-paste = Coller
practice-hint-copy = Copier

## Practice: the menu of tools. A tool and its state share a row of about 34 letters

practice-tools = Outils
practice-on = Oui
practice-off = Non
practice-gravity = Gravité
practice-drill = Exercice de finesse
practice-chance = Chances de PC
practice-retry-pattern = Selon votre motif
practice-retry-setup = Votre position
practice-retry-new = Nouvelles pièces
practice-new-board = Grille vide
practice-set-queue-hold = Fixer file et hold
practice-set-queue = Fixer la file
practice-paste-fumen = Coller un fumen
practice-copy-fumen = Copier en fumen
practice-previous-page = Page préc.
practice-back-to-replay = Retour au replay
practice-quit = Retour au menu
practice-modern-only = Règles modernes seules
practice-needs-modern = Cet outil exige les règles modernes, et non les règles { $rules }.

## Practice: hints and the finesse drill

practice-place = Posez le { $piece }.
practice-hold-and-place = Hold d’abord, puis posez le { $piece }.
practice-key-held = Tenir { $key }
practice-thinking = Réflexion…
practice-no-advice = Sans indice
practice-no-piece = Aucune pièce n’est en jeu.
practice-no-place = Cette pièce ne va nulle part.
practice-fault = Faute de finesse
practice-fault-drop = { $count ->
    [one] { $count } appui, alors qu’il suffit de lâcher.
   *[other] { $count } appuis, alors qu’il suffit de lâcher.
}
practice-fault-moves = { $count ->
    [one] { $count } appui au lieu de { $needed }.
   *[other] { $count } appuis au lieu de { $needed }.
}

## Practice: the guide to a perfect clear. Here "a clear" is always a perfect clear

practice-guide-verdict = Oui ou non
practice-guide-steps = Étapes
practice-searching = Recherche…
practice-search-stopped = Recherche interrompue.
practice-clear-exists = { $count ->
    [one] Il y en a un, en { $count } pièce.
   *[other] Il y en a un, en { $count } pièces.
}
practice-clear-step = PC : { $number } sur { $total }
practice-no-clear = Aucun PC
practice-clear-too-tall = La pile dépasse { $rows } lignes, la limite de la recherche.
practice-clear-none = { $count ->
    [one] Aucun en { $rows } lignes ou moins avec { $count } pièce connue.
   *[other] Aucun en { $rows } lignes ou moins avec les { $count } pièces connues.
}

## Practice: the chance of a perfect clear, over all the queues of pieces that a pattern stands for

practice-chance-no-height = Aucun PC en { $rows } lignes ou moins ici : le nombre de cases vides doit être un multiple de 4.
practice-chance-too-short = { $count ->
    [one] Ce PC demande { $count } pièce. Allongez le motif, comme { $longer }.
   *[other] Ce PC demande { $count } pièces. Allongez le motif, comme { $longer }.
}
practice-chance-too-many = Le motif donne plus de 5 000 000 de files ; fixez ses premières pièces (TI,*p5) ou abrégez-le.
practice-chance-queues = Files, avec un hold vide
practice-chance-rows = Lignes à effacer
practice-chance-progress = { $percent } % des files sont traitées
practice-chance-solved = { $count ->
    [one] { $solved } sur { $count } file
   *[other] { $solved } sur { $count } files
}

## Practice: typing the queue. Keep the pieces' letters, patterns such as T,[^T]p4, and all between backticks

practice-queue-title = Fixer les pièces
practice-queue-field = File, dès la pièce en jeu
practice-hold-field = Hold
practice-queue-help = Tapez I, O, T, S, Z, J ou L, ou un motif comme T,[^T]p4, tiré à nouveau à chaque essai. La suite est aléatoire.
practice-queue-letters = Les pièces sont I, O, T, S, Z, J et L.
practice-queue-too-long = { $count ->
    [one] Une file contient au plus { $count } pièce.
   *[other] Une file contient au plus { $count } pièces.
}
practice-pattern-unknown = { $symbol } n’a pas de sens ici ; notez les pièces IJLOSTZ, `*`, `[SZ]` ou `[^T]p4`.
practice-pattern-unclosed = Un `[` reste ouvert ; ajoutez `]`.
practice-pattern-count = Un ensemble doit avoir une pièce, et son `p` aller de 1 à sa taille.
practice-pattern-length = Un motif a de 1 à 1000 éléments.

## Practice: copying and pasting. A fumen is one or more pages of boards, shared as text; keep that word

practice-copied = Copié
practice-copied-what = Grille, file et hold sont dans le presse-papiers, en fumen.
practice-not-copied = Non copié
practice-not-pasted = Non collé
practice-no-clipboard = Sans presse-papiers
practice-cut-off = Tronqué
practice-cut-off-why = Cette grille est plus haute que le puits de ces règles.
practice-reason = { $why }.

## Why a fumen was refused. These stand alone or follow "Not added:", so they have no capital and no full stop

practice-fumen-none = ce n’est pas un fumen ; il faut un texte commençant par v115@, ou un lien qui en contient un
practice-fumen-version = c’est un fumen { $version } ; ouvrez-le dans un éditeur de fumen et recopiez-le en v115
practice-fumen-character = le fumen contient { $character } ; recopiez-le sans rien d’autre
practice-fumen-cut-short = le fumen est tronqué à la page { $page } ; copiez-le en entier
practice-fumen-damaged = le fumen est abîmé à la page { $page } ; recopiez-le sans rien d’autre
practice-fumen-followed = du texte suit la page { $page } du fumen ; copiez-le en entier, sans rien d’autre
practice-fumen-no-pages = le fumen n’a aucune page ; il en faut au moins une
practice-fumen-many-pages = le fumen dépasse { $most } pages ; scindez-le
practice-fumen-too-tall = la grille de la page { $page } est trop haute ; un fumen a 23 lignes

## Openers: the list. An opener is a well-known way to stack the first bags, a bag being one each of the seven pieces

name-openers = Openers
name-openers-about = Apprenez les débuts de partie connus et leurs suites, ou ajoutez les vôtres par fumen.
openers-progress = Réussis : { $built }/{ $total }
openers-not-tried = Jamais tenté
openers-score = { $successes } sur { $attempts }
openers-train = S’exercer
openers-bags-fit = Sacs OK
openers-built = Réussis
openers-choose = Choisir
openers-added-but = Ajouté, mais : { $why }.
openers-added-as-but = Ajouté sous { $file }, mais : { $why }.
openers-added-without = { $count ->
    [one] Ajouté, sauf { $count } page. Le fichier dit pourquoi.
   *[other] Ajouté, sauf { $count } pages. Le fichier dit pourquoi.
}
openers-added-as-without = { $count ->
    [one] Ajouté sous { $file }, sauf { $count } page. Le fichier dit pourquoi.
   *[other] Ajouté sous { $file }, sauf { $count } pages. Le fichier dit pourquoi.
}
openers-not-added = Non ajouté : { $why }.
openers-earns-nothing = Setup
openers-earns-single = T-spin single
openers-earns-double = T-spin double
openers-earns-triple = T-spin triple
openers-earns-both = T-spin et PC

## Openers: the trainer. A build is one way to make a step of an opener. $piece is a piece's letter, such as T

openers-hint-deal = Autre tirage
openers-hint-hide = Sans contour
openers-hint-show = Avec contour
openers-hint-list = Liste
openers-no-bag = Aucun premier sac ne convient. Vérifiez la première étape.
openers-too-many-ways = Cet opener a trop de montages possibles. Mettez moins de cases ? dans son fichier.
openers-deal-stopped = Tirage interrompu.
openers-dealing = Tirage…
openers-opener = Opener
openers-attempts = Essais
openers-streak = Série
openers-miss = Raté
openers-finished = Terminé
openers-step = Étape { $number } sur { $total }
openers-passed-over = Autre tirage : rien ne va avec { $bag }.
openers-passed-over-several = { $count ->
    [one] Autre tirage : rien ne va avec { $count } sac, tel { $bag }.
   *[other] Autre tirage : rien ne va avec { $count } sacs, dont { $bag }.
}
openers-from-memory = De mémoire. Tout montage possible convient, même en miroir.
openers-hold-and-place = Hold, puis posez le { $piece }.
openers-mirrored = En miroir.
openers-build = Montage : { $name }.
openers-build-mirrored = Montage : { $name }, en miroir.
openers-miss-place = Avec cette file, aucun montage ne met le { $piece } ici.
openers-miss-single = Il fallait ce T pour un T-spin single.
openers-miss-double = Il fallait ce T pour un T-spin double.
openers-miss-triple = Il fallait ce T pour un T-spin triple.
openers-miss-order = Avec le { $piece } déjà là, le reste ne peut pas suivre dans cet ordre.
openers-miss-hold = Ce hold amène le { $piece }, qui n’a pas encore sa place.
openers-clean = Réussi sans faute.
openers-clean-no-follow-up = Réussi sans faute. Aucune suite ne va avec les pièces à venir.
openers-not-clean = Terminé après un raté ou une annulation : cela ne compte pas.

## Puzzles

puzzles-progress = Résolus : { $done }/{ $total }
puzzles-play = Jouer
puzzles-hint-solution = Solution
puzzles-hint-next = Puzzle suivant
puzzles-hint-list = Liste
puzzles-your-turn = À vous
puzzles-do-the-same = Rejouez et faites pareil
puzzles-solved = Résolu
puzzles-on-to-next = Au suivant
puzzles-last = C’était le dernier
puzzles-not-yet = Pas encore

## The coach: what a game is judged by
## Each stands as $aim in review-as-good, review-sound and drill-judged-for. Give it the form that those need.

coach-aim-attack = l’attaque et la sécurité
coach-aim-speed = une pile propre et rapide
coach-aim-dig = l’économie de pièces
coach-aim-score = le score
coach-aim-classic = les trous, les burns et le timing

## The coach: what is wrong with a move
## "This" is the move that the player made. Columns are numbered from 1. The "pieces in sight" are the previews.

coach-misdrop-left = Misdrop : sa place est une colonne à gauche.
coach-misdrop-right = Misdrop : sa place est une colonne à droite.
coach-misses-clear = Ce coup rate un perfect clear.
coach-misses-clear-in = { $count ->
    [one] Ce coup rate un perfect clear en { $count } pièce.
   *[other] Ce coup rate un perfect clear en { $count } pièces.
}
coach-misses-single = Ce coup rate le { $piece }-spin single déjà prêt.
coach-misses-double = Ce coup rate le { $piece }-spin double déjà prêt.
coach-misses-triple = Ce coup rate le { $piece }-spin triple déjà prêt.
coach-misses-single-in = { $count ->
    [one] Ce coup rate un { $piece }-spin single possible en { $count } pièce.
   *[other] Ce coup rate un { $piece }-spin single possible en { $count } pièces.
}
coach-misses-double-in = { $count ->
    [one] Ce coup rate un { $piece }-spin double possible en { $count } pièce.
   *[other] Ce coup rate un { $piece }-spin double possible en { $count } pièces.
}
coach-misses-triple-in = { $count ->
    [one] Ce coup rate un { $piece }-spin triple possible en { $count } pièce.
   *[other] Ce coup rate un { $piece }-spin triple possible en { $count } pièces.
}
coach-wastes-t = Ce coup gâche un T qui aurait pu servir à un spin.
coach-covers-garbage = Ce coup couvre le trou du garbage en colonne { $column }.
coach-blocks-well = Ce coup bouche le puits en colonne { $column }.
coach-covers-hole = Ce coup couvre un trou en colonne { $column }.
coach-covers-cells = { $count ->
    [one] Ce coup couvre { $count } case vide en colonne { $column }.
   *[other] Ce coup couvre { $count } cases vides en colonne { $column }.
}
coach-breaks-chain = Ce clear brise la chaîne de back-to-back.
coach-stacks-high = { $count ->
    [one] Ce coup monte la pile à { $count } ligne.
   *[other] Ce coup monte la pile à { $count } lignes.
}
coach-rough-surface = Ce coup laisse un relief où peu de pièces s’emboîtent.
coach-forces-holes = Ensuite, les pièces en vue laissent plus de trous.
coach-loses-attack = { $count ->
    [one] Ensuite, les pièces en vue envoient { $count } ligne de moins.
   *[other] Ensuite, les pièces en vue envoient { $count } lignes de moins.
}
coach-clears-less = { $count ->
    [one] Ensuite, les pièces en vue effacent { $count } ligne de moins.
   *[other] Ensuite, les pièces en vue effacent { $count } lignes de moins.
}

## The coach: bad habits
## Rows of a list of things to work on. About 24 letters each.

coach-habit-misdrop = Misdrops d’une colonne
coach-habit-perfect-clear = Perfect clears ratés
coach-habit-spin = Spins ratés
coach-habit-wasted-t = T gâchés
coach-habit-garbage = Trous du garbage bouchés
coach-habit-well = Puits bouché
coach-habit-hole = Trous créés
coach-habit-chain = Back-to-back brisés
coach-habit-height = Pile trop haute
coach-habit-surface = Relief accidenté
coach-habit-previews = Aperçus ignorés
coach-habit-keys-i = Trop de touches (I)
coach-habit-keys-j = Trop de touches (J)
coach-habit-keys-l = Trop de touches (L)
coach-habit-keys-o = Trop de touches (O)
coach-habit-keys-s = Trop de touches (S)
coach-habit-keys-t = Trop de touches (T)
coach-habit-keys-z = Trop de touches (Z)
coach-habit-stall = Hésitations
coach-habit-stall-hold = Hésitations sur un hold
coach-habit-burn = Lignes brûlées

## Review: why there is none

review-no-game = Aucune partie à analyser.
review-failed = Pas d’analyse : { $reason }.
review-no-pieces = aucune pièce n’a été posée, il n’y a donc rien à analyser
review-too-long = la partie dépasse la limite de 10 000 pièces ; analysez-en une plus courte
review-stopped = elle a été interrompue

## Review
## The bot grades each move of a finished game. A "line" here is a sequence of moves, as in chess, never a row.

review-title = Analyse
review-working = Analyse…
review-habits = À travailler
review-no-hole = Aucun trou créé.
review-mended = C’était vite réparé, ou dur à éviter.
review-as-good = Ce coup vaut celui du bot, pour { $aim }.
review-sound = Un coup correct, pour { $aim }.
review-show-line = Voir la suite
review-hide-line = Masquer la suite
review-try = Rejouer le coup
review-piece = Pièce { $number } sur { $total } · { $grade }
review-grade-best = idéal
review-grade-fine = bon
review-grade-slip = erreur
review-grade-blunder = gaffe
review-yours = Joué
review-better = Mieux
review-hint-piece = Pièce
review-hint-mistake = Erreur suiv.
review-hint-delay = Retard suiv.
review-hint-line = Suite
review-hint-player = Joueur suiv.
review-accuracy = Précision
review-count-best = Idéal
review-count-fine = Bon
review-count-slips = Erreur
review-count-blunders = Gaffe
review-better-hold = Mieux : hold, puis le { $piece } dans le contour.
review-better-place = Mieux : le { $piece } dans le contour.
review-extra-keys = { $count ->
    [one] Ce placement vous a pris { $count } touche au lieu de { $fewest } : { $keys }.
   *[other] Ce placement vous a pris { $count } touches au lieu de { $fewest } : { $keys }.
}
review-key-list = { $list }, { $key }
review-key-left = gauche
review-key-right = droite
review-key-far-left = au mur gauche
review-key-far-right = au mur droit
review-key-clockwise = sens horaire
review-key-anticlockwise = sens antihoraire
review-key-soft-drop = soft drop
review-key-drop = lâcher
review-seconds = { $number } s
review-stall = Hésitation : { $time } de plus que d’habitude.
review-burn = { $count ->
    [one] Ce coup brûle { $count } ligne.
   *[other] Ce coup brûle { $count } lignes.
}
review-drought = { $count ->
    [one] Fin d’un drought de { $count } pièce.
   *[other] Fin d’un drought de { $count } pièces.
}
review-no-habits = Rien à signaler.
review-once = 1 fois
review-times = { $count } fois
review-splits = Splits
review-splits-to-best = Vs record
review-no-splits = Aucun
review-box-next = Next
review-box-hold = Hold
review-line = Bonne suite
review-line-move = { $number }/{ $total }
review-delay-finesse = Finesse
review-delay-stall = Hésitation
review-delay-burn = Burn
review-delay-drought = Drought

## Drills
## The player tries again the moves that a review found to be mistakes.

name-drills = Exercices
name-drills-about = Les erreurs de vos parties analysées. Un exercice raté revient jusqu’à ce qu’il soit acquis.
drill-none = Aucun exercice. Analysez une partie depuis ses résultats ou son replay : ses pires erreurs arriveront ici.
drill-left = Encore { $count }
drill-try = Essai
drill-your-move = À vous
drill-find-better = Trouvez un meilleur coup que le vôtre.
drill-place-again = Replacez cette pièce.
drill-judged-for = Ce qui compte : { $aim }. Prenez votre temps.
drill-same = Le même coup
drill-same-about = C’est ce que vous aviez joué.
drill-better = Mieux
drill-best-about = Ce coup vaut celui du bot.
drill-better-about = C’est mieux que ce que vous aviez joué.
drill-worse = Pire
drill-worse-about = C’est pire que ce que vous aviez joué.
drill-equal = Équivalent
drill-equal-about = Cela vaut à peu près ce que vous aviez joué.
drill-missed = Raté : ce coup reviendra bientôt dans Exercices.
drill-right-once = Juste. Encore une fois dans Exercices, et ce sera acquis.
drill-learnt = Juste. Ce coup quitte vos exercices.
drill-again = Réessayer
drill-next = Suivant
drill-back = Retour
drill-hint-practice = En entraînement

## Records

name-records = Records
name-records-about = Vos records, vos progrès et le replay de chaque partie.
records-none = Terminez une partie : elle sera gardée ici.
records-watched = Vues : { $count }
records-won = Gagnées : { $won }/{ $count }
records-hint-order = Tri ou coach
records-hint-review = Analyser
records-hint-games = Parties
records-hint-replay = Voir le replay
records-order-latest = Date
records-order-best = Top
records-order-attack = Attaque
records-order-coach = Coach
records-no-ranked = Aucune partie classée
records-attack-trend = { $count ->
    [one] Attaque par minute sur { $count } partie
   *[other] Attaque par minute sur { $count } parties
}
records-trend = { $count ->
    [one] Progrès sur { $count } partie
   *[other] Progrès sur { $count } parties
}
records-games = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
records-finesse = Finesse
records-tetris-rate = Taux de tetris
records-summary = Lignes { $lines }  ·  Pièces { $pieces }  ·  Touches/pièce { $keys }  ·  { $name } { $share }
records-speed = { $pieces } / s
records-mark-attack = attaque { $rows }
records-mark-grade = grade { $grade }
records-mark-best = record
records-mark-paused = pause
records-mark-seeded = seed
records-at-end = À la fin
records-no-replay = Sans replay
records-accuracy = Précision : { $percent } %
records-no-reviews = Aucune partie analysée
records-attempts = { $count ->
    [one] { $count } essai, { $restarted }
   *[other] { $count } essais, { $restarted }
}
records-restarted = relances : { $count }
records-habits-of-one = Habitudes du dernier essai
records-habits = { $count ->
    [one] Habitudes sur { $count } essai
   *[other] Habitudes des { $count } derniers essais
}

## Replay

replay-none = Aucun replay à regarder.
replay-speed = Vitesse
replay-paused = En pause
replay-player-1 = Joueur 1
replay-player-2 = Joueur 2
replay-keys = Touches
replay-hint-pause = Pause
replay-hint-seek = Sauter
replay-hint-play = Lire
replay-hint-step = Pas
replay-hint-take = Jouer d’ici
replay-hint-take-1 = Jouer J1
replay-hint-take-2 = Jouer J2
replay-hint-review = Analyser
replay-hint-board = Grille suiv.
replay-players = { $count ->
    [one] { $count } joueur
   *[other] { $count } joueurs
}
replay-stack = Pile

## Online: names in the menu, in records and in the choices of a room

name-online = En ligne
name-online-about = Affrontez jusqu’à sept joueurs, en réseau local ou via un serveur. Aucun compte requis.
name-online-watched = Spectateur
name-online-round = Manche { $count }
name-online-game = Jeu
name-online-battle = Combat
name-online-race = Course
name-online-nes-score = Score NES
name-online-mode = Mode
name-online-start-level = Niv. initial
name-online-first-to = Premier à

## Online: finding or hosting a room

online-host = Créer un salon
online-join = Rejoindre { $name }
online-address = Saisir une adresse
online-name = Votre nom
online-host-about = Ouvre un salon sur cet ordinateur. Les joueurs de votre réseau le verront ici.
online-join-about = Vous pouvez jouer ou regarder, même si un match est en cours.
online-address-about = Tapez ou collez l’adresse d’un hôte ou le lien d’un salon. L’adresse d’un serveur y crée un salon.
online-name-about = Le nom que les autres voient en salon.
online-address-example = Par exemple 192.168.1.20:7447, ou un lien comme wss://example.org/K7QX2-M4ABC.
online-name-limit = 20 caractères au plus.
online-bad-address = Adresse invalide : { $error }.
address-malformed = suivez le modèle 192.168.1.20:7447, ou collez le lien d’un salon
address-no-code = un lien de salon finit par un code comme K7QX2-M4ABC ; une adresse de serveur, par /
online-network = Sur votre réseau
online-cannot-look = Recherche de salons impossible : { $reason }. Saisissez une adresse.
online-looking = Recherche de salons. Si celui d’un ami n’apparaît pas, saisissez l’adresse de son lobby.
online-rooms-open = { $count ->
    [one] { $count } salon est ouvert.
   *[other] { $count } salons sont ouverts.
}
online-hint-watch = Regarder
online-hint-paste = Coller un lien

## Online: typing with the keys on screen

prompt-space = Espace
prompt-erase = Effacer
prompt-done = OK
prompt-hint-paste = Coller

## Online: the lobby of a room

lobby-first-to = Premier à { $count }
lobby-you-are-ready = Vous êtes prêt
lobby-press-ready = Prêt ? Appuyez
lobby-chat = Chat
lobby-chat-empty = Écrivez ici
lobby-bot = Ajouter bot
lobby-door = Porte
lobby-door-open = Ouverte
lobby-door-locked = Fermée
lobby-seat = Place
lobby-seat-play = Jouer
lobby-seat-watch = Regarder
lobby-invite = Inviter
lobby-too-large = Le mode { $mode } est trop lourd pour un salon. Choisissez-en un autre.
lobby-seats-taken = Il n’y a plus de place.
lobby-bot-locked-out = Ouvrez d’abord la porte. Un bot entre comme tout le monde.
lobby-bot-failed = Le bot n’a pas pu démarrer : { $error }.
lobby-copied = Copié : { $address }. À coller dans « En ligne ».
lobby-hint-keys = Touches et handling
lobby-hint-match = Match
lobby-hint-leave = Quitter
lobby-hint-ready = Prêt
lobby-hint-not-ready = Pas prêt
lobby-hint-send = Envoyer
lobby-hint-add = Ajouter
lobby-hint-copy = Copier
lobby-hint-players = Joueurs
lobby-hint-choices = Options

## Online: what keeps the next match from beginning. At most 35 letters.

lobby-link-down = Connexion perdue. Nouvel essai…
lobby-under-way = Un match est en cours
lobby-bots-idle = Bots : règles modernes uniquement
lobby-waiting-for-more = On attend d’autres joueurs
lobby-waiting-for-you = On vous attend
lobby-waiting-for-host = On attend l’hôte
lobby-waiting-for = On attend { $name }
lobby-some-ready = Prêts : { $count } sur { $all }

## Online: the list of players, and chat

members-ping = Ping
members-handicap = Handicap
members-players = Joueurs
members-away = Hors ligne
members-watching = Regarde
members-sits-out = Sur le banc
members-ready = Prêt
members-not-ready = Pas prêt
members-milliseconds = { $time } ms
members-host = { $name } (hôte)
members-remove-question = Exclure { $name } ?
members-remove = Exclure
members-keep = Ne pas exclure
members-remove-about = Cette personne pourra revenir si la porte est ouverte.
chat-empty = Aucun message pour l’instant.
chat-line = { $name } : { $line }
chat-say = Écrire un mot
chat-say-about = Tout le salon le verra.

## Online: the menus and messages of a room

room-joining = Connexion…
room-not-joined = Accès impossible
room-parted = Hors du salon
room-back = Retour
room-menu = Le match continue
room-menu-about = Pas de pause dans une partie à plusieurs.
room-resume = Retour au jeu
room-lobby = Lobby
room-give-up = Abandonner la manche
room-end = Arrêter le match
room-end-question = Arrêter le match ?
room-end-about = Personne ne gagne. Le salon reste ouvert.
room-play-on = Continuer
room-leave = Quitter le salon
room-leave-question = Quitter le salon ?
room-stay = Rester
room-leave-closes = Il fermera pour tout le monde.
room-leave-locked = Sa porte est fermée : vous ne pourrez pas revenir.
room-leave-open = Vous pourrez y revenir.
room-hint-menu = Menu
room-hint-target = Changer de cible
room-hint-next-board = Grille suiv.
room-hint-watch = Revoir la manche
room-hint-review = Analyser
room-hint-rematch = Revanche

## Online: a round. These are drawn on every frame, so use no selectors.

round-number = Manche { $number }
round-you = Vous
round-no-replay = Replay non conservé : { $error }
round-watching = Public : { $number }
round-behind = Retard de { $points }
round-ahead = Avance de { $points }
round-tied = Égalité
round-players-left = { $number } en lice
round-link-down = Connexion perdue. Jouez pendant la reconnexion.
round-target-attacker = Cible : votre attaquant ({ $name })
round-target-highest = Cible : la plus haute pile ({ $name })
round-target-picked = Cible : votre choix ({ $name })
round-target-in-turn = Cible : à tour de rôle ({ $name })

## Online: the results of a match

match-you-win = Victoire
match-no-winner = Sans gagnant
match-winner = { $name } gagne
match-rematch = Revanche : { $state }
match-column-wins = Vict.
match-column-speed = Pièces/s
match-column-attack = Attaque
match-column-per-minute = Par min
match-column-per-piece = Par pièce
match-column-received = Reçu
match-column-lines = Lignes
match-column-best-score = Score max
match-has-left = A quitté
match-unfinished = Inachevée
match-draw = Égalité
match-round-winner = { $name } gagne
match-placed = { $name } : { $place }, { $result }

## Online: why the player is no longer in a room, or was not let in. A link is a network connection, unless it is checked or asked for.

farewell-host-left = L’hôte est parti : le salon n’existe plus.
farewell-match-over = Prévu pour un seul match, le salon a fermé.
farewell-server-stopped = Le serveur s’arrête : le salon n’existe plus.
farewell-removed = L’hôte vous a retiré l’accès au salon.
farewell-full = Le salon est plein. Réessayez quand une place se libère.
farewell-locked = La porte est fermée. Demandez à l’hôte de l’ouvrir.
farewell-no-bots = Ce salon joue en règles classiques, et un bot ne connaît que les modernes.
farewell-no-such-room = Aucun salon n’a ce code. Vérifiez le lien ou demandez-en un nouveau.
farewell-busy = Pas de place pour l’instant. Réessayez dans une minute.
farewell-forgotten = Vous n’êtes plus dans le salon : la coupure a trop duré, ou il a fermé. Reconnectez-vous.
farewell-misbehaved = Votre jeu a envoyé à l’hôte des données illisibles ou trop nombreuses. Reconnectez-vous.
parting-left = Vous avez quitté le salon.
parting-lost = L’hôte est parti ou la connexion est coupée. Rien n’est arrivé depuis plus de dix secondes.
parting-nonsense = L’autre machine ne répond pas comme un salon Downstack : la connexion a été fermée.
parting-room-is-newer = Le salon utilise Downstack { $theirs }, et vous la version { $own }, incompatible. Mettez votre jeu à jour.
parting-room-is-older = Le salon utilise Downstack { $theirs }, et vous la version { $own }, incompatible. Demandez à l’hôte une mise à jour.
parting-cannot-start = Cet ordinateur n’a pas pu ouvrir de salon ou de connexion : { $reason }. Fermez d’autres programmes et réessayez.
parting-unreachable = Aucun salon ne répond : { $reason }. Vérifiez l’adresse et le pare-feu de l’hôte.

## Online: why no room answers. Each follows a colon, and "it" is the other computer.

parting-web-server = un serveur web indique { $status }
name-unreachable-timeout = délai dépassé
name-unreachable-silent = l’hôte reste muet
name-unreachable-stranger = ce qui répond n’est pas Downstack
name-unreachable-certificate = cet ordinateur ne reconnaît pas le certificat de l’hôte
name-unreachable-no-tls = TLS n’est pas géré, essayez ws:// au lieu de wss://
name-unreachable-refused = connexion refusée
name-unreachable-reset = connexion réinitialisée
name-unreachable-host = hôte injoignable
name-unreachable-network = réseau injoignable

## Modes
## Each `name-` message is found by its English text, so one translation serves wherever that text is shown.

name-mode-sprint = Sprint
name-mode-sprint-about = Effacez les lignes au plus vite.
name-mode-marathon = Marathon
name-mode-marathon-about = Marquez : tout accélère toutes les dix lignes.
name-mode-ultra = Ultra
name-mode-ultra-about = Marquez un maximum en deux minutes.
name-mode-cheese = Cheese
name-mode-cheese-about = Creusez des rangées de garbage.
name-mode-survival = Survie
name-mode-survival-about = Tenez bon : le garbage monte de plus en plus vite.
name-mode-combo = Combo
name-mode-combo-about = Effacez une ligne à chaque pièce, dans un puits de quatre colonnes.
name-mode-puzzles = Puzzles
name-mode-puzzles-about = De la première ligne aux spins et perfect clears.
name-mode-zen = Zen
name-mode-zen-about = Ni objectif ni défaite. Reprenez où vous en étiez.
name-mode-nes = NES
name-mode-nes-about = Les règles console de 1989, à la frame près.
name-mode-gameboy = Game Boy
name-mode-gameboy-about = Les règles de la portable de 1989, en puits réduit.
name-mode-arcade = Arcade
name-mode-arcade-about = Visez le niveau 999 et un grade, jusqu’à 20 G.
name-mode-nes-drills = Exercices NES
name-mode-nes-drills-about = Les moments durs d’une partie NES, sans attendre.
name-mode-perfect-clear = Perfect clear
name-mode-perfect-clear-about = Videz la grille le plus souvent possible.
name-mode-invisible = Invisible
name-mode-invisible-about = Effacez 40 lignes de mémoire. La pile réapparaît à la fin.
name-mode-20g = 20 G
name-mode-20g-about = Les pièces tombent d’un coup et se figent de plus en plus tôt.
name-group-classic = Classique
name-group-challenge = Défi

## Rule sets

name-rules-modern = Moderne

## Options of modes
## Each label is followed by its choices. They share one row, so keep them short.

name-option-lines = Lignes
name-option-endless = Sans fin
name-option-level = Niveau
name-option-rows = Rangées
name-option-garbage = Garbage
name-option-gentle = Faible
name-option-normal = Normal
name-option-fierce = Féroce
name-option-ends = Fin
name-option-at-a-break = Combo brisé
name-option-gravity = Gravité
name-option-off = Non
name-option-type = Type
name-option-a = A
name-option-b = B
name-option-height = Hauteur
name-option-region = Région
name-option-ntsc = NTSC
name-option-pal = PAL
name-option-heart = Cœur
name-option-on = Oui
name-option-drill = Exercice
name-option-transition = Transition
name-option-tapping = Tapping
name-option-well = Puits
name-option-left = Gauche
name-option-right = Droite
name-option-pieces = Pièces
name-option-fades-in = Fondu
name-option-no-time = Immédiat
name-option-seconds = { $count } s
name-option-level-number = Niveau { $count }
name-option-puzzle = Puzzle

## Tasks of the NES drills

name-task-transition = Marquez autour de la première montée de niveau, de 120 à 150 lignes.
name-task-level-29 = Effacez un maximum de lignes, à une case par frame.
name-task-tapping = Amenez chaque barre au puits en tapping. La pile revient à chaque fois.

## Details of modes
## A detail stands under a title and tells games apart. Its parts are joined by dots: "B-type · level 9 · height 5".

name-detail-4-wide-unbroken = 4-wide, sans faute
name-detail-4-wide-100-pieces = 4-wide, 100 pièces
name-detail-a-type = Type A
name-detail-b-type = Type B
name-detail-40-lines-5-s-fade = 40 lignes, fondu 5 s
name-detail-40-lines-2-s-fade = 40 lignes, fondu 2 s
name-detail-to-level = Jusqu’au niv. { $count }
name-detail-lines-unseen = { $count ->
    [one] { $count } ligne invisible
   *[other] { $count } lignes invisibles
}
name-detail-taps-left = Tapping gauche, pile { $count }
name-detail-taps-right = Tapping droit, pile { $count }

## Goals
## Each is a part of a detail, and can be the $goal of `name-goal`.

name-goal = Objectif : { $goal }.
name-goal-lines = { $count ->
    [one] { $count } ligne
   *[other] { $count } lignes
}
name-goal-rows = { $count ->
    [one] { $count } rangée
   *[other] { $count } rangées
}
name-goal-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
name-goal-seconds = { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
}
name-goal-pieces = { $count ->
    [one] { $count } pièce
   *[other] { $count } pièces
}
name-goal-points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
name-goal-singles = { $count ->
    [one] { $count } single
   *[other] { $count } singles
}
name-goal-doubles = { $count ->
    [one] { $count } double
   *[other] { $count } doubles
}
name-goal-triples = { $count ->
    [one] { $count } triple
   *[other] { $count } triples
}
name-goal-quads = { $count ->
    [one] { $count } quad
   *[other] { $count } quads
}
name-goal-perfect-clears = { $count ->
    [one] { $count } perfect clear
   *[other] { $count } perfect clears
}
name-goal-spins = { $count ->
    [one] { $count } spin
   *[other] { $count } spins
}
name-goal-i-spins = { $count ->
    [one] { $count } I-spin
   *[other] { $count } I-spins
}
name-goal-j-spins = { $count ->
    [one] { $count } J-spin
   *[other] { $count } J-spins
}
name-goal-l-spins = { $count ->
    [one] { $count } L-spin
   *[other] { $count } L-spins
}
name-goal-o-spins = { $count ->
    [one] { $count } O-spin
   *[other] { $count } O-spins
}
name-goal-s-spins = { $count ->
    [one] { $count } S-spin
   *[other] { $count } S-spins
}
name-goal-t-spins = { $count ->
    [one] { $count } T-spin
   *[other] { $count } T-spins
}
name-goal-z-spins = { $count ->
    [one] { $count } Z-spin
   *[other] { $count } Z-spins
}
name-goal-t-spin-singles = { $count ->
    [one] { $count } T-spin single
   *[other] { $count } T-spin singles
}
name-goal-t-spin-doubles = { $count ->
    [one] { $count } T-spin double
   *[other] { $count } T-spin doubles
}
name-goal-t-spin-triples = { $count ->
    [one] { $count } T-spin triple
   *[other] { $count } T-spin triples
}
name-goal-tetrises = { $count } tetris
name-goal-combo = combo de { $count }
name-goal-attack = { $count } d’attaque
name-goal-endless-rows = Rangées sans fin

## Other parts of a detail
## They follow the goal, so they start in lower case.

name-part-rising-speed = accélération
name-part-fixed-speed = vitesse fixe
name-part-up-to-level = jusqu’au niv. { $count }
name-part-level = niveau { $count }
name-part-from-level = dès le niveau { $count }
name-part-height = hauteur { $count }
name-part-no-kicks = sans kicks
name-part-srs = SRS
name-part-no-hold = sans hold
name-part-no-gravity = sans gravité
name-part-same-pieces = mêmes pièces
name-part-capped = plafonné
name-part-heart = cœur
name-part-variant = variante { $code }

## Rankings
## What makes one game better than another. "by score" is a part of a detail, and means "ranked by score".

name-ranking-time = Temps
name-ranking-score = Score
name-ranking-attack = Attaque
name-ranking-spins = Spins
name-by-time = au temps
name-by-fewest-pieces = au minimum de pièces
name-by-survival = à la survie
name-by-score = au score
name-by-rows = aux rangées
name-by-lines = aux lignes
name-by-pieces = aux pièces
name-by-combo = au combo
name-by-attack = à l’attaque
name-by-perfect-clears = aux perfect clears
name-by-spins = aux spins
name-by-t-spins = aux T-spins

## Puzzles
## Each name is followed by its task. I, J, L, O, S, T and Z are pieces: the bar is the I, and the square is the O.
## A roof is an overhang, and a slot is the gap that a T spins into. Hold puts a piece aside for later.

name-puzzle-first-line = Première ligne
name-puzzle-first-line-task = Lâchez la barre dans le trou. Une ligne pleine s’efface.
name-puzzle-to-the-wall = Droit au mur
name-puzzle-to-the-wall-task = Amenez la barre au mur de gauche, puis lâchez-la.
name-puzzle-two-at-once = Coup double
name-puzzle-two-at-once-task = Une pièce peut finir deux lignes.
name-puzzle-turn-it-over = Tête en bas
name-puzzle-turn-it-over-task = Tournez le T, pointe vers le bas.
name-puzzle-hook = Crochet
name-puzzle-hook-task = Effacez trois lignes avec une pièce.
name-puzzle-step = Marche
name-puzzle-step-task = Un S debout épouse la marche. Effacez deux lignes.
name-puzzle-quad = Quad
name-puzzle-quad-task = Seule la barre efface quatre lignes.
name-puzzle-hold-on = Hold-up
name-puzzle-hold-on-task = Mettez le carré en hold et effacez quatre lignes avec la seule pièce permise.
name-puzzle-keep-the-well = Garder le puits
name-puzzle-keep-the-well-task = Comblez le coin et laissez le puits libre pour un quad.
name-puzzle-level-off = Mise à plat
name-puzzle-level-off-task = Empilez à plat à côté du puits, puis effacez quatre lignes.
name-puzzle-tuck = Tuck
name-puzzle-tuck-task = Soft drop avec la première barre, puis glissez-la sous le toit.
name-puzzle-under-the-roof = Sous le toit
name-puzzle-under-the-roof-task = Glissez-y un carré. Effacez les deux lignes.
name-puzzle-uncover = Dégager
name-puzzle-uncover-task = Effacez le haut pour ouvrir le dernier trou.
name-puzzle-dig-down = Creuser
name-puzzle-dig-down-task = Effacez les quatre rangées sans boucher les trous à venir.
name-puzzle-deep-cheese = Gruyère
name-puzzle-deep-cheese-task = Creusez cinq rangées avec quatre pièces.
name-puzzle-two-in-a-row = Deux de suite
name-puzzle-two-in-a-row-task = Effacez une ligne à chaque pièce. C’est un combo.
name-puzzle-four-wide = 4-wide
name-puzzle-four-wide-task = Chaque pièce doit effacer une ligne.
name-puzzle-long-chain = À la chaîne
name-puzzle-long-chain-task = Effacez une ligne avec chacune des six pièces. Le hold change leur ordre.
name-puzzle-first-spin = Premier spin
name-puzzle-first-spin-task = Dressez le T, descendez-le en soft drop près du toit, puis tournez-le encore.
name-puzzle-the-other-way = L’autre sens
name-puzzle-the-other-way-task = Le même T-spin double, en miroir.
name-puzzle-spin-single = Spin single
name-puzzle-spin-single-task = Un T-spin qui efface une ligne envoie autant qu’un triple.
name-puzzle-mini = Mini
name-puzzle-mini-task = Couchez le T contre le mur et tournez-le dans le trou.
name-puzzle-add-a-roof = Poser un toit
name-puzzle-add-a-roof-task = Couvrez un coin de l’encoche avec le L, puis tournez-y le T.
name-puzzle-shape-the-slot = Former l’encoche
name-puzzle-shape-the-slot-task = Une seule pièce fait le mur et le toit.
name-puzzle-two-steps-away = À deux pas
name-puzzle-two-steps-away-task = Formez une encoche en deux pièces, puis faites un T-spin double.
name-puzzle-save-the-t = Garder le T
name-puzzle-save-the-t-task = Gardez le T en hold et formez son encoche.
name-puzzle-stacked-slots = Double encoche
name-puzzle-stacked-slots-task = Faites deux T-spin doubles.
name-puzzle-triple = Triple
name-puzzle-triple-task = Glissez le T à plat sous le toit et tournez : le kick le descend de deux lignes.
name-puzzle-roof-the-triple = Couvrir le triple
name-puzzle-roof-the-triple-task = Posez le toit, puis faites un T-spin triple.
name-puzzle-wide-slot = Encoche large
name-puzzle-wide-slot-task = Entrez comme pour un triple. Ici, cela donne un double.
name-puzzle-cannon = Canon
name-puzzle-cannon-task = Un T-spin double ouvre un T-spin triple. Effacez cinq lignes.
name-puzzle-s-spin = S-spin
name-puzzle-s-spin-task = Dressez le S dans le trou et tournez-le à plat.
name-puzzle-z-spin = Z-spin
name-puzzle-z-spin-task = Le Z fait de même, dans l’autre sens.
name-puzzle-j-spin = J-spin
name-puzzle-j-spin-task = Tournez le J pour passer son pied sous le toit.
name-puzzle-l-spin = L-spin
name-puzzle-l-spin-task = Tournez le L pour passer son pied sous le toit.
name-puzzle-i-spin = I-spin
name-puzzle-i-spin-task = Dressez la barre dans le trou et tournez-la à plat.
name-puzzle-clean-sweep = Table rase
name-puzzle-clean-sweep-task = Videz la grille. C’est un perfect clear.
name-puzzle-three-in-a-box = Trio en boîte
name-puzzle-three-in-a-box-task = Faites un perfect clear en trois pièces.
name-puzzle-low-and-wide = Bas et large
name-puzzle-low-and-wide-task = Videz la grille. Une ligne peut partir avant la dernière pièce.
name-puzzle-staircase = Escalier
name-puzzle-staircase-task = Videz la grille.
name-puzzle-the-opener = L’opener
name-puzzle-the-opener-task = Voici la forme après sept pièces. Terminez-la.
name-puzzle-square = Carré
name-puzzle-square-task = Remplissez le carré avec quatre pièces.
name-puzzle-two-pits = Deux fosses
name-puzzle-two-pits-task = Videz la grille en choisissant le côté de chaque pièce.
name-puzzle-change-the-order = Changer l’ordre
name-puzzle-change-the-order-task = Trois de ces quatre pièces vident la grille.
name-puzzle-from-nothing = Partir de rien
name-puzzle-from-nothing-task = Cinq pièces font deux lignes.
name-puzzle-valley = Vallée
name-puzzle-valley-task = Videz la grille avec quatre pièces sur cinq.
name-puzzle-half-a-board = Demi-grille
name-puzzle-half-a-board-task = Cinq pièces, sans hold.
name-puzzle-the-last-one = Le dernier
name-puzzle-the-last-one-task = Six pièces vident la grille.

## Openers
## An opener is a set way to build the first pieces. Use the name that players of your language know, or keep the English.
## A bag is a set of all seven pieces. Here a single, double or triple is a T-spin that clears one, two or three rows.

name-opener-albatross = Albatross
name-opener-albatross-about = L’Albatross Special, quand le O arrive tôt. Le premier double se fait en l’air, sur un sol creux. Les deux sacs suivants ajoutent un triple et un autre double.
name-opener-dt-cannon = DT Cannon
name-opener-dt-cannon-about = Deux sacs forment une haute chambre à deux encoches. Un T s’y faufile pour un double, et le suivant tire un triple de ce qui reste.
name-opener-flamingo = Flamingo
name-opener-flamingo-about = La forme à longue plateforme. Le I repose sur deux pattes fines et porte un T-spin double. Suivent un single au deuxième sac, puis un perfect clear.
name-opener-gamushiro = Gamushiro
name-opener-gamushiro-about = Convient à tout premier sac, d’un côté ou de l’autre, avec le L ou le J en hold. Le deuxième sac donne un triple, le troisième un double et un perfect clear.
name-opener-grace-system = Grace System
name-opener-grace-system-about = Six pièces forment un bloc plein, large de six et haut de quatre, avec le T en hold. Remplir le carré restant donne un perfect clear.
name-opener-hachispin = Hachispin
name-opener-hachispin-about = Quand le O arrive tôt. Un T-spin single conclut le premier sac, un triple le deuxième, et le troisième peut souvent vider la grille.
name-opener-honey-cup = Honey Cup
name-opener-honey-cup-about = Un premier sac bas sur un I couché, avec le J en hold. Le deuxième couvre la coupe pour un triple, et le troisième donne un double et un perfect clear.
name-opener-mko = MKO
name-opener-mko-about = Six pièces forment un bol et le T attend en hold. Le deuxième sac décide : un perfect clear de quatre lignes, ou un Z sur le bol pour un T-spin double.
name-opener-mountainous-2 = Mountainous 2
name-opener-mountainous-2-about = La deuxième forme du Mountainous Stacking. Elle convient à tout premier sac, avec le L ou le J en hold, et mène à un triple, un double et un perfect clear.
name-opener-mr-t-spins-std = Mr. T-Spin’s STD
name-opener-mr-t-spins-std-about = Single, triple, double : un T-spin par sac, sur trois sacs. Le I se dresse sur le O contre le mur, puis porte le toit du triple.
name-opener-pelican = Pelican
name-opener-pelican-about = Un double au premier sac, au-dessus du sol, avec le S et le Z pour bec. Il ne reste que deux lignes peu remplies, où le deuxième sac monte un autre double.
name-opener-perfect-clear = Perfect Clear
name-opener-perfect-clear-about = Le perfect clear opener (PCO). Un bloc d’un côté et une pente de l’autre laissent un creux que le deuxième sac peut souvent combler. Gardez si possible le I en hold : il offre plus de solutions.
name-opener-single-double-pc = Single-Double PC
name-opener-single-double-pc-about = Un T-spin single au premier sac et un double au deuxième. Le troisième peut alors presque toujours vider la grille.
name-opener-stray-cannon = Stray Cannon
name-opener-stray-cannon-about = Aussi appelé Meisou. Le S attend en hold et le reste se pose bas. Le deuxième sac donne un triple, le troisième un double et un perfect clear.
name-opener-tki-3 = TKI 3
name-opener-tki-3-about = Un T-spin double dès le premier sac, quand le I arrive tôt. Il laisse une pile basse et propre : c’est souvent le premier opener qu’on apprend.

## Steps of openers

name-step-first-bag = 1er sac
name-step-second-bag = 2e sac
name-step-third-bag = 3e sac
name-step-third-t = 3e T
name-step-number = Étape { $count }

## Builds of openers
## A build is one way to place the pieces of a step. I, J, L, O, S, T and Z are pieces, and the wall is the side of the board.

name-build-i-inside = I dedans
name-build-i-on-the-wall = I au mur
name-build-l-and-s-base = Base L et S
name-build-j-and-z-base = Base J et Z
name-build-form-a = Forme A
name-build-form-b = Forme B
name-build-form-c = Forme C
name-build-i-before-z = I avant Z
name-build-o-over-j = O sur J
name-build-any-way-that-clears = Tout ce qui fait un PC
name-build-o-on-the-ls = O sur les L
name-build-o-on-the-j = O sur le J
name-build-s-on-the-left = S à gauche
name-build-i-on-top = I dessus
name-build-i-on-the-floor = I au sol
name-build-l-under-o = L sous O
name-build-flat-i = I couché
name-build-upright-i = I debout
name-build-z-roof = Toit en Z
name-build-early-o = O précoce
name-build-early-s = S précoce
name-build-any-way-that-fills-it = Tout ce qui remplit la zone
name-build-l-before-j = L avant J
name-build-z-under-o = Z sous O
name-build-o-under-z = O sous Z
name-build-i-held = I en hold
name-build-i-held-o-outside = I en hold, O dehors
name-build-i-placed = I posé
name-build-i-placed-o-outside = I posé, O dehors
name-build-j-on-the-i = J sur le I
name-build-l-on-the-i = L sur le I
name-build-z-under-l = Z sous L
name-build-flat-top = Dessus plat
name-build-flat-top-low-j = Dessus plat, J bas
name-build-fonzie = Fonzie
name-build-castle-top = Créneaux
name-build-o-under-l = O sous L
name-build-j-under-o = J sous O
name-build-j-over-o = J sur O
name-build-j-on-the-wall = J au mur

## Themes

name-theme-default = standard
name-theme-default-about = Des blocs tamisés sous une aurore qui change avec le niveau.
name-theme-paper = papier
name-theme-paper-about = Papier chaud et encres colorées, pour un lieu éclairé.
name-theme-console = console
name-theme-console-about = Une console 8 bits : gros pixels et nouvelles couleurs à chaque niveau.
name-theme-pocket = poche
name-theme-pocket-about = Une console portable en quatre tons de vert, avec un motif par pièce.
name-theme-neon = néon
name-theme-neon-about = Des néons dans une nuit violette.
name-theme-contrast = contraste
name-theme-contrast-about = Très contrasté et adapté au daltonisme, avec un motif par pièce.
name-theme-plain = sobre
name-theme-plain-about = Une couleur unie et des effets discrets : rien n’attire l’œil.
name-theme-tide = marée
name-theme-tide-about = Des galets luisants sous l’eau vive. Chaque clear y fait une onde.
name-theme-warp = warp
name-theme-warp-about = Un vol parmi les étoiles, que chaque clear étire.
