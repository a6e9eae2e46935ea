### The words of the contest's pages. Copy this file to `lang/CODE.ftl` in a contest's folder to translate it.
### A number chooses among plural forms, but `$place` among ordinal ones, as in 1st and 2nd.

## Both pages

# This language's own name for itself, as the picker lists it.
language-name = English
# Read out for the list of languages.
language-picker = Language
# Shown until the contest's own title arrives.
page-title = Downstack
needs-script = This game needs JavaScript.
reconnecting = Reconnecting…
thanks = Thank you for playing!
# Any $time below is this, or a clock such as 2:05.
days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}
time-left = Time left
leaderboard = Leaderboard
# Beside the leaderboard while it can still change.
leaderboard-live = Live
leaderboard-empty = No scores yet. Be the first!
leaderboard-nobody = Nobody has entered.
# A badge in a row of the leaderboard, so keep it short.
prize-place = { $place ->
    [one] { $place }st prize
    [two] { $place }nd prize
    [few] { $place }rd prize
   *[other] { $place }th prize
}

## The game. Its labels have room for about six letters, and longer ones are set smaller.

# Read out for the well.
stage-board = The board
# Over the held piece.
stage-hold = Hold
stage-next = Next
stage-level = Level
stage-lines = Lines
stage-score = Score
stage-time = Time
clear-single = Single
clear-double = Double
clear-triple = Triple
clear-quad = Quad
clear-spin = T-spin
clear-streak = Back-to-back ×{ $count }
clear-combo = Combo ×{ $count }

## Controls

key-enter = Enter
key-space = Space
key-escape = Esc
action-left = Left
action-right = Right
action-move = Move
# Soft drop.
action-lower = Lower
# Hard drop. Also on a touch button, with room for about eight letters.
action-drop = Drop
action-turn = Turn
action-anticlockwise = Turn anticlockwise
action-clockwise = Turn clockwise
# A verb. Also on a touch button.
action-hold = Hold
action-pause = Pause
action-retry = Held down: retry
# Each gesture is set in bold, as $gesture, in the message after it.
gesture-drag = Drag
gesture-moves = { $gesture } to move
gesture-tap = Tap
gesture-turns = { $gesture } to turn
gesture-flick = Flick down
gesture-drops = { $gesture } to drop
gesture-swipe = Swipe up
gesture-holds = { $gesture } to hold

## Between games

pitch-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
pitch-seconds = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}
# The headline's first line. $length is one of the two above.
pitch-length = { $length }.
pitch-challenge = How high can you score?
pitch-rules = Fill rows to clear them. Play as often as you like, and your best game counts.
play = Play
play-again = Play again
cancel = Cancel
schedule-connecting = Connecting…
schedule-opens = Opens in { $time }
schedule-closes = Closes in { $time }
schedule-closes-soon = Closes in { $time }, ending any game
schedule-closing = Scores can still be entered for { $time }.
contest-closed = The contest has closed.
ending-time = Time is up
# The stack reached the top.
ending-top-out = Topped out
ending-quit = Game ended
ending-pause = Out of pause time
ending-closed = Ended at closing time
ending-fault = Server fault · what was saved counts
ending-unknown = Your last game
result-new-best = New best
result-lines = { $count ->
    [one] { $count } line
   *[other] { $count } lines
}
result-unsaved = This score is not ranked yet, because the server's disk is full. The server keeps it, and ranks it as soon as there is space. Please tell the organiser.
prize-won = You have won!
prize-won-by-email = The address you gave has won!
# $prize is prize-place, and $ticket a code.
prize-claim = { $prize }. Show the organiser this page, or your ticket { $ticket }.
prize-claim-by-email = { $prize }. It goes to the e-mail address of this entry, where the organiser will write. This page does not claim it.

## Entering

# Over the nickname.
entry-entered = Entered as
entry-not-entered = Not entered
entry-not-ranked = Not ranked
entry-record = { $count ->
    [one] Best { $best } · { $count } game
   *[other] Best { $best } · { $count } games
}
# Shown only where the organiser has kept this, the default consent. The English is what is stored, so keep its meaning.
entry-consent = The organiser may show my nickname, and keep any e-mail address I give to contact me if I win.
entry-invitation = Put your score on the board
entry-needs-lines = { $count ->
    [one] Clear { $count } line in a game to enter
   *[other] Clear { $count } lines in a game to enter
}
entry-closed = Entries have closed
entry-place = { $place ->
    [one] You are { $place }st of { $total }
    [two] You are { $place }nd of { $total }
    [few] You are { $place }rd of { $total }
   *[other] You are { $place }th of { $total }
}
entry-place-if-entered = { $place ->
    [one] You would be { $place }st of { $total }
    [two] You would be { $place }nd of { $total }
    [few] You would be { $place }rd of { $total }
   *[other] You would be { $place }th of { $total }
}
entry-hidden = The organiser has taken this entry out of the contest. Ask them if that is a mistake.
entry-unlisted = Your address is not on the attendee list. Change it to the one that you booked with.
entry-nickname = Nickname
entry-name-limit = Up to { $most } characters
# The characters typed so far.
entry-name-length = { $length } of { $most }
entry-email = E-mail
# Inside the empty field, so no longer than the English.
entry-email-kept = Empty keeps the one you gave
entry-terms = No e-mail address is needed. If you win, this page tells you, so look again after the draw.
entry-terms-with-email = Only your nickname is shown. An address has one entry in the draw, with its best game from any browser.
entry-enter = Enter the contest
entry-save = Save
entry-review = If you win, you are told at this address. Is it right?
entry-send = Yes, send it
# A verb.
entry-correct = Correct it
entry-change = Change details
entry-withdraw = Withdraw
entry-withdraw-question = Erase your nickname and any e-mail address, and leave the leaderboard?
entry-withdrawn = This entry is erased. If you also entered in another browser, that entry is still listed: withdraw there, use its ticket here and withdraw again, or ask the organiser to erase your address.

