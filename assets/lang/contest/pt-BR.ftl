### The contest's pages in Brazilian Portuguese. It is model-translated, and no native speaker has checked it.
### The notes for translators are in en.ftl.

## Both pages

language-name = Português (Brasil)
language-picker = Idioma
page-title = Downstack
needs-script = Este jogo precisa de JavaScript.
reconnecting = Reconectando…
thanks = Obrigado por jogar!
days = { $count ->
    [one] { $count } dia
   *[other] { $count } dias
}
time-left = Restam
leaderboard = Ranking
leaderboard-live = Ao vivo
leaderboard-empty = Ainda não há pontuações. Saia na frente!
leaderboard-nobody = Ninguém se inscreveu.
prize-place = { $place }º prêmio

## The game

stage-board = O tabuleiro
stage-hold = Hold
stage-next = Próxima
stage-level = Nível
stage-lines = Linhas
stage-score = Pontos
stage-time = Tempo
clear-single = Single
clear-double = Double
clear-triple = Triple
clear-quad = Quad
clear-spin = T-spin
clear-streak = Back-to-back ×{ $count }
clear-combo = Combo ×{ $count }

## Controls

key-enter = Enter
key-space = Espaço
key-escape = Esc
action-left = Esquerda
action-right = Direita
action-move = Mover
action-lower = Descer
action-drop = Soltar
action-turn = Girar
action-anticlockwise = Girar para a esquerda
action-clockwise = Girar para a direita
action-hold = Hold
action-pause = Pausar
action-retry = Segurar: reiniciar
gesture-drag = Arraste
gesture-moves = { $gesture } para mover
gesture-tap = Toque
gesture-turns = { $gesture } para girar
gesture-flick = Deslize para baixo
gesture-drops = { $gesture } para soltar
gesture-swipe = Deslize para cima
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
pitch-challenge = Quantos pontos você faz?
pitch-rules = Complete linhas para eliminá-las. Jogue quantas vezes quiser: vale a melhor partida.
play = Jogar
play-again = Jogar de novo
cancel = Cancelar
schedule-connecting = Conectando…
schedule-opens = Começa em { $time }
schedule-closes = Termina em { $time }
schedule-closes-soon = Termina em { $time }, encerrando as partidas
schedule-closing = Ainda dá para inscrever pontuações por { $time }.
contest-closed = O concurso terminou.
ending-time = Tempo esgotado
ending-top-out = Chegou ao topo
ending-quit = Partida encerrada
ending-pause = Tempo de pausa esgotado
ending-closed = Encerrada com o concurso
ending-fault = Falha no servidor · vale o que foi salvo
ending-unknown = Sua última partida
result-new-best = Novo recorde
result-lines = { $count ->
    [0] { $count } linhas
    [one] { $count } linha
   *[other] { $count } linhas
}
result-unsaved = Esta pontuação ainda não está no ranking porque o disco do servidor está cheio. O servidor a guarda e a inclui assim que houver espaço. Avise a organização.
prize-won = Você ganhou!
prize-won-by-email = O e-mail que você informou ganhou!
prize-claim = { $prize }. Mostre à organização esta página ou seu bilhete { $ticket }.
prize-claim-by-email = { $prize }. Ele vai para o e-mail desta inscrição, para o qual a organização vai escrever. Esta página não serve para resgatá-lo.

## Entering

entry-entered = Inscrição
entry-not-entered = Sem inscrição
entry-not-ranked = Fora do ranking
entry-record = { $count ->
    [one] Recorde { $best } · { $count } partida
   *[other] Recorde { $best } · { $count } partidas
}
entry-consent = A organização pode mostrar meu apelido e guardar o e-mail que eu informar para me avisar se eu ganhar.
entry-invitation = Coloque seus pontos no ranking
entry-needs-lines = { $count ->
    [one] Faça { $count } linha em uma partida para participar
   *[other] Faça { $count } linhas em uma partida para participar
}
entry-closed = Inscrições encerradas
entry-place = Você está em { $place }º lugar de { $total }
entry-place-if-entered = Você ficaria em { $place }º lugar de { $total }
entry-hidden = A organização tirou esta inscrição do concurso. Se for um engano, fale com ela.
entry-unlisted = Seu e-mail não está na lista de participantes. Troque pelo que você usou na reserva.
entry-nickname = Apelido
entry-name-limit = { $most ->
    [one] Até { $most } caractere
   *[other] Até { $most } caracteres
}
entry-name-length = { $length } de { $most }
entry-email = E-mail
entry-email-kept = Em branco: não muda
entry-terms = Não é preciso e-mail. Se você ganhar, esta página avisa, então volte depois do sorteio.
entry-terms-with-email = Só o seu apelido aparece. Cada e-mail entra uma vez no sorteio, com a melhor partida de qualquer navegador.
entry-enter = Participar
entry-save = Salvar
entry-review = Se você ganhar, o aviso vai para este e-mail. Está certo?
entry-send = Sim, enviar
entry-correct = Corrigir
entry-change = Alterar dados
entry-withdraw = Desistir
entry-withdraw-question = Apagar seu apelido e seu e-mail e sair do ranking?
entry-withdrawn = Esta inscrição foi apagada. Se você também se inscreveu em outro navegador, aquela continua na lista: desista por lá, use o bilhete dela aqui e desista de novo, ou peça à organização que apague seu e-mail.

