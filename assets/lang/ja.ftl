# Downstack in Japanese. It is model-translated, and no native speaker has checked it.
# The notes for translators are in en.ftl.

## The language itself

language-name = 日本語
digit-group = ,

## Hints along the bottom

hint-back = 戻る
hint-select = 決定
hint-choose = 選択
hint-change = 変更

## Notices along the top

notice-more = 続き
notice-waiting = 他{ $count }件
notice-theme-installed = テーマ「{ $name }」を追加しました。
notice-no-replay = リプレイがありません。
notice-graphics-reset = { $failed } は使えないため、「描画API」を「自動」に戻しました。
notice-graphics-fallback = { $failed } は使えないため、{ $working } で描画します。最初から使うには「設定」の「描画API」で選んでください。

## The table of controls

legend-title = 操作方法
legend-move = 移動
legend-turn = 回転
legend-half-turn = 180°
legend-drop = ドロップ
legend-soft-drop = ソフドロ
legend-hold = ホールド

## Results

result-unfinished = 未完走
result-rows = { $count }段
result-lines = { $count }ライン
result-pieces = { $count }ミノ
result-combo = { $count } REN
result-attack = 火力{ $count }
result-clears = パフェ{ $count }回
result-spins = スピン{ $count }回
result-t-spins = Tスピン{ $count }回
result-progress = { $done } / { $goal }
result-handicapped = { $real } (換算{ $counted })
result-still-standing = 生存
result-place = { $count }位
unit-milliseconds = { $time } ms

## How a game ended, on a badge. At most 16 letters.

verdict-new-best = ベスト更新
verdict-time-up = 時間終了
verdict-complete = クリア
verdict-out-of-room = 置き場なし
verdict-won = 勝利
verdict-lost = 敗北
verdict-watched = 観戦
verdict-first-won = 1Pの勝利
verdict-second-won = 2Pの勝利
verdict-draw = 引き分け
failure-pieces = ミノ切れ
failure-time = 時間切れ
failure-combo = REN切れ
failure-chain = BtB切れ
failure-finesse = 最適化ミス
failure-clear = 消し方違反
failure-other = 失敗

## How a game was lost

loss-block-out = 出現位置で窒息
loss-lock-out = 枠外で固定
loss-garbage = おじゃまで押し出し
loss-top-out = 窒息
cause-lock-out = 上まで積み上がり、ミノが盤面の外で固定されました。
cause-garbage = おじゃまがせり上がり、ブロックが盤面の上にはみ出しました。
cause-pieces = 目標を達成する前に、ミノを使い切りました。
cause-time = 目標を達成する前に、時間がなくなりました。
cause-combo = ラインが消えませんでした。ここでは毎回必須です。
cause-chain = 4ライン消しかスピンのみのルールで、ほかの消し方をしました。
cause-finesse = 必要以上にキーを押しました。このモードでは失敗になります。
cause-clear = このモードでは、その消し方は禁止されています。
cause-limit = このモードの制限に違反しました。
cause-block-out = 上まで積み上がり、次のミノが出る場所がなくなりました。

## Why a room ended a player's round

dismissal-left = 降参
dismissal-removed = ホストが退室させた
dismissal-fell-behind = 切断または遅延
dismissal-ran-ahead = 時計が速すぎる
dismissal-ignored-garbage = おじゃまを無視
dismissal-flooded = 通信量が過大
dismissal-called = 打ち切り時に劣勢
dismissal-mismatch = ゲーム内容が不一致

## Clears: one, and a heading over a count of them

clear-single = シングル
clear-singles = シングル
clear-double = ダブル
clear-doubles = ダブル
clear-triple = トリプル
clear-triples = トリプル
clear-quad = クアッド
clear-quads = クアッド
clear-tetris = テトリス
clear-tetrises = テトリス
clear-bravo = 全消し
clear-bravos = 全消し
clear-perfect = パフェ
clear-perfects = パフェ

## The screen of languages

name-language = 言語 / Language
name-language-about = メニューとメッセージの言語です。
language-title = 言語
language-system = システム ({ $name })
language-note = 翻訳はAIモデルによるものです。修正や追加をするには、設定ファイルと同じ場所の「lang」フォルダーにファイルを置いてください。

## Failures that other threads report

name-no-clipboard = クリップボードを使えません。テト譜は `play practice --fumen` でも開けます。
name-no-answer = 応答がありません。
name-sound-lost-device = サウンドデバイスが切断されました。戻ると音も戻ります。
name-sound-no-device = サウンドデバイスが見つかりません。接続されると音が出ます。
name-sound-failed = サウンドを開始できませんでした。ゲームを再起動してください。

## Figures: the labels of numbers in play, on the results and in the glossary. Most are drawn in capitals, with room for about 14 letters. No two may read the same.

figure-lines = ライン
figure-time = タイム
figure-score = スコア
figure-level = レベル
figure-pieces = ミノ数
figure-speed = ミノ / 秒
figure-keys = キー / ミノ
figure-lead = ベスト差
figure-finesse = 最適化
figure-combo = REN
figure-best-combo = 最大REN数
figure-attack = 火力
figure-attack-per-minute = 火力 / 分
figure-attack-per-piece = 火力 / ミノ
figure-back-to-back = Back-to-Back
figure-quads = クアッド
figure-spins = スピン
figure-perfect-clears = パフェ数
figure-dug = 掘った段数
figure-tetris-rate = テトリス率
figure-drought = 棒待ち
figure-longest-drought = 最長棒待ち
figure-burn = 削り
figure-burned = 削り合計
figure-per-line = 点/ライン
figure-pace = ペース
figure-transition = トランジション
figure-tap-rate = 連打速度
figure-grade = 段位
figure-i-spins = Iスピン
figure-j-spins = Jスピン
figure-l-spins = Lスピン
figure-o-spins = Oスピン
figure-s-spins = Sスピン
figure-t-spins = Tスピン
figure-z-spins = Zスピン
figure-lines-left = 残りライン
figure-rows-left = 残り段数
figure-time-left = 残り時間
figure-pieces-left = 残りミノ
figure-points-left = 残りスコア
figure-attack-left = 残り火力
figure-combo-left = 残りREN
figure-singles-left = 残りシングル
figure-doubles-left = 残りダブル
figure-triples-left = 残りトリプル
figure-quads-left = 残りクアッド
figure-tetrises-left = 残りテトリス
figure-perfect-clears-left = 残りパフェ
figure-spins-left = 残りスピン
figure-i-spins-left = 残りIスピン
figure-j-spins-left = 残りJスピン
figure-l-spins-left = 残りLスピン
figure-o-spins-left = 残りOスピン
figure-s-spins-left = 残りSスピン
figure-t-spins-left = 残りTスピン
figure-z-spins-left = 残りZスピン
figure-tss-left = 残りTSS
figure-tsd-left = 残りTSD
figure-tst-left = 残りTST
figure-speed-short = PPS
figure-keys-short = KPP
figure-attack-per-minute-short = APM
figure-attack-per-piece-short = APP
figure-back-to-back-short = BtB
figure-tetris-rate-short = TRT
figure-perfect-clears-short = パフェ
figure-transition-short = Trans.
figure-best-combo-short = 最大REN
figure-hertz = { $rate } Hz
figure-tally = { $name } { $number }

## Glossary: what each figure means, on one line of at most 80 letters

glossary-title = 指標
glossary-lines = 横一列をそろえて消した数です。
glossary-time = ポーズ中を除いたプレイ時間です。
glossary-score = 得点です。1ラインずつより、まとめて消すほうがずっと高得点です。
glossary-level = 高くなるほど、ミノが速く落ちてきます。
glossary-pieces = 置いたミノ（ブロック）の数です。
glossary-speed = プレイの速さ。1秒あたりに置いたミノの数です。
glossary-keys = 1ミノあたりのキー入力数。少ないほど速く置けます。
glossary-lead = 自己ベストと比べたリード、または遅れです。
glossary-finesse = 最少のキー入力で置けたミノの割合です。ラインを消すと表示されます。
glossary-combo = ミノを置くたびに続けてラインを消すこと（コンボ）。
glossary-best-combo = 連続でラインを消した最長記録です。
glossary-attack = ラインを消して相手に送れる、おじゃまの段数です。
glossary-attack-per-minute = 1分あたりに出した火力です。
glossary-attack-per-piece = 1ミノあたりに出した火力です。
glossary-back-to-back = ほかの消し方を挟まずに、クアッドやスピンを続けた数です。
glossary-quads = 4ラインを一度に消した回数です。
glossary-spins = 落とすだけでは入らない隙間に、ミノを回して入れた回数です。
glossary-perfect-clears = 盤面を空にしたパーフェクトクリアの数。
glossary-dug = 灰色のおじゃまを消した段数です。
glossary-tetris-rate = 消したラインのうち、4ライン消しの割合です。
glossary-drought = Iミノ（棒）から次のIミノまでのミノ数です。
glossary-longest-drought = Iミノから次のIミノまでの最多ミノ数。
glossary-burn = 最後の4ライン消しの後に消したライン数です。
glossary-burned = 4ライン消し以外で消したライン数の合計です。
glossary-per-line = 1ラインあたりの平均得点です。
glossary-pace = このままの調子で届くスコアです。
glossary-transition = 最初にレベルが上がった時のスコアです。
glossary-tap-rate = 連打したときの、1秒あたりの横移動の回数です。
glossary-grade = スコアに応じて認定されるランクです。

## In play

