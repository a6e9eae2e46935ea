# Downstack in Korean. It is model-translated, and no native speaker has checked it.
# The notes for translators are in en.ftl.

## The language itself

language-name = 한국어
digit-group = ,

## Hints along the bottom

hint-back = 뒤로
hint-select = 확인
hint-choose = 선택
hint-change = 변경

## Notices along the top

notice-more = 더보기
notice-waiting = 외 { $count }건
notice-theme-installed = { $name } 테마를 설치했습니다.
notice-no-replay = 리플레이가 없는 게임입니다.
notice-graphics-reset = { $failed } 사용 불가: ‘그래픽’ 설정을 ‘자동’ 상태로 되돌렸습니다.
notice-graphics-fallback = { $failed } 대신 { $working } 방식으로 그립니다. 처음부터 쓰려면 설정 › 그래픽에서 선택하세요.

## The table of controls

legend-title = 조작법
legend-move = 이동
legend-turn = 회전
legend-half-turn = 180°
legend-drop = 드롭
legend-soft-drop = 소프트 드롭
legend-hold = 홀드

## Results

result-unfinished = 미완료
result-rows = { $count }줄
result-lines = { $count }라인
result-pieces = { $count }미노
result-combo = { $count }콤보
result-attack = 공격 { $count }줄
result-clears = 퍼클 { $count }회
result-spins = 스핀 { $count }회
result-t-spins = T스핀 { $count }회
result-progress = { $done } / { $goal }
result-handicapped = { $real } (환산 { $counted })
result-still-standing = 생존
result-place = { $count }위
unit-milliseconds = { $time } ms

## How a game ended, on a badge. At most 16 letters.

verdict-new-best = 신기록
verdict-time-up = 시간 종료
verdict-complete = 완료
verdict-out-of-room = 공간 부족
verdict-won = 승리
verdict-lost = 패배
verdict-watched = 관전
verdict-first-won = 1P 승리
verdict-second-won = 2P 승리
verdict-draw = 무승부
failure-pieces = 미노 소진
failure-time = 시간 초과
failure-combo = 콤보 끊김
failure-chain = 백투백 끊김
failure-finesse = 피네스 실수
failure-clear = 금지된 클리어
failure-other = 실패

## How a game was lost

loss-block-out = 블록 아웃
loss-lock-out = 락 아웃
loss-garbage = 방해줄에 밀려남
loss-top-out = 탑 아웃
cause-lock-out = 블록이 꼭대기까지 쌓여 미노가 필드 위쪽 바깥에 놓였습니다.
cause-garbage = 방해줄이 올라와 쌓인 블록이 필드 위로 밀려났습니다.
cause-pieces = 목표를 이루기 전에 주어진 미노를 다 썼습니다.
cause-time = 목표를 이루기 전에 시간이 다 됐습니다.
cause-combo = 미노마다 줄을 지워야 하는데 지우지 못했습니다.
cause-chain = 네 줄을 한 번에 지우거나 스핀으로 지워야 하는데 다르게 지웠습니다.
cause-finesse = 이 모드에서는 키를 필요한 것보다 많이 누르면 안 됩니다.
cause-clear = 이 모드에서는 그렇게 지우면 안 됩니다.
cause-limit = 이 모드의 제한 조건을 어겼습니다.
cause-block-out = 블록이 꼭대기까지 쌓여 다음 미노가 나올 자리가 없었습니다.

## Why a room ended a player's round

dismissal-left = 기권
dismissal-removed = 방장이 내보냄
dismissal-fell-behind = 연결 끊김 또는 지연
dismissal-ran-ahead = 시계가 너무 빠름
dismissal-ignored-garbage = 방해줄 무시
dismissal-flooded = 전송량 초과
dismissal-called = 중단 시점에 열세
dismissal-mismatch = 게임 상태 불일치

## Clears: one, and a heading over a count of them

clear-single = 싱글
clear-singles = 싱글
clear-double = 더블
clear-doubles = 더블
clear-triple = 트리플
clear-triples = 트리플
clear-quad = 쿼드
clear-quads = 쿼드
clear-tetris = 테트리스
clear-tetrises = 테트리스
clear-bravo = 브라보
clear-bravos = 브라보
clear-perfect = 퍼펙트 클리어
clear-perfects = 퍼펙트 클리어

## The screen of languages

name-language = 언어 / Language
name-language-about = 메뉴와 메시지에 쓸 언어입니다.
language-title = 언어
language-system = 시스템 ({ $name })
language-note = AI 모델이 번역했습니다. 번역을 고치거나 추가하려면 설정 파일 옆의 “lang” 폴더에 파일을 넣으세요.

## Failures that other threads report

name-no-clipboard = 클립보드를 쓸 수 없습니다. `play practice --fumen` 명령으로도 fumen을 열 수 있습니다.
name-no-answer = 응답이 없습니다.
name-sound-lost-device = 소리 장치가 끊겼습니다. 다시 연결되면 소리가 돌아옵니다.
name-sound-no-device = 소리 장치가 없습니다. 연결되면 소리가 납니다.
name-sound-failed = 소리를 시작할 수 없습니다. 게임을 다시 시작해 보세요.

## Figures: the labels of numbers in play, on the results and in the glossary. Most are drawn in capitals, with room for about 14 letters. No two may read the same.

figure-lines = 라인
figure-time = 시간
figure-score = 점수
figure-level = 레벨
figure-pieces = 미노
figure-speed = 초당 미노
figure-keys = 미노당 입력
figure-lead = 기록 대비
figure-finesse = 피네스
figure-combo = 콤보
figure-best-combo = 최대 콤보
figure-attack = 공격
figure-attack-per-minute = 분당 공격
figure-attack-per-piece = 미노당 공격
figure-back-to-back = 백투백
figure-quads = 쿼드
figure-spins = 스핀
figure-perfect-clears = 퍼펙트 클리어
figure-dug = 파낸 줄
figure-tetris-rate = 테트리스 비율
figure-drought = 가뭄
figure-longest-drought = 최장 가뭄
figure-burn = 버닝
figure-burned = 총 버닝
figure-per-line = 라인당 점수
figure-pace = 페이스
figure-transition = 트랜지션
figure-tap-rate = 연타 속도
figure-grade = 등급
figure-i-spins = I스핀
figure-j-spins = J스핀
figure-l-spins = L스핀
figure-o-spins = O스핀
figure-s-spins = S스핀
figure-t-spins = T스핀
figure-z-spins = Z스핀
figure-lines-left = 남은 라인
figure-rows-left = 남은 방해줄
figure-time-left = 남은 시간
figure-pieces-left = 남은 미노
figure-points-left = 남은 점수
figure-attack-left = 남은 공격
figure-combo-left = 남은 콤보
figure-singles-left = 남은 싱글
figure-doubles-left = 남은 더블
figure-triples-left = 남은 트리플
figure-quads-left = 남은 쿼드
figure-tetrises-left = 남은 테트리스
figure-perfect-clears-left = 남은 퍼클
figure-spins-left = 남은 스핀
figure-i-spins-left = 남은 I스핀
figure-j-spins-left = 남은 J스핀
figure-l-spins-left = 남은 L스핀
figure-o-spins-left = 남은 O스핀
figure-s-spins-left = 남은 S스핀
figure-t-spins-left = 남은 T스핀
figure-z-spins-left = 남은 Z스핀
figure-tss-left = 남은 TSS
figure-tsd-left = 남은 TSD
figure-tst-left = 남은 TST
figure-speed-short = PPS
figure-keys-short = KPP
figure-attack-per-minute-short = APM
figure-attack-per-piece-short = APP
figure-back-to-back-short = B2B
figure-tetris-rate-short = TRT
figure-perfect-clears-short = 퍼클
figure-transition-short = 트랜.
figure-best-combo-short = 최대
figure-hertz = { $rate } Hz
figure-tally = { $name } { $number }

## Glossary: what each figure means, on one line of at most 80 letters

glossary-title = 지표
glossary-lines = 가득 채워서 지운 줄의 수입니다.
glossary-time = 일시정지를 뺀 플레이 시간입니다.
glossary-score = 여러 줄을 한 번에 지우면 한 줄씩 지울 때보다 훨씬 많이 오릅니다.
glossary-level = 높을수록 미노가 빨리 떨어집니다.
glossary-pieces = 지금까지 놓은 미노(블록)의 수입니다.
glossary-speed = 플레이 속도. 1초에 놓는 미노의 수입니다.
glossary-keys = 미노 하나에 키를 누른 횟수. 적을수록 빠릅니다.
glossary-lead = 내 최고 기록보다 얼마나 앞서거나 뒤처졌는지 나타냅니다.
glossary-finesse = 키를 최소한으로 눌러서 놓은 미노의 비율입니다. 줄을 지우면 표시됩니다.
glossary-combo = 미노를 놓을 때마다 연달아 줄을 지운 횟수입니다.
glossary-best-combo = 가장 길게 연달아 줄을 지운 횟수입니다.
glossary-attack = 줄을 지워서 만든, 상대에게 보낼 방해줄의 수입니다.
glossary-attack-per-minute = 1분 동안 공격한 줄 수입니다.
glossary-attack-per-piece = 미노 하나당 공격한 줄 수입니다.
glossary-back-to-back = 도중에 끊지 않고 쿼드와 스핀으로만 지운 횟수입니다.
glossary-quads = 네 줄을 한 번에 지운 횟수입니다.
glossary-spins = 그냥은 들어가지 않는 틈에 미노를 돌려 넣은 횟수입니다.
glossary-perfect-clears = 필드를 완전히 비운 횟수(퍼클)입니다.
glossary-dug = 지운 회색 방해줄의 수입니다.
glossary-tetris-rate = 전체 라인 중 네 줄씩 지운 비율입니다.
glossary-drought = 긴 막대가 다시 나오기까지의 미노 수입니다.
glossary-longest-drought = I 미노 사이에 나온 가장 많은 미노 수.
glossary-burn = 마지막 테트리스 이후에 지운 라인입니다.
glossary-burned = 한 번에 세 줄 이하로 지운 라인의 합입니다.
glossary-per-line = 한 라인으로 얻은 평균 점수입니다.
glossary-pace = 이대로 갈 때의 예상 점수입니다.
glossary-transition = 레벨이 처음 올랐을 때의 점수입니다.
glossary-tap-rate = 연타할 때 1초에 옆으로 움직인 횟수입니다.
glossary-grade = 점수에 따라 받은 등급입니다.

## In play