## Tickets

ticket-yours = Seu bilhete
ticket-link = seu link privado
ticket-note = Anote este código ou guarde { $link }. Os dois levam suas partidas a outro navegador, então mostre só à organização.
ticket-have = Já jogou? Use seu bilhete
ticket-field = Código ou link privado
ticket-warning = Este navegador deixará as partidas do bilhete acima.
ticket-use = Usar bilhete
ticket-not-me = Não é você?
ticket-afresh-question = Recomeçar como outra pessoa? A inscrição continua, e só o bilhete acima permite recuperá-la.
ticket-afresh = Recomeçar

## Sheets over the game

pause-heading = Pausado
pause-note = A partida continua em { $time }, quando seu tempo de pausa acabar.
pause-resume = Continuar
pause-quit = Encerrar partida
pause-really-quit = Sim, encerrar e manter pontos
question-heading = Pergunta bônus
question-note = Errar não tira pontos.
question-right = Acertou! +{ $bonus }
question-wrong = Não foi dessa vez. Nada perdido.
question-late = Tarde demais. Nada perdido.
offline-note = A conexão caiu. Sua partida pausa se ainda houver tempo de pausa, e a pontuação é mantida.
queue-heading = Na fila
queue-next = A próxima vez é sua
queue-place = Você é o nº { $place } da fila
queue-note = { $reason } Você mantém o lugar se recarregar.
queue-leave = Sair da fila
replaced-heading = Aberto em outra aba
replaced-note = Só dá para jogar em uma aba por vez.
replaced-take-back = Jogar aqui

## The big screen

screen-qr = QR code do endereço do concurso
screen-scan-to-play = Escaneie e jogue
screen-scan-to-enter = Escaneie e inscreva-se
screen-scan-to-see = Escaneie e veja se ganhou
screen-local = Só dá para jogar nesta máquina
screen-local-remedy = Para ter um QR code, inicie o servidor com { $option } ou defina { $setting }.
screen-closed = O concurso terminou
screen-enter-now = Já jogou? Inscreva sua pontuação agora.
screen-opens-in = Começa em
screen-last-entries = Últimas inscrições
screen-contest = Concurso
screen-contest-over = Encerrado
screen-playing = Jogando
screen-final-standings = Ranking final
screen-leading = Melhor partida ao vivo
screen-nobody = Ninguém está jogando
screen-challenger = Um novo desafiante
screen-winners = { $count ->
    [1] E o prêmio vai para…
   *[other] E os prêmios vão para…
}
screen-winner-place = { $place }º

## When a request fails

request-under-way = Um momento, por favor.
request-unanswered = O servidor não respondeu. Tente de novo em instantes.
request-failed = Algo deu errado por aqui. Tente de novo.
request-cannot-save = O servidor não consegue salvar nada agora. Avise a organização e tente de novo.
request-other-site = Esta solicitação veio de outro site. Atrás de um proxy, defina public_url com o endereço em uso.
form-unreadable = Envie apelido, e-mail e consentimento como JSON, em até 4 KiB.
form-closed = As inscrições estão encerradas.
form-needs-cookies = Permita cookies neste site e jogue uma partida.
form-needs-consent = Marque a caixa para concordar antes de se inscrever.
form-needs-email = Informe seu e-mail para receber um aviso se ganhar.
form-bad-email = Isso não parece um endereço de e-mail.
form-play-first = Jogue primeiro: é preciso uma partida concluída com { $count } ou mais linhas.
form-unlisted = Esse e-mail não está na lista de participantes. Use o da sua reserva.
form-attendees-only = Só participantes do evento podem concorrer. Abra o concurso pelo QR code para informar seu e-mail.
nickname-blank = Informe um apelido que possa ser visto.
nickname-too-long = Um apelido pode ter até { $most } caracteres, e este tem { $length }.
nickname-control = Um apelido não pode ter caracteres de controle.
nickname-accents = Uma letra desse apelido tem acentos demais.
nickname-is-email = Todos veem seu apelido, então ele não pode ser um e-mail.
ticket-unreadable = Envie um bilhete como JSON.
ticket-malformed = O código do bilhete tem dez letras e números.
ticket-unknown = Ninguém tem esse bilhete. Confira cada caractere.
contest-not-open = O concurso ainda não começou.
queue-crowded = Tem muita gente jogando. Sua partida começa assim que houver vaga.
queue-cannot-save = O servidor não consegue salvar partidas agora. A sua começa assim que possível.
limit-pause = Não resta tempo de pausa, então a partida continua.
limit-actions = Rápido demais: só valem { $count } ações por segundo.
limit-requests = Solicitações demais. Espere um momento.
limit-connections = Há gente demais conectada. Nova tentativa em instantes.
limit-flood = Mensagens em excesso.
limit-size = Uma mensagem pode ter até { $count } bytes.
limit-binary = Envie apenas quadros de texto.
limit-not-understood = Essa mensagem não foi entendida.
