# Downstack in German. It is model-translated, and no native speaker has checked it.
# The notes for translators are in en.ftl.

## The language itself

language-name = Deutsch
digit-group = { "\u00A0" }

## Hints along the bottom

hint-back = Zurück
hint-select = OK
hint-choose = Wählen
hint-change = Ändern

## Notices along the top

notice-more = mehr
notice-waiting = noch { $count }
notice-theme-installed = Das Design { $name } ist installiert.
notice-no-replay = Dieses Spiel hat kein Replay.
notice-graphics-reset = { $failed } läuft hier nicht, daher steht „Grafik-API“ wieder auf „Auto“.
notice-graphics-fallback = { $failed } läuft hier nicht, daher zeichnet das Spiel mit { $working }. Um gleich damit zu starten, wähle es unter Optionen › Grafik-API.

## The table of controls

legend-title = Steuerung
legend-move = Bewegen
legend-turn = Drehen
legend-half-turn = 180°
legend-drop = Drop
legend-soft-drop = Soft Drop
legend-hold = Hold

## Results

result-unfinished = Nicht beendet
result-rows = { $count ->
    [one] { $count } Reihe
   *[other] { $count } Reihen
}
result-lines = { $count ->
    [one] { $count } Linie
   *[other] { $count } Linien
}
result-pieces = { $count ->
    [one] { $count } Stein
   *[other] { $count } Steine
}
result-combo = { $count }er-Combo
result-attack = { $count } Angriff
result-clears = { $count ->
    [one] { $count } Clear
   *[other] { $count } Clears
}
result-spins = { $count ->
    [one] { $count } Spin
   *[other] { $count } Spins
}
result-t-spins = { $count ->
    [one] { $count } T-Spin
   *[other] { $count } T-Spins
}
result-progress = { $done } von { $goal }
result-handicapped = { $real } als { $counted }
result-still-standing = Noch im Spiel
result-place = { $count }.
unit-milliseconds = { $time } ms

## How a game ended, on a badge. At most 16 letters.

verdict-new-best = Neuer Rekord
verdict-time-up = Zeit um
verdict-complete = Geschafft
verdict-out-of-room = Kein Platz
verdict-won = Sieg
verdict-lost = Verloren
verdict-watched = Zugesehen
verdict-first-won = S1 siegt
verdict-second-won = S2 siegt
verdict-draw = Remis
failure-pieces = Kein Stein mehr
failure-time = Zeit zu Ende
failure-combo = Combo gerissen
failure-chain = Kette gerissen
failure-finesse = Finesse-Fehler
failure-clear = Falscher Clear
failure-other = Verfehlt

## How a game was lost

loss-block-out = Block-out
loss-lock-out = Lock-out
loss-garbage = Von Garbage verdrängt
loss-top-out = Top-out
cause-lock-out = Der Stapel war zu hoch, und ein Stein blieb über dem Spielfeld liegen.
cause-garbage = Aufsteigende Garbage hat den Stapel oben aus dem Feld geschoben.
cause-pieces = Der letzte erlaubte Stein war gesetzt, das Ziel aber nicht erreicht.
cause-time = Die Zeit lief ab, bevor das Ziel erreicht war.
cause-combo = Hier muss jeder Stein eine Reihe abbauen.
cause-chain = Hier musst du immer vier Reihen auf einmal oder mit einem Spin abbauen.
cause-finesse = Du hast für einen Stein mehr Tasten gedrückt als nötig. Das ist hier verboten.
cause-clear = So darfst du in diesem Modus keine Reihen abbauen.
cause-limit = Du hast eine Regel dieses Modus verletzt.
cause-block-out = Der Stapel war zu hoch, der nächste Stein hatte keinen Platz mehr.

## Why a room ended a player's round

dismissal-left = Aufgegeben
dismissal-removed = Vom Host entfernt
dismissal-fell-behind = Getrennt oder zu langsam
dismissal-ran-ahead = Uhr zu schnell
dismissal-ignored-garbage = Garbage ignoriert
dismissal-flooded = Zu viele Daten
dismissal-called = Bei Abbruch hinten
dismissal-mismatch = Spiel wich ab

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
clear-tetrises = Tetrisse
clear-bravo = Bravo
clear-bravos = Bravos
clear-perfect = Perfect Clear
clear-perfects = Perfect Clears

## The screen of languages

name-language = Sprache / Language
name-language-about = Die Sprache der Menüs und Meldungen.
language-title = Sprache
language-system = System ({ $name })
language-note = Die Übersetzungen stammen von einem Modell. Für Korrekturen oder eine neue leg eine Datei in den Ordner „lang“ neben settings.ron.

## Failures that other threads report

name-no-clipboard = Kein Zugriff auf die Zwischenablage. `play practice --fumen` öffnet ein Fumen ohne sie.
name-no-answer = Keine Antwort.
name-sound-lost-device = Das Audiogerät ist weg; der Ton kommt mit ihm zurück.
name-sound-no-device = Kein Audiogerät gefunden; der Ton startet, sobald es eins gibt.
name-sound-failed = Der Ton ließ sich nicht starten; starte das Spiel neu.

## Figures: the labels of numbers in play, on the results and in the glossary. Most are drawn in capitals, with room for about 14 letters. No two may read the same.

figure-lines = Linien
figure-time = Zeit
figure-score = Punkte
figure-level = Level
figure-pieces = Steine
figure-speed = Steine / s
figure-keys = Tasten / Stein
figure-lead = Vs. Rekord
figure-finesse = Finesse
figure-combo = Combo
figure-best-combo = Beste Combo
figure-attack = Angriff
figure-attack-per-minute = Angriff / min
figure-attack-per-piece = Angriff/Stein
figure-back-to-back = Back-to-Back
figure-quads = Quads
figure-spins = Spins
figure-perfect-clears = Perfect Clears
figure-dug = Abgetragen
figure-tetris-rate = Tetris-Rate
figure-drought = Drought
figure-longest-drought = Max. Dürre
figure-burn = Burn
figure-burned = Burn ges.
figure-per-line = Pro Linie
figure-pace = Pace
figure-transition = Transition
figure-tap-rate = Tap-Rate
figure-grade = Rang
figure-i-spins = I-Spins
figure-j-spins = J-Spins
figure-l-spins = L-Spins
figure-o-spins = O-Spins
figure-s-spins = S-Spins
figure-t-spins = T-Spins
figure-z-spins = Z-Spins
figure-lines-left = Linien übrig
figure-rows-left = Reihen übrig
figure-time-left = Restzeit
figure-pieces-left = Steine übrig
figure-points-left = Punkte übrig
figure-attack-left = Angriff übrig
figure-combo-left = Combo übrig
figure-singles-left = Singles übrig
figure-doubles-left = Doubles übrig
figure-triples-left = Triples übrig
figure-quads-left = Quads übrig
figure-tetrises-left = Tetrisse übrig
figure-perfect-clears-left = PCs übrig
figure-spins-left = Spins übrig
figure-i-spins-left = I-Spins übrig
figure-j-spins-left = J-Spins übrig
figure-l-spins-left = L-Spins übrig
figure-o-spins-left = O-Spins übrig
figure-s-spins-left = S-Spins übrig
figure-t-spins-left = T-Spins übrig
figure-z-spins-left = Z-Spins übrig
figure-tss-left = TSS übrig
figure-tsd-left = TSD übrig
figure-tst-left = TST übrig
figure-speed-short = PPS
figure-keys-short = KPP
figure-attack-per-minute-short = APM
figure-attack-per-piece-short = APP
figure-back-to-back-short = B2B
figure-tetris-rate-short = TRT
figure-perfect-clears-short = PCs
figure-transition-short = Trans.
figure-best-combo-short = Längste
figure-hertz = { $rate } Hz
figure-tally = { $name } { $number }

## Glossary: what each figure means, on one line of at most 80 letters

glossary-title = Werte
glossary-lines = Volle Reihen, die du abgebaut hast.
glossary-time = Wie lange du gespielt hast, ohne Pausen.
glossary-score = Mehrere Reihen auf einmal bringen viel mehr Punkte als einzelne.
glossary-level = Je höher das Level, desto schneller fallen die Steine.
glossary-pieces = Die Steine, die du gesetzt hast.
glossary-speed = Dein Tempo: gesetzte Steine pro Sekunde.
glossary-keys = Tastendrücke pro Stein. Weniger ist schneller.
glossary-lead = Wie weit du vor oder hinter deinem besten Spiel liegst.
glossary-finesse = Anteil der Steine ohne unnötige Tasten. Ab der ersten Linie.
glossary-combo = Wie viele Steine direkt nacheinander Reihen abbauen.
glossary-best-combo = Deine längste Serie von Steinen, die Reihen abbauen.
glossary-attack = Störreihen (Garbage), die du dir gegen einen Gegner erspielst.
glossary-attack-per-minute = Erspielte Angriffsreihen pro Minute.
glossary-attack-per-piece = Erspielte Angriffsreihen pro Stein.
glossary-back-to-back = Quads und Spins ohne einfachere Clears dazwischen.
glossary-quads = Vier Reihen, auf einmal abgebaut.
glossary-spins = Steine, in eine Lücke gedreht, in die sie nicht fallen könnten.
glossary-perfect-clears = Wie oft du das Feld ganz geleert hast.
glossary-dug = Graue Störreihen (Garbage), die du abgebaut hast.
glossary-tetris-rate = Anteil der Linien, die zu viert abgebaut wurden.
glossary-drought = Steine von einem langen Stab bis zum nächsten.
glossary-longest-drought = Die meisten Steine zwischen zwei langen Balken.
glossary-burn = Abgebaute Linien seit den letzten vier auf einmal.
glossary-burned = Alle Linien, die nicht zu viert abgebaut wurden.
glossary-per-line = Die Punkte, die eine Linie im Schnitt gebracht hat.
glossary-pace = Die Punktzahl, auf die du zusteuerst.
glossary-transition = Die Punktzahl beim ersten Levelaufstieg.
glossary-tap-rate = Schritte zur Seite pro Sekunde bei schnellem Tippen.
glossary-grade = Der Rang, den dir deine Punkte einbringen.

## In play

play-next = Next
play-hold = Hold
play-ready = Bereit
play-lamp-hold = H
play-das = DAS
play-task = Aufgabe
play-dealt = Bisher
play-speed = Tempo
play-clears = Clears
play-level-stop = von { $stop }
play-hint-move = Bewegen
play-hint-turn = Drehen
play-hint-drop = Drop
play-hint-soft-drop = Soft Drop
play-hint-hold = Hold
play-hint-pause = Pause
play-hint-half-turn = 180°
play-hint-retry = Neustart
play-hint-results = Ergebnis
play-hint-again = Nochmal
play-no-replay = Replay nicht gespeichert: { $error }
play-bot-modern-only = Bots spielen nur nach modernen Regeln.
play-bot-endless = Er sendet endlos Befehle.
name-untitled = Ohne Titel

