# Downstack in Spanish. It is model-translated, and no native speaker has checked it.
# The notes for translators are in en.ftl.

## The language itself

language-name = Español
digit-group = { "\u00A0" }

## Hints along the bottom

hint-back = Atrás
hint-select = Aceptar
hint-choose = Elegir
hint-change = Cambiar

## Notices along the top

notice-more = más
notice-waiting = { $count } más
notice-theme-installed = Se instaló el tema { $name }.
notice-no-replay = Esta partida no tiene replay.
notice-graphics-reset = { $failed } no funciona aquí, así que Gráficos vuelve a Auto.
notice-graphics-fallback = { $failed } no funciona aquí, así que el juego usa { $working }. Para empezar con él, elígelo en Ajustes › Gráficos.

## The table of controls

legend-title = Controles
legend-move = Mover
legend-turn = Girar
legend-half-turn = 180°
legend-drop = Soltar
legend-soft-drop = Caída suave
legend-hold = Hold

## Results

result-unfinished = Sin terminar
result-rows = { $count ->
    [one] { $count } fila
   *[other] { $count } filas
}
result-lines = { $count ->
    [one] { $count } línea
   *[other] { $count } líneas
}
result-pieces = { $count ->
    [one] { $count } pieza
   *[other] { $count } piezas
}
result-combo = combo de { $count }
result-attack = { $count } de ataque
result-clears = { $count ->
    [one] { $count } PC
   *[other] { $count } PCs
}
result-spins = { $count ->
    [one] { $count } spin
   *[other] { $count } spins
}
result-t-spins = { $count ->
    [one] { $count } T-spin
   *[other] { $count } T-spins
}
result-progress = { $done } de { $goal }
result-handicapped = { $real } vale { $counted }
result-still-standing = Sigue en pie
result-place = { $count }.º
unit-milliseconds = { $time } ms

## How a game ended, on a badge. At most 16 letters.

verdict-new-best = Nuevo récord
verdict-time-up = Tiempo
verdict-complete = Completado
verdict-out-of-room = Sin espacio
verdict-won = Victoria
verdict-lost = Derrota
verdict-watched = Espectador
verdict-first-won = Ganó J1
verdict-second-won = Ganó J2
verdict-draw = Empate
failure-pieces = Sin piezas
failure-time = Sin tiempo
failure-combo = Combo roto
failure-chain = Cadena rota
failure-finesse = Fallo de finesse
failure-clear = Mala limpieza
failure-other = Fallaste

## How a game was lost

loss-block-out = Salida tapada
loss-lock-out = Pieza fuera
loss-garbage = Desborde por basura
loss-top-out = Pila al tope
cause-lock-out = La pila llegó arriba y una pieza se quedó fuera del tablero.
cause-garbage = La basura subió hasta sacar la pila por arriba del tablero.
cause-pieces = Colocaste la última pieza permitida sin alcanzar la meta.
cause-time = Se acabó el tiempo antes de alcanzar la meta.
cause-combo = Una pieza no limpió filas, y aquí todas deben hacerlo.
cause-chain = Aquí solo vale limpiar cuatro filas o con un spin, y no fue así.
cause-finesse = Usaste teclas de más en una pieza, y este modo no lo permite.
cause-clear = Este modo no permite ese tipo de limpieza.
cause-limit = Superaste un límite de este modo.
cause-block-out = La pila llegó arriba y no hubo espacio para la siguiente pieza.

## Why a room ended a player's round

dismissal-left = Se rindió
dismissal-removed = Expulsión de la sala
dismissal-fell-behind = Conexión caída o lenta
dismissal-ran-ahead = Reloj acelerado
dismissal-ignored-garbage = Ignoró la basura
dismissal-flooded = Envió demasiado
dismissal-called = Perdía al detenerse
dismissal-mismatch = Partida discordante

## Clears: one, and a heading over a count of them

clear-single = Single
clear-singles = Singles
clear-double = Doble
clear-doubles = Dobles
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

name-language = Idioma / Language
name-language-about = El idioma de los menús y los mensajes.
language-title = Idioma
language-system = Sistema ({ $name })
language-note = Las traducciones las hizo un modelo. Para corregir una o añadir la tuya, pon un archivo en la carpeta “lang”, junto a tus ajustes.

## Failures that other threads report

name-no-clipboard = No hay acceso al portapapeles. `play practice --fumen` abre un fumen sin usarlo.
name-no-answer = No hubo respuesta.
name-sound-lost-device = Se perdió el dispositivo de sonido; volverá a sonar cuando regrese.
name-sound-no-device = No hay dispositivo de sonido; sonará cuando haya uno.
name-sound-failed = No se pudo iniciar el sonido; reinicia el juego para reintentarlo.

## Figures: the labels of numbers in play, on the results and in the glossary. Most are drawn in capitals, with room for about 14 letters. No two may read the same.

figure-lines = Líneas
figure-time = Tiempo
figure-score = Puntos
figure-level = Nivel
figure-pieces = Piezas
figure-speed = Piezas / s
figure-keys = Teclas / pieza
figure-lead = Vs récord
figure-finesse = Finesse
figure-combo = Combo
figure-best-combo = Mejor combo
figure-attack = Ataque
figure-attack-per-minute = Ataque / min
figure-attack-per-piece = Ataque / pieza
figure-back-to-back = Back-to-back
figure-quads = Quads
figure-spins = Spins
figure-perfect-clears = Perfect clears
figure-dug = Excavadas
figure-tetris-rate = % de tetris
figure-drought = Sequía
figure-longest-drought = Mayor sequía
figure-burn = Quema
figure-burned = Quemadas
figure-per-line = Por línea
figure-pace = Ritmo
figure-transition = Transición
figure-tap-rate = Toques / s
figure-grade = Rango
figure-i-spins = I-spins
figure-j-spins = J-spins
figure-l-spins = L-spins
figure-o-spins = O-spins
figure-s-spins = S-spins
figure-t-spins = T-spins
figure-z-spins = Z-spins
figure-lines-left = Líneas rest.
figure-rows-left = Filas rest.
figure-time-left = Tiempo rest.
figure-pieces-left = Piezas rest.
figure-points-left = Puntos rest.
figure-attack-left = Ataque rest.
figure-combo-left = Combo rest.
figure-singles-left = Singles rest.
figure-doubles-left = Dobles rest.
figure-triples-left = Triples rest.
figure-quads-left = Quads rest.
figure-tetrises-left = Tetris rest.
figure-perfect-clears-left = PCs rest.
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
figure-perfect-clears-short = PCs
figure-transition-short = Trans.
figure-best-combo-short = Máximo
figure-hertz = { $rate } Hz
figure-tally = { $name } { $number }

## Glossary: what each figure means, on one line of at most 80 letters

glossary-title = Datos
glossary-lines = Filas completas que has limpiado.
glossary-time = El tiempo que has jugado, sin contar pausas.
glossary-score = Limpiar varias filas a la vez da muchos más puntos que una a una.
glossary-level = Cuanto más alto, más rápido caen las piezas.
glossary-pieces = Las piezas que has colocado.
glossary-speed = Tu velocidad: piezas colocadas por segundo.
glossary-keys = Pulsaciones por pieza. Con menos, vas más rápido.
glossary-lead = Cuánto vas por delante o por detrás de tu récord.
glossary-finesse = Porcentaje de piezas con el mínimo de teclas. Desde la primera línea.
glossary-combo = Limpiezas seguidas, pieza tras pieza.
glossary-best-combo = Tu mayor racha de limpiezas, pieza tras pieza.
glossary-attack = Filas de basura para el rival que generas al limpiar.
glossary-attack-per-minute = Filas de ataque generadas por minuto.
glossary-attack-per-piece = Filas de ataque generadas por pieza.
glossary-back-to-back = Quads y spins sin limpiezas menores de por medio.
glossary-quads = Limpiezas de cuatro filas a la vez.
glossary-spins = Piezas metidas con un giro donde no entrarían cayendo.
glossary-perfect-clears = Limpiezas que dejan vacío el tablero.
glossary-dug = Filas de basura gris que has limpiado.
glossary-tetris-rate = Porcentaje de líneas limpiadas de 4 en 4.
glossary-drought = Piezas entre una barra y la siguiente.
glossary-longest-drought = El máximo de piezas entre una barra larga y la siguiente.
glossary-burn = Líneas limpiadas desde las últimas cuatro juntas.
glossary-burned = Líneas limpiadas sin ser cuatro a la vez.
glossary-per-line = Los puntos que dio cada línea, en promedio.
glossary-pace = Los puntos que tendrás si sigues así.
glossary-transition = Tus puntos en la primera subida de nivel.
glossary-tap-rate = Pasos laterales por segundo en una ráfaga de toques.
glossary-grade = La categoría que logras con tus puntos.

## In play

play-next = Siguiente
play-hold = Hold
play-ready = Listo
play-lamp-hold = H
play-das = DAS
play-task = Tarea
play-dealt = Recibidas
play-speed = Velocidad
play-clears = Limpiezas
play-level-stop = de { $stop }
play-hint-move = Mover
play-hint-turn = Girar
play-hint-drop = Soltar
play-hint-soft-drop = Caída suave
play-hint-hold = Hold
play-hint-pause = Pausa
play-hint-half-turn = 180°
play-hint-retry = Repetir
play-hint-results = Resultado
play-hint-again = Otra
play-no-replay = No se guardó el replay: { $error }
play-bot-modern-only = Un bot solo juega con reglas modernas.
play-bot-endless = Envía comandos sin parar.
name-untitled = Sin título

## Words beside the well after a clear, in capitals

callout-back-to-back = Back-to-back ×{ $times }
callout-back-to-back-short = B2B ×{ $times }
callout-combo = Combo ×{ $times }
callout-blocked = Bloqueas { $rows }
callout-sent = Envías { $rows }
callout-spin = { $piece }-spin
callout-mini-spin = Mini { $piece }-spin

