# Downstack in Brazilian Portuguese. It is model-translated, and no native speaker has checked it.
# The notes for translators are in en.ftl.

## The language itself

language-name = Português (Brasil)
digit-group = { "\u00A0" }

## Hints along the bottom

hint-back = Voltar
hint-select = Confirmar
hint-choose = Escolher
hint-change = Mudar

## Notices along the top

notice-more = mais
notice-waiting = mais { $count }
notice-theme-installed = O tema { $name } foi instalado.
notice-no-replay = Esta partida não tem replay.
notice-graphics-reset = { $failed } não funciona aqui, então Gráficos voltou para Auto.
notice-graphics-fallback = { $failed } não funciona aqui, então o jogo usa { $working }. Para começar com ele, escolha-o em Ajustes › Gráficos.

## The table of controls

legend-title = Comandos
legend-move = Mover
legend-turn = Girar
legend-half-turn = 180°
legend-drop = Soltar
legend-soft-drop = Queda suave
legend-hold = Hold

## Results

result-unfinished = Incompleta
result-rows = { $count ->
    [0] { $count } fileiras
    [one] { $count } fileira
   *[other] { $count } fileiras
}
result-lines = { $count ->
    [0] { $count } linhas
    [one] { $count } linha
   *[other] { $count } linhas
}
result-pieces = { $count ->
    [0] { $count } peças
    [one] { $count } peça
   *[other] { $count } peças
}
result-combo = combo de { $count }
result-attack = { $count } de ataque
result-clears = { $count ->
    [0] { $count } PCs
    [one] { $count } PC
   *[other] { $count } PCs
}
result-spins = { $count ->
    [0] { $count } spins
    [one] { $count } spin
   *[other] { $count } spins
}
result-t-spins = { $count ->
    [0] { $count } T-spins
    [one] { $count } T-spin
   *[other] { $count } T-spins
}
result-progress = { $done } de { $goal }
result-handicapped = { $real } vale { $counted }
result-still-standing = Ainda de pé
result-place = { $count }º
unit-milliseconds = { $time } ms

## How a game ended, on a badge. At most 16 letters.

verdict-new-best = Novo recorde
verdict-time-up = Fim do tempo
verdict-complete = Concluído
verdict-out-of-room = Sem espaço
verdict-won = Vitória
verdict-lost = Derrota
verdict-watched = Assistida
verdict-first-won = J1 venceu
verdict-second-won = J2 venceu
verdict-draw = Empate
failure-pieces = Sem peças
failure-time = Sem tempo
failure-combo = Fim do combo
failure-chain = B2B quebrado
failure-finesse = Erro de finesse
failure-clear = Limpeza errada
failure-other = Falhou

## How a game was lost

loss-block-out = Saída tampada
loss-lock-out = Peça para fora
loss-garbage = Estouro por lixo
loss-top-out = Pilha no topo
cause-lock-out = A pilha chegou ao topo, e uma peça parou acima do campo.
cause-garbage = O lixo subiu e empurrou a pilha para fora do campo.
cause-pieces = Você colocou a última peça permitida sem atingir a meta.
cause-time = O tempo acabou antes de você atingir a meta.
cause-combo = Uma peça não limpou linhas, e aqui todas precisam.
cause-chain = Aqui só vale limpar quatro linhas ou com um spin, e não foi o caso.
cause-finesse = Você usou teclas a mais em uma peça, o que este modo não permite.
cause-clear = Este modo não permite esse tipo de limpeza.
cause-limit = Você passou de um limite deste modo.
cause-block-out = A pilha chegou ao topo, e não sobrou espaço para a próxima peça.

## Why a room ended a player's round

dismissal-left = Desistiu
dismissal-removed = Removido pelo host
dismissal-fell-behind = Conexão caiu ou lenta
dismissal-ran-ahead = Relógio acelerado
dismissal-ignored-garbage = Ignorou o lixo
dismissal-flooded = Enviou demais
dismissal-called = Perdia ao encerrar
dismissal-mismatch = Partida divergente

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

name-language = Idioma / Language
name-language-about = O idioma dos menus e das mensagens.
language-title = Idioma
language-system = Sistema ({ $name })
language-note = As traduções foram feitas por um modelo. Para corrigir uma ou criar a sua, ponha um arquivo na pasta “lang”, junto dos seus ajustes.

## Failures that other threads report

name-no-clipboard = Sem acesso à área de transferência. `play practice --fumen` abre um fumen sem ela.
name-no-answer = Sem resposta.
name-sound-lost-device = O dispositivo de som sumiu; o som volta quando ele voltar.
name-sound-no-device = Nenhum dispositivo de som; o som começa quando houver um.
name-sound-failed = Não foi possível iniciar o som; reinicie o jogo para tentar de novo.

## Figures: the labels of numbers in play, on the results and in the glossary. Most are drawn in capitals, with room for about 14 letters. No two may read the same.

figure-lines = Linhas
figure-time = Tempo
figure-score = Pontos
figure-level = Nível
figure-pieces = Peças
figure-speed = Peças / s
figure-keys = Teclas / peça
figure-lead = Vs recorde
figure-finesse = Finesse
figure-combo = Combo
figure-best-combo = Maior combo
figure-attack = Ataque
figure-attack-per-minute = Ataque / min
figure-attack-per-piece = Ataque / peça
figure-back-to-back = Back-to-back
figure-quads = Quads
figure-spins = Spins
figure-perfect-clears = Perfect clears
figure-dug = Cavadas
figure-tetris-rate = Taxa de tetris
figure-drought = Seca
figure-longest-drought = Maior seca
figure-burn = Queima
figure-burned = Queimadas
figure-per-line = Por linha
figure-pace = Ritmo
figure-transition = Transição
figure-tap-rate = Toques / s
figure-grade = Grau
figure-i-spins = I-spins
figure-j-spins = J-spins
figure-l-spins = L-spins
figure-o-spins = O-spins
figure-s-spins = S-spins
figure-t-spins = T-spins
figure-z-spins = Z-spins
figure-lines-left = Linhas rest.
figure-rows-left = Lixo rest.
figure-time-left = Tempo rest.
figure-pieces-left = Peças rest.
figure-points-left = Pontos rest.
figure-attack-left = Ataque rest.
figure-combo-left = Combo rest.
figure-singles-left = Singles rest.
figure-doubles-left = Doubles rest.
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
figure-best-combo-short = Maior
figure-hertz = { $rate } Hz
figure-tally = { $name } { $number }

## Glossary: what each figure means, on one line of at most 80 letters

glossary-title = Dados
glossary-lines = Linhas completas que você limpou.
glossary-time = Quanto tempo você jogou, sem contar pausas.
glossary-score = Limpar várias linhas de uma vez vale bem mais do que uma a uma.
glossary-level = Quanto mais alto, mais rápido as peças caem.
glossary-pieces = As peças que você colocou.
glossary-speed = Sua velocidade: peças colocadas por segundo.
glossary-keys = Teclas usadas por peça. Menos é mais rápido.
glossary-lead = Quanto você está à frente ou atrás do seu recorde.
glossary-finesse = Porcentagem de peças com o mínimo de teclas. A partir da primeira linha.
glossary-combo = Limpezas seguidas, peça após peça.
glossary-best-combo = Sua maior série de limpezas, peça após peça.
glossary-attack = Linhas de lixo que suas limpezas geram contra o rival.
glossary-attack-per-minute = Linhas de ataque geradas por minuto.
glossary-attack-per-piece = Linhas de ataque geradas por peça.
glossary-back-to-back = Quads e spins sem limpezas menores entre eles.
glossary-quads = Limpezas de quatro linhas juntas.
glossary-spins = Peças encaixadas com um giro onde não entrariam caindo.
glossary-perfect-clears = Limpezas que deixam o campo vazio.
glossary-dug = Fileiras de lixo cinza que você limpou.
glossary-tetris-rate = Porcentagem de linhas limpas de quatro em quatro.
glossary-drought = Peças entre uma barra e a próxima.
glossary-longest-drought = O máximo de peças entre uma barra longa e a seguinte.
glossary-burn = Linhas limpas desde as últimas quatro de uma vez.
glossary-burned = Linhas limpas sem ser quatro de uma vez.
glossary-per-line = Os pontos que cada linha rendeu, em média.
glossary-pace = Os pontos que você fará se seguir assim.
glossary-transition = Seus pontos na primeira subida de nível.
glossary-tap-rate = Passos laterais por segundo, numa rajada de toques.
glossary-grade = A classificação que seus pontos renderam.

## In play

play-next = Próxima
play-hold = Hold
play-ready = Pronto
play-lamp-hold = H
play-das = DAS
play-task = Tarefa
play-dealt = Recebidas
play-speed = Veloc.
play-clears = Limpezas
play-level-stop = de { $stop }
play-hint-move = Mover
play-hint-turn = Girar
play-hint-drop = Soltar
play-hint-soft-drop = Queda suave
play-hint-hold = Hold
play-hint-pause = Pausa
play-hint-half-turn = 180°
play-hint-retry = Repetir
play-hint-results = Resultado
play-hint-again = De novo
play-no-replay = O replay não foi salvo: { $error }
play-bot-modern-only = Um bot só joga com as regras modernas.
play-bot-endless = Ele envia comandos sem parar.
name-untitled = Sem título

## Words beside the well after a clear, in capitals

callout-back-to-back = Back-to-back ×{ $times }
callout-back-to-back-short = B2B ×{ $times }
callout-combo = Combo ×{ $times }
callout-blocked = Bloqueou { $rows }
callout-sent = Enviou { $rows }
callout-spin = { $piece }-spin
callout-mini-spin = Mini { $piece }-spin

