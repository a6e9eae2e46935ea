# Downstack in Russian. It is model-translated, and no native speaker has checked it.
# The notes for translators are in en.ftl.

## The language itself

language-name = Русский
digit-group = { "\u00A0" }

## Hints along the bottom

hint-back = Назад
hint-select = Выбрать
hint-choose = Листать
hint-change = Изменить

## Notices along the top

notice-more = далее
notice-waiting = ещё { $count }
notice-theme-installed = Тема «{ $name }» установлена.
notice-no-replay = У этой игры нет повтора.
notice-graphics-reset = { $failed } здесь не работает, поэтому для пункта «Графика» снова выбрано «Авто».
notice-graphics-fallback = { $failed } здесь не работает, поэтому используется { $working }. Чтобы запускаться с ним, выберите его: Настройки › Графика.

## The table of controls

legend-title = Управление
legend-move = Сдвиг
legend-turn = Поворот
legend-half-turn = 180°
legend-drop = Бросок
legend-soft-drop = Софт-дроп
legend-hold = Холд

## Results

result-unfinished = Без финиша
result-rows = { $count ->
    [one] { $count } ряд
    [few] { $count } ряда
    [many] { $count } рядов
   *[other] { $count } ряда
}
result-lines = { $count ->
    [one] { $count } линия
    [few] { $count } линии
    [many] { $count } линий
   *[other] { $count } линии
}
result-pieces = { $count ->
    [one] { $count } фигура
    [few] { $count } фигуры
    [many] { $count } фигур
   *[other] { $count } фигуры
}
result-combo = комбо { $count }
result-attack = атака { $count }
result-clears = { $count } PC
result-spins = { $count ->
    [one] { $count } спин
    [few] { $count } спина
    [many] { $count } спинов
   *[other] { $count } спина
}
result-t-spins = { $count ->
    [one] { $count } T-спин
    [few] { $count } T-спина
    [many] { $count } T-спинов
   *[other] { $count } T-спина
}
result-progress = { $done } из { $goal }
result-handicapped = { $real } как { $counted }
result-still-standing = Ещё в игре
result-place = { $count }-е
unit-milliseconds = { $time } мс

## How a game ended, on a badge. At most 16 letters.

verdict-new-best = Новый рекорд
verdict-time-up = Время вышло
verdict-complete = Пройдено
verdict-out-of-room = Нет места
verdict-won = Победа
verdict-lost = Поражение
verdict-watched = Просмотр
verdict-first-won = Победа И1
verdict-second-won = Победа И2
verdict-draw = Ничья
failure-pieces = Фигур больше нет
failure-time = Не успели
failure-combo = Обрыв комбо
failure-chain = Обрыв B2B
failure-finesse = Ошибка финесса
failure-clear = Не та очистка
failure-other = Неудача

## How a game was lost

loss-block-out = Вход перекрыт
loss-lock-out = Выше стакана
loss-garbage = Вытеснение мусором
loss-top-out = Стакан полон
cause-lock-out = Стек дорос до верха, и фигура легла выше стакана.
cause-garbage = Мусор поднялся и вытолкнул стек за верх стакана.
cause-pieces = Фигуры закончились, а цель не достигнута.
cause-time = Время вышло, а цель не достигнута.
cause-combo = Фигура не убрала ряд, а здесь это обязательно.
cause-chain = Здесь можно убирать только четыре ряда сразу или спином.
cause-finesse = На фигуру ушли лишние нажатия, а в этом режиме так нельзя.
cause-clear = В этом режиме так убирать ряды нельзя.
cause-limit = Нарушено одно из условий режима.
cause-block-out = Стек дорос до верха, и новой фигуре не хватило места.

## Why a room ended a player's round

dismissal-left = Сдача
dismissal-removed = Исключение хостом
dismissal-fell-behind = Обрыв связи или лаги
dismissal-ran-ahead = Часы спешат
dismissal-ignored-garbage = Мусор не принят
dismissal-flooded = Избыток данных
dismissal-called = Позади при остановке
dismissal-mismatch = Рассинхрон игры

## Clears: one, and a heading over a count of them

clear-single = Сингл
clear-singles = Синглы
clear-double = Дабл
clear-doubles = Даблы
clear-triple = Трипл
clear-triples = Триплы
clear-quad = Квад
clear-quads = Квады
clear-tetris = Тетрис
clear-tetrises = Тетрисы
clear-bravo = Браво
clear-bravos = Браво
clear-perfect = Перфект-клир
clear-perfects = Перфект-клиры

## The screen of languages

name-language = Язык / Language
name-language-about = Язык меню и сообщений.
language-title = Язык
language-system = Системный ({ $name })
language-note = Переводы сделала нейросеть. Чтобы исправить перевод или добавить свой, положите файл в папку «lang» рядом с настройками.

## Failures that other threads report

name-no-clipboard = Буфер обмена недоступен. `play practice --fumen` откроет fumen и без него.
name-no-answer = Ответа нет.
name-sound-lost-device = Звуковое устройство отключено; звук вернётся вместе с ним.
name-sound-no-device = Звуковое устройство не найдено; звук появится вместе с ним.
name-sound-failed = Не удалось включить звук; перезапустите игру.

## Figures: the labels of numbers in play, on the results and in the glossary. Most are drawn in capitals, with room for about 14 letters. No two may read the same.

figure-lines = Линии
figure-time = Время
figure-score = Очки
figure-level = Уровень
figure-pieces = Фигуры
figure-speed = Фигур / с
figure-keys = Наж. / фиг.
figure-lead = К рекорду
figure-finesse = Финесс
figure-combo = Комбо
figure-best-combo = Макс. комбо
figure-attack = Атака
figure-attack-per-minute = Атака / мин
figure-attack-per-piece = Атака / фиг.
figure-back-to-back = Back-to-back
figure-quads = Квады
figure-spins = Спины
figure-perfect-clears = Перфект-клиры
figure-dug = Раскопано
figure-tetris-rate = Тетрис-рейт
figure-drought = Засуха
figure-longest-drought = Макс. засуха
figure-burn = Бёрн
figure-burned = Весь бёрн
figure-per-line = За линию
figure-pace = Темп
figure-transition = Переход
figure-tap-rate = Таппинг
figure-grade = Ранг
figure-i-spins = I-спины
figure-j-spins = J-спины
figure-l-spins = L-спины
figure-o-spins = O-спины
figure-s-spins = S-спины
figure-t-spins = T-спины
figure-z-spins = Z-спины
figure-lines-left = Ещё линий
figure-rows-left = Ещё рядов
figure-time-left = Осталось
figure-pieces-left = Ещё фигур
figure-points-left = Ещё очков
figure-attack-left = Ещё атаки
figure-combo-left = Ещё комбо
figure-singles-left = Ещё синглов
figure-doubles-left = Ещё даблов
figure-triples-left = Ещё триплов
figure-quads-left = Ещё квадов
figure-tetrises-left = Ещё тетрисов
figure-perfect-clears-left = Ещё PC
figure-spins-left = Ещё спинов
figure-i-spins-left = Ещё I-спинов
figure-j-spins-left = Ещё J-спинов
figure-l-spins-left = Ещё L-спинов
figure-o-spins-left = Ещё O-спинов
figure-s-spins-left = Ещё S-спинов
figure-t-spins-left = Ещё T-спинов
figure-z-spins-left = Ещё Z-спинов
figure-tss-left = Ещё TSS
figure-tsd-left = Ещё TSD
figure-tst-left = Ещё TST
figure-speed-short = PPS
figure-keys-short = KPP
figure-attack-per-minute-short = APM
figure-attack-per-piece-short = APP
figure-back-to-back-short = B2B
figure-tetris-rate-short = TRT
figure-perfect-clears-short = PC
figure-transition-short = Перех.
figure-best-combo-short = Макс.
figure-hertz = { $rate } Гц
figure-tally = { $name } { $number }

## Glossary: what each figure means, on one line of at most 80 letters

glossary-title = Показатели
glossary-lines = Полные ряды, которые вы убрали.
glossary-time = Сколько идёт игра, не считая пауз.
glossary-score = За несколько рядов сразу дают куда больше, чем по одному.
glossary-level = Чем он выше, тем быстрее падают фигуры.
glossary-pieces = Сколько фигур вы поставили.
glossary-speed = Ваша скорость: число фигур в секунду.
glossary-keys = Нажатия на одну фигуру. Меньше — быстрее.
glossary-lead = Насколько вы опережаете свой рекорд или отстаёте от него.
glossary-finesse = Доля фигур без лишних нажатий. Видна после первой линии.
glossary-combo = Сколько фигур подряд убирают ряды.
glossary-best-combo = Самая длинная серия фигур, убравших ряды.
glossary-attack = Ряды мусора для соперника за ваши очистки.
glossary-attack-per-minute = Сколько рядов атаки выходит в минуту.
glossary-attack-per-piece = Сколько рядов атаки выходит на фигуру.
glossary-back-to-back = Квады и спины без простых очисток между ними.
glossary-quads = Очистки четырёх рядов сразу.
glossary-spins = Фигуры, повёрнутые в щель, куда им иначе не упасть.
glossary-perfect-clears = Очистки, после которых стакан пуст.
glossary-dug = Ряды серого мусора, которые вы убрали.
glossary-tetris-rate = Доля линий, убранных по четыре сразу.
glossary-drought = Число фигур от одной палки до следующей.
glossary-longest-drought = Наибольшее число фигур между двумя палками.
glossary-burn = Линии, убранные после последнего тетриса.
glossary-burned = Линии, убранные по одной, две или три.
glossary-per-line = Сколько очков в среднем принесла линия.
glossary-pace = Счёт, на который вы идёте.
glossary-transition = Счёт при первом повышении уровня.
glossary-tap-rate = Сдвиги в секунду в серии быстрых нажатий.
glossary-grade = Звание, полученное за ваши очки.

## In play

play-next = Далее
play-hold = Холд
play-ready = Внимание
play-lamp-hold = H
play-das = DAS
play-task = Задание
play-dealt = Выпало
play-speed = Скорость
play-clears = Очистки
play-level-stop = из { $stop }
play-hint-move = Сдвиг
play-hint-turn = Поворот
play-hint-drop = Бросок
play-hint-soft-drop = Софт-дроп
play-hint-hold = Холд
play-hint-pause = Пауза
play-hint-half-turn = 180°
play-hint-retry = Заново
play-hint-results = Итоги
play-hint-again = Ещё раз
play-no-replay = Повтор не сохранён: { $error }
play-bot-modern-only = Бот знает только современные правила.
play-bot-endless = Он шлёт команды без конца.
name-untitled = Без имени