## Words beside the well after a clear, in capitals

callout-back-to-back = Back-to-Back ×{ $times }
callout-back-to-back-short = B2B ×{ $times }
callout-combo = Combo ×{ $times }
callout-blocked = { $rows } geblockt
callout-sent = { $rows } gesendet
callout-spin = { $piece }-Spin
callout-mini-spin = Mini-{ $piece }-Spin

## A round against others

round-clock = Runde
round-first-to = First to { $needed }
round-lead = Abstand
round-in-tetrises = In Tetrissen
round-winner = Sieg
round-defeated = Niederlage
round-draw = Remis
round-leading = In Führung
round-forfeited = Aufgegeben
round-outscored = Überboten
round-outpaced = Zu langsam
round-no-link = Getrennt

## Results

results-hint-watch = Replay
results-hint-review = Analyse
results-hint-same = Gleiche Steine
results-hint-menu = Menü
results-none = Noch wurde kein Spiel beendet.
results-seed-copied = Der Seed ist in der Zwischenablage.
results-offer = Zeig auf einen Wert oder drück links oder rechts für eine Erklärung.
results-speed = Steine pro Sekunde
results-seed = Seed { $seed }
results-chosen-seed = Eigener Seed: kein Rekord
results-paused = Mit Pause
results-lines-cleared = Linien abgebaut
results-rows-dug = Abgetragen

## Pause

pause-resume = Weiter
pause-restart = Neustart
pause-quit = Zum Menü
pause-settings = Optionen
pause-figures = Werte
pause-title = Pause

## The question before quitting

quit-title = Downstack beenden?
quit-warning = Das laufende Spiel geht dabei verloren.
quit-stay = Zurück zum Spiel
quit-anyway = Ja, beenden

## Main menu

splash-hint-start = Start
menu-play = Spielen
menu-options = Anpassen
menu-seed = Seed
menu-hint-more = Mehr
menu-open = Öffnen
menu-start = Start
menu-quit = Beenden
menu-quit-about = Downstack schließen.
menu-hint-sound-on = Ton ist an
menu-hint-sound-off = Ton ist aus
name-first-group = Spielen
menu-solved = { $solved } von { $all }
menu-lines-so-far = { $count ->
    [one] bisher { $count } Linie
   *[other] bisher { $count } Linien
}
menu-best = Rekord { $result }
menu-no-best = Kein Rekord
menu-not-played = Nie gespielt

## A mode's options

options-hint-next = Nächste Option
options-start-over = Neu anfangen
options-confirm-erase = Wirklich löschen?
options-last-games = { $count ->
    [one] Letztes Spiel
   *[other] Letzte { $count } Spiele
}

## Typing a seed, the number that decides the order of the pieces

seed-title = Seed
seed-about = Gleicher Seed, gleiche Steine. So ein Spiel zählt nicht als Rekord.
seed-prompt = Zahl eingeben
seed-erase = Löschen
seed-play = Spielen
seed-hint-paste = Einfügen
seed-too-long = Länger darf kein Seed sein.
seed-not-a-number = Keine ganze Zahl in der Zwischenablage.

## Welcome

name-first-steps = Erste Schritte
name-first-steps-about = Eine Minute Tutorial, oder Tasten und Handling eines Spiels, das du kennst.
welcome-about = Füg die fallenden Steine zusammen. Volle Reihen verschwinden.
welcome-new = Ich bin neu hier
welcome-new-about = Vier kleine Aufgaben, etwa eine Minute.
welcome-played = Ich kenne mich aus
welcome-played-about = Nimm Tasten und Handling eines Spiels, das du kennst.
welcome-menu = Zum Menü
welcome-menu-about = Beides steht dort unter „Erste Schritte“.
welcome-sound-on = Ton ist an. M schaltet ihn aus.
welcome-sound-off = Ton ist aus. M schaltet ihn an.
welcome-hint-skip = Später

## The keys and handling of other games

presets-title = Welches Spiel kennst du?
presets-console = Moderne Konsolenspiele
presets-use = Übernehmen
presets-replace = Ersetzen
presets-warning = Das ersetzt deine Tasten und dein Handling.
presets-note = Alles lässt sich in den Optionen ändern.
presets-das = DAS
presets-arr = ARR
presets-soft-drop = Soft Drop
presets-kicks = Kicks

## The lesson

lesson-move = Bewegen und ablegen
lesson-move-task = Beweg den Stein, bis sein Schatten im grünen Umriss liegt. Leg ihn dann mit Drop ab.
lesson-move-moral = Volle Reihen verschwinden.
lesson-turn = Drehen
lesson-turn-task = Dreh den Stab hochkant, beweg ihn zur Lücke und leg ihn ab.
lesson-turn-moral = Vier Reihen zugleich zählen am meisten.
lesson-hold = Aufheben
lesson-hold-task = Dieser Stein passt nicht. Heb ihn mit Hold auf und leg den nächsten ab.
lesson-hold-moral = Im Spiel holst du ihn mit Hold wieder zurück.
lesson-slide = Darunterschieben
lesson-slide-task = Halte Soft Drop gedrückt, bis der Stein am Boden ist. Schieb ihn dann nach links und leg ihn ab.
lesson-slide-moral = So füllst du eine Lücke unter einem Dach.
name-first-game = Erstes Spiel
lesson-task = Aufgabe
lesson-progress = { $step } von { $all }
lesson-first-remark = Hier fällt nichts von allein.
lesson-missed = Nicht dorthin. Versuch es noch mal.
lesson-done = Das war’s
lesson-last-words = Im Spiel fallen die Steine von allein. Wächst der Stapel bis oben, verlierst du. Bau flach und ohne Lücken. Mit zehn Linien gewinnst du dein erstes Spiel.
lesson-play = Spielen
lesson-hint-skip = Überspringen
lesson-hint-again = Aufgabe neu starten
lesson-hint-menu = Menü

## The performance overlay

performance-rate = { $rate } fps
performance-frame-time = Framezeit
performance-frame-times = { $mean } ms, max. { $worst }
performance-latency = Taste bis Ausgabe
performance-milliseconds = { $time } ms
performance-no-key = Taste drücken
performance-draw-calls = Draw Calls
performance-draws = { $all } (Blöcke: { $blocks })
performance-present-mode = Ausgabemodus

## Settings

name-settings = Optionen
name-settings-about = Handling, Tasten, Pads, Bild und Ton.
settings-title = Optionen
settings-tab-handling = Handling
settings-tab-keys = Tasten
settings-tab-pad = Pad
settings-tab-video = Bild
settings-tab-sound = Ton
settings-tab-versus = Versus
settings-page-first-keys = Tasten Spieler 1
settings-page-second-keys = Tasten Spieler 2
settings-page-second-handling = Handling Spieler 2
settings-try-here = Hier testen
settings-hint-page = Seite
settings-hint-done = Fertig
settings-hint-undo = Rückg.
settings-hint-redo = Wiederh.
settings-hint-default = Standard
settings-hint-add = Neu
settings-hint-unbind = Leeren
settings-hint-reset = Reset
settings-hint-try = Testen
settings-hint-type = Tippen
settings-hint-set = OK
settings-hint-cancel = Abbruch
settings-hint-empty-well = Leeren

## Settings: values. Each has room for about 10 letters.

settings-off = Aus
settings-on = An
settings-custom = Eigene
settings-auto = Auto
settings-initial-tap = Tippen
settings-initial-held = Halten
settings-instant = Sofort
settings-cap-display = Monitor
settings-cap-none = Unbegrenzt
settings-figures-minimal = Minimal
settings-figures-standard = Standard
settings-figures-full = Alle
settings-seconds = { $seconds } s

## Settings: handling. A name has room for about 20 letters, and its sentence for two lines of 70.

settings-das = DAS
settings-das-about = Vom Drücken einer Richtung bis zum ersten automatischen Schritt. Klassische Regeln haben eigenes Timing.
settings-arr = ARR
settings-arr-about = Zeit zwischen automatischen Schritten. Bei 0 springt der Stein an die Wand.
settings-dcd = DCD
settings-dcd-about = Wartezeit für automatische Schritte nach neuem Stein, Hold oder Drehung.
settings-soft-drop = Soft Drop
settings-soft-drop-about = Wievielmal schneller der Stein beim Soft Drop fällt.
settings-drop-guard = Drop-Schutz
settings-drop-guard-about = Ignoriert Hard Drops so kurz nach dem Einrasten, damit ein Doppeldruck keinen Stein kostet.
settings-cancel-das = DAS abbrechen
settings-cancel-das-about = Ob eine Richtung neu laden muss, nachdem die andere sie unterbrochen hat.
settings-initial-rotation = Vorab-Drehung (IRS)
settings-initial-rotation-about = Dreht einen Stein beim Erscheinen, wenn die Taste vorher getippt oder gehalten wird.
settings-initial-hold = Vorab-Hold (IHS)
settings-initial-hold-about = Legt einen Stein beim Erscheinen in den Hold, wenn die Taste vorher getippt oder gehalten wird.
settings-kicks = Kicks
settings-kicks-about = SRS+ kickt das I auf beiden Seiten gleich. Jedes System hat eigene Rekorde.
settings-ghost = Schatten
settings-ghost-about = Zeigt, wo der Stein landen wird.
settings-previews = Vorschau
settings-previews-about = Wie viele der nächsten Steine zu sehen sind.
settings-retry-countdown = Neustart-Countdown
settings-retry-countdown-about = Zeit vom Neustart bis zum ersten Stein. Bei 0 geht es sofort los.
settings-about-time = Frames: { $frames }. { $about }
settings-type-example = 133 oder 8f
settings-type-how = Gib Millisekunden ein, etwa 133, oder Frames, etwa 8f.
settings-type-factor = Tippe eine Zahl von 1 bis { $most } oder inf für sofort.
settings-type-range = { $count ->
    [one] Erlaubt sind 0 bis { $most } ms, also { $count } Frame.
   *[other] Erlaubt sind 0 bis { $most } ms, also { $count } Frames.
}

## Settings: video