## A round against others

round-clock = Rodada
round-first-to = Primeiro a { $needed }
round-lead = Vantagem
round-in-tetrises = Em tetris
round-winner = Vitória
round-defeated = Derrota
round-draw = Empate
round-leading = Na frente
round-forfeited = Desistiu
round-outscored = Menos pontos
round-outpaced = Ficou atrás
round-no-link = Sem rede

## Results

results-hint-watch = Ver replay
results-hint-review = Analisar
results-hint-same = Mesmas peças
results-hint-menu = Menu
results-none = Nenhuma partida concluída ainda.
results-seed-copied = A seed foi copiada.
results-offer = Aponte para um dado, ou aperte esquerda ou direita, para ver o que é.
results-speed = Peças por segundo
results-seed = Seed { $seed }
results-chosen-seed = Seed escolhida: sem recorde
results-paused = Com pausas
results-lines-cleared = Linhas limpas
results-rows-dug = Cavadas

## Pause

pause-resume = Continuar
pause-restart = Reiniciar
pause-quit = Sair para o menu
pause-settings = Ajustes
pause-figures = Dados
pause-title = Pausado

## The question before quitting

quit-title = Sair do Downstack?
quit-warning = A partida não terminou e será perdida.
quit-stay = Voltar ao jogo
quit-anyway = Sair mesmo

## Main menu

splash-hint-start = Iniciar
menu-play = Jogar
menu-options = Opções
menu-seed = Seed
menu-hint-more = Mais
menu-open = Abrir
menu-start = Iniciar
menu-quit = Sair
menu-quit-about = Fecha o Downstack.
menu-hint-sound-on = Som ligado
menu-hint-sound-off = Som desligado
name-first-group = Jogar
menu-solved = { $solved } de { $all }
menu-lines-so-far = { $count ->
    [0] { $count } linhas até agora
    [one] { $count } linha até agora
   *[other] { $count } linhas até agora
}
menu-best = recorde { $result }
menu-no-best = Sem recorde
menu-not-played = Nunca jogado

## A mode's options

options-hint-next = Próx. opção
options-start-over = Começar do zero
options-confirm-erase = De novo para apagar
options-last-games = { $count ->
    [one] { $count } última partida
   *[other] Últimas { $count } partidas
}

## Typing a seed, the number that decides the order of the pieces

seed-title = Seed
seed-about = Uma seed dá sempre as mesmas peças. A partida não vale recorde.
seed-prompt = Digite um número
seed-erase = Apagar
seed-play = Jogar
seed-hint-paste = Colar
seed-too-long = Não cabem mais dígitos.
seed-not-a-number = O texto copiado não é um número inteiro.

## Welcome

name-first-steps = Como começar
name-first-steps-about = Uma lição de um minuto, ou as teclas e o handling de um jogo que você conhece.
welcome-about = Encaixe as peças que caem. Linhas cheias somem.
welcome-new = Quero aprender
welcome-new-about = Quatro tarefinhas, em cerca de um minuto.
welcome-played = Já joguei antes
welcome-played-about = Use as teclas e o handling de um jogo que você conhece.
welcome-menu = Ir para o menu
welcome-menu-about = As duas opções estão lá, em Como começar.
welcome-sound-on = Som ligado. M desliga.
welcome-sound-off = Som desligado. M liga.
welcome-hint-skip = Pular

## The keys and handling of other games

presets-title = Qual jogo você conhece?
presets-console = Jogos de console atuais
presets-use = Usar estes
presets-replace = Substituir
presets-warning = Isso substitui suas teclas e seu handling.
presets-note = Você pode mudar tudo em Ajustes.
presets-das = DAS
presets-arr = ARR
presets-soft-drop = Queda suave
presets-kicks = Kicks

## The lesson

lesson-move = Mova e solte
lesson-move-task = Mova a peça até a sombra dela ficar no contorno verde. Depois, solte-a.
lesson-move-moral = Linhas cheias somem.
lesson-turn = Gire
lesson-turn-task = Gire a barra para ficar em pé, leve-a até o vão e solte-a.
lesson-turn-moral = Quatro linhas de uma vez valem mais.
lesson-hold = Use o hold
lesson-hold-task = Esta peça não encaixa. Guarde-a no hold e solte a próxima.
lesson-hold-moral = Na partida, use o hold de novo para trazê-la de volta.
lesson-slide = Passe por baixo
lesson-slide-task = Segure a queda suave até a peça tocar o chão. Depois, deslize-a para a esquerda e solte-a.
lesson-slide-moral = É assim que se preenche um vão sob um teto.
name-first-game = Primeiro jogo
lesson-task = Tarefa
lesson-progress = { $step } de { $all }
lesson-first-remark = Nada cai até você soltar.
lesson-missed = Não era aí, então a peça voltou.
lesson-done = É só isso
lesson-last-words = Na partida, as peças caem sozinhas, e você perde se a pilha chegar ao topo. Mantenha-a plana e sem buracos. Limpe dez linhas para ter sua primeira vitória.
lesson-play = Jogar
lesson-hint-skip = Pular a lição
lesson-hint-again = Recomeçar a tarefa
lesson-hint-menu = Menu

## The performance overlay

performance-rate = { $rate } fps
performance-frame-time = Tempo de frame
performance-frame-times = { $mean } ms, pior { $worst }
performance-latency = Da tecla à tela
performance-milliseconds = { $time } ms
performance-no-key = tecle algo
performance-draw-calls = Draw calls
performance-draws = { $all } (blocos: { $blocks })
performance-present-mode = Apresentação

## Settings

name-settings = Ajustes
name-settings-about = Handling, teclas, controles, vídeo e som.
settings-title = Ajustes
settings-tab-handling = Handling
settings-tab-keys = Teclas
settings-tab-pad = Controle
settings-tab-video = Vídeo
settings-tab-sound = Som
settings-tab-versus = Versus
settings-page-first-keys = Teclas do J1
settings-page-second-keys = Teclas do J2
settings-page-second-handling = Handling do J2
settings-try-here = Teste aqui
settings-hint-page = Página
settings-hint-done = Pronto
settings-hint-undo = Desfazer
settings-hint-redo = Refazer
settings-hint-default = Padrão
settings-hint-add = Incluir
settings-hint-unbind = Limpar
settings-hint-reset = Redefinir
settings-hint-try = Testar
settings-hint-type = Digitar
settings-hint-set = Definir
settings-hint-cancel = Cancelar
settings-hint-empty-well = Limpar

## Settings: values. Each has room for about 10 letters.

settings-off = Não
settings-on = Sim
settings-custom = Pessoal
settings-auto = Auto
settings-initial-tap = Tocar
settings-initial-held = Segurar
settings-instant = Imediata
settings-cap-display = Monitor
settings-cap-none = Sem limite
settings-figures-minimal = Mínimo
settings-figures-standard = Padrão
settings-figures-full = Tudo
settings-seconds = { $seconds } s

## Settings: handling. A name has room for about 20 letters, and its sentence for two lines of 70.

settings-das = DAS
settings-das-about = Do toque em uma direção até o primeiro passo automático. As regras clássicas têm tempos próprios.
settings-arr = ARR
settings-arr-about = Tempo entre passos automáticos. Com 0, a peça vai direto à parede.
settings-dcd = DCD
settings-dcd-about = Espera dos passos automáticos após uma peça nova, um hold ou um giro.
settings-soft-drop = Queda suave
settings-soft-drop-about = Quantas vezes a queda suave é mais veloz que a gravidade.
settings-drop-guard = Trava de queda
settings-drop-guard-about = Ignora a queda rápida logo após fixar uma peça, para um toque duplo não soltar outra.
settings-cancel-das = Cancelar DAS
settings-cancel-das-about = Se uma direção precisa carregar de novo depois de ser interrompida pela outra.
settings-initial-rotation = Giro inicial
settings-initial-rotation-about = Gira a peça assim que ela surge, se você tocou a tecla antes ou se a está segurando.
settings-initial-hold = Hold inicial
settings-initial-hold-about = Guarda a peça assim que ela surge, se você tocou a tecla antes ou se a está segurando.
settings-kicks = Kicks
settings-kicks-about = No SRS+, os kicks do I são iguais dos dois lados. Cada um tem seus recordes.
settings-ghost = Sombra
settings-ghost-about = Mostra onde a peça vai cair.
settings-previews = Próximas
settings-previews-about = Quantas das próximas peças são mostradas.
settings-retry-countdown = Espera ao repetir
settings-retry-countdown-about = Tempo entre repetir e a primeira peça. Com 0, o jogo começa na hora.
settings-about-time = Frames: { $frames }. { $about }
settings-type-example = 133 ou 8f
settings-type-how = Digite milissegundos, como 133, ou frames, como 8f.
settings-type-factor = Digite um número de 1 a { $most }, ou inf para queda instantânea.
settings-type-range = { $count ->
    [one] Use de 0 a { $most } ms, ou seja, { $count } frame.
   *[other] Use de 0 a { $most } ms, ou seja, { $count } frames.
}

## Settings: video

