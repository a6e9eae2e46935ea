### The contest's pages in Spanish. It is model-translated, and no native speaker has checked it.
### The notes for translators are in en.ftl.

## Both pages

language-name = Español
language-picker = Idioma
page-title = Downstack
needs-script = Este juego necesita JavaScript.
reconnecting = Reconectando…
thanks = ¡Gracias por jugar!
days = { $count ->
    [one] { $count } día
   *[other] { $count } días
}
time-left = Quedan
leaderboard = Clasificación
leaderboard-live = En vivo
leaderboard-empty = Aún no hay puntuaciones. ¡Estrena la tabla!
leaderboard-nobody = No se ha inscrito nadie.
prize-place = Premio { $place }

## The game

stage-board = El tablero
stage-hold = Hold
stage-next = Próxima
stage-level = Nivel
stage-lines = Líneas
stage-score = Puntos
stage-time = Tiempo
clear-single = Single
clear-double = Doble
clear-triple = Triple
clear-quad = Quad
clear-spin = T-spin
clear-streak = Back-to-back ×{ $count }
clear-combo = Combo ×{ $count }

## Controls

key-enter = Intro
key-space = Espacio
key-escape = Esc
action-left = Izquierda
action-right = Derecha
action-move = Mover
action-lower = Bajar
action-drop = Soltar
action-turn = Girar
action-anticlockwise = Girar a la izquierda
action-clockwise = Girar a la derecha
action-hold = Hold
action-pause = Pausa
action-retry = Mantener: reiniciar
gesture-drag = Arrastra
gesture-moves = { $gesture } para mover
gesture-tap = Toca
gesture-turns = { $gesture } para girar
gesture-flick = Desliza abajo
gesture-drops = { $gesture } para soltar
gesture-swipe = Desliza arriba
gesture-holds = { $gesture } para hold

## Between games

pitch-minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
}
pitch-seconds = { $count ->
    [one] { $count } segundo
   *[other] { $count } segundos
}
pitch-length = { $length }.
pitch-challenge = ¿Cuántos puntos harás?
pitch-rules = Completa líneas para eliminarlas. Juega cuanto quieras: cuenta tu mejor partida.
play = Jugar
play-again = Jugar otra vez
cancel = Cancelar
schedule-connecting = Conectando…
schedule-opens = Empieza en { $time }
schedule-closes = Termina en { $time }
schedule-closes-soon = Termina en { $time }, y con ello toda partida
schedule-closing = Aún puedes inscribir tu puntuación durante { $time }.
contest-closed = El concurso ha terminado.
ending-time = Se acabó el tiempo
ending-top-out = Llegaste al tope
ending-quit = Partida terminada
ending-pause = Sin tiempo de pausa
ending-closed = Terminada al cierre
ending-fault = Fallo del servidor · cuenta lo guardado
ending-unknown = Tu última partida
result-new-best = Nuevo récord
result-lines = { $count ->
    [one] { $count } línea
   *[other] { $count } líneas
}
result-unsaved = Esta puntuación aún no está clasificada porque el disco del servidor está lleno. El servidor la conserva y la clasificará en cuanto haya espacio. Avisa a la organización.
prize-won = ¡Has ganado!
prize-won-by-email = ¡La dirección que diste ha ganado!
prize-claim = { $prize }. Muestra a la organización esta página o tu tique { $ticket }.
prize-claim-by-email = { $prize }. Corresponde al correo de esta inscripción, al que escribirá la organización. Esta página no sirve para reclamarlo.

## Entering

entry-entered = Participas como
entry-not-entered = Sin inscribir
entry-not-ranked = Sin clasificar
entry-record = { $count ->
    [one] Récord { $best } · { $count } partida
   *[other] Récord { $best } · { $count } partidas
}
entry-consent = La organización puede mostrar mi apodo y guardar el correo electrónico que indique para avisarme si gano.
entry-invitation = Pon tu puntuación en la tabla
entry-needs-lines = { $count ->
    [one] Haz { $count } línea en una partida para participar
   *[other] Haz { $count } líneas en una partida para participar
}
entry-closed = Inscripciones cerradas
entry-place = Estás en el puesto { $place } de { $total }
entry-place-if-entered = Estarías en el puesto { $place } de { $total }
entry-hidden = La organización ha retirado esta inscripción del concurso. Si es un error, consúltalo con ella.
entry-unlisted = Tu dirección no está en la lista de asistentes. Cámbiala por la que usaste al reservar.
entry-nickname = Apodo
entry-name-limit = { $most ->
    [one] Hasta { $most } carácter
   *[other] Hasta { $most } caracteres
}
entry-name-length = { $length } de { $most }
entry-email = Correo
entry-email-kept = Vacío: no cambia
entry-terms = No hace falta correo. Si ganas, lo verás en esta página, así que vuelve tras el sorteo.
entry-terms-with-email = Solo se muestra tu apodo. Cada dirección entra una vez en el sorteo, con su mejor partida en cualquier navegador.
entry-enter = Participar
entry-save = Guardar
entry-review = Si ganas, te avisaremos en esta dirección. ¿Es correcta?
entry-send = Sí, enviar
entry-correct = Corregir
entry-change = Cambiar datos
entry-withdraw = Retirarme
entry-withdraw-question = ¿Borrar tu apodo y tu correo, y salir de la clasificación?
entry-withdrawn = Esta inscripción se ha borrado. Si también te inscribiste en otro navegador, esa sigue en la lista: retírate allí, usa aquí su tique y retírate de nuevo, o pide a la organización que borre tu dirección.