settings-full-screen = Vollbild
settings-full-screen-about = Geht auch mit Alt+Enter oder F11.
settings-ui-scale = UI-Größe
settings-ui-scale-about = Bei 100 % ist das Spiel so groß, wie das Fenster es erlaubt.
settings-frame-cap = FPS-Limit
settings-frame-cap-about = Höchstzahl der Frames pro Sekunde bei Bewegung. Ein Tastendruck wartet nie darauf.
settings-present-mode = Ausgabemodus
settings-present-mode-about = Auto ist der schnellste ohne Tearing. Bei Immediate ist Tearing möglich. F3 zeigt den aktiven Modus.
settings-frames-in-flight = Frames im Puffer
settings-frames-in-flight-about = Auto nimmt so wenige, dass der Ausgabemodus gerade nicht stockt. Auf langsamen GPUs sind mehr oft flüssiger.
settings-figures = Werte
settings-figures-about = „Minimal“ zeigt Ziel und Uhr. „Alle“ ergänzt eine Tafel, wenn das Fenster breit genug ist.
settings-reduced-motion = Weniger Bewegung
settings-reduced-motion-about = Schaltet Effekte, Endanimationen und Blenden ab. Der Hintergrund steht still.
settings-graphics = Grafik-API
settings-graphics-about = Probier eine andere bei Rucklern oder Bildfehlern.

## Settings: sound

settings-sound = Ton
settings-sound-about = Geht auch mit M. Ohne Ton wird kein Gerät geöffnet.
settings-effects = Effekte
settings-effects-about = Bewegen, Drehen, Einrasten, Abbauen.
settings-music = Musik
settings-music-about = Sie folgt dem Level und der Höhe des Stapels.
settings-piece-cues = Steintöne
settings-piece-cues-about = Jeder Stein hat eine eigene Tonfolge. Sie erklingt, wenn er der nächste ist.
settings-piece-cue-volume = Steinton-Lautstärke
settings-piece-cue-volume-about = Die Taste für „Steintöne abspielen“ sagt den aktuellen und den nächsten Stein an.

## Settings: keys and pad

settings-scope-all = Alle
settings-scope-nes = NES
settings-scope-game-boy = Game Boy
settings-scope-arcade = Arcade
settings-rule-set = Regeln
settings-action-unused = Nicht in diesen Regeln
settings-reset = Reset
settings-listening = Drücken…
settings-press-key = Neue Taste drücken fügt sie hinzu, eine gezeigte wird entfernt. Warten bricht ab.
settings-several-keys = Eine Aktion kann mehrere Tasten haben.
settings-unbound = Hierfür ist nichts belegt, es geht also nicht.
settings-reset-keys = Stellt die Standardtasten wieder her.
settings-reset-keys-to-all = Zurück zu den Tasten unter „Alle“.
settings-press-button = Neuen Knopf drücken fügt ihn hinzu, ein gezeigter wird entfernt. Warten bricht ab.
settings-several-buttons = Eine Aktion kann mehrere Knöpfe haben.
settings-reset-buttons = Stellt die Standardknöpfe wieder her.
settings-reset-buttons-to-all = Zurück zu den Knöpfen unter „Alle“.
settings-split-keys = Diese Tasten gelten nur, wenn sich zwei Spieler die Tastatur teilen.
settings-own-bindings = Diese Regeln haben eine eigene Belegung.
settings-shared-bindings = Klassische Regeln nutzen die Belegung unter „Alle“, bis du ihre eigene änderst.
settings-clash = Konflikt: { $control } ist auch { $action }.
settings-action-of-player = { $action } für Spieler { $player }
settings-too-many-controls = { $count ->
    [one] Höchstens { $count } Taste oder Knopf pro Aktion. Leere sie zuerst.
   *[other] Höchstens { $count } Tasten und Knöpfe pro Aktion. Leere sie zuerst.
}

## Actions that keys and buttons are bound to. Each has room for about 22 letters.

action-left = Nach links
action-right = Nach rechts
action-soft-drop = Soft Drop
action-hard-drop = Hard Drop
action-clockwise = Rechts drehen
action-anticlockwise = Links drehen
action-half-turn = 180° drehen
action-hold = Hold
action-pause = Pause
action-retry = Neustart
action-undo = Rückgängig
action-redo = Wiederholen
action-announce = Steintöne abspielen
action-hint = Tipp
action-copy = Fumen kopieren
action-paste = Fumen einfügen

## Keys, as your language's keyboards print them. They are drawn on key caps, so abbreviate.

key-space = Leer
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-backspace = Rücktaste
key-insert = Einfg
key-delete = Entf
key-home = Pos1
key-end = Ende
key-page-up = Bild auf
key-page-down = Bild ab
key-pause = Pause
key-shift = Umsch
key-right-shift = Umsch rechts
key-ctrl = Strg
key-right-ctrl = Strg rechts
key-alt = Alt
key-right-alt = Alt Gr
key-super = Super
key-right-super = Super rechts
key-caps-lock = Feststell
key-menu = Menü
key-numpad-enter = Num Enter
key-numpad = Num { $key }
key-left-shift = Umsch links
key-left-ctrl = Strg links
key-left-alt = Alt links
key-left-super = Super links

## A gamepad

pad-dpad = D-Pad { $arrow }
pad-stick = Stick { $arrow }

## Themes

name-themes = Designs
name-themes-about = Hintergründe, Blöcke, Effekte und Töne. Kopiere eins und pass es an.
themes-title = Designs
themes-automatic = Automatisch
themes-automatic-about = Das Standarddesign, und für klassische Regeln je ein eigener Look.
themes-edit-file = Bearbeite diese Datei. Speichern wirkt sofort.
themes-install = Zum Installieren zieh ZIP oder Ordner eines Designs hierher.
themes-hint-preview = Vorschau
themes-hint-use = Nutzen
themes-hint-copy = Eigene Kopie

## Versus: names that records and replays keep

name-versus = Versus
name-versus-about = Bau Linien ab und sende Garbage, gegen einen Bot mit zehn Stufen oder zu zweit.
name-score-match = Punkteduell
name-score-match-about = Zwei Spieler bekommen nach NES-Regeln dieselben Steine. Wer mehr Punkte hat, gewinnt.
name-attack-league = Liga
name-attack-standard = Standard
name-nes-level = NES-Level { $count }
name-bot = Bot { $count }
name-two-players = Zwei Spieler
name-you-against-bot = Du vs. Bot { $count }
name-first-against-second = Spieler 1 vs. Spieler 2

## Versus: set-up

versus-row-opponent = Gegner
versus-row-controls = Steuerung
versus-row-level = Stufe
versus-row-first-to = First to
versus-row-start-level = Startlevel
versus-row-attack = Angriff
versus-built-in-bot = Interner Bot
versus-second-player = Zweiter Spieler
versus-own-bot = { $name } (deiner)
versus-split-keyboard = Tastatur teilen
versus-keys-and-pad = Tasten und Pad
versus-two-pads = Zwei Pads
versus-terms = First to { $count } · { $rules }
versus-you = Du
versus-player = Spieler { $number }
versus-bot-speed = { $pieces } Steine pro Sekunde
versus-lost-opponent = { $name } steht nicht mehr bei den Bots in settings.ron. Wähl einen anderen Gegner.
versus-about-opponent = Jedes Tetris-Bot-Protocol-Programm aus settings.ron steht auch hier zur Wahl.
versus-about-external-level = Bei einem anderen Programm bestimmt die Stufe nur das Tempo.
versus-about-level = Von 1 bis 10. Jede Stufe spielt schneller und klüger.
versus-about-split-keyboard = Jeder Spieler hat eine Hälfte der Tastatur.
versus-about-pads = Nach dem Start des Matches tritt jedes Pad per Knopfdruck bei.
versus-about-first-to = Nötige Rundensiege fürs Match. Beide bekommen dieselben Steine.
versus-about-score = Die höhere Punktzahl gewinnt. Wer noch spielt, kann sie bis zum eigenen Top-out überbieten.
versus-about-league = Spins gehen mit jedem Stein, Combos multiplizieren, und reißt eine lange Back-to-Back-Kette, folgt ein Surge.
versus-about-standard = Nur T-Spins zählen, Combos geben Boni nach Tabelle, ein Perfect Clear sendet 10.
versus-hint-start = Start
versus-hint-keys = Tasten und Handling
versus-hint-seed = Seed
versus-about-bot = Er sieht, was du siehst, und spielt mit denselben Regeln und Zügen.
versus-start = Match starten

## Versus: the match

versus-keyboard = Tastatur
versus-pad = Pad
versus-first-pad = Erstes aktives Pad
versus-second-pad = Zweites aktives Pad
versus-left-keys = Linke Tasten
versus-right-keys = Rechte Tasten
versus-pad-number = Pad { $number }
versus-pad-unplugged = Pad getrennt
versus-no-pad = Kein Pad
versus-join = Per Knopfdruck beitreten
versus-round = Runde { $number }
versus-hint-pause = Pause
versus-hint-restart = Match-Neustart
versus-hint-go-on = Weiter
versus-hint-rematch = Revanche
versus-hint-same = Gleiche Steine
versus-hint-watch = Runden-Replay
versus-hint-review = Analyse
versus-hint-set-up = Setup
versus-hint-menu = Menü
versus-hint-again = Nochmal

## Versus: results

versus-bot-failed = { $name } startet nicht
versus-bot-remedy = Sein Befehl in settings.ron muss ein Tetris-Bot-Protocol-Programm starten, mit vollem Pfad oder über PATH. Korrigiere ihn und starte das Spiel neu, oder wähl im Setup einen anderen Gegner.
versus-seed = Seed { $seed }
versus-you-win = Du siegst
versus-wins = { $name } siegt
versus-figure-attack = Angriff
versus-figure-per-minute = Pro Minute
versus-figure-per-piece = Pro Stein
versus-figure-speed = Steine / s
versus-figure-pieces = Steine
versus-figure-quads = Quads
versus-figure-spins = Spins
versus-figure-best-score = Max. Punkte
versus-figure-lines = Linien
versus-figure-tetrises = Tetrisse
versus-figure-tetris-rate = Tetris-Rate
versus-you-won = Dein Sieg
versus-won = Sieg: { $name }
versus-draw = Remis
versus-scores = { $first } zu { $second }
versus-both = Beide
versus-lost-top-out = { $name }: Top-out
versus-lost-block-out = { $name }: Block-out
versus-lost-lock-out = { $name }: Lock-out
versus-lost-garbage = { $name }: von Garbage verdrängt
versus-lost-outpaced = { $name }: zu langsam
versus-lost-forfeit = { $name }: aufgegeben

## Practice: a free board with undo, painting and hints

name-practice = Training
name-practice-about = Züge zurücknehmen, Feld malen, Queue setzen, Bot fragen, Finesse üben, Fumen einfügen.
practice-at-level = { $rules } · Level { $level }
practice-no-gravity = { $rules } · ohne Gravity
practice-clean = Sauber
practice-faults = Fehler
practice-due = Fällig
practice-pieces = Steine
practice-lines = Linien
practice-attack = Angriff
practice-score = Punkte
practice-complete = Geschafft
practice-topped-out = Top-out
practice-play-on = Nimm Züge zurück, starte neu oder lösch Blöcke.
practice-page = Seite { $number } von { $total }
practice-waiting = Wartet
practice-waiting-why = Bis zu deinem nächsten Zug fällt nichts.
practice-welcome = Dein Feld
practice-welcome-how = Zieh die Maus übers Feld, um zu malen. Die rechte Taste löscht.
practice-paint = Farbe
practice-paint-gap = Eine Lücke bleibt, sonst würde die Reihe verschwinden.