## Words beside the well after a clear, in capitals

callout-back-to-back = Back-to-back ×{ $times }
callout-back-to-back-short = B2B ×{ $times }
callout-combo = Комбо ×{ $times }
callout-blocked = Отбито { $rows }
callout-sent = Атака { $rows }
callout-spin = { $piece }-спин
callout-mini-spin = Мини { $piece }-спин

## A round against others

round-clock = Раунд
round-first-to = Игра до { $needed }
round-lead = Отрыв
round-in-tetrises = В тетрисах
round-winner = Победа
round-defeated = Поражение
round-draw = Ничья
round-leading = Лидер
round-forfeited = Сдача
round-outscored = Меньше очков
round-outpaced = Медленнее
round-no-link = Нет связи

## Results

results-hint-watch = Повтор
results-hint-review = Разбор
results-hint-same = Те же фигуры
results-hint-menu = Меню
results-none = Законченных игр пока нет.
results-seed-copied = Сид скопирован в буфер обмена.
results-offer = Что значит показатель? Наведите на него или нажмите влево или вправо.
results-speed = Фигур в секунду
results-seed = Сид { $seed }
results-chosen-seed = Свой сид: без рекорда
results-paused = Игра с паузой
results-lines-cleared = Убрано линий
results-rows-dug = Раскопано

## Pause

pause-resume = Продолжить
pause-restart = Заново
pause-quit = Выйти в меню
pause-settings = Настройки
pause-figures = Показатели
pause-title = Пауза

## The question before quitting

quit-title = Выйти из Downstack?
quit-warning = Игра не закончена и будет потеряна.
quit-stay = Вернуться в игру
quit-anyway = Всё же выйти

## Main menu

splash-hint-start = Начать
menu-play = Играть
menu-options = Опции
menu-seed = Сид
menu-hint-more = Ещё
menu-open = Открыть
menu-start = Начать
menu-quit = Выход
menu-quit-about = Закрыть Downstack.
menu-hint-sound-on = Звук вкл.
menu-hint-sound-off = Звук выкл.
name-first-group = Игра
menu-solved = { $solved } из { $all }
menu-lines-so-far = { $count ->
    [one] Уже { $count } линия
    [few] Уже { $count } линии
    [many] Уже { $count } линий
   *[other] Уже { $count } линии
}
menu-best = рекорд { $result }
menu-no-best = Рекорда нет
menu-not-played = Игр ещё не было

## A mode's options

options-hint-next = След. опция
options-start-over = Начать с нуля
options-confirm-erase = Точно стереть?
options-last-games = Последние игры: { $count }

## Typing a seed, the number that decides the order of the pieces

seed-title = Сид
seed-about = Один сид всегда даёт те же фигуры. Такая игра не идёт в рекорд.
seed-prompt = Введите число
seed-erase = Стереть
seed-play = Играть
seed-hint-paste = Вставить
seed-too-long = Сид не может быть длиннее.
seed-not-a-number = В буфере обмена нет целого числа.

## Welcome

name-first-steps = Первые шаги
name-first-steps-about = Минутный урок или клавиши и отклик из знакомой вам игры.
welcome-about = Укладывайте падающие фигуры. Полные ряды исчезают.
welcome-new = Я новичок: научите
welcome-new-about = Четыре простых задания за минуту.
welcome-played = Я уже умею играть
welcome-played-about = Взять клавиши и отклик из знакомой игры.
welcome-menu = Перейти в меню
welcome-menu-about = Всё это есть и там, в «Первых шагах».
welcome-sound-on = Звук включён. M — выключить.
welcome-sound-off = Звук выключен. M — включить.
welcome-hint-skip = Позже

## The keys and handling of other games

presets-title = Какая игра вам знакома?
presets-console = Новые консольные игры
presets-use = Применить
presets-replace = Заменить
presets-warning = Это заменит ваши клавиши и отклик.
presets-note = Всё это можно изменить в настройках.
presets-das = DAS
presets-arr = ARR
presets-soft-drop = Софт-дроп
presets-kicks = Кики

## The lesson

lesson-move = Сдвиньте и бросьте
lesson-move-task = Двигайте фигуру, пока её тень не попадёт в зелёный контур. Затем бросьте.
lesson-move-moral = Полные ряды исчезают.
lesson-turn = Поверните
lesson-turn-task = Поверните палку стоймя, подведите к щели и бросьте.
lesson-turn-moral = Четыре ряда сразу ценятся выше всего.
lesson-hold = Отложите
lesson-hold-task = Эта фигура не подходит. Отложите её в холд и бросьте следующую.
lesson-hold-moral = В игре повторный холд вернёт эту фигуру.
lesson-slide = Задвиньте
lesson-slide-task = Держите софт-дроп, пока фигура не опустится на дно. Затем сдвиньте её влево и бросьте.
lesson-slide-moral = Так заполняют пустоты под навесом.
name-first-game = Первая игра
lesson-task = Задание
lesson-progress = { $step } из { $all }
lesson-first-remark = Фигура не упадёт, пока не бросите.
lesson-missed = Не туда, поэтому фигура вернулась.
lesson-done = Вот и всё
lesson-last-words = В игре фигуры падают сами. Если их стопка — стек — дорастёт до верха, вы проиграете. Кладите ровно, без дыр. Для первой победы уберите десять линий.
lesson-play = Играть
lesson-hint-skip = Пропустить урок
lesson-hint-again = Задание заново
lesson-hint-menu = Меню

## The performance overlay

performance-rate = { $rate } к/с
performance-frame-time = Время кадра
performance-frame-times = { $mean } мс, макс. { $worst }
performance-latency = Задержка ввода
performance-milliseconds = { $time } мс
performance-no-key = ждём нажатия
performance-draw-calls = Вызовы GPU
performance-draws = { $all } (на блоки: { $blocks })
performance-present-mode = Режим вывода

## Settings

name-settings = Настройки
name-settings-about = Отклик, клавиши, геймпады, видео и звук.
settings-title = Настройки
settings-tab-handling = Отклик
settings-tab-keys = Клавиши
settings-tab-pad = Геймпад
settings-tab-video = Видео
settings-tab-sound = Звук
settings-tab-versus = Дуэль
settings-page-first-keys = Клавиши игрока 1
settings-page-second-keys = Клавиши игрока 2
settings-page-second-handling = Отклик игрока 2
settings-try-here = Пробуйте здесь
settings-hint-page = Стр.
settings-hint-done = Готово
settings-hint-undo = Отмена
settings-hint-redo = Вернуть
settings-hint-default = Сброс
settings-hint-add = Добавить
settings-hint-unbind = Убрать
settings-hint-reset = Сброс
settings-hint-try = Проба
settings-hint-type = Ввод
settings-hint-set = ОК
settings-hint-cancel = Отмена
settings-hint-empty-well = Стереть

## Settings: values. Each has room for about 10 letters.

settings-off = Выкл.
settings-on = Вкл.
settings-custom = Своё
settings-auto = Авто
settings-initial-tap = Нажатие
settings-initial-held = Зажатие
settings-instant = Сразу
settings-cap-display = Монитор
settings-cap-none = Нет
settings-figures-minimal = Минимум
settings-figures-standard = Стандарт
settings-figures-full = Все
settings-seconds = { $seconds } с

## Settings: handling. A name has room for about 20 letters, and its sentence for two lines of 70.

settings-das = DAS
settings-das-about = Время от нажатия направления до первого автосдвига. В классических правилах оно своё.
settings-arr = ARR
settings-arr-about = Время между автосдвигами. При 0 фигура сразу уходит к стене.
settings-dcd = DCD
settings-dcd-about = Задержка автосдвига после новой фигуры, холда или поворота.
settings-soft-drop = Софт-дроп
settings-soft-drop-about = Во сколько раз софт-дроп быстрее обычного падения.
settings-drop-guard = Защита броска
settings-drop-guard-about = Столько после фиксации бросок не работает, чтобы не бросить фигуру случайно.
settings-cancel-das = Сброс DAS
settings-cancel-das-about = Заряжать ли направление заново, если его перебило противоположное.
settings-initial-rotation = Ранний поворот
settings-initial-rotation-about = IRS: поворот фигуры при появлении, если клавиша нажата заранее или зажата.
settings-initial-hold = Ранний холд
settings-initial-hold-about = IHS: холд фигуры при появлении, если клавиша нажата заранее или зажата.
settings-kicks = Кики
settings-kicks-about = В SRS+ кики фигуры I одинаковы в обе стороны. Рекорды у систем раздельные.
settings-ghost = Тень
settings-ghost-about = Показывает, куда упадёт фигура.
settings-previews = Очередь
settings-previews-about = Сколько следующих фигур видно.
settings-retry-countdown = Отсчёт рестарта
settings-retry-countdown-about = Время от рестарта до первой фигуры. При 0 игра начинается сразу.
settings-about-time = Кадры: { $frames }. { $about }
settings-type-example = 133 или 8f
settings-type-how = Введите миллисекунды (например, 133) или кадры (8f).
settings-type-factor = Введите число от 1 до { $most } или inf для мгновенного падения.
settings-type-range = { $count ->
    [one] Можно от 0 до { $most } мс, это { $count } кадр.
    [few] Можно от 0 до { $most } мс, это { $count } кадра.
    [many] Можно от 0 до { $most } мс, это { $count } кадров.
   *[other] Можно от 0 до { $most } мс, это { $count } кадра.
}

## Settings: video

settings-full-screen = Полный экран
settings-full-screen-about = То же делают Alt+Enter и F11.
settings-ui-scale = Масштаб
settings-ui-scale-about = При 100% игра занимает всё место в окне.
settings-frame-cap = Лимит кадров
settings-frame-cap-about = Предел кадров в секунду, пока что-то движется. Нажатия он не задерживает.
settings-present-mode = Режим вывода
settings-present-mode-about = «Авто» — самый быстрый без разрывов. С Immediate они возможны. F3 покажет текущий режим.
settings-frames-in-flight = Очередь кадров
settings-frames-in-flight-about = «Авто» — минимум, не тормозящий вывод. На слабой видеокарте с большим числом может быть плавнее.
settings-figures = Показатели
settings-figures-about = «Минимум» — только цель и время. «Все» добавляет панель, если хватает ширины окна.
settings-reduced-motion = Меньше анимации
settings-reduced-motion-about = Отключает эффекты, концовки и затухания, останавливает фон.
settings-graphics = Графика
settings-graphics-about = Смените, если картинка дёргается или искажена.

## Settings: sound