## A round against others

round-clock = Ronda
round-first-to = Primero a { $needed }
round-lead = Ventaja
round-in-tetrises = En tetris
round-winner = Victoria
round-defeated = Derrota
round-draw = Empate
round-leading = En cabeza
round-forfeited = Abandono
round-outscored = Menos puntos
round-outpaced = Llegó tarde
round-no-link = Sin red

## Results

results-hint-watch = Ver replay
results-hint-review = Analizar
results-hint-same = Mismas piezas
results-hint-menu = Menú
results-none = Aún no has terminado una partida.
results-seed-copied = Semilla copiada al portapapeles.
results-offer = Señala un dato, o pulsa izquierda o derecha, para ver qué significa.
results-speed = Piezas por segundo
results-seed = Semilla { $seed }
results-chosen-seed = Semilla elegida: sin récord
results-paused = Con pausas
results-lines-cleared = Líneas limpiadas
results-rows-dug = Excavadas

## Pause

pause-resume = Seguir
pause-restart = Reiniciar
pause-quit = Salir al menú
pause-settings = Ajustes
pause-figures = Datos
pause-title = En pausa

## The question before quitting

quit-title = ¿Salir de Downstack?
quit-warning = La partida no ha terminado y se perderá.
quit-stay = Volver al juego
quit-anyway = Salir igual

## Main menu

splash-hint-start = Iniciar
menu-play = Jugar
menu-options = Opciones
menu-seed = Semilla
menu-hint-more = Más
menu-open = Abrir
menu-start = Iniciar
menu-quit = Salir
menu-quit-about = Cierra Downstack.
menu-hint-sound-on = Con sonido
menu-hint-sound-off = Sin sonido
name-first-group = Jugar
menu-solved = { $solved } de { $all }
menu-lines-so-far = { $count ->
    [one] Llevas { $count } línea
   *[other] Llevas { $count } líneas
}
menu-best = récord { $result }
menu-no-best = Aún sin récord
menu-not-played = Aún sin jugar

## A mode's options

options-hint-next = Sig. opción
options-start-over = Empezar de cero
options-confirm-erase = Repite para borrar
options-last-games = { $count ->
    [one] { $count } última partida
   *[other] Últimas { $count } partidas
}

## Typing a seed, the number that decides the order of the pieces

seed-title = Semilla
seed-about = Una semilla da siempre las mismas piezas. No cuenta para récords.
seed-prompt = Escribe un número
seed-erase = Borrar
seed-play = Jugar
seed-hint-paste = Pegar
seed-too-long = No caben más dígitos.
seed-not-a-number = Lo copiado no es un número entero.

## Welcome

name-first-steps = Primeros pasos
name-first-steps-about = Una lección de un minuto, o las teclas y el handling de un juego que conozcas.
welcome-about = Encaja las piezas que caen. Las filas llenas desaparecen.
welcome-new = Quiero aprender
welcome-new-about = Cuatro tareas breves, de un minuto en total.
welcome-played = Ya he jugado antes
welcome-played-about = Usa las teclas y el handling de un juego que conozcas.
welcome-menu = Ir al menú
welcome-menu-about = Ambas están allí, en Primeros pasos.
welcome-sound-on = Con sonido. M lo desactiva.
welcome-sound-off = Sin sonido. M lo activa.
welcome-hint-skip = Omitir

## The keys and handling of other games

presets-title = ¿Qué juego conoces?
presets-console = Juegos de consola actuales
presets-use = Usar estos
presets-replace = Sustituir
presets-warning = Esto sustituye tus teclas y tu handling.
presets-note = Puedes cambiarlo todo en Ajustes.
presets-das = DAS
presets-arr = ARR
presets-soft-drop = Caída suave
presets-kicks = Kicks

## The lesson

lesson-move = Mueve y suelta
lesson-move-task = Mueve la pieza hasta que su sombra quede en el contorno verde y suéltala.
lesson-move-moral = Las filas llenas se van.
lesson-turn = Gira
lesson-turn-task = Gira la barra para ponerla de pie, llévala al hueco y suéltala.
lesson-turn-moral = Cuatro filas a la vez dan más puntos.
lesson-hold = Usa el hold
lesson-hold-task = Esta pieza no encaja. Guárdala en el hold y suelta la siguiente.
lesson-hold-moral = En una partida, usa el hold otra vez para recuperarla.
lesson-slide = Desliza debajo
lesson-slide-task = Mantén la caída suave hasta que la pieza toque el suelo. Deslízala a la izquierda y suéltala.
lesson-slide-moral = Así se llena un hueco bajo un techo.
name-first-game = Primera partida
lesson-task = Tarea
lesson-progress = { $step } de { $all }
lesson-first-remark = Nada cae hasta que lo sueltes.
lesson-missed = Ahí no. La pieza vuelve arriba.
lesson-done = Eso es todo
lesson-last-words = En una partida las piezas caen solas, y pierdes si la pila llega arriba. Mantenla plana y sin huecos. Limpia diez líneas para ganar tu primera partida.
lesson-play = Jugar
lesson-hint-skip = Omitir la lección
lesson-hint-again = Repetir esta tarea
lesson-hint-menu = Menú

## The performance overlay

performance-rate = { $rate } fps
performance-frame-time = Tiempo de frame
performance-frame-times = { $mean } ms, peor { $worst }
performance-latency = Tecla a imagen
performance-milliseconds = { $time } ms
performance-no-key = pulsa una tecla
performance-draw-calls = Draw calls
performance-draws = { $all } (bloques: { $blocks })
performance-present-mode = Presentación

## Settings

name-settings = Ajustes
name-settings-about = Handling, teclas, gamepads, imagen y sonido.
settings-title = Ajustes
settings-tab-handling = Handling
settings-tab-keys = Teclas
settings-tab-pad = Gamepad
settings-tab-video = Imagen
settings-tab-sound = Sonido
settings-tab-versus = Versus
settings-page-first-keys = Teclas de J1
settings-page-second-keys = Teclas de J2
settings-page-second-handling = Handling de J2
settings-try-here = Prueba aquí
settings-hint-page = Página
settings-hint-done = Listo
settings-hint-undo = Deshacer
settings-hint-redo = Rehacer
settings-hint-default = Original
settings-hint-add = Añadir
settings-hint-unbind = Quitar
settings-hint-reset = Restaurar
settings-hint-try = Probar
settings-hint-type = Teclear
settings-hint-set = Fijar
settings-hint-cancel = Cancelar
settings-hint-empty-well = Vaciar

## Settings: values. Each has room for about 10 letters.

settings-off = No
settings-on = Sí
settings-custom = Personal
settings-auto = Auto
settings-initial-tap = Tocar
settings-initial-held = Mantener
settings-instant = Inmediata
settings-cap-display = Pantalla
settings-cap-none = Sin límite
settings-figures-minimal = Mínimos
settings-figures-standard = Normales
settings-figures-full = Todos
settings-seconds = { $seconds } s

## Settings: handling. A name has room for about 20 letters, and its sentence for two lines of 70.

settings-das = DAS
settings-das-about = Desde que pulsas una dirección hasta el primer paso automático. Las reglas clásicas usan sus tiempos.
settings-arr = ARR
settings-arr-about = Tiempo entre pasos automáticos. Con 0, la pieza va directo a la pared.
settings-dcd = DCD
settings-dcd-about = Espera de los pasos automáticos tras una pieza nueva, un hold o un giro.
settings-soft-drop = Caída suave
settings-soft-drop-about = Cuántas veces supera la caída suave a la gravedad.
settings-drop-guard = Seguro de caída
settings-drop-guard-about = Tras fijarse una pieza, ignora la caída rápida este tiempo, para que un rebote no suelte otra.
settings-cancel-das = Cancelar DAS
settings-cancel-das-about = Si una dirección debe cargarse de nuevo después de que la otra la interrumpa.
settings-initial-rotation = Giro inicial
settings-initial-rotation-about = Gira la pieza al aparecer, si tocaste antes la tecla o si la mantienes pulsada.
settings-initial-hold = Hold inicial
settings-initial-hold-about = Guarda la pieza al aparecer, si tocaste antes la tecla o si la mantienes pulsada.
settings-kicks = Kicks
settings-kicks-about = En SRS+, los kicks de la I son iguales a ambos lados. Cada uno tiene sus récords.
settings-ghost = Sombra
settings-ghost-about = Muestra dónde caerá la pieza.
settings-previews = Siguientes
settings-previews-about = Cuántas piezas siguientes se muestran.
settings-retry-countdown = Espera al repetir
settings-retry-countdown-about = Desde que repites hasta la primera pieza. Con 0, empieza al instante.
settings-about-time = Frames: { $frames }. { $about }
settings-type-example = 133 u 8f
settings-type-how = Escribe milisegundos, como 133, o frames, como 8f.
settings-type-factor = Escribe un número de 1 a { $most }, o inf para caída instantánea.
settings-type-range = { $count ->
    [one] Usa de 0 a { $most } ms, es decir, { $count } frame.
   *[other] Usa de 0 a { $most } ms, es decir, { $count } frames.
}

## Settings: video