## Practice: what keys do, along the bottom. Keep these short. Some are also in the menu of tools

practice-resume = Weiter
practice-hint-set = OK
practice-hint-field = Queue oder Hold
practice-hint-append = Anhängen
practice-hint-cancel = Abbruch
practice-hint-deal = Austeilen
practice-hint-close = Zurück
practice-hint-tools = Tools
practice-next-page = Seite vor
practice-undo = Rückg.
practice-redo = Wiederh.
practice-advice = Tipp
practice-hint-queue = Queue
practice-retry = Neustart
practice-perfect-clear = Perfect Clear
practice-hint-chance = Chance
practice-hint-paste = Einfügen
practice-hint-copy = Kopieren

## Practice: the menu of tools. A tool and its state share a row of about 34 letters

practice-tools = Trainings-Tools
practice-on = An
practice-off = Aus
practice-gravity = Gravity
practice-drill = Finesse-Drill
practice-chance = PC-Chance
practice-retry-pattern = Mit deinem Muster
practice-retry-setup = Ab deiner Stellung
practice-retry-new = Mit neuen Steinen
practice-new-board = Leeres Feld
practice-set-queue-hold = Queue und Hold setzen
practice-set-queue = Queue setzen
practice-paste-fumen = Fumen einfügen
practice-copy-fumen = Als Fumen kopieren
practice-previous-page = Seite zurück
practice-back-to-replay = Zurück zum Replay
practice-quit = Zum Menü
practice-modern-only = Nur moderne Regeln
practice-needs-modern = Dieses Tool braucht die modernen Regeln. Hier gilt: { $rules }.

## Practice: hints and the finesse drill

practice-place = Setz das { $piece }.
practice-hold-and-place = Erst Hold, dann das { $piece } setzen.
practice-key-held = { $key } halten
practice-thinking = Denkt nach…
practice-no-advice = Kein Tipp
practice-no-piece = Es ist kein Stein im Spiel.
practice-no-place = Dieser Stein hat keinen Platz.
practice-fault = Finesse-Fehler
practice-fault-drop = { $count ->
    [one] { $count } Eingabe, dabei reicht ein Drop allein.
   *[other] { $count } Eingaben, dabei reicht ein Drop allein.
}
practice-fault-moves = { $count ->
    [one] { $count } Eingabe, es geht mit { $needed }.
   *[other] { $count } Eingaben, es geht mit { $needed }.
}

## Practice: the guide to a perfect clear. Here "a clear" is always a perfect clear

practice-guide-verdict = Ja/Nein
practice-guide-steps = Schritte
practice-searching = Suche…
practice-search-stopped = Die Suche wurde gestoppt.
practice-clear-exists = { $count ->
    [one] Möglich, mit { $count } Stein.
   *[other] Möglich, mit { $count } Steinen.
}
practice-clear-step = PC: { $number } von { $total }
practice-no-clear = Kein PC
practice-clear-too-tall = Der Stapel ist zu hoch. Gesucht wird bis { $rows } Reihen.
practice-clear-none = { $count ->
    [one] Keiner bis { $rows } Reihen mit { $count } bekanntem Stein.
   *[other] Keiner bis { $rows } Reihen mit den { $count } bekannten Steinen.
}

## Practice: the chance of a perfect clear, over all the queues of pieces that a pattern stands for

practice-chance-no-height = Hier passt kein PC bis { $rows } Reihen: Die Zahl freier Zellen muss durch vier teilbar sein.
practice-chance-too-short = { $count ->
    [one] Dieser PC braucht { $count } Stein. Verlängere das Muster, etwa zu { $longer }.
   *[other] Dieser PC braucht { $count } Steine. Verlängere das Muster, etwa zu { $longer }.
}
practice-chance-too-many = Das Muster ergibt über 5 000 000 Queues. Leg die ersten Steine fest, etwa TI,*p5, oder kürze es.
practice-chance-queues = Queues, bei leerem Hold
practice-chance-rows = Reihen im PC
practice-chance-progress = { $percent } % der Queues sind geprüft
practice-chance-solved = { $count ->
    [one] { $solved } von { $count } Queue
   *[other] { $solved } von { $count } Queues
}

## Practice: typing the queue. Keep the pieces' letters, patterns such as T,[^T]p4, and all between backticks

practice-queue-title = Steine festlegen
practice-queue-field = Queue, ab dem aktuellen Stein
practice-hold-field = Hold
practice-queue-help = Gib I, O, T, S, Z, J oder L ein, oder ein Muster wie T,[^T]p4, aus dem jeder Neustart austeilt. Danach folgen zufällige Steine.
practice-queue-letters = Die Steine sind I, O, T, S, Z, J und L.
practice-queue-too-long = { $count ->
    [one] Eine Queue fasst höchstens { $count } Stein.
   *[other] Eine Queue fasst höchstens { $count } Steine.
}
practice-pattern-unknown = { $symbol } bedeutet hier nichts. Schreib Steine als IJLOSTZ, `*`, `[SZ]` oder `[^T]p4`.
practice-pattern-unclosed = Ein `[` bleibt offen. Ergänze `]`.
practice-pattern-count = Eine Menge braucht einen Stein, ihr `p` eine Zahl von 1 bis zu ihrer Größe.
practice-pattern-length = Ein Muster hat 1 bis 1000 Teile.

## Practice: copying and pasting. A fumen is one or more pages of boards, shared as text; keep that word

practice-copied = Kopiert
practice-copied-what = Feld, Queue und Hold sind als Fumen in der Zwischenablage.
practice-not-copied = Nicht kopiert
practice-not-pasted = Nicht eingefügt
practice-no-clipboard = Keine Zwischenablage
practice-cut-off = Gekürzt
practice-cut-off-why = Dieses Feld ist höher, als diese Regeln erlauben.
practice-reason = { $why }.

## Why a fumen was refused. These stand alone or follow "Not added:", so they have no capital and no full stop

practice-fumen-none = das ist kein Fumen; nimm einen Text, der mit v115@ beginnt, oder einen Link damit
practice-fumen-version = das ist ein { $version }-Fumen; öffne es in einem Fumen-Editor und kopiere es als v115
practice-fumen-character = das Fumen enthält { $character }; kopiere es erneut, ohne anderen Text
practice-fumen-cut-short = das Fumen bricht auf Seite { $page } ab; kopiere es vollständig
practice-fumen-damaged = das Fumen ist auf Seite { $page } beschädigt; kopiere es erneut, ohne anderen Text
practice-fumen-followed = nach Seite { $page } des Fumens folgt anderer Text; kopiere es ganz und sonst nichts
practice-fumen-no-pages = das Fumen hat keine Seiten; es braucht mindestens eine
practice-fumen-many-pages = das Fumen hat über { $most } Seiten; teile es auf
practice-fumen-too-tall = das Feld auf Seite { $page } ist zu hoch; ein Fumen fasst 23 Reihen

## Openers: the list. An opener is a well-known way to stack the first bags, a bag being one each of the seven pieces

name-openers = Opener
name-openers-about = Lern bekannte Eröffnungen und ihre Fortsetzungen, oder füg eigene per Fumen hinzu.
openers-progress = { $built } von { $total } gebaut
openers-not-tried = Nie versucht
openers-score = { $successes } von { $attempts }
openers-train = Üben
openers-bags-fit = Bag-Quote
openers-built = Gebaut
openers-choose = Wählen
openers-added-but = Hinzugefügt, aber: { $why }.
openers-added-as-but = Als { $file } hinzugefügt, aber: { $why }.
openers-added-without = { $count ->
    [one] Hinzugefügt, { $count } Seite fehlt. Die Datei sagt, warum.
   *[other] Hinzugefügt, { $count } Seiten fehlen. Die Datei sagt, warum.
}
openers-added-as-without = { $count ->
    [one] Als { $file } hinzugefügt, { $count } Seite fehlt. Die Datei sagt, warum.
   *[other] Als { $file } hinzugefügt, { $count } Seiten fehlen. Die Datei sagt, warum.
}
openers-not-added = Nicht hinzugefügt: { $why }.
openers-earns-nothing = Setup
openers-earns-single = T-Spin Single
openers-earns-double = T-Spin Double
openers-earns-triple = T-Spin Triple
openers-earns-both = T-Spin und PC

## Openers: the trainer. A build is one way to make a step of an opener. $piece is a piece's letter, such as T

openers-hint-deal = Neue Steine
openers-hint-hide = Umriss aus
openers-hint-show = Umriss an
openers-hint-list = Alle Opener
openers-no-bag = Kein erster Bag passt zum Opener. Prüf den ersten Schritt.
openers-too-many-ways = Dieser Opener lässt sich auf zu viele Arten bauen. Nutze weniger ?-Zellen in der Datei.
openers-deal-stopped = Austeilen gestoppt.
openers-dealing = Teilt aus…
openers-opener = Opener
openers-attempts = Versuche
openers-streak = In Folge
openers-miss = Fehler
openers-finished = Fertig
openers-step = Schritt { $number }/{ $total }
openers-passed-over = Neu ausgeteilt: Kein Aufbau für { $bag }.
openers-passed-over-several = { $count ->
    [one] Neu ausgeteilt: Kein Aufbau für { $count } Bag, etwa { $bag }.
   *[other] Neu ausgeteilt: Kein Aufbau für { $count } Bags, etwa { $bag }.
}
openers-from-memory = Aus dem Kopf. Jeder passende Aufbau zählt, auch gespiegelt.
openers-hold-and-place = Hold, dann das { $piece } setzen.
openers-mirrored = Gespiegelt.
openers-build = Aufbau: { $name }.
openers-build-mirrored = Aufbau: { $name }, gespiegelt.
openers-miss-place = Kein Aufbau für diese Queue hat das { $piece } dort.
openers-miss-single = Dieses T war für einen T-Spin Single nötig.
openers-miss-double = Dieses T war für einen T-Spin Double nötig.
openers-miss-triple = Dieses T war für einen T-Spin Triple nötig.
openers-miss-order = Liegt das { $piece } jetzt dort, passt der Rest nicht in dieser Reihenfolge.
openers-miss-hold = Hold brachte das { $piece }, das noch keinen Platz hat.
openers-clean = Fehlerfrei gebaut.
openers-clean-no-follow-up = Fehlerfrei gebaut. Keine Fortsetzung passt zu den nächsten Steinen.
openers-not-clean = Gebaut, zählt aber nach Fehler oder Rücknahme nicht.