settings-sound = Звук
settings-sound-about = То же делает M. Пока звук выключен, устройство не занято.
settings-effects = Эффекты
settings-effects-about = Сдвиги, повороты, фиксация, очистки.
settings-music = Музыка
settings-music-about = Меняется с уровнем и высотой стека.
settings-piece-cues = Мотивы фигур
settings-piece-cues-about = У каждой фигуры свой мотив. Он звучит, когда она становится следующей.
settings-piece-cue-volume = Громкость мотивов
settings-piece-cue-volume-about = Клавиша «Сыграть мотивы» озвучивает текущую и следующую фигуры.

## Settings: keys and pad

settings-scope-all = Все
settings-scope-nes = NES
settings-scope-game-boy = Game Boy
settings-scope-arcade = Аркада
settings-rule-set = Правила
settings-action-unused = Нет в этих правилах
settings-reset = Сброс
settings-listening = Нажмите…
settings-press-key = Нажмите клавишу: новая добавится, назначенная уберётся. Для отмены подождите.
settings-several-keys = Можно назначить несколько клавиш.
settings-unbound = Ничего не назначено, поэтому действие недоступно.
settings-reset-keys = Вернуть клавиши по умолчанию.
settings-reset-keys-to-all = Вернуть клавиши из набора «Все».
settings-press-button = Нажмите кнопку: новая добавится, назначенная уберётся. Для отмены подождите.
settings-several-buttons = Можно назначить несколько кнопок.
settings-reset-buttons = Вернуть кнопки по умолчанию.
settings-reset-buttons-to-all = Вернуть кнопки из набора «Все».
settings-split-keys = Эти клавиши работают, только когда двое делят клавиатуру.
settings-own-bindings = У этих правил своё управление.
settings-shared-bindings = В классических правилах действует набор «Все», пока вы не измените их управление.
settings-clash = Конфликт: { $control } — ещё и «{ $action }».
settings-action-of-player = { $action }, игрок { $player }
settings-too-many-controls = { $count ->
    [one] На действие — не больше { $count } клавиши или кнопки. Сначала уберите их.
    [few] На действие — не больше { $count } клавиш и кнопок. Сначала уберите их.
    [many] На действие — не больше { $count } клавиш и кнопок. Сначала уберите их.
   *[other] На действие — не больше { $count } клавиш и кнопок. Сначала уберите их.
}

## Actions that keys and buttons are bound to. Each has room for about 22 letters.

action-left = Влево
action-right = Вправо
action-soft-drop = Софт-дроп
action-hard-drop = Бросок
action-clockwise = Поворот по часовой
action-anticlockwise = Поворот против час.
action-half-turn = Поворот 180°
action-hold = Холд
action-pause = Пауза
action-retry = Заново
action-undo = Отмена
action-redo = Вернуть
action-announce = Сыграть мотивы
action-hint = Совет
action-copy = Копировать fumen
action-paste = Вставить fumen

## Keys, as your language's keyboards print them. They are drawn on key caps, so abbreviate.

key-space = Пробел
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
key-right-shift = Прав. Shift
key-ctrl = Ctrl
key-right-ctrl = Прав. Ctrl
key-alt = Alt
key-right-alt = Прав. Alt
key-super = Super
key-right-super = Прав. Super
key-caps-lock = Caps Lock
key-menu = Menu
key-numpad-enter = Num Enter
key-numpad = Num { $key }
key-left-shift = Лев. Shift
key-left-ctrl = Лев. Ctrl
key-left-alt = Лев. Alt
key-left-super = Лев. Super

## A gamepad

pad-dpad = D-pad { $arrow }
pad-stick = Стик { $arrow }

## Themes

name-themes = Темы
name-themes-about = Фоны, блоки, эффекты и звуки. Скопируйте тему, чтобы сделать свою.
themes-title = Темы
themes-automatic = Авто
themes-automatic-about = Обычная тема, а для классических правил — своё оформление.
themes-edit-file = Правьте этот файл. Игра видит каждое сохранение.
themes-install = Чтобы установить тему, перетащите её zip или папку в это окно.
themes-hint-preview = Просмотр
themes-hint-use = Выбрать
themes-hint-copy = Править копию

## Versus: names that records and replays keep

name-versus = Дуэль
name-versus-about = Убирайте линии и шлите мусор боту (десять уровней) или второму игроку.
name-score-match = Матч на очки
name-score-match-about = Двое получают одни и те же фигуры по правилам NES. Побеждает больший счёт.
name-attack-league = Лига
name-attack-standard = Стандарт
name-nes-level = NES, ур. { $count }
name-bot = Бот { $count }
name-two-players = Два игрока
name-you-against-bot = Вы — Бот { $count }
name-first-against-second = Игрок 1 — Игрок 2

## Versus: set-up

versus-row-opponent = Соперник
versus-row-controls = Управление
versus-row-level = Уровень
versus-row-first-to = Игра до
versus-row-start-level = Нач. уровень
versus-row-attack = Атака
versus-built-in-bot = Встроенный бот
versus-second-player = Второй игрок
versus-own-bot = { $name } (ваш)
versus-split-keyboard = Одна клавиатура
versus-keys-and-pad = Клав. и геймпад
versus-two-pads = Два геймпада
versus-terms = Игра до { $count } · { $rules }
versus-you = Вы
versus-player = Игрок { $number }
versus-bot-speed = { $pieces } фигуры в секунду
versus-lost-opponent = Бота { $name } больше нет в settings.ron. Выберите другого соперника.
versus-about-opponent = Здесь есть и все программы Tetris Bot Protocol, указанные в settings.ron.
versus-about-external-level = Сторонней программе уровень задаёт только скорость.
versus-about-level = От 1 до 10. С каждым уровнем бот быстрее и умнее.
versus-about-split-keyboard = У каждого своя половина клавиатуры.
versus-about-pads = Когда матч начнётся, нажмите любую кнопку на каждом геймпаде.
versus-about-first-to = Сколько раундов нужно выиграть. Фигуры у обоих одинаковые.
versus-about-score = Побеждает больший счёт. Оставшийся в игре может догонять, пока не заполнит стакан.
versus-about-league = Спины есть у всех фигур, комбо умножают атаку, а обрыв длинной цепочки back-to-back даёт залп.
versus-about-standard = Считаются только T-спины, комбо добавляют по таблице, перфект-клир шлёт 10 рядов.
versus-hint-start = Начать
versus-hint-keys = Клавиши и отклик
versus-hint-seed = Сид
versus-about-bot = Он видит то же, что и вы, и у него те же правила и ходы.
versus-start = Начать матч

## Versus: the match

versus-keyboard = Клавиатура
versus-pad = Геймпад
versus-first-pad = Первый геймпад
versus-second-pad = Второй геймпад
versus-left-keys = Клавиши слева
versus-right-keys = Клавиши справа
versus-pad-number = Геймпад { $number }
versus-pad-unplugged = Геймпад отключён
versus-no-pad = Нет геймпада
versus-join = Нажмите любую кнопку
versus-round = Раунд { $number }
versus-hint-pause = Пауза
versus-hint-restart = Матч заново
versus-hint-go-on = Дальше
versus-hint-rematch = Реванш
versus-hint-same = Те же фигуры
versus-hint-watch = Повтор раунда
versus-hint-review = Разбор
versus-hint-set-up = Опции
versus-hint-menu = Меню
versus-hint-again = Ещё раз

## Versus: results

versus-bot-failed = Бот { $name } не запустился
versus-bot-remedy = Его команда в settings.ron должна запускать программу Tetris Bot Protocol по полному пути или из PATH. Исправьте её и перезапустите игру или смените соперника в опциях.
versus-seed = Сид { $seed }
versus-you-win = Вы победили
versus-wins = Победа: { $name }
versus-figure-attack = Атака
versus-figure-per-minute = В минуту
versus-figure-per-piece = На фигуру
versus-figure-speed = Фигур / с
versus-figure-pieces = Фигуры
versus-figure-quads = Квады
versus-figure-spins = Спины
versus-figure-best-score = Лучший счёт
versus-figure-lines = Линии
versus-figure-tetrises = Тетрисы
versus-figure-tetris-rate = Тетрис-рейт
versus-you-won = Ваша победа
versus-won = Победа: { $name }
versus-draw = Ничья
versus-scores = { $first } : { $second }
versus-both = Оба
versus-lost-top-out = { $name }: стакан полон
versus-lost-block-out = { $name }: вход перекрыт
versus-lost-lock-out = { $name }: выше стакана
versus-lost-garbage = { $name }: вытеснение мусором
versus-lost-outpaced = { $name }: медленнее
versus-lost-forfeit = { $name }: сдача

## Practice: a free board with undo, painting and hints

name-practice = Практика
name-practice-about = Отмена ходов, рисование поля, своя очередь, советы бота, отработка финесса, fumen.
practice-at-level = { $rules } · уровень { $level }
practice-no-gravity = { $rules } · без падения
practice-clean = Чисто
practice-faults = Ошибки
practice-due = Мусор
practice-pieces = Фигуры
practice-lines = Линии
practice-attack = Атака
practice-score = Очки
practice-complete = Пройдено
practice-topped-out = Стакан полон
practice-play-on = Отмените ход, начните заново или сотрите блоки.
practice-page = Стр. { $number } из { $total }
practice-waiting = Ожидание
practice-waiting-why = До вашего хода ничего не падает.
practice-welcome = Ваше поле
practice-welcome-how = Рисуйте в стакане мышью, стирайте правой кнопкой.
practice-paint = Цвет
practice-paint-gap = Одна клетка остаётся пустой, иначе ряд исчезнет.

## Practice: what keys do, along the bottom. Keep these short. Some are also in the menu of tools

practice-resume = К игре
practice-hint-set = ОК
practice-hint-field = Очередь/холд
practice-hint-append = В конец
practice-hint-cancel = Отмена
practice-hint-deal = Раздать
practice-hint-close = Закрыть
practice-hint-tools = Меню
practice-next-page = След. стр.
practice-undo = Отмена
practice-redo = Вернуть
practice-advice = Совет
practice-hint-queue = Очередь
practice-retry = Заново
practice-perfect-clear = Перфект-клир
practice-hint-chance = Шанс
practice-hint-paste = Вставить
practice-hint-copy = Копир.

## Practice: the menu of tools. A tool and its state share a row of about 34 letters

practice-tools = Меню практики
practice-on = Вкл.
practice-off = Выкл.
practice-gravity = Падение
practice-drill = Отработка финесса
practice-chance = Шанс на PC
practice-retry-pattern = По вашему шаблону
practice-retry-setup = С вашей позиции
practice-retry-new = С новыми фигурами
practice-new-board = Пустое поле
practice-set-queue-hold = Задать очередь и холд
practice-set-queue = Задать очередь
practice-paste-fumen = Вставить fumen
practice-copy-fumen = Копировать fumen
practice-previous-page = Пред. стр.
practice-back-to-replay = Назад к повтору
practice-quit = Выйти в меню
practice-modern-only = Не для классики
practice-needs-modern = Для этого нужны современные правила, а сейчас выбраны «{ $rules }».

