# Downstack's words in English, which every other language falls back to. docs/languages.md says how to translate them.
#
# A message whose id starts with `name-` is found by its English text, so that text must match the file or record that has it.

## The language itself

# What the language calls itself. It is shown in the list of languages.
language-name = English
# Between groups of three digits. Decimals always have a point, so where that or a comma would mislead, use { "\u00A0" }.
digit-group = ,

## Hints along the bottom

hint-back = Back
# Verb: confirm the chosen row.
hint-select = Select
# Verb: move among rows.
hint-choose = Choose
hint-change = Change

## Notices along the top

# The notice has a further part. At most 6 letters.
notice-more = more
# Further notices are waiting. At most 8 letters.
notice-waiting = { $count } more
notice-theme-installed = The theme { $name } is installed.
notice-no-replay = This game has no replay.
# $failed and $working are graphics APIs, such as Vulkan.
notice-graphics-reset = { $failed } does not work here, so Graphics is back on Auto.
notice-graphics-fallback = { $failed } does not work here, so the game is drawn with { $working }. To start with that, choose it under Graphics in Settings.

## The table of controls

legend-title = Controls
# Verbs, each for what a key does to the piece. At most 12 letters.
legend-move = Move
legend-turn = Turn
legend-half-turn = 180°
# The hard drop.
legend-drop = Drop
legend-soft-drop = Soft drop
legend-hold = Hold

## Results

result-unfinished = Unfinished
result-rows = { $count ->
    [one] { $count } row
   *[other] { $count } rows
}
result-lines = { $count ->
    [one] { $count } line
   *[other] { $count } lines
}
result-pieces = { $count ->
    [one] { $count } piece
   *[other] { $count } pieces
}
# The length of the longest combo.
result-combo = { $count } combo
# Rows of attack.
result-attack = { $count } attack
# Perfect clears.
result-clears = { $count ->
    [one] { $count } clear
   *[other] { $count } clears
}
result-spins = { $count ->
    [one] { $count } spin
   *[other] { $count } spins
}
result-t-spins = { $count ->
    [one] { $count } T-spin
   *[other] { $count } T-spins
}
# How far a race got, as in "12 of 40".
result-progress = { $done } of { $goal }
# A real result, and what it counts as after a handicap.
result-handicapped = { $real } as { $counted }
result-still-standing = Still standing
# A place from 1 to 8.
result-place = { $count ->
    [1] { $count }st
    [2] { $count }nd
    [3] { $count }rd
   *[other] { $count }th
}
unit-milliseconds = { $time } ms

## How a game ended, on a badge. At most 16 letters.

verdict-new-best = New best
verdict-time-up = Time up
verdict-complete = Complete
verdict-out-of-room = Out of room
verdict-won = Won
verdict-lost = Lost
# The player was a spectator.
verdict-watched = Watched
verdict-first-won = P1 won
verdict-second-won = P2 won
# Noun: nobody won.
verdict-draw = Draw
failure-pieces = Out of pieces
failure-time = Out of time
failure-combo = Combo broken
# A back-to-back chain.
failure-chain = Chain broken
failure-finesse = Finesse fault
failure-clear = Wrong clear
failure-other = Failed

## How a game was lost

# A new piece had no room.
loss-block-out = Blocked out
# A piece locked above the well.
loss-lock-out = Locked out
loss-garbage = Pushed out by garbage
loss-top-out = Topped out
cause-lock-out = The stack reached the top, and a piece came to rest above the well.
cause-garbage = Rising garbage pushed the stack out of the top of the well.
cause-pieces = The last piece allowed was placed before the goal was met.
cause-time = The time ran out before the goal was met.
cause-combo = A piece cleared no row, and here each one must.
cause-chain = A clear was neither four rows nor a spin, and here each one must be.
cause-finesse = A piece took more keys than it needed, which this mode does not allow.
cause-clear = That kind of clear is not allowed in this mode.
cause-limit = One of this mode's limits was broken.
cause-block-out = The stack reached the top, so the next piece had no room.

## Why a room ended a player's round

dismissal-left = Gave up
dismissal-removed = Removed by the host
dismissal-fell-behind = Link lost, or too slow
dismissal-ran-ahead = Clock too fast
dismissal-ignored-garbage = Ignored garbage
# Too many network messages.
dismissal-flooded = Sent too much
# The round was stopped, and this player was losing.
dismissal-called = Behind at the call
dismissal-mismatch = Game did not match

## Clears: one, and a heading over a count of them

clear-single = Single
clear-singles = Singles
clear-double = Double
clear-doubles = Doubles
clear-triple = Triple
clear-triples = Triples
# Four rows under the modern rules.
clear-quad = Quad
clear-quads = Quads
# Four rows under the classic rules.
clear-tetris = Tetris
clear-tetrises = Tetrises
# A perfect clear under the arcade rules.
clear-bravo = Bravo
clear-bravos = Bravos
clear-perfect = Perfect clear
clear-perfects = Perfect clears

## The screen of languages

# Its entry in the menu. Add " / Language" if readers of other scripts could not otherwise find it.
name-language = Language
name-language-about = The language of menus and messages.
language-title = Language
# Follow the language of the operating system.
language-system = System ({ $name })
# Leave "lang" as it is.
language-note = A model made the translations. To mend one or add your own, put a file in the folder “lang” beside your settings.

## Failures that other threads report

name-no-clipboard = The clipboard cannot be reached. `play practice --fumen` opens a fumen without it.
name-no-answer = No answer came.
name-sound-lost-device = The sound device was lost; sound will return when it does.
name-sound-no-device = No sound device was found; sound will start when there is one.
name-sound-failed = Sound could not be started; restart the game to try again.

## Figures: the labels of numbers in play, on the results and in the glossary. Most are drawn in capitals, with room for about 14 letters. No two may read the same.

# Rows cleared.
figure-lines = Lines
figure-time = Time
figure-score = Score
figure-level = Level
figure-pieces = Pieces
# Pieces per second.
figure-speed = Pieces / s
# Key presses per piece.
figure-keys = Keys / piece
# The lead over the player's best game.
figure-lead = Vs best
# Placing pieces with the fewest key presses.
figure-finesse = Finesse
figure-combo = Combo
figure-best-combo = Best combo
# Noun: rows of garbage earned.
figure-attack = Attack
figure-attack-per-minute = Attack / min
figure-attack-per-piece = Attack / piece
figure-back-to-back = Back-to-back
figure-quads = Quads
figure-spins = Spins
figure-perfect-clears = Perfect clears
figure-dug = Rows dug
# A tetris is a clear of four rows.
figure-tetris-rate = Tetris rate
# The wait for an I piece.
figure-drought = Drought
# The longest drought of a game.
figure-longest-drought = Max drought
# Noun: lines cleared since the last tetris.
figure-burn = Burn
# All the lines of a game that were not part of a tetris. It must differ from figure-burn.
figure-burned = Burned
# Points per line.
figure-per-line = Per line
# The projected score.
figure-pace = Pace
# The score when the level first rose.
figure-transition = Transition
figure-tap-rate = Tap rate
# An arcade rank, such as S4.
figure-grade = Grade
figure-i-spins = I-spins
figure-j-spins = J-spins
figure-l-spins = L-spins
figure-o-spins = O-spins
figure-s-spins = S-spins
figure-t-spins = T-spins
figure-z-spins = Z-spins
# "Left" here and below means still to go.
figure-lines-left = Lines left
# Rows of garbage to dig.
figure-rows-left = Rows left
figure-time-left = Time left
figure-pieces-left = Pieces left
figure-points-left = Points left
figure-attack-left = Attack left
figure-combo-left = Combo to go
# A single, double, triple or quad is a clear of one, two, three or four rows.
figure-singles-left = Singles left
figure-doubles-left = Doubles left
figure-triples-left = Triples left
figure-quads-left = Quads left
figure-tetrises-left = Tetrises left
# Perfect clears.
figure-perfect-clears-left = PCs left
figure-spins-left = Spins left
figure-i-spins-left = I-spins left
figure-j-spins-left = J-spins left
figure-l-spins-left = L-spins left
figure-o-spins-left = O-spins left
figure-s-spins-left = S-spins left
figure-t-spins-left = T-spins left
figure-z-spins-left = Z-spins left
# T-spin singles.
figure-tss-left = TSS left
# T-spin doubles.
figure-tsd-left = TSD left
# T-spin triples.
figure-tst-left = TST left
# The short forms have at most 7 letters. Keep the English ones where players use them. Pieces per second.
figure-speed-short = PPS
# Keys per piece.
figure-keys-short = KPP
# Attack per minute.
figure-attack-per-minute-short = APM
# Attack per piece.
figure-attack-per-piece-short = APP
# Back-to-back.
figure-back-to-back-short = B2B
# Tetris rate.
figure-tetris-rate-short = TRT
# Perfect clears.
figure-perfect-clears-short = PCs
# Transition.
figure-transition-short = Trans.
# Best combo.
figure-best-combo-short = Longest
# Taps a second, such as 12.5.
figure-hertz = { $rate } Hz
# One item in a line of totals, such as "Doubles 3".
figure-tally = { $name } { $number }

## Glossary: what each figure means, on one line of at most 80 letters

# The numbers that a game shows: its statistics.
glossary-title = Figures
glossary-lines = Full rows that you have cleared.
glossary-time = How long you have played, without any pause.
glossary-score = Points. Several rows at once earn far more than one by one.
glossary-level = The higher it is, the faster the pieces fall.
glossary-pieces = The pieces that you have placed.
glossary-speed = Your speed: pieces placed each second.
glossary-keys = Key presses for each piece. Fewer is quicker.
glossary-lead = How far you are ahead of your best game, or behind it.
glossary-finesse = The share of pieces placed with the fewest keys. Needs a cleared line.
glossary-combo = Clears that follow one another, piece after piece.
glossary-best-combo = Your longest run of clears, piece after piece.
glossary-attack = Rows of garbage that your clears earn against a rival.
glossary-attack-per-minute = Rows of attack earned each minute.
glossary-attack-per-piece = Rows of attack earned for each piece.
glossary-back-to-back = Quads and spins with no lesser clear between them.
glossary-quads = Clears of four rows at once.
glossary-spins = Pieces turned into a gap that they could not drop into.
glossary-perfect-clears = Clears that leave the well empty.
glossary-dug = Rows of grey garbage that you have cleared.
glossary-tetris-rate = The share of lines cleared four at a time.
glossary-drought = Pieces between one long bar and the next.
glossary-longest-drought = The most pieces between one long bar and the next.
glossary-burn = Lines cleared since the last four at once.
glossary-burned = Lines cleared fewer than four at a time.
glossary-per-line = The points that each line earned, on average.
glossary-pace = The score that you are heading for.
glossary-transition = The score when the level first rose.
glossary-tap-rate = Sideways moves a second, in a burst of taps.
glossary-grade = The rank that your score has earned.

## In play

# Over the box of coming pieces. At most 10 letters.
play-next = Next
# Noun: over the box of the held piece. At most 10 letters.
play-hold = Hold
# In place of the countdown, until the other player is there.
play-ready = Ready
# On the lamp of the hold key. One letter.
play-lamp-hold = H
# Delayed auto shift. At most 4 letters.
play-das = DAS
# Over what the player is asked to do.
play-task = Task
# Over the count of each piece so far. At most 10 letters.
play-dealt = Dealt
# Over a graph of pieces per second.
play-speed = Speed
# Noun: over the counts of singles, doubles and so on.
play-clears = Clears
# Under the level: where this section of levels ends, such as 299.
play-level-stop = of { $stop }
# The hints name what a key does. Verb.
play-hint-move = Move
# Verb: rotate the piece.
play-hint-turn = Turn
# Verb: hard drop.
play-hint-drop = Drop
play-hint-soft-drop = Soft drop
# Verb: put the piece aside.
play-hint-hold = Hold
play-hint-pause = Pause
play-hint-half-turn = 180°
play-hint-retry = Retry
play-hint-results = Results
# Play another such game.
play-hint-again = Again
play-no-replay = No replay was kept: { $error }
play-bot-modern-only = A bot plays by the modern rules only.
# Why a bot was stopped.
play-bot-endless = It sends commands without end.
# The title of a game that has none.
name-untitled = Untitled

## Words beside the well after a clear, in capitals

