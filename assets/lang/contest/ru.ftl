### The contest's pages in Russian. It is model-translated, and no native speaker has checked it.
### The notes for translators are in en.ftl.

## Both pages

language-name = Русский
language-picker = Язык
page-title = Downstack
needs-script = Для игры нужен JavaScript.
reconnecting = Переподключение…
thanks = Спасибо за игру!
days = { $count ->
    [one] { $count } день
    [many] { $count } дней
   *[other] { $count } дня
}
time-left = Осталось
leaderboard = Лидеры
leaderboard-live = Онлайн
leaderboard-empty = Результатов пока нет. Начните первыми!
leaderboard-nobody = Участников нет.
prize-place = { $place }-й приз

## The game

stage-board = Стакан
stage-hold = Холд
stage-next = Далее
stage-level = Уровень
stage-lines = Линии
stage-score = Очки
stage-time = Время
clear-single = Сингл
clear-double = Дабл
clear-triple = Трипл
clear-quad = Квад
clear-spin = Т-спин
clear-streak = Бэк-ту-бэк ×{ $count }
clear-combo = Комбо ×{ $count }

## Controls

key-enter = Enter
key-space = Пробел
key-escape = Esc
action-left = Влево
action-right = Вправо
action-move = Сдвиг
action-lower = Вниз
action-drop = Сброс
action-turn = Поворот
action-anticlockwise = Поворот против часовой стрелки
action-clockwise = Поворот по часовой стрелке
action-hold = Холд
action-pause = Пауза
action-retry = Держать: заново
gesture-drag = Вести
gesture-moves = { $gesture } — сдвиг
gesture-tap = Касание
gesture-turns = { $gesture } — поворот
gesture-flick = Свайп вниз
gesture-drops = { $gesture } — сброс
gesture-swipe = Свайп вверх
gesture-holds = { $gesture } — холд

## Between games

pitch-minutes = { $count ->
    [one] { $count } минута
    [many] { $count } минут
   *[other] { $count } минуты
}
pitch-seconds = { $count ->
    [one] { $count } секунда
    [many] { $count } секунд
   *[other] { $count } секунды
}
pitch-length = { $length }.
pitch-challenge = Сколько наберёте?
pitch-rules = Заполняйте линии, чтобы убрать их. Играйте сколько угодно: в зачёт идёт лучшая игра.
play = Играть
play-again = Ещё раз
cancel = Отмена
schedule-connecting = Подключение…
schedule-opens = Начало через { $time }
schedule-closes = Конец через { $time }
schedule-closes-soon = Конец через { $time }, все игры прервутся
schedule-closing = Результат можно заявить ещё в течение { $time }.
contest-closed = Конкурс завершён.
ending-time = Время вышло
ending-top-out = Стакан переполнен
ending-quit = Игра окончена
ending-pause = Время паузы истекло
ending-closed = Прервана с концом конкурса
ending-fault = Сбой сервера · сохранённое засчитано
ending-unknown = Ваша последняя игра
result-new-best = Новый рекорд
result-lines = { $count ->
    [one] { $count } линия
    [many] { $count } линий
   *[other] { $count } линии
}
result-unsaved = Результат пока не в таблице: диск сервера заполнен. Сервер помнит его и внесёт, как только появится место. Сообщите организатору.
prize-won = Вы выиграли!
prize-won-by-email = Указанный вами адрес выиграл!
prize-claim = { $prize }. Покажите организатору эту страницу или свой билет { $ticket }.
prize-claim-by-email = { $prize }. Организатор напишет о нём на адрес из заявки. По этой странице приз не выдаётся.

## Entering

entry-entered = Вы участвуете как
entry-not-entered = Заявки нет
entry-not-ranked = Вне зачёта
entry-record = { $count ->
    [one] Рекорд { $best } · { $count } игра
    [many] Рекорд { $best } · { $count } игр
   *[other] Рекорд { $best } · { $count } игры
}
entry-consent = Организатор может показывать мой ник и хранить указанный мной адрес почты, чтобы связаться со мной в случае победы.
entry-invitation = Внесите результат в таблицу
entry-needs-lines = { $count ->
    [one] Для участия уберите { $count } линию за игру
    [many] Для участия уберите { $count } линий за игру
   *[other] Для участия уберите { $count } линии за игру
}
entry-closed = Приём заявок окончен
entry-place = Вы на { $place }-м месте из { $total }
entry-place-if-entered = Вы были бы на { $place }-м месте из { $total }
entry-hidden = Организатор снял эту заявку с конкурса. Если это ошибка, обратитесь к нему.
entry-unlisted = Вашего адреса нет в списке гостей. Замените его на тот, с которым вы регистрировались.
entry-nickname = Ник
entry-name-limit = { $most ->
    [one] До { $most } символа
   *[other] До { $most } символов
}
entry-name-length = { $length } из { $most }
entry-email = Эл. почта
entry-email-kept = Пусто — без изменений
entry-terms = Почта не нужна. О выигрыше сообщит эта страница, так что загляните после розыгрыша.
entry-terms-with-email = Виден только ваш ник. Один адрес участвует в розыгрыше один раз, с лучшей игрой из любого браузера.
entry-enter = Участвовать
entry-save = Сохранить
entry-review = О выигрыше сообщат на этот адрес. Он верный?
entry-send = Да, отправить
entry-correct = Исправить
entry-change = Изменить данные
entry-withdraw = Отозвать заявку
entry-withdraw-question = Стереть ник и адрес почты и покинуть таблицу лидеров?
entry-withdrawn = Заявка стёрта. Если вы подавали заявку и в другом браузере, она осталась: отзовите её там, введите её билет здесь и отзовите снова или попросите организатора стереть ваш адрес.