## Practice: hints and the finesse drill

practice-place = Поставьте { $piece }.
practice-hold-and-place = Сначала холд, затем поставьте { $piece }.
practice-key-held = { $key } (держ.)
practice-thinking = Бот думает…
practice-no-advice = Совета нет
practice-no-piece = Сейчас в игре нет фигуры.
practice-no-place = Эту фигуру некуда поставить.
practice-fault = Ошибка финесса
practice-fault-drop = { $count ->
    [one] { $count } нажатие, а хватило бы броска.
    [few] { $count } нажатия, а хватило бы броска.
    [many] { $count } нажатий, а хватило бы броска.
   *[other] { $count } нажатия, а хватило бы броска.
}
practice-fault-moves = { $count ->
    [one] { $count } нажатие, а хватило бы { $needed }.
    [few] { $count } нажатия, а хватило бы { $needed }.
    [many] { $count } нажатий, а хватило бы { $needed }.
   *[other] { $count } нажатия, а хватило бы { $needed }.
}

## Practice: the guide to a perfect clear. Here "a clear" is always a perfect clear

practice-guide-verdict = Да или нет
practice-guide-steps = По шагам
practice-searching = Поиск…
practice-search-stopped = Поиск остановлен.
practice-clear-exists = { $count ->
    [one] Есть, за { $count } фигуру.
    [few] Есть, за { $count } фигуры.
    [many] Есть, за { $count } фигур.
   *[other] Есть, за { $count } фигуры.
}
practice-clear-step = PC: { $number } из { $total }
practice-no-clear = PC нет
practice-clear-too-tall = Стек выше { $rows } рядов, а это предел поиска.
practice-clear-none = { $count ->
    [one] В пределах { $rows } рядов и { $count } известной фигуры его нет.
    [few] В пределах { $rows } рядов и { $count } известных фигур его нет.
    [many] В пределах { $rows } рядов и { $count } известных фигур его нет.
   *[other] В пределах { $rows } рядов и { $count } известных фигур его нет.
}

## Practice: the chance of a perfect clear, over all the queues of pieces that a pattern stands for

practice-chance-no-height = PC до { $rows } рядов здесь невозможен: число пустых клеток должно делиться на четыре.
practice-chance-too-short = { $count ->
    [one] На этот PC уйдёт { $count } фигура. Удлините шаблон, например: { $longer }.
    [few] На этот PC уйдёт { $count } фигуры. Удлините шаблон, например: { $longer }.
    [many] На этот PC уйдёт { $count } фигур. Удлините шаблон, например: { $longer }.
   *[other] На этот PC уйдёт { $count } фигуры. Удлините шаблон, например: { $longer }.
}
practice-chance-too-many = Шаблон даёт больше 5 000 000 очередей: задайте первые фигуры, как в TI,*p5, или сократите его.
practice-chance-queues = Очереди при пустом холде
practice-chance-rows = Убрать рядов
practice-chance-progress = Проверено { $percent }% очередей
practice-chance-solved = { $count ->
    [one] { $solved } из { $count } очереди
    [few] { $solved } из { $count } очередей
    [many] { $solved } из { $count } очередей
   *[other] { $solved } из { $count } очередей
}

## Practice: typing the queue. Keep the pieces' letters, patterns such as T,[^T]p4, and all between backticks

practice-queue-title = Задайте фигуры
practice-queue-field = Очередь, с текущей фигуры
practice-hold-field = Холд
practice-queue-help = Введите I, O, T, S, Z, J, L или шаблон вроде T,[^T]p4 для раздачи в каждой попытке. Дальше фигуры случайные.
practice-queue-letters = Фигуры — это I, O, T, S, Z, J и L.
practice-queue-too-long = { $count ->
    [one] В очереди не больше { $count } фигуры.
    [few] В очереди не больше { $count } фигур.
    [many] В очереди не больше { $count } фигур.
   *[other] В очереди не больше { $count } фигур.
}
practice-pattern-unknown = { $symbol } здесь ничего не значит; пишите IJLOSTZ, `*`, `[SZ]` или `[^T]p4`.
practice-pattern-unclosed = Скобка `[` не закрыта; добавьте `]`.
practice-pattern-count = В наборе нужна фигура, а после `p` — число от 1 до его размера.
practice-pattern-length = В шаблоне от 1 до 1000 частей.

## Practice: copying and pasting. A fumen is one or more pages of boards, shared as text; keep that word

practice-copied = Скопировано
practice-copied-what = Поле, очередь и холд — в буфере обмена в виде fumen.
practice-not-copied = Не скопировано
practice-not-pasted = Не вставлено
practice-no-clipboard = Нет буфера
practice-cut-off = Обрезано
practice-cut-off-why = Это поле выше, чем стакан в этих правилах.
practice-reason = { $why }.

## Why a fumen was refused. These stand alone or follow "Not added:", so they have no capital and no full stop

practice-fumen-none = это не fumen; нужна строка, которая начинается с v115@, или ссылка с ней
practice-fumen-version = это fumen { $version }; откройте его в редакторе fumen и скопируйте как v115
practice-fumen-character = в fumen попал символ { $character }; скопируйте заново без лишнего
practice-fumen-cut-short = fumen обрывается на странице { $page }; скопируйте его целиком
practice-fumen-damaged = fumen повреждён на странице { $page }; скопируйте заново без лишнего
practice-fumen-followed = после страницы { $page } идёт посторонний текст; скопируйте fumen целиком и без лишнего
practice-fumen-no-pages = в fumen нет страниц; нужна хотя бы одна
practice-fumen-many-pages = в fumen больше { $most } страниц; разделите его
practice-fumen-too-tall = поле на странице { $page } слишком высокое; fumen вмещает 23 ряда

## Openers: the list. An opener is a well-known way to stack the first bags, a bag being one each of the seven pieces

name-openers = Опенеры
name-openers-about = Учите известные начала партии и их продолжения или добавьте свои из fumen.
openers-progress = Собрано { $built } из { $total }
openers-not-tried = Нет попыток
openers-score = { $successes } из { $attempts }
openers-train = Учить
openers-bags-fit = Шанс сборки
openers-built = Собрано
openers-choose = Листать
openers-added-but = Добавлен, но: { $why }.
openers-added-as-but = Добавлен как { $file }, но: { $why }.
openers-added-without = { $count ->
    [one] Добавлен без { $count } страницы. Причина — в файле.
    [few] Добавлен без { $count } страниц. Причина — в файле.
    [many] Добавлен без { $count } страниц. Причина — в файле.
   *[other] Добавлен без { $count } страниц. Причина — в файле.
}
openers-added-as-without = { $count ->
    [one] Добавлен как { $file }, без { $count } страницы. Причина — в файле.
    [few] Добавлен как { $file }, без { $count } страниц. Причина — в файле.
    [many] Добавлен как { $file }, без { $count } страниц. Причина — в файле.
   *[other] Добавлен как { $file }, без { $count } страниц. Причина — в файле.
}
openers-not-added = Не добавлен: { $why }.
openers-earns-nothing = Основа
openers-earns-single = T-спин сингл
openers-earns-double = T-спин дабл
openers-earns-triple = T-спин трипл
openers-earns-both = T-спин и PC

## Openers: the trainer. A build is one way to make a step of an opener. $piece is a piece's letter, such as T

openers-hint-deal = Пересдать
openers-hint-hide = Скрыть контур
openers-hint-show = Показать контур
openers-hint-list = Все опенеры
openers-no-bag = Ни один первый мешок не подходит. Проверьте первый шаг.
openers-too-many-ways = У опенера слишком много вариантов сборки. Оставьте в его файле меньше клеток «?».
openers-deal-stopped = Раздача остановлена.
openers-dealing = Раздача…
openers-opener = Опенер
openers-attempts = Попытки
openers-streak = Подряд
openers-miss = Промах
openers-finished = Готово
openers-step = Шаг { $number } из { $total }
openers-passed-over = Пересдача: для { $bag } нет сборки.
openers-passed-over-several = { $count ->
    [one] Пересдача: нет сборки для { $count } мешка, например { $bag }.
    [few] Пересдача: нет сборки для { $count } мешков, например { $bag }.
    [many] Пересдача: нет сборки для { $count } мешков, например { $bag }.
   *[other] Пересдача: нет сборки для { $count } мешков, например { $bag }.
}
openers-from-memory = По памяти. Годится любая подходящая сборка, можно зеркально.
openers-hold-and-place = Холд, затем поставьте { $piece }.
openers-mirrored = Зеркально.
openers-build = Сборка: { $name }.
openers-build-mirrored = Сборка: { $name }, зеркально.
openers-miss-place = Ни в одной сборке для этой очереди { $piece } там не стоит.
openers-miss-single = Эта T была нужна для T-спин сингла.
openers-miss-double = Эта T была нужна для T-спин дабла.
openers-miss-triple = Эта T была нужна для T-спин трипла.
openers-miss-order = Если { $piece } уже там, остальные в этом порядке не встанут.
openers-miss-hold = Холд дал { $piece }, а для неё пока нет места.
openers-clean = Собрано без промахов.
openers-clean-no-follow-up = Собрано без промахов. Для следующих фигур продолжения нет.
openers-not-clean = Собрано, но с промахом или отменой, так что не в счёт.

## Puzzles

puzzles-progress = Решено { $done } из { $total }
puzzles-play = Решать
puzzles-hint-solution = Решение
puzzles-hint-next = След. задача
puzzles-hint-list = Все задачи
puzzles-your-turn = Ваш ход
puzzles-do-the-same = Теперь повторите сами
puzzles-solved = Решено
puzzles-on-to-next = К следующей
puzzles-last = Это была последняя
puzzles-not-yet = Пока нет

## The coach: what a game is judged by

coach-aim-attack = атаке и надёжности
coach-aim-speed = чистоте и скорости укладки
coach-aim-dig = расходу фигур
coach-aim-score = очкам
coach-aim-classic = дырам, бёрнам и времени

## The coach: what is wrong with a move