callout-back-to-back = Back-to-back ×{ $times }
# The same where there is little room.
callout-back-to-back-short = B2B ×{ $times }
callout-combo = Combo ×{ $times }
# $rows is the number of rows of incoming garbage that were cancelled. Use a wording that suits any number.
callout-blocked = { $rows } blocked
# $rows is the number of rows of garbage sent. Use a wording that suits any number.
callout-sent = { $rows } sent
# $piece is a letter, such as T.
callout-spin = { $piece }-spin
callout-mini-spin = Mini { $piece }-spin

## A round against others

# Noun: over the clock of a replayed round.
round-clock = Round
# $needed is the number of rounds that wins the match. At most 14 letters.
round-first-to = First to { $needed }
# Noun: the difference in points.
round-lead = Lead
# That difference, counted in clears of four rows.
round-in-tetrises = In tetrises
# This and the next three are large, with room for about 14 letters.
round-winner = Winner
round-defeated = Defeated
# Noun: a tie.
round-draw = Draw
# First so far, while others still play.
round-leading = Leading
# Why a player lost: they gave up.
round-forfeited = Forfeited
# Why a player lost: the other had more points.
round-outscored = Outscored
# Why a player lost: the other finished first.
round-outpaced = Outpaced
# On the small board of a player whose connection is down. At most 10 letters.
round-no-link = No link

## Results

results-hint-watch = Watch replay
# Verb: have the coach go over the game.
results-hint-review = Review
# Play again with the same pieces.
results-hint-same = Same pieces
results-hint-menu = Menu
results-none = No game has been finished yet.
results-seed-copied = The seed is on the clipboard.
# One line of at most 85 letters. A figure is one of the numbers above.
results-offer = Point at a figure, or press left or right, for what it means.
results-speed = Pieces per second
# The number that decides the order of the pieces.
results-seed = Seed { $seed }
# A game with a chosen seed cannot be a personal best. This and the next three have at most 28 letters.
results-chosen-seed = Chosen seed: no best
# A game that was paused at some point.
results-paused = Paused run
# Beside a figure such as "12 of 40".
results-lines-cleared = Lines cleared
# Likewise.
results-rows-dug = Rows dug

## Pause

pause-resume = Resume
pause-restart = Restart
# At most 18 letters.
pause-quit = Quit to menu
pause-settings = Settings
# Opens the glossary of the numbers that a game shows.
pause-figures = Figures
# At most 14 letters.
pause-title = Paused

## The question before quitting

quit-title = Quit Downstack?
# At most 58 letters.
quit-warning = This game is unfinished, and will be lost.
quit-stay = Back to the game
quit-anyway = Quit anyway

## Main menu

# Go on from the logo to the menu.
splash-hint-start = Start
# Verb: a hint, and a button of at most 12 letters.
menu-play = Play
# A mode's options: a hint, and a button of at most 10 letters.
menu-options = Options
# Type the number that decides the pieces: a hint, and a button of at most 10 letters.
menu-seed = Seed
# Go from the modes to the list of everything else.
menu-hint-more = More
# Verb: a button of at most 9 letters.
menu-open = Open
# Verb: a button of at most 9 letters, which starts a game.
menu-start = Start
menu-quit = Quit
menu-quit-about = Close Downstack.
menu-hint-sound-on = Sound is on
menu-hint-sound-off = Sound is off
# In the list of the main menu: the heading of the usual modes. At most 14 letters.
name-first-group = Play
# Puzzles solved in a pack. This and the next four are under a tile, with room for 24 letters.
menu-solved = { $solved } of { $all }
menu-lines-so-far = { $count ->
    [one] { $count } line so far
   *[other] { $count } lines so far
}
# $result is the player's best time, score or count.
menu-best = best { $result }
menu-no-best = No best yet
menu-not-played = Not played yet

## A mode's options

options-hint-next = Next option
# A button of at most 18 letters, which erases a saved game.
options-start-over = Start over
# The same button, asking to be pressed again. At most 20 letters.
options-confirm-erase = Again to erase
# Over a graph of results. There are from 2 to 30.
options-last-games = { $count ->
    [one] Last { $count } game
   *[other] Last { $count } games
}

## Typing a seed, the number that decides the order of the pieces

seed-title = Seed
# A best is a personal record.
seed-about = One seed always deals the same pieces. Such a game sets no best.
seed-prompt = Type a number
# Verb: a key of at most 10 letters, which erases a digit.
seed-erase = Erase
# Verb: a key of at most 10 letters.
seed-play = Play
seed-hint-paste = Paste
# It has as many digits as it can.
seed-too-long = A seed can be no longer.
seed-not-a-number = The clipboard holds no whole number.

## Welcome

# In the list of the main menu. At most 14 letters.
name-first-steps = First steps
# Handling is how fast held keys move a piece.
name-first-steps-about = A one-minute lesson, or the keys and handling of a game that you know.
welcome-about = Fit the falling pieces together. Full rows vanish.
welcome-new = I'm new: teach me
welcome-new-about = Four small tasks, in about a minute.
welcome-played = I've played before
welcome-played-about = Use the keys and handling of a game that you know.
welcome-menu = Go to the menu
# "First steps" is name-first-steps.
welcome-menu-about = Both are there too, under First steps.
# M is a key.
welcome-sound-on = Sound is on. M turns it off.
welcome-sound-off = Sound is off. M turns it on.
welcome-hint-skip = Skip

## The keys and handling of other games

presets-title = Which game do you know?
presets-console = Modern console games
# These keys and handling: a hint, and a button of at most 14 letters.
presets-use = Use these
# Verb: the same button, asking to be sure.
presets-replace = Replace
presets-warning = This replaces your own keys and handling.
# "Them" is the keys and handling.
presets-note = Any of them can be changed in Settings.
# Delayed auto shift.
presets-das = DAS
# Auto repeat rate.
presets-arr = ARR
# Noun: its speed.
presets-soft-drop = Soft drop
# Wall kicks: the rotation system.
presets-kicks = Kicks

## The lesson

# The titles of tasks are orders, of at most 24 letters.
lesson-move = Move and drop
lesson-move-task = Move the piece until its shadow is in the green outline. Then drop it.
lesson-move-moral = Full rows vanish.
# Verb: rotate.
lesson-turn = Turn
# The bar is the I piece.
lesson-turn-task = Turn the bar upright, move it to the gap, and drop it.
lesson-turn-moral = Four rows at once score the most.
# Verb: put the piece aside.
lesson-hold = Hold
lesson-hold-task = This piece does not fit. Hold it for later, and drop the next one.
lesson-hold-moral = In a game, holding again brings that piece back.
lesson-slide = Slide under
lesson-slide-task = Keep soft drop pressed until the piece is on the floor. Then slide it left, and drop it.
lesson-slide-moral = That is how to fill a gap under a roof.
# The title of the game after the lesson.
name-first-game = First game
# Over lesson-progress.
lesson-task = Task
# At most 9 letters.
lesson-progress = { $step } of { $all }
lesson-first-remark = Nothing falls until you drop it.
# The piece was put in the wrong place.
lesson-missed = Not there, so the piece is back.
# The title once every task is done.
lesson-done = That is all
# "Your first" is your first game.
lesson-last-words = In a game the pieces fall by themselves, and you lose if the stack reaches the top. Keep it flat, with no gaps. Clear ten lines to win your first.
# Verb: a hint, and a button of at most 14 letters.
lesson-play = Play
lesson-hint-skip = Skip the lesson
lesson-hint-again = Start this task again
lesson-hint-menu = Menu

## The performance overlay

# Frames per second.
performance-rate = { $rate } fps
# The labels have at most 18 letters.
performance-frame-time = Frame time
performance-frame-times = { $mean } ms, worst { $worst }
# The time from a key press until its frame is handed to the display.
performance-latency = Key to present
performance-milliseconds = { $time } ms
performance-no-key = press a key
# Calls to the graphics card.
performance-draw-calls = Draw calls
# All draw calls, and those of them that draw blocks.
performance-draws = { $all } (blocks take { $blocks })
# How frames are presented to the display, such as with vsync.
performance-present-mode = Present mode

## Settings

# An entry of the main menu.
name-settings = Settings
name-settings-about = Handling, keys, pads, video and sound.
# At most 12 letters.
settings-title = Settings
# A tab: how the controls feel. All tabs share one row, so keep each to about 8 letters.
settings-tab-handling = Handling
# A tab: the keyboard.
settings-tab-keys = Keys
# A tab: the gamepad.
settings-tab-pad = Pad
settings-tab-video = Video
settings-tab-sound = Sound
# A tab: settings for two players at one computer.
settings-tab-versus = Versus
# Three pages of the Versus tab share one row. At most 20 letters each.
settings-page-first-keys = Player 1 keys
settings-page-second-keys = Player 2 keys
settings-page-second-handling = Player 2 handling
# On an empty well in which to try the settings. At most 18 letters.
settings-try-here = Try it here
# Up to six of these hints share one row, so keep them short. This one goes to the next page.
settings-hint-page = Page
# Stops trying the settings in the well.
settings-hint-done = Done
settings-hint-undo = Undo
settings-hint-redo = Redo
# Puts one setting back to its default.
settings-hint-default = Default
# Adds a key or button to an action.
settings-hint-add = Add
# Verb: removes an action's keys or buttons.
settings-hint-unbind = Clear
# Verb.
settings-hint-reset = Reset
settings-hint-try = Try it
# Verb: enter a number with the keyboard.
settings-hint-type = Type
# Verb: accepts the typed number.
settings-hint-set = Set
settings-hint-cancel = Cancel
# Verb: empties the well.
settings-hint-empty-well = Clear

## Settings: values. Each has room for about 10 letters.

settings-off = Off
settings-on = On
# A value from the settings file that the screen does not offer.
settings-custom = Custom
# The game chooses.
settings-auto = Auto
# Initial rotation or hold works by a key that was tapped beforehand.
settings-initial-tap = Tap
# Initial rotation or hold works by a key that is held down. Not the hold box.
settings-initial-held = Hold
# The fastest soft drop.
settings-instant = Instant
# Noun: the frame cap is the monitor's refresh rate.
settings-cap-display = Display
# No frame cap.
settings-cap-none = Uncapped
# How many figures are shown beside the well.
settings-figures-minimal = Minimal
settings-figures-standard = Standard
settings-figures-full = Full
# Such as "0.45 s".
settings-seconds = { $seconds } s

## Settings: handling. A name has room for about 20 letters, and its sentence for two lines of 70.

# Delayed auto shift. Players know DAS, ARR and DCD by these letters.
settings-das = DAS
settings-das-about = From pressing a direction to its first automatic shift. Classic rules keep their own timing.
# Auto repeat rate.
settings-arr = ARR
settings-arr-about = Between automatic shifts. At 0 the piece goes straight to the wall.
# DAS cut delay.
settings-dcd = DCD
settings-dcd-about = How long automatic shifts wait after a new piece, a hold or a turn.
settings-soft-drop = Soft drop
settings-soft-drop-about = How many times faster than gravity a soft drop is.
# Protection against a hard drop by accident.
settings-drop-guard = Drop guard
settings-drop-guard-about = A hard drop this soon after a lock is ignored, so a bounce cannot cost a piece.
settings-cancel-das = Cancel DAS
settings-cancel-das-about = Whether a direction must charge again after the other one has overridden it.
# Known as IRS.
settings-initial-rotation = Initial rotation
settings-initial-rotation-about = Turns a piece as it appears: by a key tapped beforehand, or by one that is held.
# Known as IHS.
settings-initial-hold = Initial hold
settings-initial-hold-about = Holds a piece as it appears: by a key tapped beforehand, or by one that is held.
# Wall kicks: how a piece is nudged when it turns. The values are SRS+ and SRS.
settings-kicks = Kicks
settings-kicks-about = SRS+ kicks the I piece the same way on both sides. Each has its own records.
# The ghost piece.
settings-ghost = Ghost
settings-ghost-about = Shows where the piece will land.
# The next pieces.
settings-previews = Previews
settings-previews-about = How many of the coming pieces are shown.
settings-retry-countdown = Retry countdown
settings-retry-countdown-about = From a retry to its first piece. At 0 the game starts at once.
# $frames is a time in sixtieths of a second, such as 7.5, and $about is the setting's sentence.
settings-about-time = Frames: { $frames }. { $about }
# In an empty field. The game reads "8f" as 8 frames, so keep the "f". At most 14 letters.
settings-type-example = 133, or 8f
# Keep "8f" as it is.
settings-type-how = Type milliseconds, such as 133, or frames, such as 8f.
# For the soft drop. The game reads "inf", so keep it.
settings-type-factor = Type a number from 1 to { $most }, or inf for an instant drop.
settings-type-range = { $count ->
    [one] Use 0 to { $most } ms, which is { $count } frame.
   *[other] Use 0 to { $most } ms, which is { $count } frames.
}