play-next = NEXT
play-hold = HOLD
play-ready = READY
play-lamp-hold = H
play-das = DAS
play-task = 課題
play-dealt = 出現数
play-speed = 速度
play-clears = 消去
play-level-stop = / { $stop }
play-hint-move = 移動
play-hint-turn = 回転
play-hint-drop = ドロップ
play-hint-soft-drop = ソフドロ
play-hint-hold = ホールド
play-hint-pause = ポーズ
play-hint-half-turn = 180°
play-hint-retry = リトライ
play-hint-results = 結果
play-hint-again = もう一度
play-no-replay = リプレイは未保存です: { $error }
play-bot-modern-only = Botはモダンルールにのみ対応しています。
play-bot-endless = コマンドの送信が止まりません。
name-untitled = 無題

## Words beside the well after a clear, in capitals

callout-back-to-back = Back-to-Back ×{ $times }
callout-back-to-back-short = BtB ×{ $times }
callout-combo = { $times } REN
callout-blocked = { $rows }段相殺
callout-sent = { $rows }段攻撃
callout-spin = { $piece }スピン
callout-mini-spin = { $piece }スピンミニ

## A round against others

round-clock = ラウンド
round-first-to = { $needed }本先取
round-lead = 点差
round-in-tetrises = テトリス換算
round-winner = 勝利
round-defeated = 敗北
round-draw = 引き分け
round-leading = 暫定1位
round-forfeited = 棄権
round-outscored = スコア負け
round-outpaced = タイム負け
round-no-link = 接続切れ

## Results

results-hint-watch = リプレイ
results-hint-review = 検討
results-hint-same = 同じツモ順
results-hint-menu = メニュー
results-none = 終了したゲームはまだありません。
results-seed-copied = シードをコピーしました。
results-offer = 指標にカーソルを合わせるか、左右を押すと説明が出ます。
results-speed = 1秒あたりのミノ数
results-seed = シード { $seed }
results-chosen-seed = シード指定: ベスト対象外
results-paused = ポーズあり
results-lines-cleared = 消したライン
results-rows-dug = 掘った段数

## Pause

pause-resume = 再開
pause-restart = 最初から
pause-quit = メニューに戻る
pause-settings = 設定
pause-figures = 指標
pause-title = ポーズ中

## The question before quitting

quit-title = Downstackを終了？
quit-warning = プレイ中のゲームは保存されずに失われます。
quit-stay = ゲームに戻る
quit-anyway = 終了する

## Main menu

splash-hint-start = 開始
menu-play = プレイ
menu-options = オプション
menu-seed = シード
menu-hint-more = その他
menu-open = 開く
menu-start = 開始
menu-quit = 終了
menu-quit-about = Downstackを閉じます。
menu-hint-sound-on = サウンド: オン
menu-hint-sound-off = サウンド: オフ
name-first-group = プレイ
menu-solved = { $solved } / { $all }
menu-lines-so-far = 累計{ $count }ライン
menu-best = ベスト { $result }
menu-no-best = ベストなし
menu-not-played = 未プレイ

## A mode's options

options-hint-next = 次の項目
options-start-over = 最初から
options-confirm-erase = もう一度押すと消去
options-last-games = 直近{ $count }ゲーム

## Typing a seed, the number that decides the order of the pieces

seed-title = シード
seed-about = 同じシードならツモ順も毎回同じです。ベストの対象にはなりません。
seed-prompt = 数字を入力
seed-erase = 削除
seed-play = プレイ
seed-hint-paste = 貼付
seed-too-long = これ以上は入力できません。
seed-not-a-number = クリップボードに整数がありません。

## Welcome

name-first-steps = はじめに
name-first-steps-about = 1分のレッスンを受けるか、慣れたゲームのキーと操作感に合わせます。
welcome-about = 落ちてくるミノを並べ、横一列そろえて消しましょう。
welcome-new = はじめて遊ぶ
welcome-new-about = 4つの簡単な課題です。約1分。
welcome-played = 遊んだことがある
welcome-played-about = 慣れたゲームと同じキーと操作感にします。
welcome-menu = メニューへ
welcome-menu-about = どちらも「はじめに」から後で選べます。
welcome-sound-on = サウンドはオンです。Mでオフ。
welcome-sound-off = サウンドはオフです。Mでオン。
welcome-hint-skip = スキップ

## The keys and handling of other games

presets-title = 慣れているゲームは？
presets-console = 最近の家庭用ゲーム
presets-use = これを使う
presets-replace = 上書き
presets-warning = 今のキー設定と操作感は上書きされます。
presets-note = どの項目も「設定」で変更できます。
presets-das = DAS
presets-arr = ARR
presets-soft-drop = ソフドロ
presets-kicks = 壁蹴り

## The lesson

lesson-move = 動かして落とす
lesson-move-task = ミノの影が緑の枠に重なるように動かして、ドロップで落としましょう。
lesson-move-moral = 横にそろうと消えます。
lesson-turn = 回転する
lesson-turn-task = 棒を回して縦にし、隙間の上でドロップしましょう。
lesson-turn-moral = 4ライン同時に消すと一番の高得点です。
lesson-hold = ホールドする
lesson-hold-task = このミノは形が合いません。ホールドで取っておき、次のミノを落としましょう。
lesson-hold-moral = 本番では、もう一度ホールドすると取り出せます。
lesson-slide = 滑り込ませる
lesson-slide-task = ソフトドロップ（ソフドロ）を押し続けて床まで下ろし、左へ滑らせてからドロップしましょう。
lesson-slide-moral = 屋根の下の隙間は、こうして埋めます。
name-first-game = 最初のゲーム
lesson-task = 課題
lesson-progress = { $step } / { $all }
lesson-first-remark = 操作するまでミノは落ちません。
lesson-missed = 場所が違うので、ミノを戻しました。
lesson-done = レッスン完了
lesson-last-words = 本番ではミノが自然に落ちてきて、上まで積み上がると負けです。隙間を作らず、平らに積みましょう。最初のゲームは10ライン消せばクリアです。
lesson-play = プレイ
lesson-hint-skip = レッスンを飛ばす
lesson-hint-again = この課題をやり直す
lesson-hint-menu = メニュー

## The performance overlay

performance-rate = { $rate } fps
performance-frame-time = フレーム時間
performance-frame-times = { $mean } ms、最大 { $worst }
performance-latency = 入力から出力まで
performance-milliseconds = { $time } ms
performance-no-key = キー入力待ち
performance-draw-calls = ドローコール
performance-draws = { $all } (ブロック { $blocks })
performance-present-mode = 出力モード

## Settings

name-settings = 設定
name-settings-about = 操作感、キー、パッド、映像、サウンド。
settings-title = 設定
settings-tab-handling = 操作感
settings-tab-keys = キー
settings-tab-pad = パッド
settings-tab-video = 映像
settings-tab-sound = サウンド
settings-tab-versus = 対戦
settings-page-first-keys = 1Pのキー
settings-page-second-keys = 2Pのキー
settings-page-second-handling = 2Pの操作感
settings-try-here = ここで試せます
settings-hint-page = ページ
settings-hint-done = 完了
settings-hint-undo = 戻す
settings-hint-redo = 進める
settings-hint-default = 初期値
settings-hint-add = 追加
settings-hint-unbind = 解除
settings-hint-reset = 初期化
settings-hint-try = 試す
settings-hint-type = 入力
settings-hint-set = 確定
settings-hint-cancel = 取消
settings-hint-empty-well = 消去

## Settings: values. Each has room for about 10 letters.

settings-off = オフ
settings-on = オン
settings-custom = カスタム
settings-auto = 自動
settings-initial-tap = タップ
settings-initial-held = 長押し
settings-instant = 即時
settings-cap-display = モニター
settings-cap-none = 無制限
settings-figures-minimal = 最小
settings-figures-standard = 標準
settings-figures-full = すべて
settings-seconds = { $seconds }秒

## Settings: handling. A name has room for about 20 letters, and its sentence for two lines of 70.

settings-das = DAS
settings-das-about = 左右を押してから連続移動が始まるまでの時間です。クラシックルールには適用されません。
settings-arr = ARR
settings-arr-about = 連続移動の間隔です。0にするとミノが一瞬で壁まで動きます。
settings-dcd = DCD
settings-dcd-about = ミノの出現、ホールド、回転の後に、連続移動を止めておく時間です。
settings-soft-drop = ソフトドロップ
settings-soft-drop-about = ソフトドロップの速さを自然落下の何倍にするかです。
settings-drop-guard = 誤ドロップ防止
settings-drop-guard-about = ミノの固定後、この時間内のハードドロップを無視して、二重入力による暴発を防ぎます。
settings-cancel-das = DASキャンセル
settings-cancel-das-about = 逆方向の入力に割り込まれた後、DASをため直すかどうかです。
settings-initial-rotation = 先行回転
settings-initial-rotation-about = 出現と同時にミノを回転します。事前のタップか、長押しかを選べます。
settings-initial-hold = 先行ホールド
settings-initial-hold-about = 出現と同時にミノをホールドします。事前のタップか、長押しかを選べます。
settings-kicks = 壁蹴り
settings-kicks-about = SRS+ではIミノの壁蹴りが左右対称になります。記録は別々に残ります。
settings-ghost = ゴースト
settings-ghost-about = ミノの着地位置を表示します。
settings-previews = NEXTの数
settings-previews-about = この先のミノをいくつ表示するかです。
settings-retry-countdown = リトライ時の秒読み
settings-retry-countdown-about = リトライから最初のミノまでの時間です。0ならすぐに始まります。
settings-about-time = { $frames }フレーム。{ $about }
settings-type-example = 133 または 8f
settings-type-how = ミリ秒（例: 133）かフレーム数（例: 8f）を入力します。
settings-type-factor = 1〜{ $most }の数、または即時落下なら inf と入力します。
settings-type-range = 0～{ $most } ms（{ $count }フレーム）で入力してください。