play-next = 넥스트
play-hold = 홀드
play-ready = 준비
play-lamp-hold = H
play-das = DAS
play-task = 과제
play-dealt = 나온 미노
play-speed = 속도
play-clears = 클리어
play-level-stop = / { $stop }
play-hint-move = 이동
play-hint-turn = 회전
play-hint-drop = 드롭
play-hint-soft-drop = 소프트 드롭
play-hint-hold = 홀드
play-hint-pause = 멈춤
play-hint-half-turn = 180°
play-hint-retry = 재시도
play-hint-results = 결과
play-hint-again = 다시
play-no-replay = 리플레이 저장 실패: { $error }
play-bot-modern-only = 봇은 모던 규칙으로만 플레이합니다.
play-bot-endless = 명령을 끝없이 보냅니다.
name-untitled = 제목 없음

## Words beside the well after a clear, in capitals

callout-back-to-back = 백투백 ×{ $times }
callout-back-to-back-short = B2B ×{ $times }
callout-combo = 콤보 ×{ $times }
callout-blocked = { $rows }줄 상쇄
callout-sent = { $rows }줄 보냄
callout-spin = { $piece }스핀
callout-mini-spin = { $piece }스핀 미니

## A round against others

round-clock = 라운드
round-first-to = { $needed }선승
round-lead = 점수 차
round-in-tetrises = 테트리스 환산
round-winner = 승리
round-defeated = 패배
round-draw = 무승부
round-leading = 선두
round-forfeited = 기권
round-outscored = 점수 열세
round-outpaced = 속도 열세
round-no-link = 연결 끊김

## Results

results-hint-watch = 리플레이 보기
results-hint-review = 복기
results-hint-same = 같은 순서로
results-hint-menu = 메뉴
results-none = 아직 끝낸 게임이 없습니다.
results-seed-copied = 시드를 클립보드에 복사했습니다.
results-offer = 지표에 마우스를 올리거나 좌우 키를 누르면 설명이 나옵니다.
results-speed = 초당 미노
results-seed = 시드 { $seed }
results-chosen-seed = 시드 지정: 최고 기록 제외
results-paused = 일시정지 사용
results-lines-cleared = 지운 라인
results-rows-dug = 파낸 줄

## Pause

pause-resume = 계속
pause-restart = 다시 시작
pause-quit = 메뉴로 나가기
pause-settings = 설정
pause-figures = 지표
pause-title = 일시정지

## The question before quitting

quit-title = Downstack을 종료할까요?
quit-warning = 진행 중인 게임은 저장되지 않습니다.
quit-stay = 게임으로 돌아가기
quit-anyway = 그래도 종료

## Main menu

splash-hint-start = 시작
menu-play = 플레이
menu-options = 옵션
menu-seed = 시드
menu-hint-more = 더보기
menu-open = 열기
menu-start = 시작
menu-quit = 종료
menu-quit-about = Downstack을 닫습니다.
menu-hint-sound-on = 소리 켜짐
menu-hint-sound-off = 소리 꺼짐
name-first-group = 플레이
menu-solved = { $solved } / { $all }
menu-lines-so-far = 누적 { $count }라인
menu-best = 최고 { $result }
menu-no-best = 기록 없음
menu-not-played = 플레이한 적 없음

## A mode's options

options-hint-next = 다음 옵션
options-start-over = 처음부터
options-confirm-erase = 다시 누르면 삭제
options-last-games = 최근 { $count }게임

## Typing a seed, the number that decides the order of the pieces

seed-title = 시드
seed-about = 시드가 같으면 미노 순서도 같습니다. 최고 기록에서는 제외됩니다.
seed-prompt = 숫자 입력
seed-erase = 지우기
seed-play = 플레이
seed-hint-paste = 붙여넣기
seed-too-long = 더 입력할 수 없습니다.
seed-not-a-number = 클립보드에 정수가 없습니다.

## Welcome

name-first-steps = 첫걸음
name-first-steps-about = 1분 튜토리얼을 하거나, 익숙한 게임의 키와 핸들링을 가져옵니다.
welcome-about = 떨어지는 블록, 미노를 맞춰 보세요. 꽉 찬 줄은 사라집니다.
welcome-new = 처음이에요
welcome-new-about = 간단한 과제 네 개, 1분이면 됩니다.
welcome-played = 해 본 적 있어요
welcome-played-about = 익숙한 게임의 키와 핸들링을 씁니다.
welcome-menu = 메뉴로 가기
welcome-menu-about = 둘 다 메뉴의 ‘첫걸음’에도 있습니다.
welcome-sound-on = 소리 켜짐. M 키로 끕니다.
welcome-sound-off = 소리 꺼짐. M 키로 켭니다.
welcome-hint-skip = 건너뛰기

## The keys and handling of other games

presets-title = 어떤 게임이 익숙한가요?
presets-console = 최신 콘솔 게임
presets-use = 적용
presets-replace = 덮어쓰기
presets-warning = 지금의 키와 핸들링을 덮어씁니다.
presets-note = 모두 설정에서 바꿀 수 있습니다.
presets-das = DAS
presets-arr = ARR
presets-soft-drop = 소프트 드롭
presets-kicks = 월킥

## The lesson

lesson-move = 옮겨서 떨어뜨리기
lesson-move-task = 그림자가 초록색 윤곽선에 맞도록 미노(블록)를 옮긴 뒤 떨어뜨리세요.
lesson-move-moral = 꽉 찬 줄은 사라집니다.
lesson-turn = 회전
lesson-turn-task = 막대를 돌려 세우고, 빈틈 위로 옮겨 떨어뜨리세요.
lesson-turn-moral = 한 번에 네 줄이 점수가 가장 높습니다.
lesson-hold = 홀드
lesson-hold-task = 이 미노는 맞지 않습니다. 홀드로 보관하고 다음 미노를 떨어뜨리세요.
lesson-hold-moral = 게임에서는 다시 홀드하면 그 미노가 돌아옵니다.
lesson-slide = 밑으로 밀어 넣기
lesson-slide-task = 미노가 바닥에 닿을 때까지 소프트 드롭을 누르세요. 그다음 왼쪽으로 밀어 넣고 떨어뜨리세요.
lesson-slide-moral = 지붕 밑의 빈틈은 이렇게 채웁니다.
name-first-game = 첫 게임
lesson-task = 과제
lesson-progress = { $step } / { $all }
lesson-first-remark = 직접 떨어뜨리기 전에는 안 내려옵니다.
lesson-missed = 그 자리가 아니라서 되돌렸습니다.
lesson-done = 다 배웠습니다
lesson-last-words = 게임에서는 미노가 저절로 떨어지고, 블록이 꼭대기까지 쌓이면 집니다. 빈틈없이 평평하게 쌓으세요. 첫 게임은 열 줄을 지우면 이깁니다.
lesson-play = 플레이
lesson-hint-skip = 튜토리얼 건너뛰기
lesson-hint-again = 이 과제 다시 하기
lesson-hint-menu = 메뉴

## The performance overlay

performance-rate = { $rate } fps
performance-frame-time = 프레임 시간
performance-frame-times = { $mean } ms, 최대 { $worst }
performance-latency = 입력 후 출력까지
performance-milliseconds = { $time } ms
performance-no-key = 키를 누르세요
performance-draw-calls = 드로우 콜
performance-draws = { $all } (블록 { $blocks })
performance-present-mode = 출력 모드

## Settings

name-settings = 설정
name-settings-about = 핸들링, 키, 패드, 화면, 소리.
settings-title = 설정
settings-tab-handling = 핸들링
settings-tab-keys = 키
settings-tab-pad = 패드
settings-tab-video = 화면
settings-tab-sound = 소리
settings-tab-versus = 대전
settings-page-first-keys = 1P 키
settings-page-second-keys = 2P 키
settings-page-second-handling = 2P 핸들링
settings-try-here = 여기서 테스트
settings-hint-page = 페이지
settings-hint-done = 완료
settings-hint-undo = 무르기
settings-hint-redo = 재실행
settings-hint-default = 기본값
settings-hint-add = 추가
settings-hint-unbind = 해제
settings-hint-reset = 초기화
settings-hint-try = 테스트
settings-hint-type = 입력
settings-hint-set = 적용
settings-hint-cancel = 취소
settings-hint-empty-well = 비우기

## Settings: values. Each has room for about 10 letters.

settings-off = 끔
settings-on = 켬
settings-custom = 사용자
settings-auto = 자동
settings-initial-tap = 미리 입력
settings-initial-held = 누른 채
settings-instant = 즉시
settings-cap-display = 주사율
settings-cap-none = 무제한
settings-figures-minimal = 최소
settings-figures-standard = 표준
settings-figures-full = 전체
settings-seconds = { $seconds }초

## Settings: handling. A name has room for about 20 letters, and its sentence for two lines of 70.

settings-das = DAS
settings-das-about = 방향키를 누른 뒤 자동 이동이 시작되기까지의 시간입니다. 클래식 규칙은 고유한 타이밍을 씁니다.
settings-arr = ARR
settings-arr-about = 자동 이동의 간격입니다. 0이면 미노가 곧바로 벽까지 갑니다.
settings-dcd = DCD
settings-dcd-about = 새 미노, 홀드, 회전 직후에 자동 이동을 멈추는 시간입니다.
settings-soft-drop = 소프트 드롭
settings-soft-drop-about = 소프트 드롭이 중력보다 몇 배 빠를지 정합니다.
settings-drop-guard = 드롭 실수 방지
settings-drop-guard-about = 미노가 고정된 뒤 이 시간 동안 하드 드롭을 무시해 중복 입력을 막습니다.
settings-cancel-das = DAS 취소
settings-cancel-das-about = 반대 방향 입력이 끼어든 뒤에 DAS를 다시 충전할지 정합니다.
settings-initial-rotation = 선행 회전(IRS)
settings-initial-rotation-about = 키를 미리 입력하거나 누른 채로 있으면 미노가 나오면서 회전합니다.
settings-initial-hold = 선행 홀드(IHS)
settings-initial-hold-about = 키를 미리 입력하거나 누른 채로 있으면 미노가 나오면서 홀드됩니다.
settings-kicks = 월킥
settings-kicks-about = SRS+에서는 I 미노의 월킥이 좌우 대칭입니다. 기록은 따로 남습니다.
settings-ghost = 고스트
settings-ghost-about = 미노가 떨어질 자리를 보여 줍니다.
settings-previews = 넥스트
settings-previews-about = 다음에 나올 미노를 몇 개 보여 줄지 정합니다.
settings-retry-countdown = 재시도 카운트다운
settings-retry-countdown-about = 재시도 후 첫 미노까지의 시간입니다. 0이면 바로 시작합니다.
settings-about-time = { $frames }프레임. { $about }
settings-type-example = 133 또는 8f
settings-type-how = 밀리초(예: 133)나 프레임(예: 8f)을 입력하세요.
settings-type-factor = 1~{ $most }의 수를 입력하세요. 즉시 낙하는 inf입니다.
settings-type-range = 0~{ $most } ms({ $count }프레임) 사이로 입력하세요.