## Settings: video

settings-full-screen = Full screen
settings-full-screen-about = Alt+Enter or F11 does this too.
settings-ui-scale = UI scale
settings-ui-scale-about = At 100% the game is as large as the window allows.
settings-frame-cap = Frame cap
settings-frame-cap-about = The most frames a second while something moves. A key press never waits for it.
# How frames reach the screen (vsync). The values Mailbox, Fifo and Immediate stay in English.
settings-present-mode = Present mode
settings-present-mode-about = Auto is the quickest that does not tear. Immediate may tear. F3 shows the mode in use.
# How many frames may be queued for the GPU.
settings-frames-in-flight = Frames in flight
settings-frames-in-flight-about = Auto is the fewest that do not hold back the present mode. More may be smoother on a slow GPU.
# The statistics beside the well.
settings-figures = Figures
settings-figures-about = Minimal has the goal and the clock. Full adds a panel, where the window is wide enough.
settings-reduced-motion = Reduced motion
settings-reduced-motion-about = Turns off effects, endings and fades, and holds the backdrop still.
# The graphics API, such as Vulkan.
settings-graphics = Graphics
settings-graphics-about = Try another if the picture stutters or is wrong.

## Settings: sound

settings-sound = Sound
settings-sound-about = M does this too. No device is opened while it is off.
# The volume of sound effects.
settings-effects = Effects
settings-effects-about = Moves, turns, locks and clears.
settings-music = Music
settings-music-about = It follows the level and the height of the stack.
# Short tunes that tell the pieces apart by ear.
settings-piece-cues = Piece cues
settings-piece-cues-about = Each piece has a tune of its own, played when it becomes the next.
# Its sentence quotes action-announce.
settings-piece-cue-volume = Piece cue volume
settings-piece-cue-volume-about = The “Play piece cues” key sounds the current piece and the next.

## Settings: keys and pad

# All rule sets. This and the next three share a row: at most 9 letters each.
settings-scope-all = All
settings-scope-nes = NES
settings-scope-game-boy = Game Boy
settings-scope-arcade = Arcade
settings-rule-set = Rule set
# Beside an action that the chosen rule set lacks.
settings-action-unused = Not in these rules
# Verb: the last row, which restores the keys or buttons.
settings-reset = Reset
# On an empty key cap, while the game waits for a key or button. At most 10 letters.
settings-listening = Press…
settings-press-key = Press a key to add it, or one shown here to remove it. Wait to cancel.
settings-several-keys = An action can have several keys.
# An action has no key or button.
settings-unbound = Nothing is bound to this, so it cannot be used.
settings-reset-keys = Go back to the keys that the game came with.
# "All" is settings-scope-all.
settings-reset-keys-to-all = Go back to the keys under All.
settings-press-button = Press a button to add it, or one shown here to remove it. Wait to cancel.
settings-several-buttons = An action can have several buttons.
settings-reset-buttons = Go back to the buttons that the game came with.
# "All" is settings-scope-all.
settings-reset-buttons-to-all = Go back to the buttons under All.
settings-split-keys = These keys are used only when two players split the keyboard.
settings-own-bindings = These rules have bindings of their own.
# "All" is settings-scope-all.
settings-shared-bindings = Classic rules use the bindings under All until you change one of theirs.
# $control is a key or button, and $action another action that it is bound to, such as "Hard drop".
settings-clash = Clash: { $control } is also { $action }.
# Stands for $action in settings-clash. $player is 1 or 2.
settings-action-of-player = { $action } for player { $player }
settings-too-many-controls = { $count ->
    [one] An action takes at most { $count } key or button. Clear it first.
   *[other] An action takes at most { $count } keys and buttons. Clear it first.
}

## Actions that keys and buttons are bound to. Each has room for about 22 letters.

action-left = Move left
action-right = Move right
action-soft-drop = Soft drop
action-hard-drop = Hard drop
action-clockwise = Turn clockwise
action-anticlockwise = Turn anticlockwise
action-half-turn = Turn 180°
# Puts the piece in the hold box.
action-hold = Hold
action-pause = Pause
action-retry = Retry
action-undo = Undo
action-redo = Redo
# Sounds the tunes of the current and the next piece.
action-announce = Play piece cues
# Shows where the bot would put the piece.
action-hint = Hint
# A fumen is a board written as a line of text.
action-copy = Copy fumen
action-paste = Paste fumen

## Keys, as your language's keyboards print them. They are drawn on key caps, so abbreviate.

key-space = Space
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-backspace = Backspace
key-insert = Insert
key-delete = Delete
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-pause = Pause
# The left one of each pair goes by the plain name.
key-shift = Shift
key-right-shift = Right Shift
key-ctrl = Ctrl
key-right-ctrl = Right Ctrl
key-alt = Alt
key-right-alt = Right Alt
# The Windows or Command key.
key-super = Super
key-right-super = Right Super
key-caps-lock = Caps Lock
# The key that opens a context menu.
key-menu = Menu
key-numpad-enter = Num Enter
# A key of the number pad. $key is a digit or a sign.
key-numpad = Num { $key }
# Used where two players share a keyboard.
key-left-shift = Left Shift
key-left-ctrl = Left Ctrl
key-left-alt = Left Alt
key-left-super = Left Super

## A gamepad

# $arrow is ←, →, ↑ or ↓. Keep it last, since more arrows may follow. At most 8 letters before it.
pad-dpad = D-pad { $arrow }
# The analogue stick. Keep the arrow last.
pad-stick = Stick { $arrow }

## Themes

# An entry of the main menu.
name-themes = Themes
name-themes-about = Backdrops, blocks, effects and sounds. Copy one to make your own.
themes-title = Themes
# First in the list of themes: the game chooses. At most 12 letters.
themes-automatic = Automatic
themes-automatic-about = The default theme, and a look of its own for each classic rule set.
# The file's path is shown below.
themes-edit-file = Edit this file. The game follows each save.
themes-install = To install a theme, drop its zip or folder on this window.
# Verb.
themes-hint-preview = Preview
# Verb.
themes-hint-use = Use
themes-hint-copy = Copy to edit

## Versus: names that records and replays keep

# A match against a bot or a second player. An entry of the main menu.
name-versus = Versus
name-versus-about = Clear lines to send garbage, against a bot of ten levels or a second player.
# Two players compete for score. An entry of the main menu.
name-score-match = Score match
name-score-match-about = Two players get the same pieces under the NES rules. The higher score wins.
# An attack table, like that of online leagues. At most 12 letters.
name-attack-league = League
# The plain attack table. At most 12 letters.
name-attack-standard = Standard
name-nes-level = NES level { $count }
# The built-in bot, by its level from 1 to 10.
name-bot = Bot { $count }
name-two-players = Two players
name-you-against-bot = You vs Bot { $count }
name-first-against-second = Player 1 vs Player 2

## Versus: set-up

# The name of a row. Each has room for about 12 letters.
versus-row-opponent = Opponent
# A row: how two players share the keyboard and pads.
versus-row-controls = Controls
# A row: the bot's strength.
versus-row-level = Level
# A row: how many rounds win the match. Numbers follow.
versus-row-first-to = First to
# A row: the level that the game starts at.
versus-row-start-level = Start level
# A row: which table decides how much garbage is sent.
versus-row-attack = Attack
versus-built-in-bot = Built-in bot
versus-second-player = Second player
# A player's own bot that has the name of one of the two above.
versus-own-bot = { $name } (yours)
# This and the next two share a row: at most 16 letters each.
versus-split-keyboard = Split keyboard
versus-keys-and-pad = Keys and pad
versus-two-pads = Two pads
# $count rounds win the match. $rules is such as "League" or "NES level 18".
versus-terms = First to { $count } · { $rules }
# In place of the player's name, above their well and figures.
versus-you = You
versus-player = Player { $number }
# $pieces always has one decimal, such as 1.5.
versus-bot-speed = { $pieces } pieces a second
versus-lost-opponent = { $name } is no longer among the bots in settings.ron. Choose another opponent.
# Each of these has room for two lines of 70 letters.
versus-about-opponent = Any Tetris Bot Protocol program named in settings.ron is listed here too.
versus-about-external-level = For another program, the level sets only how fast it plays.
versus-about-level = From 1 to 10. Each level is faster, and judges better.
versus-about-split-keyboard = Each player has half of the keyboard.
versus-about-pads = Once the match has started, each pad joins by a press of any button.
versus-about-first-to = The rounds that win the match. Both sides get the same pieces.
versus-about-score = The higher score wins. Whoever is still playing has until they top out to pass it.
# A surge is a burst of stored garbage.
versus-about-league = Every piece can spin, combos multiply, and breaking a long back-to-back chain sends a surge.
# 10 rows of garbage.
versus-about-standard = Only T-spins count, combos add from a table, and a perfect clear sends 10.
# Verb.
versus-hint-start = Start
versus-hint-keys = Keys and handling
# The number that fixes the order of the pieces.
versus-hint-seed = Seed
# "It" is the built-in bot.
versus-about-bot = It sees what you see, and plays by the same rules with the same moves.
# A button. At most 16 letters.
versus-start = Start match

## Versus: the match

# These captions, under a player's name, say what they play with.
versus-keyboard = Keyboard
versus-pad = Pad
# The gamepad on which a button is pressed first.
versus-first-pad = First pad to press
versus-second-pad = Second pad to press
# The left half of the keyboard.
versus-left-keys = Left keys
versus-right-keys = Right keys
versus-pad-number = Pad { $number }
versus-pad-unplugged = Pad unplugged
# A large heading in a well. At most 12 letters.
versus-no-pad = No pad
# At most 28 letters.
versus-join = Press any button to join
# At most 8 letters before the number.
versus-round = Round { $number }
versus-hint-pause = Pause
versus-hint-restart = Restart match
# To the next round.
versus-hint-go-on = Go on
# This and the next five share one row, so keep them short.
versus-hint-rematch = Rematch
# A rematch with the same pieces.
versus-hint-same = Same pieces
versus-hint-watch = Watch last round
# Has the coach go through the last round.
versus-hint-review = Review it
# Noun: the screen on which a match is set up.
versus-hint-set-up = Set-up
versus-hint-menu = Menu
# After a bot failed to start.
versus-hint-again = Try again

## Versus: results

# $name is a bot.
versus-bot-failed = { $name } did not start
versus-bot-remedy = Its command in settings.ron must start a Tetris Bot Protocol program, by a full path or from PATH. Mend it and restart the game, or choose another opponent in the set-up.
versus-seed = Seed { $seed }
# The headline of a match. At most 20 letters.
versus-you-win = You win
versus-wins = { $name } wins
# The rows of garbage sent. Each of these figures has room for about 15 letters.
versus-figure-attack = Attack
# Attack per minute.
versus-figure-per-minute = Per minute
# Attack per piece.
versus-figure-per-piece = Per piece
versus-figure-speed = Pieces / s
versus-figure-pieces = Pieces
# Clears of four lines.
versus-figure-quads = Quads
versus-figure-spins = Spins
versus-figure-best-score = Best score
versus-figure-lines = Lines
# Clears of four lines under the NES rules.
versus-figure-tetrises = Tetrises
# The share of lines that were cleared four at a time.
versus-figure-tetris-rate = Tetris rate
# Of one round, in a list.
versus-you-won = You won
versus-won = { $name } won
# Noun: nobody won the round.
versus-draw = Draw
# The two scores of a round, such as "52,000 to 48,300".
versus-scores = { $first } to { $second }
# Stands for $name below, after a draw.
versus-both = Both
# How a round was lost. $name is a player or a bot, but may be versus-you or versus-both, so use a form that needs
# no agreement in these six, such as "{ $name }: top out".
versus-lost-top-out = { $name } topped out
# A new piece had no room to appear.
versus-lost-block-out = { $name } blocked out
# A piece came to rest above the well.
versus-lost-lock-out = { $name } locked out
versus-lost-garbage = { $name } pushed out by garbage
# The opponent reached the goal first.
versus-lost-outpaced = { $name } outpaced
versus-lost-forfeit = { $name } forfeited