## Settings: video

settings-full-screen = 全画面表示
settings-full-screen-about = Alt+EnterかF11でも切り替わります。
settings-ui-scale = UIの倍率
settings-ui-scale-about = 100%でウィンドウいっぱいに表示します。
settings-frame-cap = FPS上限
settings-frame-cap-about = 画面が動いている間の最大フレームレートです。キー入力がこれで遅れることはありません。
settings-present-mode = 出力モード
settings-present-mode-about = 「自動」はティアリングなしで最速。Immediateはティアリングの恐れあり。使用中のモードはF3で表示。
settings-frames-in-flight = 先行フレーム数
settings-frames-in-flight-about = 「自動」は出力モードを妨げない最小の数です。遅いGPUでは、増やすと滑らかになることがあります。
settings-figures = 指標
settings-figures-about = 「最小」は目標とタイムのみ。「すべて」はウィンドウの幅が足りればパネルを追加します。
settings-reduced-motion = 動きを減らす
settings-reduced-motion-about = エフェクト、終了演出、フェードをなくし、背景を静止させます。
settings-graphics = 描画API
settings-graphics-about = 画面がカクつく、乱れるときは変えてみてください。

## Settings: sound

settings-sound = サウンド
settings-sound-about = Mでも切り替わります。オフの間はデバイスを使いません。
settings-effects = 効果音
settings-effects-about = 移動、回転、固定、消去の音です。
settings-music = BGM
settings-music-about = レベルと地形の高さに合わせて変化します。
settings-piece-cues = ミノ音
settings-piece-cues-about = ミノがNEXTの先頭に来ると、そのミノ固有のメロディーが鳴ります。
settings-piece-cue-volume = ミノ音の音量
settings-piece-cue-volume-about = 「ミノ音を鳴らす」のキーで、今のミノと次のミノの音が鳴ります。

## Settings: keys and pad

settings-scope-all = 共通
settings-scope-nes = NES
settings-scope-game-boy = Game Boy
settings-scope-arcade = AC
settings-rule-set = ルール
settings-action-unused = このルールでは無効
settings-reset = 初期化
settings-listening = 入力待ち
settings-press-key = キーを押すと追加、表示中のキーなら解除します。何も押さなければ取り消します。
settings-several-keys = 1つの操作に複数のキーを使えます。
settings-unbound = 何も割り当てられていないため、使えません。
settings-reset-keys = キーの割り当てを初期状態に戻します。
settings-reset-keys-to-all = 「共通」のキーに戻します。
settings-press-button = ボタンを押すと追加、表示中のボタンなら解除します。何も押さなければ取り消します。
settings-several-buttons = 1つの操作に複数のボタンを使えます。
settings-reset-buttons = ボタンの割り当てを初期状態に戻します。
settings-reset-buttons-to-all = 「共通」のボタンに戻します。
settings-split-keys = 2人でキーボードを分け合うときだけ使うキーです。
settings-own-bindings = このルールには専用の割り当てがあります。
settings-shared-bindings = クラシックルールでは、個別に変更するまで「共通」の割り当てを使います。
settings-clash = 重複: { $control }は「{ $action }」と同じ
settings-action-of-player = { $player }Pの{ $action }
settings-too-many-controls = 1つの操作に割り当てられるのは{ $count }個までです。先に解除してください。

## Actions that keys and buttons are bound to. Each has room for about 22 letters.

action-left = 左移動
action-right = 右移動
action-soft-drop = ソフトドロップ
action-hard-drop = ハードドロップ
action-clockwise = 右回転
action-anticlockwise = 左回転
action-half-turn = 180°回転
action-hold = ホールド
action-pause = ポーズ
action-retry = リトライ
action-undo = 戻す
action-redo = 進める
action-announce = ミノ音を鳴らす
action-hint = ヒント
action-copy = テト譜コピー
action-paste = テト譜貼付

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
key-right-shift = 右Shift
key-ctrl = Ctrl
key-right-ctrl = 右Ctrl
key-alt = Alt
key-right-alt = 右Alt
key-super = Super
key-right-super = 右Super
key-caps-lock = Caps Lock
key-menu = Menu
key-numpad-enter = Num Enter
key-numpad = Num { $key }
key-left-shift = 左Shift
key-left-ctrl = 左Ctrl
key-left-alt = 左Alt
key-left-super = 左Super

## A gamepad

pad-dpad = 十字 { $arrow }
pad-stick = スティック { $arrow }

## Themes

name-themes = テーマ
name-themes-about = 背景、ブロック、エフェクト、サウンド。コピーして自作もできます。
themes-title = テーマ
themes-automatic = 自動
themes-automatic-about = 通常は標準テーマ、クラシックルールではそれぞれ専用の見た目になります。
themes-edit-file = このファイルを編集。保存すると即反映されます。
themes-install = テーマを追加するには、zipかフォルダーをこの画面にドロップします。
themes-hint-preview = 試す
themes-hint-use = 使う
themes-hint-copy = コピーして編集

## Versus: names that records and replays keep

name-versus = 対戦
name-versus-about = ラインを消しておじゃまを送り合います。相手は10段階のBotか、もう1人のプレイヤー。
name-score-match = スコア対決
name-score-match-about = 2人が同じツモ順のNESルールでプレイし、スコアの高いほうが勝ちです。
name-attack-league = リーグ
name-attack-standard = 標準
name-nes-level = NES レベル{ $count }
name-bot = Bot { $count }
name-two-players = 2人対戦
name-you-against-bot = あなた vs Bot { $count }
name-first-against-second = 1P vs 2P

## Versus: set-up

versus-row-opponent = 対戦相手
versus-row-controls = 操作方法
versus-row-level = レベル
versus-row-first-to = 先取本数
versus-row-start-level = 開始レベル
versus-row-attack = 火力
versus-built-in-bot = 内蔵Bot
versus-second-player = 2P
versus-own-bot = { $name } (外部)
versus-split-keyboard = キーボード分割
versus-keys-and-pad = キーとパッド
versus-two-pads = パッド2台
versus-terms = { $count }本先取 · { $rules }
versus-you = あなた
versus-player = { $number }P
versus-bot-speed = 毎秒{ $pieces }ミノ
versus-lost-opponent = { $name }がsettings.ronのBotの中に見つかりません。別の相手を選んでください。
versus-about-opponent = settings.ronに登録したTetris Bot Protocol対応プログラムもここに表示されます。
versus-about-external-level = 外部プログラムの場合、レベルで変わるのは速さだけです。
versus-about-level = 1～10。高いほど速く、判断も正確になります。
versus-about-split-keyboard = キーボードを半分ずつ使います。
versus-about-pads = 試合が始まったら、各パッドの好きなボタンを押して参加します。
versus-about-first-to = 勝利に必要なラウンド数です。ツモ順は両者共通です。
versus-about-score = スコアの高いほうが勝ちです。残ったほうは、窒息するまで逆転を狙えます。
versus-about-league = 全ミノのスピンが有効で、RENは火力を倍率で強化。長いBtBが切れると、ためた火力（サージ）を一気に送ります。
versus-about-standard = スピンはTスピンのみ有効で、RENは火力表に沿って加算。パフェは10段送ります。
versus-hint-start = 開始
versus-hint-keys = キーと操作感
versus-hint-seed = シード
versus-about-bot = 見える情報も、ルールも、できる操作も、あなたと同じです。
versus-start = 試合開始

## Versus: the match

versus-keyboard = キーボード
versus-pad = パッド
versus-first-pad = 先に押したパッド
versus-second-pad = 次に押したパッド
versus-left-keys = 左側のキー
versus-right-keys = 右側のキー
versus-pad-number = パッド{ $number }
versus-pad-unplugged = パッド未接続
versus-no-pad = パッドなし
versus-join = 好きなボタンで参加
versus-round = ラウンド{ $number }
versus-hint-pause = ポーズ
versus-hint-restart = 試合をやり直す
versus-hint-go-on = 次へ
versus-hint-rematch = 再戦
versus-hint-same = 同じツモ順
versus-hint-watch = 直前のリプレイ
versus-hint-review = 検討
versus-hint-set-up = 対戦設定
versus-hint-menu = メニュー
versus-hint-again = 再試行

## Versus: results

versus-bot-failed = { $name }を起動できません
versus-bot-remedy = settings.ronのコマンドには、Tetris Bot Protocol対応プログラムをフルパスかPATH上の名前で指定してください。修正してゲームを再起動するか、対戦設定で別の相手を選んでください。
versus-seed = シード { $seed }
versus-you-win = あなたの勝利
versus-wins = { $name }の勝利
versus-figure-attack = 火力
versus-figure-per-minute = 火力 / 分
versus-figure-per-piece = 火力 / ミノ
versus-figure-speed = ミノ / 秒
versus-figure-pieces = ミノ数
versus-figure-quads = クアッド
versus-figure-spins = スピン
versus-figure-best-score = 最高スコア
versus-figure-lines = ライン
versus-figure-tetrises = テトリス
versus-figure-tetris-rate = テトリス率
versus-you-won = あなたの勝利
versus-won = { $name }の勝利
versus-draw = 引き分け
versus-scores = { $first } 対 { $second }
versus-both = 両者
versus-lost-top-out = { $name }: 窒息
versus-lost-block-out = { $name }: 出現位置で窒息
versus-lost-lock-out = { $name }: 枠外で固定
versus-lost-garbage = { $name }: おじゃまで押し出し
versus-lost-outpaced = { $name }: タイム負け
versus-lost-forfeit = { $name }: 棄権

## Practice: a free board with undo, painting and hints

