### The contest's pages in German. It is model-translated, and no native speaker has checked it.
### The notes for translators are in en.ftl.

## Both pages

language-name = Deutsch
language-picker = Sprache
page-title = Downstack
needs-script = Dieses Spiel braucht JavaScript.
reconnecting = Neu verbinden…
thanks = Danke fürs Mitspielen!
days = { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
}
time-left = Restzeit
leaderboard = Bestenliste
leaderboard-live = Live
leaderboard-empty = Noch keine Ergebnisse. Mach den Anfang!
leaderboard-nobody = Niemand hat teilgenommen.
prize-place = { $place }. Preis

## The game

stage-board = Das Spielfeld
stage-hold = Hold
stage-next = Next
stage-level = Level
stage-lines = Linien
stage-score = Punkte
stage-time = Zeit
clear-single = Single
clear-double = Double
clear-triple = Triple
clear-quad = Quad
clear-spin = T-Spin
clear-streak = Back-to-Back ×{ $count }
clear-combo = Combo ×{ $count }

## Controls

key-enter = Enter
key-space = Leertaste
key-escape = Esc
action-left = Links
action-right = Rechts
action-move = Bewegen
action-lower = Senken
action-drop = Drop
action-turn = Drehen
action-anticlockwise = Nach links drehen
action-clockwise = Nach rechts drehen
action-hold = Hold
action-pause = Pause
action-retry = Halten: Neustart
gesture-drag = Ziehen
gesture-moves = { $gesture }: bewegen
gesture-tap = Tippen
gesture-turns = { $gesture }: drehen
gesture-flick = Runterwischen
gesture-drops = { $gesture }: Drop
gesture-swipe = Hochwischen
gesture-holds = { $gesture }: Hold

## Between games

pitch-minutes = { $count ->
    [one] { $count } Minute
   *[other] { $count } Minuten
}
pitch-seconds = { $count ->
    [one] { $count } Sekunde
   *[other] { $count } Sekunden
}
pitch-length = { $length }.
pitch-challenge = Wie viel schaffst du?
pitch-rules = Fülle Linien, um sie abzubauen. Spiel, so oft du willst: Dein bestes Spiel zählt.
play = Spielen
play-again = Noch einmal
cancel = Abbrechen
schedule-connecting = Verbinden…
schedule-opens = Noch { $time } bis zum Start
schedule-closes = Noch { $time } bis zum Ende
schedule-closes-soon = Noch { $time }, dann enden alle Spiele
schedule-closing = Ergebnisse lassen sich noch { $time } lang eintragen.
contest-closed = Der Wettbewerb ist beendet.
ending-time = Die Zeit ist um
ending-top-out = Oben angestoßen
ending-quit = Spiel beendet
ending-pause = Pausenzeit verbraucht
ending-closed = Mit dem Wettbewerb beendet
ending-fault = Serverfehler · das Gespeicherte zählt
ending-unknown = Dein letztes Spiel
result-new-best = Neuer Rekord
result-lines = { $count ->
    [one] { $count } Linie
   *[other] { $count } Linien
}
result-unsaved = Dieses Ergebnis ist noch nicht gewertet, weil die Festplatte des Servers voll ist. Er behält es und wertet es, sobald Platz ist. Bitte sag der Turnierleitung Bescheid.
prize-won = Du hast gewonnen!
prize-won-by-email = Dein Eintrag hat gewonnen!
prize-claim = { $prize }. Zeig der Turnierleitung diese Seite oder dein Ticket { $ticket }.
prize-claim-by-email = { $prize }. Er geht an die E-Mail-Adresse dieses Eintrags, an die die Turnierleitung schreibt. Diese Seite gilt nicht als Nachweis.

## Entering