## Practice: a free board with undo, painting and hints

# Noun: a menu entry, and the title of its screen.
name-practice = Practice
# Finesse is placing a piece with the fewest keys. A fumen is a board shared as text; keep that word.
name-practice-about = Undo, paint a board, set the queue, ask the bot, drill your finesse, paste a fumen.
# $rules is the name of a rule set, such as Modern or NES.
practice-at-level = { $rules } · level { $level }
practice-no-gravity = { $rules } · no gravity
# Label of a count: pieces in a row with no finesse fault. At most 9 letters, as are the next six.
practice-clean = Clean
# Finesse faults.
practice-faults = Faults
# Rows of garbage that are about to rise.
practice-due = Due
practice-pieces = Pieces
# Lines cleared.
practice-lines = Lines
# Noun: rows of garbage sent.
practice-attack = Attack
practice-score = Score
# Heading: the game has reached its goal.
practice-complete = Complete
# The stack reached the top, and the game ended.
practice-topped-out = Topped out
practice-play-on = Undo, retry, or erase some blocks to play on.
# A page of a fumen.
practice-page = Page { $number } of { $total }
# Heading: the game stands still.
practice-waiting = Waiting
practice-waiting-why = Nothing falls until your next move.
practice-welcome = Your board
# The well is the playing field. The button is the mouse's.
practice-welcome-how = Drag in the well to paint, and with the right button to erase.
# Noun: the heading of the colours with which cells are painted. At most 9 letters.
practice-paint = Paint
practice-paint-gap = A row keeps one gap, since a full one would clear.

## Practice: what keys do, along the bottom. Keep these short. Some are also in the menu of tools

practice-resume = Resume
# Verb: accept the typed pieces.
practice-hint-set = Set
# Switches between the two fields.
practice-hint-field = Queue or hold
practice-hint-append = Add to the end
practice-hint-cancel = Cancel
# Deal a queue of pieces from the typed pattern.
practice-hint-deal = Deal from it
# Verb.
practice-hint-close = Close
practice-hint-tools = Tools
practice-next-page = Next page
practice-undo = Undo
practice-redo = Redo
# Noun: the bot's advice on where to place the piece.
practice-advice = Hint
# Noun: the pieces to come.
practice-hint-queue = Queue
practice-retry = Retry
# Noun: a clear that leaves the board empty.
practice-perfect-clear = Perfect clear
# The probability of a perfect clear.
practice-hint-chance = Chance
practice-hint-paste = Paste
# Verb.
practice-hint-copy = Copy

## Practice: the menu of tools. A tool and its state share a row of about 34 letters

practice-tools = Practice tools
practice-on = On
practice-off = Off
practice-gravity = Gravity
# An exercise that takes back a piece placed with more keys than it needs.
practice-drill = Finesse drill
# The probability of a perfect clear.
practice-chance = Chance of a clear
# This and the next two stand beside Retry. A pattern is a recipe for queues of pieces.
practice-retry-pattern = From your pattern
# The position that the player made.
practice-retry-setup = From your setup
practice-retry-new = With new pieces
# Starts again on an empty board.
practice-new-board = Empty board
# Hold is a noun here: the piece that is kept aside.
practice-set-queue-hold = Set queue and hold
practice-set-queue = Set queue
practice-paste-fumen = Paste a fumen
practice-copy-fumen = Copy as a fumen
practice-previous-page = Previous page
practice-back-to-replay = Back to the replay
practice-quit = Quit to menu
practice-modern-only = Modern rules only
# $rules is NES, Game Boy or Arcade.
practice-needs-modern = This tool needs the modern rules, and these are the { $rules } rules.

## Practice: hints and the finesse drill

# $piece is always a piece's letter: I, O, T, S, Z, J or L.
practice-place = Place the { $piece }.
# To hold is to put the piece in play aside.
practice-hold-and-place = Hold first, then place the { $piece }.
# On a small key cap: keep the key down. $key is its name.
practice-key-held = { $key } held
practice-thinking = Thinking…
practice-no-advice = No hint
practice-no-piece = There is no piece in play.
practice-no-place = This piece has nowhere to go.
practice-fault = Finesse fault
# A move is a key press.
practice-fault-drop = { $count ->
    [one] { $count } move where a drop alone will do.
   *[other] { $count } moves where a drop alone will do.
}
# $needed is the smaller number of key presses that is enough, from 1 up.
practice-fault-moves = { $count ->
    [one] { $count } move where { $needed } will do.
   *[other] { $count } moves where { $needed } will do.
}

## Practice: the guide to a perfect clear. Here "a clear" is always a perfect clear

# A setting: only say whether there is a clear.
practice-guide-verdict = Yes or no
# A setting: show each placement of the clear.
practice-guide-steps = Steps
practice-searching = Searching…
practice-search-stopped = The search was stopped.
# Under the heading "Perfect clear".
practice-clear-exists = { $count ->
    [one] There is one, in { $count } piece.
   *[other] There is one, in { $count } pieces.
}
# Heading: which piece of the clear this is. Clear is a noun.
practice-clear-step = Clear: { $number } of { $total }
# Heading: no perfect clear is possible.
practice-no-clear = No clear
# $rows is always 6.
practice-clear-too-tall = The stack is over { $rows } rows, the most that are searched.
# Under the heading "No clear". $rows is always 6.
practice-clear-none = { $count ->
    [one] None of up to { $rows } rows with the { $count } known piece.
   *[other] None of up to { $rows } rows with the { $count } known pieces.
}

## Practice: the chance of a perfect clear, over all the queues of pieces that a pattern stands for

# $rows is always 6. Gaps are empty cells.
practice-chance-no-height = No clear of up to { $rows } rows fits this board: its gaps must be a multiple of four.
# $longer is a pattern, such as *p7.
practice-chance-too-short = { $count ->
    [one] This clear takes { $count } piece. Lengthen the pattern, as in { $longer }.
   *[other] This clear takes { $count } pieces. Lengthen the pattern, as in { $longer }.
}
# To fix is to name exactly. Keep TI,*p5.
practice-chance-too-many = The pattern gives over 5,000,000 queues; fix its first pieces, as in TI,*p5, or shorten it.
# Label of the field for the pattern.
practice-chance-queues = Queues, with an empty hold
practice-chance-rows = Rows to clear
# How far the search has come.
practice-chance-progress = { $percent } % of the queues are decided
# $solved is how many of them can make the clear.
practice-chance-solved = { $count ->
    [one] { $solved } of { $count } queue
   *[other] { $solved } of { $count } queues
}

## Practice: typing the queue. Keep the pieces' letters, patterns such as T,[^T]p4, and all between backticks

practice-queue-title = Set the pieces
practice-queue-field = Queue, from the piece in play
# Noun: the piece that is kept aside.
practice-hold-field = Hold
# At most 150 letters.
practice-queue-help = Type I, O, T, S, Z, J or L, or a pattern such as T,[^T]p4 for each retry to deal from. Random pieces follow.
practice-queue-letters = The pieces are I, O, T, S, Z, J and L.
practice-queue-too-long = { $count ->
    [one] A queue holds { $count } piece at most.
   *[other] A queue holds { $count } pieces at most.
}
# $symbol is one character, already in quotes.
practice-pattern-unknown = { $symbol } has no meaning here; write pieces as IJLOSTZ, `*`, `[SZ]` or `[^T]p4`.
practice-pattern-unclosed = A `[` is never closed; add `]`.
# A set is pieces in brackets. In [SZ]p2, two of them are taken.
practice-pattern-count = A set must have a piece, and its `p` a number from 1 to its size.
practice-pattern-length = A pattern has 1 to 1000 parts.

## Practice: copying and pasting. A fumen is one or more pages of boards, shared as text; keep that word

practice-copied = Copied
practice-copied-what = The board, queue and hold are on the clipboard as a fumen.
practice-not-copied = Not copied
practice-not-pasted = Not pasted
practice-no-clipboard = No clipboard
# Heading: the top of the board is missing.
practice-cut-off = Cut off
practice-cut-off-why = This board is taller than the well of these rules.
# Ends one of the reasons below with a full stop. The game gives it a capital.
practice-reason = { $why }.

## Why a fumen was refused. These stand alone or follow "Not added:", so they have no capital and no full stop

practice-fumen-none = this is not a fumen; use a string that starts with v115@, or a link that holds one
# $version is such as v105.
practice-fumen-version = this is a { $version } fumen; open it in a fumen editor and copy it again as v115
# $character is already in quotes.
practice-fumen-character = the fumen has { $character } in it; copy it again with nothing else
practice-fumen-cut-short = the fumen is cut short in page { $page }; copy the whole of it
practice-fumen-damaged = the fumen is damaged in page { $page }; copy it again with nothing else
practice-fumen-followed = other text follows page { $page } of the fumen; copy the whole of it and nothing else
practice-fumen-no-pages = the fumen has no pages; it needs at least one
# $most is a round number in the thousands.
practice-fumen-many-pages = the fumen has over { $most } pages; split it
practice-fumen-too-tall = the board of page { $page } is too tall; a fumen holds 23 rows

## Openers: the list. An opener is a well-known way to stack the first bags, a bag being one each of the seven pieces

# A menu entry, and the title of its screen.
name-openers = Openers
name-openers-about = Learn the well-known first bags and their follow-ups, or add your own from a fumen.
# How many of the openers the player has built at least once.
openers-progress = { $built } of { $total } built
# At most 18 letters.
openers-not-tried = Not tried
# Successes out of attempts. Keep it short.
openers-score = { $successes } of { $attempts }
# Verb, on a button: practise this opener. At most 9 letters.
openers-train = Train
# Label of a percentage: the first bags with which it can be built. At most 11 letters.
openers-bags-fit = Bags fit
# Label of a count: times that it was built. At most 9 letters.
openers-built = Built
openers-choose = Choose
# A pasted opener was added. $why says in English which page was left out.
openers-added-but = Added, but { $why }.
openers-added-as-but = Added as { $file }, but { $why }.
openers-added-without = { $count ->
    [one] Added, without { $count } page. The file says why.
   *[other] Added, without { $count } pages. The file says why.
}
openers-added-as-without = { $count ->
    [one] Added as { $file }, without { $count } page. The file says why.
   *[other] Added as { $file }, without { $count } pages. The file says why.
}
# $why is why the fumen was refused.
openers-not-added = Not added: { $why }.
# Noun: a step that only prepares the next.
openers-earns-nothing = Set-up
openers-earns-single = T-spin single
openers-earns-double = T-spin double
openers-earns-triple = T-spin triple
# A T-spin and a perfect clear.
openers-earns-both = T-spin and clear

## Openers: the trainer. A build is one way to make a step of an opener. $piece is a piece's letter, such as T

# Start over with new pieces.
openers-hint-deal = Deal again
# The outline shows where the pieces go.
openers-hint-hide = Hide outline
openers-hint-show = Show outline
openers-hint-list = All openers
openers-no-bag = No first bag fits this opener. Check its first step.
# ? marks a cell that any piece may fill.
openers-too-many-ways = There are too many ways to build this opener. Use fewer ? cells in its file.
openers-deal-stopped = The deal was stopped.
# Pieces are being chosen.
openers-dealing = Dealing…
# Under or over the opener's name.
openers-opener = Opener
# At most 9 letters.
openers-attempts = Attempts
# Successes in a row. At most 9 letters.
openers-streak = In a row
# Noun: a mistake.
openers-miss = Miss
openers-finished = Finished
openers-step = Step { $number } of { $total }
# $bag is seven letters, such as TIOSZJL.
openers-passed-over = Dealt again: no build fits { $bag }.
# $count is at least 2.
openers-passed-over-several = { $count ->
    [one] Dealt again: no build fits { $count } bag, such as { $bag }.
   *[other] Dealt again: no build fits { $count } bags, such as { $bag }.
}
openers-from-memory = From memory. Any build that fits will do, or its mirror.
# To hold is to put the piece in play aside.
openers-hold-and-place = Hold, then place the { $piece }.
# The build has left and right swapped.
openers-mirrored = Mirrored.
# Build is a noun.
openers-build = Build: { $name }.
openers-build-mirrored = Build: { $name }, mirrored.
openers-miss-place = No build that fits this queue has the { $piece } there.
openers-miss-single = That T was needed for a T-spin single.
openers-miss-double = That T was needed for a T-spin double.
openers-miss-triple = That T was needed for a T-spin triple.
openers-miss-order = With the { $piece } there now, the rest cannot follow in this order.
openers-miss-hold = That hold brought the { $piece }, which has no place yet.
openers-clean = Built with no miss.
openers-clean-no-follow-up = Built with no miss. No follow-up fits the pieces to come.
openers-not-clean = Built, but after a miss or an undo, so it does not count.