settings-full-screen = Pantalla completa
settings-full-screen-about = También con Alt+Enter o F11.
settings-ui-scale = Escala de IU
settings-ui-scale-about = Al 100%, el juego ocupa todo lo que permite la ventana.
settings-frame-cap = Límite de fps
settings-frame-cap-about = Máximo de frames por segundo mientras algo se mueve. Nunca retrasa una pulsación.
settings-present-mode = Presentación
settings-present-mode-about = Auto es el modo más rápido sin tearing. Immediate puede causarlo. F3 muestra el modo en uso.
settings-frames-in-flight = Frames en cola
settings-frames-in-flight-about = Auto usa el mínimo que no frena la presentación. Con más, una GPU lenta puede ir más fluida.
settings-figures = Datos
settings-figures-about = Mínimos muestra la meta y el reloj. Todos añade un panel, si cabe en la ventana.
settings-reduced-motion = Menos movimiento
settings-reduced-motion-about = Quita efectos, finales y fundidos, y deja quieto el fondo.
settings-graphics = Gráficos
settings-graphics-about = Prueba otra opción si la imagen se traba o se ve mal.

## Settings: sound

settings-sound = Sonido
settings-sound-about = También con M. Sin sonido no se abre ningún dispositivo.
settings-effects = Efectos
settings-effects-about = Al mover, girar, fijar y limpiar.
settings-music = Música
settings-music-about = Cambia con el nivel y la altura de la pila.
settings-piece-cues = Tonos de pieza
settings-piece-cues-about = Cada pieza tiene su melodía, que suena cuando pasa a ser la siguiente.
settings-piece-cue-volume = Volumen de tonos
settings-piece-cue-volume-about = La tecla de Oír tonos de pieza hace sonar los de la actual y la siguiente.

## Settings: keys and pad

settings-scope-all = Todas
settings-scope-nes = NES
settings-scope-game-boy = Game Boy
settings-scope-arcade = Arcade
settings-rule-set = Reglas
settings-action-unused = No en estas reglas
settings-reset = Restaurar
settings-listening = Pulsa…
settings-press-key = Pulsa una tecla para añadirla, o una de estas para quitarla. Espera para cancelar.
settings-several-keys = Una acción admite varias teclas.
settings-unbound = No tiene nada asignado, así que no se puede usar.
settings-reset-keys = Vuelve a las teclas originales del juego.
settings-reset-keys-to-all = Vuelve a las teclas de Todas.
settings-press-button = Pulsa un botón para añadirlo, o uno de estos para quitarlo. Espera para cancelar.
settings-several-buttons = Una acción admite varios botones.
settings-reset-buttons = Vuelve a los botones originales del juego.
settings-reset-buttons-to-all = Vuelve a los botones de Todas.
settings-split-keys = Estas teclas solo se usan si dos jugadores comparten el teclado.
settings-own-bindings = Estas reglas tienen sus propios controles.
settings-shared-bindings = Las reglas clásicas usan los controles de Todas hasta que cambies uno suyo.
settings-clash = Conflicto: { $control } ya es { $action }.
settings-action-of-player = { $action } del jugador { $player }
settings-too-many-controls = { $count ->
    [one] Una acción admite hasta { $count } tecla o botón. Quítalo primero.
   *[other] Una acción admite hasta { $count } teclas y botones. Quítalos primero.
}

## Actions that keys and buttons are bound to. Each has room for about 22 letters.

action-left = Izquierda
action-right = Derecha
action-soft-drop = Caída suave
action-hard-drop = Caída rápida
action-clockwise = Giro horario
action-anticlockwise = Giro antihorario
action-half-turn = Giro de 180°
action-hold = Hold
action-pause = Pausa
action-retry = Repetir
action-undo = Deshacer
action-redo = Rehacer
action-announce = Oír tonos de pieza
action-hint = Pista
action-copy = Copiar fumen
action-paste = Pegar fumen

## Keys, as your language's keyboards print them. They are drawn on key caps, so abbreviate.

key-space = Espacio
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-backspace = Retroceso
key-insert = Insert
key-delete = Supr
key-home = Inicio
key-end = Fin
key-page-up = Re Pág
key-page-down = Av Pág
key-pause = Pausa
key-shift = Mayús
key-right-shift = Mayús der.
key-ctrl = Ctrl
key-right-ctrl = Ctrl der.
key-alt = Alt
key-right-alt = Alt Gr
key-super = Super
key-right-super = Super der.
key-caps-lock = Bloq Mayús
key-menu = Menú
key-numpad-enter = Num Enter
key-numpad = Num { $key }
key-left-shift = Mayús izq.
key-left-ctrl = Ctrl izq.
key-left-alt = Alt izq.
key-left-super = Super izq.

## A gamepad

pad-dpad = Cruceta { $arrow }
pad-stick = Stick { $arrow }

## Themes

name-themes = Temas
name-themes-about = Fondos, bloques, efectos y sonidos. Copia uno para crear el tuyo.
themes-title = Temas
themes-automatic = Automático
themes-automatic-about = El tema normal, y un aspecto propio para cada tipo de reglas clásicas.
themes-edit-file = Edita este archivo. El juego cambia al guardarlo.
themes-install = Para instalar un tema, arrastra su zip o carpeta a esta ventana.
themes-hint-preview = Probar
themes-hint-use = Usar
themes-hint-copy = Editar copia

## Versus: names that records and replays keep

name-versus = Versus
name-versus-about = Limpia líneas para enviar basura a un bot de diez niveles o a otro jugador.
name-score-match = Duelo a puntos
name-score-match-about = Dos jugadores, las mismas piezas y reglas de NES. Gana quien haga más puntos.
name-attack-league = Liga
name-attack-standard = Estándar
name-nes-level = NES nivel { $count }
name-bot = Bot { $count }
name-two-players = Dos jugadores
name-you-against-bot = Tú vs Bot { $count }
name-first-against-second = Jugador 1 vs Jugador 2

## Versus: set-up

versus-row-opponent = Rival
versus-row-controls = Controles
versus-row-level = Nivel
versus-row-first-to = Primero a
versus-row-start-level = Nivel inicial
versus-row-attack = Ataque
versus-built-in-bot = Bot integrado
versus-second-player = Segundo jugador
versus-own-bot = { $name } (tuyo)
versus-split-keyboard = Teclado dividido
versus-keys-and-pad = Teclas y gamepad
versus-two-pads = 2 gamepads
versus-terms = Primero a { $count } · { $rules }
versus-you = Tú
versus-player = Jugador { $number }
versus-bot-speed = { $pieces } piezas por segundo
versus-lost-opponent = { $name } ya no está entre los bots de settings.ron. Elige otro rival.
versus-about-opponent = Aquí aparecen también los programas Tetris Bot Protocol de settings.ron.
versus-about-external-level = Con otro programa, el nivel solo fija su velocidad.
versus-about-level = De 1 a 10. Cada nivel es más rápido y decide mejor.
versus-about-split-keyboard = Cada jugador usa la mitad del teclado.
versus-about-pads = Una vez iniciada la partida, pulsa un botón en cada gamepad para unirlo.
versus-about-first-to = Rondas necesarias para ganar. Ambos reciben las mismas piezas.
versus-about-score = Gana quien haga más puntos. Quien siga jugando puede remontar hasta llegar al tope.
versus-about-league = Toda pieza hace spins, los combos multiplican y romper un back-to-back largo lanza una oleada.
versus-about-standard = Solo cuentan los T-spins, los combos suman según una tabla y un perfect clear envía 10.
versus-hint-start = Iniciar
versus-hint-keys = Teclas y handling
versus-hint-seed = Semilla
versus-about-bot = Ve lo mismo que tú y juega con las mismas reglas y movimientos.
versus-start = Iniciar partida

## Versus: the match

versus-keyboard = Teclado
versus-pad = Gamepad
versus-first-pad = 1.er gamepad en pulsar
versus-second-pad = 2.º gamepad en pulsar
versus-left-keys = Teclas izq.
versus-right-keys = Teclas der.
versus-pad-number = Gamepad { $number }
versus-pad-unplugged = Gamepad descon.
versus-no-pad = Sin gamepad
versus-join = Pulsa un botón para unirte
versus-round = Ronda { $number }
versus-hint-pause = Pausa
versus-hint-restart = Reiniciar
versus-hint-go-on = Seguir
versus-hint-rematch = Revancha
versus-hint-same = Mismas piezas
versus-hint-watch = Ver última ronda
versus-hint-review = Analizar
versus-hint-set-up = Opciones
versus-hint-menu = Menú
versus-hint-again = Reintentar

## Versus: results

versus-bot-failed = { $name } no se inició
versus-bot-remedy = Su comando en settings.ron debe iniciar un programa Tetris Bot Protocol, con la ruta completa o desde PATH. Corrígelo y reinicia el juego, o elige otro rival en Opciones.
versus-seed = Semilla { $seed }
versus-you-win = Ganaste
versus-wins = Gana { $name }
versus-figure-attack = Ataque
versus-figure-per-minute = Por minuto
versus-figure-per-piece = Por pieza
versus-figure-speed = Piezas / s
versus-figure-pieces = Piezas
versus-figure-quads = Quads
versus-figure-spins = Spins
versus-figure-best-score = Máx. puntos
versus-figure-lines = Líneas
versus-figure-tetrises = Tetris
versus-figure-tetris-rate = % de tetris
versus-you-won = Ganaste
versus-won = Ganó { $name }
versus-draw = Empate
versus-scores = { $first } a { $second }
versus-both = Ambos
versus-lost-top-out = { $name }: pila al tope
versus-lost-block-out = { $name }: salida tapada
versus-lost-lock-out = { $name }: pieza fuera
versus-lost-garbage = { $name }: desborde por basura
versus-lost-outpaced = { $name }: menor ritmo
versus-lost-forfeit = { $name }: abandono

## Practice: a free board with undo, painting and hints