## Settings: video

settings-full-screen = 전체 화면
settings-full-screen-about = Alt+Enter나 F11로도 바꿉니다.
settings-ui-scale = UI 크기
settings-ui-scale-about = 100%에서는 창에 꽉 차게 표시합니다.
settings-frame-cap = 프레임 제한
settings-frame-cap-about = 움직임이 있을 때의 초당 최대 프레임입니다. 키 입력은 늦어지지 않습니다.
settings-present-mode = 출력 모드
settings-present-mode-about = 자동은 티어링 없는 가장 빠른 모드입니다. Immediate는 티어링이 날 수 있습니다. 현재 모드는 F3으로 확인.
settings-frames-in-flight = 대기 프레임 수
settings-frames-in-flight-about = 자동은 출력 모드를 늦추지 않는 최솟값입니다. 느린 GPU에서는 늘리면 더 부드러울 수 있습니다.
settings-figures = 지표
settings-figures-about = 최소는 목표와 시간만 표시합니다. 전체는 창이 넓을 때 패널을 추가합니다.
settings-reduced-motion = 움직임 줄이기
settings-reduced-motion-about = 효과, 종료 연출, 페이드를 끄고 배경을 멈춥니다.
settings-graphics = 그래픽
settings-graphics-about = 화면이 끊기거나 이상하면 바꿔 보세요.

## Settings: sound

settings-sound = 소리
settings-sound-about = M 키로도 바꿉니다. 꺼져 있으면 장치를 열지 않습니다.
settings-effects = 효과음
settings-effects-about = 이동, 회전, 고정, 클리어 소리.
settings-music = 음악
settings-music-about = 레벨과 쌓인 높이에 따라 달라집니다.
settings-piece-cues = 미노 알림음
settings-piece-cues-about = 미노가 넥스트에 올 때 그 미노만의 멜로디를 들려줍니다.
settings-piece-cue-volume = 미노 알림음 음량
settings-piece-cue-volume-about = ‘미노 알림음 재생’ 키로 현재 미노와 다음 미노의 소리를 듣습니다.

## Settings: keys and pad

settings-scope-all = 공통
settings-scope-nes = NES
settings-scope-game-boy = 게임보이
settings-scope-arcade = 아케이드
settings-rule-set = 규칙
settings-action-unused = 이 규칙에는 없음
settings-reset = 초기화
settings-listening = 누르세요…
settings-press-key = 새 키를 누르면 추가, 등록된 키를 누르면 해제됩니다. 기다리면 취소됩니다.
settings-several-keys = 한 동작에 여러 키를 쓸 수 있습니다.
settings-unbound = 지정된 입력이 없어 사용할 수 없습니다.
settings-reset-keys = 기본 키 설정으로 되돌립니다.
settings-reset-keys-to-all = ‘공통’ 키 설정으로 되돌립니다.
settings-press-button = 새 버튼을 누르면 추가, 등록된 버튼을 누르면 해제됩니다. 기다리면 취소됩니다.
settings-several-buttons = 한 동작에 여러 버튼을 쓸 수 있습니다.
settings-reset-buttons = 기본 버튼 설정으로 되돌립니다.
settings-reset-buttons-to-all = ‘공통’ 버튼 설정으로 되돌립니다.
settings-split-keys = 두 사람이 키보드를 나눠 쓸 때만 쓰는 키입니다.
settings-own-bindings = 이 규칙은 전용 조작 설정을 씁니다.
settings-shared-bindings = 클래식 규칙은 따로 바꾸기 전까지 ‘공통’ 조작 설정을 씁니다.
settings-clash = 중복: { $action }에도 { $control } 사용 중.
settings-action-of-player = { $player }P의 { $action }
settings-too-many-controls = 한 동작에 키와 버튼은 { $count }개까지입니다. 먼저 해제하세요.

## Actions that keys and buttons are bound to. Each has room for about 22 letters.

action-left = 왼쪽 이동
action-right = 오른쪽 이동
action-soft-drop = 소프트 드롭
action-hard-drop = 하드 드롭
action-clockwise = 시계 방향 회전
action-anticlockwise = 반시계 방향 회전
action-half-turn = 180° 회전
action-hold = 홀드
action-pause = 일시정지
action-retry = 재시도
action-undo = 무르기
action-redo = 재실행
action-announce = 미노 알림음 재생
action-hint = 힌트
action-copy = fumen 복사
action-paste = fumen 붙여넣기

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
key-shift = Shift
key-right-shift = 오른쪽 Shift
key-ctrl = Ctrl
key-right-ctrl = 오른쪽 Ctrl
key-alt = Alt
key-right-alt = 오른쪽 Alt
key-super = Super
key-right-super = 오른쪽 Super
key-caps-lock = Caps Lock
key-menu = 메뉴
key-numpad-enter = Num Enter
key-numpad = Num { $key }
key-left-shift = 왼쪽 Shift
key-left-ctrl = 왼쪽 Ctrl
key-left-alt = 왼쪽 Alt
key-left-super = 왼쪽 Super

## A gamepad

pad-dpad = 십자키 { $arrow }
pad-stick = 스틱 { $arrow }

## Themes

name-themes = 테마
name-themes-about = 배경, 블록, 효과, 소리. 복사해서 나만의 테마를 만들어 보세요.
themes-title = 테마
themes-automatic = 자동
themes-automatic-about = 기본 테마를 쓰고, 클래식 규칙에서는 각각의 전용 테마를 씁니다.
themes-edit-file = 이 파일을 편집하세요. 저장하면 바로 반영됩니다.
themes-install = 테마를 설치하려면 zip 파일이나 폴더를 이 창에 끌어다 놓으세요.
themes-hint-preview = 미리보기
themes-hint-use = 적용
themes-hint-copy = 복사해서 편집

## Versus: names that records and replays keep

name-versus = 대전
name-versus-about = 줄을 지워 방해줄을 보내세요. 상대는 10단계 레벨의 봇이나 다른 플레이어입니다.
name-score-match = 점수 대결
name-score-match-about = NES 규칙에서 두 사람이 같은 미노를 받습니다. 점수가 높은 쪽이 이깁니다.
name-attack-league = 리그
name-attack-standard = 표준
name-nes-level = NES 레벨 { $count }
name-bot = 봇 { $count }
name-two-players = 2인 플레이
name-you-against-bot = 나 vs 봇 { $count }
name-first-against-second = 1P vs 2P

## Versus: set-up

versus-row-opponent = 상대
versus-row-controls = 조작
versus-row-level = 레벨
versus-row-first-to = 선승
versus-row-start-level = 시작 레벨
versus-row-attack = 공격
versus-built-in-bot = 내장 봇
versus-second-player = 다른 플레이어
versus-own-bot = { $name } (내 봇)
versus-split-keyboard = 키보드 나눠 쓰기
versus-keys-and-pad = 키보드와 패드
versus-two-pads = 패드 2개
versus-terms = { $count }선승 · { $rules }
versus-you = 나
versus-player = { $number }P
versus-bot-speed = 초당 { $pieces }미노
versus-lost-opponent = settings.ron의 봇 목록에 { $name } 항목이 없습니다. 다른 상대를 고르세요.
versus-about-opponent = settings.ron에 등록한 Tetris Bot Protocol 프로그램도 여기에 나옵니다.
versus-about-external-level = 외부 프로그램은 레벨에 따라 속도만 달라집니다.
versus-about-level = 1부터 10까지. 높을수록 빠르고 판단도 정확합니다.
versus-about-split-keyboard = 키보드를 절반씩 나눠 씁니다.
versus-about-pads = 경기가 시작되면 각 패드에서 아무 버튼이나 눌러 참가합니다.
versus-about-first-to = 승리에 필요한 라운드 수입니다. 양쪽이 같은 미노를 받습니다.
versus-about-score = 점수가 높은 쪽이 이깁니다. 남은 사람은 탑 아웃 전까지 역전할 수 있습니다.
versus-about-league = 모든 미노의 스핀이 인정되고 콤보는 배율로 붙습니다. 긴 백투백이 끊기면 모아 둔 공격(서지)이 나갑니다.
versus-about-standard = T스핀만 인정되고 콤보는 표에 따라 더해집니다. 퍼펙트 클리어는 10줄을 보냅니다.
versus-hint-start = 시작
versus-hint-keys = 키와 핸들링
versus-hint-seed = 시드
versus-about-bot = 플레이어와 같은 정보를 보고, 같은 규칙과 조작으로 플레이합니다.
versus-start = 경기 시작

## Versus: the match

versus-keyboard = 키보드
versus-pad = 패드
versus-first-pad = 먼저 누른 패드
versus-second-pad = 나중에 누른 패드
versus-left-keys = 키보드 왼쪽
versus-right-keys = 키보드 오른쪽
versus-pad-number = 패드 { $number }
versus-pad-unplugged = 패드 연결 끊김
versus-no-pad = 패드 없음
versus-join = 아무 버튼이나 눌러 참가
versus-round = 라운드 { $number }
versus-hint-pause = 멈춤
versus-hint-restart = 경기 다시 시작
versus-hint-go-on = 계속
versus-hint-rematch = 재대결
versus-hint-same = 같은 순서로
versus-hint-watch = 직전 라운드 보기
versus-hint-review = 복기
versus-hint-set-up = 설정
versus-hint-menu = 메뉴
versus-hint-again = 재시도

## Versus: results

versus-bot-failed = { $name } 실행 실패
versus-bot-remedy = settings.ron의 명령은 전체 경로나 PATH로 Tetris Bot Protocol 프로그램을 실행해야 합니다. 명령을 고치고 게임을 다시 켜거나, 대전 설정에서 다른 상대를 고르세요.
versus-seed = 시드 { $seed }
versus-you-win = 승리!
versus-wins = { $name } 승리
versus-figure-attack = 공격
versus-figure-per-minute = 분당 공격
versus-figure-per-piece = 미노당 공격
versus-figure-speed = 초당 미노
versus-figure-pieces = 미노
versus-figure-quads = 쿼드
versus-figure-spins = 스핀
versus-figure-best-score = 최고 점수
versus-figure-lines = 라인
versus-figure-tetrises = 테트리스
versus-figure-tetris-rate = 테트리스 비율
versus-you-won = 내 승리
versus-won = { $name } 승리
versus-draw = 무승부
versus-scores = { $first } 대 { $second }
versus-both = 양쪽
versus-lost-top-out = { $name }: 탑 아웃
versus-lost-block-out = { $name }: 블록 아웃
versus-lost-lock-out = { $name }: 락 아웃
versus-lost-garbage = { $name }: 방해줄에 밀려남
versus-lost-outpaced = { $name }: 속도 열세
versus-lost-forfeit = { $name }: 기권

