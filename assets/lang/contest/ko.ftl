### The contest's pages in Korean. It is model-translated, and no native speaker has checked it.
### The notes for translators are in en.ftl.

## Both pages

language-name = 한국어
language-picker = 언어
page-title = Downstack
needs-script = 이 게임에는 JavaScript가 필요합니다.
reconnecting = 다시 연결 중…
thanks = 참여해 주셔서 감사합니다!
days = { $count }일
time-left = 남은 시간
leaderboard = 순위표
leaderboard-live = 실시간
leaderboard-empty = 아직 기록이 없습니다. 첫 주인공이 되세요!
leaderboard-nobody = 참가자가 없습니다.
prize-place = { $place }등상

## The game

stage-board = 필드
stage-hold = 홀드
stage-next = 넥스트
stage-level = 레벨
stage-lines = 라인
stage-score = 점수
stage-time = 시간
clear-single = 싱글
clear-double = 더블
clear-triple = 트리플
clear-quad = 쿼드
clear-spin = T스핀
clear-streak = 백투백 ×{ $count }
clear-combo = 콤보 ×{ $count }

## Controls

key-enter = Enter
key-space = 스페이스
key-escape = Esc
action-left = 왼쪽
action-right = 오른쪽
action-move = 이동
action-lower = 소프트 드롭
action-drop = 하드 드롭
action-turn = 회전
action-anticlockwise = 왼쪽 회전
action-clockwise = 오른쪽 회전
action-hold = 홀드
action-pause = 일시 정지
action-retry = 길게: 재시작
gesture-drag = 드래그
gesture-moves = { $gesture }: 이동
gesture-tap = 탭
gesture-turns = { $gesture }: 회전
gesture-flick = 아래로 튕기기
gesture-drops = { $gesture }: 드롭
gesture-swipe = 위로 밀기
gesture-holds = { $gesture }: 홀드

## Between games

pitch-minutes = { $count }분
pitch-seconds = { $count }초
pitch-length = { $length }.
pitch-challenge = 몇 점까지 가능할까요?
pitch-rules = 줄을 채워서 지우세요. 몇 번이든 도전할 수 있고, 최고 기록이 반영됩니다.
play = 플레이
play-again = 다시 하기
cancel = 취소
schedule-connecting = 연결 중…
schedule-opens = 시작까지 { $time }
schedule-closes = 종료까지 { $time }
schedule-closes-soon = 종료까지 { $time } (진행 중인 게임도 종료)
schedule-closing = 점수 등록 마감까지 { $time } 남았습니다.
contest-closed = 대회가 종료되었습니다.
ending-time = 시간 종료
ending-top-out = 게임 오버
ending-quit = 게임 종료
ending-pause = 일시 정지 시간 소진
ending-closed = 대회 마감으로 종료
ending-fault = 서버 오류 · 저장된 점수만 인정
ending-unknown = 지난 게임
result-new-best = 최고 기록
result-lines = { $count }줄
result-unsaved = 서버 디스크가 가득 차서 이 점수는 아직 순위에 오르지 않았습니다. 점수는 보관되며 공간이 생기는 대로 반영됩니다. 주최 측에 알려 주세요.
prize-won = 입상을 축하합니다!
prize-won-by-email = 등록한 주소가 입상했습니다!
prize-claim = { $prize }입니다. 주최 측에 이 페이지나 티켓({ $ticket })을 보여 주세요.
prize-claim-by-email = { $prize }입니다. 등록된 이메일 주소로 주최 측이 연락합니다. 이 페이지로는 수령할 수 없습니다.

## Entering