name-practice = Práctica
name-practice-about = Deshaz, pinta un tablero, fija la cola, consulta al bot, entrena el finesse, pega un fumen.
practice-at-level = { $rules } · nivel { $level }
practice-no-gravity = { $rules } · sin gravedad
practice-clean = Racha
practice-faults = Fallos
practice-due = Por subir
practice-pieces = Piezas
practice-lines = Líneas
practice-attack = Ataque
practice-score = Puntos
practice-complete = Completado
practice-topped-out = Pila al tope
practice-play-on = Deshaz, repite o borra bloques para seguir.
practice-page = Página { $number } de { $total }
practice-waiting = En espera
practice-waiting-why = Nada cae hasta tu próxima jugada.
practice-welcome = Tu tablero
practice-welcome-how = Arrastra en el tablero para pintar; con el botón derecho, borras.
practice-paint = Pintar
practice-paint-gap = Cada fila deja un hueco, pues llena se limpiaría.

## Practice: what keys do, along the bottom. Keep these short. Some are also in the menu of tools

practice-resume = Seguir
practice-hint-set = Fijar
practice-hint-field = Cola o hold
practice-hint-append = Añadir al final
practice-hint-cancel = Cancelar
practice-hint-deal = Repartir
practice-hint-close = Cerrar
practice-hint-tools = Herram.
practice-next-page = Pág. sig.
practice-undo = Deshacer
practice-redo = Rehacer
practice-advice = Pista
practice-hint-queue = Cola
practice-retry = Repetir
practice-perfect-clear = Perfect clear
practice-hint-chance = Prob.
practice-hint-paste = Pegar
practice-hint-copy = Copiar

## Practice: the menu of tools. A tool and its state share a row of about 34 letters

practice-tools = Herramientas
practice-on = Sí
practice-off = No
practice-gravity = Gravedad
practice-drill = Entrenar finesse
practice-chance = Probabilidad de PC
practice-retry-pattern = Con tu patrón
practice-retry-setup = Desde tu posición
practice-retry-new = Con otras piezas
practice-new-board = Vaciar tablero
practice-set-queue-hold = Fijar cola y hold
practice-set-queue = Fijar cola
practice-paste-fumen = Pegar un fumen
practice-copy-fumen = Copiar como fumen
practice-previous-page = Pág. anterior
practice-back-to-replay = Volver al replay
practice-quit = Salir al menú
practice-modern-only = Solo reglas modernas
practice-needs-modern = Esto requiere las reglas modernas, y estas son las de { $rules }.

## Practice: hints and the finesse drill

practice-place = Coloca la { $piece }.
practice-hold-and-place = Usa el hold y coloca la { $piece }.
practice-key-held = Mantén { $key }
practice-thinking = Pensando…
practice-no-advice = Sin pista
practice-no-piece = No hay pieza en juego.
practice-no-place = Esta pieza no tiene dónde ir.
practice-fault = Fallo de finesse
practice-fault-drop = { $count ->
    [one] { $count } pulsación, y bastaba con soltarla.
   *[other] { $count } pulsaciones, y bastaba con soltarla.
}
practice-fault-moves = { $count ->
    [one] { $count } pulsación; bastaba con { $needed }.
   *[other] { $count } pulsaciones; bastaba con { $needed }.
}

## Practice: the guide to a perfect clear. Here "a clear" is always a perfect clear

practice-guide-verdict = Sí o no
practice-guide-steps = Pasos
practice-searching = Buscando…
practice-search-stopped = Se detuvo la búsqueda.
practice-clear-exists = { $count ->
    [one] Hay uno, con { $count } pieza.
   *[other] Hay uno, con { $count } piezas.
}
practice-clear-step = PC: { $number } de { $total }
practice-no-clear = No hay PC
practice-clear-too-tall = La pila supera las { $rows } filas, el límite de la búsqueda.
practice-clear-none = { $count ->
    [one] Ninguno de hasta { $rows } filas con { $count } pieza conocida.
   *[other] Ninguno de hasta { $rows } filas con las { $count } piezas conocidas.
}

## Practice: the chance of a perfect clear, over all the queues of pieces that a pattern stands for

practice-chance-no-height = Aquí no cabe un PC de hasta { $rows } filas: las celdas vacías deben ser múltiplo de cuatro.
practice-chance-too-short = { $count ->
    [one] Este PC requiere { $count } pieza. Alarga el patrón, como en { $longer }.
   *[other] Este PC requiere { $count } piezas. Alarga el patrón, como en { $longer }.
}
practice-chance-too-many = El patrón da más de 5 000 000 de colas; fija sus primeras piezas, como en TI,*p5, o acórtalo.
practice-chance-queues = Colas, con el hold vacío
practice-chance-rows = Filas a limpiar
practice-chance-progress = { $percent } % de las colas comprobadas
practice-chance-solved = { $count ->
    [one] { $solved } de { $count } cola
   *[other] { $solved } de { $count } colas
}

## Practice: typing the queue. Keep the pieces' letters, patterns such as T,[^T]p4, and all between backticks

practice-queue-title = Fija las piezas
practice-queue-field = Cola, desde la pieza en juego
practice-hold-field = Hold
practice-queue-help = Escribe I, O, T, S, Z, J o L, o un patrón como T,[^T]p4 del que repartir en cada intento. Después siguen piezas al azar.
practice-queue-letters = Las piezas son I, O, T, S, Z, J y L.
practice-queue-too-long = { $count ->
    [one] La cola admite hasta { $count } pieza.
   *[other] La cola admite hasta { $count } piezas.
}
practice-pattern-unknown = { $symbol } no significa nada aquí; escribe las piezas como IJLOSTZ, `*`, `[SZ]` o `[^T]p4`.
practice-pattern-unclosed = Hay un `[` sin cerrar; añade `]`.
practice-pattern-count = Un conjunto necesita una pieza, y su `p`, un número de 1 a su tamaño.
practice-pattern-length = Un patrón tiene de 1 a 1000 partes.

## Practice: copying and pasting. A fumen is one or more pages of boards, shared as text; keep that word

practice-copied = Copiado
practice-copied-what = El tablero, la cola y el hold se copiaron como fumen.
practice-not-copied = No se copió
practice-not-pasted = No se pegó
practice-no-clipboard = Sin portapapeles
practice-cut-off = Recortado
practice-cut-off-why = Este tablero es más alto que el de estas reglas.
practice-reason = { $why }.

## Why a fumen was refused. These stand alone or follow "Not added:", so they have no capital and no full stop

practice-fumen-none = esto no es un fumen; usa un texto que empiece con v115@ o un enlace que lo contenga
practice-fumen-version = este fumen es { $version }; ábrelo en un editor de fumen y vuelve a copiarlo como v115
practice-fumen-character = el fumen contiene { $character }; vuelve a copiarlo sin nada más
practice-fumen-cut-short = el fumen se corta en la página { $page }; cópialo entero
practice-fumen-damaged = el fumen está dañado en la página { $page }; vuelve a copiarlo sin nada más
practice-fumen-followed = hay otro texto tras la página { $page } del fumen; cópialo entero y sin nada más
practice-fumen-no-pages = el fumen no tiene páginas; necesita al menos una
practice-fumen-many-pages = el fumen tiene más de { $most } páginas; divídelo
practice-fumen-too-tall = el tablero de la página { $page } es muy alto; un fumen admite 23 filas

## Openers: the list. An opener is a well-known way to stack the first bags, a bag being one each of the seven pieces

name-openers = Openers
name-openers-about = Aprende las aperturas más conocidas y cómo seguirlas, o añade la tuya con un fumen.
openers-progress = Hechos: { $built } de { $total }
openers-not-tried = Sin intentar
openers-score = { $successes } de { $attempts }
openers-train = Entrenar
openers-bags-fit = Bolsas OK
openers-built = Hechos
openers-choose = Elegir
openers-added-but = Añadido, pero { $why }.
openers-added-as-but = Añadido como { $file }, pero { $why }.
openers-added-without = { $count ->
    [one] Añadido, salvo { $count } página. El archivo dice por qué.
   *[other] Añadido, salvo { $count } páginas. El archivo dice por qué.
}
openers-added-as-without = { $count ->
    [one] Añadido como { $file }, salvo { $count } página. El archivo dice por qué.
   *[other] Añadido como { $file }, salvo { $count } páginas. El archivo dice por qué.
}
openers-not-added = No se añadió: { $why }.
openers-earns-nothing = Base
openers-earns-single = T-spin single
openers-earns-double = T-spin doble
openers-earns-triple = T-spin triple
openers-earns-both = T-spin y PC

## Openers: the trainer. A build is one way to make a step of an opener. $piece is a piece's letter, such as T

openers-hint-deal = Otras piezas
openers-hint-hide = Quitar contorno
openers-hint-show = Ver contorno
openers-hint-list = Ver openers
openers-no-bag = Ninguna primera bolsa sirve. Revisa su primer paso.
openers-too-many-ways = Hay demasiadas maneras de hacer este opener. Usa menos celdas ? en su archivo.
openers-deal-stopped = Se detuvo el reparto.
openers-dealing = Repartiendo…
openers-opener = Opener
openers-attempts = Intentos
openers-streak = Racha
openers-miss = Fallo
openers-finished = Terminado
openers-step = Paso { $number } de { $total }
openers-passed-over = Otro reparto: no hay forma para { $bag }.
openers-passed-over-several = { $count ->
    [one] Otro reparto: no hay forma para { $count } bolsa, como { $bag }.
   *[other] Otro reparto: no hay forma para { $count } bolsas, como { $bag }.
}
openers-from-memory = De memoria. Vale cualquier forma que encaje, o su espejo.
openers-hold-and-place = Usa el hold y coloca la { $piece }.
openers-mirrored = En espejo.
openers-build = Forma: { $name }.
openers-build-mirrored = Forma: { $name }, en espejo.
openers-miss-place = Ninguna forma para esta cola lleva la { $piece } ahí.
openers-miss-single = Esa T hacía falta para un T-spin single.
openers-miss-double = Esa T hacía falta para un T-spin doble.
openers-miss-triple = Esa T hacía falta para un T-spin triple.
openers-miss-order = Con la { $piece } ya ahí, el resto no puede seguir en este orden.
openers-miss-hold = Ese hold sacó la { $piece }, que aún no tiene lugar.
openers-clean = Hecho sin fallos.
openers-clean-no-follow-up = Hecho sin fallos. No hay continuación con las piezas que vienen.
openers-not-clean = Hecho, pero tras fallar o deshacer, así que no cuenta.