coach-misdrop-left = Мисдроп: её место на столбец левее.
coach-misdrop-right = Мисдроп: её место на столбец правее.
coach-misses-clear = Упущен перфект-клир.
coach-misses-clear-in = { $count ->
    [one] Упущен перфект-клир за { $count } фигуру.
    [few] Упущен перфект-клир за { $count } фигуры.
    [many] Упущен перфект-клир за { $count } фигур.
   *[other] Упущен перфект-клир за { $count } фигуры.
}
coach-misses-single = Упущен готовый { $piece }-спин сингл.
coach-misses-double = Упущен готовый { $piece }-спин дабл.
coach-misses-triple = Упущен готовый { $piece }-спин трипл.
coach-misses-single-in = { $count ->
    [one] Упущен { $piece }-спин сингл за { $count } фигуру.
    [few] Упущен { $piece }-спин сингл за { $count } фигуры.
    [many] Упущен { $piece }-спин сингл за { $count } фигур.
   *[other] Упущен { $piece }-спин сингл за { $count } фигуры.
}
coach-misses-double-in = { $count ->
    [one] Упущен { $piece }-спин дабл за { $count } фигуру.
    [few] Упущен { $piece }-спин дабл за { $count } фигуры.
    [many] Упущен { $piece }-спин дабл за { $count } фигур.
   *[other] Упущен { $piece }-спин дабл за { $count } фигуры.
}
coach-misses-triple-in = { $count ->
    [one] Упущен { $piece }-спин трипл за { $count } фигуру.
    [few] Упущен { $piece }-спин трипл за { $count } фигуры.
    [many] Упущен { $piece }-спин трипл за { $count } фигур.
   *[other] Упущен { $piece }-спин трипл за { $count } фигуры.
}
coach-wastes-t = Зря потрачена T: её можно было сберечь для спина.
coach-covers-garbage = Ход закрывает дыру в мусоре в столбце { $column }.
coach-blocks-well = Ход закрывает колодец в столбце { $column }.
coach-covers-hole = Ход закрывает дыру в столбце { $column }.
coach-covers-cells = { $count ->
    [one] Ход закрывает { $count } пустую клетку у столбца { $column }.
    [few] Ход закрывает { $count } пустые клетки у столбца { $column }.
    [many] Ход закрывает { $count } пустых клеток у столбца { $column }.
   *[other] Ход закрывает { $count } пустые клетки у столбца { $column }.
}
coach-breaks-chain = Эта очистка рвёт цепочку back-to-back.
coach-stacks-high = { $count ->
    [one] Ход поднимает стек до { $count } ряда.
    [few] Ход поднимает стек до { $count } рядов.
    [many] Ход поднимает стек до { $count } рядов.
   *[other] Ход поднимает стек до { $count } рядов.
}
coach-rough-surface = Поверхность выходит неровной: мало что на неё ляжет.
coach-forces-holes = После этого видимые фигуры оставят больше дыр.
coach-loses-attack = { $count ->
    [one] После этого видимые фигуры пошлют на { $count } ряд меньше.
    [few] После этого видимые фигуры пошлют на { $count } ряда меньше.
    [many] После этого видимые фигуры пошлют на { $count } рядов меньше.
   *[other] После этого видимые фигуры пошлют на { $count } ряда меньше.
}
coach-clears-less = { $count ->
    [one] После этого видимые фигуры уберут на { $count } ряд меньше.
    [few] После этого видимые фигуры уберут на { $count } ряда меньше.
    [many] После этого видимые фигуры уберут на { $count } рядов меньше.
   *[other] После этого видимые фигуры уберут на { $count } ряда меньше.
}

## The coach: bad habits

coach-habit-misdrop = Мисдропы на столбец
coach-habit-perfect-clear = Упущенные PC
coach-habit-spin = Упущенные спины
coach-habit-wasted-t = Трата T впустую
coach-habit-garbage = Закрытые дыры в мусоре
coach-habit-well = Закрытый колодец
coach-habit-hole = Новые дыры
coach-habit-chain = Обрывы back-to-back
coach-habit-height = Слишком высокий стек
coach-habit-surface = Неровная поверхность
coach-habit-previews = Игра без учёта очереди
coach-habit-keys-i = Лишние нажатия с I
coach-habit-keys-j = Лишние нажатия с J
coach-habit-keys-l = Лишние нажатия с L
coach-habit-keys-o = Лишние нажатия с O
coach-habit-keys-s = Лишние нажатия с S
coach-habit-keys-t = Лишние нажатия с T
coach-habit-keys-z = Лишние нажатия с Z
coach-habit-stall = Долгие заминки
coach-habit-stall-hold = Заминки с холдом
coach-habit-burn = Бёрны

## Review: why there is none

review-no-game = Нет игры для разбора.
review-failed = Разбора нет: { $reason }.
review-no-pieces = в этой игре не поставлено ни одной фигуры, разбирать нечего
review-too-long = в игре больше 10 000 фигур, а это предел; выберите игру покороче
review-stopped = он был остановлен

## Review

review-title = Разбор
review-working = Идёт разбор
review-habits = Что подтянуть
review-no-hole = Ход не создаёт дыр.
review-mended = Быстро исправлено или почти неизбежно.
review-as-good = Не хуже хода бота по { $aim }.
review-sound = Хороший ход по { $aim }.
review-show-line = Показать вариант
review-hide-line = Скрыть вариант
review-try = Переиграть
review-piece = Фигура { $number } из { $total } · { $grade }
review-grade-best = лучший
review-grade-fine = норма
review-grade-slip = ошибка
review-grade-blunder = зевок
review-yours = Ваш ход
review-better = Лучше
review-hint-piece = Фигура
review-hint-mistake = К ошибке
review-hint-delay = К задержке
review-hint-line = Вариант
review-hint-player = След. игрок
review-accuracy = Точность
review-count-best = Лучш.
review-count-fine = Норма
review-count-slips = Ошибки
review-count-blunders = Зевки
review-better-hold = Лучше: холд, затем { $piece } в контур.
review-better-place = Лучше: { $piece } в контур.
review-extra-keys = { $count ->
    [one] На ваш ход ушло { $count } нажатие, а хватило бы { $fewest }: { $keys }.
    [few] На ваш ход ушло { $count } нажатия, а хватило бы { $fewest }: { $keys }.
    [many] На ваш ход ушло { $count } нажатий, а хватило бы { $fewest }: { $keys }.
   *[other] На ваш ход ушло { $count } нажатия, а хватило бы { $fewest }: { $keys }.
}
review-key-list = { $list }, { $key }
review-key-left = влево
review-key-right = вправо
review-key-far-left = до левой стены
review-key-far-right = до правой стены
review-key-clockwise = по часовой
review-key-anticlockwise = против часовой
review-key-soft-drop = софт-дроп
review-key-drop = бросок
review-seconds = { $number } с
review-stall = Заминка: на { $time } дольше вашего обычного хода.
review-burn = { $count ->
    [one] Бёрн: { $count } ряд.
    [few] Бёрн: { $count } ряда.
    [many] Бёрн: { $count } рядов.
   *[other] Бёрн: { $count } ряда.
}
review-drought = { $count ->
    [one] Конец засухи в { $count } фигуру.
    [few] Конец засухи в { $count } фигуры.
    [many] Конец засухи в { $count } фигур.
   *[other] Конец засухи в { $count } фигуры.
}
review-no-habits = Замечаний нет.
review-once = 1 раз
review-times = { $count ->
    [one] { $count } раз
    [few] { $count } раза
    [many] { $count } раз
   *[other] { $count } раза
}
review-splits = Сплиты
review-splits-to-best = К рекорду
review-no-splits = Нет
review-box-next = Далее
review-box-hold = Холд
review-line = Как лучше
review-line-move = { $number }/{ $total }
review-delay-finesse = Финесс
review-delay-stall = Заминка
review-delay-burn = Бёрн
review-delay-drought = Засуха

## Drills

name-drills = Отработка
name-drills-about = Ошибки из разобранных игр. Каждая возвращается, пока вы с ней не справитесь.
drill-none = Отрабатывать нечего. Разберите игру из её итогов или повтора, и худшие ошибки появятся здесь.
drill-left = Ещё { $count }
drill-try = Попытка
drill-your-move = Ваш ход
drill-find-better = Найдите ход лучше, чем был в игре.
drill-place-again = Поставьте фигуру заново.
drill-judged-for = Ход оценивается по { $aim }. Не спешите.
drill-same = Тот же ход
drill-same-about = Именно так вы и сыграли.
drill-better = Лучше
drill-best-about = Это не хуже хода бота.
drill-better-about = Это лучше вашего хода в игре.
drill-worse = Хуже
drill-worse-about = Это хуже вашего хода в игре.
drill-equal = Без разницы
drill-equal-about = Это примерно как ваш ход в игре.
drill-missed = Мимо: позиция скоро вернётся в «Отработке».
drill-right-once = Верно. Решите ещё раз в «Отработке», и позиция уйдёт.
drill-learnt = Верно. В «Отработке» этого больше нет.
drill-again = Ещё раз
drill-next = Далее
drill-back = Назад
drill-hint-practice = В практику

## Records

name-records = Рекорды
name-records-about = Ваши рекорды, прогресс и повторы всех игр.
records-none = Закончите игру, и она появится здесь.
records-watched = просмотров: { $count }
records-won = побед: { $won } из { $count }
records-hint-order = Порядок, тренер
records-hint-review = Разбор
records-hint-games = Игры
records-hint-replay = Повтор
records-order-latest = Новые
records-order-best = Лучшие
records-order-attack = Атака
records-order-coach = Тренер
records-no-ranked = Зачётных игр пока нет
records-attack-trend = { $count ->
    [one] Атака в минуту за { $count } игру
    [few] Атака в минуту за { $count } игры
    [many] Атака в минуту за { $count } игр
   *[other] Атака в минуту за { $count } игры
}
records-trend = { $count ->
    [one] Прогресс за { $count } игру
    [few] Прогресс за { $count } игры
    [many] Прогресс за { $count } игр
   *[other] Прогресс за { $count } игры
}
records-games = { $count ->
    [one] { $count } игра
    [few] { $count } игры
    [many] { $count } игр
   *[other] { $count } игры
}
records-finesse = Финесс
records-tetris-rate = Тетрис-рейт
records-summary = Линии { $lines }  ·  Фигуры { $pieces }  ·  KPP { $keys }  ·  { $name } { $share }
records-speed = { $pieces } / с
records-mark-attack = атака { $rows }
records-mark-grade = ранг { $grade }
records-mark-best = рекорд
records-mark-paused = пауза
records-mark-seeded = сид
records-at-end = В конце
records-no-replay = Нет записи
records-accuracy = Точность, сейчас { $percent }%
records-no-reviews = Разборов пока нет
records-attempts = { $count ->
    [one] { $count } попытка, { $restarted }
    [few] { $count } попытки, { $restarted }
    [many] { $count } попыток, { $restarted }
   *[other] { $count } попытки, { $restarted }
}
records-restarted = рестартов: { $count }
records-habits-of-one = Привычки в последней игре
records-habits = { $count ->
    [one] Привычки за { $count } последнюю игру
    [few] Привычки за { $count } последние игры
    [many] Привычки за { $count } последних игр
   *[other] Привычки за { $count } последние игры
}