## Practice: a free board with undo, painting and hints

name-practice = 연습
name-practice-about = 무르기, 필드 그리기, 넥스트 지정, 봇 힌트, 피네스 훈련, fumen 붙여넣기.
practice-at-level = { $rules } · 레벨 { $level }
practice-no-gravity = { $rules } · 중력 없음
practice-clean = 연속 성공
practice-faults = 실수
practice-due = 받을 줄
practice-pieces = 미노
practice-lines = 라인
practice-attack = 공격
practice-score = 점수
practice-complete = 완료
practice-topped-out = 탑 아웃
practice-play-on = 계속하려면 무르거나 재시도하거나 블록을 지우세요.
practice-page = { $number } / { $total } 페이지
practice-waiting = 대기 중
practice-waiting-why = 다음 조작까지 떨어지지 않습니다.
practice-welcome = 나만의 필드
practice-welcome-how = 필드를 드래그해 그리고, 오른쪽 버튼으로 지웁니다.
practice-paint = 그리기
practice-paint-gap = 줄이 꽉 차면 지워지므로 한 칸은 비워 둡니다.

## Practice: what keys do, along the bottom. Keep these short. Some are also in the menu of tools

practice-resume = 계속
practice-hint-set = 적용
practice-hint-field = 넥스트/홀드
practice-hint-append = 끝에 추가
practice-hint-cancel = 취소
practice-hint-deal = 패턴으로 받기
practice-hint-close = 닫기
practice-hint-tools = 도구
practice-next-page = 다음 페이지
practice-undo = 무르기
practice-redo = 재실행
practice-advice = 힌트
practice-hint-queue = 넥스트
practice-retry = 재시도
practice-perfect-clear = 퍼펙트 클리어
practice-hint-chance = 확률
practice-hint-paste = 붙여넣기
practice-hint-copy = 복사

## Practice: the menu of tools. A tool and its state share a row of about 34 letters

practice-tools = 연습 도구
practice-on = 켬
practice-off = 끔
practice-gravity = 중력
practice-drill = 피네스 훈련
practice-chance = 퍼클 확률
practice-retry-pattern = 내 패턴으로
practice-retry-setup = 내 배치에서
practice-retry-new = 새 미노로
practice-new-board = 필드 비우기
practice-set-queue-hold = 넥스트와 홀드 지정
practice-set-queue = 넥스트 지정
practice-paste-fumen = fumen 붙여넣기
practice-copy-fumen = fumen으로 복사
practice-previous-page = 이전 페이지
practice-back-to-replay = 리플레이로 돌아가기
practice-quit = 메뉴로 나가기
practice-modern-only = 모던 규칙 전용
practice-needs-modern = 모던 규칙에서만 쓸 수 있는 도구입니다. 지금은 { $rules } 규칙입니다.

## Practice: hints and the finesse drill

practice-place = { $piece } 미노를 놓으세요.
practice-hold-and-place = 홀드한 뒤 { $piece } 미노를 놓으세요.
practice-key-held = { $key } 길게
practice-thinking = 생각 중…
practice-no-advice = 힌트 없음
practice-no-piece = 조작 중인 미노가 없습니다.
practice-no-place = 이 미노는 놓을 곳이 없습니다.
practice-fault = 피네스 실수
practice-fault-drop = 드롭만 하면 되는데 { $count }번 눌렀습니다.
practice-fault-moves = { $needed }번이면 되는데 { $count }번 눌렀습니다.

## Practice: the guide to a perfect clear. Here "a clear" is always a perfect clear

practice-guide-verdict = 가능 여부
practice-guide-steps = 단계별
practice-searching = 탐색 중…
practice-search-stopped = 탐색이 중단됐습니다.
practice-clear-exists = 미노 { $count }개로 가능합니다.
practice-clear-step = 퍼클: { $number } / { $total }
practice-no-clear = 퍼클 불가
practice-clear-too-tall = 탐색 한도인 { $rows }줄보다 높게 쌓여 있습니다.
practice-clear-none = 알려진 미노 { $count }개로는 { $rows }줄 이내 퍼클이 없습니다.

## Practice: the chance of a perfect clear, over all the queues of pieces that a pattern stands for

practice-chance-no-height = 이 필드는 { $rows }줄 이내 퍼클이 안 됩니다. 빈칸 수가 4의 배수여야 합니다.
practice-chance-too-short = 이 퍼클에는 미노 { $count }개가 필요합니다. { $longer }처럼 패턴을 늘리세요.
practice-chance-too-many = 가능한 순서가 5,000,000가지를 넘습니다. TI,*p5처럼 앞쪽 미노를 정하거나 패턴을 줄이세요.
practice-chance-queues = 미노 순서 (홀드는 빈 상태)
practice-chance-rows = 지울 줄 수
practice-chance-progress = 전체 순서 중 { $percent }% 판정 완료
practice-chance-solved = { $count }가지 중 { $solved }가지

## Practice: typing the queue. Keep the pieces' letters, patterns such as T,[^T]p4, and all between backticks

practice-queue-title = 미노 지정
practice-queue-field = 넥스트 (현재 미노부터)
practice-hold-field = 홀드
practice-queue-help = I, O, T, S, Z, J, L을 입력하세요. T,[^T]p4 같은 패턴을 쓰면 재시도할 때마다 새로 뽑습니다. 그 뒤로는 무작위로 나옵니다.
practice-queue-letters = 미노는 I, O, T, S, Z, J, L입니다.
practice-queue-too-long = 넥스트는 최대 { $count }개까지입니다.
practice-pattern-unknown = { $symbol } 문자는 쓸 수 없습니다. IJLOSTZ, `*`, `[SZ]`, `[^T]p4`처럼 쓰세요.
practice-pattern-unclosed = `[` 괄호를 `]` 괄호로 닫으세요.
practice-pattern-count = 묶음에는 미노가 있어야 하고, `p` 뒤의 수는 1부터 묶음 크기까지입니다.
practice-pattern-length = 패턴의 항목은 1~1000개입니다.

## Practice: copying and pasting. A fumen is one or more pages of boards, shared as text; keep that word

practice-copied = 복사됨
practice-copied-what = 필드, 넥스트, 홀드를 fumen으로 클립보드에 복사했습니다.
practice-not-copied = 복사 실패
practice-not-pasted = 붙여넣기 실패
practice-no-clipboard = 클립보드 없음
practice-cut-off = 위쪽 잘림
practice-cut-off-why = 이 규칙의 필드보다 높게 쌓여 있습니다.
practice-reason = { $why }.

## Why a fumen was refused. These stand alone or follow "Not added:", so they have no capital and no full stop

practice-fumen-none = fumen이 아닙니다. v115@로 시작하는 문자열이나 그것이 든 링크를 쓰세요
practice-fumen-version = { $version } 형식의 fumen입니다. fumen 편집기에서 열어 v115로 다시 복사하세요
practice-fumen-character = fumen에 { $character } 문자가 섞여 있습니다. fumen만 다시 복사하세요
practice-fumen-cut-short = fumen이 { $page }페이지에서 잘렸습니다. 전체를 복사하세요
practice-fumen-damaged = fumen의 { $page }페이지가 손상됐습니다. fumen만 다시 복사하세요
practice-fumen-followed = fumen의 { $page }페이지 뒤에 다른 글자가 있습니다. fumen만 빠짐없이 복사하세요
practice-fumen-no-pages = fumen에 페이지가 없습니다. 하나 이상 있어야 합니다
practice-fumen-many-pages = fumen이 { $most }페이지를 넘습니다. 나눠 주세요
practice-fumen-too-tall = { $page }페이지의 필드가 너무 높습니다. fumen은 23줄까지입니다

## Openers: the list. An opener is a well-known way to stack the first bags, a bag being one each of the seven pieces

name-openers = 오프너
name-openers-about = 유명한 개막 빌드와 후속 빌드를 익히거나, fumen으로 직접 추가해 보세요.
openers-progress = { $total }개 중 { $built }개 완성
openers-not-tried = 시도 전
openers-score = { $successes } / { $attempts }
openers-train = 훈련
openers-bags-fit = 셋업 확률
openers-built = 완성
openers-choose = 선택
openers-added-but = 추가됨. 단, { $why }.
openers-added-as-but = { $file } 추가됨. 단, { $why }.
openers-added-without = 페이지 { $count }개를 빼고 추가됨. 이유는 파일 참고.
openers-added-as-without = 페이지 { $count }개를 빼고 { $file } 추가됨. 이유는 파일 참고.
openers-not-added = 추가 실패: { $why }.
openers-earns-nothing = 준비
openers-earns-single = T스핀 싱글
openers-earns-double = T스핀 더블
openers-earns-triple = T스핀 트리플
openers-earns-both = T스핀과 퍼클

## Openers: the trainer. A build is one way to make a step of an opener. $piece is a piece's letter, such as T

openers-hint-deal = 다시 받기
openers-hint-hide = 윤곽선 숨기기
openers-hint-show = 윤곽선 보기
openers-hint-list = 오프너 목록
openers-no-bag = 이 오프너에 맞는 첫 가방이 없습니다. 첫 단계를 확인하세요.
openers-too-many-ways = 이 오프너는 쌓는 방법이 너무 많습니다. 파일에서 ? 칸을 줄이세요.
openers-deal-stopped = 미노 뽑기가 중단됐습니다.
openers-dealing = 뽑는 중…
openers-opener = 오프너
openers-attempts = 시도
openers-streak = 연속 성공
openers-miss = 실수
openers-finished = 완료
openers-step = { $number } / { $total } 단계
openers-passed-over = 다시 뽑음: { $bag }에 맞는 빌드 없음.
openers-passed-over-several = 다시 뽑음: { $bag } 등 가방 { $count }개에 맞는 빌드 없음.
openers-from-memory = 외워서 쌓으세요. 맞는 빌드면 좌우 반전도 괜찮습니다.
openers-hold-and-place = 홀드한 뒤 { $piece } 미노를 놓으세요.
openers-mirrored = 좌우 반전.
openers-build = 빌드: { $name }.
openers-build-mirrored = 빌드: { $name }, 좌우 반전.
openers-miss-place = 이 순서에서 { $piece } 미노를 거기 놓는 빌드는 없습니다.
openers-miss-single = 그 T는 T스핀 싱글에 써야 했습니다.
openers-miss-double = 그 T는 T스핀 더블에 써야 했습니다.
openers-miss-triple = 그 T는 T스핀 트리플에 써야 했습니다.
openers-miss-order = 지금 { $piece } 미노를 거기 놓으면 나머지를 순서대로 못 쌓습니다.
openers-miss-hold = 홀드로 나온 { $piece } 미노는 아직 놓을 곳이 없습니다.
openers-clean = 실수 없이 완성했습니다.
openers-clean-no-follow-up = 실수 없이 완성했습니다. 넥스트에 맞는 후속 빌드는 없습니다.
openers-not-clean = 완성했지만 실수나 무르기가 있어 횟수에 넣지 않습니다.