## Puzzles

# How many of the puzzles are solved.
puzzles-progress = { $done } of { $total } solved
# Verb, on a button: start the puzzle. At most 9 letters.
puzzles-play = Play
puzzles-hint-solution = Show solution
puzzles-hint-next = Next puzzle
puzzles-hint-list = All puzzles
# A banner after the solution was shown. At most 12 letters.
puzzles-your-turn = Your turn
puzzles-do-the-same = Retry, and do the same
# A banner. At most 12 letters.
puzzles-solved = Solved
puzzles-on-to-next = On to the next
puzzles-last = That was the last one
# A banner: the try failed. At most 12 letters.
puzzles-not-yet = Not yet

## The coach: what a game is judged by
## Each stands as $aim in review-as-good, review-sound and drill-judged-for. Give it the form that those need.

coach-aim-attack = attack and safety
coach-aim-speed = clean, fast stacking
coach-aim-dig = fewest pieces
coach-aim-score = score
coach-aim-classic = holes, burns and timing

## The coach: what is wrong with a move
## "This" is the move that the player made. Columns are numbered from 1. The "pieces in sight" are the previews.

# A misdrop is a piece dropped in the wrong place by a slip of the hand. "It" is the piece.
coach-misdrop-left = A misdrop: it belongs one column to the left.
coach-misdrop-right = A misdrop: it belongs one column to the right.
coach-misses-clear = This misses a perfect clear.
# The perfect clear would have taken that many pieces.
coach-misses-clear-in = { $count ->
    [one] This misses a perfect clear in { $count } piece.
   *[other] This misses a perfect clear in { $count } pieces.
}
# $piece is the letter of a piece, as in "T-spin".
coach-misses-single = This misses the { $piece }-spin single that is ready.
coach-misses-double = This misses the { $piece }-spin double that is ready.
coach-misses-triple = This misses the { $piece }-spin triple that is ready.
coach-misses-single-in = { $count ->
    [one] This misses the { $piece }-spin single that { $count } piece can make.
   *[other] This misses the { $piece }-spin single that { $count } pieces can make.
}
coach-misses-double-in = { $count ->
    [one] This misses the { $piece }-spin double that { $count } piece can make.
   *[other] This misses the { $piece }-spin double that { $count } pieces can make.
}
coach-misses-triple-in = { $count ->
    [one] This misses the { $piece }-spin triple that { $count } piece can make.
   *[other] This misses the { $piece }-spin triple that { $count } pieces can make.
}
coach-wastes-t = This wastes a T that could have been kept for a spin.
coach-covers-garbage = This covers the garbage hole in column { $column }.
# Here the well is the one column that is kept open for an I piece, not the whole playfield.
coach-blocks-well = This blocks the well in column { $column }.
coach-covers-hole = This covers a hole in column { $column }.
coach-covers-cells = { $count ->
    [one] This covers { $count } empty cell, at column { $column }.
   *[other] This covers { $count } empty cells, at column { $column }.
}
coach-breaks-chain = This clear ends the back-to-back chain.
coach-stacks-high = { $count ->
    [one] This raises the stack to { $count } row.
   *[other] This raises the stack to { $count } rows.
}
coach-rough-surface = This leaves a jagged surface that few pieces fit.
coach-forces-holes = After this, the pieces in sight leave more holes.
# Rows of garbage sent to an opponent, fewer than after the better move.
coach-loses-attack = { $count ->
    [one] After this, the pieces in sight send { $count } row fewer.
   *[other] After this, the pieces in sight send { $count } rows fewer.
}
coach-clears-less = { $count ->
    [one] After this, the pieces in sight clear a row fewer.
   *[other] After this, the pieces in sight clear { $count } rows fewer.
}

## The coach: bad habits
## Rows of a list of things to work on. About 24 letters each.

# Dropping a piece one column away from where it was meant to go.
coach-habit-misdrop = Dropping a column off
coach-habit-perfect-clear = Missing perfect clears
coach-habit-spin = Missing spins
coach-habit-wasted-t = Wasting the T
coach-habit-garbage = Covering garbage holes
# The column that is kept open for an I piece.
coach-habit-well = Blocking the well
coach-habit-hole = Making holes
coach-habit-chain = Breaking back-to-back
coach-habit-height = Stacking too high
coach-habit-surface = Leaving a jagged surface
coach-habit-previews = Not using the previews
# More key presses than were needed to place the I piece.
coach-habit-keys-i = Extra keys with I
coach-habit-keys-j = Extra keys with J
coach-habit-keys-l = Extra keys with L
coach-habit-keys-o = Extra keys with O
coach-habit-keys-s = Extra keys with S
coach-habit-keys-t = Extra keys with T
coach-habit-keys-z = Extra keys with Z
# Hesitating over a piece, not pausing the game.
coach-habit-stall = Long pauses
# Hesitating over a piece for which hold was used.
coach-habit-stall-hold = Long pauses around a hold
# In classic rules, clearing fewer than four rows at once.
coach-habit-burn = Burning rows

## Review: why there is none

review-no-game = There is no game to review.
# $reason is one of the next three messages.
review-failed = No review: { $reason }.
review-no-pieces = no piece was placed in this game, so there is nothing to review
review-too-long = the game has more than 10,000 pieces, which is the limit; review a shorter one
review-stopped = the review was stopped

## Review
## The bot grades each move of a finished game. A "line" here is a sequence of moves, as in chess, never a row.

# Noun. At most 10 letters.
review-title = Review
# Over a progress bar.
review-working = Reviewing
# Heading over the player's worst habits: what to improve next.
review-habits = Work on next
# "This" is the move.
review-no-hole = This makes no hole.
review-mended = This was soon mended, or hard to avoid.
# $aim is a coach-aim message: what the move was judged by.
review-as-good = As good as the bot's move, for { $aim }.
# Sound: good enough.
review-sound = A sound move, for { $aim }.
# Button and key hint. At most 16 letters.
review-show-line = Show the line
# Button. At most 16 letters.
review-hide-line = Hide the line
# Button, key hint and title: play this one move again. At most 16 letters.
review-try = Try it again
# $grade is one of the next four messages.
review-piece = Piece { $number } of { $total } · { $grade }
# The grades of one move, from best to worst. A slip is a small mistake, and a blunder a costly one.
review-grade-best = best
review-grade-fine = fine
review-grade-slip = slip
review-grade-blunder = blunder
# Over a small picture of the player's move. At most 10 letters.
review-yours = Yours
# Over a small picture of the better move. At most 10 letters.
review-better = Better
# Key hint: go to the previous or next piece.
review-hint-piece = Piece
review-hint-mistake = Next mistake
# Key hint: go to the next piece that lost time.
review-hint-delay = Next delay
# Key hint: show or hide the better sequence of moves.
review-hint-line = Line
review-hint-player = Next player
# How good the moves were, in percent. At most 10 letters.
review-accuracy = Accuracy
# Over the number of moves of each grade. At most 5 letters.
review-count-best = Best
# At most 5 letters.
review-count-fine = Fine
# At most 6 letters.
review-count-slips = Slips
# At most 9 letters.
review-count-blunders = Blunders
# $piece is a letter, such as T. The outline is drawn on the board. "Hold" is the verb: use the hold box.
review-better-hold = Better: hold, and put the { $piece } in the outline.
review-better-place = Better: the { $piece } in the outline.
# Key presses. $fewest is a number, and $keys a list of the review-key messages.
review-extra-keys = { $count ->
    [one] The place that you chose took { $count } key, where { $fewest } will do: { $keys }.
   *[other] The place that you chose took { $count } keys, where { $fewest } will do: { $keys }.
}
# Adds one more key to that list.
review-key-list = { $list }, { $key }
# The moves in that list: one step left, and so on.
review-key-left = left
review-key-right = right
review-key-far-left = to the left wall
review-key-far-right = to the right wall
review-key-clockwise = clockwise
review-key-anticlockwise = anticlockwise
review-key-soft-drop = soft drop
# The hard drop.
review-key-drop = drop
# Seconds, such as "1.5 s".
review-seconds = { $number } s
# The player hesitated. $time is review-seconds.
review-stall = A pause: { $time } longer than your usual piece.
# "It" is the move. To burn is to clear fewer than four rows at once, in classic rules.
review-burn = { $count ->
    [one] It burns a row.
   *[other] It burns { $count } rows.
}
# A drought is a long wait for an I piece.
review-drought = { $count ->
    [one] It ends a drought of { $count } piece.
   *[other] It ends a drought of { $count } pieces.
}
# In place of a list of bad habits.
review-no-habits = Nothing stands out.
# How often a habit showed.
review-once = once
review-times = { $count ->
    [one] { $count } time
   *[other] { $count } times
}
# Heading over the time or score of each quarter of the game. At most 12 letters.
review-splits = Splits
# The same heading, when they are differences from the player's best game. At most 12 letters.
review-splits-to-best = To your best
# There are no splits.
review-no-splits = None
# Label of the box of coming pieces. At most 8 letters.
review-box-next = Next
# Label of the box of the held piece. At most 8 letters.
review-box-hold = Hold
# Label while the better sequence of moves is played out. At most 12 letters.
review-line = Better line
# Which move of that sequence. At most 7 letters.
review-line-move = { $number } of { $total }
# The legend of a graph, at most 10 letters each. More key presses than were needed.
review-delay-finesse = Finesse
# Noun: the player hesitated.
review-delay-stall = Pause
# Noun: a clear of fewer than four rows.
review-delay-burn = Burn
# A long wait for an I piece.
review-delay-drought = Drought

## Drills
## The player tries again the moves that a review found to be mistakes.

# Menu entry and title: exercises.
name-drills = Drills
name-drills-about = The mistakes of the games that you have reviewed. One that you miss comes back until you have it.
drill-none = There is nothing to drill. Review a game from its results or its replay, and its worst mistakes will be here.
# How many drills remain.
drill-left = { $count } left
# Noun, over the number of the attempt. At most 9 letters.
drill-try = Try
# Heading: it is the player's turn.
drill-your-move = Your move
drill-find-better = Find a better move than you played.
drill-place-again = Place this piece again.
# "It" is the move. $aim is a coach-aim message.
drill-judged-for = It is judged for { $aim }. Take your time.
# Headings that compare the new move with the one in the game, each with its sentences.
drill-same = The same move
drill-same-about = That is what you played in the game.
drill-better = Better
drill-best-about = That is as good as the bot's move.
drill-better-about = That is better than what you played.
drill-worse = Worse
drill-worse-about = That is worse than what you played.
drill-equal = No different
drill-equal-about = That is about as good as what you played.
# A wrong answer. "It" is this exercise, and "Drills" is name-drills.
drill-missed = A miss, so it will come back soon in Drills.
# Right: correct.
drill-right-once = Right. Get it right once more in Drills, and it leaves.
drill-learnt = Right. It is not in your drills now.
# Button and key hint. At most 14 letters.
drill-again = Try again
# Button and key hint: go to the next drill.
drill-next = Next
# Button and key hint: leave this screen.
drill-back = Back
# Key hint: open this position in the practice mode.
drill-hint-practice = Open in practice

## Records