## Puzzles

puzzles-progress = Resueltos: { $done } de { $total }
puzzles-play = Jugar
puzzles-hint-solution = Ver solución
puzzles-hint-next = Siguiente
puzzles-hint-list = Ver puzles
puzzles-your-turn = Tu turno
puzzles-do-the-same = Repite y haz lo mismo
puzzles-solved = Resuelto
puzzles-on-to-next = Al siguiente
puzzles-last = Ese era el último
puzzles-not-yet = Aún no

## The coach: what a game is judged by

coach-aim-attack = ataque y seguridad
coach-aim-speed = apilado limpio y rápido
coach-aim-dig = ahorro de piezas
coach-aim-score = puntos
coach-aim-classic = huecos, quemas y tiempos

## The coach: what is wrong with a move

coach-misdrop-left = Un misdrop: iba una columna a la izquierda.
coach-misdrop-right = Un misdrop: iba una columna a la derecha.
coach-misses-clear = Dejas pasar un perfect clear.
coach-misses-clear-in = { $count ->
    [one] Dejas pasar un perfect clear en { $count } pieza.
   *[other] Dejas pasar un perfect clear en { $count } piezas.
}
coach-misses-single = Dejas pasar el { $piece }-spin single que está listo.
coach-misses-double = Dejas pasar el { $piece }-spin doble que está listo.
coach-misses-triple = Dejas pasar el { $piece }-spin triple que está listo.
coach-misses-single-in = { $count ->
    [one] Dejas pasar un { $piece }-spin single posible con { $count } pieza.
   *[other] Dejas pasar un { $piece }-spin single posible con { $count } piezas.
}
coach-misses-double-in = { $count ->
    [one] Dejas pasar un { $piece }-spin doble posible con { $count } pieza.
   *[other] Dejas pasar un { $piece }-spin doble posible con { $count } piezas.
}
coach-misses-triple-in = { $count ->
    [one] Dejas pasar un { $piece }-spin triple posible con { $count } pieza.
   *[other] Dejas pasar un { $piece }-spin triple posible con { $count } piezas.
}
coach-wastes-t = Gastas una T que podías guardar para un spin.
coach-covers-garbage = Tapas el hueco de la basura en la columna { $column }.
coach-blocks-well = Bloqueas el pozo de la columna { $column }.
coach-covers-hole = Tapas un hueco en la columna { $column }.
coach-covers-cells = { $count ->
    [one] Tapas { $count } celda vacía en la columna { $column }.
   *[other] Tapas { $count } celdas vacías en la columna { $column }.
}
coach-breaks-chain = Esta limpieza rompe el back-to-back.
coach-stacks-high = { $count ->
    [one] Subes la pila a { $count } fila.
   *[other] Subes la pila a { $count } filas.
}
coach-rough-surface = Dejas un relieve irregular donde encajan pocas piezas.
coach-forces-holes = Así, las piezas a la vista dejan más huecos.
coach-loses-attack = { $count ->
    [one] Así, las piezas a la vista envían { $count } fila menos.
   *[other] Así, las piezas a la vista envían { $count } filas menos.
}
coach-clears-less = { $count ->
    [one] Así, las piezas a la vista limpian una fila menos.
   *[other] Así, las piezas a la vista limpian { $count } filas menos.
}

## The coach: bad habits

coach-habit-misdrop = Errar por una columna
coach-habit-perfect-clear = Perder perfect clears
coach-habit-spin = Perder spins
coach-habit-wasted-t = Malgastar la T
coach-habit-garbage = Tapar huecos de basura
coach-habit-well = Bloquear el pozo
coach-habit-hole = Dejar huecos
coach-habit-chain = Romper el back-to-back
coach-habit-height = Apilar muy alto
coach-habit-surface = Dejar relieve irregular
coach-habit-previews = No mirar las siguientes
coach-habit-keys-i = Teclas de más con la I
coach-habit-keys-j = Teclas de más con la J
coach-habit-keys-l = Teclas de más con la L
coach-habit-keys-o = Teclas de más con la O
coach-habit-keys-s = Teclas de más con la S
coach-habit-keys-t = Teclas de más con la T
coach-habit-keys-z = Teclas de más con la Z
coach-habit-stall = Dudar mucho
coach-habit-stall-hold = Dudar mucho con el hold
coach-habit-burn = Quemar filas

## Review: why there is none

review-no-game = No hay partida que analizar.
review-failed = Sin análisis: { $reason }.
review-no-pieces = no se colocó ninguna pieza, así que no hay nada que analizar
review-too-long = la partida supera el límite de 10 000 piezas; analiza una más corta
review-stopped = se detuvo el análisis

## Review

review-title = Análisis
review-working = Analizando
review-habits = Qué mejorar
review-no-hole = No dejas huecos.
review-mended = Se arregló pronto o era difícil de evitar.
review-as-good = Tan buena como la del bot en { $aim }.
review-sound = Buena jugada en { $aim }.
review-show-line = Ver variante
review-hide-line = Ocultar variante
review-try = Reintentar
review-piece = Pieza { $number } de { $total } · { $grade }
review-grade-best = ideal
review-grade-fine = bien
review-grade-slip = desliz
review-grade-blunder = error
review-yours = La tuya
review-better = Mejor
review-hint-piece = Pieza
review-hint-mistake = Sig. error
review-hint-delay = Sig. demora
review-hint-line = Variante
review-hint-player = Sig. jugador
review-accuracy = Precisión
review-count-best = Ideal
review-count-fine = Bien
review-count-slips = Desliz
review-count-blunders = Error
review-better-hold = Mejor: usa el hold y pon la { $piece } en el contorno.
review-better-place = Mejor: la { $piece } en el contorno.
review-extra-keys = { $count ->
    [one] Usaste { $count } tecla para llegar ahí, y bastaba con { $fewest }: { $keys }.
   *[other] Usaste { $count } teclas para llegar ahí, y bastaba con { $fewest }: { $keys }.
}
review-key-list = { $list }, { $key }
review-key-left = izq.
review-key-right = der.
review-key-far-left = a la pared izq.
review-key-far-right = a la pared der.
review-key-clockwise = giro horario
review-key-anticlockwise = giro antihorario
review-key-soft-drop = caída suave
review-key-drop = soltar
review-seconds = { $number } s
review-stall = Dudaste: { $time } más de lo habitual por pieza.
review-burn = { $count ->
    [one] Quema una fila.
   *[other] Quema { $count } filas.
}
review-drought = { $count ->
    [one] Termina una sequía de { $count } pieza.
   *[other] Termina una sequía de { $count } piezas.
}
review-no-habits = Nada que destacar.
review-once = 1 vez
review-times = { $count ->
    [one] { $count } vez
   *[other] { $count } veces
}
review-splits = Parciales
review-splits-to-best = Vs récord
review-no-splits = No hay
review-box-next = Sig.
review-box-hold = Hold
review-line = Variante
review-line-move = { $number }/{ $total }
review-delay-finesse = Finesse
review-delay-stall = Duda
review-delay-burn = Quema
review-delay-drought = Sequía

## Drills

name-drills = Ejercicios
name-drills-about = Los errores de las partidas que has analizado. Si fallas uno, vuelve hasta que lo domines.
drill-none = No hay ejercicios. Analiza una partida desde su resultado o su replay, y sus peores errores aparecerán aquí.
drill-left = Quedan: { $count }
drill-try = Intento
drill-your-move = Te toca
drill-find-better = Busca una jugada mejor que la tuya.
drill-place-again = Vuelve a colocar la pieza.
drill-judged-for = Se evalúa en { $aim }. Tómate tu tiempo.
drill-same = La misma jugada
drill-same-about = Es lo que jugaste en la partida.
drill-better = Mejor
drill-best-about = Es tan buena como la jugada del bot.
drill-better-about = Es mejor que lo que jugaste.
drill-worse = Peor
drill-worse-about = Es peor que lo que jugaste.
drill-equal = Sin diferencia
drill-equal-about = Es casi igual de buena que lo que jugaste.
drill-missed = Fallaste, así que volverá pronto en Ejercicios.
drill-right-once = Correcto. Acierta otra vez en Ejercicios y se irá.
drill-learnt = Correcto. Ya no está en tus ejercicios.
drill-again = Reintentar
drill-next = Siguiente
drill-back = Atrás
drill-hint-practice = Abrir en Práctica

## Records

name-records = Récords
name-records-about = Tus récords, tu progreso y el replay de cada partida.
records-none = Termina una partida y se guardará aquí.
records-watched = Vistas: { $count }
records-won = Ganadas: { $won } de { $count }
records-hint-order = Orden o coach
records-hint-review = Analizar
records-hint-games = Partidas
records-hint-replay = Ver replay
records-order-latest = Últimas
records-order-best = Mejores
records-order-attack = Ataque
records-order-coach = Coach
records-no-ranked = Sin partidas puntuables
records-attack-trend = { $count ->
    [one] Ataque por minuto en { $count } partida
   *[other] Ataque por minuto en { $count } partidas
}
records-trend = { $count ->
    [one] Progreso en { $count } partida
   *[other] Progreso en { $count } partidas
}
records-games = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
records-finesse = Finesse
records-tetris-rate = % de tetris
records-summary = Líneas { $lines }  ·  Piezas { $pieces }  ·  Teclas / pieza { $keys }  ·  { $name } { $share }
records-speed = { $pieces } / s
records-mark-attack = ataque { $rows }
records-mark-grade = rango { $grade }
records-mark-best = récord
records-mark-paused = pausada
records-mark-seeded = semilla
records-at-end = Al final
records-no-replay = Sin replay
records-accuracy = Precisión, ahora { $percent }%
records-no-reviews = Sin partidas analizadas
records-attempts = { $count ->
    [one] { $count } intento, { $restarted }
   *[other] { $count } intentos, { $restarted }
}
records-restarted = { $count } con reinicio
records-habits-of-one = Hábitos del último intento
records-habits = { $count ->
    [one] Hábitos de { $count } intento
   *[other] Hábitos de los últimos { $count } intentos
}