## Puzzles

puzzles-progress = { $done } von { $total } gelöst
puzzles-play = Spielen
puzzles-hint-solution = Lösung zeigen
puzzles-hint-next = Nächstes
puzzles-hint-list = Alle Rätsel
puzzles-your-turn = Du bist dran
puzzles-do-the-same = Starte neu und mach es nach
puzzles-solved = Gelöst
puzzles-on-to-next = Auf zum nächsten
puzzles-last = Das war das letzte
puzzles-not-yet = Noch nicht

## The coach: what a game is judged by

coach-aim-attack = Angriff und Sicherheit
coach-aim-speed = sauberes, schnelles Stapeln
coach-aim-dig = wenige Steine
coach-aim-score = Punkte
coach-aim-classic = Löcher, Burns und Timing

## The coach: what is wrong with a move

coach-misdrop-left = Ein Misdrop: Er gehört eine Spalte weiter nach links.
coach-misdrop-right = Ein Misdrop: Er gehört eine Spalte weiter nach rechts.
coach-misses-clear = Das vergibt einen Perfect Clear.
coach-misses-clear-in = { $count ->
    [one] Das vergibt einen Perfect Clear mit { $count } Stein.
   *[other] Das vergibt einen Perfect Clear mit { $count } Steinen.
}
coach-misses-single = Das vergibt den fertigen { $piece }-Spin Single.
coach-misses-double = Das vergibt den fertigen { $piece }-Spin Double.
coach-misses-triple = Das vergibt den fertigen { $piece }-Spin Triple.
coach-misses-single-in = { $count ->
    [one] Das vergibt einen { $piece }-Spin Single, der mit { $count } Stein geht.
   *[other] Das vergibt einen { $piece }-Spin Single, der mit { $count } Steinen geht.
}
coach-misses-double-in = { $count ->
    [one] Das vergibt einen { $piece }-Spin Double, der mit { $count } Stein geht.
   *[other] Das vergibt einen { $piece }-Spin Double, der mit { $count } Steinen geht.
}
coach-misses-triple-in = { $count ->
    [one] Das vergibt einen { $piece }-Spin Triple, der mit { $count } Stein geht.
   *[other] Das vergibt einen { $piece }-Spin Triple, der mit { $count } Steinen geht.
}
coach-wastes-t = Das verschwendet ein T, das für einen Spin gut wäre.
coach-covers-garbage = Das verdeckt das Garbage-Loch in Spalte { $column }.
coach-blocks-well = Das blockiert den Schacht in Spalte { $column }.
coach-covers-hole = Das verdeckt ein Loch in Spalte { $column }.
coach-covers-cells = { $count ->
    [one] Das verdeckt { $count } leere Zelle bei Spalte { $column }.
   *[other] Das verdeckt { $count } leere Zellen bei Spalte { $column }.
}
coach-breaks-chain = Dieser Clear beendet die Back-to-Back-Kette.
coach-stacks-high = { $count ->
    [one] Das erhöht den Stapel auf { $count } Reihe.
   *[other] Das erhöht den Stapel auf { $count } Reihen.
}
coach-rough-surface = Auf diese zackige Oberfläche passen nur wenige Steine.
coach-forces-holes = Danach lassen die Steine der Vorschau mehr Löcher.
coach-loses-attack = { $count ->
    [one] Danach senden die Steine der Vorschau { $count } Reihe weniger.
   *[other] Danach senden die Steine der Vorschau { $count } Reihen weniger.
}
coach-clears-less = { $count ->
    [one] Danach bauen die Steine der Vorschau eine Reihe weniger ab.
   *[other] Danach bauen die Steine der Vorschau { $count } Reihen weniger ab.
}

## The coach: bad habits

coach-habit-misdrop = Eine Spalte daneben
coach-habit-perfect-clear = Vergebene Perfect Clears
coach-habit-spin = Vergebene Spins
coach-habit-wasted-t = Verschwendete Ts
coach-habit-garbage = Verdeckte Garbage-Löcher
coach-habit-well = Blockierter Schacht
coach-habit-hole = Neue Löcher
coach-habit-chain = Gerissenes Back-to-Back
coach-habit-height = Zu hoher Stapel
coach-habit-surface = Zackige Oberfläche
coach-habit-previews = Ungenutzte Vorschau
coach-habit-keys-i = Unnötige Tasten bei I
coach-habit-keys-j = Unnötige Tasten bei J
coach-habit-keys-l = Unnötige Tasten bei L
coach-habit-keys-o = Unnötige Tasten bei O
coach-habit-keys-s = Unnötige Tasten bei S
coach-habit-keys-t = Unnötige Tasten bei T
coach-habit-keys-z = Unnötige Tasten bei Z
coach-habit-stall = Langes Zögern
coach-habit-stall-hold = Langes Zögern beim Hold
coach-habit-burn = Zu viele Burns

## Review: why there is none

review-no-game = Kein Spiel zum Analysieren.
review-failed = Keine Analyse: { $reason }.
review-no-pieces = in diesem Spiel wurde kein Stein gesetzt
review-too-long = das Spiel liegt über der Grenze von 10 000 Steinen; nimm ein kürzeres
review-stopped = sie wurde gestoppt

## Review

review-title = Analyse
review-working = Analysiere
review-habits = Zum Üben
review-no-hole = Das macht kein Loch.
review-mended = Das war bald behoben oder kaum vermeidbar.
review-as-good = So gut wie der Bot, was { $aim } angeht.
review-sound = Solide, was { $aim } angeht.
review-show-line = Zugfolge zeigen
review-hide-line = Zugfolge aus
review-try = Neuer Versuch
review-piece = Stein { $number } von { $total } · { $grade }
review-grade-best = top
review-grade-fine = gut
review-grade-slip = Fehler
review-grade-blunder = Patzer
review-yours = Dein Zug
review-better = Besser
review-hint-piece = Stein
review-hint-mistake = Nächster Fehler
review-hint-delay = Zeitverlust
review-hint-line = Züge
review-hint-player = Spielerwechsel
review-accuracy = Präzision
review-count-best = Top
review-count-fine = Gut
review-count-slips = Fehler
review-count-blunders = Patzer
review-better-hold = Besser: Hold, dann das { $piece } in den Umriss.
review-better-place = Besser: das { $piece } in den Umriss.
review-extra-keys = { $count ->
    [one] Für diesen Platz hast du { $count } Taste gebraucht, es geht mit { $fewest }: { $keys }.
   *[other] Für diesen Platz hast du { $count } Tasten gebraucht, es geht mit { $fewest }: { $keys }.
}
review-key-list = { $list }, { $key }
review-key-left = links
review-key-right = rechts
review-key-far-left = zur linken Wand
review-key-far-right = zur rechten Wand
review-key-clockwise = rechts drehen
review-key-anticlockwise = links drehen
review-key-soft-drop = Soft Drop
review-key-drop = Drop
review-seconds = { $number } s
review-stall = Gezögert: { $time } länger als sonst pro Stein.
review-burn = { $count ->
    [one] Ein Burn von einer Reihe.
   *[other] Ein Burn von { $count } Reihen.
}
review-drought = { $count ->
    [one] Das beendet eine Drought von { $count } Stein.
   *[other] Das beendet eine Drought von { $count } Steinen.
}
review-no-habits = Nichts fällt auf.
review-once = einmal
review-times = { $count }-mal
review-splits = Splits
review-splits-to-best = Vs. Rekord
review-no-splits = Keine
review-box-next = Next
review-box-hold = Hold
review-line = Bessere Züge
review-line-move = { $number }/{ $total }
review-delay-finesse = Finesse
review-delay-stall = Zögern
review-delay-burn = Burn
review-delay-drought = Drought

## Drills

name-drills = Drills
name-drills-about = Die Fehler aus deinen analysierten Spielen. Was du nicht schaffst, kommt wieder, bis es sitzt.
drill-none = Es gibt nichts zu üben. Analysiere ein Spiel im Ergebnis oder im Replay, dann landen seine gröbsten Fehler hier.
drill-left = noch { $count }
drill-try = Versuch
drill-your-move = Dein Zug
drill-find-better = Finde einen besseren Zug als im Spiel.
drill-place-again = Setz diesen Stein noch mal.
drill-judged-for = Es geht um { $aim }. Lass dir Zeit.
drill-same = Derselbe Zug
drill-same-about = Genau so hast du im Spiel gesetzt.
drill-better = Besser
drill-best-about = Das ist so gut wie der Zug des Bots.
drill-better-about = Das ist besser als dein Zug im Spiel.
drill-worse = Schlechter
drill-worse-about = Das ist schlechter als dein Zug im Spiel.
drill-equal = Gleichwertig
drill-equal-about = Das ist etwa so gut wie dein Zug im Spiel.
drill-missed = Daneben. Das kommt bald in den Drills wieder.
drill-right-once = Richtig. Noch einmal richtig in den Drills, dann ist es erledigt.
drill-learnt = Richtig. Dieser Drill ist erledigt.
drill-again = Nochmal
drill-next = Weiter
drill-back = Zurück
drill-hint-practice = Im Training öffnen

## Records

name-records = Rekorde
name-records-about = Deine Rekorde, dein Fortschritt und das Replay jedes Spiels.
records-none = Abgeschlossene Spiele landen hier.
records-watched = { $count }× zugesehen
records-won = { $won }/{ $count } gewonnen
records-hint-order = Sortieren/Coach
records-hint-review = Analyse
records-hint-games = Spiele
records-hint-replay = Replay
records-order-latest = Neueste
records-order-best = Beste
records-order-attack = Angriff
records-order-coach = Coach
records-no-ranked = Noch nichts gewertet
records-attack-trend = { $count ->
    [one] Angriff pro Minute über { $count } Spiel
   *[other] Angriff pro Minute über { $count } Spiele
}
records-trend = { $count ->
    [one] Fortschritt über { $count } Spiel
   *[other] Fortschritt über { $count } Spiele
}
records-games = { $count ->
    [one] { $count } Spiel
   *[other] { $count } Spiele
}
records-finesse = Finesse
records-tetris-rate = Tetris-Rate
records-summary = Linien { $lines }  ·  Steine { $pieces }  ·  Tasten/Stein { $keys }  ·  { $name } { $share }
records-speed = { $pieces } / s
records-mark-attack = Angriff { $rows }
records-mark-grade = Rang { $grade }
records-mark-best = Rekord
records-mark-paused = pausiert
records-mark-seeded = mit Seed
records-at-end = Am Ende
records-no-replay = Kein Replay
records-accuracy = Präzision, jetzt { $percent } %
records-no-reviews = Noch nichts analysiert
records-attempts = { $count ->
    [one] { $count } Versuch, { $restarted }
   *[other] { $count } Versuche, { $restarted }
}
records-restarted = { $count } abgebrochen
records-habits-of-one = Schwächen im letzten Spiel
records-habits = { $count ->
    [one] Schwächen im letzten Spiel
   *[other] Schwächen der letzten { $count } Spiele
}