# Menu entry and title: the player's past games and best results.
name-records = Records
name-records-about = Your bests, your progress, and the replay of every game.
records-none = Finish a game, and it will be kept here.
# How many rounds the player only watched.
records-watched = { $count } watched
# Rounds won, of all that were played.
records-won = { $won } of { $count } won
# Key hint: change how the games are sorted, or see the coach's findings.
records-hint-order = Order, or coach
# Key hint, a verb: have the bot grade this game.
records-hint-review = Review
# Key hint: go to the list of games.
records-hint-games = Games
records-hint-replay = Watch replay
# Three tabs that sort the games, about 7 letters each.
records-order-latest = Latest
records-order-best = Best
# Noun: sorted by garbage sent.
records-order-attack = Attack
# Noun: what the reviews found.
records-order-coach = Coach
# No game yet has a result that counts towards a best.
records-no-ranked = No ranked games yet
# Title of a graph.
records-attack-trend = { $count ->
    [one] Attack per minute over { $count } game
   *[other] Attack per minute over { $count } games
}
# Title of a graph.
records-trend = { $count ->
    [one] Progress over { $count } game
   *[other] Progress over { $count } games
}
records-games = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
# The share of pieces placed with the fewest keys.
records-finesse = Finesse
# The share of lines cleared four at a time.
records-tetris-rate = Tetris rate
# Labels, each with its figure, on one tight row. $name is one of the two messages above, and $share its percentage.
records-summary = Lines { $lines }  ·  Pieces { $pieces }  ·  Keys / piece { $keys }  ·  { $name } { $share }
# Pieces a second, such as "1.52 / s". Very tight.
records-speed = { $pieces } / s
# Short marks beside one game in the list. This is the rows of garbage that it sent.
records-mark-attack = attack { $rows }
# An arcade rank, such as 3, S4 or GM.
records-mark-grade = grade { $grade }
# It is the best game.
records-mark-best = best
# The game was paused at some point.
records-mark-paused = paused
# The player chose its seed.
records-mark-seeded = seeded
# Over a picture of the board as the game ended. At most 9 letters.
records-at-end = At end
# At most 12 letters.
records-no-replay = No replay
# Title of a graph, with its latest value.
records-accuracy = Accuracy, now { $percent }%
records-no-reviews = No game reviewed yet
# $restarted is the next message.
records-attempts = { $count ->
    [one] { $count } attempt, { $restarted }
   *[other] { $count } attempts, { $restarted }
}
# How many of those attempts were given up.
records-restarted = { $count } restarted
# A run is one attempt at a mode.
records-habits-of-one = Habits of the last run
records-habits = { $count ->
    [one] Habits of the last { $count } run
   *[other] Habits of the last { $count } runs
}

## Replay

replay-none = There is no replay to watch.
# Of playback. A label and a key hint.
replay-speed = Speed
# At most 12 letters.
replay-paused = Paused
replay-player-1 = Player 1
replay-player-2 = Player 2
# Over lamps that show which keys were down. At most 9 letters.
replay-keys = Keys
# Key hints, up to seven in a row, so keep them short. A verb.
replay-hint-pause = Pause
# Jump back or forward in time.
replay-hint-seek = Seek
# Resume playback, not play a game.
replay-hint-play = Play
# Verb: go to the previous or next key press.
replay-hint-step = Step
# Play on from this moment yourself.
replay-hint-take = Take over
# Take over player 1's game.
replay-hint-take-1 = Take P1
replay-hint-take-2 = Take P2
# Verb: have the bot grade this game.
replay-hint-review = Review
# Show the next player's game.
replay-hint-board = Next board
replay-players = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
# Noun: label of a graph of how full the well was.
replay-stack = Stack

## Online: names in the menu, in records and in the choices of a room

# An item of the main menu, the title of its screen, and the title of the record of a round.
name-online = Online
name-online-about = Play up to seven others, on your own network or through a server. No account is needed.
# The title of the record of a round that the player only watched.
name-online-watched = Watched
# In the description of a replay. Always a number.
name-online-round = Round { $count }
# The label of the choice between Battle, Race and NES score. At most 12 letters.
name-online-game = Game
# Noun: a match in which players send each other garbage.
name-online-battle = Battle
# Noun: a match for the best result in any mode.
name-online-race = Race
# A match for the higher score under the NES rules. Keep it short.
name-online-nes-score = NES score
# The label of the choice of what to race in. At most 12 letters.
name-online-mode = Mode
# Noun, the label of a choice. At most 12 letters.
name-online-start-level = Start level
# The label of the choice of how many rounds win a match. At most 12 letters.
name-online-first-to = First to

## Online: finding or hosting a room

# Verb.
online-host = Host a room
# $name is the person who hosts the room.
online-join = Join { $name }
online-address = Join by address
online-name = Your name
online-host-about = Opens a room on this computer. Others on your network find it on this screen.
online-join-about = You can play or watch, even if a match is under way.
online-address-about = Type or paste a host's address or a room's link. A server's address opens a new room there.
online-name-about = What others in a room see you as.
online-address-example = Such as 192.168.1.20:7447, or a link like wss://example.org/K7QX2-M4ABC.
online-name-limit = Up to 20 characters.
# $error is one of the next two. Together at most 150 letters.
online-bad-address = That is no address: { $error }.
# It follows a colon.
address-malformed = write it like 192.168.1.20:7447, or paste a room's link
# It follows a colon.
address-no-code = a room's link ends in a code like K7QX2-M4ABC; a server's address, in a slash
# The heading over the next three.
online-network = On your network
# $reason is the system's own, in English.
online-cannot-look = Rooms cannot be looked for: { $reason }. Join by address instead.
online-looking = Looking for rooms. If a friend's does not appear, join by the address in their lobby.
# From 1 to 64.
online-rooms-open = { $count ->
    [one] One room is open.
   *[other] { $count } rooms are open.
}
# Verb: join a room as a spectator.
online-hint-watch = Watch
online-hint-paste = Paste a link

## Online: typing with the keys on screen

# The key that types a space. At most 8 letters.
prompt-space = Space
# The key that removes the last letter. At most 8 letters.
prompt-erase = Erase
# The key that accepts the text. At most 8 letters.
prompt-done = OK
# Verb.
prompt-hint-paste = Paste

## Online: the lobby of a room

# The first player to win this many rounds wins the match.
lobby-first-to = First to { $count }
lobby-you-are-ready = You are ready
lobby-press-ready = Press to be ready
# Noun. The label of a row: at most 12 letters.
lobby-chat = Chat
# In the empty field for chat.
lobby-chat-empty = Type here
# The label of a row: at most 12 letters.
lobby-bot = Add a bot
# Whether others may come in. The label of a row: at most 12 letters.
lobby-door = Door
# Adjective, of the door.
lobby-door-open = Open
# Adjective, of the door.
lobby-door-locked = Locked
# Noun: whether the player plays or watches. The label of a row: at most 12 letters.
lobby-seat = Seat
# Verb: take a seat in the next match.
lobby-seat-play = Play
# Verb: be a spectator of the next match.
lobby-seat-watch = Watch
# Beside the address that others need to join. The label of a row: at most 12 letters.
lobby-invite = Invite
lobby-too-large = { $mode } is too large to send to a room. Choose another mode.
lobby-seats-taken = Every seat is taken.
lobby-bot-locked-out = Open the door first. A bot comes in as anyone does.
# $error is the system's own, in English.
lobby-bot-failed = The bot could not start: { $error }.
# Online is the item of the main menu.
lobby-copied = Copied { $address }. Others paste it under Online.
# Opens those settings.
lobby-hint-keys = Keys and handling
# Noun: goes back to the match that is under way.
lobby-hint-match = Match
# Verb: leave the room.
lobby-hint-leave = Leave
# Says that the player is ready.
lobby-hint-ready = Ready
# Takes that back.
lobby-hint-not-ready = Not ready
# Verb: send the line of chat.
lobby-hint-send = Send
# Verb: add a bot.
lobby-hint-add = Add
# Verb: copy the room's address.
lobby-hint-copy = Copy
# Moves to the list of players.
lobby-hint-players = Players
# Moves to the list of the room's options.
lobby-hint-choices = Choices

## Online: what keeps the next match from beginning. At most 35 letters.

# The link is the network connection.
lobby-link-down = The link is down. Trying again…
lobby-under-way = A match is under way
lobby-bots-idle = Bots play only the modern rules
lobby-waiting-for-more = Waiting for more players
lobby-waiting-for-you = Waiting for you
lobby-waiting-for-host = Waiting for the host
lobby-waiting-for = Waiting for { $name }
# Numbers of players.
lobby-some-ready = { $count } of { $all } ready

## Online: the list of players, and chat

# A heading: the delay of the network. At most 7 letters.
members-ping = Ping
# A heading and a hint: the percentage by which a stronger player is held back. At most 11 letters.
members-handicap = Handicap
# A heading.
members-players = Players
# Their connection is down. The state of a player: at most 12 letters.
members-away = No link
# A spectator. The state of a player: at most 12 letters.
members-watching = Watching
# A bot that cannot play these rules. The state of a player: at most 12 letters.
members-sits-out = Sits out
# The state of a player: at most 12 letters.
members-ready = Ready
# The state of a player: at most 12 letters.
members-not-ready = Not ready
# Milliseconds of ping.
members-milliseconds = { $time } ms
members-host = { $name } (host)
# From the room.
members-remove-question = Remove { $name }?
# Verb: put a player out of the room.
members-remove = Remove
# One player, of any gender.
members-keep = Let them stay
# One player, of any gender. At most 60 letters.
members-remove-about = They can come back unless you lock the door.
chat-empty = Nothing has been said yet.
# Who spoke, and what they said. Use no selector.
chat-line = { $name }: { $line }
# A menu item, and the title of the box that it opens.
chat-say = Say something
chat-say-about = Everyone in the room sees it.

## Online: the menus and messages of a room

room-joining = Joining…
# A title: at most 28 letters.
room-not-joined = Could not join
# A title: the player is no longer in the room. At most 28 letters.
room-parted = Out of the room
# A button that goes back. At most 14 letters.
room-back = Back
# A title: at most 28 letters.
room-menu = The match goes on
# At most 60 letters.
room-menu-about = A game with others cannot be paused.
room-resume = Back to the game
# The screen with a room's players, options and chat.
room-lobby = Lobby
room-give-up = Give up this round
room-end = End the match
# A title: at most 28 letters.
room-end-question = End the match?
# It is the match. At most 60 letters.
room-end-about = Nobody wins it. The room stays open.
# Go on playing.
room-play-on = Play on
room-leave = Leave the room
# A title: at most 28 letters.
room-leave-question = Leave the room?
# Verb: stay in the room.
room-stay = Stay
# It is the room. At most 60 letters.
room-leave-closes = That closes it for everyone.
# It is the room. At most 60 letters.
room-leave-locked = Its door is locked, so you cannot come back.
# It is the room. At most 60 letters.
room-leave-open = You can join it again.
room-hint-menu = Menu
# The target is whom the player attacks.
room-hint-target = Change target
# Watch another player.
room-hint-next-board = Next board
room-hint-watch = Watch last round
# Go through the moves of the last round.
room-hint-review = Review it
# Asks for another match.
room-hint-rematch = Rematch

## Online: a round. These are drawn on every frame, so use no selectors.

round-number = Round { $number }
# In place of the player's own name.
round-you = You
# $error is in English.
round-no-replay = No replay was kept: { $error }
# How many spectators there are, from 1.
round-watching = { $number } watching
# The gap to the best rival's score.
round-behind = Behind by { $points }
# The lead over the best rival's score.
round-ahead = Ahead by { $points }
# Adjective: the scores are equal.
round-tied = Level
# How many players are still in the round, from 1.
round-players-left = { $number } left
# The link is the network connection. At most 60 letters.
round-link-down = The link is down. Play on while it is made again.
# How the player chooses whom to attack. $name is who that is now.
round-target-attacker = Target: your attacker ({ $name })
# How the player chooses whom to attack. $name is who that is now.
round-target-highest = Target: the highest stack ({ $name })
# How the player chooses whom to attack. $name is who that is now.
round-target-picked = Target: your pick ({ $name })
# How the player chooses whom to attack. $name is who that is now.
round-target-in-turn = Target: each in turn ({ $name })

## Online: the results of a match

match-you-win = You win
match-no-winner = No winner
match-winner = { $name } wins
# $state is what keeps it from beginning, such as "Waiting for you".
match-rematch = Rematch: { $state }
# Noun: rounds won. A heading: at most 12 letters.
match-column-wins = Wins
# Pieces a second. A heading: at most 12 letters.
match-column-speed = Pieces/s
# Noun: rows of garbage sent. A heading: at most 12 letters.
match-column-attack = Attack
# Attack per minute. A heading: at most 12 letters.
match-column-per-minute = Per min
# Attack per piece. A heading: at most 12 letters.
match-column-per-piece = Per piece
# Rows of garbage taken in. A heading: at most 12 letters.
match-column-received = Received
# Lines cleared. A heading: at most 12 letters.
match-column-lines = Lines
# A heading: at most 12 letters.
match-column-best-score = Best score
# The player has left the room. At most 12 letters.
match-has-left = Left
# Of a round.
match-unfinished = Unfinished
# Noun: a round that nobody won.
match-draw = Draw
# A round. The player may be of any gender.
match-round-winner = { $name } won
# Such as "Ada: 2nd, 1:02.500".
match-placed = { $name }: { $place }, { $result }