## Replay

replay-none = No hay ningún replay que ver.
replay-speed = Veloc.
replay-paused = En pausa
replay-player-1 = Jugador 1
replay-player-2 = Jugador 2
replay-keys = Teclas
replay-hint-pause = Pausa
replay-hint-seek = Saltar
replay-hint-play = Seguir
replay-hint-step = Paso
replay-hint-take = Controlar
replay-hint-take-1 = Ser J1
replay-hint-take-2 = Ser J2
replay-hint-review = Analizar
replay-hint-board = Sig. tablero
replay-players = { $count ->
    [one] { $count } jugador
   *[other] { $count } jugadores
}
replay-stack = Pila

## Online: names in the menu, in records and in the choices of a room

name-online = En línea
name-online-about = Juega contra hasta siete rivales, en tu red o mediante un servidor. No hace falta cuenta.
name-online-watched = Espectador
name-online-round = Ronda { $count }
name-online-game = Juego
name-online-battle = Batalla
name-online-race = Carrera
name-online-nes-score = Puntos NES
name-online-mode = Modo
name-online-start-level = Nivel inic.
name-online-first-to = Primero a

## Online: finding or hosting a room

online-host = Crear una sala
online-join = Unirse a { $name }
online-address = Usar una dirección
online-name = Tu nombre
online-host-about = Abre una sala en este equipo. Los demás en tu red la verán en esta pantalla.
online-join-about = Puedes jugar o mirar, aunque haya una partida en curso.
online-address-about = Escribe o pega la dirección de un anfitrión o el enlace de una sala. La de un servidor abre una sala nueva.
online-name-about = Así te ven los demás en una sala.
online-address-example = Por ejemplo, 192.168.1.20:7447 o un enlace como wss://example.org/K7QX2-M4ABC.
online-name-limit = Hasta 20 caracteres.
online-bad-address = Dirección no válida: { $error }.
address-malformed = escríbela como 192.168.1.20:7447 o pega el enlace de una sala
address-no-code = el enlace de una sala acaba en un código como K7QX2-M4ABC; un servidor, en una barra
online-network = En tu red
online-cannot-look = No se pueden buscar salas: { $reason }. Únete con una dirección.
online-looking = Buscando salas. Si no ves la de un amigo, únete con la dirección de su lobby.
online-rooms-open = { $count ->
    [one] Hay una sala abierta.
   *[other] Hay { $count } salas abiertas.
}
online-hint-watch = Mirar
online-hint-paste = Pegar enlace

## Online: typing with the keys on screen

prompt-space = Espacio
prompt-erase = Borrar
prompt-done = OK
prompt-hint-paste = Pegar

## Online: the lobby of a room

lobby-first-to = Primero a { $count }
lobby-you-are-ready = Todo listo
lobby-press-ready = Pulsa para confirmar
lobby-chat = Chat
lobby-chat-empty = Escribe aquí
lobby-bot = Añadir bot
lobby-door = Puerta
lobby-door-open = Abierta
lobby-door-locked = Cerrada
lobby-seat = Puesto
lobby-seat-play = Jugar
lobby-seat-watch = Mirar
lobby-invite = Invitar
lobby-too-large = { $mode } es muy grande para enviarlo a una sala. Elige otro modo.
lobby-seats-taken = No quedan puestos libres.
lobby-bot-locked-out = Abre antes la puerta. Un bot entra como cualquiera.
lobby-bot-failed = El bot no pudo iniciarse: { $error }.
lobby-copied = Copiaste { $address }. Se pega en el menú En línea.
lobby-hint-keys = Teclas y handling
lobby-hint-match = Partida
lobby-hint-leave = Salir
lobby-hint-ready = Listo
lobby-hint-not-ready = No listo
lobby-hint-send = Enviar
lobby-hint-add = Añadir
lobby-hint-copy = Copiar
lobby-hint-players = Jugadores
lobby-hint-choices = Opciones

## Online: what keeps the next match from beginning. At most 35 letters.

lobby-link-down = Sin conexión. Reintentando…
lobby-under-way = Hay una partida en curso
lobby-bots-idle = Los bots solo usan reglas modernas
lobby-waiting-for-more = Esperando a más jugadores
lobby-waiting-for-you = Solo faltas tú
lobby-waiting-for-host = Esperando al anfitrión
lobby-waiting-for = Esperando a { $name }
lobby-some-ready = Listos: { $count } de { $all }

## Online: the list of players, and chat

members-ping = Ping
members-handicap = Hándicap
members-players = Jugadores
members-away = Sin red
members-watching = Mirando
members-sits-out = No juega
members-ready = Listo
members-not-ready = No listo
members-milliseconds = { $time } ms
members-host = { $name } (anfitrión)
members-remove-question = ¿Expulsar a { $name }?
members-remove = Expulsar
members-keep = Que se quede
members-remove-about = Podrá volver si no cierras la puerta.
chat-empty = Nadie ha dicho nada aún.
chat-line = { $name }: { $line }
chat-say = Decir algo
chat-say-about = Lo verá toda la sala.

## Online: the menus and messages of a room

room-joining = Entrando…
room-not-joined = No se pudo entrar
room-parted = Fuera de la sala
room-back = Atrás
room-menu = La partida continúa
room-menu-about = Una partida con otros no se puede pausar.
room-resume = Volver al juego
room-lobby = Lobby
room-give-up = Abandonar la ronda
room-end = Terminar partida
room-end-question = ¿Terminar la partida?
room-end-about = Nadie la gana. La sala sigue abierta.
room-play-on = Seguir
room-leave = Salir de la sala
room-leave-question = ¿Salir de la sala?
room-stay = Quedarse
room-leave-closes = Se cerrará para todos.
room-leave-locked = La puerta está cerrada, así que no podrás volver.
room-leave-open = Podrás volver a entrar.
room-hint-menu = Menú
room-hint-target = Cambiar objetivo
room-hint-next-board = Sig. tablero
room-hint-watch = Ver última ronda
room-hint-review = Analizar
room-hint-rematch = Revancha

## Online: a round. These are drawn on every frame, so use no selectors.

round-number = Ronda { $number }
round-you = Tú
round-no-replay = No se guardó el replay: { $error }
round-watching = { $number } mirando
round-behind = Pierdes por { $points }
round-ahead = Ganas por { $points }
round-tied = Empate
round-players-left = { $number } en pie
round-link-down = Sin conexión. Sigue jugando mientras se restablece.
round-target-attacker = Objetivo: quien te ataca ({ $name })
round-target-highest = Objetivo: la pila más alta ({ $name })
round-target-picked = Objetivo: tu elección ({ $name })
round-target-in-turn = Objetivo: por turnos ({ $name })

## Online: the results of a match

match-you-win = Ganaste
match-no-winner = Nadie gana
match-winner = Gana { $name }
match-rematch = Revancha: { $state }
match-column-wins = Ganadas
match-column-speed = Piezas/s
match-column-attack = Ataque
match-column-per-minute = Por min
match-column-per-piece = Por pieza
match-column-received = Recibido
match-column-lines = Líneas
match-column-best-score = Máx. puntos
match-has-left = Salió
match-unfinished = Sin terminar
match-draw = Empate
match-round-winner = Ganó { $name }
match-placed = { $name }: { $place }, { $result }

## Online: why the player is no longer in a room, or was not let in. A link is a network connection, unless it is checked or asked for.

farewell-host-left = El anfitrión salió, así que la sala se cerró.
farewell-match-over = La sala era para una sola partida y ya cerró.
farewell-server-stopped = El servidor se detiene, así que la sala se cerró.
farewell-removed = El anfitrión te expulsó de la sala.
farewell-full = La sala está llena. Reintenta cuando alguien salga.
farewell-locked = La puerta está cerrada. Pide al anfitrión abrirla.
farewell-no-bots = La sala usa reglas clásicas, y un bot solo juega con las modernas.
farewell-no-such-room = No hay ninguna sala con ese código. Revisa el enlace o pide otro.
farewell-busy = Ahora mismo no hay lugar para ti. Reintenta en un minuto.
farewell-forgotten = Ya no estás en la sala: pasaste mucho tiempo sin conexión, o se cerró. Vuelve a entrar.
farewell-misbehaved = El anfitrión no entendió lo que envió tu juego, o envió demasiado. Vuelve a entrar.
parting-left = Saliste de la sala.
parting-lost = El anfitrión salió o se cayó la conexión. No llega nada desde hace más de diez segundos.
parting-nonsense = El otro extremo no actúa como una sala de Downstack, así que se cerró la conexión.
parting-room-is-newer = La sala usa Downstack { $theirs } y tú tienes { $own }. No son compatibles; actualiza tu juego.
parting-room-is-older = La sala usa Downstack { $theirs } y tú tienes { $own }. No son compatibles; pide al anfitrión que actualice.
parting-cannot-start = Este equipo no pudo abrir una sala o una conexión: { $reason }. Cierra otros programas y reintenta.
parting-unreachable = Ahí no responde ninguna sala: { $reason }. Revisa la dirección y que el firewall del anfitrión deje pasar.

## Online: why no room answers. Each follows a colon, and "it" is the other computer.