## Tickets

ticket-yours = Tu tique
ticket-link = tu enlace privado
ticket-note = Anota este código o guarda { $link }. Ambos llevan tus partidas a otro navegador, así que muéstralos solo a la organización.
ticket-have = ¿Ya jugaste? Usa tu tique
ticket-field = Código o enlace privado
ticket-warning = Este navegador dejará entonces las partidas del tique de arriba.
ticket-use = Usar tique
ticket-not-me = ¿No eres tú?
ticket-afresh-question = ¿Empezar de cero como otra persona? La inscripción se mantiene, y solo el tique de arriba permite recuperarla.
ticket-afresh = Empezar de cero

## Sheets over the game

pause-heading = En pausa
pause-note = La partida sigue en { $time }, cuando se agote tu tiempo de pausa.
pause-resume = Continuar
pause-quit = Terminar partida
pause-really-quit = Sí, terminar y guardar puntos
question-heading = Pregunta extra
question-note = Fallar no resta puntos.
question-right = ¡Correcto! +{ $bonus }
question-wrong = Esta vez no. No pierdes nada.
question-late = Demasiado tarde. No pierdes nada.
offline-note = Se perdió la conexión. Tu partida se pausa si le queda tiempo de pausa, y la puntuación se conserva.
queue-heading = En la cola
queue-next = Ahora te toca a ti
queue-place = Eres el n.º { $place } de la cola
queue-note = { $reason } Conservas tu puesto aunque recargues.
queue-leave = Dejar de esperar
replaced-heading = Abierto en otra pestaña
replaced-note = Solo puedes jugar en una pestaña a la vez.
replaced-take-back = Jugar aquí

## The big screen

screen-qr = Código QR de la dirección del concurso
screen-scan-to-play = Escanea y juega
screen-scan-to-enter = Escanea e inscríbete
screen-scan-to-see = Escanea y mira si ganaste
screen-local = Solo se puede jugar en este equipo
screen-local-remedy = Para tener un código QR, inicia el servidor con { $option } o define { $setting }.
screen-closed = El concurso ha terminado
screen-enter-now = ¿Ya jugaste? Inscribe tu puntuación ahora.
screen-opens-in = Empieza en
screen-last-entries = Últimas inscripciones
screen-contest = Concurso
screen-contest-over = Cerrado
screen-playing = Jugando
screen-final-standings = Clasificación final
screen-leading = Mejor partida en vivo
screen-nobody = Nadie está jugando
screen-challenger = Un nuevo rival
screen-winners = { $count ->
    [1] Y el premio es para…
   *[other] Y los premios son para…
}
screen-winner-place = { $place }.º

## When a request fails

request-under-way = Un momento, por favor.
request-unanswered = El servidor no respondió. Inténtalo de nuevo en un momento.
request-failed = Algo ha fallado en el servidor. Inténtalo de nuevo.
request-cannot-save = El servidor no puede guardar nada ahora. Avisa a la organización e inténtalo de nuevo.
request-other-site = Esta solicitud vino de otro sitio. Detrás de un proxy, pon en public_url la dirección en uso.
form-unreadable = Envía apodo, correo y consentimiento como JSON, en 4 KiB como máximo.
form-closed = Las inscripciones están cerradas.
form-needs-cookies = Permite las cookies de este sitio y juega una partida.
form-needs-consent = Marca la casilla para aceptar antes de inscribirte.
form-needs-email = Escribe tu dirección de correo para que te avisen si ganas.
form-bad-email = Eso no parece una dirección de correo.
form-play-first = Juega primero: necesitas una partida terminada con { $count } o más líneas.
form-unlisted = Esa dirección no está en la lista de asistentes. Usa la de tu reserva.
form-attendees-only = Solo pueden participar los asistentes. Abre el concurso con su código QR para dar tu dirección.
nickname-blank = Escribe un apodo que se pueda ver.
nickname-too-long = Un apodo puede tener hasta { $most } caracteres, y este tiene { $length }.
nickname-control = Un apodo no puede tener caracteres de control.
nickname-accents = Una letra de ese apodo tiene demasiados acentos.
nickname-is-email = Todos ven tu apodo, así que no puede ser un correo.
ticket-unreadable = Envía un tique como JSON.
ticket-malformed = El código de un tique tiene diez letras y cifras.
ticket-unknown = Nadie tiene ese tique. Revisa cada carácter.
contest-not-open = El concurso aún no ha empezado.
queue-crowded = Hay mucha gente jugando. Tu partida empezará en cuanto haya sitio.
queue-cannot-save = El servidor no puede guardar partidas ahora. La tuya empezará en cuanto pueda.
limit-pause = No queda tiempo de pausa, así que la partida sigue.
limit-actions = Demasiado rápido: solo cuentan { $count } acciones por segundo.
limit-requests = Demasiadas solicitudes. Espera un momento.
limit-connections = Hay demasiada gente conectada. Se reintentará en un momento.
limit-flood = Demasiados mensajes.
limit-size = Un mensaje puede tener hasta { $count } bytes.
limit-binary = Envía solo tramas de texto.
limit-not-understood = No se entendió ese mensaje.