name-practice = 練習
name-practice-about = 手を戻す、盤面を描く、ツモ順の指定、Botのヒント、最適化の特訓、テト譜の貼り付け。
practice-at-level = { $rules } · レベル{ $level }
practice-no-gravity = { $rules } · 自然落下なし
practice-clean = ノーミス
practice-faults = ミス
practice-due = おじゃま
practice-pieces = ミノ数
practice-lines = ライン
practice-attack = 火力
practice-score = スコア
practice-complete = クリア
practice-topped-out = 窒息
practice-play-on = 手を戻す、リトライ、ブロック消去で続けられます。
practice-page = { $number } / { $total }ページ
practice-waiting = 待機中
practice-waiting-why = 次に操作するまでミノは落ちません。
practice-welcome = 自由な盤面
practice-welcome-how = 盤面をドラッグして描き、右ドラッグで消します。
practice-paint = ペイント
practice-paint-gap = そろうと消えるため、各段に1マスは空きが残ります。

## Practice: what keys do, along the bottom. Keep these short. Some are also in the menu of tools

practice-resume = 再開
practice-hint-set = 確定
practice-hint-field = ツモ順/ホールド
practice-hint-append = 末尾に追加
practice-hint-cancel = 取消
practice-hint-deal = ツモ順を生成
practice-hint-close = 閉じる
practice-hint-tools = ツール
practice-next-page = 次のページ
practice-undo = 戻す
practice-redo = 進める
practice-advice = ヒント
practice-hint-queue = ツモ順
practice-retry = リトライ
practice-perfect-clear = パフェ
practice-hint-chance = パフェ率
practice-hint-paste = 貼付
practice-hint-copy = コピー

## Practice: the menu of tools. A tool and its state share a row of about 34 letters

practice-tools = 練習ツール
practice-on = オン
practice-off = オフ
practice-gravity = 自然落下
practice-drill = 最適化ドリル
practice-chance = パフェ率
practice-retry-pattern = 指定パターンから
practice-retry-setup = 作った局面から
practice-retry-new = 新しいツモ順で
practice-new-board = 盤面を空に
practice-set-queue-hold = ツモ順とホールドを指定
practice-set-queue = ツモ順を指定
practice-paste-fumen = テト譜を貼り付け
practice-copy-fumen = テト譜をコピー
practice-previous-page = 前のページ
practice-back-to-replay = リプレイに戻る
practice-quit = メニューに戻る
practice-modern-only = モダンルール専用
practice-needs-modern = このツールはモダンルール専用です。今は{ $rules }ルールです。

## Practice: hints and the finesse drill

practice-place = { $piece }を置きます。
practice-hold-and-place = ホールドして{ $piece }を置きます。
practice-key-held = { $key }長押し
practice-thinking = 思考中…
practice-no-advice = ヒントなし
practice-no-piece = 操作中のミノがありません。
practice-no-place = このミノは置く場所がありません。
practice-fault = 最適化ミス
practice-fault-drop = 入力{ $count }回。ドロップだけで置けます。
practice-fault-moves = 入力{ $count }回。{ $needed }回で置けます。

## Practice: the guide to a perfect clear. Here "a clear" is always a perfect clear

practice-guide-verdict = 有無のみ
practice-guide-steps = 手順
practice-searching = 探索中…
practice-search-stopped = 探索を中止しました。
practice-clear-exists = あと{ $count }ミノで取れます。
practice-clear-step = パフェ: { $number } / { $total }
practice-no-clear = パフェなし
practice-clear-too-tall = 地形の高さが探索上限の{ $rows }段を超えています。
practice-clear-none = 見えている{ $count }ミノでは、{ $rows }段以内のパフェはありません。

## Practice: the chance of a perfect clear, over all the queues of pieces that a pattern stands for

practice-chance-no-height = この盤面に{ $rows }段以内のパフェはありません。空きマスは4の倍数である必要があります。
practice-chance-too-short = このパフェには{ $count }ミノ必要です。{ $longer } のようにパターンを延ばしてください。
practice-chance-too-many = ツモ順が5,000,000通りを超えます。TI,*p5 のように先頭を固定するか、パターンを短くしてください。
practice-chance-queues = ツモ順（ホールドは空）
practice-chance-rows = 消す段数
practice-chance-progress = ツモ順の{ $percent }%を判定済み
practice-chance-solved = { $count }通り中{ $solved }通り

## Practice: typing the queue. Keep the pieces' letters, patterns such as T,[^T]p4, and all between backticks

practice-queue-title = ミノの指定
practice-queue-field = ツモ順（操作中のミノから）
practice-hold-field = ホールド
practice-queue-help = I、O、T、S、Z、J、Lを入力します。T,[^T]p4 などのパターンなら、リトライごとに生成します。その後のミノはランダムです。
practice-queue-letters = ミノはI、O、T、S、Z、J、Lの7種類です。
practice-queue-too-long = ツモ順は{ $count }ミノまでです。
practice-pattern-unknown = { $symbol }は使えません。ミノは IJLOSTZ、`*`、`[SZ]`、`[^T]p4` の形で書きます。
practice-pattern-unclosed = `[` を閉じる `]` がありません。
practice-pattern-count = [ ]内にはミノが1つ以上必要で、`p` の数は1からそのミノ数までです。
practice-pattern-length = パターンの要素は1～1000個です。

## Practice: copying and pasting. A fumen is one or more pages of boards, shared as text; keep that word

practice-copied = コピー完了
practice-copied-what = 盤面、ツモ順、ホールドをテト譜としてコピーしました。
practice-not-copied = コピー失敗
practice-not-pasted = 貼り付け失敗
practice-no-clipboard = クリップボードなし
practice-cut-off = 上部を省略
practice-cut-off-why = このルールの盤面の高さに収まりません。
practice-reason = { $why }。

## Why a fumen was refused. These stand alone or follow "Not added:", so they have no capital and no full stop

practice-fumen-none = テト譜ではありません。v115@ で始まる文字列か、それを含むリンクを使ってください
practice-fumen-version = { $version }形式のテト譜です。テト譜エディタで開き、v115形式でコピーし直してください
practice-fumen-character = テト譜に{ $character }が混じっています。テト譜だけをコピーし直してください
practice-fumen-cut-short = テト譜が{ $page }ページ目で途切れています。全体をコピーしてください
practice-fumen-damaged = テト譜の{ $page }ページ目が壊れています。テト譜だけをコピーし直してください
practice-fumen-followed = テト譜の{ $page }ページ目の後に別の文字があります。テト譜全体だけをコピーしてください
practice-fumen-no-pages = テト譜にページがありません。1ページ以上必要です
practice-fumen-many-pages = テト譜が{ $most }ページを超えています。分割してください
practice-fumen-too-tall = { $page }ページ目の盤面が高すぎます。テト譜は23段までです

## Openers: the list. An opener is a well-known way to stack the first bags, a bag being one each of the seven pieces

name-openers = 開幕テンプレ
name-openers-about = 定番の開幕テンプレとその派生を覚えましょう。テト譜から追加もできます。
openers-progress = { $built } / { $total } 成功
openers-not-tried = 未挑戦
openers-score = { $successes } / { $attempts }
openers-train = 練習
openers-bags-fit = 組める確率
openers-built = 成功
openers-choose = 選択
openers-added-but = 追加（一部除外: { $why }）
openers-added-as-but = { $file }で追加（一部除外: { $why }）
openers-added-without = { $count }ページを除いて追加。理由はファイル内に記載。
openers-added-as-without = { $count }ページを除き{ $file }で追加。理由はファイル内に記載。
openers-not-added = 追加失敗: { $why }。
openers-earns-nothing = 土台
openers-earns-single = Tスピンシングル
openers-earns-double = Tスピンダブル
openers-earns-triple = Tスピントリプル
openers-earns-both = Tスピンとパフェ

## Openers: the trainer. A build is one way to make a step of an opener. $piece is a piece's letter, such as T

openers-hint-deal = 配り直す
openers-hint-hide = ガイドを隠す
openers-hint-show = ガイドを表示
openers-hint-list = テンプレ一覧
openers-no-bag = 組める1巡目がありません。最初のステップを確認してください。
openers-too-many-ways = このテンプレは組み方が多すぎます。ファイル内の ? のマスを減らしてください。
openers-deal-stopped = 生成を中止しました。
openers-dealing = 生成中…
openers-opener = テンプレ
openers-attempts = 挑戦回数
openers-streak = 連続成功
openers-miss = ミス
openers-finished = 完成
openers-step = ステップ { $number } / { $total }
openers-passed-over = { $bag }では組めないため配り直しました。
openers-passed-over-several = { $bag }など{ $count }通りは組めないため配り直しました。
openers-from-memory = ガイドなしで組みましょう。組み方は自由、左右反転も可。
openers-hold-and-place = ホールドして{ $piece }を置きます。
openers-mirrored = 左右反転
openers-build = 組み方: { $name }
openers-build-mirrored = 組み方: { $name }（左右反転）
openers-miss-place = このツモ順では、{ $piece }をそこに置く組み方はありません。
openers-miss-single = そのTはTスピンシングルに必要でした。
openers-miss-double = そのTはTスピンダブルに必要でした。
openers-miss-triple = そのTはTスピントリプルに必要でした。
openers-miss-order = 今そこに{ $piece }を置くと、このツモ順では残りを組めません。
openers-miss-hold = ホールドで出てきた{ $piece }は、まだ置く場所がありません。
openers-clean = ノーミスで組めました。
openers-clean-no-follow-up = ノーミスで組めました。この先のツモ順に合う派生はありません。
openers-not-clean = 組めましたが、ミスか手戻しがあったため成功には数えません。

## Puzzles