## Replay

replay-none = Нет повтора для просмотра.
replay-speed = Скорость
replay-paused = Пауза
replay-player-1 = Игрок 1
replay-player-2 = Игрок 2
replay-keys = Клавиши
replay-hint-pause = Пауза
replay-hint-seek = Мотать
replay-hint-play = Пуск
replay-hint-step = Шаг
replay-hint-take = Доиграть
replay-hint-take-1 = За И1
replay-hint-take-2 = За И2
replay-hint-review = Разбор
replay-hint-board = След. поле
replay-players = { $count ->
    [one] { $count } игрок
    [few] { $count } игрока
    [many] { $count } игроков
   *[other] { $count } игрока
}
replay-stack = Стек

## Online: names in the menu, in records and in the choices of a room

name-online = Онлайн
name-online-about = До семи соперников в вашей сети или через сервер. Аккаунт не нужен.
name-online-watched = Просмотр
name-online-round = Раунд { $count }
name-online-game = Игра
name-online-battle = Битва
name-online-race = Гонка
name-online-nes-score = Очки NES
name-online-mode = Режим
name-online-start-level = Нач. уровень
name-online-first-to = Игра до

## Online: finding or hosting a room

online-host = Создать комнату
online-join = Войти: { $name }
online-address = Войти по адресу
online-name = Ваше имя
online-host-about = Открывает комнату на этом компьютере. Другие в вашей сети увидят её здесь.
online-join-about = Можно играть или смотреть, даже если матч уже идёт.
online-address-about = Введите или вставьте адрес хоста или ссылку на комнату. Адрес сервера создаст на нём новую.
online-name-about = Так вас видят другие в комнате.
online-address-example = Например, 192.168.1.20:7447 или ссылка wss://example.org/K7QX2-M4ABC.
online-name-limit = До 20 символов.
online-bad-address = Это не адрес: { $error }.
address-malformed = введите его как 192.168.1.20:7447 или вставьте ссылку на комнату
address-no-code = ссылка на комнату кончается кодом вроде K7QX2-M4ABC, а адрес сервера — знаком /
online-network = В вашей сети
online-cannot-look = Поиск комнат недоступен: { $reason }. Войдите по адресу.
online-looking = Ищем комнаты. Если комнаты друга нет, войдите по адресу из её лобби.
online-rooms-open = { $count ->
    [one] Открыта { $count } комната.
    [few] Открыты { $count } комнаты.
    [many] Открыто { $count } комнат.
   *[other] Открыты { $count } комнаты.
}
online-hint-watch = Смотреть
online-hint-paste = Вставить ссылку

## Online: typing with the keys on screen

prompt-space = Пробел
prompt-erase = Стереть
prompt-done = ОК
prompt-hint-paste = Вставить

## Online: the lobby of a room

lobby-first-to = Игра до { $count }
lobby-you-are-ready = Вы готовы
lobby-press-ready = Нажмите, если готовы
lobby-chat = Чат
lobby-chat-empty = Пишите здесь
lobby-bot = Новый бот
lobby-door = Вход
lobby-door-open = Открыт
lobby-door-locked = Закрыт
lobby-seat = Роль
lobby-seat-play = Игрок
lobby-seat-watch = Зритель
lobby-invite = Адрес
lobby-too-large = Режим «{ $mode }» слишком велик для комнаты. Выберите другой.
lobby-seats-taken = Все места заняты.
lobby-bot-locked-out = Сначала откройте вход: бот входит так же, как все.
lobby-bot-failed = Бот не запустился: { $error }.
lobby-copied = Адрес { $address } в буфере. Его вставляют в «Онлайн».
lobby-hint-keys = Клавиши и отклик
lobby-hint-match = Матч
lobby-hint-leave = Выйти
lobby-hint-ready = Готово
lobby-hint-not-ready = Не готово
lobby-hint-send = Послать
lobby-hint-add = Добавить
lobby-hint-copy = Копир.
lobby-hint-players = Игроки
lobby-hint-choices = Опции

## Online: what keeps the next match from beginning. At most 35 letters.

lobby-link-down = Нет связи. Подключаемся снова…
lobby-under-way = Идёт матч
lobby-bots-idle = Боты не играют в классику
lobby-waiting-for-more = Ждём других игроков
lobby-waiting-for-you = Ждём вас
lobby-waiting-for-host = Ждём хоста
lobby-waiting-for = Ждём игрока { $name }
lobby-some-ready = Готовы: { $count } из { $all }

## Online: the list of players, and chat

members-ping = Пинг
members-handicap = Гандикап
members-players = Игроки
members-away = Нет связи
members-watching = Смотрит
members-sits-out = Не играет
members-ready = Готово
members-not-ready = Не готово
members-milliseconds = { $time } мс
members-host = { $name } (хост)
members-remove-question = { $name }: исключить?
members-remove = Исключить
members-keep = Оставить
members-remove-about = Игрок сможет вернуться, если не закрыть вход.
chat-empty = Сообщений пока нет.
chat-line = { $name }: { $line }
chat-say = Написать в чат
chat-say-about = Это увидят все в комнате.

## Online: the menus and messages of a room

room-joining = Входим…
room-not-joined = Не удалось войти
room-parted = Вы вне комнаты
room-back = Назад
room-menu = Матч продолжается
room-menu-about = В игре по сети паузы нет.
room-resume = Вернуться в игру
room-lobby = Лобби
room-give-up = Сдать раунд
room-end = Завершить матч
room-end-question = Завершить матч?
room-end-about = Победителя не будет. Комната останется.
room-play-on = Доиграть
room-leave = Выйти из комнаты
room-leave-question = Выйти из комнаты?
room-stay = Остаться
room-leave-closes = Она закроется для всех.
room-leave-locked = Вход закрыт, вернуться не получится.
room-leave-open = Вы сможете войти снова.
room-hint-menu = Меню
room-hint-target = Сменить цель
room-hint-next-board = След. поле
room-hint-watch = Повтор раунда
room-hint-review = Разбор
room-hint-rematch = Реванш

## Online: a round. These are drawn on every frame, so use no selectors.

round-number = Раунд { $number }
round-you = Вы
round-no-replay = Повтор не сохранён: { $error }
round-watching = Зрителей: { $number }
round-behind = Позади на { $points }
round-ahead = Впереди на { $points }
round-tied = Поровну
round-players-left = В игре: { $number }
round-link-down = Нет связи. Играйте, пока она восстанавливается.
round-target-attacker = Цель: атакующий ({ $name })
round-target-highest = Цель: у кого выше стек ({ $name })
round-target-picked = Цель: ваш выбор ({ $name })
round-target-in-turn = Цель: все по кругу ({ $name })

## Online: the results of a match

match-you-win = Вы победили
match-no-winner = Без победы
match-winner = Победа: { $name }
match-rematch = Реванш: { $state }
match-column-wins = Победы
match-column-speed = Фигур/с
match-column-attack = Атака
match-column-per-minute = В минуту
match-column-per-piece = На фигуру
match-column-received = Получено
match-column-lines = Линии
match-column-best-score = Лучший счёт
match-has-left = Вне игры
match-unfinished = Не доигран
match-draw = Ничья
match-round-winner = Победа: { $name }
match-placed = { $name }: { $place }, { $result }

## Online: why the player is no longer in a room, or was not let in. A link is a network connection, unless it is checked or asked for.

farewell-host-left = Хост вышел, и комната закрылась.
farewell-match-over = Комната была на один матч и закрылась.
farewell-server-stopped = Сервер выключается, комната закрыта.
farewell-removed = Хост исключил вас из комнаты.
farewell-full = Комната заполнена. Попробуйте, когда кто-то выйдет.
farewell-locked = Вход в комнату закрыт. Попросите хоста открыть.
farewell-no-bots = В комнате классические правила, а бот знает только современные.
farewell-no-such-room = Комнаты с таким кодом нет. Проверьте ссылку или попросите новую.
farewell-busy = Сейчас для вас нет места. Попробуйте через минуту.
farewell-forgotten = Вас больше нет в комнате: слишком долго не было связи или она закрылась. Войдите снова.
farewell-misbehaved = Хост не понял данные вашей игры, или их было слишком много. Войдите снова.
parting-left = Вы вышли из комнаты.
parting-lost = Хост вышел или связь с ним пропала. Данных нет больше десяти секунд.
parting-nonsense = Другая сторона не похожа на комнату Downstack, соединение закрыто.
parting-room-is-newer = В комнате Downstack { $theirs }, а у вас { $own }. Версии несовместимы; обновите игру.
parting-room-is-older = В комнате Downstack { $theirs }, а у вас { $own }. Версии несовместимы; попросите хоста обновиться.
parting-cannot-start = Не удалось открыть комнату или соединение: { $reason }. Закройте другие программы и повторите.
parting-unreachable = Комната не отвечает: { $reason }. Проверьте адрес и брандмауэр хоста.

## Online: why no room answers. Each follows a colon, and "it" is the other computer.

parting-web-server = веб-сервер выдаёт { $status }
name-unreachable-timeout = время истекло
name-unreachable-silent = компьютер молчит
name-unreachable-stranger = по этому адресу не Downstack
name-unreachable-certificate = этот компьютер не доверяет сертификату сервера
name-unreachable-no-tls = там нет TLS, попробуйте ws:// вместо wss://
name-unreachable-refused = в соединении отказано
name-unreachable-reset = соединение сброшено
name-unreachable-host = хост недоступен
name-unreachable-network = сеть недоступна

## Modes