## Online: why the player is no longer in a room, or was not let in. A link is a network connection, unless it is checked or asked for.

farewell-host-left = The host has left, so the room is closed.
farewell-match-over = The room was for one match, and has closed.
farewell-server-stopped = The server is stopping, so the room is closed.
farewell-removed = The host removed you from the room.
farewell-full = The room is full. Try again when someone has left.
farewell-locked = The room is locked. Ask its host to open it.
farewell-no-bots = The room plays classic rules, and a bot plays only the modern ones.
farewell-no-such-room = There is no room with that code. Check the link, or ask for a new one.
farewell-busy = There is no room for you just now. Try again in a minute.
farewell-forgotten = The room no longer has you: your link was down too long, or it has closed. Join again.
farewell-misbehaved = The host could not follow what your game sent, or it sent too much. Join again.
parting-left = You left the room.
parting-lost = The host has left, or the link to it is down. Nothing has come for over ten seconds.
parting-nonsense = The other end does not behave like a Downstack room, so the link was closed.
# Both are version numbers.
parting-room-is-newer = The room runs Downstack { $theirs }, and you have { $own }. They cannot play together; update your game.
# Both are version numbers.
parting-room-is-older = The room runs Downstack { $theirs }, and you have { $own }. They cannot play together; ask its host to update.
# $reason is the system's own, in English.
parting-cannot-start = This computer could not open a room or a link: { $reason }. Close other programs, and try again.
# $reason is one of the next group.
parting-unreachable = No room answers there: { $reason }. Check the address, and that the host's firewall lets it in.

## Online: why no room answers. Each follows a colon, and "it" is the other computer.

# $status is such as "404 Not Found".
parting-web-server = a web server says { $status }
name-unreachable-timeout = it timed out
name-unreachable-silent = it says nothing
name-unreachable-stranger = what answers is not Downstack
name-unreachable-certificate = its certificate is not one that this computer trusts
name-unreachable-no-tls = it does not speak TLS, so try ws:// for wss://
name-unreachable-refused = connection refused
name-unreachable-reset = connection reset
name-unreachable-host = host unreachable
name-unreachable-network = network unreachable

## Modes
## Each `name-` message is found by its English text, so one translation serves wherever that text is shown.

# A race to clear a number of lines.
name-mode-sprint = Sprint
name-mode-sprint-about = Clear the lines as fast as you can.
name-mode-marathon = Marathon
name-mode-marathon-about = Score as the speed rises every ten lines.
# A two-minute game for score.
name-mode-ultra = Ultra
name-mode-ultra-about = Score all you can in two minutes.
# Players' word for garbage rows with scattered holes.
name-mode-cheese = Cheese
name-mode-cheese-about = Dig through rows of garbage.
# A mode, a NES drill, and a ranking by how long the player lasts.
name-mode-survival = Survival
name-mode-survival-about = Last as long as you can as garbage rises, ever faster.
# Clears by consecutive pieces. A mode, and a ranking.
name-mode-combo = Combo
# A well is an open shaft in the stack.
name-mode-combo-about = Clear a row with every piece, in a well four columns wide.
name-mode-puzzles = Puzzles
name-mode-puzzles-about = From a first line to spins and perfect clears.
# A calm game with no end.
name-mode-zen = Zen
name-mode-zen-about = No goal and no losing. It goes on where you left it.
# The console. A mode and a rule set.
name-mode-nes = NES
# A frame is one picture of the screen, a sixtieth of a second.
name-mode-nes-about = The 1989 console rules, frame for frame.
# The handheld. A mode and a rule set.
name-mode-gameboy = Game Boy
# The well is the board.
name-mode-gameboy-about = The 1989 handheld rules, in a shorter well.
# A mode and a rule set, after arcade machines.
name-mode-arcade = Arcade
# A grade is a rank that the game awards.
name-mode-arcade-about = Reach level 999 at up to 20 G, for a grade.
# Practice exercises.
name-mode-nes-drills = NES drills
name-mode-nes-drills-about = The hard parts of a NES game, without the wait.
# A clear that leaves the board empty.
name-mode-perfect-clear = Perfect clear
name-mode-perfect-clear-about = Empty the board as often as you can.
# The placed blocks cannot be seen.
name-mode-invisible = Invisible
name-mode-invisible-about = Clear 40 lines from memory. The stack shows again at the end.
# Gravity of twenty rows a frame.
name-mode-20g = 20 G
name-mode-20g-about = Pieces land at once, and lock sooner as the level rises.
# A heading over the modes of older games.
name-group-classic = Classic
# A heading over the harder modes.
name-group-challenge = Challenge

## Rule sets

# The rule set of present-day games.
name-rules-modern = Modern

## Options of modes
## Each label is followed by its choices. They share one row, so keep them short.

# How many lines to clear. Also a ranking.
name-option-lines = Lines
# The game has no goal. Also a detail.
name-option-endless = Endless
# The level to start at.
name-option-level = Level
# How many rows of garbage to dig. Also a ranking.
name-option-rows = Rows
# Rows that rise from below. Its options are Gentle, Normal and Fierce.
name-option-garbage = Garbage
# Of rising garbage, and of gravity.
name-option-gentle = Gentle
# Of rising garbage.
name-option-normal = Normal
# Of rising garbage.
name-option-fierce = Fierce
# A verb: when the game ends.
name-option-ends = Ends
# The game ends when the combo is broken.
name-option-at-a-break = At a break
# How pieces fall by themselves.
name-option-gravity = Gravity
# Of a switch, and of gravity.
name-option-off = Off
# A noun: game type A or B.
name-option-type = Type
# Game type A.
name-option-a = A
# Game type B.
name-option-b = B
# How high the stack is at the start.
name-option-height = Height
# The console's television standard.
name-option-region = Region
name-option-ntsc = NTSC
name-option-pal = PAL
# The Game Boy's faster mode, which it marks with a heart.
name-option-heart = Heart
# Of a switch.
name-option-on = On
# A noun: which exercise.
name-option-drill = Drill
# The first rise in level of a NES game. Also a detail.
name-option-transition = Transition
# Moving a piece by rapid presses.
name-option-tapping = Tapping
# A noun: the side on which a column is left open.
name-option-well = Well
# The side of the well.
name-option-left = Left
# The side of the well.
name-option-right = Right
# How many pieces are dealt. Also a ranking.
name-option-pieces = Pieces
# How long a placed piece takes to vanish: "Fades in 5 s".
name-option-fades-in = Fades in
# A placed piece vanishes at once.
name-option-no-time = No time
# Seconds.
name-option-seconds = { $count } s
name-option-level-number = Level { $count }
# Which puzzle to play.
name-option-puzzle = Puzzle

## Tasks of the NES drills

name-task-transition = Score through the first rise in level, from 120 lines to 150.
# Pieces fall one row in each frame of the screen.
name-task-level-29 = Clear as many lines as you can at a row a frame.
# To tap is to move by rapid presses. The long bar is the I piece.
name-task-tapping = Tap each long bar into the well. The stack comes back every time.

## Details of modes
## A detail stands under a title and tells games apart. Its parts are joined by dots: "B-type · level 9 · height 5".

# A combo in a well four columns wide, until it breaks.
name-detail-4-wide-unbroken = 4-wide, unbroken
name-detail-4-wide-100-pieces = 4-wide, 100 pieces
# The endless game of the NES and Game Boy.
name-detail-a-type = A-type
# Their 25-line game.
name-detail-b-type = B-type
# Placed pieces vanish in five seconds.
name-detail-40-lines-5-s-fade = 40 lines, 5 s fade
name-detail-40-lines-2-s-fade = 40 lines, 2 s fade
# The game ends at that level.
name-detail-to-level = To level { $count }
# Placed pieces vanish at once.
name-detail-lines-unseen = { $count ->
    [one] { $count } line, unseen
   *[other] { $count } lines, unseen
}
# Tapping pieces to the left side, over a stack that is $count rows high.
name-detail-taps-left = Taps left over { $count }
# The same, to the right side.
name-detail-taps-right = Taps right over { $count }

## Goals
## Each is a part of a detail, and can be the $goal of `name-goal`.

# The task of a puzzle. $goal is one of those below, such as "3 T-spin doubles".
name-goal = The goal: { $goal }.
name-goal-lines = { $count ->
    [one] { $count } line
   *[other] { $count } lines
}
# Rows of garbage to dig.
name-goal-rows = { $count ->
    [one] { $count } row
   *[other] { $count } rows
}
name-goal-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
name-goal-seconds = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}
name-goal-pieces = { $count ->
    [one] { $count } piece
   *[other] { $count } pieces
}
# Of score.
name-goal-points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
# A clear of one row.
name-goal-singles = { $count ->
    [one] { $count } single
   *[other] { $count } singles
}
# A clear of two rows.
name-goal-doubles = { $count ->
    [one] { $count } double
   *[other] { $count } doubles
}
# A clear of three rows.
name-goal-triples = { $count ->
    [one] { $count } triple
   *[other] { $count } triples
}
# A clear of four rows.
name-goal-quads = { $count ->
    [one] { $count } quad
   *[other] { $count } quads
}
name-goal-perfect-clears = { $count ->
    [one] { $count } perfect clear
   *[other] { $count } perfect clears
}
# Turning a piece of any kind into a tight place.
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
# A clear of four rows, under the classic rules.
name-goal-tetrises = { $count ->
    [one] { $count } tetris
   *[other] { $count } tetrises
}
# One combo of that length.
name-goal-combo = { $count ->
    [one] { $count } combo
   *[other] { $count } combo
}
# Rows of garbage earned.
name-goal-attack = { $count ->
    [one] { $count } attack
   *[other] { $count } attack
}
# Garbage to dig, without end.
name-goal-endless-rows = Endless rows

## Other parts of a detail
## They follow the goal, so they start in lower case.

name-part-rising-speed = rising speed
name-part-fixed-speed = fixed speed
# The speed rises until that level.
name-part-up-to-level = up to level { $count }
name-part-level = level { $count }
# The level at the start.
name-part-from-level = from level { $count }
# How high the stack is at the start.
name-part-height = height { $count }
# A kick shifts a turning piece so that it fits.
name-part-no-kicks = no kicks
# The Super Rotation System.
name-part-srs = SRS
# No piece can be put aside.
name-part-no-hold = no hold
name-part-no-gravity = no gravity
# The seed alone decides the pieces.
name-part-same-pieces = same pieces
# The score stops at 999,999.
name-part-capped = capped
# The Game Boy's faster mode, which it marks with a heart.
name-part-heart = heart
# $code is four letters or digits that tell apart two tables of records with the same name.
name-part-variant = variant { $code }

## Rankings
## What makes one game better than another. "by score" is a part of a detail, and means "ranked by score".

name-ranking-time = Time
# A noun.
name-ranking-score = Score
# A noun: rows of garbage earned.
name-ranking-attack = Attack
# A noun.
name-ranking-spins = Spins
name-by-time = by time
name-by-fewest-pieces = by fewest pieces
# By how long the player lasts.
name-by-survival = by survival
name-by-score = by score
# By rows of garbage dug.
name-by-rows = by rows
name-by-lines = by lines
name-by-pieces = by pieces
name-by-combo = by combo
name-by-attack = by attack
name-by-perfect-clears = by perfect clears
name-by-spins = by spins
name-by-t-spins = by T-spins

## Puzzles
## Each name is followed by its task. I, J, L, O, S, T and Z are pieces: the bar is the I, and the square is the O.
## A roof is an overhang, and a slot is the gap that a T spins into. Hold puts a piece aside for later.