puzzles-progress = { $done } / { $total } クリア
puzzles-play = プレイ
puzzles-hint-solution = 解答を見る
puzzles-hint-next = 次のパズル
puzzles-hint-list = パズル一覧
puzzles-your-turn = あなたの番
puzzles-do-the-same = リトライして真似しよう
puzzles-solved = クリア
puzzles-on-to-next = 次のパズルへ
puzzles-last = これが最後のパズルです
puzzles-not-yet = 残念

## The coach: what a game is judged by
## Each stands as $aim in review-as-good, review-sound and drill-judged-for. Give it the form that those need.

coach-aim-attack = 火力と安全性
coach-aim-speed = 積みのきれいさと速さ
coach-aim-dig = ミノ数の少なさ
coach-aim-score = スコア
coach-aim-classic = 穴・削り・タイミング

## The coach: what is wrong with a move
## "This" is the move that the player made. Columns are numbered from 1. The "pieces in sight" are the previews.

coach-misdrop-left = 置きミスです。正しくは1列左です。
coach-misdrop-right = 置きミスです。正しくは1列右です。
coach-misses-clear = パフェを逃しています。
coach-misses-clear-in = あと{ $count }ミノで取れるパフェを逃しています。
coach-misses-single = すぐ打てる{ $piece }スピンシングルを逃しています。
coach-misses-double = すぐ打てる{ $piece }スピンダブルを逃しています。
coach-misses-triple = すぐ打てる{ $piece }スピントリプルを逃しています。
coach-misses-single-in = あと{ $count }ミノで打てる{ $piece }スピンシングルを逃しています。
coach-misses-double-in = あと{ $count }ミノで打てる{ $piece }スピンダブルを逃しています。
coach-misses-triple-in = あと{ $count }ミノで打てる{ $piece }スピントリプルを逃しています。
coach-wastes-t = スピン用に残せたTを無駄にしています。
coach-covers-garbage = { $column }列目のおじゃまの穴をふさいでいます。
coach-blocks-well = { $column }列目の縦穴をふさいでいます。
coach-covers-hole = { $column }列目の穴の上に積んでいます。
coach-covers-cells = { $column }列目で空きマスを{ $count }個ふさいでいます。
coach-breaks-chain = この消し方ではBtBが切れます。
coach-stacks-high = 地形が{ $count }段まで高くなります。
coach-rough-surface = 地形がでこぼこになり、置けるミノが限られます。
coach-forces-holes = この後、NEXTのミノでできる穴が増えます。
coach-loses-attack = この後、NEXTのミノで出せる火力が{ $count }段減ります。
coach-clears-less = この後、NEXTのミノで消せるラインが{ $count }本減ります。

## The coach: bad habits
## Rows of a list of things to work on. About 24 letters each.

coach-habit-misdrop = 1列ずれの置きミス
coach-habit-perfect-clear = パフェの見逃し
coach-habit-spin = スピンの見逃し
coach-habit-wasted-t = Tの無駄遣い
coach-habit-garbage = おじゃまの穴をふさぐ
coach-habit-well = 縦穴をふさぐ
coach-habit-hole = 穴を作る
coach-habit-chain = BtBを切る
coach-habit-height = 高く積みすぎる
coach-habit-surface = 地形がでこぼこになる
coach-habit-previews = NEXTを見ていない
coach-habit-keys-i = Iの余分な入力
coach-habit-keys-j = Jの余分な入力
coach-habit-keys-l = Lの余分な入力
coach-habit-keys-o = Oの余分な入力
coach-habit-keys-s = Sの余分な入力
coach-habit-keys-t = Tの余分な入力
coach-habit-keys-z = Zの余分な入力
coach-habit-stall = 長考
coach-habit-stall-hold = ホールド前後の長考
coach-habit-burn = 削りが多い

## Review: why there is none

review-no-game = 検討するゲームがありません。
review-failed = 検討不可: { $reason }。
review-no-pieces = このゲームではミノが1つも置かれていません
review-too-long = 上限の10,000ミノを超えています。もっと短いゲームを選んでください
review-stopped = 途中で中止されました

## Review
## The bot grades each move of a finished game. A "line" here is a sequence of moves, as in chess, never a row.

review-title = 検討
review-working = 検討中
review-habits = 次の課題
review-no-hole = 穴はできていません。
review-mended = すぐ立て直せたか、避けにくい手でした。
review-as-good = { $aim }の面で、Botと同等の手です。
review-sound = { $aim }の面で、妥当な手です。
review-show-line = 手順を表示
review-hide-line = 手順を隠す
review-try = 置き直す
review-piece = { $number } / { $total }手目 · { $grade }
review-grade-best = 最善
review-grade-fine = 良好
review-grade-slip = 疑問手
review-grade-blunder = 悪手
review-yours = 実戦
review-better = 推奨
review-hint-piece = 前後の手
review-hint-mistake = 次のミス
review-hint-delay = 次のロス
review-hint-line = 手順
review-hint-player = 次のプレイヤー
review-accuracy = 精度
review-count-best = 最善
review-count-fine = 良好
review-count-slips = 疑問手
review-count-blunders = 悪手
review-better-hold = 推奨: ホールドして、{ $piece }を枠の位置へ。
review-better-place = 推奨: { $piece }を枠の位置へ。
review-extra-keys = この位置に{ $count }回入力しましたが、{ $fewest }回で置けます: { $keys }。
review-key-list = { $list }、{ $key }
review-key-left = 左
review-key-right = 右
review-key-far-left = 左の壁まで
review-key-far-right = 右の壁まで
review-key-clockwise = 右回転
review-key-anticlockwise = 左回転
review-key-soft-drop = ソフドロ
review-key-drop = ドロップ
review-seconds = { $number }秒
review-stall = 長考: ふだんの1手より{ $time }長くかかっています。
review-burn = { $count }ライン削っています。
review-drought = { $count }ミノ続いた棒待ちがここで終了。
review-no-habits = 目立つ癖はありません。
review-once = 1回
review-times = { $count }回
review-splits = ラップ
review-splits-to-best = ベスト差
review-no-splits = なし
review-box-next = NEXT
review-box-hold = HOLD
review-line = 推奨手順
review-line-move = { $number } / { $total }
review-delay-finesse = 最適化
review-delay-stall = 長考
review-delay-burn = 削り
review-delay-drought = 棒待ち

## Drills
## The player tries again the moves that a review found to be mistakes.

name-drills = 復習
name-drills-about = 検討したゲームのミスを解き直します。間違えた問題は、身につくまで繰り返し出ます。
drill-none = 復習する問題がありません。結果画面やリプレイからゲームを検討すると、大きなミスがここに集まります。
drill-left = 残り{ $count }問
drill-try = 挑戦回数
drill-your-move = あなたの番
drill-find-better = 実戦より良い手を探しましょう。
drill-place-again = このミノを置き直しましょう。
drill-judged-for = { $aim }で評価します。じっくりどうぞ。
drill-same = 同じ手
drill-same-about = 実戦と同じ置き方です。
drill-better = 改善
drill-best-about = Botと同等の手です。
drill-better-about = 実戦より良い手です。
drill-worse = 悪化
drill-worse-about = 実戦より悪い手です。
drill-equal = ほぼ同等
drill-equal-about = 実戦の手と同じくらいの評価です。
drill-missed = 不正解。「復習」ですぐにまた出題されます。
drill-right-once = 正解。「復習」でもう一度正解すれば卒業です。
drill-learnt = 正解。この問題は「復習」には出ません。
drill-again = もう一度
drill-next = 次へ
drill-back = 戻る
drill-hint-practice = 練習で開く

## Records

name-records = 記録
name-records-about = 自己ベスト、上達の推移、全ゲームのリプレイ。
records-none = ゲームを終えると、ここに記録されます。
records-watched = 観戦{ $count }回
records-won = { $count }戦{ $won }勝
records-hint-order = 並び順/コーチ
records-hint-review = 検討
records-hint-games = 一覧
records-hint-replay = リプレイ
records-order-latest = 最新
records-order-best = ベスト
records-order-attack = 火力
records-order-coach = コーチ
records-no-ranked = ベスト対象の記録なし
records-attack-trend = { $count }ゲームの火力 / 分の推移
records-trend = { $count }ゲームの推移
records-games = { $count }ゲーム
records-finesse = 最適化
records-tetris-rate = テトリス率
records-summary = ライン { $lines }  ·  ミノ数 { $pieces }  ·  キー / ミノ { $keys }  ·  { $name } { $share }
records-speed = { $pieces }/秒
records-mark-attack = 火力{ $rows }
records-mark-grade = 段位{ $grade }
records-mark-best = ベスト
records-mark-paused = ポーズ
records-mark-seeded = シード
records-at-end = 終了時
records-no-replay = 再生不可
records-accuracy = 精度（現在{ $percent }%）
records-no-reviews = 検討したゲームなし
records-attempts = 挑戦{ $count }回、{ $restarted }
records-restarted = リトライ{ $count }回
records-habits-of-one = 直近のプレイの癖
records-habits = 直近{ $count }プレイの癖

## Replay

replay-none = 再生できるリプレイがありません。
replay-speed = 速度
replay-paused = 一時停止中
replay-player-1 = 1P
replay-player-2 = 2P
replay-keys = キー
replay-hint-pause = 停止
replay-hint-seek = シーク
replay-hint-play = 再生
replay-hint-step = コマ送り
replay-hint-take = 引き継ぐ
replay-hint-take-1 = 1P引継ぎ
replay-hint-take-2 = 2P引継ぎ
replay-hint-review = 検討
replay-hint-board = 次の盤面
replay-players = { $count }人
replay-stack = 高さ

## Online: names in the menu, in records and in the choices of a room