## Tickets

ticket-yours = Ваш билет
ticket-link = личную ссылку
ticket-note = Запишите этот код или сохраните { $link }. Они переносят ваши игры в другой браузер, поэтому показывайте их только организатору.
ticket-have = Уже играли? Введите билет
ticket-field = Код билета или личная ссылка
ticket-warning = Этот браузер отключится от игр билета выше.
ticket-use = Применить
ticket-not-me = Это не вы?
ticket-afresh-question = Начать заново другим игроком? Заявка сохранится, но вернуться к ней можно будет только по билету выше.
ticket-afresh = Начать заново

## Sheets over the game

pause-heading = Пауза
pause-note = Игра продолжится через { $time }, когда истечёт время паузы.
pause-resume = Продолжить
pause-quit = Закончить игру
pause-really-quit = Да, и сохранить очки
question-heading = Бонусный вопрос
question-note = За ошибку очки не снимаются.
question-right = Верно! +{ $bonus }
question-wrong = Не в этот раз. Очки целы.
question-late = Время вышло. Очки целы.
offline-note = Связь прервалась. Игра встанет на паузу, если время паузы осталось, а очки сохранятся.
queue-heading = В очереди
queue-next = Вы следующий
queue-place = Вы { $place }-й в очереди
queue-note = { $reason } Место сохранится и после обновления страницы.
queue-leave = Выйти из очереди
replaced-heading = Открыто в другой вкладке
replaced-note = Играть можно только в одной вкладке.
replaced-take-back = Играть здесь

## The big screen

screen-qr = QR-код с адресом конкурса
screen-scan-to-play = Сканируйте и играйте
screen-scan-to-enter = Сканируйте для заявки
screen-scan-to-see = Сканируйте и узнайте итог
screen-local = Играть можно только на этом компьютере
screen-local-remedy = Для QR-кода запустите сервер с { $option } или задайте { $setting }.
screen-closed = Конкурс завершён
screen-enter-now = Уже сыграли? Заявите результат сейчас.
screen-opens-in = До начала
screen-last-entries = Приём заявок
screen-contest = Конкурс
screen-contest-over = Завершён
screen-playing = Играют
screen-final-standings = Итоговая таблица
screen-leading = Лучшая из текущих игр
screen-nobody = Никто не играет
screen-challenger = Новый претендент
screen-winners = { $count ->
    [1] И побеждает…
   *[other] И побеждают…
}
screen-winner-place = { $place }-е

## When a request fails

request-under-way = Подождите немного.
request-unanswered = Сервер не ответил. Повторите чуть позже.
request-failed = У нас что-то пошло не так. Попробуйте ещё раз.
request-cannot-save = Сервер сейчас ничего не может сохранить. Сообщите организатору и повторите.
request-other-site = Запрос пришёл с другого сайта. Если сервер за прокси, укажите используемый адрес в public_url.
form-unreadable = Отправьте ник, почту и согласие в JSON размером до 4 КиБ.
form-closed = Приём заявок окончен.
form-needs-cookies = Разрешите cookie для этого сайта и сыграйте.
form-needs-consent = Перед подачей заявки отметьте согласие.
form-needs-email = Укажите адрес почты, чтобы узнать о выигрыше.
form-bad-email = Это не похоже на адрес почты.
form-play-first = { $count ->
    [one] Сначала сыграйте: нужно закончить игру, убрав не менее { $count } линии.
   *[other] Сначала сыграйте: нужно закончить игру, убрав не менее { $count } линий.
}
form-unlisted = Этого адреса нет в списке гостей. Укажите тот, с которым вы регистрировались.
form-attendees-only = Участвовать могут только гости. Откройте конкурс по QR-коду, чтобы указать адрес.
nickname-blank = Введите ник из видимых символов.
nickname-too-long = { $most ->
    [one] В нике может быть до { $most } символа, а в этом их { $length }.
   *[other] В нике может быть до { $most } символов, а в этом их { $length }.
}
nickname-control = В нике не может быть управляющих символов.
nickname-accents = У одной из букв ника слишком много диакритики.
nickname-is-email = Ник виден всем, поэтому он не может быть адресом почты.
ticket-unreadable = Отправьте билет в JSON.
ticket-malformed = Код билета состоит из десяти латинских букв и цифр.
ticket-unknown = Такого билета нет. Проверьте каждый символ.
contest-not-open = Конкурс ещё не начался.
queue-crowded = Сейчас много игроков. Игра начнётся, как только освободится место.
queue-cannot-save = Сервер сейчас не может сохранять игры. Ваша начнётся, как только сможет.
limit-pause = Время паузы истекло, игра продолжается.
limit-actions = { $count ->
    [one] Слишком быстро: учитывается до { $count } действия в секунду.
   *[other] Слишком быстро: учитывается до { $count } действий в секунду.
}
limit-requests = Слишком много запросов. Подождите немного.
limit-connections = Слишком много подключений. Скоро повторим попытку.
limit-flood = Слишком много сообщений.
limit-size = Размер сообщения — до { $count } байт.
limit-binary = Отправляйте только текстовые кадры.
limit-not-understood = Сообщение не распознано.