entry-entered = Dabei als
entry-not-entered = Nicht dabei
entry-not-ranked = Nicht gewertet
entry-record = { $count ->
    [one] Rekord { $best } · { $count } Spiel
   *[other] Rekord { $best } · { $count } Spiele
}
entry-consent = Der Veranstalter darf meinen Nickname zeigen und eine von mir angegebene E-Mail-Adresse speichern, um mich im Gewinnfall zu benachrichtigen.
entry-invitation = Trag dein Ergebnis ein
entry-needs-lines = { $count ->
    [one] Bau in einem Spiel { $count } Linie ab, um teilzunehmen
   *[other] Bau in einem Spiel { $count } Linien ab, um teilzunehmen
}
entry-closed = Die Anmeldung ist beendet
entry-place = Du bist auf Platz { $place } von { $total }
entry-place-if-entered = Du wärst auf Platz { $place } von { $total }
entry-hidden = Die Turnierleitung hat diesen Eintrag aus der Wertung genommen. Frag nach, falls das ein Irrtum ist.
entry-unlisted = Deine Adresse steht nicht auf der Gästeliste. Ändere sie in die, mit der du gebucht hast.
entry-nickname = Nickname
entry-name-limit = Bis zu { $most } Zeichen
entry-name-length = { $length } von { $most }
entry-email = E-Mail
entry-email-kept = Leer: bleibt wie bisher
entry-terms = Eine E-Mail-Adresse ist nicht nötig. Ob du gewonnen hast, steht nach der Ziehung auf dieser Seite.
entry-terms-with-email = Nur dein Nickname wird gezeigt. Jede Adresse nimmt einmal an der Ziehung teil, mit ihrem besten Spiel aus allen Browsern.
entry-enter = Teilnehmen
entry-save = Speichern
entry-review = Wenn du gewinnst, erfährst du es unter dieser Adresse. Stimmt sie?
entry-send = Ja, absenden
entry-correct = Korrigieren
entry-change = Angaben ändern
entry-withdraw = Zurückziehen
entry-withdraw-question = Nickname und E-Mail-Adresse löschen und die Bestenliste verlassen?
entry-withdrawn = Dieser Eintrag ist gelöscht. Ein Eintrag aus einem anderen Browser bleibt bestehen: Zieh ihn dort zurück, nutze hier sein Ticket und zieh ihn dann zurück, oder lass die Turnierleitung deine Adresse löschen.

## Tickets

ticket-yours = Dein Ticket
ticket-link = deinen privaten Link
ticket-note = Notiere diesen Code oder speichere { $link }. Beides holt deine Spiele in einen anderen Browser, also zeig es nur der Turnierleitung.
ticket-have = Schon gespielt? Ticket nutzen
ticket-field = Ticketcode oder privater Link
ticket-warning = Dieser Browser gibt dann die Spiele des Tickets oben ab.
ticket-use = Ticket nutzen
ticket-not-me = Nicht du?
ticket-afresh-question = Als jemand anderes neu anfangen? Ein Eintrag bleibt bestehen, und nur das Ticket oben führt zu ihm zurück.
ticket-afresh = Neu anfangen

## Sheets over the game

pause-heading = Pause
pause-note = Das Spiel geht in { $time } weiter, wenn deine Pausenzeit verbraucht ist.
pause-resume = Weiter
pause-quit = Spiel beenden
pause-really-quit = Ja, beenden und Punkte behalten
question-heading = Bonusfrage
question-note = Eine falsche Antwort kostet nichts.
question-right = Richtig! +{ $bonus }
question-wrong = Leider nein. Nichts verloren.
question-late = Zu spät. Nichts verloren.
offline-note = Die Verbindung ist abgerissen. Dein Spiel pausiert, wenn noch Pausenzeit übrig ist, und die Punkte bleiben erhalten.
queue-heading = In der Warteschlange
queue-next = Du bist gleich dran
queue-place = Du bist an { $place }. Stelle
queue-note = { $reason } Dein Platz bleibt auch beim Neuladen erhalten.
queue-leave = Nicht mehr warten
replaced-heading = In einem anderen Tab geöffnet
replaced-note = Du kannst immer nur in einem Tab spielen.
replaced-take-back = Hier spielen

## The big screen