settings-full-screen = Tela cheia
settings-full-screen-about = Alt+Enter ou F11 também faz isso.
settings-ui-scale = Escala da UI
settings-ui-scale-about = Em 100%, o jogo ocupa tudo o que a janela permite.
settings-frame-cap = Limite de fps
settings-frame-cap-about = Máximo de frames por segundo enquanto algo se move. Nunca atrasa uma tecla.
settings-present-mode = Apresentação
settings-present-mode-about = Auto é o modo mais rápido sem tearing. Immediate pode ter tearing. F3 mostra o modo em uso.
settings-frames-in-flight = Frames na fila
settings-frames-in-flight-about = Auto usa o mínimo que não freia a apresentação. Com mais, uma GPU lenta pode ficar mais fluida.
settings-figures = Dados
settings-figures-about = Mínimo mostra a meta e o relógio. Tudo inclui um painel, se couber na janela.
settings-reduced-motion = Menos movimento
settings-reduced-motion-about = Desliga efeitos, finais e esmaecimentos, e deixa o fundo parado.
settings-graphics = Gráficos
settings-graphics-about = Tente outra opção se a imagem travar ou sair errada.

## Settings: sound

settings-sound = Som
settings-sound-about = M também faz isso. Sem som, nenhum dispositivo é aberto.
settings-effects = Efeitos
settings-effects-about = Ao mover, girar, fixar e limpar.
settings-music = Música
settings-music-about = Acompanha o nível e a altura da pilha.
settings-piece-cues = Sons das peças
settings-piece-cues-about = Cada peça tem sua melodia, que toca quando ela passa a ser a próxima.
settings-piece-cue-volume = Volume das peças
settings-piece-cue-volume-about = A tecla de Ouvir as peças toca os sons da peça atual e da próxima.

## Settings: keys and pad

settings-scope-all = Todas
settings-scope-nes = NES
settings-scope-game-boy = Game Boy
settings-scope-arcade = Arcade
settings-rule-set = Regras
settings-action-unused = Não há nestas regras
settings-reset = Redefinir
settings-listening = Aperte…
settings-press-key = Aperte uma tecla para incluí-la, ou uma destas para tirá-la. Espere para cancelar.
settings-several-keys = Uma ação pode ter várias teclas.
settings-unbound = Nada está atribuído, então não dá para usar.
settings-reset-keys = Volta às teclas originais do jogo.
settings-reset-keys-to-all = Volta às teclas de Todas.
settings-press-button = Aperte um botão para incluí-lo, ou um destes para tirá-lo. Espere para cancelar.
settings-several-buttons = Uma ação pode ter vários botões.
settings-reset-buttons = Volta aos botões originais do jogo.
settings-reset-buttons-to-all = Volta aos botões de Todas.
settings-split-keys = Estas teclas só valem quando dois jogadores dividem o teclado.
settings-own-bindings = Estas regras têm comandos próprios.
settings-shared-bindings = As regras clássicas usam os comandos de Todas até você mudar algum delas.
settings-clash = Conflito: { $control } também é { $action }.
settings-action-of-player = { $action } do jogador { $player }
settings-too-many-controls = { $count ->
    [one] Uma ação aceita até { $count } tecla ou botão. Limpe-a primeiro.
   *[other] Uma ação aceita até { $count } teclas e botões. Limpe-a primeiro.
}

## Actions that keys and buttons are bound to. Each has room for about 22 letters.

action-left = Esquerda
action-right = Direita
action-soft-drop = Queda suave
action-hard-drop = Queda rápida
action-clockwise = Giro horário
action-anticlockwise = Giro anti-horário
action-half-turn = Giro de 180°
action-hold = Hold
action-pause = Pausa
action-retry = Repetir
action-undo = Desfazer
action-redo = Refazer
action-announce = Ouvir as peças
action-hint = Dica
action-copy = Copiar fumen
action-paste = Colar fumen

## Keys, as your language's keyboards print them. They are drawn on key caps, so abbreviate.

key-space = Espaço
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
key-shift = Shift
key-right-shift = Shift dir.
key-ctrl = Ctrl
key-right-ctrl = Ctrl dir.
key-alt = Alt
key-right-alt = Alt Gr
key-super = Super
key-right-super = Super dir.
key-caps-lock = Caps Lock
key-menu = Menu
key-numpad-enter = Num Enter
key-numpad = Num { $key }
key-left-shift = Shift esq.
key-left-ctrl = Ctrl esq.
key-left-alt = Alt esq.
key-left-super = Super esq.

## A gamepad

pad-dpad = D-pad { $arrow }
pad-stick = Analóg. { $arrow }

## Themes

name-themes = Temas
name-themes-about = Fundos, blocos, efeitos e sons. Copie um para criar o seu.
themes-title = Temas
themes-automatic = Automático
themes-automatic-about = O tema padrão, e um visual próprio para cada conjunto de regras clássicas.
themes-edit-file = Edite este arquivo. O jogo muda ao salvá-lo.
themes-install = Para instalar um tema, arraste o zip ou a pasta para esta janela.
themes-hint-preview = Prévia
themes-hint-use = Usar
themes-hint-copy = Editar cópia

## Versus: names that records and replays keep

name-versus = Versus
name-versus-about = Limpe linhas para enviar lixo a um bot de dez níveis ou a outro jogador.
name-score-match = Duelo de pontos
name-score-match-about = Dois jogadores, as mesmas peças e as regras do NES. Vence quem fizer mais pontos.
name-attack-league = Liga
name-attack-standard = Padrão
name-nes-level = NES nível { $count }
name-bot = Bot { $count }
name-two-players = Dois jogadores
name-you-against-bot = Você vs Bot { $count }
name-first-against-second = Jogador 1 vs Jogador 2

## Versus: set-up

versus-row-opponent = Oponente
versus-row-controls = Comandos
versus-row-level = Nível
versus-row-first-to = Primeiro a
versus-row-start-level = Nível inicial
versus-row-attack = Ataque
versus-built-in-bot = Bot do jogo
versus-second-player = Segundo jogador
versus-own-bot = { $name } (seu)
versus-split-keyboard = Teclado dividido
versus-keys-and-pad = Teclado+controle
versus-two-pads = 2 controles
versus-terms = Primeiro a { $count } · { $rules }
versus-you = Você
versus-player = Jogador { $number }
versus-bot-speed = { $pieces } peças por segundo
versus-lost-opponent = { $name } não está mais entre os bots de settings.ron. Escolha outro oponente.
versus-about-opponent = Os programas Tetris Bot Protocol de settings.ron também aparecem aqui.
versus-about-external-level = Em outro programa, o nível só define a velocidade.
versus-about-level = De 1 a 10. Cada nível é mais rápido e decide melhor.
versus-about-split-keyboard = Cada jogador usa metade do teclado.
versus-about-pads = Depois que a partida começar, aperte um botão em cada controle para entrar.
versus-about-first-to = Rodadas para vencer a partida. Os dois recebem as mesmas peças.
versus-about-score = Vence quem fizer mais pontos. Quem ainda está jogando pode virar até chegar ao topo.
versus-about-league = Toda peça faz spin, combos multiplicam, e quebrar um back-to-back longo dispara uma onda de lixo.
versus-about-standard = Só T-spins contam, combos somam por uma tabela, e um perfect clear envia 10.
versus-hint-start = Iniciar
versus-hint-keys = Teclas e handling
versus-hint-seed = Seed
versus-about-bot = Ele vê o que você vê e joga com as mesmas regras e os mesmos movimentos.
versus-start = Iniciar partida

## Versus: the match

versus-keyboard = Teclado
versus-pad = Controle
versus-first-pad = 1º controle a apertar
versus-second-pad = 2º controle a apertar
versus-left-keys = Teclas esq.
versus-right-keys = Teclas dir.
versus-pad-number = Controle { $number }
versus-pad-unplugged = Controle descon.
versus-no-pad = Sem controle
versus-join = Aperte um botão para entrar
versus-round = Rodada { $number }
versus-hint-pause = Pausa
versus-hint-restart = Reiniciar
versus-hint-go-on = Seguir
versus-hint-rematch = Revanche
versus-hint-same = Mesmas peças
versus-hint-watch = Rever rodada
versus-hint-review = Analisar
versus-hint-set-up = Opções
versus-hint-menu = Menu
versus-hint-again = Repetir

## Versus: results

versus-bot-failed = { $name } não iniciou
versus-bot-remedy = O comando dele em settings.ron deve iniciar um programa Tetris Bot Protocol, pelo caminho completo ou pelo PATH. Corrija-o e reinicie o jogo, ou escolha outro oponente em Opções.
versus-seed = Seed { $seed }
versus-you-win = Você venceu
versus-wins = { $name } venceu
versus-figure-attack = Ataque
versus-figure-per-minute = Por minuto
versus-figure-per-piece = Por peça
versus-figure-speed = Peças / s
versus-figure-pieces = Peças
versus-figure-quads = Quads
versus-figure-spins = Spins
versus-figure-best-score = Máx. pontos
versus-figure-lines = Linhas
versus-figure-tetrises = Tetris
versus-figure-tetris-rate = Taxa de tetris
versus-you-won = Você venceu
versus-won = { $name } venceu
versus-draw = Empate
versus-scores = { $first } a { $second }
versus-both = Ambos
versus-lost-top-out = { $name }: pilha no topo
versus-lost-block-out = { $name }: saída tampada
versus-lost-lock-out = { $name }: peça para fora
versus-lost-garbage = { $name }: estouro por lixo
versus-lost-outpaced = { $name }: ritmo menor
versus-lost-forfeit = { $name }: desistência

## Practice: a free board with undo, painting and hints