entry-entered = 참가 닉네임
entry-not-entered = 미참가
entry-not-ranked = 순위 제외
entry-record = 최고 { $best } · { $count }판
entry-consent = 주최자가 내 닉네임을 표시하고, 당첨 시 연락을 위해 내가 입력한 이메일 주소를 보관하는 데 동의합니다.
entry-invitation = 순위표에 점수를 올리세요
entry-needs-lines = 한 게임에서 { $count }줄을 지우면 참가할 수 있습니다
entry-closed = 참가 접수가 마감되었습니다
entry-place = 현재 { $total }명 중 { $place }위
entry-place-if-entered = 참가하면 { $total }명 중 { $place }위
entry-hidden = 주최 측이 이 참가를 대회에서 제외했습니다. 착오라면 주최 측에 문의하세요.
entry-unlisted = 참석자 명단에 없는 주소입니다. 신청할 때 쓴 주소로 바꿔 주세요.
entry-nickname = 닉네임
entry-name-limit = 최대 { $most }자
entry-name-length = { $length } / { $most }
entry-email = 이메일
entry-email-kept = 비워 두면 그대로 유지
entry-terms = 이메일 주소는 필요 없습니다. 입상 여부는 이 페이지에 표시되니 추첨 후 다시 확인하세요.
entry-terms-with-email = 닉네임만 공개됩니다. 주소 하나당 한 번 응모되며, 브라우저와 관계없이 최고 기록이 반영됩니다.
entry-enter = 대회 참가
entry-save = 저장
entry-review = 입상하면 이 주소로 연락드립니다. 주소가 맞나요?
entry-send = 네, 보내기
entry-correct = 수정하기
entry-change = 정보 변경
entry-withdraw = 참가 철회
entry-withdraw-question = 닉네임과 이메일 주소를 지우고 순위표에서 빠질까요?
entry-withdrawn = 이 참가 정보는 삭제되었습니다. 다른 브라우저에서도 참가했다면 그 기록은 남아 있습니다. 그곳에서 철회하거나, 그 티켓을 여기서 사용해 다시 철회하거나, 주최 측에 주소 삭제를 요청하세요.

## Tickets

ticket-yours = 내 티켓
ticket-link = 개인 링크
ticket-note = 이 코드를 적어 두거나 { $link }를 보관하세요. 다른 브라우저로 기록을 옮길 수 있으니 주최 측 외에는 보여 주지 마세요.
ticket-have = 플레이한 적이 있나요? 티켓 사용
ticket-field = 티켓 코드 또는 개인 링크
ticket-warning = 이 브라우저는 위 티켓의 기록과 연결이 끊어집니다.
ticket-use = 티켓 사용
ticket-not-me = 본인이 아닌가요?
ticket-afresh-question = 다른 사람으로 새로 시작할까요? 참가 기록은 남지만, 위 티켓이 있어야 되돌아올 수 있습니다.
ticket-afresh = 새로 시작

## Sheets over the game

pause-heading = 일시 정지
pause-note = { $time } 후 일시 정지 시간이 끝나면 게임이 재개됩니다.
pause-resume = 계속하기
pause-quit = 게임 끝내기
pause-really-quit = 네, 점수를 남기고 끝내기
question-heading = 보너스 문제
question-note = 틀려도 감점은 없습니다.
question-right = 정답! +{ $bonus }
question-wrong = 아쉽네요. 감점은 없습니다.
question-late = 시간 초과. 감점은 없습니다.
offline-note = 연결이 끊어졌습니다. 일시 정지 시간이 남아 있으면 게임이 멈추며, 점수는 유지됩니다.
queue-heading = 대기 중
queue-next = 다음 차례입니다
queue-place = 대기 순서 { $place }번째
queue-note = { $reason } 새로 고침해도 순서는 유지됩니다.
queue-leave = 대기 취소
replaced-heading = 다른 탭에서 열려 있음
replaced-note = 한 번에 한 탭에서만 플레이할 수 있습니다.
replaced-take-back = 여기서 플레이

## The big screen