## Puzzles

puzzles-progress = { $total }개 중 { $done }개 해결
puzzles-play = 플레이
puzzles-hint-solution = 정답 보기
puzzles-hint-next = 다음 퍼즐
puzzles-hint-list = 퍼즐 목록
puzzles-your-turn = 직접 해 보기
puzzles-do-the-same = 재시도해서 따라 해 보세요
puzzles-solved = 해결
puzzles-on-to-next = 다음 퍼즐로
puzzles-last = 마지막 퍼즐이었습니다
puzzles-not-yet = 아쉽네요

## The coach: what a game is judged by

coach-aim-attack = 공격과 안정성
coach-aim-speed = 깔끔하고 빠른 쌓기
coach-aim-dig = 미노 절약
coach-aim-score = 점수
coach-aim-classic = 구멍, 버닝, 타이밍

## The coach: what is wrong with a move

coach-misdrop-left = 미스드롭입니다. 한 칸 왼쪽이 제자리입니다.
coach-misdrop-right = 미스드롭입니다. 한 칸 오른쪽이 제자리입니다.
coach-misses-clear = 퍼펙트 클리어를 놓쳤습니다.
coach-misses-clear-in = 미노 { $count }개로 되는 퍼펙트 클리어를 놓쳤습니다.
coach-misses-single = 바로 할 수 있는 { $piece }스핀 싱글을 놓쳤습니다.
coach-misses-double = 바로 할 수 있는 { $piece }스핀 더블을 놓쳤습니다.
coach-misses-triple = 바로 할 수 있는 { $piece }스핀 트리플을 놓쳤습니다.
coach-misses-single-in = 미노 { $count }개로 되는 { $piece }스핀 싱글을 놓쳤습니다.
coach-misses-double-in = 미노 { $count }개로 되는 { $piece }스핀 더블을 놓쳤습니다.
coach-misses-triple-in = 미노 { $count }개로 되는 { $piece }스핀 트리플을 놓쳤습니다.
coach-wastes-t = 스핀에 쓸 수 있던 T를 낭비했습니다.
coach-covers-garbage = { $column }열의 방해줄 구멍을 덮었습니다.
coach-blocks-well = { $column }열의 웰을 막았습니다.
coach-covers-hole = { $column }열의 구멍을 덮었습니다.
coach-covers-cells = { $column }열에서 빈칸 { $count }개를 덮었습니다.
coach-breaks-chain = 이 클리어로 백투백이 끊겼습니다.
coach-stacks-high = 지형이 { $count }줄까지 높아졌습니다.
coach-rough-surface = 지형이 울퉁불퉁해져 맞는 미노가 적습니다.
coach-forces-holes = 이렇게 두면 넥스트를 놓을 때 구멍이 더 생깁니다.
coach-loses-attack = 이렇게 두면 넥스트로 보낼 공격이 { $count }줄 줄어듭니다.
coach-clears-less = 이렇게 두면 넥스트로 { $count }줄을 덜 지우게 됩니다.

## The coach: bad habits

coach-habit-misdrop = 한 칸 어긋난 드롭
coach-habit-perfect-clear = 퍼펙트 클리어 놓침
coach-habit-spin = 스핀 놓침
coach-habit-wasted-t = T 낭비
coach-habit-garbage = 방해줄 구멍 덮음
coach-habit-well = 웰 막음
coach-habit-hole = 구멍 만듦
coach-habit-chain = 백투백 끊음
coach-habit-height = 너무 높이 쌓음
coach-habit-surface = 울퉁불퉁한 지형
coach-habit-previews = 넥스트 활용 부족
coach-habit-keys-i = I 미노 입력 낭비
coach-habit-keys-j = J 미노 입력 낭비
coach-habit-keys-l = L 미노 입력 낭비
coach-habit-keys-o = O 미노 입력 낭비
coach-habit-keys-s = S 미노 입력 낭비
coach-habit-keys-t = T 미노 입력 낭비
coach-habit-keys-z = Z 미노 입력 낭비
coach-habit-stall = 긴 망설임
coach-habit-stall-hold = 홀드 전후의 긴 망설임
coach-habit-burn = 버닝

## Review: why there is none

review-no-game = 복기할 게임이 없습니다.
review-failed = 복기 불가: { $reason }.
review-no-pieces = 이 게임에서는 놓은 미노가 없어 복기할 내용이 없습니다
review-too-long = 미노가 한도인 10,000개를 넘습니다. 더 짧은 게임을 복기하세요
review-stopped = 복기가 중단됐습니다

## Review

review-title = 복기
review-working = 분석 중
review-habits = 개선할 점
review-no-hole = 구멍은 안 생깁니다.
review-mended = 금방 수습했거나 피하기 어려웠습니다.
review-as-good = { $aim } 면에서 봇만큼 좋은 수입니다.
review-sound = { $aim } 면에서 무난한 수입니다.
review-show-line = 수순 보기
review-hide-line = 수순 숨기기
review-try = 다시 두기
review-piece = 미노 { $number } / { $total } · { $grade }
review-grade-best = 최선
review-grade-fine = 무난
review-grade-slip = 실수
review-grade-blunder = 악수
review-yours = 내 수
review-better = 더 나은 수
review-hint-piece = 미노
review-hint-mistake = 다음 실수
review-hint-delay = 다음 지연
review-hint-line = 수순
review-hint-player = 다음 플레이어
review-accuracy = 정확도
review-count-best = 최선
review-count-fine = 무난
review-count-slips = 실수
review-count-blunders = 악수
review-better-hold = 더 나은 수: 홀드 후 윤곽선 자리에 { $piece } 미노.
review-better-place = 더 나은 수: 윤곽선 자리에 { $piece } 미노.
review-extra-keys = 이 자리에 놓는 데 키를 { $count }번 눌렀지만 { $fewest }번이면 됩니다: { $keys }.
review-key-list = { $list }, { $key }
review-key-left = 왼쪽
review-key-right = 오른쪽
review-key-far-left = 왼쪽 벽까지
review-key-far-right = 오른쪽 벽까지
review-key-clockwise = 시계 방향
review-key-anticlockwise = 반시계 방향
review-key-soft-drop = 소프트 드롭
review-key-drop = 드롭
review-seconds = { $number }초
review-stall = 망설임: 평소보다 { $time } 더 걸렸습니다.
review-burn = { $count }줄을 버닝했습니다.
review-drought = { $count }미노 만에 가뭄이 끝났습니다.
review-no-habits = 눈에 띄는 점 없음.
review-once = 1회
review-times = { $count }회
review-splits = 구간 기록
review-splits-to-best = 기록 대비
review-no-splits = 없음
review-box-next = 넥스트
review-box-hold = 홀드
review-line = 더 나은 수순
review-line-move = { $number } / { $total }
review-delay-finesse = 피네스
review-delay-stall = 망설임
review-delay-burn = 버닝
review-delay-drought = 가뭄

## Drills

name-drills = 오답 노트
name-drills-about = 복기한 게임에서 나온 실수를 모았습니다. 틀린 문제는 맞힐 때까지 다시 나옵니다.
drill-none = 풀 문제가 없습니다. 결과 화면이나 리플레이에서 게임을 복기하면 큰 실수가 여기에 모입니다.
drill-left = { $count }개 남음
drill-try = 시도
drill-your-move = 둘 차례
drill-find-better = 실전보다 나은 수를 찾아보세요.
drill-place-again = 이 미노를 다시 놓아 보세요.
drill-judged-for = { $aim } 면에서 평가합니다. 천천히 두세요.
drill-same = 같은 수
drill-same-about = 실전에서 둔 수와 같습니다.
drill-better = 더 나은 수
drill-best-about = 봇만큼 좋은 수입니다.
drill-better-about = 실전보다 나은 수입니다.
drill-worse = 더 나쁜 수
drill-worse-about = 실전보다 나쁜 수입니다.
drill-equal = 차이 없음
drill-equal-about = 실전과 비슷한 수준의 수입니다.
drill-missed = 오답입니다. 오답 노트에 곧 다시 나옵니다.
drill-right-once = 정답입니다. 오답 노트에서 한 번 더 맞히면 빠집니다.
drill-learnt = 정답입니다. 이제 오답 노트에 없습니다.
drill-again = 다시 두기
drill-next = 다음
drill-back = 뒤로
drill-hint-practice = 연습에서 열기

## Records

name-records = 기록
name-records-about = 최고 기록과 실력 변화, 모든 게임의 리플레이.
records-none = 게임을 끝내면 여기에 기록됩니다.
records-watched = 관전 { $count }회
records-won = { $count }전 { $won }승
records-hint-order = 정렬/코치
records-hint-review = 복기
records-hint-games = 게임
records-hint-replay = 리플레이 보기
records-order-latest = 최신순
records-order-best = 기록순
records-order-attack = 공격순
records-order-coach = 코치
records-no-ranked = 순위에 오른 게임 없음
records-attack-trend = { $count }게임의 분당 공격
records-trend = { $count }게임의 기록 변화
records-games = { $count }게임
records-finesse = 피네스
records-tetris-rate = 테트리스 비율
records-summary = 라인 { $lines }  ·  미노 { $pieces }  ·  미노당 입력 { $keys }  ·  { $name } { $share }
records-speed = { $pieces }/초
records-mark-attack = 공격 { $rows }
records-mark-grade = 등급 { $grade }
records-mark-best = 최고
records-mark-paused = 멈춤
records-mark-seeded = 시드
records-at-end = 종료 시
records-no-replay = 재생 불가
records-accuracy = 정확도, 현재 { $percent }%
records-no-reviews = 복기한 게임 없음
records-attempts = { $count }회 시도, { $restarted }
records-restarted = { $count }회 재시작
records-habits-of-one = 직전 게임의 습관
records-habits = 최근 { $count }게임의 습관

## Replay

replay-none = 볼 리플레이가 없습니다.
replay-speed = 배속
replay-paused = 일시정지
replay-player-1 = 1P
replay-player-2 = 2P
replay-keys = 입력
replay-hint-pause = 멈춤
replay-hint-seek = 탐색
replay-hint-play = 재생
replay-hint-step = 스텝
replay-hint-take = 이어 하기
replay-hint-take-1 = 1P 잇기
replay-hint-take-2 = 2P 잇기
replay-hint-review = 복기
replay-hint-board = 다음 필드
replay-players = { $count }명
replay-stack = 높이