name-practice = Prática
name-practice-about = Desfaça, pinte o campo, defina a fila, consulte o bot, treine finesse, cole um fumen.
practice-at-level = { $rules } · nível { $level }
practice-no-gravity = { $rules } · sem queda
practice-clean = Seguidas
practice-faults = Erros
practice-due = A subir
practice-pieces = Peças
practice-lines = Linhas
practice-attack = Ataque
practice-score = Pontos
practice-complete = Concluído
practice-topped-out = Pilha no topo
practice-play-on = Desfaça, repita ou apague blocos para continuar.
practice-page = Página { $number } de { $total }
practice-waiting = Em espera
practice-waiting-why = Nada cai até sua próxima jogada.
practice-welcome = Seu campo
practice-welcome-how = Arraste no campo para pintar; com o botão direito, para apagar.
practice-paint = Pintar
practice-paint-gap = A linha fica com um vão, pois cheia ela sumiria.

## Practice: what keys do, along the bottom. Keep these short. Some are also in the menu of tools

practice-resume = Continuar
practice-hint-set = Definir
practice-hint-field = Fila ou hold
practice-hint-append = Pôr no fim
practice-hint-cancel = Cancelar
practice-hint-deal = Sortear fila
practice-hint-close = Fechar
practice-hint-tools = Recursos
practice-next-page = Próx. página
practice-undo = Desfazer
practice-redo = Refazer
practice-advice = Dica
practice-hint-queue = Fila
practice-retry = Repetir
practice-perfect-clear = Perfect clear
practice-hint-chance = Chance
practice-hint-paste = Colar
practice-hint-copy = Copiar

## Practice: the menu of tools. A tool and its state share a row of about 34 letters

practice-tools = Recursos de prática
practice-on = Sim
practice-off = Não
practice-gravity = Gravidade
practice-drill = Treino de finesse
practice-chance = Chance de PC
practice-retry-pattern = Com seu padrão
practice-retry-setup = Da sua posição
practice-retry-new = Com peças novas
practice-new-board = Esvaziar campo
practice-set-queue-hold = Definir fila e hold
practice-set-queue = Definir fila
practice-paste-fumen = Colar um fumen
practice-copy-fumen = Copiar como fumen
practice-previous-page = Página anterior
practice-back-to-replay = Voltar ao replay
practice-quit = Sair para o menu
practice-modern-only = Só regras modernas
practice-needs-modern = Este recurso exige as regras modernas, e estas são as do { $rules }.

## Practice: hints and the finesse drill

practice-place = Coloque o { $piece }.
practice-hold-and-place = Use o hold e coloque o { $piece }.
practice-key-held = Segure { $key }
practice-thinking = Pensando…
practice-no-advice = Sem dica
practice-no-piece = Não há peça em jogo.
practice-no-place = Esta peça não tem para onde ir.
practice-fault = Erro de finesse
practice-fault-drop = { $count ->
    [one] { $count } toque, quando bastava soltar.
   *[other] { $count } toques, quando bastava soltar.
}
practice-fault-moves = { $count ->
    [one] { $count } toque, e o mínimo é { $needed }.
   *[other] { $count } toques, e o mínimo é { $needed }.
}

## Practice: the guide to a perfect clear. Here "a clear" is always a perfect clear

practice-guide-verdict = Sim ou não
practice-guide-steps = Passos
practice-searching = Buscando…
practice-search-stopped = A busca foi interrompida.
practice-clear-exists = { $count ->
    [one] Existe um, com { $count } peça.
   *[other] Existe um, com { $count } peças.
}
practice-clear-step = PC: { $number } de { $total }
practice-no-clear = Sem PC
practice-clear-too-tall = A pilha passa de { $rows } linhas, o limite da busca.
practice-clear-none = { $count ->
    [one] Nenhum de até { $rows } linhas com { $count } peça conhecida.
   *[other] Nenhum de até { $rows } linhas com as { $count } peças conhecidas.
}

## Practice: the chance of a perfect clear, over all the queues of pieces that a pattern stands for

practice-chance-no-height = Não cabe aqui um PC de até { $rows } linhas: o total de células vazias deve ser múltiplo de quatro.
practice-chance-too-short = { $count ->
    [one] Este PC leva { $count } peça. Aumente o padrão, como em { $longer }.
   *[other] Este PC leva { $count } peças. Aumente o padrão, como em { $longer }.
}
practice-chance-too-many = O padrão gera mais de 5 000 000 de filas; fixe as primeiras peças, como em TI,*p5, ou encurte-o.
practice-chance-queues = Filas, com o hold vazio
practice-chance-rows = Linhas a limpar
practice-chance-progress = { $percent }% das filas verificadas
practice-chance-solved = { $count ->
    [one] { $solved } de { $count } fila
   *[other] { $solved } de { $count } filas
}

## Practice: typing the queue. Keep the pieces' letters, patterns such as T,[^T]p4, and all between backticks

practice-queue-title = Defina as peças
practice-queue-field = Fila, desde a peça em jogo
practice-hold-field = Hold
practice-queue-help = Digite I, O, T, S, Z, J ou L, ou um padrão como T,[^T]p4 para sortear a cada tentativa. Depois vêm peças aleatórias.
practice-queue-letters = As peças são I, O, T, S, Z, J e L.
practice-queue-too-long = { $count ->
    [one] A fila aceita até { $count } peça.
   *[other] A fila aceita até { $count } peças.
}
practice-pattern-unknown = { $symbol } não significa nada aqui; escreva as peças como IJLOSTZ, `*`, `[SZ]` ou `[^T]p4`.
practice-pattern-unclosed = Um `[` não foi fechado; inclua `]`.
practice-pattern-count = Um conjunto precisa de uma peça, e seu `p`, de um número de 1 ao seu tamanho.
practice-pattern-length = Um padrão tem de 1 a 1000 partes.

## Practice: copying and pasting. A fumen is one or more pages of boards, shared as text; keep that word

practice-copied = Copiado
practice-copied-what = O campo, a fila e o hold foram copiados como fumen.
practice-not-copied = Não copiado
practice-not-pasted = Não colado
practice-no-clipboard = Sem área de transf.
practice-cut-off = Cortado
practice-cut-off-why = Este campo é mais alto que o destas regras.
practice-reason = { $why }.

## Why a fumen was refused. These stand alone or follow "Not added:", so they have no capital and no full stop

practice-fumen-none = isto não é um fumen; use um texto que comece com v115@, ou um link que contenha um
practice-fumen-version = este fumen é { $version }; abra-o em um editor de fumen e copie de novo como v115
practice-fumen-character = o fumen contém { $character }; copie de novo, sem mais nada
practice-fumen-cut-short = o fumen está cortado na página { $page }; copie-o inteiro
practice-fumen-damaged = o fumen está corrompido na página { $page }; copie de novo, sem mais nada
practice-fumen-followed = há outro texto após a página { $page } do fumen; copie-o inteiro, sem mais nada
practice-fumen-no-pages = o fumen não tem páginas; precisa de pelo menos uma
practice-fumen-many-pages = o fumen tem mais de { $most } páginas; divida-o
practice-fumen-too-tall = o campo da página { $page } é alto demais; um fumen comporta 23 linhas

## Openers: the list. An opener is a well-known way to stack the first bags, a bag being one each of the seven pieces

name-openers = Openers
name-openers-about = Aprenda as aberturas mais conhecidas e suas continuações, ou inclua a sua com um fumen.
openers-progress = Feitos: { $built } de { $total }
openers-not-tried = Nunca tentado
openers-score = { $successes } de { $attempts }
openers-train = Treinar
openers-bags-fit = Bags aptas
openers-built = Feitos
openers-choose = Escolher
openers-added-but = Incluído, mas { $why }.
openers-added-as-but = Incluído como { $file }, mas { $why }.
openers-added-without = { $count ->
    [one] Incluído, menos { $count } página. O arquivo diz por quê.
   *[other] Incluído, menos { $count } páginas. O arquivo diz por quê.
}
openers-added-as-without = { $count ->
    [one] Incluído como { $file }, menos { $count } página. O arquivo diz por quê.
   *[other] Incluído como { $file }, menos { $count } páginas. O arquivo diz por quê.
}
openers-not-added = Não incluído: { $why }.
openers-earns-nothing = Preparo
openers-earns-single = T-spin single
openers-earns-double = T-spin double
openers-earns-triple = T-spin triple
openers-earns-both = T-spin e PC

## Openers: the trainer. A build is one way to make a step of an opener. $piece is a piece's letter, such as T

openers-hint-deal = Novas peças
openers-hint-hide = Tirar contorno
openers-hint-show = Ver contorno
openers-hint-list = Ver openers
openers-no-bag = Nenhuma primeira bag serve. Confira o primeiro passo.
openers-too-many-ways = Há maneiras demais de montar este opener. Use menos células ? no arquivo dele.
openers-deal-stopped = O sorteio foi interrompido.
openers-dealing = Sorteando…
openers-opener = Opener
openers-attempts = Tentat.
openers-streak = Seguidos
openers-miss = Erro
openers-finished = Concluído
openers-step = Passo { $number } de { $total }
openers-passed-over = Novo sorteio: não há forma para { $bag }.
openers-passed-over-several = { $count ->
    [one] Novo sorteio: não há forma para { $count } bag, como { $bag }.
   *[other] Novo sorteio: não há forma para { $count } bags, como { $bag }.
}
openers-from-memory = De memória. Vale qualquer forma que sirva, ou seu espelho.
openers-hold-and-place = Use o hold e coloque o { $piece }.
openers-mirrored = Espelhada.
openers-build = Forma: { $name }.
openers-build-mirrored = Forma: { $name }, espelhada.
openers-miss-place = Nenhuma forma para esta fila tem o { $piece } aí.
openers-miss-single = Esse T era para um T-spin single.
openers-miss-double = Esse T era para um T-spin double.
openers-miss-triple = Esse T era para um T-spin triple.
openers-miss-order = Com o { $piece } aí agora, o resto não encaixa nesta ordem.
openers-miss-hold = Esse hold trouxe o { $piece }, que ainda não tem lugar.
openers-clean = Feito sem erros.
openers-clean-no-follow-up = Feito sem erros. Não há continuação para as próximas peças.
openers-not-clean = Feito, mas depois de errar ou desfazer, então não conta.