## Replay

replay-none = Es gibt kein Replay.
replay-speed = Tempo
replay-paused = Pause
replay-player-1 = Spieler 1
replay-player-2 = Spieler 2
replay-keys = Tasten
replay-hint-pause = Pause
replay-hint-seek = Spulen
replay-hint-play = Weiter
replay-hint-step = Schritt
replay-hint-take = Übernehmen
replay-hint-take-1 = Als S1
replay-hint-take-2 = Als S2
replay-hint-review = Analyse
replay-hint-board = Nächstes Feld
replay-players = { $count } Spieler
replay-stack = Stapel

## Online: names in the menu, in records and in the choices of a room

name-online = Online
name-online-about = Spiel gegen bis zu sieben andere, im eigenen Netzwerk oder über einen Server. Ganz ohne Konto.
name-online-watched = Zugesehen
name-online-round = Runde { $count }
name-online-game = Spiel
name-online-battle = Kampf
name-online-race = Rennen
name-online-nes-score = NES-Punkte
name-online-mode = Modus
name-online-start-level = Startlevel
name-online-first-to = First to

## Online: finding or hosting a room

online-host = Raum hosten
online-join = Zu { $name }
online-address = Adresse eingeben
online-name = Dein Name
online-host-about = Öffnet einen Raum auf diesem Computer. Andere in deinem Netzwerk finden ihn hier.
online-join-about = Du kannst spielen oder zusehen, auch wenn ein Match läuft.
online-address-about = Gib die Adresse eines Hosts oder den Link eines Raums ein. Eine Serveradresse öffnet dort einen neuen Raum.
online-name-about = So sehen dich andere im Raum.
online-address-example = Etwa 192.168.1.20:7447 oder ein Link wie wss://example.org/K7QX2-M4ABC.
online-name-limit = Bis zu 20 Zeichen.
online-bad-address = Das ist keine Adresse: { $error }.
address-malformed = schreib sie wie 192.168.1.20:7447 oder füg einen Raum-Link ein
address-no-code = ein Raum-Link endet auf einen Code wie K7QX2-M4ABC, eine Serveradresse auf einen Schrägstrich
online-network = In deinem Netzwerk
online-cannot-look = Raumsuche nicht möglich: { $reason }. Gib stattdessen die Adresse ein.
online-looking = Suche Räume. Fehlt der deiner Freunde, gib die Adresse aus ihrer Lobby ein.
online-rooms-open = { $count ->
    [one] Ein Raum ist offen.
   *[other] { $count } Räume sind offen.
}
online-hint-watch = Zusehen
online-hint-paste = Link einfügen

## Online: typing with the keys on screen

prompt-space = Leer
prompt-erase = Löschen
prompt-done = OK
prompt-hint-paste = Einfügen

## Online: the lobby of a room

lobby-first-to = First to { $count }
lobby-you-are-ready = Du bist bereit
lobby-press-ready = Drücken, wenn bereit
lobby-chat = Chat
lobby-chat-empty = Hier tippen
lobby-bot = Neuer Bot
lobby-door = Tür
lobby-door-open = Offen
lobby-door-locked = Zu
lobby-seat = Rolle
lobby-seat-play = Spielen
lobby-seat-watch = Zusehen
lobby-invite = Einladen
lobby-too-large = { $mode } ist zu groß für einen Raum. Wähl einen anderen Modus.
lobby-seats-taken = Alle Plätze sind belegt.
lobby-bot-locked-out = Öffne erst die Tür. Auch ein Bot muss hindurch.
lobby-bot-failed = Der Bot konnte nicht starten: { $error }.
lobby-copied = { $address } kopiert. Andere fügen das unter „Online“ ein.
lobby-hint-keys = Tasten und Handling
lobby-hint-match = Match
lobby-hint-leave = Gehen
lobby-hint-ready = Bereit
lobby-hint-not-ready = Nicht bereit
lobby-hint-send = Senden
lobby-hint-add = Dazu
lobby-hint-copy = Kopieren
lobby-hint-players = Spieler
lobby-hint-choices = Auswahl

## Online: what keeps the next match from beginning. At most 35 letters.

lobby-link-down = Verbindung weg. Neuer Versuch…
lobby-under-way = Ein Match läuft
lobby-bots-idle = Bots können nur moderne Regeln
lobby-waiting-for-more = Warten auf weitere Spieler
lobby-waiting-for-you = Warten auf dich
lobby-waiting-for-host = Warten auf den Host
lobby-waiting-for = Warten auf { $name }
lobby-some-ready = { $count } von { $all } bereit

## Online: the list of players, and chat

members-ping = Ping
members-handicap = Handicap
members-players = Spieler
members-away = Getrennt
members-watching = Sieht zu
members-sits-out = Setzt aus
members-ready = Bereit
members-not-ready = Wartet
members-milliseconds = { $time } ms
members-host = { $name } (Host)
members-remove-question = { $name } entfernen?
members-remove = Entfernen
members-keep = Bleiben lassen
members-remove-about = Bei offener Tür ist eine Rückkehr möglich.
chat-empty = Noch hat niemand etwas gesagt.
chat-line = { $name }: { $line }
chat-say = Etwas sagen
chat-say-about = Alle im Raum sehen es.

## Online: the menus and messages of a room

room-joining = Beitritt…
room-not-joined = Kein Beitritt
room-parted = Nicht mehr im Raum
room-back = Zurück
room-menu = Das Match läuft weiter
room-menu-about = Spiele mit anderen haben keine Pause.
room-resume = Zurück zum Spiel
room-lobby = Lobby
room-give-up = Runde aufgeben
room-end = Match beenden
room-end-question = Match beenden?
room-end-about = Niemand gewinnt. Der Raum bleibt offen.
room-play-on = Weiter
room-leave = Raum verlassen
room-leave-question = Raum verlassen?
room-stay = Bleiben
room-leave-closes = Das schließt ihn für alle.
room-leave-locked = Die Tür ist zu, du kannst also nicht zurück.
room-leave-open = Du kannst wieder beitreten.
room-hint-menu = Menü
room-hint-target = Ziel wechseln
room-hint-next-board = Nächstes Feld
room-hint-watch = Runden-Replay
room-hint-review = Analyse
room-hint-rematch = Revanche

## Online: a round. These are drawn on every frame, so use no selectors.

round-number = Runde { $number }
round-you = Du
round-no-replay = Replay nicht gespeichert: { $error }
round-watching = { $number } Zuschauer
round-behind = { $points } Rückstand
round-ahead = { $points } Vorsprung
round-tied = Gleichauf
round-players-left = noch { $number }
round-link-down = Verbindung weg. Spiel weiter, sie wird neu aufgebaut.
round-target-attacker = Ziel: wer dich angreift ({ $name })
round-target-highest = Ziel: höchster Stapel ({ $name })
round-target-picked = Ziel: deine Wahl ({ $name })
round-target-in-turn = Ziel: reihum ({ $name })

## Online: the results of a match

match-you-win = Du siegst
match-no-winner = Kein Sieger
match-winner = { $name } siegt
match-rematch = Revanche: { $state }
match-column-wins = Siege
match-column-speed = Steine/s
match-column-attack = Angriff
match-column-per-minute = Pro Min.
match-column-per-piece = Pro Stein
match-column-received = Erhalten
match-column-lines = Linien
match-column-best-score = Max. Punkte
match-has-left = Weg
match-unfinished = Nicht beendet
match-draw = Remis
match-round-winner = Sieg: { $name }
match-placed = { $name }: { $place }, { $result }

## Online: why the player is no longer in a room, or was not let in. A link is a network connection, unless it is checked or asked for.

farewell-host-left = Der Host ist gegangen, der Raum ist geschlossen.
farewell-match-over = Der Raum galt für ein Match und ist geschlossen.
farewell-server-stopped = Der Server fährt herunter, der Raum ist geschlossen.
farewell-removed = Der Host hat dich aus dem Raum entfernt.
farewell-full = Der Raum ist voll. Versuch es, wenn jemand gegangen ist.
farewell-locked = Die Tür ist zu. Bitte den Host, sie zu öffnen.
farewell-no-bots = Im Raum gelten klassische Regeln, Bots können aber nur die modernen.
farewell-no-such-room = Es gibt keinen Raum mit diesem Code. Prüf den Link oder bitte um einen neuen.
farewell-busy = Gerade ist kein Platz für dich. Versuch es in einer Minute wieder.
farewell-forgotten = Du bist nicht mehr im Raum: Du warst zu lange getrennt, oder er ist geschlossen. Tritt erneut bei.
farewell-misbehaved = Dein Spiel hat dem Host Unverständliches oder zu viel gesendet. Tritt erneut bei.
parting-left = Du hast den Raum verlassen.
parting-lost = Der Host ist gegangen oder die Verbindung ist weg. Seit über zehn Sekunden kommt nichts an.
parting-nonsense = Die Gegenseite verhält sich nicht wie ein Downstack-Raum. Die Verbindung wurde getrennt.
parting-room-is-newer = Der Raum nutzt Downstack { $theirs }, du hast { $own }. Das passt nicht zusammen. Aktualisiere dein Spiel.
parting-room-is-older = Der Raum nutzt Downstack { $theirs }, du hast { $own }. Das passt nicht zusammen. Bitte den Host um ein Update.
parting-cannot-start = Raum oder Verbindung ließ sich nicht öffnen: { $reason }. Schließ andere Programme und versuch es erneut.
parting-unreachable = Dort antwortet kein Raum: { $reason }. Prüf die Adresse und die Freigabe in der Firewall des Hosts.

## Online: why no room answers. Each follows a colon, and "it" is the other computer.

parting-web-server = ein Webserver meldet { $status }
name-unreachable-timeout = Zeit abgelaufen
name-unreachable-silent = die Gegenseite schweigt
name-unreachable-stranger = die Gegenseite ist nicht Downstack
name-unreachable-certificate = dieser Computer vertraut dem Zertifikat nicht
name-unreachable-no-tls = die Gegenseite kann kein TLS, probier ws:// statt wss://
name-unreachable-refused = Verbindung abgelehnt
name-unreachable-reset = Verbindung zurückgesetzt
name-unreachable-host = Host nicht erreichbar
name-unreachable-network = Netzwerk nicht erreichbar

## Modes