name-online = オンライン
name-online-about = LANやサーバー経由で、最大7人の相手と対戦します。アカウントは不要です。
name-online-watched = 観戦
name-online-round = ラウンド{ $count }
name-online-game = 形式
name-online-battle = バトル
name-online-race = レース
name-online-nes-score = NESスコア
name-online-mode = モード
name-online-start-level = 開始レベル
name-online-first-to = 先取本数

## Online: finding or hosting a room

online-host = ルームを作る
online-join = { $name }に参加
online-address = アドレスで参加
online-name = 名前
online-host-about = このPCでルームを開きます。同じネットワークの人には、この画面に表示されます。
online-join-about = 試合中でも入室でき、プレイも観戦もできます。
online-address-about = ホストのアドレスかルームのリンクを入力（貼り付け可）。サーバーのアドレスなら新しいルームを開きます。
online-name-about = ルームで表示される名前です。
online-address-example = 例: 192.168.1.20:7447、リンクなら wss://example.org/K7QX2-M4ABC
online-name-limit = 20文字までです。
online-bad-address = アドレスが無効です: { $error }。
address-malformed = 192.168.1.20:7447 の形で書くか、ルームのリンクを貼り付けてください
address-no-code = ルームのリンクは K7QX2-M4ABC のようなコードで、サーバーのアドレスは / で終わります
online-network = ネットワーク内
online-cannot-look = ルームを検索できません: { $reason }。アドレスで参加してください。
online-looking = ルームを検索中です。見つからないときは、相手のロビーに表示されるアドレスで参加してください。
online-rooms-open = ルームが{ $count }件あります。
online-hint-watch = 観戦
online-hint-paste = リンクを貼付

## Online: typing with the keys on screen

prompt-space = スペース
prompt-erase = 削除
prompt-done = OK
prompt-hint-paste = 貼付

## Online: the lobby of a room

lobby-first-to = { $count }本先取
lobby-you-are-ready = 準備完了です
lobby-press-ready = 押して準備完了
lobby-chat = チャット
lobby-chat-empty = ここに入力
lobby-bot = Botを追加
lobby-door = 入室
lobby-door-open = 許可
lobby-door-locked = ロック
lobby-seat = 参加方法
lobby-seat-play = プレイ
lobby-seat-watch = 観戦
lobby-invite = 招待
lobby-too-large = { $mode }は大きすぎて送信できません。別のモードを選んでください。
lobby-seats-taken = 対戦枠は満員です。
lobby-bot-locked-out = 先にロックを解除してください。Botも人と同様に入室します。
lobby-bot-failed = Botを起動できません: { $error }。
lobby-copied = { $address } をコピー。相手は「オンライン」で貼り付けます。
lobby-hint-keys = キーと操作感
lobby-hint-match = 試合へ
lobby-hint-leave = 退室
lobby-hint-ready = 準備完了
lobby-hint-not-ready = 準備取消
lobby-hint-send = 送信
lobby-hint-add = 追加
lobby-hint-copy = コピー
lobby-hint-players = 参加者
lobby-hint-choices = 設定

## Online: what keeps the next match from beginning. At most 35 letters.

lobby-link-down = 接続が切れました。再接続中…
lobby-under-way = 試合中です
lobby-bots-idle = Botはモダンルールのみ対応です
lobby-waiting-for-more = 対戦相手を待っています
lobby-waiting-for-you = あなたの準備待ち
lobby-waiting-for-host = ホストの準備待ち
lobby-waiting-for = { $name }の準備待ち
lobby-some-ready = { $count } / { $all }人 準備完了

## Online: the list of players, and chat

members-ping = Ping
members-handicap = ハンデ
members-players = 参加者
members-away = 接続切れ
members-watching = 観戦中
members-sits-out = 不参加
members-ready = 準備完了
members-not-ready = 準備中
members-milliseconds = { $time } ms
members-host = { $name } (ホスト)
members-remove-question = { $name }を退室させる？
members-remove = 退室させる
members-keep = やめる
members-remove-about = 入室をロックしない限り、また入ってこられます。
chat-empty = まだ発言はありません。
chat-line = { $name }: { $line }
chat-say = 発言する
chat-say-about = ルームの全員に表示されます。

## Online: the menus and messages of a room

room-joining = 入室中…
room-not-joined = 入室できません
room-parted = 退室しました
room-back = 戻る
room-menu = 試合は進行中です
room-menu-about = オンライン対戦はポーズできません。
room-resume = ゲームに戻る
room-lobby = ロビー
room-give-up = このラウンドを降参
room-end = 試合を終了
room-end-question = 試合を終了しますか？
room-end-about = 勝者なしになります。ルームは残ります。
room-play-on = 続ける
room-leave = 退室する
room-leave-question = 退室しますか？
room-stay = 残る
room-leave-closes = 退室するとルームは解散します。
room-leave-locked = ロック中のため、再入室はできません。
room-leave-open = 後でまた入室できます。
room-hint-menu = メニュー
room-hint-target = 標的を変更
room-hint-next-board = 次の盤面
room-hint-watch = 直前のリプレイ
room-hint-review = 検討
room-hint-rematch = 再戦

## Online: a round. These are drawn on every frame, so use no selectors.

round-number = ラウンド{ $number }
round-you = あなた
round-no-replay = リプレイは未保存です: { $error }
round-watching = { $number }人が観戦中
round-behind = { $points }点ビハインド
round-ahead = { $points }点リード
round-tied = 同点
round-players-left = 残り{ $number }人
round-link-down = 接続が切れました。再接続中もプレイを続けてください。
round-target-attacker = 標的: 攻撃してきた相手 ({ $name })
round-target-highest = 標的: 地形が最も高い相手 ({ $name })
round-target-picked = 標的: 選んだ相手 ({ $name })
round-target-in-turn = 標的: 順番 ({ $name })

## Online: the results of a match

match-you-win = あなたの勝利
match-no-winner = 勝者なし
match-winner = { $name }の勝利
match-rematch = 再戦: { $state }
match-column-wins = 勝数
match-column-speed = ミノ/秒
match-column-attack = 火力
match-column-per-minute = 火力/分
match-column-per-piece = 火力/ミノ
match-column-received = 被弾
match-column-lines = ライン
match-column-best-score = 最高スコア
match-has-left = 退室
match-unfinished = 未決着
match-draw = 引き分け
match-round-winner = { $name }の勝利
match-placed = { $name }: { $place }、{ $result }

## Online: why the player is no longer in a room, or was not let in. A link is a network connection, unless it is checked or asked for.

farewell-host-left = ホストが退室したため、ルームは解散しました。
farewell-match-over = 1試合限りのルームのため、解散しました。
farewell-server-stopped = サーバーが停止するため、ルームは解散しました。
farewell-removed = ホストにより退室となりました。
farewell-full = ルームは満員です。空きが出てからお試しください。
farewell-locked = ルームはロック中です。ホストに解除を頼んでください。
farewell-no-bots = クラシックルールのルームです。Botはモダンルールにのみ対応しています。
farewell-no-such-room = そのコードのルームはありません。リンクを確認するか、新しくもらってください。
farewell-busy = ただいま混み合っています。1分ほど後にお試しください。
farewell-forgotten = 接続が長く切れていたか、ルームが解散したため、退室となりました。入室し直してください。
farewell-misbehaved = 送信したデータをホストが処理できないか、量が多すぎました。入室し直してください。
parting-left = 退室しました。
parting-lost = ホストが退室したか、接続が切れています。10秒以上応答がありません。
parting-nonsense = 接続先の応答がDownstackのルームのものではないため、切断しました。
parting-room-is-newer = ルームはDownstack { $theirs }、あなたは{ $own }のため対戦できません。ゲームを更新してください。
parting-room-is-older = ルームはDownstack { $theirs }、あなたは{ $own }のため対戦できません。ホストに更新を頼んでください。
parting-cannot-start = このPCでルームや接続を開けません: { $reason }。ほかのプログラムを閉じてお試しください。
parting-unreachable = ルームが応答しません: { $reason }。アドレスと、ホストのファイアウォールの設定を確認してください。

## Online: why no room answers. Each follows a colon, and "it" is the other computer.

parting-web-server = Webサーバーの応答は { $status }
name-unreachable-timeout = タイムアウト
name-unreachable-silent = 何も返ってきません
name-unreachable-stranger = 接続先がDownstackではありません
name-unreachable-certificate = 接続先の証明書はこのPCで信頼されていません
name-unreachable-no-tls = TLS非対応です。wss:// を ws:// にしてください
name-unreachable-refused = 接続拒否
name-unreachable-reset = 接続リセット
name-unreachable-host = ホストに到達不能
name-unreachable-network = ネットワークに到達不能

## Modes
## Each `name-` message is found by its English text, so one translation serves wherever that text is shown.

name-mode-sprint = スプリント
name-mode-sprint-about = 規定のライン数を最速で消しましょう。
name-mode-marathon = マラソン
name-mode-marathon-about = 10ラインごとに加速する中でスコアを稼ぎます。
name-mode-ultra = ウルトラ
name-mode-ultra-about = 2分間でどれだけスコアを稼げるか。
name-mode-cheese = チーズ
name-mode-cheese-about = 穴バラのおじゃまを掘り進めます。
name-mode-survival = サバイバル
name-mode-survival-about = どんどん速くせり上がるおじゃまに、どこまで耐えられるか。
name-mode-combo = REN
name-mode-combo-about = 4列空けの地形で、ミノを置くたびにラインを消します。
name-mode-puzzles = パズル
name-mode-puzzles-about = 最初の1ラインから、スピンやパフェまで。
name-mode-zen = 禅
name-mode-zen-about = 目標も負けもありません。前回の続きから遊べます。
name-mode-nes = NES
name-mode-nes-about = 1989年の家庭用ルールをフレーム単位で再現。
name-mode-gameboy = Game Boy
name-mode-gameboy-about = 1989年の携帯機ルール。盤面は少し低めです。
name-mode-arcade = アーケード
name-mode-arcade-about = 最大20Gでレベル999を目指す段位認定です。
name-mode-nes-drills = NESドリル
name-mode-nes-drills-about = NESルールの難所だけをすぐに練習できます。
name-mode-perfect-clear = パフェ
name-mode-perfect-clear-about = 盤面をできるだけ何度も空にしましょう。
name-mode-invisible = インビジブル
name-mode-invisible-about = 記憶を頼りに40ライン消します。地形は最後に表示されます。
name-mode-20g = 20G
name-mode-20g-about = ミノは一瞬で着地し、レベルが上がるほど早く固定されます。
name-group-classic = クラシック
name-group-challenge = チャレンジ