## Puzzles

puzzles-progress = Resolvidos: { $done } de { $total }
puzzles-play = Jogar
puzzles-hint-solution = Ver solução
puzzles-hint-next = Próx. puzzle
puzzles-hint-list = Ver puzzles
puzzles-your-turn = Sua vez
puzzles-do-the-same = Repita e faça igual
puzzles-solved = Resolvido
puzzles-on-to-next = Vamos ao próximo
puzzles-last = Esse foi o último
puzzles-not-yet = Ainda não

## The coach: what a game is judged by

coach-aim-attack = ataque e segurança
coach-aim-speed = pilha limpa e rapidez
coach-aim-dig = economia de peças
coach-aim-score = pontos
coach-aim-classic = buracos, queimas e timing

## The coach: what is wrong with a move

coach-misdrop-left = Um misdrop: o lugar era uma coluna à esquerda.
coach-misdrop-right = Um misdrop: o lugar era uma coluna à direita.
coach-misses-clear = Isso perde um perfect clear.
coach-misses-clear-in = { $count ->
    [one] Isso perde um perfect clear em { $count } peça.
   *[other] Isso perde um perfect clear em { $count } peças.
}
coach-misses-single = Isso perde o { $piece }-spin single que está pronto.
coach-misses-double = Isso perde o { $piece }-spin double que está pronto.
coach-misses-triple = Isso perde o { $piece }-spin triple que está pronto.
coach-misses-single-in = { $count ->
    [one] Isso perde um { $piece }-spin single possível com { $count } peça.
   *[other] Isso perde um { $piece }-spin single possível com { $count } peças.
}
coach-misses-double-in = { $count ->
    [one] Isso perde um { $piece }-spin double possível com { $count } peça.
   *[other] Isso perde um { $piece }-spin double possível com { $count } peças.
}
coach-misses-triple-in = { $count ->
    [one] Isso perde um { $piece }-spin triple possível com { $count } peça.
   *[other] Isso perde um { $piece }-spin triple possível com { $count } peças.
}
coach-wastes-t = Isso gasta um T que podia ficar guardado para um spin.
coach-covers-garbage = Isso tampa o buraco do lixo na coluna { $column }.
coach-blocks-well = Isso bloqueia o poço na coluna { $column }.
coach-covers-hole = Isso tampa um buraco na coluna { $column }.
coach-covers-cells = { $count ->
    [one] Isso tampa { $count } célula vazia, na coluna { $column }.
   *[other] Isso tampa { $count } células vazias, na coluna { $column }.
}
coach-breaks-chain = Esta limpeza quebra o back-to-back.
coach-stacks-high = { $count ->
    [one] Isso sobe a pilha para { $count } linha.
   *[other] Isso sobe a pilha para { $count } linhas.
}
coach-rough-surface = Isso deixa um relevo irregular, onde pouca peça encaixa.
coach-forces-holes = Assim, as peças à vista deixam mais buracos.
coach-loses-attack = { $count ->
    [one] Assim, as peças à vista enviam { $count } linha a menos.
   *[other] Assim, as peças à vista enviam { $count } linhas a menos.
}
coach-clears-less = { $count ->
    [one] Assim, as peças à vista limpam { $count } linha a menos.
   *[other] Assim, as peças à vista limpam { $count } linhas a menos.
}

## The coach: bad habits

coach-habit-misdrop = Errar por uma coluna
coach-habit-perfect-clear = Perder perfect clears
coach-habit-spin = Perder spins
coach-habit-wasted-t = Desperdiçar o T
coach-habit-garbage = Tampar buracos do lixo
coach-habit-well = Bloquear o poço
coach-habit-hole = Deixar buracos
coach-habit-chain = Quebrar o back-to-back
coach-habit-height = Empilhar alto demais
coach-habit-surface = Deixar relevo irregular
coach-habit-previews = Não olhar as próximas
coach-habit-keys-i = Teclas a mais com o I
coach-habit-keys-j = Teclas a mais com o J
coach-habit-keys-l = Teclas a mais com o L
coach-habit-keys-o = Teclas a mais com o O
coach-habit-keys-s = Teclas a mais com o S
coach-habit-keys-t = Teclas a mais com o T
coach-habit-keys-z = Teclas a mais com o Z
coach-habit-stall = Hesitar muito
coach-habit-stall-hold = Hesitar muito no hold
coach-habit-burn = Queimar linhas

## Review: why there is none

review-no-game = Não há partida para analisar.
review-failed = Sem análise: { $reason }.
review-no-pieces = nenhuma peça foi colocada, então não há o que analisar
review-too-long = a partida passa do limite de 10 000 peças; analise uma mais curta
review-stopped = a análise foi interrompida

## Review

review-title = Análise
review-working = Analisando
review-habits = O que melhorar
review-no-hole = Isso não cria buracos.
review-mended = Foi logo corrigido, ou era difícil evitar.
review-as-good = Tão boa quanto a do bot em { $aim }.
review-sound = Boa jogada em { $aim }.
review-show-line = Ver variante
review-hide-line = Ocultar variante
review-try = Tentar de novo
review-piece = Peça { $number } de { $total } · { $grade }
review-grade-best = ideal
review-grade-fine = boa
review-grade-slip = lapso
review-grade-blunder = erro
review-yours = A sua
review-better = Melhor
review-hint-piece = Peça
review-hint-mistake = Próx. erro
review-hint-delay = Próx. demora
review-hint-line = Variante
review-hint-player = Próx. jogador
review-accuracy = Precisão
review-count-best = Ideal
review-count-fine = Boas
review-count-slips = Lapsos
review-count-blunders = Erros
review-better-hold = Melhor: use o hold e ponha o { $piece } no contorno.
review-better-place = Melhor: o { $piece } no contorno.
review-extra-keys = { $count ->
    [one] Você usou { $count } tecla para chegar aí, e o mínimo é { $fewest }: { $keys }.
   *[other] Você usou { $count } teclas para chegar aí, e o mínimo é { $fewest }: { $keys }.
}
review-key-list = { $list }, { $key }
review-key-left = esq.
review-key-right = dir.
review-key-far-left = até a parede esq.
review-key-far-right = até a parede dir.
review-key-clockwise = giro horário
review-key-anticlockwise = giro anti-horário
review-key-soft-drop = queda suave
review-key-drop = soltar
review-seconds = { $number } s
review-stall = Hesitação: { $time } a mais que o seu normal.
review-burn = { $count ->
    [one] Queima { $count } linha.
   *[other] Queima { $count } linhas.
}
review-drought = { $count ->
    [one] Encerra uma seca de { $count } peça.
   *[other] Encerra uma seca de { $count } peças.
}
review-no-habits = Nada a destacar.
review-once = 1 vez
review-times = { $count ->
    [one] { $count } vez
   *[other] { $count } vezes
}
review-splits = Parciais
review-splits-to-best = Vs recorde
review-no-splits = Não há
review-box-next = Próxima
review-box-hold = Hold
review-line = Variante
review-line-move = { $number }/{ $total }
review-delay-finesse = Finesse
review-delay-stall = Hesitação
review-delay-burn = Queima
review-delay-drought = Seca

## Drills

name-drills = Treinos
name-drills-about = Os erros das partidas que você analisou. O que você errar volta até você aprender.
drill-none = Não há o que treinar. Analise uma partida pelo resultado ou pelo replay, e os piores erros dela virão para cá.
drill-left = Restam: { $count }
drill-try = Tentativa
drill-your-move = Sua vez
drill-find-better = Ache uma jogada melhor que a sua.
drill-place-again = Coloque esta peça de novo.
drill-judged-for = É avaliada em { $aim }. Vá com calma.
drill-same = A mesma jogada
drill-same-about = Foi o que você jogou na partida.
drill-better = Melhor
drill-best-about = É tão boa quanto a jogada do bot.
drill-better-about = É melhor do que a que você fez.
drill-worse = Pior
drill-worse-about = É pior do que a que você fez.
drill-equal = Dá na mesma
drill-equal-about = É mais ou menos igual à que você fez.
drill-missed = Errou, então logo ela volta em Treinos.
drill-right-once = Certo. Acerte mais uma vez em Treinos, e ela sai.
drill-learnt = Certo. Ela não está mais nos seus treinos.
drill-again = Tentar de novo
drill-next = Próximo
drill-back = Voltar
drill-hint-practice = Abrir na Prática

## Records

name-records = Recordes
name-records-about = Seus recordes, seu progresso e o replay de cada partida.
records-none = Termine uma partida, e ela ficará aqui.
records-watched = Assistiu a { $count }
records-won = Venceu { $won } de { $count }
records-hint-order = Ordem ou coach
records-hint-review = Analisar
records-hint-games = Partidas
records-hint-replay = Ver replay
records-order-latest = Últimas
records-order-best = Melhor
records-order-attack = Ataque
records-order-coach = Coach
records-no-ranked = Nenhuma partida válida
records-attack-trend = { $count ->
    [one] Ataque por minuto em { $count } partida
   *[other] Ataque por minuto em { $count } partidas
}
records-trend = { $count ->
    [one] Progresso em { $count } partida
   *[other] Progresso em { $count } partidas
}
records-games = { $count ->
    [0] { $count } partidas
    [one] { $count } partida
   *[other] { $count } partidas
}
records-finesse = Finesse
records-tetris-rate = Taxa de tetris
records-summary = Linhas { $lines }  ·  Peças { $pieces }  ·  Teclas / peça { $keys }  ·  { $name } { $share }
records-speed = { $pieces } / s
records-mark-attack = ataque { $rows }
records-mark-grade = grau { $grade }
records-mark-best = recorde
records-mark-paused = pausada
records-mark-seeded = com seed
records-at-end = No fim
records-no-replay = Sem replay
records-accuracy = Precisão, agora { $percent }%
records-no-reviews = Nenhuma partida analisada
records-attempts = { $count ->
    [0] { $count } tentativas, { $restarted }
    [one] { $count } tentativa, { $restarted }
   *[other] { $count } tentativas, { $restarted }
}
records-restarted = { $count } com reinício
records-habits-of-one = Hábitos da última partida
records-habits = { $count ->
    [one] Hábitos de { $count } partida
   *[other] Hábitos das últimas { $count } partidas
}