name-puzzle-first-line = First line
name-puzzle-first-line-task = Drop the bar into the gap. A full row vanishes.
name-puzzle-to-the-wall = To the wall
name-puzzle-to-the-wall-task = Move the bar to the left wall, then drop it.
name-puzzle-two-at-once = Two at once
name-puzzle-two-at-once-task = One piece can fill two rows.
name-puzzle-turn-it-over = Turn it over
name-puzzle-turn-it-over-task = Turn the T until it points down.
# A noun: the shape of the L piece.
name-puzzle-hook = Hook
name-puzzle-hook-task = Clear three rows with one piece.
# A noun: a stair in the stack.
name-puzzle-step = Step
name-puzzle-step-task = An upright S fits a step. Clear both rows.
# A clear of four rows.
name-puzzle-quad = Quad
name-puzzle-quad-task = Only the bar clears four rows.
# A pun on hold, which puts a piece aside for later.
name-puzzle-hold-on = Hold on
name-puzzle-hold-on-task = Hold the square, and clear four rows with the one piece that you may place.
# The well is the column left open.
name-puzzle-keep-the-well = Keep the well
name-puzzle-keep-the-well-task = Fill the corner and leave the well open for a quad.
# Make the stack flat.
name-puzzle-level-off = Level off
name-puzzle-level-off-task = Build a flat stack beside the well, then clear four rows.
# Sliding a piece under an overhang.
name-puzzle-tuck = Tuck
name-puzzle-tuck-task = Soft drop the first bar, then slide it under the roof.
name-puzzle-under-the-roof = Under the roof
name-puzzle-under-the-roof-task = Slide one square in. Clear both rows.
# A verb: open a buried hole.
name-puzzle-uncover = Uncover
name-puzzle-uncover-task = Clear the top rows, and the last hole opens.
name-puzzle-dig-down = Dig down
name-puzzle-dig-down-task = Clear all four rows. Keep each hole free until its turn.
# Cheese is garbage with scattered holes.
name-puzzle-deep-cheese = Deep cheese
name-puzzle-deep-cheese-task = Dig through five rows with four pieces.
# Two clears, one after the other.
name-puzzle-two-in-a-row = Two in a row
name-puzzle-two-in-a-row-task = Clear a row with each piece. That is a combo.
# A combo in a well four columns wide.
name-puzzle-four-wide = Four wide
name-puzzle-four-wide-task = Every piece must clear a row.
name-puzzle-long-chain = Long chain
name-puzzle-long-chain-task = Clear a row with all six pieces. Use hold to change their order.
name-puzzle-first-spin = First spin
name-puzzle-first-spin-task = Stand the T up, soft drop it beside the roof, and turn it once more.
name-puzzle-the-other-way = The other way
name-puzzle-the-other-way-task = The same T-spin double, mirrored.
# A T-spin that clears one row.
name-puzzle-spin-single = Spin single
# It sends garbage to an opponent. A triple is a plain clear of three rows.
name-puzzle-spin-single-task = A T-spin that clears one row sends as much as a triple.
# A mini T-spin.
name-puzzle-mini = Mini
name-puzzle-mini-task = Lay the T against the wall, and turn it into the hole.
name-puzzle-add-a-roof = Add a roof
name-puzzle-add-a-roof-task = Put the L over one corner of the slot, then spin the T in.
name-puzzle-shape-the-slot = Shape the slot
name-puzzle-shape-the-slot-task = One piece makes both the wall and the roof.
name-puzzle-two-steps-away = Two steps away
name-puzzle-two-steps-away-task = Build a slot with two pieces, then make a T-spin double.
# Keep it for later.
name-puzzle-save-the-t = Save the T
name-puzzle-save-the-t-task = Hold the T while you build its slot.
name-puzzle-stacked-slots = Stacked slots
name-puzzle-stacked-slots-task = Make two T-spin doubles.
# A T-spin that clears three rows.
name-puzzle-triple = Triple
# A kick shifts a turning piece so that it fits.
name-puzzle-triple-task = Slide the T flat under the roof and turn it. It kicks down two rows.
# Roof is a verb: build the overhang.
name-puzzle-roof-the-triple = Roof the triple
name-puzzle-roof-the-triple-task = Build the overhang, then make a T-spin triple.
name-puzzle-wide-slot = Wide slot
name-puzzle-wide-slot-task = Enter as for a triple. This slot gives a double.
# After the opener DT Cannon.
name-puzzle-cannon = Cannon
name-puzzle-cannon-task = A T-spin double opens a T-spin triple. Clear five rows.
name-puzzle-s-spin = S-spin
name-puzzle-s-spin-task = Stand the S in the gap and turn it flat.
name-puzzle-z-spin = Z-spin
name-puzzle-z-spin-task = The Z does the same, the other way round.
name-puzzle-j-spin = J-spin
name-puzzle-j-spin-task = Turn the J so that its foot goes under the roof.
name-puzzle-l-spin = L-spin
name-puzzle-l-spin-task = Turn the L so that its foot goes under the roof.
name-puzzle-i-spin = I-spin
name-puzzle-i-spin-task = Stand the bar in the hole, and turn it flat.
# Nothing is left on the board.
name-puzzle-clean-sweep = Clean sweep
name-puzzle-clean-sweep-task = Leave the board empty. That is a perfect clear.
name-puzzle-three-in-a-box = Three in a box
name-puzzle-three-in-a-box-task = Make a perfect clear with three pieces.
name-puzzle-low-and-wide = Low and wide
name-puzzle-low-and-wide-task = Empty the board. A row may go before the last piece.
name-puzzle-staircase = Staircase
name-puzzle-staircase-task = Empty the board.
# An opener is a set way to build the first pieces.
name-puzzle-the-opener = The opener
name-puzzle-the-opener-task = This shape is left after seven pieces. Finish it.
# The shape of the gap.
name-puzzle-square = Square
name-puzzle-square-task = Fill the square with four pieces.
name-puzzle-two-pits = Two pits
name-puzzle-two-pits-task = Empty the board, and choose the side for each piece.
name-puzzle-change-the-order = Change the order
name-puzzle-change-the-order-task = Three of these four pieces empty the board.
name-puzzle-from-nothing = From nothing
name-puzzle-from-nothing-task = Five pieces make two rows.
name-puzzle-valley = Valley
name-puzzle-valley-task = Empty the board with four of the five.
name-puzzle-half-a-board = Half a board
name-puzzle-half-a-board-task = Five pieces, and no hold.
name-puzzle-the-last-one = The last one
name-puzzle-the-last-one-task = Six pieces empty the board.

## Openers
## An opener is a set way to build the first pieces. Use the name that players of your language know, or keep the English.
## A bag is a set of all seven pieces. Here a single, double or triple is a T-spin that clears one, two or three rows.

name-opener-albatross = Albatross
name-opener-albatross-about = The Albatross Special, for an early O. The first double is spun in mid-air over a hollow floor. The next two bags add a triple and another double.
# DT is double, triple. In Japanese, DT砲.
name-opener-dt-cannon = DT Cannon
name-opener-dt-cannon-about = Two bags build a tall chamber with two slots in it. One T twists down for a double, and the next takes a triple from what is left.
name-opener-flamingo = Flamingo
name-opener-flamingo-about = The long-platform form. The I lies on two thin legs and carries a T-spin double. A single follows in the second bag, and then a perfect clear.
# In Japanese, ガムシロ積み.
name-opener-gamushiro = Gamushiro
name-opener-gamushiro-about = It fits every first bag, on one side or the other, with the L or J kept in hold. The second bag takes a triple, and the third a double and a perfect clear.
name-opener-grace-system = Grace System
name-opener-grace-system-about = Six pieces make a solid block six wide and four high, with the T in hold. The square that is left beside it is filled for a perfect clear.
# From the Japanese hachi, eight.
name-opener-hachispin = Hachispin
name-opener-hachispin-about = For an early O. A T-spin single ends the first bag and a triple the second, and the third can often clear the board.
# In Japanese, はちみつ砲.
name-opener-honey-cup = Honey Cup
name-opener-honey-cup-about = A low first bag on a flat I, with the J kept in hold. The second bag roofs the cup for a triple, and the third takes a double and a perfect clear.
name-opener-mko = MKO
name-opener-mko-about = Six pieces make a bowl and the T waits in hold. The second bag decides: a four-row perfect clear, or a Z over the bowl for a T-spin double.
# In Japanese, 山岳積み2号.
name-opener-mountainous-2 = Mountainous 2
name-opener-mountainous-2-about = The second form of Mountainous Stacking. It fits every first bag, with the L or J kept in hold, and goes on to a triple, a double and a perfect clear.
# STD is single, triple, double.
name-opener-mr-t-spins-std = Mr. T-Spin's STD
name-opener-mr-t-spins-std-about = Single, triple, double: one T-spin from each of three bags. The I stands on the O at the wall, and later carries the roof of the triple.
name-opener-pelican = Pelican
name-opener-pelican-about = A first-bag double held above the floor, with the S and Z as its beak. It leaves only two thin rows, on which the second bag builds another double.
# The opener, often called PCO.
name-opener-perfect-clear = Perfect Clear
name-opener-perfect-clear-about = The perfect clear opener. A box on one side and a wedge on the other leave a gap that the second bag can often fill exactly. Keep the I in hold if you can: it gives more ways to finish.
# PC is perfect clear.
name-opener-single-double-pc = Single-Double PC
name-opener-single-double-pc-about = A T-spin single in the first bag and a double in the second. Nearly every third bag can then clear the board.
# In Japanese, 迷走砲.
name-opener-stray-cannon = Stray Cannon
name-opener-stray-cannon-about = Also called Meisou. The S waits in hold while the rest lie low. The second bag takes a triple, and the third a double and a perfect clear.
name-opener-tki-3 = TKI 3
name-opener-tki-3-about = A T-spin double from the very first bag, for queues with an early I. It leaves a low, clean stack, so it is the usual first opener to learn.

## Steps of openers

name-step-first-bag = First bag
name-step-second-bag = Second bag
name-step-third-bag = Third bag
# The step that places the third T piece.
name-step-third-t = Third T
# A step that has no name.
name-step-number = Step { $count }

## Builds of openers
## A build is one way to place the pieces of a step. I, J, L, O, S, T and Z are pieces, and the wall is the side of the board.

# "I" is the piece, here and below.
name-build-i-inside = I inside
name-build-i-on-the-wall = I on the wall
name-build-l-and-s-base = L and S base
name-build-j-and-z-base = J and Z base
name-build-form-a = Form A
name-build-form-b = Form B
name-build-form-c = Form C
name-build-i-before-z = I before Z
name-build-o-over-j = O over J
# Any placement that empties the board.
name-build-any-way-that-clears = Any way that clears
name-build-o-on-the-ls = O on the Ls
name-build-o-on-the-j = O on the J
name-build-s-on-the-left = S on the left
name-build-i-on-top = I on top
name-build-i-on-the-floor = I on the floor
name-build-l-under-o = L under O
name-build-flat-i = Flat I
name-build-upright-i = Upright I
# The Z piece makes the overhang.
name-build-z-roof = Z roof
# For a bag in which the O comes early.
name-build-early-o = Early O
name-build-early-s = Early S
# Any placement that fills the marked area.
name-build-any-way-that-fills-it = Any way that fills it
name-build-l-before-j = L before J
name-build-z-under-o = Z under O
name-build-o-under-z = O under Z
# The I piece is kept in hold.
name-build-i-held = I held
name-build-i-held-o-outside = I held, O outside
name-build-i-placed = I placed
name-build-i-placed-o-outside = I placed, O outside
name-build-j-on-the-i = J on the I
name-build-l-on-the-i = L on the I
name-build-z-under-l = Z under L
# The shape of the stack.
name-build-flat-top = Flat top
name-build-flat-top-low-j = Flat top, low J
# A nickname.
name-build-fonzie = Fonzie
# The shape of the stack, like battlements.
name-build-castle-top = Castle top
name-build-o-under-l = O under L
name-build-j-under-o = J under O
name-build-j-over-o = J over O
name-build-j-on-the-wall = J on the wall

## Themes

# The usual theme.
name-theme-default = default
name-theme-default-about = Softly lit blocks under an aurora that turns with the level.
name-theme-paper = paper
name-theme-paper-about = Warm paper and coloured ink, for a bright room.
# A games console.
name-theme-console = console
name-theme-console-about = An eight-bit console: fat pixels, and new colours at every level.
# A handheld console.
name-theme-pocket = pocket
name-theme-pocket-about = A handheld in four shades of green, with pieces told apart by pattern.
name-theme-neon = neon
name-theme-neon-about = Glowing tubes on a violet night.
# High contrast.
name-theme-contrast = contrast
name-theme-contrast-about = High contrast and safe for colour blindness, with a pattern for each piece.
# Undecorated.
name-theme-plain = plain
name-theme-plain-about = One flat colour and small effects, with nothing to catch the eye.
# Of the sea.
name-theme-tide = tide
name-theme-tide-about = Glossy stones under moving water. Each clear sends out a ring.
# Flight faster than light.
name-theme-warp = warp
name-theme-warp-about = A flight through stars, which each clear stretches.