screen-qr = 대회 주소 QR 코드
screen-scan-to-play = 스캔하고 플레이
screen-scan-to-enter = 스캔하고 참가
screen-scan-to-see = 스캔하고 결과 확인
screen-local = 이 컴퓨터에서만 플레이할 수 있습니다
screen-local-remedy = QR 코드를 표시하려면 서버를 { $option } 옵션으로 시작하거나 { $setting } 값을 설정하세요.
screen-closed = 대회가 종료되었습니다
screen-enter-now = 이미 플레이했다면 지금 점수를 등록하세요.
screen-opens-in = 시작까지
screen-last-entries = 등록 마감까지
screen-contest = 대회
screen-contest-over = 종료
screen-playing = 플레이 중
screen-final-standings = 최종 순위
screen-leading = 실시간 선두 게임
screen-nobody = 플레이 중인 사람 없음
screen-challenger = 새로운 도전자
screen-winners = 영광의 입상자는…
screen-winner-place = { $place }등

## When a request fails

request-under-way = 잠시만 기다려 주세요.
request-unanswered = 서버가 응답하지 않습니다. 잠시 후 다시 시도하세요.
request-failed = 서버에 문제가 생겼습니다. 다시 시도하세요.
request-cannot-save = 지금은 서버에 저장할 수 없습니다. 주최 측에 알린 뒤 다시 시도하세요.
request-other-site = 다른 사이트에서 온 요청입니다. 프록시를 쓴다면 public_url을 사용 중인 주소로 설정하세요.
form-unreadable = 닉네임, 이메일, 동의 여부를 4 KiB 이하의 JSON으로 보내세요.
form-closed = 참가 접수가 마감되었습니다.
form-needs-cookies = 이 사이트의 쿠키를 허용한 뒤 한 판 플레이하세요.
form-needs-consent = 참가하기 전에 동의란에 체크하세요.
form-needs-email = 당첨 소식을 받을 이메일 주소를 입력해 주세요.
form-bad-email = 이메일 주소 형식이 아닌 것 같습니다.
form-play-first = 먼저 플레이하세요. 참가하려면 { $count }줄 이상 지우고 끝낸 게임이 필요합니다.
form-unlisted = 참석자 명단에 없는 주소입니다. 신청할 때 쓴 주소를 입력하세요.
form-attendees-only = 행사 참석자만 참가할 수 있습니다. QR 코드로 접속해 주소를 입력하세요.
nickname-blank = 눈에 보이는 문자로 닉네임을 입력하세요.
nickname-too-long = 닉네임은 최대 { $most }자입니다(현재 { $length }자).
nickname-control = 닉네임에는 제어 문자를 쓸 수 없습니다.
nickname-accents = 닉네임에 결합 부호가 너무 많은 글자가 있습니다.
nickname-is-email = 닉네임은 모두에게 공개되므로 이메일 주소는 쓸 수 없습니다.
ticket-unreadable = 티켓을 JSON으로 보내세요.
ticket-malformed = 티켓 코드는 영문과 숫자 10자입니다.
ticket-unknown = 그런 티켓은 없습니다. 한 글자씩 확인하세요.
contest-not-open = 대회가 아직 시작되지 않았습니다.
queue-crowded = 플레이하는 사람이 많습니다. 자리가 나는 대로 게임이 시작됩니다.
queue-cannot-save = 지금은 서버에 게임을 저장할 수 없습니다. 복구되는 대로 시작됩니다.
limit-pause = 일시 정지 시간이 남지 않아 게임이 계속됩니다.
limit-actions = 너무 빠릅니다. 초당 { $count }회까지만 입력됩니다.
limit-requests = 요청이 너무 많습니다. 잠시 기다려 주세요.
limit-connections = 접속자가 너무 많습니다. 잠시 후 다시 시도합니다.
limit-flood = 메시지가 지나치게 많습니다.
limit-size = 메시지는 { $count }바이트까지 가능합니다.
limit-binary = 텍스트 프레임만 보내세요.
limit-not-understood = 메시지를 이해할 수 없습니다.