## Replay

replay-none = Não há replay para ver.
replay-speed = Veloc.
replay-paused = Pausado
replay-player-1 = Jogador 1
replay-player-2 = Jogador 2
replay-keys = Teclas
replay-hint-pause = Pausa
replay-hint-seek = Pular
replay-hint-play = Seguir
replay-hint-step = Passo
replay-hint-take = Assumir
replay-hint-take-1 = Assumir J1
replay-hint-take-2 = Assumir J2
replay-hint-review = Analisar
replay-hint-board = Próx. campo
replay-players = { $count ->
    [one] { $count } jogador
   *[other] { $count } jogadores
}
replay-stack = Pilha

## Online: names in the menu, in records and in the choices of a room

name-online = Online
name-online-about = Jogue contra até sete pessoas, na sua rede ou por um servidor. Não precisa de conta.
name-online-watched = Assistida
name-online-round = Rodada { $count }
name-online-game = Jogo
name-online-battle = Batalha
name-online-race = Corrida
name-online-nes-score = Pontos NES
name-online-mode = Modo
name-online-start-level = Nível inic.
name-online-first-to = Primeiro a

## Online: finding or hosting a room

online-host = Criar uma sala
online-join = Sala de { $name }
online-address = Entrar por endereço
online-name = Seu nome
online-host-about = Abre uma sala neste computador. Quem está na sua rede a vê nesta tela.
online-join-about = Você pode jogar ou assistir, mesmo no meio de uma partida.
online-address-about = Digite ou cole o endereço de um host ou o link de uma sala. O de um servidor abre uma sala nova nele.
online-name-about = Como os outros veem você na sala.
online-address-example = Por exemplo, 192.168.1.20:7447 ou um link como wss://example.org/K7QX2-M4ABC.
online-name-limit = Até 20 caracteres.
online-bad-address = Endereço inválido: { $error }.
address-malformed = escreva como 192.168.1.20:7447, ou cole o link de uma sala
address-no-code = o link de uma sala termina em um código como K7QX2-M4ABC; o de um servidor, em barra
online-network = Na sua rede
online-cannot-look = Não foi possível buscar salas: { $reason }. Entre por endereço.
online-looking = Buscando salas. Se a de um amigo não aparecer, entre pelo endereço do lobby dele.
online-rooms-open = { $count ->
    [one] Há { $count } sala aberta.
   *[other] Há { $count } salas abertas.
}
online-hint-watch = Assistir
online-hint-paste = Colar link

## Online: typing with the keys on screen

prompt-space = Espaço
prompt-erase = Apagar
prompt-done = OK
prompt-hint-paste = Colar

## Online: the lobby of a room

lobby-first-to = Primeiro a { $count }
lobby-you-are-ready = Tudo pronto
lobby-press-ready = Aperte para confirmar
lobby-chat = Chat
lobby-chat-empty = Digite aqui
lobby-bot = Incluir bot
lobby-door = Porta
lobby-door-open = Aberta
lobby-door-locked = Trancada
lobby-seat = Vaga
lobby-seat-play = Jogar
lobby-seat-watch = Assistir
lobby-invite = Convite
lobby-too-large = { $mode } é grande demais para enviar à sala. Escolha outro modo.
lobby-seats-taken = Não há mais vagas.
lobby-bot-locked-out = Abra a porta antes. Um bot entra como qualquer um.
lobby-bot-failed = O bot não pôde iniciar: { $error }.
lobby-copied = { $address } copiado. Os outros colam em Online.
lobby-hint-keys = Teclas e handling
lobby-hint-match = Partida
lobby-hint-leave = Sair
lobby-hint-ready = Pronto
lobby-hint-not-ready = Não pronto
lobby-hint-send = Enviar
lobby-hint-add = Incluir
lobby-hint-copy = Copiar
lobby-hint-players = Jogadores
lobby-hint-choices = Opções

## Online: what keeps the next match from beginning. At most 35 letters.

lobby-link-down = A conexão caiu. Reconectando…
lobby-under-way = Partida em andamento
lobby-bots-idle = Bots só usam as regras modernas
lobby-waiting-for-more = Esperando mais jogadores
lobby-waiting-for-you = Esperando você
lobby-waiting-for-host = Esperando o host
lobby-waiting-for = Esperando { $name }
lobby-some-ready = Prontos: { $count } de { $all }

## Online: the list of players, and chat

members-ping = Ping
members-handicap = Handicap
members-players = Jogadores
members-away = Sem rede
members-watching = Assistindo
members-sits-out = Não joga
members-ready = Pronto
members-not-ready = Não pronto
members-milliseconds = { $time } ms
members-host = { $name } (host)
members-remove-question = Remover { $name }?
members-remove = Remover
members-keep = Deixar ficar
members-remove-about = A pessoa pode voltar, se você não trancar a porta.
chat-empty = Ninguém disse nada ainda.
chat-line = { $name }: { $line }
chat-say = Dizer algo
chat-say-about = Todos na sala vão ver.

## Online: the menus and messages of a room

room-joining = Entrando…
room-not-joined = Não foi possível entrar
room-parted = Fora da sala
room-back = Voltar
room-menu = A partida continua
room-menu-about = Não dá para pausar uma partida com outras pessoas.
room-resume = Voltar ao jogo
room-lobby = Lobby
room-give-up = Desistir da rodada
room-end = Encerrar partida
room-end-question = Encerrar a partida?
room-end-about = Ninguém vence. A sala continua aberta.
room-play-on = Continuar
room-leave = Sair da sala
room-leave-question = Sair da sala?
room-stay = Ficar
room-leave-closes = Isso fecha a sala para todos.
room-leave-locked = A porta está trancada, então você não poderá voltar.
room-leave-open = Você pode entrar de novo.
room-hint-menu = Menu
room-hint-target = Mudar alvo
room-hint-next-board = Próx. campo
room-hint-watch = Rever rodada
room-hint-review = Analisar
room-hint-rematch = Revanche

## Online: a round. These are drawn on every frame, so use no selectors.

round-number = Rodada { $number }
round-you = Você
round-no-replay = O replay não foi salvo: { $error }
round-watching = { $number } assistindo
round-behind = { $points } atrás
round-ahead = { $points } à frente
round-tied = Empate
round-players-left = { $number } de pé
round-link-down = A conexão caiu. Continue jogando enquanto ela volta.
round-target-attacker = Alvo: quem ataca você ({ $name })
round-target-highest = Alvo: a pilha mais alta ({ $name })
round-target-picked = Alvo: sua escolha ({ $name })
round-target-in-turn = Alvo: um por vez ({ $name })

## Online: the results of a match

match-you-win = Você venceu
match-no-winner = Sem vencedor
match-winner = { $name } venceu
match-rematch = Revanche: { $state }
match-column-wins = Vitórias
match-column-speed = Peças/s
match-column-attack = Ataque
match-column-per-minute = Por min
match-column-per-piece = Por peça
match-column-received = Recebido
match-column-lines = Linhas
match-column-best-score = Máx. pontos
match-has-left = Saiu
match-unfinished = Incompleta
match-draw = Empate
match-round-winner = { $name } venceu
match-placed = { $name }: { $place }, { $result }

## Online: why the player is no longer in a room, or was not let in. A link is a network connection, unless it is checked or asked for.

farewell-host-left = O host saiu, então a sala foi fechada.
farewell-match-over = A sala era para uma só partida e foi fechada.
farewell-server-stopped = O servidor está parando, então a sala foi fechada.
farewell-removed = O host removeu você da sala.
farewell-full = A sala está cheia. Tente de novo quando alguém sair.
farewell-locked = A sala está trancada. Peça ao host para abri-la.
farewell-no-bots = A sala usa regras clássicas, e um bot só joga com as modernas.
farewell-no-such-room = Não há sala com esse código. Confira o link ou peça um novo.
farewell-busy = Não há lugar para você agora. Tente de novo em um minuto.
farewell-forgotten = Você não está mais na sala: ficou muito tempo sem conexão, ou ela fechou. Entre de novo.
farewell-misbehaved = O host não entendeu o que seu jogo enviou, ou ele enviou demais. Entre de novo.
parting-left = Você saiu da sala.
parting-lost = O host saiu, ou a conexão com ele caiu. Nada chega há mais de dez segundos.
parting-nonsense = O outro lado não age como uma sala do Downstack, então a conexão foi encerrada.
parting-room-is-newer = A sala usa o Downstack { $theirs }, e você tem o { $own }. Eles não são compatíveis; atualize seu jogo.
parting-room-is-older = A sala usa o Downstack { $theirs }, e você tem o { $own }. Eles não são compatíveis; peça ao host para atualizar.
parting-cannot-start = Este computador não pôde abrir uma sala ou conexão: { $reason }. Feche outros programas e tente de novo.
parting-unreachable = Nenhuma sala responde aí: { $reason }. Confira o endereço e se o firewall do host libera a entrada.