screen-qr = QR-Code mit der Adresse des Wettbewerbs
screen-scan-to-play = Scannen und spielen
screen-scan-to-enter = Scannen und eintragen
screen-scan-to-see = Gewonnen? Jetzt scannen
screen-local = Nur dieser Rechner kann spielen
screen-local-remedy = Für einen QR-Code starte den Server mit { $option } oder setze { $setting }.
screen-closed = Der Wettbewerb ist beendet
screen-enter-now = Schon gespielt? Trag jetzt dein Ergebnis ein.
screen-opens-in = Bis zum Start
screen-last-entries = Anmeldeschluss
screen-contest = Wettbewerb
screen-contest-over = Beendet
screen-playing = Im Spiel
screen-final-standings = Endstand
screen-leading = Bestes laufendes Spiel
screen-nobody = Niemand spielt
screen-challenger = Ein neues Gesicht
screen-winners = { $count ->
    [1] Gewonnen hat…
   *[other] Gewonnen haben…
}
screen-winner-place = { $place }.

## When a request fails

request-under-way = Einen Moment, bitte.
request-unanswered = Der Server hat nicht geantwortet. Bitte versuch es gleich noch einmal.
request-failed = Bei uns ist etwas schiefgegangen. Bitte versuch es noch einmal.
request-cannot-save = Der Server kann gerade nichts speichern. Bitte sag der Turnierleitung Bescheid und versuch es noch einmal.
request-other-site = Diese Anfrage kam von einer anderen Website. Hinter einem Proxy muss public_url die benutzte Adresse sein.
form-unreadable = Sende Nickname, E-Mail und Einwilligung als JSON mit höchstens 4 KiB.
form-closed = Die Anmeldung ist beendet.
form-needs-cookies = Erlaube Cookies für diese Seite und spiel dann eine Runde.
form-needs-consent = Setz das Häkchen, um vor der Teilnahme zuzustimmen.
form-needs-email = Gib deine E-Mail-Adresse an, damit du von einem Gewinn erfährst.
form-bad-email = Das sieht nicht wie eine E-Mail-Adresse aus.
form-play-first = { $count ->
    [one] Spiel zuerst: Zur Teilnahme braucht es ein beendetes Spiel mit mindestens { $count } Linie.
   *[other] Spiel zuerst: Zur Teilnahme braucht es ein beendetes Spiel mit mindestens { $count } Linien.
}
form-unlisted = Diese Adresse steht nicht auf der Gästeliste. Nimm die, mit der du gebucht hast.
form-attendees-only = Nur Gäste dürfen teilnehmen. Öffne den Wettbewerb über den QR-Code, um deine Adresse anzugeben.
nickname-blank = Bitte gib einen sichtbaren Nicknamen an.
nickname-too-long = Ein Nickname darf höchstens { $most } Zeichen haben, dieser hat { $length }.
nickname-control = Ein Nickname darf keine Steuerzeichen enthalten.
nickname-accents = Ein Buchstabe dieses Nicknamens hat zu viele Akzente.
nickname-is-email = Alle sehen deinen Nicknamen, darum darf er keine E-Mail-Adresse sein.
ticket-unreadable = Sende ein Ticket als JSON.
ticket-malformed = Ein Ticketcode hat zehn Buchstaben und Ziffern.
ticket-unknown = Dieses Ticket gehört niemandem. Prüfe jedes Zeichen.
contest-not-open = Der Wettbewerb hat noch nicht begonnen.
queue-crowded = Gerade spielen sehr viele. Dein Spiel startet, sobald Platz ist.
queue-cannot-save = Der Server kann gerade keine Spiele speichern. Deins startet, sobald es wieder geht.
limit-pause = Die Pausenzeit ist verbraucht, das Spiel geht weiter.
limit-actions = Zu schnell: Höchstens { $count } Aktionen pro Sekunde zählen.
limit-requests = Zu viele Anfragen. Warte einen Moment.
limit-connections = Zu viele sind verbunden. Gleich folgt ein neuer Versuch.
limit-flood = Viel zu viele Nachrichten.
limit-size = Eine Nachricht darf { $count } Bytes haben.
limit-binary = Sende nur Text-Frames.
limit-not-understood = Diese Nachricht wurde nicht verstanden.