## Online: names in the menu, in records and in the choices of a room

name-online = 온라인
name-online-about = 같은 네트워크나 서버에서 최대 7명과 겨룹니다. 계정은 필요 없습니다.
name-online-watched = 관전
name-online-round = 라운드 { $count }
name-online-game = 게임
name-online-battle = 배틀
name-online-race = 레이스
name-online-nes-score = NES 점수
name-online-mode = 모드
name-online-start-level = 시작 레벨
name-online-first-to = 선승

## Online: finding or hosting a room

online-host = 방 만들기
online-join = { $name }의 방 참가
online-address = 주소로 참가
online-name = 내 이름
online-host-about = 이 컴퓨터에 방을 엽니다. 같은 네트워크의 사람은 이 화면에서 찾을 수 있습니다.
online-join-about = 경기 중에도 들어가서 플레이하거나 관전할 수 있습니다.
online-address-about = 방장의 주소나 방 링크를 입력하거나 붙여넣으세요. 서버 주소를 넣으면 새 방을 엽니다.
online-name-about = 방에서 다른 사람에게 보일 이름입니다.
online-address-example = 예: 192.168.1.20:7447 또는 wss://example.org/K7QX2-M4ABC 같은 링크.
online-name-limit = 최대 20자입니다.
online-bad-address = 잘못된 주소입니다: { $error }.
address-malformed = 192.168.1.20:7447처럼 쓰거나 방 링크를 붙여넣으세요
address-no-code = 방 링크는 K7QX2-M4ABC 같은 코드로, 서버 주소는 슬래시로 끝납니다
online-network = 내 네트워크
online-cannot-look = 방을 검색할 수 없습니다: { $reason }. 주소로 참가하세요.
online-looking = 방을 찾는 중입니다. 친구의 방이 안 보이면 그 방 로비의 주소로 참가하세요.
online-rooms-open = 열린 방이 { $count }개 있습니다.
online-hint-watch = 관전
online-hint-paste = 링크 붙여넣기

## Online: typing with the keys on screen

prompt-space = 공백
prompt-erase = 지우기
prompt-done = 확인
prompt-hint-paste = 붙여넣기

## Online: the lobby of a room

lobby-first-to = { $count }선승
lobby-you-are-ready = 준비 완료
lobby-press-ready = 눌러서 준비
lobby-chat = 채팅
lobby-chat-empty = 여기에 입력
lobby-bot = 봇 추가
lobby-door = 방 상태
lobby-door-open = 열림
lobby-door-locked = 잠김
lobby-seat = 자리
lobby-seat-play = 플레이
lobby-seat-watch = 관전
lobby-invite = 초대
lobby-too-large = { $mode } 모드는 너무 커서 방에 보낼 수 없습니다. 다른 모드를 고르세요.
lobby-seats-taken = 빈자리가 없습니다.
lobby-bot-locked-out = 먼저 잠금을 푸세요. 봇도 사람처럼 입장합니다.
lobby-bot-failed = 봇을 실행하지 못했습니다: { $error }.
lobby-copied = { $address } 복사됨. 상대가 ‘온라인’에 붙여넣으면 됩니다.
lobby-hint-keys = 키와 핸들링
lobby-hint-match = 경기
lobby-hint-leave = 나가기
lobby-hint-ready = 준비
lobby-hint-not-ready = 준비 취소
lobby-hint-send = 전송
lobby-hint-add = 추가
lobby-hint-copy = 복사
lobby-hint-players = 플레이어
lobby-hint-choices = 방 설정

## Online: what keeps the next match from beginning. At most 35 letters.

lobby-link-down = 연결이 끊겨 다시 연결하는 중…
lobby-under-way = 경기 진행 중
lobby-bots-idle = 봇은 모던 규칙만 플레이합니다
lobby-waiting-for-more = 플레이어를 더 기다리는 중
lobby-waiting-for-you = 내 준비를 기다리는 중
lobby-waiting-for-host = 방장을 기다리는 중
lobby-waiting-for = { $name } 님을 기다리는 중
lobby-some-ready = { $all }명 중 { $count }명 준비

## Online: the list of players, and chat

members-ping = 핑
members-handicap = 핸디캡
members-players = 플레이어
members-away = 연결 끊김
members-watching = 관전 중
members-sits-out = 불참
members-ready = 준비 완료
members-not-ready = 준비 전
members-milliseconds = { $time } ms
members-host = { $name } (방장)
members-remove-question = { $name } 님을 내보낼까요?
members-remove = 내보내기
members-keep = 그대로 두기
members-remove-about = 방을 잠그지 않으면 다시 들어올 수 있습니다.
chat-empty = 아직 메시지가 없습니다.
chat-line = { $name }: { $line }
chat-say = 채팅하기
chat-say-about = 방에 있는 모두에게 보입니다.

## Online: the menus and messages of a room

room-joining = 참가 중…
room-not-joined = 참가하지 못했습니다
room-parted = 방에서 나왔습니다
room-back = 뒤로
room-menu = 경기는 계속됩니다
room-menu-about = 함께 하는 게임은 일시정지할 수 없습니다.
room-resume = 게임으로 돌아가기
room-lobby = 로비
room-give-up = 이번 라운드 기권
room-end = 경기 끝내기
room-end-question = 경기를 끝낼까요?
room-end-about = 승자 없이 끝나고, 방은 유지됩니다.
room-play-on = 계속하기
room-leave = 방 나가기
room-leave-question = 방에서 나갈까요?
room-stay = 남기
room-leave-closes = 방이 닫혀 모두 나가게 됩니다.
room-leave-locked = 방이 잠겨 있어 다시 들어올 수 없습니다.
room-leave-open = 다시 참가할 수 있습니다.
room-hint-menu = 메뉴
room-hint-target = 타깃 변경
room-hint-next-board = 다음 필드
room-hint-watch = 직전 라운드 보기
room-hint-review = 복기
room-hint-rematch = 재대결

## Online: a round. These are drawn on every frame, so use no selectors.

round-number = 라운드 { $number }
round-you = 나
round-no-replay = 리플레이 저장 실패: { $error }
round-watching = { $number }명 관전
round-behind = { $points }점 뒤짐
round-ahead = { $points }점 앞섬
round-tied = 동점
round-players-left = { $number }명 남음
round-link-down = 연결이 끊겼습니다. 재연결하는 동안 계속 플레이하세요.
round-target-attacker = 타깃: 나를 공격한 상대 ({ $name })
round-target-highest = 타깃: 가장 높이 쌓인 상대 ({ $name })
round-target-picked = 타깃: 직접 선택 ({ $name })
round-target-in-turn = 타깃: 차례대로 ({ $name })

## Online: the results of a match

match-you-win = 승리!
match-no-winner = 승자 없음
match-winner = { $name } 승리
match-rematch = 재대결: { $state }
match-column-wins = 승수
match-column-speed = 초당 미노
match-column-attack = 공격
match-column-per-minute = 분당 공격
match-column-per-piece = 미노당 공격
match-column-received = 받은 줄
match-column-lines = 라인
match-column-best-score = 최고 점수
match-has-left = 나감
match-unfinished = 미완료
match-draw = 무승부
match-round-winner = { $name } 승리
match-placed = { $name }: { $place }, { $result }

## Online: why the player is no longer in a room, or was not let in. A link is a network connection, unless it is checked or asked for.

farewell-host-left = 방장이 나가서 방이 닫혔습니다.
farewell-match-over = 한 경기만 하는 방이라 닫혔습니다.
farewell-server-stopped = 서버가 종료되어 방이 닫혔습니다.
farewell-removed = 방장이 방에서 내보냈습니다.
farewell-full = 방이 가득 찼습니다. 자리가 나면 다시 시도하세요.
farewell-locked = 방이 잠겨 있습니다. 방장에게 열어 달라고 하세요.
farewell-no-bots = 이 방은 클래식 규칙을 쓰는데, 봇은 모던 규칙만 플레이합니다.
farewell-no-such-room = 그 코드의 방이 없습니다. 링크를 확인하거나 새로 받으세요.
farewell-busy = 지금은 자리가 없습니다. 잠시 후 다시 시도하세요.
farewell-forgotten = 연결이 너무 오래 끊겼거나 방이 닫혀 퇴장됐습니다. 다시 참가하세요.
farewell-misbehaved = 게임이 보낸 데이터를 방장 쪽에서 해석할 수 없거나 양이 너무 많습니다. 다시 참가하세요.
parting-left = 방에서 나왔습니다.
parting-lost = 방장이 나갔거나 연결이 끊겼습니다. 10초 넘게 응답이 없습니다.
parting-nonsense = 상대편이 Downstack 방처럼 동작하지 않아 연결을 끊었습니다.
parting-room-is-newer = 방은 Downstack { $theirs }, 내 게임은 { $own } 버전이라 함께 플레이할 수 없습니다. 게임을 업데이트하세요.
parting-room-is-older = 방은 Downstack { $theirs }, 내 게임은 { $own } 버전이라 함께 플레이할 수 없습니다. 방장에게 업데이트를 요청하세요.
parting-cannot-start = 이 컴퓨터에서 방을 열거나 연결하지 못했습니다: { $reason }. 다른 프로그램을 닫고 다시 시도하세요.
parting-unreachable = 응답하는 방이 없습니다: { $reason }. 주소와 방장의 방화벽 허용 여부를 확인하세요.

## Online: why no room answers. Each follows a colon, and "it" is the other computer.

parting-web-server = 웹 서버 응답 { $status }
name-unreachable-timeout = 시간 초과
name-unreachable-silent = 응답 없음
name-unreachable-stranger = Downstack이 아닌 프로그램이 응답함
name-unreachable-certificate = 이 컴퓨터가 신뢰하지 않는 인증서
name-unreachable-no-tls = TLS 미지원, wss:// 대신 ws://를 써 보세요
name-unreachable-refused = 연결 거부됨
name-unreachable-reset = 연결 재설정됨
name-unreachable-host = 호스트 연결 불가
name-unreachable-network = 네트워크 연결 불가

## Modes