name-mode-sprint = Sprint
name-mode-sprint-about = Bau die Linien so schnell wie möglich ab.
name-mode-marathon = Marathon
name-mode-marathon-about = Sammle Punkte. Alle zehn Linien steigt das Tempo.
name-mode-ultra = Ultra
name-mode-ultra-about = Zwei Minuten, möglichst viele Punkte.
name-mode-cheese = Cheese
name-mode-cheese-about = Grab dich durch Garbage-Reihen.
name-mode-survival = Survival
name-mode-survival-about = Halte durch, während die Garbage immer schneller steigt.
name-mode-combo = Combo
name-mode-combo-about = Bau mit jedem Stein eine Reihe ab, im vier Spalten breiten Schacht.
name-mode-puzzles = Rätsel
name-mode-puzzles-about = Von der ersten Linie bis zu Spins und Perfect Clears.
name-mode-zen = Zen
name-mode-zen-about = Kein Ziel, kein Verlieren. Es geht weiter, wo du warst.
name-mode-nes = NES
name-mode-nes-about = Die Konsolenregeln von 1989, Frame für Frame.
name-mode-gameboy = Game Boy
name-mode-gameboy-about = Die Handheld-Regeln von 1989, mit niedrigerem Feld.
name-mode-arcade = Arcade
name-mode-arcade-about = Schaff Level 999 bei bis zu 20 G, für einen Rang.
name-mode-nes-drills = NES-Drills
name-mode-nes-drills-about = Die harten Phasen eines NES-Spiels, ohne Warten.
name-mode-perfect-clear = Perfect Clear
name-mode-perfect-clear-about = Leere das Feld, so oft du kannst.
name-mode-invisible = Unsichtbar
name-mode-invisible-about = Bau 40 Linien aus dem Gedächtnis ab. Am Ende siehst du den Stapel.
name-mode-20g = 20 G
name-mode-20g-about = Steine landen sofort und rasten mit steigendem Level früher ein.
name-group-classic = Klassisch
name-group-challenge = Challenge

## Rule sets

name-rules-modern = Modern

## Options of modes

name-option-lines = Linien
name-option-endless = Endlos
name-option-level = Level
name-option-rows = Reihen
name-option-garbage = Garbage
name-option-gentle = Sanft
name-option-normal = Normal
name-option-fierce = Heftig
name-option-ends = Ende
name-option-at-a-break = Bei Abriss
name-option-gravity = Gravity
name-option-off = Aus
name-option-type = Typ
name-option-a = A
name-option-b = B
name-option-height = Höhe
name-option-region = Region
name-option-ntsc = NTSC
name-option-pal = PAL
name-option-heart = Herz
name-option-on = An
name-option-drill = Drill
name-option-transition = Transition
name-option-tapping = Tapping
name-option-well = Schacht
name-option-left = Links
name-option-right = Rechts
name-option-pieces = Steine
name-option-fades-in = Sichtbar
name-option-no-time = Gar nicht
name-option-seconds = { $count } s
name-option-level-number = Level { $count }
name-option-puzzle = Rätsel

## Tasks of the NES drills

name-task-transition = Sammle Punkte beim ersten Levelaufstieg, von 120 bis 150 Linien.
name-task-level-29 = Bau bei einer Reihe pro Frame möglichst viele Linien ab.
name-task-tapping = Tappe jeden langen Stab in den Schacht. Der Stapel kommt immer wieder.

## Details of modes

name-detail-4-wide-unbroken = 4-Wide, bis Abriss
name-detail-4-wide-100-pieces = 4-Wide, 100 Steine
name-detail-a-type = Typ A
name-detail-b-type = Typ B
name-detail-40-lines-5-s-fade = 40 Linien, 5 s sichtbar
name-detail-40-lines-2-s-fade = 40 Linien, 2 s sichtbar
name-detail-to-level = Bis Level { $count }
name-detail-lines-unseen = { $count ->
    [one] { $count } Linie, blind
   *[other] { $count } Linien, blind
}
name-detail-taps-left = Taps links über { $count }
name-detail-taps-right = Taps rechts über { $count }

## Goals

name-goal = Das Ziel: { $goal }.
name-goal-lines = { $count ->
    [one] { $count } Linie
   *[other] { $count } Linien
}
name-goal-rows = { $count ->
    [one] { $count } Reihe
   *[other] { $count } Reihen
}
name-goal-minutes = { $count ->
    [one] { $count } Minute
   *[other] { $count } Minuten
}
name-goal-seconds = { $count ->
    [one] { $count } Sekunde
   *[other] { $count } Sekunden
}
name-goal-pieces = { $count ->
    [one] { $count } Stein
   *[other] { $count } Steine
}
name-goal-points = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
}
name-goal-singles = { $count ->
    [one] { $count } Single
   *[other] { $count } Singles
}
name-goal-doubles = { $count ->
    [one] { $count } Double
   *[other] { $count } Doubles
}
name-goal-triples = { $count ->
    [one] { $count } Triple
   *[other] { $count } Triples
}
name-goal-quads = { $count ->
    [one] { $count } Quad
   *[other] { $count } Quads
}
name-goal-perfect-clears = { $count ->
    [one] { $count } Perfect Clear
   *[other] { $count } Perfect Clears
}
name-goal-spins = { $count ->
    [one] { $count } Spin
   *[other] { $count } Spins
}
name-goal-i-spins = { $count ->
    [one] { $count } I-Spin
   *[other] { $count } I-Spins
}
name-goal-j-spins = { $count ->
    [one] { $count } J-Spin
   *[other] { $count } J-Spins
}
name-goal-l-spins = { $count ->
    [one] { $count } L-Spin
   *[other] { $count } L-Spins
}
name-goal-o-spins = { $count ->
    [one] { $count } O-Spin
   *[other] { $count } O-Spins
}
name-goal-s-spins = { $count ->
    [one] { $count } S-Spin
   *[other] { $count } S-Spins
}
name-goal-t-spins = { $count ->
    [one] { $count } T-Spin
   *[other] { $count } T-Spins
}
name-goal-z-spins = { $count ->
    [one] { $count } Z-Spin
   *[other] { $count } Z-Spins
}
name-goal-t-spin-singles = { $count ->
    [one] { $count } T-Spin Single
   *[other] { $count } T-Spin Singles
}
name-goal-t-spin-doubles = { $count ->
    [one] { $count } T-Spin Double
   *[other] { $count } T-Spin Doubles
}
name-goal-t-spin-triples = { $count ->
    [one] { $count } T-Spin Triple
   *[other] { $count } T-Spin Triples
}
name-goal-tetrises = { $count ->
    [one] { $count } Tetris
   *[other] { $count } Tetrisse
}
name-goal-combo = { $count }er-Combo
name-goal-attack = { $count } Angriff
name-goal-endless-rows = Endlose Reihen

## Other parts of a detail

name-part-rising-speed = Tempo steigt
name-part-fixed-speed = festes Tempo
name-part-up-to-level = bis Level { $count }
name-part-level = Level { $count }
name-part-from-level = ab Level { $count }
name-part-height = Höhe { $count }
name-part-no-kicks = ohne Kicks
name-part-srs = SRS
name-part-no-hold = ohne Hold
name-part-no-gravity = ohne Gravity
name-part-same-pieces = gleiche Steine
name-part-capped = mit Limit
name-part-heart = Herz
name-part-variant = Variante { $code }

## Rankings

name-ranking-time = Zeit
name-ranking-score = Punkte
name-ranking-attack = Angriff
name-ranking-spins = Spins
name-by-time = nach Zeit
name-by-fewest-pieces = nach wenigsten Steinen
name-by-survival = nach Ausdauer
name-by-score = nach Punkten
name-by-rows = nach Reihen
name-by-lines = nach Linien
name-by-pieces = nach Steinen
name-by-combo = nach Combo
name-by-attack = nach Angriff
name-by-perfect-clears = nach Perfect Clears
name-by-spins = nach Spins
name-by-t-spins = nach T-Spins

## Puzzles