## Tickets

ticket-yours = Your ticket
ticket-link = your private link
# $link is the message above.
ticket-note = Note this code, or keep { $link }. Either brings your games to another browser, so show it to nobody but the organiser.
ticket-have = Played before? Use your ticket
ticket-field = Ticket code or private link
ticket-warning = This browser then leaves the games of the ticket above.
ticket-use = Use ticket
ticket-not-me = Not you?
ticket-afresh-question = Start afresh as someone else? Any entry stays, and only the ticket above brings its player back.
ticket-afresh = Start afresh

## Sheets over the game

pause-heading = Paused
pause-note = The game goes on in { $time }, when your pause time is used up.
pause-resume = Resume
pause-quit = End game
pause-really-quit = Yes, end it and keep my score
question-heading = Bonus question
question-note = A wrong answer costs nothing.
question-right = Right! +{ $bonus }
question-wrong = Not this time. Nothing lost.
question-late = Too late. Nothing lost.
offline-note = The connection dropped. Your game pauses if it has pause time left, and its score is kept.
queue-heading = In the queue
queue-next = You are next
# From the second place on.
queue-place = { $place ->
    [one] You are { $place }st in line
    [two] You are { $place }nd in line
    [few] You are { $place }rd in line
   *[other] You are { $place }th in line
}
# $reason is queue-crowded or queue-cannot-save.
queue-note = { $reason } You keep your place if you reload.
queue-leave = Stop waiting
# The game is open there; not an instruction.
replaced-heading = Open in another tab
replaced-note = You can play in one tab at a time.
replaced-take-back = Play here

## The big screen

# Read out for the picture.
screen-qr = QR code of the contest's address
screen-scan-to-play = Scan to play
screen-scan-to-enter = Scan to enter
screen-scan-to-see = Scan to see if you won
screen-local = Only this machine can play
screen-local-remedy = For a QR code, start the server with { $option } or set { $setting }.
screen-closed = The contest has closed
screen-enter-now = Played already? Enter your score now.
# Over a time, as is the next.
screen-opens-in = Opens in
screen-last-entries = Last entries
# Over the next message.
screen-contest = Contest
screen-contest-over = Closed
# Over the number of people playing.
screen-playing = Playing
screen-final-standings = Final standings
screen-leading = Leading live game
screen-nobody = Nobody is playing
# In place of the name of a player who has not entered.
screen-challenger = A new challenger
screen-winners = { $count ->
    [1] And the winner is…
   *[other] And the winners are…
}
screen-winner-place = { $place ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
}

## When a request fails. The server's English for these is also its `error` or `message` field.

request-under-way = One moment, please.
request-unanswered = The server did not answer. Please try again in a moment.
request-failed = Something went wrong here. Please try again.
request-cannot-save = The server cannot save anything just now. Please tell the organiser, and try again.
request-other-site = This request came from another site. Behind a proxy, set public_url to the address in use.
form-unreadable = Send a nickname, an e-mail and consent as JSON, in at most 4 KiB.
form-closed = Registration has closed.
form-needs-cookies = Allow cookies for this site, then play a game.
form-needs-consent = Tick the box to agree before you enter.
form-needs-email = Give your e-mail address, so that you can be told if you win.
form-bad-email = That does not look like an e-mail address.
form-play-first = Play first: an entry needs a finished game with { $count } or more lines cleared.
form-unlisted = That address is not on the attendee list. Use the one that you booked with.
form-attendees-only = Only attendees may enter. Open the contest by its QR code, to give your address.
nickname-blank = Please give a nickname that can be seen.
nickname-too-long = A nickname can have at most { $most } characters, and this has { $length }.
nickname-control = A nickname cannot have control characters.
nickname-accents = A letter of that nickname has too many accents.
nickname-is-email = Everyone sees your nickname, so it cannot be an e-mail address.
ticket-unreadable = Send a ticket as JSON.
ticket-malformed = A ticket code has ten letters and digits.
ticket-unknown = No player has that ticket. Check each character.
contest-not-open = The contest has not opened yet.
queue-crowded = Lots of people are playing. Your game starts as soon as there is room.
queue-cannot-save = The server cannot save games just now. Yours starts as soon as it can.
limit-pause = No pause time is left, so the game goes on.
limit-actions = Too fast: at most { $count } actions a second count.
limit-requests = Too many requests. Wait a moment.
limit-connections = Too many people are connected. Trying again in a moment.
limit-flood = Far too many messages.
limit-size = A message may have { $count } bytes.
limit-binary = Send text frames only.
limit-not-understood = That message was not understood.