parting-web-server = un servidor web dice { $status }
name-unreachable-timeout = tiempo agotado
name-unreachable-silent = no dice nada
name-unreachable-stranger = lo que responde no es Downstack
name-unreachable-certificate = este equipo no confía en su certificado
name-unreachable-no-tls = no admite TLS; prueba ws:// en vez de wss://
name-unreachable-refused = conexión rechazada
name-unreachable-reset = conexión cortada
name-unreachable-host = equipo inaccesible
name-unreachable-network = red inaccesible

## Modes

name-mode-sprint = Sprint
name-mode-sprint-about = Limpia las líneas lo antes posible.
name-mode-marathon = Maratón
name-mode-marathon-about = Suma puntos; acelera cada diez líneas.
name-mode-ultra = Ultra
name-mode-ultra-about = Suma cuanto puedas en dos minutos.
name-mode-cheese = Cheese
name-mode-cheese-about = Excava entre filas de basura.
name-mode-survival = Aguante
name-mode-survival-about = Resiste mientras la basura sube cada vez más rápido.
name-mode-combo = Combo
name-mode-combo-about = Limpia una fila con cada pieza, en un pozo de cuatro columnas.
name-mode-puzzles = Puzles
name-mode-puzzles-about = De la primera línea a los spins y perfect clears.
name-mode-zen = Zen
name-mode-zen-about = Sin meta ni derrota. Sigue donde lo dejaste.
name-mode-nes = NES
name-mode-nes-about = Las reglas de la consola de 1989, frame a frame.
name-mode-gameboy = Game Boy
name-mode-gameboy-about = Reglas de la portátil de 1989, con menos altura.
name-mode-arcade = Arcade
name-mode-arcade-about = Llega al nivel 999, con hasta 20 G, por un rango.
name-mode-nes-drills = Ejercicios NES
name-mode-nes-drills-about = Lo difícil de una partida de NES, sin esperas.
name-mode-perfect-clear = Perfect clear
name-mode-perfect-clear-about = Vacía el tablero cuantas veces puedas.
name-mode-invisible = Invisible
name-mode-invisible-about = Limpia 40 líneas de memoria. La pila reaparece al final.
name-mode-20g = 20 G
name-mode-20g-about = Las piezas caen al instante y se fijan antes con cada nivel.
name-group-classic = Clásicos
name-group-challenge = Desafíos

## Rule sets

name-rules-modern = Modernas

## Options of modes

name-option-lines = Líneas
name-option-endless = Sin fin
name-option-level = Nivel
name-option-rows = Filas
name-option-garbage = Basura
name-option-gentle = Suave
name-option-normal = Normal
name-option-fierce = Feroz
name-option-ends = Acaba
name-option-at-a-break = Al romperse
name-option-gravity = Gravedad
name-option-off = No
name-option-type = Tipo
name-option-a = A
name-option-b = B
name-option-height = Altura
name-option-region = Región
name-option-ntsc = NTSC
name-option-pal = PAL
name-option-heart = Corazón
name-option-on = Sí
name-option-drill = Ejercicio
name-option-transition = Transición
name-option-tapping = Tapping
name-option-well = Pozo
name-option-left = Izq.
name-option-right = Der.
name-option-pieces = Piezas
name-option-fades-in = Visible
name-option-no-time = 0 s
name-option-seconds = { $count } s
name-option-level-number = Nivel { $count }
name-option-puzzle = Puzle

## Tasks of the NES drills

name-task-transition = Suma puntos en la primera subida de nivel, de 120 a 150 líneas.
name-task-level-29 = Limpia cuantas líneas puedas a una fila por frame.
name-task-tapping = Lleva cada barra al pozo a toques. La pila vuelve cada vez.

## Details of modes

name-detail-4-wide-unbroken = 4-wide, sin romper
name-detail-4-wide-100-pieces = 4-wide, 100 piezas
name-detail-a-type = Tipo A
name-detail-b-type = Tipo B
name-detail-40-lines-5-s-fade = 40 líneas, visible 5 s
name-detail-40-lines-2-s-fade = 40 líneas, visible 2 s
name-detail-to-level = Hasta nivel { $count }
name-detail-lines-unseen = { $count ->
    [one] { $count } línea, a ciegas
   *[other] { $count } líneas, a ciegas
}
name-detail-taps-left = Toques izq. sobre { $count }
name-detail-taps-right = Toques der. sobre { $count }

## Goals

name-goal = La meta: { $goal }.
name-goal-lines = { $count ->
    [one] { $count } línea
   *[other] { $count } líneas
}
name-goal-rows = { $count ->
    [one] { $count } fila
   *[other] { $count } filas
}
name-goal-minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
}
name-goal-seconds = { $count ->
    [one] { $count } segundo
   *[other] { $count } segundos
}
name-goal-pieces = { $count ->
    [one] { $count } pieza
   *[other] { $count } piezas
}
name-goal-points = { $count ->
    [one] { $count } punto
    [many] { $count } de puntos
   *[other] { $count } puntos
}
name-goal-singles = { $count ->
    [one] { $count } single
   *[other] { $count } singles
}
name-goal-doubles = { $count ->
    [one] { $count } doble
   *[other] { $count } dobles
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
    [one] { $count } T-spin doble
   *[other] { $count } T-spin dobles
}
name-goal-t-spin-triples = { $count ->
    [one] { $count } T-spin triple
   *[other] { $count } T-spin triples
}
name-goal-tetrises = { $count } tetris
name-goal-combo = combo de { $count }
name-goal-attack = { $count } de ataque
name-goal-endless-rows = Filas sin fin

## Other parts of a detail

name-part-rising-speed = vel. creciente
name-part-fixed-speed = vel. fija
name-part-up-to-level = hasta nivel { $count }
name-part-level = nivel { $count }
name-part-from-level = desde nivel { $count }
name-part-height = altura { $count }
name-part-no-kicks = sin kicks
name-part-srs = SRS
name-part-no-hold = sin hold
name-part-no-gravity = sin gravedad
name-part-same-pieces = mismas piezas
name-part-capped = con límite
name-part-heart = corazón
name-part-variant = variante { $code }

## Rankings

name-ranking-time = Tiempo
name-ranking-score = Puntos
name-ranking-attack = Ataque
name-ranking-spins = Spins
name-by-time = por tiempo
name-by-fewest-pieces = por menos piezas
name-by-survival = por aguante
name-by-score = por puntos
name-by-rows = por filas
name-by-lines = por líneas
name-by-pieces = por piezas
name-by-combo = por combo
name-by-attack = por ataque
name-by-perfect-clears = por perfect clears
name-by-spins = por spins
name-by-t-spins = por T-spins

## Puzzles