name-puzzle-first-line = Erste Linie
name-puzzle-first-line-task = Leg den Stab in die Lücke. Volle Reihen verschwinden.
name-puzzle-to-the-wall = An die Wand
name-puzzle-to-the-wall-task = Beweg den Stab zur linken Wand und leg ihn ab.
name-puzzle-two-at-once = Zwei zugleich
name-puzzle-two-at-once-task = Ein Stein kann zwei Reihen füllen.
name-puzzle-turn-it-over = Kopfüber
name-puzzle-turn-it-over-task = Dreh das T, bis es nach unten zeigt.
name-puzzle-hook = Haken
name-puzzle-hook-task = Bau drei Reihen mit einem Stein ab.
name-puzzle-step = Stufe
name-puzzle-step-task = Stell das S auf die Stufe. Bau beide Reihen ab.
name-puzzle-quad = Quad
name-puzzle-quad-task = Nur der Stab baut vier Reihen ab.
name-puzzle-hold-on = Aufgehoben
name-puzzle-hold-on-task = Leg das Quadrat in den Hold und bau mit dem einen erlaubten Stein vier Reihen ab.
name-puzzle-keep-the-well = Freier Schacht
name-puzzle-keep-the-well-task = Füll die Ecke und lass den Schacht für einen Quad frei.
name-puzzle-level-off = Einebnen
name-puzzle-level-off-task = Staple flach neben dem Schacht und bau dann vier Reihen ab.
name-puzzle-tuck = Tuck
name-puzzle-tuck-task = Senk den ersten Stab per Soft Drop und schieb ihn unters Dach.
name-puzzle-under-the-roof = Unterm Dach
name-puzzle-under-the-roof-task = Schieb ein Quadrat hinein. Bau beide Reihen ab.
name-puzzle-uncover = Freilegen
name-puzzle-uncover-task = Bau oben ab, dann liegt das letzte Loch frei.
name-puzzle-dig-down = Tiefbau
name-puzzle-dig-down-task = Bau alle vier Reihen ab. Halte jedes Loch frei, bis es dran ist.
name-puzzle-deep-cheese = Tief im Käse
name-puzzle-deep-cheese-task = Grab dich mit vier Steinen durch fünf Reihen.
name-puzzle-two-in-a-row = Zwei in Folge
name-puzzle-two-in-a-row-task = Bau mit jedem Stein eine Reihe ab. Das ist eine Combo.
name-puzzle-four-wide = 4-Wide
name-puzzle-four-wide-task = Jeder Stein muss eine Reihe abbauen.
name-puzzle-long-chain = Lange Kette
name-puzzle-long-chain-task = Bau mit jedem der sechs Steine eine Reihe ab. Hold ändert ihre Reihenfolge.
name-puzzle-first-spin = Erster Spin
name-puzzle-first-spin-task = Stell das T auf, senk es per Soft Drop neben das Dach und dreh es noch mal.
name-puzzle-the-other-way = Andersherum
name-puzzle-the-other-way-task = Derselbe T-Spin Double, gespiegelt.
name-puzzle-spin-single = Spin Single
name-puzzle-spin-single-task = Ein T-Spin mit einer Reihe sendet so viel wie ein Triple.
name-puzzle-mini = Mini
name-puzzle-mini-task = Leg das T an die Wand und dreh es ins Loch.
name-puzzle-add-a-roof = Dach drauf
name-puzzle-add-a-roof-task = Setz das L über eine Ecke des Slots und dreh dann das T hinein.
name-puzzle-shape-the-slot = Slot formen
name-puzzle-shape-the-slot-task = Ein Stein bildet Wand und Dach zugleich.
name-puzzle-two-steps-away = Noch zwei Züge
name-puzzle-two-steps-away-task = Bau mit zwei Steinen einen Slot und mach einen T-Spin Double.
name-puzzle-save-the-t = T aufsparen
name-puzzle-save-the-t-task = Lass das T im Hold, bis sein Slot steht.
name-puzzle-stacked-slots = Slot auf Slot
name-puzzle-stacked-slots-task = Mach zwei T-Spin Doubles.
name-puzzle-triple = Triple
name-puzzle-triple-task = Schieb das T flach unters Dach und dreh es. Es kickt zwei Reihen tiefer.
name-puzzle-roof-the-triple = Triple-Dach
name-puzzle-roof-the-triple-task = Bau den Überhang und mach einen T-Spin Triple.
name-puzzle-wide-slot = Breiter Slot
name-puzzle-wide-slot-task = Hinein wie beim Triple. Dieser Slot gibt einen Double.
name-puzzle-cannon = Kanone
name-puzzle-cannon-task = Ein T-Spin Double öffnet einen T-Spin Triple. Bau fünf Reihen ab.
name-puzzle-s-spin = S-Spin
name-puzzle-s-spin-task = Stell das S in die Lücke und dreh es flach.
name-puzzle-z-spin = Z-Spin
name-puzzle-z-spin-task = Das Z kann das auch, nur andersherum.
name-puzzle-j-spin = J-Spin
name-puzzle-j-spin-task = Dreh das J so, dass sein Fuß unters Dach kommt.
name-puzzle-l-spin = L-Spin
name-puzzle-l-spin-task = Dreh das L so, dass sein Fuß unters Dach kommt.
name-puzzle-i-spin = I-Spin
name-puzzle-i-spin-task = Stell den Stab ins Loch und dreh ihn flach.
name-puzzle-clean-sweep = Reiner Tisch
name-puzzle-clean-sweep-task = Leere das ganze Feld. Das ist ein Perfect Clear.
name-puzzle-three-in-a-box = Drei im Kasten
name-puzzle-three-in-a-box-task = Mach mit drei Steinen einen Perfect Clear.
name-puzzle-low-and-wide = Flach und breit
name-puzzle-low-and-wide-task = Leere das Feld. Eine Reihe darf vor dem letzten Stein weg.
name-puzzle-staircase = Treppe
name-puzzle-staircase-task = Leere das Feld.
name-puzzle-the-opener = Der Opener
name-puzzle-the-opener-task = Diese Form steht nach sieben Steinen. Vollende sie.
name-puzzle-square = Quadrat
name-puzzle-square-task = Füll das Quadrat mit vier Steinen.
name-puzzle-two-pits = Zwei Gruben
name-puzzle-two-pits-task = Leere das Feld. Wähl für jeden Stein die richtige Seite.
name-puzzle-change-the-order = Neue Reihenfolge
name-puzzle-change-the-order-task = Drei dieser vier Steine leeren das Feld.
name-puzzle-from-nothing = Aus dem Nichts
name-puzzle-from-nothing-task = Fünf Steine ergeben zwei Reihen.
name-puzzle-valley = Tal
name-puzzle-valley-task = Leere das Feld mit vier der fünf Steine.
name-puzzle-half-a-board = Halbes Feld
name-puzzle-half-a-board-task = Fünf Steine, kein Hold.
name-puzzle-the-last-one = Das Letzte
name-puzzle-the-last-one-task = Sechs Steine leeren das Feld.

## Openers

name-opener-albatross = Albatross
name-opener-albatross-about = Das Albatross Special, für ein frühes O. Der erste Double wird in der Luft über hohlem Boden gedreht. Die nächsten zwei Bags bringen einen Triple und noch einen Double.
name-opener-dt-cannon = DT Cannon
name-opener-dt-cannon-about = Zwei Bags bauen eine hohe Kammer mit zwei Slots. Ein T windet sich für einen Double hinab, das nächste holt aus dem Rest einen Triple.
name-opener-flamingo = Flamingo
name-opener-flamingo-about = Die Form mit langer Plattform. Das I liegt auf zwei dünnen Beinen und trägt einen T-Spin Double. Im zweiten Bag folgt ein Single, dann ein Perfect Clear.
name-opener-gamushiro = Gamushiro
name-opener-gamushiro-about = Passt zu jedem ersten Bag, auf der einen oder anderen Seite, mit L oder J im Hold. Der zweite Bag bringt einen Triple, der dritte einen Double und einen Perfect Clear.
name-opener-grace-system = Grace System
name-opener-grace-system-about = Sechs Steine bilden einen Block, sechs breit und vier hoch, mit dem T im Hold. Das freie Quadrat daneben wird zum Perfect Clear gefüllt.
name-opener-hachispin = Hachispin
name-opener-hachispin-about = Für ein frühes O. Ein T-Spin Single beendet den ersten Bag, ein Triple den zweiten, und der dritte kann oft das Feld leeren.
name-opener-honey-cup = Honey Cup
name-opener-honey-cup-about = Ein niedriger erster Bag auf flachem I, mit dem J im Hold. Der zweite überdacht den Becher für einen Triple, der dritte bringt einen Double und einen Perfect Clear.
name-opener-mko = MKO
name-opener-mko-about = Sechs Steine bilden eine Schale, das T wartet im Hold. Der zweite Bag entscheidet: Perfect Clear mit vier Reihen oder ein Z über der Schale für einen T-Spin Double.
name-opener-mountainous-2 = Mountainous 2
name-opener-mountainous-2-about = Die zweite Form des Mountainous Stacking. Sie passt zu jedem ersten Bag, mit L oder J im Hold, und führt zu Triple, Double und Perfect Clear.
name-opener-mr-t-spins-std = Mr. T-Spin's STD
name-opener-mr-t-spins-std-about = Single, Triple, Double: je ein T-Spin aus drei Bags. Das I steht an der Wand auf dem O und trägt später das Dach des Triples.
name-opener-pelican = Pelican
name-opener-pelican-about = Ein Double im ersten Bag, hoch über dem Boden, mit S und Z als Schnabel. Es bleiben nur zwei dünne Reihen, auf die der zweite Bag noch einen Double baut.
name-opener-perfect-clear = Perfect Clear
name-opener-perfect-clear-about = Der Perfect Clear Opener (PCO). Ein Kasten auf der einen und ein Keil auf der anderen Seite lassen eine Lücke, die der zweite Bag oft genau füllt. Lass das I möglichst im Hold: So gibt es mehr Lösungen.
name-opener-single-double-pc = Single-Double PC
name-opener-single-double-pc-about = Ein T-Spin Single im ersten Bag und ein Double im zweiten. Der dritte Bag kann dann fast immer das Feld leeren.
name-opener-stray-cannon = Stray Cannon
name-opener-stray-cannon-about = Auch Meisou genannt. Das S wartet im Hold, der Rest liegt flach. Der zweite Bag bringt einen Triple, der dritte einen Double und einen Perfect Clear.
name-opener-tki-3 = TKI 3
name-opener-tki-3-about = Ein T-Spin Double schon im ersten Bag, für Queues mit frühem I. Der Stapel bleibt niedrig und sauber, darum lernt man diesen Opener meist zuerst.

## Steps of openers

name-step-first-bag = Erster Bag
name-step-second-bag = Zweiter Bag
name-step-third-bag = Dritter Bag
name-step-third-t = Drittes T
name-step-number = Schritt { $count }

## Builds of openers

name-build-i-inside = I innen
name-build-i-on-the-wall = I an der Wand
name-build-l-and-s-base = L-S-Basis
name-build-j-and-z-base = J-Z-Basis
name-build-form-a = Form A
name-build-form-b = Form B
name-build-form-c = Form C
name-build-i-before-z = I vor Z
name-build-o-over-j = O über J
name-build-any-way-that-clears = Jeder Weg zum PC
name-build-o-on-the-ls = O auf den Ls
name-build-o-on-the-j = O auf dem J
name-build-s-on-the-left = S links
name-build-i-on-top = I oben
name-build-i-on-the-floor = I am Boden
name-build-l-under-o = L unter O
name-build-flat-i = I flach
name-build-upright-i = I hochkant
name-build-z-roof = Z-Dach
name-build-early-o = Frühes O
name-build-early-s = Frühes S
name-build-any-way-that-fills-it = Beliebig ausfüllen
name-build-l-before-j = L vor J
name-build-z-under-o = Z unter O
name-build-o-under-z = O unter Z
name-build-i-held = I im Hold
name-build-i-held-o-outside = I im Hold, O außen
name-build-i-placed = I gesetzt
name-build-i-placed-o-outside = I gesetzt, O außen
name-build-j-on-the-i = J auf dem I
name-build-l-on-the-i = L auf dem I
name-build-z-under-l = Z unter L
name-build-flat-top = Flat Top
name-build-flat-top-low-j = Flat Top, J unten
name-build-fonzie = Fonzie
name-build-castle-top = Castle Top
name-build-o-under-l = O unter L
name-build-j-under-o = J unter O
name-build-j-over-o = J über O
name-build-j-on-the-wall = J an der Wand

## Themes

name-theme-default = Standard
name-theme-default-about = Sanft leuchtende Blöcke unter Polarlicht, das mit dem Level wechselt.
name-theme-paper = Papier
name-theme-paper-about = Warmes Papier und bunte Tinte, für helle Räume.
name-theme-console = Konsole
name-theme-console-about = Eine 8-Bit-Konsole: dicke Pixel und neue Farben in jedem Level.
name-theme-pocket = Pocket
name-theme-pocket-about = Ein Handheld in vier Grüntönen. Die Steine erkennst du am Muster.
name-theme-neon = Neon
name-theme-neon-about = Leuchtröhren in violetter Nacht.
name-theme-contrast = Kontrast
name-theme-contrast-about = Hoher Kontrast, auch bei Farbenblindheit, mit einem Muster für jeden Stein.
name-theme-plain = Schlicht
name-theme-plain-about = Eine glatte Farbe und dezente Effekte. Nichts lenkt ab.
name-theme-tide = Flut
name-theme-tide-about = Glänzende Kiesel unter bewegtem Wasser. Jeder Clear zieht Kreise.
name-theme-warp = Warp
name-theme-warp-about = Ein Flug durch Sterne, die jeder Clear in die Länge zieht.