## Rule sets

name-rules-modern = モダン

## Options of modes
## Each label is followed by its choices. They share one row, so keep them short.

name-option-lines = ライン
name-option-endless = 無限
name-option-level = レベル
name-option-rows = 段数
name-option-garbage = おじゃま
name-option-gentle = 緩やか
name-option-normal = 普通
name-option-fierce = 激しい
name-option-ends = 終了
name-option-at-a-break = REN切れ
name-option-gravity = 自然落下
name-option-off = オフ
name-option-type = タイプ
name-option-a = A
name-option-b = B
name-option-height = 高さ
name-option-region = 方式
name-option-ntsc = NTSC
name-option-pal = PAL
name-option-heart = ハート
name-option-on = オン
name-option-drill = ドリル
name-option-transition = トランジション
name-option-tapping = 連打
name-option-well = 縦穴
name-option-left = 左
name-option-right = 右
name-option-pieces = ミノ数
name-option-fades-in = 消えるまで
name-option-no-time = 即時
name-option-seconds = { $count }秒
name-option-level-number = レベル{ $count }
name-option-puzzle = パズル

## Tasks of the NES drills

name-task-transition = 最初のレベルアップを挟む120～150ラインでスコアを稼ぎましょう。
name-task-level-29 = 1フレームに1段落ちる速さで、できるだけ多く消しましょう。
name-task-tapping = 連打で棒を縦穴に入れましょう。地形は毎回元に戻ります。

## Details of modes
## A detail stands under a title and tells games apart. Its parts are joined by dots: "B-type · level 9 · height 5".

name-detail-4-wide-unbroken = 4列REN、切れるまで
name-detail-4-wide-100-pieces = 4列REN、100ミノ
name-detail-a-type = Aタイプ
name-detail-b-type = Bタイプ
name-detail-40-lines-5-s-fade = 40ライン、5秒で透明
name-detail-40-lines-2-s-fade = 40ライン、2秒で透明
name-detail-to-level = レベル{ $count }で終了
name-detail-lines-unseen = { $count }ライン、即透明
name-detail-taps-left = 左へ連打、{ $count }段越え
name-detail-taps-right = 右へ連打、{ $count }段越え

## Goals
## Each is a part of a detail, and can be the $goal of `name-goal`.

name-goal = 目標: { $goal }
name-goal-lines = { $count }ライン
name-goal-rows = { $count }段
name-goal-minutes = { $count }分間
name-goal-seconds = { $count }秒間
name-goal-pieces = { $count }ミノ
name-goal-points = { $count }点
name-goal-singles = シングル{ $count }回
name-goal-doubles = ダブル{ $count }回
name-goal-triples = トリプル{ $count }回
name-goal-quads = クアッド{ $count }回
name-goal-perfect-clears = パフェ{ $count }回
name-goal-spins = スピン{ $count }回
name-goal-i-spins = Iスピン{ $count }回
name-goal-j-spins = Jスピン{ $count }回
name-goal-l-spins = Lスピン{ $count }回
name-goal-o-spins = Oスピン{ $count }回
name-goal-s-spins = Sスピン{ $count }回
name-goal-t-spins = Tスピン{ $count }回
name-goal-z-spins = Zスピン{ $count }回
name-goal-t-spin-singles = Tスピンシングル{ $count }回
name-goal-t-spin-doubles = Tスピンダブル{ $count }回
name-goal-t-spin-triples = Tスピントリプル{ $count }回
name-goal-tetrises = テトリス{ $count }回
name-goal-combo = { $count } REN
name-goal-attack = 火力{ $count }
name-goal-endless-rows = 無限掘り

## Other parts of a detail
## They follow the goal, so they start in lower case.

name-part-rising-speed = 加速あり
name-part-fixed-speed = 速度固定
name-part-up-to-level = レベル{ $count }まで
name-part-level = レベル{ $count }
name-part-from-level = レベル{ $count }から
name-part-height = 高さ{ $count }
name-part-no-kicks = 壁蹴りなし
name-part-srs = SRS
name-part-no-hold = ホールドなし
name-part-no-gravity = 自然落下なし
name-part-same-pieces = 同じツモ順
name-part-capped = 上限あり
name-part-heart = ハート
name-part-variant = 別版 { $code }

## Rankings
## What makes one game better than another. "by score" is a part of a detail, and means "ranked by score".

name-ranking-time = タイム
name-ranking-score = スコア
name-ranking-attack = 火力
name-ranking-spins = スピン
name-by-time = タイム順
name-by-fewest-pieces = ミノ数の少ない順
name-by-survival = 生存時間順
name-by-score = スコア順
name-by-rows = 段数順
name-by-lines = ライン数順
name-by-pieces = ミノ数順
name-by-combo = REN数順
name-by-attack = 火力順
name-by-perfect-clears = パフェ数順
name-by-spins = スピン数順
name-by-t-spins = Tスピン数順

## Puzzles
## Each name is followed by its task. I, J, L, O, S, T and Z are pieces: the bar is the I, and the square is the O.
## A roof is an overhang, and a slot is the gap that a T spins into. Hold puts a piece aside for later.

name-puzzle-first-line = 最初のライン
name-puzzle-first-line-task = 棒を隙間に落としましょう。横一列そろうと消えます。
name-puzzle-to-the-wall = 壁際へ
name-puzzle-to-the-wall-task = 棒を左の壁まで動かして落としましょう。
name-puzzle-two-at-once = 一石二鳥
name-puzzle-two-at-once-task = ミノ1つで2ラインそろいます。
name-puzzle-turn-it-over = さかさま
name-puzzle-turn-it-over-task = Tを回して下向きにしましょう。
name-puzzle-hook = かぎ形
name-puzzle-hook-task = ミノ1つで3ライン消しましょう。
name-puzzle-step = 段差
name-puzzle-step-task = 縦のSは段差にぴったり。2ライン消しましょう。
name-puzzle-quad = クアッド
name-puzzle-quad-task = 4ライン消せるのは棒だけです。
name-puzzle-hold-on = 待った
name-puzzle-hold-on-task = 置けるミノは1つだけ。四角をホールドして、4ライン消しましょう。
name-puzzle-keep-the-well = 縦穴を残す
name-puzzle-keep-the-well-task = 角を埋め、クアッド用の縦穴は空けておきましょう。
name-puzzle-level-off = 整地
name-puzzle-level-off-task = 縦穴の横を平らに積んでから、4ライン消しましょう。
name-puzzle-tuck = 横入れ
name-puzzle-tuck-task = 最初の棒をソフトドロップし、屋根の下へ滑り込ませましょう。
name-puzzle-under-the-roof = 屋根の下
name-puzzle-under-the-roof-task = 四角を1つ滑り込ませ、2ライン消しましょう。
name-puzzle-uncover = ふた開け
name-puzzle-uncover-task = 上の段を消すと、最後の穴が開きます。
name-puzzle-dig-down = 掘り進め
name-puzzle-dig-down-task = 4段すべて消しましょう。下の穴をふさがないように。
name-puzzle-deep-cheese = 厚切りチーズ
name-puzzle-deep-cheese-task = ミノ4つで5段掘りましょう。
name-puzzle-two-in-a-row = 2連続
name-puzzle-two-in-a-row-task = 置くたびにラインを消しましょう。これがRENです。
name-puzzle-four-wide = 4列REN
name-puzzle-four-wide-task = 毎回必ずラインを消しましょう。
name-puzzle-long-chain = 長いREN
name-puzzle-long-chain-task = 6つのミノすべてでラインを消しましょう。順番はホールドで変えられます。
name-puzzle-first-spin = 初スピン
name-puzzle-first-spin-task = Tを立てて屋根の横にソフトドロップし、もう一度回しましょう。
name-puzzle-the-other-way = 反対向き
name-puzzle-the-other-way-task = 同じTスピンダブルの左右反転です。
name-puzzle-spin-single = スピンシングル
name-puzzle-spin-single-task = Tスピンなら、1ラインでも普通のトリプルと同じ火力です。
name-puzzle-mini = ミニ
name-puzzle-mini-task = Tを壁際に寝かせ、回して穴に入れましょう。
name-puzzle-add-a-roof = 屋根付け
name-puzzle-add-a-roof-task = くぼみの片方の角にLをかぶせ、Tを回し入れましょう。
name-puzzle-shape-the-slot = くぼみ作り
name-puzzle-shape-the-slot-task = ミノ1つで壁と屋根の両方を作れます。
name-puzzle-two-steps-away = あと2手
name-puzzle-two-steps-away-task = ミノ2つでくぼみを作り、Tスピンダブルを決めましょう。
name-puzzle-save-the-t = Tを温存
name-puzzle-save-the-t-task = Tをホールドして、くぼみを作りましょう。
name-puzzle-stacked-slots = 二階建て
name-puzzle-stacked-slots-task = Tスピンダブルを2回決めましょう。
name-puzzle-triple = トリプル
name-puzzle-triple-task = Tを寝かせたまま屋根の下に入れて回すと、壁蹴りで2段下に入ります。
name-puzzle-roof-the-triple = トリプルの屋根
name-puzzle-roof-the-triple-task = 屋根を付けて、Tスピントリプルを決めましょう。
name-puzzle-wide-slot = 広いくぼみ
name-puzzle-wide-slot-task = 入れ方はトリプルと同じ。この形ではダブルになります。
name-puzzle-cannon = 大砲
name-puzzle-cannon-task = TスピンダブルからTスピントリプルへ。5ライン消しましょう。
name-puzzle-s-spin = Sスピン
name-puzzle-s-spin-task = Sを隙間に立て、回して寝かせましょう。
name-puzzle-z-spin = Zスピン
name-puzzle-z-spin-task = Zも同じ要領で、向きが逆になります。
name-puzzle-j-spin = Jスピン
name-puzzle-j-spin-task = Jを回して、足を屋根の下に入れましょう。
name-puzzle-l-spin = Lスピン
name-puzzle-l-spin-task = Lを回して、足を屋根の下に入れましょう。
name-puzzle-i-spin = Iスピン
name-puzzle-i-spin-task = 棒を穴に立て、回して寝かせましょう。
name-puzzle-clean-sweep = 大掃除
name-puzzle-clean-sweep-task = 盤面を空に。これがパーフェクトクリア（パフェ）です。
name-puzzle-three-in-a-box = 3つで箱詰め
name-puzzle-three-in-a-box-task = ミノ3つでパフェを取りましょう。
name-puzzle-low-and-wide = 低く広く
name-puzzle-low-and-wide-task = 盤面を空にしましょう。途中でラインが消えても構いません。
name-puzzle-staircase = 階段
name-puzzle-staircase-task = 盤面を空にしましょう。
name-puzzle-the-opener = 開幕の形
name-puzzle-the-opener-task = ミノを7つ置いた後の形です。仕上げましょう。
name-puzzle-square = 正方形
name-puzzle-square-task = ミノ4つで正方形を埋めましょう。
name-puzzle-two-pits = 2つの穴
name-puzzle-two-pits-task = どちらの穴に入れるか考えて、盤面を空にしましょう。
name-puzzle-change-the-order = 順番を変えて
name-puzzle-change-the-order-task = 4つのミノのうち3つで盤面が空になります。
name-puzzle-from-nothing = ゼロから
name-puzzle-from-nothing-task = ミノ5つで2ラインそろいます。
name-puzzle-valley = 谷
name-puzzle-valley-task = 5つのうち4つで盤面を空にしましょう。
name-puzzle-half-a-board = 盤面の半分
name-puzzle-half-a-board-task = ミノは5つ、ホールドなし。
name-puzzle-the-last-one = 最終問題
name-puzzle-the-last-one-task = ミノ6つで盤面が空になります。