name-puzzle-first-line = Primera línea
name-puzzle-first-line-task = Suelta la barra en el hueco. La fila llena desaparece.
name-puzzle-to-the-wall = A la pared
name-puzzle-to-the-wall-task = Lleva la barra a la pared izquierda y suéltala.
name-puzzle-two-at-once = Dos a la vez
name-puzzle-two-at-once-task = Una pieza puede llenar dos filas.
name-puzzle-turn-it-over = Boca abajo
name-puzzle-turn-it-over-task = Gira la T hasta que apunte abajo.
name-puzzle-hook = Gancho
name-puzzle-hook-task = Limpia tres filas con una pieza.
name-puzzle-step = Escalón
name-puzzle-step-task = Una S de pie encaja en un escalón. Limpia dos filas.
name-puzzle-quad = Quad
name-puzzle-quad-task = Solo la barra limpia cuatro filas.
name-puzzle-hold-on = Para luego
name-puzzle-hold-on-task = Guarda el cuadrado en el hold y limpia cuatro filas con la única pieza permitida.
name-puzzle-keep-the-well = Cuida el pozo
name-puzzle-keep-the-well-task = Llena la esquina y deja el pozo libre para un quad.
name-puzzle-level-off = A nivel
name-puzzle-level-off-task = Haz una pila plana junto al pozo y limpia cuatro filas.
name-puzzle-tuck = Tuck
name-puzzle-tuck-task = Baja la primera barra con caída suave y métela bajo el techo.
name-puzzle-under-the-roof = Bajo el techo
name-puzzle-under-the-roof-task = Desliza un cuadrado. Limpia ambas filas.
name-puzzle-uncover = Destapa
name-puzzle-uncover-task = Limpia las filas de arriba y abre el último hueco.
name-puzzle-dig-down = Excava
name-puzzle-dig-down-task = Limpia las cuatro filas. No tapes un hueco antes de su turno.
name-puzzle-deep-cheese = Cheese hondo
name-puzzle-deep-cheese-task = Excava cinco filas con cuatro piezas.
name-puzzle-two-in-a-row = Dos seguidas
name-puzzle-two-in-a-row-task = Limpia una fila con cada pieza. Eso es un combo.
name-puzzle-four-wide = 4-wide
name-puzzle-four-wide-task = Cada pieza debe limpiar una fila.
name-puzzle-long-chain = Cadena larga
name-puzzle-long-chain-task = Limpia una fila con cada una de las seis. Cambia su orden con el hold.
name-puzzle-first-spin = Primer spin
name-puzzle-first-spin-task = Pon la T de pie, bájala con caída suave junto al techo y gírala otra vez.
name-puzzle-the-other-way = Al revés
name-puzzle-the-other-way-task = El mismo T-spin doble, en espejo.
name-puzzle-spin-single = Spin single
name-puzzle-spin-single-task = Un T-spin que limpia una fila envía tanto como un triple.
name-puzzle-mini = Mini
name-puzzle-mini-task = Apoya la T en la pared y gírala hacia el hueco.
name-puzzle-add-a-roof = Pon un techo
name-puzzle-add-a-roof-task = Pon la L sobre una esquina de la ranura y mete la T con un spin.
name-puzzle-shape-the-slot = Forma la ranura
name-puzzle-shape-the-slot-task = Una sola pieza hace la pared y el techo.
name-puzzle-two-steps-away = A dos pasos
name-puzzle-two-steps-away-task = Forma una ranura con dos piezas y haz un T-spin doble.
name-puzzle-save-the-t = Guarda la T
name-puzzle-save-the-t-task = Deja la T en el hold y forma su ranura.
name-puzzle-stacked-slots = Ranuras apiladas
name-puzzle-stacked-slots-task = Haz dos T-spin dobles.
name-puzzle-triple = Triple
name-puzzle-triple-task = Desliza la T acostada bajo el techo y gírala. Un kick la baja dos filas.
name-puzzle-roof-the-triple = Techa el triple
name-puzzle-roof-the-triple-task = Construye el techo y haz un T-spin triple.
name-puzzle-wide-slot = Ranura ancha
name-puzzle-wide-slot-task = Entra como para un triple. Esta ranura da un doble.
name-puzzle-cannon = Cañón
name-puzzle-cannon-task = Un T-spin doble abre un T-spin triple. Limpia cinco filas.
name-puzzle-s-spin = S-spin
name-puzzle-s-spin-task = Pon la S de pie en el hueco y gírala.
name-puzzle-z-spin = Z-spin
name-puzzle-z-spin-task = La Z hace lo mismo, pero al revés.
name-puzzle-j-spin = J-spin
name-puzzle-j-spin-task = Gira la J para que su pie entre bajo el techo.
name-puzzle-l-spin = L-spin
name-puzzle-l-spin-task = Gira la L para que su pie entre bajo el techo.
name-puzzle-i-spin = I-spin
name-puzzle-i-spin-task = Pon la barra de pie en el hueco y gírala.
name-puzzle-clean-sweep = Todo limpio
name-puzzle-clean-sweep-task = Deja vacío el tablero. Eso es un perfect clear.
name-puzzle-three-in-a-box = Tres en una caja
name-puzzle-three-in-a-box-task = Haz un perfect clear con tres piezas.
name-puzzle-low-and-wide = Bajo y ancho
name-puzzle-low-and-wide-task = Vacía el tablero. Una fila puede irse antes del final.
name-puzzle-staircase = Escalera
name-puzzle-staircase-task = Vacía el tablero.
name-puzzle-the-opener = El opener
name-puzzle-the-opener-task = Esta forma queda tras siete piezas. Termínala.
name-puzzle-square = Cuadrado
name-puzzle-square-task = Llena el cuadrado con cuatro piezas.
name-puzzle-two-pits = Dos fosos
name-puzzle-two-pits-task = Vacía el tablero eligiendo el lado de cada pieza.
name-puzzle-change-the-order = Cambia el orden
name-puzzle-change-the-order-task = Tres de estas cuatro piezas vacían el tablero.
name-puzzle-from-nothing = Desde cero
name-puzzle-from-nothing-task = Cinco piezas forman dos filas.
name-puzzle-valley = Valle
name-puzzle-valley-task = Vacía el tablero con cuatro de las cinco.
name-puzzle-half-a-board = Medio tablero
name-puzzle-half-a-board-task = Cinco piezas, y sin hold.
name-puzzle-the-last-one = El último
name-puzzle-the-last-one-task = Seis piezas vacían el tablero.

## Openers

name-opener-albatross = Albatross
name-opener-albatross-about = El Albatross Special, para una O temprana. El primer doble se gira en el aire, sobre un suelo hueco. Las dos bolsas siguientes añaden un triple y otro doble.
name-opener-dt-cannon = DT Cannon
name-opener-dt-cannon-about = Dos bolsas forman una cámara alta con dos ranuras. Una T baja girando para un doble, y la siguiente saca un triple de lo que queda.
name-opener-flamingo = Flamingo
name-opener-flamingo-about = La forma de plataforma larga. La I descansa sobre dos patas finas y sostiene un T-spin doble. Sigue un single en la segunda bolsa y, luego, un perfect clear.
name-opener-gamushiro = Gamushiro
name-opener-gamushiro-about = Sale con cualquier primera bolsa, de un lado o del otro, con la L o la J en el hold. La segunda bolsa da un triple, y la tercera, un doble y un perfect clear.
name-opener-grace-system = Grace System
name-opener-grace-system-about = Seis piezas forman un bloque macizo de seis de ancho y cuatro de alto, con la T en el hold. El cuadrado que queda al lado se llena para un perfect clear.
name-opener-hachispin = Hachispin
name-opener-hachispin-about = Para una O temprana. Un T-spin single cierra la primera bolsa y un triple la segunda; la tercera a menudo puede vaciar el tablero.
name-opener-honey-cup = Honey Cup
name-opener-honey-cup-about = Una primera bolsa baja sobre una I acostada, con la J en el hold. La segunda techa la copa para un triple, y la tercera da un doble y un perfect clear.
name-opener-mko = MKO
name-opener-mko-about = Seis piezas forman un cuenco y la T espera en el hold. La segunda bolsa decide: un perfect clear de cuatro filas, o una Z sobre el cuenco para un T-spin doble.
name-opener-mountainous-2 = Mountainous 2
name-opener-mountainous-2-about = La segunda forma de Mountainous Stacking. Sale con cualquier primera bolsa, con la L o la J en el hold, y sigue con un triple, un doble y un perfect clear.
name-opener-mr-t-spins-std = Mr. T-Spin's STD
name-opener-mr-t-spins-std-about = Single, triple, doble: un T-spin en cada una de tres bolsas. La I va de pie sobre la O, contra la pared, y luego sostiene el techo del triple.
name-opener-pelican = Pelican
name-opener-pelican-about = Un doble en la primera bolsa, elevado sobre el suelo, con la S y la Z como pico. Deja solo dos filas finas, sobre las que la segunda bolsa forma otro doble.
name-opener-perfect-clear = Perfect Clear
name-opener-perfect-clear-about = El opener de perfect clear, o PCO. Una caja a un lado y una cuña al otro dejan un hueco que la segunda bolsa a menudo llena justo. Si puedes, deja la I en el hold: da más maneras de terminar.
name-opener-single-double-pc = Single-Double PC
name-opener-single-double-pc-about = Un T-spin single en la primera bolsa y un doble en la segunda. Después, la tercera casi siempre puede vaciar el tablero.
name-opener-stray-cannon = Stray Cannon
name-opener-stray-cannon-about = También llamado Meisou. La S espera en el hold y el resto queda bajo. La segunda bolsa da un triple, y la tercera, un doble y un perfect clear.
name-opener-tki-3 = TKI 3
name-opener-tki-3-about = Un T-spin doble ya en la primera bolsa, para colas con una I temprana. Deja una pila baja y limpia, por lo que suele ser el primer opener que se aprende.

## Steps of openers

name-step-first-bag = 1.ª bolsa
name-step-second-bag = 2.ª bolsa
name-step-third-bag = 3.ª bolsa
name-step-third-t = 3.ª T
name-step-number = Paso { $count }

## Builds of openers

name-build-i-inside = I adentro
name-build-i-on-the-wall = I en la pared
name-build-l-and-s-base = Base de L y S
name-build-j-and-z-base = Base de J y Z
name-build-form-a = Forma A
name-build-form-b = Forma B
name-build-form-c = Forma C
name-build-i-before-z = I antes de Z
name-build-o-over-j = O sobre J
name-build-any-way-that-clears = Cualquiera que vacíe
name-build-o-on-the-ls = O sobre las L
name-build-o-on-the-j = O sobre la J
name-build-s-on-the-left = S a la izquierda
name-build-i-on-top = I encima
name-build-i-on-the-floor = I en el suelo
name-build-l-under-o = L bajo O
name-build-flat-i = I acostada
name-build-upright-i = I de pie
name-build-z-roof = Techo de Z
name-build-early-o = O temprana
name-build-early-s = S temprana
name-build-any-way-that-fills-it = Cualquiera que llene
name-build-l-before-j = L antes de J
name-build-z-under-o = Z bajo O
name-build-o-under-z = O bajo Z
name-build-i-held = I en hold
name-build-i-held-o-outside = I en hold, O afuera
name-build-i-placed = I colocada
name-build-i-placed-o-outside = I colocada, O afuera
name-build-j-on-the-i = J sobre la I
name-build-l-on-the-i = L sobre la I
name-build-z-under-l = Z bajo L
name-build-flat-top = Cima plana
name-build-flat-top-low-j = Cima plana, J baja
name-build-fonzie = Fonzie
name-build-castle-top = Almenas
name-build-o-under-l = O bajo L
name-build-j-under-o = J bajo O
name-build-j-over-o = J sobre O
name-build-j-on-the-wall = J en la pared

## Themes

name-theme-default = normal
name-theme-default-about = Bloques de luz suave bajo una aurora que cambia con el nivel.
name-theme-paper = papel
name-theme-paper-about = Papel cálido y tinta de color, para lugares con luz.
name-theme-console = consola
name-theme-console-about = Una consola de ocho bits: píxeles grandes y colores nuevos en cada nivel.
name-theme-pocket = bolsillo
name-theme-pocket-about = Una portátil en cuatro tonos de verde; las piezas se distinguen por su trama.
name-theme-neon = neón
name-theme-neon-about = Tubos de luz en una noche violeta.
name-theme-contrast = contraste
name-theme-contrast-about = Alto contraste, apto para daltonismo, con una trama para cada pieza.
name-theme-plain = sobrio
name-theme-plain-about = Un solo color liso y efectos discretos, sin nada que distraiga.
name-theme-tide = marea
name-theme-tide-about = Piedras pulidas bajo agua en movimiento. Cada limpieza crea una onda.
name-theme-warp = warp
name-theme-warp-about = Un vuelo entre estrellas que se estiran con cada limpieza.