## Online: why no room answers. Each follows a colon, and "it" is the other computer.

parting-web-server = um servidor web diz { $status }
name-unreachable-timeout = tempo esgotado
name-unreachable-silent = ele não diz nada
name-unreachable-stranger = quem responde não é o Downstack
name-unreachable-certificate = este computador não confia no certificado dele
name-unreachable-no-tls = ele não usa TLS; tente ws:// em vez de wss://
name-unreachable-refused = conexão recusada
name-unreachable-reset = conexão cortada
name-unreachable-host = host inacessível
name-unreachable-network = rede inacessível

## Modes

name-mode-sprint = Sprint
name-mode-sprint-about = Limpe as linhas o mais rápido que puder.
name-mode-marathon = Maratona
name-mode-marathon-about = Pontue; a velocidade sobe a cada dez linhas.
name-mode-ultra = Ultra
name-mode-ultra-about = Pontue ao máximo em dois minutos.
name-mode-cheese = Cheese
name-mode-cheese-about = Cave por fileiras de lixo.
name-mode-survival = Resistência
name-mode-survival-about = Aguente enquanto o lixo sobe, cada vez mais rápido.
name-mode-combo = Combo
name-mode-combo-about = Limpe uma linha com cada peça, em um poço de quatro colunas.
name-mode-puzzles = Puzzles
name-mode-puzzles-about = Da primeira linha aos spins e perfect clears.
name-mode-zen = Zen
name-mode-zen-about = Sem meta e sem derrota. Continua de onde você parou.
name-mode-nes = NES
name-mode-nes-about = As regras do console de 1989, frame a frame.
name-mode-gameboy = Game Boy
name-mode-gameboy-about = As regras do portátil de 1989, em campo mais baixo.
name-mode-arcade = Arcade
name-mode-arcade-about = Chegue ao nível 999, em até 20 G, valendo um grau.
name-mode-nes-drills = Treinos NES
name-mode-nes-drills-about = As partes difíceis de um jogo de NES, sem espera.
name-mode-perfect-clear = Perfect clear
name-mode-perfect-clear-about = Esvazie o campo quantas vezes puder.
name-mode-invisible = Invisível
name-mode-invisible-about = Limpe 40 linhas de memória. A pilha reaparece no fim.
name-mode-20g = 20 G
name-mode-20g-about = As peças caem na hora e se fixam mais cedo a cada nível.
name-group-classic = Clássicos
name-group-challenge = Desafios

## Rule sets

name-rules-modern = Modernas

## Options of modes

name-option-lines = Linhas
name-option-endless = Sem fim
name-option-level = Nível
name-option-rows = Fileiras
name-option-garbage = Lixo
name-option-gentle = Leve
name-option-normal = Normal
name-option-fierce = Feroz
name-option-ends = Acaba
name-option-at-a-break = Ao quebrar
name-option-gravity = Gravidade
name-option-off = Não
name-option-type = Tipo
name-option-a = A
name-option-b = B
name-option-height = Altura
name-option-region = Região
name-option-ntsc = NTSC
name-option-pal = PAL
name-option-heart = Coração
name-option-on = Sim
name-option-drill = Treino
name-option-transition = Transição
name-option-tapping = Tapping
name-option-well = Poço
name-option-left = Esq.
name-option-right = Dir.
name-option-pieces = Peças
name-option-fades-in = Some em
name-option-no-time = 0 s
name-option-seconds = { $count } s
name-option-level-number = Nível { $count }
name-option-puzzle = Puzzle

## Tasks of the NES drills

name-task-transition = Pontue na primeira subida de nível, de 120 a 150 linhas.
name-task-level-29 = Limpe o máximo de linhas, a uma linha por frame.
name-task-tapping = Leve cada barra ao poço com toques. A pilha sempre volta.

## Details of modes

name-detail-4-wide-unbroken = 4-wide, sem quebrar
name-detail-4-wide-100-pieces = 4-wide, 100 peças
name-detail-a-type = Tipo A
name-detail-b-type = Tipo B
name-detail-40-lines-5-s-fade = 40 linhas, some em 5 s
name-detail-40-lines-2-s-fade = 40 linhas, some em 2 s
name-detail-to-level = Até o nível { $count }
name-detail-lines-unseen = { $count ->
    [one] { $count } linha, às cegas
   *[other] { $count } linhas, às cegas
}
name-detail-taps-left = Toques à esq. sobre { $count }
name-detail-taps-right = Toques à dir. sobre { $count }

## Goals

