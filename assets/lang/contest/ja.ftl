### The contest's pages in Japanese. It is model-translated, and no native speaker has checked it.
### The notes for translators are in en.ftl.

## Both pages

language-name = 日本語
language-picker = 言語
page-title = Downstack
needs-script = このゲームにはJavaScriptが必要です。
reconnecting = 再接続中…
thanks = ご参加ありがとうございました！
days = { $count }日
time-left = 残り時間
leaderboard = ランキング
leaderboard-live = ライブ
leaderboard-empty = スコアはまだありません。挑戦しよう！
leaderboard-nobody = エントリーはありません。
prize-place = { $place }等

## The game

stage-board = フィールド
stage-hold = HOLD
stage-next = NEXT
stage-level = レベル
stage-lines = ライン
stage-score = スコア
stage-time = タイム
clear-single = シングル
clear-double = ダブル
clear-triple = トリプル
clear-quad = クアッド
clear-spin = Tスピン
clear-streak = BtB ×{ $count }
clear-combo = { $count } REN

## Controls

key-enter = Enter
key-space = スペース
key-escape = Esc
action-left = 左
action-right = 右
action-move = 移動
action-lower = ソフトドロップ
action-drop = ドロップ
action-turn = 回転
action-anticlockwise = 左回転
action-clockwise = 右回転
action-hold = ホールド
action-pause = ポーズ
action-retry = 長押しでリトライ
gesture-drag = ドラッグ
gesture-moves = { $gesture }で移動
gesture-tap = タップ
gesture-turns = { $gesture }で回転
gesture-flick = 下フリック
gesture-drops = { $gesture }でドロップ
gesture-swipe = 上スワイプ
gesture-holds = { $gesture }でホールド

## Between games

pitch-minutes = { $count }分間
pitch-seconds = { $count }秒間
pitch-length = { $length }。
pitch-challenge = 何点とれる？
pitch-rules = ラインをそろえて消そう。何度でも遊べて、ベストスコアが記録されます。
play = プレイ
play-again = もう一度
cancel = キャンセル
schedule-connecting = 接続中…
schedule-opens = 開始まで{ $time }
schedule-closes = 終了まで{ $time }
schedule-closes-soon = 終了まで{ $time }（プレイ中でも終了）
schedule-closing = スコアの登録はあと{ $time }受け付けます。
contest-closed = コンテストは終了しました。
ending-time = タイムアップ
ending-top-out = ゲームオーバー
ending-quit = ゲーム終了
ending-pause = ポーズ時間切れ
ending-closed = コンテスト終了により終了
ending-fault = サーバー障害 · 保存済みのスコアが有効
ending-unknown = 前回のゲーム
result-new-best = 自己ベスト
result-lines = { $count }ライン
result-unsaved = サーバーのディスクがいっぱいのため、このスコアはまだランキングに反映されていません。スコアは保持され、空きができ次第反映されます。主催者にお知らせください。
prize-won = 入賞おめでとう！
prize-won-by-email = 登録したアドレスが入賞しました！
prize-claim = { $prize }です。このページかチケット { $ticket } を主催者に見せてください。
prize-claim-by-email = { $prize }です。このエントリーのメールアドレスに主催者から連絡が届きます。このページでは賞品を受け取れません。

## Entering

entry-entered = エントリー名
entry-not-entered = 未エントリー
entry-not-ranked = ランキング対象外
entry-record = ベスト { $best } · { $count }回
entry-consent = 主催者が私のニックネームを表示し、当選時の連絡のために入力したメールアドレスを保管することに同意します。
entry-invitation = スコアを登録しよう
entry-needs-lines = 1ゲームで{ $count }ライン消すとエントリーできます
entry-closed = エントリーは締め切りました
entry-place = 現在{ $total }人中{ $place }位
entry-place-if-entered = エントリーすると{ $total }人中{ $place }位
entry-hidden = このエントリーは主催者により除外されました。心当たりがなければ主催者にお問い合わせください。
entry-unlisted = このアドレスは参加者リストにありません。申し込み時のアドレスに変更してください。
entry-nickname = ニックネーム
entry-name-limit = { $most }文字まで
entry-name-length = { $length } / { $most }
entry-email = メールアドレス
entry-email-kept = 空欄なら変更なし
entry-terms = メールアドレスは不要です。入賞はこのページでお知らせするので、発表後にもう一度ご確認ください。
entry-terms-with-email = 公開されるのはニックネームだけです。エントリーは1アドレスにつき1件で、どのブラウザかを問わずベストスコアが使われます。
entry-enter = エントリーする
entry-save = 保存
entry-review = 入賞の連絡はこのアドレスに届きます。間違いありませんか？
entry-send = はい、送信
entry-correct = 修正する
entry-change = 登録内容を変更
entry-withdraw = 取り消す
entry-withdraw-question = ニックネームとメールアドレスを消去して、ランキングから外れますか？
entry-withdrawn = このエントリーは消去されました。別のブラウザでもエントリーした場合、そちらは残っています。そのブラウザで取り消すか、そのチケットをここで使って取り消すか、主催者にアドレスの消去を依頼してください。