name-mode-sprint = Спринт
name-mode-sprint-about = Уберите линии как можно быстрее.
name-mode-marathon = Марафон
name-mode-marathon-about = Игра на очки с ускорением каждые 10 линий.
name-mode-ultra = Ультра
name-mode-ultra-about = Наберите максимум очков за 2 минуты.
name-mode-cheese = Сыр
name-mode-cheese-about = Раскопайте ряды мусора.
name-mode-survival = Выживание
name-mode-survival-about = Продержитесь подольше: мусор растёт всё быстрее.
name-mode-combo = Комбо
name-mode-combo-about = Убирайте ряд каждой фигурой в колодце шириной в 4 столбца.
name-mode-puzzles = Задачи
name-mode-puzzles-about = От первой линии до спинов и перфект-клиров.
name-mode-zen = Дзен
name-mode-zen-about = Без цели и поражений. Продолжается с того же места.
name-mode-nes = NES
name-mode-nes-about = Правила приставки 1989 года, кадр в кадр.
name-mode-gameboy = Game Boy
name-mode-gameboy-about = Правила портативки 1989 года, стакан пониже.
name-mode-arcade = Аркада
name-mode-arcade-about = Дойдите до уровня 999 и получите ранг. До 20 G.
name-mode-nes-drills = Отработка NES
name-mode-nes-drills-about = Трудные моменты игры на NES без ожидания.
name-mode-perfect-clear = Перфект-клир
name-mode-perfect-clear-about = Очищайте всё поле как можно чаще.
name-mode-invisible = Невидимка
name-mode-invisible-about = Уберите 40 линий по памяти. Стек проявится в конце.
name-mode-20g = 20 G
name-mode-20g-about = Фигуры падают мгновенно и фиксируются всё быстрее.
name-group-classic = Классика
name-group-challenge = Испытания

## Rule sets

name-rules-modern = Соврем.

## Options of modes

name-option-lines = Линии
name-option-endless = Без конца
name-option-level = Уровень
name-option-rows = Ряды
name-option-garbage = Мусор
name-option-gentle = Слабо
name-option-normal = Средне
name-option-fierce = Сильно
name-option-ends = Конец
name-option-at-a-break = При обрыве
name-option-gravity = Падение
name-option-off = Выкл.
name-option-type = Тип
name-option-a = A
name-option-b = B
name-option-height = Высота
name-option-region = Регион
name-option-ntsc = NTSC
name-option-pal = PAL
name-option-heart = Сердце
name-option-on = Вкл.
name-option-drill = Задание
name-option-transition = Переход
name-option-tapping = Таппинг
name-option-well = Колодец
name-option-left = Слева
name-option-right = Справа
name-option-pieces = Фигуры
name-option-fades-in = Видно
name-option-no-time = 0 с
name-option-seconds = { $count } с
name-option-level-number = Уровень { $count }
name-option-puzzle = Задача

## Tasks of the NES drills

name-task-transition = Наберите очки на первом повышении уровня: со 120 линий до 150.
name-task-level-29 = Уберите побольше линий на скорости ряд за кадр.
name-task-tapping = Загоняйте палки в колодец таппингом. Стек каждый раз возвращается.

## Details of modes

name-detail-4-wide-unbroken = 4-wide, без обрыва
name-detail-4-wide-100-pieces = 4-wide, 100 фигур
name-detail-a-type = Тип A
name-detail-b-type = Тип B
name-detail-40-lines-5-s-fade = 40 линий, видно 5 с
name-detail-40-lines-2-s-fade = 40 линий, видно 2 с
name-detail-to-level = До уровня { $count }
name-detail-lines-unseen = { $count ->
    [one] { $count } линия вслепую
    [few] { $count } линии вслепую
    [many] { $count } линий вслепую
   *[other] { $count } линии вслепую
}
name-detail-taps-left = Влево, высота { $count }
name-detail-taps-right = Вправо, высота { $count }

## Goals

name-goal = Цель: { $goal }.
name-goal-lines = { $count ->
    [one] { $count } линия
    [few] { $count } линии
    [many] { $count } линий
   *[other] { $count } линии
}
name-goal-rows = { $count ->
    [one] { $count } ряд
    [few] { $count } ряда
    [many] { $count } рядов
   *[other] { $count } ряда
}
name-goal-minutes = { $count ->
    [one] { $count } минута
    [few] { $count } минуты
    [many] { $count } минут
   *[other] { $count } минуты
}
name-goal-seconds = { $count ->
    [one] { $count } секунда
    [few] { $count } секунды
    [many] { $count } секунд
   *[other] { $count } секунды
}
name-goal-pieces = { $count ->
    [one] { $count } фигура
    [few] { $count } фигуры
    [many] { $count } фигур
   *[other] { $count } фигуры
}
name-goal-points = { $count ->
    [one] { $count } очко
    [few] { $count } очка
    [many] { $count } очков
   *[other] { $count } очка
}
name-goal-singles = { $count ->
    [one] { $count } сингл
    [few] { $count } сингла
    [many] { $count } синглов
   *[other] { $count } сингла
}
name-goal-doubles = { $count ->
    [one] { $count } дабл
    [few] { $count } дабла
    [many] { $count } даблов
   *[other] { $count } дабла
}
name-goal-triples = { $count ->
    [one] { $count } трипл
    [few] { $count } трипла
    [many] { $count } триплов
   *[other] { $count } трипла
}
name-goal-quads = { $count ->
    [one] { $count } квад
    [few] { $count } квада
    [many] { $count } квадов
   *[other] { $count } квада
}
name-goal-perfect-clears = { $count ->
    [one] { $count } перфект-клир
    [few] { $count } перфект-клира
    [many] { $count } перфект-клиров
   *[other] { $count } перфект-клира
}
name-goal-spins = { $count ->
    [one] { $count } спин
    [few] { $count } спина
    [many] { $count } спинов
   *[other] { $count } спина
}
name-goal-i-spins = { $count ->
    [one] { $count } I-спин
    [few] { $count } I-спина
    [many] { $count } I-спинов
   *[other] { $count } I-спина
}
name-goal-j-spins = { $count ->
    [one] { $count } J-спин
    [few] { $count } J-спина
    [many] { $count } J-спинов
   *[other] { $count } J-спина
}
name-goal-l-spins = { $count ->
    [one] { $count } L-спин
    [few] { $count } L-спина
    [many] { $count } L-спинов
   *[other] { $count } L-спина
}
name-goal-o-spins = { $count ->
    [one] { $count } O-спин
    [few] { $count } O-спина
    [many] { $count } O-спинов
   *[other] { $count } O-спина
}
name-goal-s-spins = { $count ->
    [one] { $count } S-спин
    [few] { $count } S-спина
    [many] { $count } S-спинов
   *[other] { $count } S-спина
}
name-goal-t-spins = { $count ->
    [one] { $count } T-спин
    [few] { $count } T-спина
    [many] { $count } T-спинов
   *[other] { $count } T-спина
}
name-goal-z-spins = { $count ->
    [one] { $count } Z-спин
    [few] { $count } Z-спина
    [many] { $count } Z-спинов
   *[other] { $count } Z-спина
}
name-goal-t-spin-singles = { $count ->
    [one] { $count } T-спин сингл
    [few] { $count } T-спин сингла
    [many] { $count } T-спин синглов
   *[other] { $count } T-спин сингла
}
name-goal-t-spin-doubles = { $count ->
    [one] { $count } T-спин дабл
    [few] { $count } T-спин дабла
    [many] { $count } T-спин даблов
   *[other] { $count } T-спин дабла
}
name-goal-t-spin-triples = { $count ->
    [one] { $count } T-спин трипл
    [few] { $count } T-спин трипла
    [many] { $count } T-спин триплов
   *[other] { $count } T-спин трипла
}
name-goal-tetrises = { $count ->
    [one] { $count } тетрис
    [few] { $count } тетриса
    [many] { $count } тетрисов
   *[other] { $count } тетриса
}
name-goal-combo = комбо ×{ $count }
name-goal-attack = { $count ->
    [one] { $count } ряд атаки
    [few] { $count } ряда атаки
    [many] { $count } рядов атаки
   *[other] { $count } ряда атаки
}
name-goal-endless-rows = Ряды без конца

## Other parts of a detail

name-part-rising-speed = с ускорением
name-part-fixed-speed = без ускорения
name-part-up-to-level = до уровня { $count }
name-part-level = уровень { $count }
name-part-from-level = с уровня { $count }
name-part-height = высота { $count }
name-part-no-kicks = без киков
name-part-srs = SRS
name-part-no-hold = без холда
name-part-no-gravity = без падения
name-part-same-pieces = те же фигуры
name-part-capped = лимит очков
name-part-heart = сердце
name-part-variant = вариант { $code }

## Rankings

name-ranking-time = Время
name-ranking-score = Очки
name-ranking-attack = Атака
name-ranking-spins = Спины
name-by-time = на время
name-by-fewest-pieces = на минимум фигур
name-by-survival = на выживание
name-by-score = на очки
name-by-rows = на ряды
name-by-lines = на линии
name-by-pieces = на фигуры
name-by-combo = на комбо
name-by-attack = на атаку
name-by-perfect-clears = на перфект-клиры
name-by-spins = на спины
name-by-t-spins = на T-спины

## Puzzles