name-goal = A meta: { $goal }.
name-goal-lines = { $count ->
    [one] { $count } linha
   *[other] { $count } linhas
}
name-goal-rows = { $count ->
    [one] { $count } fileira
   *[other] { $count } fileiras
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
    [one] { $count } peça
   *[other] { $count } peças
}
name-goal-points = { $count ->
    [one] { $count } ponto
    [many] { $count } de pontos
   *[other] { $count } pontos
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
name-goal-attack = { $count } de ataque
name-goal-endless-rows = Fileiras sem fim

## Other parts of a detail

name-part-rising-speed = vel. crescente
name-part-fixed-speed = vel. fixa
name-part-up-to-level = até o nível { $count }
name-part-level = nível { $count }
name-part-from-level = desde o nível { $count }
name-part-height = altura { $count }
name-part-no-kicks = sem kicks
name-part-srs = SRS
name-part-no-hold = sem hold
name-part-no-gravity = sem gravidade
name-part-same-pieces = mesmas peças
name-part-capped = com limite
name-part-heart = coração
name-part-variant = variante { $code }

## Rankings

name-ranking-time = Tempo
name-ranking-score = Pontos
name-ranking-attack = Ataque
name-ranking-spins = Spins
name-by-time = por tempo
name-by-fewest-pieces = por menos peças
name-by-survival = por resistência
name-by-score = por pontos
name-by-rows = por fileiras
name-by-lines = por linhas
name-by-pieces = por peças
name-by-combo = por combo
name-by-attack = por ataque
name-by-perfect-clears = por perfect clears
name-by-spins = por spins
name-by-t-spins = por T-spins

## Puzzles

name-puzzle-first-line = Primeira linha
name-puzzle-first-line-task = Solte a barra no vão. Uma linha cheia some.
name-puzzle-to-the-wall = Até a parede
name-puzzle-to-the-wall-task = Leve a barra até a parede esquerda e solte-a.
name-puzzle-two-at-once = Duas de uma vez
name-puzzle-two-at-once-task = Uma peça pode fechar duas linhas.
name-puzzle-turn-it-over = De ponta-cabeça
name-puzzle-turn-it-over-task = Gire o T até apontar para baixo.
name-puzzle-hook = Gancho
name-puzzle-hook-task = Limpe três linhas com uma peça.
name-puzzle-step = Degrau
name-puzzle-step-task = Um S em pé encaixa no degrau. Limpe duas linhas.
name-puzzle-quad = Quad
name-puzzle-quad-task = Só a barra limpa quatro linhas.
name-puzzle-hold-on = Segura aí
name-puzzle-hold-on-task = Guarde o quadrado no hold e limpe quatro linhas com a única peça permitida.
name-puzzle-keep-the-well = Cuide do poço
name-puzzle-keep-the-well-task = Preencha o canto e deixe o poço aberto para um quad.
name-puzzle-level-off = Nivele
name-puzzle-level-off-task = Monte uma pilha plana ao lado do poço e limpe quatro linhas.
name-puzzle-tuck = Tuck
name-puzzle-tuck-task = Desça a primeira barra em queda suave e enfie-a sob o teto.
name-puzzle-under-the-roof = Sob o teto
name-puzzle-under-the-roof-task = Deslize um quadrado. Limpe as duas linhas.
name-puzzle-uncover = Destampe
name-puzzle-uncover-task = Limpe as linhas de cima, e o último buraco se abre.
name-puzzle-dig-down = Cave fundo
name-puzzle-dig-down-task = Limpe as quatro linhas. Deixe cada buraco livre até a vez dele.
name-puzzle-deep-cheese = Cheese fundo
name-puzzle-deep-cheese-task = Cave cinco fileiras com quatro peças.
name-puzzle-two-in-a-row = Duas seguidas
name-puzzle-two-in-a-row-task = Limpe uma linha com cada peça. Isso é um combo.
name-puzzle-four-wide = 4-wide
name-puzzle-four-wide-task = Toda peça deve limpar uma linha.
name-puzzle-long-chain = Combo longo
name-puzzle-long-chain-task = Limpe uma linha com cada uma das seis peças. Mude a ordem com o hold.
name-puzzle-first-spin = Primeiro spin
name-puzzle-first-spin-task = Deixe o T em pé, desça-o em queda suave ao lado do teto e gire mais uma vez.
name-puzzle-the-other-way = Do outro lado
name-puzzle-the-other-way-task = O mesmo T-spin double, espelhado.
name-puzzle-spin-single = Spin single
name-puzzle-spin-single-task = Um T-spin que limpa uma linha envia tanto quanto um triple.
name-puzzle-mini = Mini
name-puzzle-mini-task = Encoste o T na parede e gire-o para dentro do buraco.
name-puzzle-add-a-roof = Ponha um teto
name-puzzle-add-a-roof-task = Ponha o L sobre um canto do encaixe e gire o T para dentro.
name-puzzle-shape-the-slot = Molde o encaixe
name-puzzle-shape-the-slot-task = Uma só peça faz a parede e o teto.
name-puzzle-two-steps-away = A dois passos
name-puzzle-two-steps-away-task = Monte um encaixe com duas peças e faça um T-spin double.
name-puzzle-save-the-t = Guarde o T
name-puzzle-save-the-t-task = Deixe o T no hold e monte o encaixe dele.
name-puzzle-stacked-slots = Dois andares
name-puzzle-stacked-slots-task = Faça dois T-spin doubles.
name-puzzle-triple = Triple
name-puzzle-triple-task = Deslize o T deitado sob o teto e gire-o. Um kick o desce duas linhas.
name-puzzle-roof-the-triple = Cubra o triple
name-puzzle-roof-the-triple-task = Monte o teto e faça um T-spin triple.
name-puzzle-wide-slot = Encaixe largo
name-puzzle-wide-slot-task = Entre como em um triple. Este encaixe dá um double.
name-puzzle-cannon = Canhão
name-puzzle-cannon-task = Um T-spin double abre um T-spin triple. Limpe cinco linhas.
name-puzzle-s-spin = S-spin
name-puzzle-s-spin-task = Ponha o S em pé no vão e gire para deitá-lo.
name-puzzle-z-spin = Z-spin
name-puzzle-z-spin-task = O Z faz o mesmo, para o outro lado.
name-puzzle-j-spin = J-spin
name-puzzle-j-spin-task = Gire o J para o pé dele entrar sob o teto.
name-puzzle-l-spin = L-spin
name-puzzle-l-spin-task = Gire o L para o pé dele entrar sob o teto.
name-puzzle-i-spin = I-spin
name-puzzle-i-spin-task = Ponha a barra em pé no buraco e gire para deitá-la.
name-puzzle-clean-sweep = Limpeza geral
name-puzzle-clean-sweep-task = Deixe o campo vazio. Isso é um perfect clear.
name-puzzle-three-in-a-box = Três na caixa
name-puzzle-three-in-a-box-task = Faça um perfect clear com três peças.
name-puzzle-low-and-wide = Baixo e largo
name-puzzle-low-and-wide-task = Esvazie o campo. Uma linha pode sumir antes da última peça.
name-puzzle-staircase = Escada
name-puzzle-staircase-task = Esvazie o campo.
name-puzzle-the-opener = O opener
name-puzzle-the-opener-task = Esta forma sobra após sete peças. Termine-a.
name-puzzle-square = Quadrado
name-puzzle-square-task = Preencha o quadrado com quatro peças.
name-puzzle-two-pits = Dois fossos
name-puzzle-two-pits-task = Esvazie o campo, escolhendo o lado de cada peça.
name-puzzle-change-the-order = Mude a ordem
name-puzzle-change-the-order-task = Três destas quatro peças esvaziam o campo.
name-puzzle-from-nothing = Do zero
name-puzzle-from-nothing-task = Cinco peças fazem duas linhas.
name-puzzle-valley = Vale
name-puzzle-valley-task = Esvazie o campo com quatro das cinco.
name-puzzle-half-a-board = Meio campo
name-puzzle-half-a-board-task = Cinco peças, e sem hold.
name-puzzle-the-last-one = O último
name-puzzle-the-last-one-task = Seis peças esvaziam o campo.

## Openers

name-opener-albatross = Albatross
name-opener-albatross-about = O Albatross Special, para quando o O vem cedo. O primeiro double é girado no ar, sobre um piso oco. As duas bags seguintes somam um triple e outro double.
name-opener-dt-cannon = DT Cannon
name-opener-dt-cannon-about = Duas bags montam uma câmara alta com dois encaixes. Um T desce girando para um double, e o seguinte tira um triple do que sobra.
name-opener-flamingo = Flamingo
name-opener-flamingo-about = A forma de plataforma longa. O I deita sobre duas pernas finas e sustenta um T-spin double. Na segunda bag vem um single e, depois, um perfect clear.
name-opener-gamushiro = Gamushiro
name-opener-gamushiro-about = Sai com qualquer primeira bag, de um lado ou do outro, com o L ou o J no hold. A segunda bag rende um triple, e a terceira, um double e um perfect clear.
name-opener-grace-system = Grace System
name-opener-grace-system-about = Seis peças formam um bloco maciço com seis de largura e quatro de altura, com o T no hold. O quadrado que sobra ao lado é preenchido para um perfect clear.
name-opener-hachispin = Hachispin
name-opener-hachispin-about = Para quando o O vem cedo. Um T-spin single fecha a primeira bag, e um triple, a segunda; a terceira muitas vezes esvazia o campo.
name-opener-honey-cup = Honey Cup
name-opener-honey-cup-about = Uma primeira bag baixa sobre um I deitado, com o J no hold. A segunda cobre o copo para um triple, e a terceira rende um double e um perfect clear.
name-opener-mko = MKO
name-opener-mko-about = Seis peças formam uma tigela, e o T espera no hold. A segunda bag decide: um perfect clear de quatro linhas, ou um Z sobre a tigela para um T-spin double.
name-opener-mountainous-2 = Mountainous 2
name-opener-mountainous-2-about = A segunda forma do Mountainous Stacking. Sai com qualquer primeira bag, com o L ou o J no hold, e segue para um triple, um double e um perfect clear.
name-opener-mr-t-spins-std = Mr. T-Spin's STD
name-opener-mr-t-spins-std-about = Single, triple, double: um T-spin em cada uma de três bags. O I fica em pé sobre o O, na parede, e depois sustenta o teto do triple.
name-opener-pelican = Pelican
name-opener-pelican-about = Um double na primeira bag, suspenso acima do chão, com o S e o Z como bico. Sobram só duas linhas finas, sobre as quais a segunda bag monta outro double.
name-opener-perfect-clear = Perfect Clear
name-opener-perfect-clear-about = O opener de perfect clear, ou PCO. Uma caixa de um lado e uma cunha do outro deixam um vão que a segunda bag muitas vezes preenche certinho. Se puder, deixe o I no hold: ele dá mais maneiras de terminar.
name-opener-single-double-pc = Single-Double PC
name-opener-single-double-pc-about = Um T-spin single na primeira bag e um double na segunda. Depois, a terceira quase sempre consegue esvaziar o campo.
name-opener-stray-cannon = Stray Cannon
name-opener-stray-cannon-about = Também chamado de Meisou. O S espera no hold, e o resto fica baixo. A segunda bag rende um triple, e a terceira, um double e um perfect clear.
name-opener-tki-3 = TKI 3
name-opener-tki-3-about = Um T-spin double já na primeira bag, para filas em que o I vem cedo. Deixa uma pilha baixa e limpa, por isso costuma ser o primeiro opener que se aprende.

## Steps of openers

name-step-first-bag = 1ª bag
name-step-second-bag = 2ª bag
name-step-third-bag = 3ª bag
name-step-third-t = 3º T
name-step-number = Passo { $count }

## Builds of openers

name-build-i-inside = I por dentro
name-build-i-on-the-wall = I na parede
name-build-l-and-s-base = Base de L e S
name-build-j-and-z-base = Base de J e Z
name-build-form-a = Forma A
name-build-form-b = Forma B
name-build-form-c = Forma C
name-build-i-before-z = I antes do Z
name-build-o-over-j = O sobre J
name-build-any-way-that-clears = Qualquer que esvazie
name-build-o-on-the-ls = O sobre os Ls
name-build-o-on-the-j = O sobre o J
name-build-s-on-the-left = S à esquerda
name-build-i-on-top = I por cima
name-build-i-on-the-floor = I no chão
name-build-l-under-o = L sob O
name-build-flat-i = I deitado
name-build-upright-i = I em pé
name-build-z-roof = Teto de Z
name-build-early-o = O cedo
name-build-early-s = S cedo
name-build-any-way-that-fills-it = Qualquer que preencha
name-build-l-before-j = L antes do J
name-build-z-under-o = Z sob O
name-build-o-under-z = O sob Z
name-build-i-held = I no hold
name-build-i-held-o-outside = I no hold, O por fora
name-build-i-placed = I colocado
name-build-i-placed-o-outside = I colocado, O por fora
name-build-j-on-the-i = J sobre o I
name-build-l-on-the-i = L sobre o I
name-build-z-under-l = Z sob L
name-build-flat-top = Topo plano
name-build-flat-top-low-j = Topo plano, J baixo
name-build-fonzie = Fonzie
name-build-castle-top = Castelo
name-build-o-under-l = O sob L
name-build-j-under-o = J sob O
name-build-j-over-o = J sobre O
name-build-j-on-the-wall = J na parede

## Themes

name-theme-default = padrão
name-theme-default-about = Blocos em luz suave sob uma aurora que muda com o nível.
name-theme-paper = papel
name-theme-paper-about = Papel quente e tinta colorida, para ambientes claros.
name-theme-console = console
name-theme-console-about = Um console de oito bits: pixels grandes e cores novas a cada nível.
name-theme-pocket = bolso
name-theme-pocket-about = Um portátil em quatro tons de verde, com peças distintas pela textura.
name-theme-neon = neon
name-theme-neon-about = Tubos luminosos em uma noite violeta.
name-theme-contrast = contraste
name-theme-contrast-about = Alto contraste, próprio para daltonismo, com uma textura para cada peça.
name-theme-plain = simples
name-theme-plain-about = Uma só cor lisa e efeitos discretos, sem nada que distraia.
name-theme-tide = maré
name-theme-tide-about = Pedras polidas sob água em movimento. Cada limpeza forma uma onda.
name-theme-warp = dobra
name-theme-warp-about = Um voo entre estrelas, que se esticam a cada limpeza.