## Tickets

ticket-yours = チケット
ticket-link = 専用リンク
ticket-note = このコードを控えるか、{ $link }を保存してください。どちらでも別のブラウザに記録を引き継げるため、主催者以外には見せないでください。
ticket-have = チケットで記録を引き継ぐ
ticket-field = チケットのコードまたは専用リンク
ticket-warning = このブラウザは上のチケットの記録から切り離されます。
ticket-use = チケットを使う
ticket-not-me = 別の人ですか？
ticket-afresh-question = 別の人として最初から始めますか？エントリーは残りますが、元に戻るには上のチケットが必要です。
ticket-afresh = 最初から始める

## Sheets over the game

pause-heading = ポーズ中
pause-note = あと{ $time }でポーズ時間がなくなり、ゲームが再開します。
pause-resume = 再開
pause-quit = ゲームを終了
pause-really-quit = スコアを残して終了する
question-heading = ボーナス問題
question-note = 間違えても減点はありません。
question-right = 正解！ +{ $bonus }
question-wrong = 残念！減点はありません。
question-late = 時間切れ。減点はありません。
offline-note = 接続が切れました。ポーズ時間が残っていればゲームは一時停止します。スコアは保持されます。
queue-heading = 順番待ち
queue-next = 次はあなたの番です
queue-place = あなたは{ $place }番目です
queue-note = { $reason }再読み込みしても順番は変わりません。
queue-leave = 待つのをやめる
replaced-heading = 別のタブで開いています
replaced-note = 同時にプレイできるタブは1つだけです。
replaced-take-back = ここでプレイ

## The big screen

screen-qr = コンテストのURLのQRコード
screen-scan-to-play = スキャンしてプレイ
screen-scan-to-enter = スキャンしてエントリー
screen-scan-to-see = スキャンして結果を確認
screen-local = このマシンでのみプレイできます
screen-local-remedy = QRコードを表示するには、サーバーを { $option } で起動するか、{ $setting } を設定してください。
screen-closed = コンテストは終了しました
screen-enter-now = プレイ済みの方は今すぐスコアを登録してください。
screen-opens-in = 開始まで
screen-last-entries = 登録締切まで
screen-contest = コンテスト
screen-contest-over = 終了
screen-playing = プレイ中
screen-final-standings = 最終順位
screen-leading = 現在トップのプレイ
screen-nobody = プレイ中の人はいません
screen-challenger = 挑戦者あらわる
screen-winners = 入賞者の発表です…
screen-winner-place = { $place }等

## When a request fails

request-under-way = 少々お待ちください。
request-unanswered = サーバーが応答しません。少し待ってからもう一度お試しください。
request-failed = サーバーで問題が発生しました。もう一度お試しください。
request-cannot-save = 現在サーバーに保存できません。主催者に知らせてから、もう一度お試しください。
request-other-site = 別のサイトからのリクエストです。プロキシ経由の場合は、public_url に使用中のアドレスを設定してください。
form-unreadable = ニックネーム、メールアドレス、同意を4 KiB以内のJSONで送信してください。
form-closed = エントリーは締め切りました。
form-needs-cookies = このサイトのCookieを許可してから、1回プレイしてください。
form-needs-consent = エントリーの前に、同意のチェックを入れてください。
form-needs-email = 当選をお知らせするため、メールアドレスを入力してください。
form-bad-email = メールアドレスの形式が正しくないようです。
form-play-first = まずプレイしてください。エントリーには{ $count }ライン以上消して終えたゲームが必要です。
form-unlisted = そのアドレスは参加者リストにありません。申し込み時のアドレスを使ってください。
form-attendees-only = エントリーできるのはイベント参加者のみです。QRコードから開いて、アドレスを入力してください。
nickname-blank = 表示できる文字でニックネームを入力してください。
nickname-too-long = ニックネームは{ $most }文字までです（現在{ $length }文字）。
nickname-control = ニックネームに制御文字は使えません。
nickname-accents = ニックネームに結合記号が多すぎる文字があります。
nickname-is-email = ニックネームは公開されるため、メールアドレスは使えません。
ticket-unreadable = チケットをJSONで送信してください。
ticket-malformed = チケットのコードは英数字10文字です。
ticket-unknown = そのチケットは見つかりません。1文字ずつ確認してください。
contest-not-open = コンテストはまだ始まっていません。
queue-crowded = ただいま混み合っています。空き次第ゲームが始まります。
queue-cannot-save = 現在サーバーにゲームを保存できません。復旧し次第始まります。
limit-pause = ポーズ時間が残っていないため、ゲームを続けます。
limit-actions = 速すぎます。有効な操作は毎秒{ $count }回までです。
limit-requests = リクエストが多すぎます。少しお待ちください。
limit-connections = 接続が混み合っています。まもなく再試行します。
limit-flood = メッセージが多すぎます。
limit-size = メッセージは{ $count }バイトまでです。
limit-binary = テキストフレームのみ送信してください。
limit-not-understood = メッセージを解釈できませんでした。