## Openers
## An opener is a set way to build the first pieces. Use the name that players of your language know, or keep the English.
## A bag is a set of all seven pieces. Here a single, double or triple is a T-spin that clears one, two or three rows.

name-opener-albatross = アルバトロス
name-opener-albatross-about = Oが早いときのアルバトロスSP。最初のTSDは、下が空洞のまま空中で打ちます。続く2巡でTSTと、もう一度TSDを打ちます。
name-opener-dt-cannon = DT砲
name-opener-dt-cannon-about = 2巡かけて、くぼみが2つある縦長の空間を組みます。1つ目のTを下まで回し入れてTSD、次のTで残った形にTSTを打ちます。
name-opener-flamingo = フラミンゴ
name-opener-flamingo-about = 台が長い型です。細い2本の脚にIを寝かせ、その上でTSDを打ちます。2巡目はTSS、その後パフェにつなげます。
name-opener-gamushiro = ガムシロ積み
name-opener-gamushiro-about = LかJをホールドし、左右反転も使えばどの1巡目でも組めます。2巡目でTST、3巡目でTSDとパフェを取ります。
name-opener-grace-system = グレースシステム
name-opener-grace-system-about = Tをホールドし、6ミノで幅6・高さ4の長方形を組みます。横に残った正方形を埋めてパフェを取ります。
name-opener-hachispin = ハチスピン
name-opener-hachispin-about = Oが早いとき向けです。1巡目をTSS、2巡目をTSTで締め、3巡目ではパフェを取れることも多い形です。
name-opener-honey-cup = はちみつ砲
name-opener-honey-cup-about = Jをホールドし、寝かせたIの上に1巡目を低く組みます。2巡目で屋根を付けてTST、3巡目でTSDとパフェを取ります。
name-opener-mko = MKO積み
name-opener-mko-about = Tをホールドし、6ミノでおわん形を組みます。2巡目次第で、4段パフェか、Zで屋根を付けてTSDかを選びます。
name-opener-mountainous-2 = 山岳積み2号
name-opener-mountainous-2-about = 山岳積みの2番目の型です。LかJをホールドすればどの1巡目でも組め、TST、TSD、パフェへと続きます。
name-opener-mr-t-spins-std = Mr. T-Spin's STD
name-opener-mr-t-spins-std-about = TSS、TST、TSDの順に、3巡で1回ずつTスピンを打ちます。壁際のOの上に立てたIが、後でTSTの屋根を支えます。
name-opener-pelican = ペリカン
name-opener-pelican-about = SとZをくちばしに見立て、1巡目に床から浮いたTSDを打ちます。残るのは薄い2段だけで、2巡目はその上にもう一度TSDを組みます。
name-opener-perfect-clear = 開幕パフェ積み
name-opener-perfect-clear-about = 開幕でパフェを狙うテンプレです。片側に箱形、反対側にくさび形を組むと、残りの隙間は多くの場合2巡目でぴったり埋まります。Iをホールドしておくと、取り方が増えます。
name-opener-single-double-pc = SDパフェ
name-opener-single-double-pc-about = 1巡目でTSS、2巡目でTSDを打ちます。3巡目は、ほとんどのツモ順でパフェを取れます。
name-opener-stray-cannon = 迷走砲
name-opener-stray-cannon-about = 英語名はStray Cannon。Sをホールドし、残りを低く組みます。2巡目でTST、3巡目でTSDとパフェを取ります。
name-opener-tki-3 = 開幕TSD
name-opener-tki-3-about = 別名TKI 3。Iが早いツモ順で、1巡目からTスピンダブル（TSD）を打ちます。残る地形が低くきれいで、最初に覚えるテンプレの定番です。

## Steps of openers

name-step-first-bag = 1巡目
name-step-second-bag = 2巡目
name-step-third-bag = 3巡目
name-step-third-t = 3つ目のT
name-step-number = ステップ{ $count }

## Builds of openers
## A build is one way to place the pieces of a step. I, J, L, O, S, T and Z are pieces, and the wall is the side of the board.

name-build-i-inside = Iが内側
name-build-i-on-the-wall = Iが壁際
name-build-l-and-s-base = LS土台
name-build-j-and-z-base = JZ土台
name-build-form-a = A型
name-build-form-b = B型
name-build-form-c = C型
name-build-i-before-z = IがZより先
name-build-o-over-j = OがJの上
name-build-any-way-that-clears = パフェなら自由
name-build-o-on-the-ls = OをLに乗せる
name-build-o-on-the-j = OをJに乗せる
name-build-s-on-the-left = Sが左
name-build-i-on-top = Iが上
name-build-i-on-the-floor = Iが床
name-build-l-under-o = LがOの下
name-build-flat-i = I横置き
name-build-upright-i = I縦置き
name-build-z-roof = Z屋根
name-build-early-o = Oが早い
name-build-early-s = Sが早い
name-build-any-way-that-fills-it = 埋まれば自由
name-build-l-before-j = LがJより先
name-build-z-under-o = ZがOの下
name-build-o-under-z = OがZの下
name-build-i-held = Iホールド
name-build-i-held-o-outside = Iホールド、Oが外側
name-build-i-placed = I設置
name-build-i-placed-o-outside = I設置、Oが外側
name-build-j-on-the-i = JをIに乗せる
name-build-l-on-the-i = LをIに乗せる
name-build-z-under-l = ZがLの下
name-build-flat-top = 平ら型
name-build-flat-top-low-j = 平ら型、Jが低め
name-build-fonzie = Fonzie
name-build-castle-top = 城壁型
name-build-o-under-l = OがLの下
name-build-j-under-o = JがOの下
name-build-j-over-o = JがOの上
name-build-j-on-the-wall = Jが壁際

## Themes

name-theme-default = 標準
name-theme-default-about = レベルとともに移ろうオーロラと、柔らかく光るブロック。
name-theme-paper = 紙
name-theme-paper-about = 温かみのある紙と色インク。明るい部屋向け。
name-theme-console = ゲーム機
name-theme-console-about = 8ビット機風。大きなドットで、レベルごとに色が変わります。
name-theme-pocket = ポケット
name-theme-pocket-about = 緑4階調の携帯機風。ミノは模様で見分けます。
name-theme-neon = ネオン
name-theme-neon-about = 紫の夜に輝くネオン管。
name-theme-contrast = くっきり
name-theme-contrast-about = 色覚の違いに配慮した高コントラスト。ミノごとに模様が付きます。
name-theme-plain = 無地
name-theme-plain-about = 単色で控えめなエフェクト。気が散るものはありません。
name-theme-tide = 潮
name-theme-tide-about = 揺れる水の下のつややかな石。消すたびに波紋が広がります。
name-theme-warp = ワープ
name-theme-warp-about = 星の海を飛行。消すたびに星が尾を引きます。