name-mode-sprint = 스프린트
name-mode-sprint-about = 목표 라인을 최대한 빨리 지우세요.
name-mode-marathon = 마라톤
name-mode-marathon-about = 10라인마다 빨라집니다. 고득점을 노리세요.
name-mode-ultra = 울트라
name-mode-ultra-about = 2분 동안 최대한 점수를 올리세요.
name-mode-cheese = 치즈
name-mode-cheese-about = 방해줄을 파 내려가세요.
name-mode-survival = 서바이벌
name-mode-survival-about = 점점 빨리 올라오는 방해줄을 최대한 오래 버티세요.
name-mode-combo = 콤보
name-mode-combo-about = 네 칸 너비의 웰에서 미노마다 줄을 지우세요.
name-mode-puzzles = 퍼즐
name-mode-puzzles-about = 첫 한 줄부터 스핀과 퍼펙트 클리어까지.
name-mode-zen = 젠
name-mode-zen-about = 목표도 패배도 없습니다. 멈춘 곳에서 이어집니다.
name-mode-nes = NES
name-mode-nes-about = 1989년 콘솔판 규칙을 프레임 단위로 재현.
name-mode-gameboy = 게임보이
name-mode-gameboy-about = 1989년 휴대용판 규칙. 필드가 더 낮습니다.
name-mode-arcade = 아케이드
name-mode-arcade-about = 최고 20 G에서 레벨 999까지 가서 등급을 받으세요.
name-mode-nes-drills = NES 훈련
name-mode-nes-drills-about = NES의 어려운 구간만 기다림 없이 연습합니다.
name-mode-perfect-clear = 퍼펙트 클리어
name-mode-perfect-clear-about = 필드를 최대한 여러 번 비우세요.
name-mode-invisible = 인비저블
name-mode-invisible-about = 기억만으로 40라인을 지우세요. 끝나면 블록이 다시 보입니다.
name-mode-20g = 20 G
name-mode-20g-about = 미노가 즉시 떨어지고, 레벨이 오를수록 빨리 고정됩니다.
name-group-classic = 클래식
name-group-challenge = 챌린지

## Rule sets

name-rules-modern = 모던

## Options of modes

name-option-lines = 라인
name-option-endless = 무한
name-option-level = 레벨
name-option-rows = 줄 수
name-option-garbage = 방해줄
name-option-gentle = 약함
name-option-normal = 보통
name-option-fierce = 강함
name-option-ends = 종료
name-option-at-a-break = 끊기면
name-option-gravity = 중력
name-option-off = 끔
name-option-type = 타입
name-option-a = A
name-option-b = B
name-option-height = 높이
name-option-region = 지역
name-option-ntsc = NTSC
name-option-pal = PAL
name-option-heart = 하트
name-option-on = 켬
name-option-drill = 훈련
name-option-transition = 트랜지션
name-option-tapping = 연타
name-option-well = 웰
name-option-left = 왼쪽
name-option-right = 오른쪽
name-option-pieces = 미노
name-option-fades-in = 표시 시간
name-option-no-time = 없음
name-option-seconds = { $count }초
name-option-level-number = 레벨 { $count }
name-option-puzzle = 퍼즐

## Tasks of the NES drills

name-task-transition = 첫 레벨 상승 구간인 120~150라인에서 점수를 올리세요.
name-task-level-29 = 프레임당 한 칸의 속도에서 최대한 많이 지우세요.
name-task-tapping = 긴 막대를 연타로 웰에 넣으세요. 지형은 매번 원래대로 돌아옵니다.

## Details of modes

name-detail-4-wide-unbroken = 4와이드, 끊길 때까지
name-detail-4-wide-100-pieces = 4와이드, 100미노
name-detail-a-type = A타입
name-detail-b-type = B타입
name-detail-40-lines-5-s-fade = 40라인, 5초 표시
name-detail-40-lines-2-s-fade = 40라인, 2초 표시
name-detail-to-level = 레벨 { $count }까지
name-detail-lines-unseen = { $count }라인, 표시 없음
name-detail-taps-left = 왼쪽 연타, 높이 { $count }
name-detail-taps-right = 오른쪽 연타, 높이 { $count }

## Goals

name-goal = 목표: { $goal }.
name-goal-lines = { $count }라인
name-goal-rows = { $count }줄
name-goal-minutes = { $count }분
name-goal-seconds = { $count }초
name-goal-pieces = { $count }미노
name-goal-points = { $count }점
name-goal-singles = 싱글 { $count }회
name-goal-doubles = 더블 { $count }회
name-goal-triples = 트리플 { $count }회
name-goal-quads = 쿼드 { $count }회
name-goal-perfect-clears = 퍼펙트 클리어 { $count }회
name-goal-spins = 스핀 { $count }회
name-goal-i-spins = I스핀 { $count }회
name-goal-j-spins = J스핀 { $count }회
name-goal-l-spins = L스핀 { $count }회
name-goal-o-spins = O스핀 { $count }회
name-goal-s-spins = S스핀 { $count }회
name-goal-t-spins = T스핀 { $count }회
name-goal-z-spins = Z스핀 { $count }회
name-goal-t-spin-singles = T스핀 싱글 { $count }회
name-goal-t-spin-doubles = T스핀 더블 { $count }회
name-goal-t-spin-triples = T스핀 트리플 { $count }회
name-goal-tetrises = 테트리스 { $count }회
name-goal-combo = { $count }콤보
name-goal-attack = 공격 { $count }줄
name-goal-endless-rows = 무한 방해줄

## Other parts of a detail

name-part-rising-speed = 속도 상승
name-part-fixed-speed = 속도 고정
name-part-up-to-level = 최대 레벨 { $count }
name-part-level = 레벨 { $count }
name-part-from-level = 레벨 { $count }부터
name-part-height = 높이 { $count }
name-part-no-kicks = 월킥 없음
name-part-srs = SRS
name-part-no-hold = 홀드 없음
name-part-no-gravity = 중력 없음
name-part-same-pieces = 같은 순서
name-part-capped = 점수 상한
name-part-heart = 하트
name-part-variant = 변형 { $code }

## Rankings

name-ranking-time = 시간
name-ranking-score = 점수
name-ranking-attack = 공격
name-ranking-spins = 스핀
name-by-time = 시간순
name-by-fewest-pieces = 미노 적은 순
name-by-survival = 생존 시간순
name-by-score = 점수순
name-by-rows = 많이 판 순
name-by-lines = 라인순
name-by-pieces = 미노 많은 순
name-by-combo = 콤보순
name-by-attack = 공격순
name-by-perfect-clears = 퍼펙트 클리어순
name-by-spins = 스핀순
name-by-t-spins = T스핀순

## Puzzles

name-puzzle-first-line = 첫 한 줄
name-puzzle-first-line-task = 막대를 빈틈에 떨어뜨리세요. 꽉 찬 줄은 사라집니다.
name-puzzle-to-the-wall = 벽까지
name-puzzle-to-the-wall-task = 막대를 왼쪽 벽까지 옮겨 떨어뜨리세요.
name-puzzle-two-at-once = 한 번에 두 줄
name-puzzle-two-at-once-task = 미노 하나로 두 줄을 채워 보세요.
name-puzzle-turn-it-over = 뒤집기
name-puzzle-turn-it-over-task = T가 아래를 향하도록 돌리세요.
name-puzzle-hook = 고리
name-puzzle-hook-task = 미노 하나로 세 줄을 지우세요.
name-puzzle-step = 단차
name-puzzle-step-task = S를 세우면 단차에 맞습니다. 두 줄을 지우세요.
name-puzzle-quad = 쿼드
name-puzzle-quad-task = 네 줄은 막대로만 지울 수 있습니다.
name-puzzle-hold-on = 잠깐, 홀드
name-puzzle-hold-on-task = 네모를 홀드하고, 미노 하나만 놓아서 네 줄을 지우세요.
name-puzzle-keep-the-well = 웰 지키기
name-puzzle-keep-the-well-task = 구석을 채우고, 쿼드를 넣을 세로 틈(웰)은 비워 두세요.
name-puzzle-level-off = 평평하게
name-puzzle-level-off-task = 웰 옆을 평평하게 쌓은 뒤 네 줄을 지우세요.
name-puzzle-tuck = 밀어 넣기
name-puzzle-tuck-task = 첫 막대를 소프트 드롭한 뒤 지붕 밑으로 밀어 넣으세요.
name-puzzle-under-the-roof = 지붕 밑으로
name-puzzle-under-the-roof-task = 네모 하나를 밀어 넣고 두 줄을 지우세요.
name-puzzle-uncover = 걷어 내기
name-puzzle-uncover-task = 위쪽 줄을 지우면 마지막 구멍이 열립니다.
name-puzzle-dig-down = 파 내려가기
name-puzzle-dig-down-task = 네 줄을 모두 지우세요. 아래 구멍을 미리 막으면 안 됩니다.
name-puzzle-deep-cheese = 깊은 치즈
name-puzzle-deep-cheese-task = 미노 네 개로 다섯 줄을 파내세요.
name-puzzle-two-in-a-row = 연달아 두 번
name-puzzle-two-in-a-row-task = 미노마다 줄을 지우세요. 이것이 콤보입니다.
name-puzzle-four-wide = 4와이드
name-puzzle-four-wide-task = 미노마다 줄을 지워야 합니다.
name-puzzle-long-chain = 긴 콤보
name-puzzle-long-chain-task = 미노 여섯 개 모두 줄을 지워야 합니다. 홀드로 순서를 바꾸세요.
name-puzzle-first-spin = 첫 스핀
name-puzzle-first-spin-task = T를 세워 지붕 옆으로 소프트 드롭한 뒤 한 번 더 돌리세요.
name-puzzle-the-other-way = 반대쪽으로
name-puzzle-the-other-way-task = 같은 T스핀 더블을 좌우 반대로.
name-puzzle-spin-single = 스핀 싱글
name-puzzle-spin-single-task = T스핀으로 한 줄을 지우면 트리플만큼 공격합니다.
name-puzzle-mini = 미니
name-puzzle-mini-task = T를 눕혀 벽에 붙이고 구멍으로 돌려 넣으세요.
name-puzzle-add-a-roof = 지붕 얹기
name-puzzle-add-a-roof-task = 홈의 한쪽 모서리에 L을 얹고 T를 돌려 넣으세요.
name-puzzle-shape-the-slot = 홈 만들기
name-puzzle-shape-the-slot-task = 미노 하나로 벽과 지붕을 함께 만듭니다.
name-puzzle-two-steps-away = 두 수 앞
name-puzzle-two-steps-away-task = 미노 두 개로 홈을 만든 뒤 T스핀 더블을 하세요.
name-puzzle-save-the-t = T 아껴 두기
name-puzzle-save-the-t-task = T를 홀드해 두고 홈을 만드세요.
name-puzzle-stacked-slots = 홈 위의 홈
name-puzzle-stacked-slots-task = T스핀 더블을 두 번 하세요.
name-puzzle-triple = 트리플
name-puzzle-triple-task = T를 눕혀 지붕 밑에 밀어 넣고 돌리세요. 월킥으로 두 칸 내려갑니다.
name-puzzle-roof-the-triple = 트리플 지붕 얹기
name-puzzle-roof-the-triple-task = 지붕을 만든 뒤 T스핀 트리플을 하세요.
name-puzzle-wide-slot = 넓은 홈
name-puzzle-wide-slot-task = 트리플처럼 넣으세요. 이 홈은 더블이 됩니다.
name-puzzle-cannon = 대포
name-puzzle-cannon-task = T스핀 더블 뒤에 T스핀 트리플이 열립니다. 다섯 줄을 지우세요.
name-puzzle-s-spin = S스핀
name-puzzle-s-spin-task = S를 빈틈에 세운 뒤 돌려서 눕히세요.
name-puzzle-z-spin = Z스핀
name-puzzle-z-spin-task = Z도 방향만 반대일 뿐 같습니다.
name-puzzle-j-spin = J스핀
name-puzzle-j-spin-task = J의 발이 지붕 밑에 들어가도록 돌리세요.
name-puzzle-l-spin = L스핀
name-puzzle-l-spin-task = L의 발이 지붕 밑에 들어가도록 돌리세요.
name-puzzle-i-spin = I스핀
name-puzzle-i-spin-task = 막대를 구멍에 세운 뒤 돌려서 눕히세요.
name-puzzle-clean-sweep = 싹쓸이
name-puzzle-clean-sweep-task = 필드를 비우세요. 이것이 퍼펙트 클리어입니다.
name-puzzle-three-in-a-box = 한 상자에 셋
name-puzzle-three-in-a-box-task = 미노 세 개로 퍼펙트 클리어를 하세요.
name-puzzle-low-and-wide = 낮고 넓게
name-puzzle-low-and-wide-task = 필드를 비우세요. 도중에 줄이 지워져도 됩니다.
name-puzzle-staircase = 계단
name-puzzle-staircase-task = 필드를 비우세요.
name-puzzle-the-opener = 오프너
name-puzzle-the-opener-task = 미노 일곱 개를 놓은 모양입니다. 마무리하세요.
name-puzzle-square = 정사각형
name-puzzle-square-task = 미노 네 개로 정사각형을 채우세요.
name-puzzle-two-pits = 두 구덩이
name-puzzle-two-pits-task = 미노마다 어느 쪽에 놓을지 골라 필드를 비우세요.
name-puzzle-change-the-order = 순서 바꾸기
name-puzzle-change-the-order-task = 미노 네 개 중 세 개로 필드를 비우세요.
name-puzzle-from-nothing = 맨바닥에서
name-puzzle-from-nothing-task = 미노 다섯 개면 두 줄이 됩니다.
name-puzzle-valley = 골짜기
name-puzzle-valley-task = 다섯 개 중 네 개로 필드를 비우세요.
name-puzzle-half-a-board = 필드의 절반
name-puzzle-half-a-board-task = 홀드 없이 미노 다섯 개로.
name-puzzle-the-last-one = 마지막 문제
name-puzzle-the-last-one-task = 미노 여섯 개로 필드를 비우세요.