name-puzzle-first-line = Первая линия
name-puzzle-first-line-task = Бросьте палку в просвет. Полный ряд исчезнет.
name-puzzle-to-the-wall = К стене
name-puzzle-to-the-wall-task = Сдвиньте палку к левой стене и бросьте.
name-puzzle-two-at-once = Два сразу
name-puzzle-two-at-once-task = Одна фигура заполнит два ряда.
name-puzzle-turn-it-over = Переворот
name-puzzle-turn-it-over-task = Поверните T выступом вниз.
name-puzzle-hook = Крюк
name-puzzle-hook-task = Уберите три ряда одной фигурой.
name-puzzle-step = Уступ
name-puzzle-step-task = S стоймя ложится на уступ. Уберите оба ряда.
name-puzzle-quad = Квад
name-puzzle-quad-task = Четыре ряда убирает только палка.
name-puzzle-hold-on = Про запас
name-puzzle-hold-on-task = Отложите квадрат в холд и уберите четыре ряда: поставить можно лишь одну фигуру.
name-puzzle-keep-the-well = Колодец
name-puzzle-keep-the-well-task = Заполните угол, а колодец оставьте для квада.
name-puzzle-level-off = Вровень
name-puzzle-level-off-task = Постройте ровный стек у колодца и уберите четыре ряда.
name-puzzle-tuck = Задвиг
name-puzzle-tuck-task = Опустите первую палку софт-дропом и задвиньте под навес.
name-puzzle-under-the-roof = Под навесом
name-puzzle-under-the-roof-task = Задвиньте один квадрат. Уберите оба ряда.
name-puzzle-uncover = Раскопки
name-puzzle-uncover-task = Уберите верхние ряды, и откроется последняя дыра.
name-puzzle-dig-down = Вглубь
name-puzzle-dig-down-task = Уберите все четыре ряда. Не закрывайте дыры раньше времени.
name-puzzle-deep-cheese = Толстый сыр
name-puzzle-deep-cheese-task = Раскопайте пять рядов четырьмя фигурами.
name-puzzle-two-in-a-row = Два подряд
name-puzzle-two-in-a-row-task = Уберите ряд каждой фигурой. Это и есть комбо.
name-puzzle-four-wide = 4-wide
name-puzzle-four-wide-task = Каждая фигура должна убрать ряд.
name-puzzle-long-chain = Длинная цепь
name-puzzle-long-chain-task = Уберите ряд каждой из шести фигур. Меняйте их порядок холдом.
name-puzzle-first-spin = Первый спин
name-puzzle-first-spin-task = Поставьте T стоймя, опустите софт-дропом у навеса и поверните ещё раз.
name-puzzle-the-other-way = Наоборот
name-puzzle-the-other-way-task = Тот же T-спин дабл, но зеркально.
name-puzzle-spin-single = Спин-сингл
name-puzzle-spin-single-task = T-спин на один ряд шлёт столько же мусора, сколько трипл.
name-puzzle-mini = Мини
name-puzzle-mini-task = Положите T у стены и поверните её в дыру.
name-puzzle-add-a-roof = Нужен навес
name-puzzle-add-a-roof-task = Накройте угол слота фигурой L и вкрутите туда T.
name-puzzle-shape-the-slot = Стройте слот
name-puzzle-shape-the-slot-task = Одна фигура даст и стенку, и навес.
name-puzzle-two-steps-away = В двух шагах
name-puzzle-two-steps-away-task = Постройте слот из двух фигур и сделайте T-спин дабл.
name-puzzle-save-the-t = Берегите T
name-puzzle-save-the-t-task = Держите T в холде, пока строите слот.
name-puzzle-stacked-slots = Слот на слоте
name-puzzle-stacked-slots-task = Сделайте два T-спин дабла.
name-puzzle-triple = Трипл
name-puzzle-triple-task = Задвиньте T плашмя под навес и поверните. Кик опустит её на два ряда.
name-puzzle-roof-the-triple = Навес для трипла
name-puzzle-roof-the-triple-task = Постройте навес и сделайте T-спин трипл.
name-puzzle-wide-slot = Широкий слот
name-puzzle-wide-slot-task = Заходите как для трипла. Этот слот даёт дабл.
name-puzzle-cannon = Пушка
name-puzzle-cannon-task = T-спин дабл открывает T-спин трипл. Уберите пять рядов.
name-puzzle-s-spin = S-спин
name-puzzle-s-spin-task = Опустите S в щель стоймя и поверните плашмя.
name-puzzle-z-spin = Z-спин
name-puzzle-z-spin-task = С Z то же самое, но в другую сторону.
name-puzzle-j-spin = J-спин
name-puzzle-j-spin-task = Поверните J так, чтобы ножка ушла под навес.
name-puzzle-l-spin = L-спин
name-puzzle-l-spin-task = Поверните L так, чтобы ножка ушла под навес.
name-puzzle-i-spin = I-спин
name-puzzle-i-spin-task = Опустите палку в дыру и поверните плашмя.
name-puzzle-clean-sweep = Подчистую
name-puzzle-clean-sweep-task = Очистите всё поле. Это и есть перфект-клир.
name-puzzle-three-in-a-box = Трое в коробке
name-puzzle-three-in-a-box-task = Сделайте перфект-клир тремя фигурами.
name-puzzle-low-and-wide = Низко и широко
name-puzzle-low-and-wide-task = Очистите поле. Ряд может уйти и до последней фигуры.
name-puzzle-staircase = Лестница
name-puzzle-staircase-task = Очистите поле.
name-puzzle-the-opener = Опенер
name-puzzle-the-opener-task = Эта форма остаётся после семи фигур. Достройте её.
name-puzzle-square = Квадрат
name-puzzle-square-task = Заполните квадрат четырьмя фигурами.
name-puzzle-two-pits = Две ямы
name-puzzle-two-pits-task = Очистите поле, выбирая сторону для каждой фигуры.
name-puzzle-change-the-order = Другой порядок
name-puzzle-change-the-order-task = Три из этих четырёх фигур очистят поле.
name-puzzle-from-nothing = С нуля
name-puzzle-from-nothing-task = Пять фигур дают два ряда.
name-puzzle-valley = Долина
name-puzzle-valley-task = Очистите поле четырьмя фигурами из пяти.
name-puzzle-half-a-board = Полполя
name-puzzle-half-a-board-task = Пять фигур, без холда.
name-puzzle-the-last-one = Последняя
name-puzzle-the-last-one-task = Шесть фигур очистят поле.

## Openers

name-opener-albatross = Albatross
name-opener-albatross-about = Albatross Special, для ранней O. Первый дабл вкручивается на весу, над пустым дном. Следующие два мешка дают трипл и ещё один дабл.
name-opener-dt-cannon = DT Cannon
name-opener-dt-cannon-about = Из двух мешков строится высокая камера с двумя слотами. Одна T вкручивается вниз на дабл, а следующая берёт из остатка трипл.
name-opener-flamingo = Flamingo
name-opener-flamingo-about = Форма с длинной платформой. I лежит на двух тонких ногах и несёт T-спин дабл. Во втором мешке идёт сингл, а за ним перфект-клир.
name-opener-gamushiro = Gamushiro
name-opener-gamushiro-about = Строится из любого первого мешка, слева или справа, с L или J в холде. Второй мешок даёт трипл, третий — дабл и перфект-клир.
name-opener-grace-system = Grace System
name-opener-grace-system-about = Шесть фигур образуют сплошной блок шириной шесть и высотой четыре, T ждёт в холде. Заполните квадрат рядом с ним, и выйдет перфект-клир.
name-opener-hachispin = Hachispin
name-opener-hachispin-about = Для ранней O. Первый мешок кончается T-спин синглом, второй — триплом, а третий часто очищает поле.
name-opener-honey-cup = Honey Cup
name-opener-honey-cup-about = Низкий первый мешок на лежачей I, с J в холде. Второй мешок строит над чашей навес для трипла, третий даёт дабл и перфект-клир.
name-opener-mko = MKO
name-opener-mko-about = Шесть фигур образуют чашу, T ждёт в холде. Решает второй мешок: перфект-клир в четыре ряда или Z над чашей для T-спин дабла.
name-opener-mountainous-2 = Mountainous 2
name-opener-mountainous-2-about = Вторая форма Mountainous Stacking. Строится из любого первого мешка, с L или J в холде, и ведёт к триплу, даблу и перфект-клиру.
name-opener-mr-t-spins-std = Mr. T-Spin's STD
name-opener-mr-t-spins-std-about = Сингл, трипл, дабл: по T-спину из каждого из трёх мешков. I стоит на O у стены, а потом держит навес для трипла.
name-opener-pelican = Pelican
name-opener-pelican-about = Дабл из первого мешка, поднятый над дном, с клювом из S и Z. Остаются лишь два неполных ряда, на которых второй мешок строит ещё один дабл.
name-opener-perfect-clear = Перфект-клир
name-opener-perfect-clear-about = Он же PCO. Коробка с одной стороны и клин с другой оставляют проём, который второй мешок часто заполняет целиком. По возможности держите I в холде: так больше решений.
name-opener-single-double-pc = Single-Double PC
name-opener-single-double-pc-about = T-спин сингл в первом мешке и дабл во втором. После этого почти любой третий мешок очищает поле.
name-opener-stray-cannon = Stray Cannon
name-opener-stray-cannon-about = Он же Meisou. S ждёт в холде, остальные ложатся низко. Второй мешок даёт трипл, третий — дабл и перфект-клир.
name-opener-tki-3 = TKI 3
name-opener-tki-3-about = T-спин дабл уже из первого мешка, для очередей с ранней I. Оставляет низкий чистый стек, поэтому его обычно учат первым.

## Steps of openers

name-step-first-bag = 1-й мешок
name-step-second-bag = 2-й мешок
name-step-third-bag = 3-й мешок
name-step-third-t = Третья T
name-step-number = Шаг { $count }

## Builds of openers

name-build-i-inside = I внутри
name-build-i-on-the-wall = I у стены
name-build-l-and-s-base = Основа из L и S
name-build-j-and-z-base = Основа из J и Z
name-build-form-a = Форма A
name-build-form-b = Форма B
name-build-form-c = Форма C
name-build-i-before-z = I раньше Z
name-build-o-over-j = O над J
name-build-any-way-that-clears = Любой путь к PC
name-build-o-on-the-ls = O на двух L
name-build-o-on-the-j = O на J
name-build-s-on-the-left = S слева
name-build-i-on-top = I сверху
name-build-i-on-the-floor = I на дне
name-build-l-under-o = L под O
name-build-flat-i = I плашмя
name-build-upright-i = I стоймя
name-build-z-roof = Навес из Z
name-build-early-o = Ранняя O
name-build-early-s = Ранняя S
name-build-any-way-that-fills-it = Любое заполнение
name-build-l-before-j = L раньше J
name-build-z-under-o = Z под O
name-build-o-under-z = O под Z
name-build-i-held = I в холде
name-build-i-held-o-outside = I в холде, O снаружи
name-build-i-placed = I на поле
name-build-i-placed-o-outside = I на поле, O снаружи
name-build-j-on-the-i = J на I
name-build-l-on-the-i = L на I
name-build-z-under-l = Z под L
name-build-flat-top = Ровный верх
name-build-flat-top-low-j = Ровный верх, J внизу
name-build-fonzie = Fonzie
name-build-castle-top = Верх зубцами
name-build-o-under-l = O под L
name-build-j-under-o = J под O
name-build-j-over-o = J над O
name-build-j-on-the-wall = J у стены

## Themes

name-theme-default = обычная
name-theme-default-about = Мягко освещённые блоки и северное сияние, меняющееся с уровнем.
name-theme-paper = бумага
name-theme-paper-about = Тёплая бумага и цветная тушь, для светлой комнаты.
name-theme-console = приставка
name-theme-console-about = Восьмибитная приставка: крупные пиксели и свои цвета на каждом уровне.
name-theme-pocket = карман
name-theme-pocket-about = Портативка в четырёх оттенках зелёного: фигуры различаются узором.
name-theme-neon = неон
name-theme-neon-about = Светящиеся трубки в лиловой ночи.
name-theme-contrast = контраст
name-theme-contrast-about = Высокий контраст и свой узор у каждой фигуры. Подходит при дальтонизме.
name-theme-plain = простая
name-theme-plain-about = Один ровный цвет и скромные эффекты: ничто не отвлекает.
name-theme-tide = прилив
name-theme-tide-about = Гладкие камни под бегущей водой. От очисток расходятся круги.
name-theme-warp = варп
name-theme-warp-about = Полёт среди звёзд: каждая очистка их растягивает.