## Openers

name-opener-albatross = 알바트로스
name-opener-albatross-about = O가 일찍 올 때 쓰는 알바트로스 스페셜. 바닥을 비운 채 공중에서 첫 더블을 돌립니다. 다음 두 가방에서 트리플과 더블이 이어집니다.
name-opener-dt-cannon = DT포
name-opener-dt-cannon-about = 두 가방으로 홈이 두 개 있는 높은 구조를 쌓습니다. T 하나를 돌려 내려 더블을 하고, 다음 T로 남은 자리에서 트리플을 합니다.
name-opener-flamingo = 플라밍고
name-opener-flamingo-about = 긴 받침 형태. 가느다란 두 다리에 I를 눕히고 그 위에서 T스핀 더블을 합니다. 둘째 가방에서 싱글, 이어서 퍼펙트 클리어를 합니다.
name-opener-gamushiro = 가무시로
name-opener-gamushiro-about = L이나 J를 홀드하면 어떤 첫 가방으로도 좌우 중 한쪽으로 쌓을 수 있습니다. 둘째 가방에서 트리플, 셋째 가방에서 더블과 퍼펙트 클리어를 합니다.
name-opener-grace-system = 그레이스 시스템
name-opener-grace-system-about = T를 홀드하고 미노 여섯 개로 가로 6칸, 세로 4칸을 꽉 채웁니다. 옆에 남은 정사각형을 채우면 퍼펙트 클리어입니다.
name-opener-hachispin = 하치스핀
name-opener-hachispin-about = O가 일찍 올 때 씁니다. 첫 가방은 T스핀 싱글, 둘째 가방은 트리플로 끝내고, 셋째 가방에서 퍼펙트 클리어가 자주 나옵니다.
name-opener-honey-cup = 허니컵
name-opener-honey-cup-about = J를 홀드하고 눕힌 I 위에 첫 가방을 낮게 쌓습니다. 둘째 가방에서 컵에 지붕을 얹어 트리플, 셋째 가방에서 더블과 퍼펙트 클리어를 합니다.
name-opener-mko = MKO
name-opener-mko-about = T를 홀드하고 미노 여섯 개로 그릇 모양을 만듭니다. 둘째 가방에 따라 4줄 퍼펙트 클리어를 하거나, 그릇 위에 Z를 얹어 T스핀 더블을 합니다.
name-opener-mountainous-2 = 산악 쌓기 2호
name-opener-mountainous-2-about = 산악 쌓기의 두 번째 형태. L이나 J를 홀드하면 어떤 첫 가방으로도 쌓을 수 있고, 트리플, 더블, 퍼펙트 클리어로 이어집니다.
name-opener-mr-t-spins-std = Mr. T-Spin's STD
name-opener-mr-t-spins-std-about = 싱글, 트리플, 더블. 세 가방에서 T스핀을 하나씩 합니다. 벽 쪽 O 위에 세운 I가 나중에 트리플의 지붕을 받칩니다.
name-opener-pelican = 펠리컨
name-opener-pelican-about = S와 Z를 부리 삼아 첫 가방에서 바닥 위에 띄운 더블을 합니다. 얇은 두 줄만 남고, 그 위에 둘째 가방으로 더블을 또 만듭니다.
name-opener-perfect-clear = 개막 퍼클
name-opener-perfect-clear-about = 퍼펙트 클리어 오프너(PCO). 한쪽에 상자, 반대쪽에 쐐기 모양을 쌓으면 남은 틈이 둘째 가방으로 딱 채워질 때가 많습니다. 가능하면 I를 홀드해 두세요. 마무리할 방법이 늘어납니다.
name-opener-single-double-pc = 싱글 더블 퍼클
name-opener-single-double-pc-about = 첫 가방에서 T스핀 싱글, 둘째 가방에서 더블을 합니다. 셋째 가방에서는 거의 항상 퍼펙트 클리어가 됩니다.
name-opener-stray-cannon = 미주포
name-opener-stray-cannon-about = 메이소라고도 합니다. S를 홀드하고 나머지를 낮게 깝니다. 둘째 가방에서 트리플, 셋째 가방에서 더블과 퍼펙트 클리어를 합니다.
name-opener-tki-3 = TKI 3
name-opener-tki-3-about = I가 일찍 올 때 첫 가방에서 바로 T스핀 더블을 합니다. 남는 지형이 낮고 깔끔해서 보통 가장 먼저 배우는 오프너입니다.

## Steps of openers

name-step-first-bag = 첫 가방
name-step-second-bag = 둘째 가방
name-step-third-bag = 셋째 가방
name-step-third-t = 셋째 T
name-step-number = { $count }단계

## Builds of openers

name-build-i-inside = 안쪽에 I
name-build-i-on-the-wall = 벽 쪽에 I
name-build-l-and-s-base = L, S 받침
name-build-j-and-z-base = J, Z 받침
name-build-form-a = A형
name-build-form-b = B형
name-build-form-c = C형
name-build-i-before-z = Z보다 I 먼저
name-build-o-over-j = J 위쪽에 O
name-build-any-way-that-clears = 퍼클만 되면 자유
name-build-o-on-the-ls = 두 L 위에 O
name-build-o-on-the-j = J 위에 O
name-build-s-on-the-left = 왼쪽에 S
name-build-i-on-top = 맨 위에 I
name-build-i-on-the-floor = 바닥에 I
name-build-l-under-o = O 밑에 L
name-build-flat-i = 눕힌 I
name-build-upright-i = 세운 I
name-build-z-roof = Z 지붕
name-build-early-o = 빠른 O
name-build-early-s = 빠른 S
name-build-any-way-that-fills-it = 채우기만 하면 자유
name-build-l-before-j = J보다 L 먼저
name-build-z-under-o = O 밑에 Z
name-build-o-under-z = Z 밑에 O
name-build-i-held = I 홀드
name-build-i-held-o-outside = I 홀드, 바깥에 O
name-build-i-placed = I 배치
name-build-i-placed-o-outside = I 배치, 바깥에 O
name-build-j-on-the-i = I 위에 J
name-build-l-on-the-i = I 위에 L
name-build-z-under-l = L 밑에 Z
name-build-flat-top = 플랫 탑
name-build-flat-top-low-j = 플랫 탑, 낮은 J
name-build-fonzie = 폰지
name-build-castle-top = 캐슬 탑
name-build-o-under-l = L 밑에 O
name-build-j-under-o = O 밑에 J
name-build-j-over-o = O 위쪽에 J
name-build-j-on-the-wall = 벽 쪽에 J

## Themes

name-theme-default = 기본
name-theme-default-about = 레벨에 따라 변하는 오로라 아래 은은하게 빛나는 블록.
name-theme-paper = 종이
name-theme-paper-about = 따뜻한 종이와 색 잉크. 밝은 방에 어울립니다.
name-theme-console = 콘솔
name-theme-console-about = 8비트 콘솔. 굵은 도트에 레벨마다 색이 바뀝니다.
name-theme-pocket = 포켓
name-theme-pocket-about = 네 가지 녹색의 휴대용 게임기. 미노는 무늬로 구분합니다.
name-theme-neon = 네온
name-theme-neon-about = 보랏빛 밤에 빛나는 네온관.
name-theme-contrast = 고대비
name-theme-contrast-about = 색각 이상을 고려한 고대비 테마. 미노마다 무늬가 다릅니다.
name-theme-plain = 심플
name-theme-plain-about = 단색과 작은 효과뿐이라 시선을 빼앗지 않습니다.
name-theme-tide = 물결
name-theme-tide-about = 흐르는 물 아래 반짝이는 돌. 줄을 지우면 파문이 퍼집니다.
name-theme-warp = 워프
name-theme-warp-about = 별 사이를 비행합니다. 줄을 지우면 별빛이 늘어납니다.
