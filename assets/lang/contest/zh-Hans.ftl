### The contest's pages in Simplified Chinese. It is model-translated, and no native speaker has checked it.
### The notes for translators are in en.ftl.

## Both pages

language-name = 简体中文
language-picker = 语言
page-title = Downstack
needs-script = 本游戏需要启用 JavaScript。
reconnecting = 正在重连…
thanks = 感谢参与！
days = { $count } 天
time-left = 剩余时间
leaderboard = 排行榜
leaderboard-live = 实时
leaderboard-empty = 还没有成绩，快来抢第一！
leaderboard-nobody = 无人参赛。
prize-place = 第 { $place } 名

## The game

stage-board = 场地
stage-hold = 暂存
stage-next = 预览
stage-level = 等级
stage-lines = 行数
stage-score = 分数
stage-time = 时间
clear-single = 消一
clear-double = 消二
clear-triple = 消三
clear-quad = 消四
clear-spin = T 旋
clear-streak = B2B ×{ $count }
clear-combo = 连击 ×{ $count }

## Controls

key-enter = 回车
key-space = 空格
key-escape = Esc
action-left = 左移
action-right = 右移
action-move = 移动
action-lower = 软降
action-drop = 硬降
action-turn = 旋转
action-anticlockwise = 逆时针旋转
action-clockwise = 顺时针旋转
action-hold = 暂存
action-pause = 暂停
action-retry = 长按重开
gesture-drag = 拖动
gesture-moves = { $gesture }：移动
gesture-tap = 点按
gesture-turns = { $gesture }：旋转
gesture-flick = 快速下滑
gesture-drops = { $gesture }：硬降
gesture-swipe = 上滑
gesture-holds = { $gesture }：暂存

## Between games

pitch-minutes = { $count } 分钟
pitch-seconds = { $count } 秒
pitch-length = { $length }，
pitch-challenge = 你能拿多少分？
pitch-rules = 填满一行即可消除。次数不限，取最好成绩。
play = 开始游戏
play-again = 再来一局
cancel = 取消
schedule-connecting = 正在连接…
schedule-opens = 距开始还有 { $time }
schedule-closes = 距结束还有 { $time }
schedule-closes-soon = { $time } 后结束，届时对局一并结束
schedule-closing = 还可在 { $time } 内提交成绩。
contest-closed = 比赛已结束。
ending-time = 时间到
ending-top-out = 方块触顶
ending-quit = 对局结束
ending-pause = 暂停时间用尽
ending-closed = 比赛截止，对局结束
ending-fault = 服务器故障 · 以已保存的成绩为准
ending-unknown = 你的上一局
result-new-best = 新纪录
result-lines = { $count } 行
result-unsaved = 服务器磁盘已满，此成绩暂未计入排名。服务器会保留成绩，一有空间即计入。请告知主办方。
prize-won = 你获奖了！
prize-won-by-email = 你填写的邮箱获奖了！
prize-claim = { $prize }。请向主办方出示本页面或你的凭证 { $ticket }。
prize-claim-by-email = { $prize }。奖品归此报名的邮箱所有，主办方会发邮件联系。本页面不能用于领奖。

## Entering

entry-entered = 参赛昵称
entry-not-entered = 未报名
entry-not-ranked = 不计排名
entry-record = 最高 { $best } · { $count } 局
entry-consent = 我同意主办方显示我的昵称，并保存我提供的邮箱地址，以便在我获奖时联系我。
entry-invitation = 让你的成绩上榜
entry-needs-lines = 单局消除 { $count } 行即可报名
entry-closed = 报名已截止
entry-place = 你排第 { $place } 名，共 { $total } 人
entry-place-if-entered = 报名后你将排第 { $place } 名，共 { $total } 人
entry-hidden = 主办方已取消此报名的参赛资格。如有误，请联系主办方。
entry-unlisted = 你的邮箱不在参会名单中。请改为登记参会时所用的邮箱。
entry-nickname = 昵称
entry-name-limit = 最多 { $most } 个字符
entry-name-length = { $length } / { $most }
entry-email = 邮箱
entry-email-kept = 留空则不更改
entry-terms = 无需邮箱。获奖结果会显示在本页面，请在开奖后回来查看。
entry-terms-with-email = 只公开你的昵称。每个邮箱只有一个评奖名额，取其在所有浏览器中的最好成绩。
entry-enter = 报名参赛
entry-save = 保存
entry-review = 获奖通知将发送到此邮箱。地址正确吗？
entry-send = 正确，提交
entry-correct = 修改
entry-change = 修改资料
entry-withdraw = 退出比赛
entry-withdraw-question = 要删除你的昵称和邮箱，并退出排行榜吗？
entry-withdrawn = 此报名已删除。如果你还在其他浏览器中报过名，那条记录仍在榜上：请在那里退出，或在此使用其凭证后再次退出，也可请主办方删除你的邮箱。

## Tickets

ticket-yours = 你的凭证
ticket-link = 专属链接
ticket-note = 请记下此代码，或保存{ $link }。两者都能把你的记录带到其他浏览器，请勿向主办方以外的人出示。
ticket-have = 玩过了？使用凭证
ticket-field = 凭证代码或专属链接
ticket-warning = 此浏览器将不再关联上方凭证的记录。
ticket-use = 使用凭证
ticket-not-me = 不是你？
ticket-afresh-question = 要以其他人的身份重新开始吗？已有报名会保留，但只能凭上方凭证找回。
ticket-afresh = 重新开始

## Sheets over the game

pause-heading = 已暂停
pause-note = 暂停时间将在 { $time } 后用尽，届时游戏继续。
pause-resume = 继续
pause-quit = 结束对局
pause-really-quit = 确定结束并保留成绩
question-heading = 奖励题
question-note = 答错不扣分。
question-right = 答对了！+{ $bonus }
question-wrong = 答错了，不扣分。
question-late = 超时了，不扣分。
offline-note = 连接已断开。若还有暂停时间，游戏会自动暂停，成绩会保留。
queue-heading = 排队中
queue-next = 下一个就是你
queue-place = 你排在第 { $place } 位
queue-note = { $reason }刷新页面不影响排队位置。
queue-leave = 取消排队
replaced-heading = 已在其他标签页打开
replaced-note = 同一时间只能在一个标签页中游戏。
replaced-take-back = 在这里玩

## The big screen

screen-qr = 比赛网址的二维码
screen-scan-to-play = 扫码开玩
screen-scan-to-enter = 扫码报名
screen-scan-to-see = 扫码查看是否获奖
screen-local = 只有本机可以游戏
screen-local-remedy = 如需二维码，请用 { $option } 启动服务器，或设置 { $setting }。
screen-closed = 比赛已结束
screen-enter-now = 玩过了？现在就提交成绩。
screen-opens-in = 距开始
screen-last-entries = 报名截止
screen-contest = 比赛
screen-contest-over = 已结束
screen-playing = 游戏中
screen-final-standings = 最终排名
screen-leading = 当前领先对局
screen-nobody = 暂时无人游戏
screen-challenger = 新的挑战者
screen-winners = 获奖者是……
screen-winner-place = 第 { $place } 名

## When a request fails

request-under-way = 请稍候。
request-unanswered = 服务器没有响应，请稍后重试。
request-failed = 服务器出了点问题，请重试。
request-cannot-save = 服务器暂时无法保存。请告知主办方后重试。
request-other-site = 此请求来自其他网站。若使用代理，请将 public_url 设为实际地址。
form-unreadable = 请以 JSON 发送昵称、邮箱和同意项，大小不超过 4 KiB。
form-closed = 报名已截止。
form-needs-cookies = 请允许本站使用 Cookie，然后玩一局。
form-needs-consent = 报名前请先勾选同意。
form-needs-email = 请填写邮箱地址，以便中奖时通知你。
form-bad-email = 这看起来不是邮箱地址。
form-play-first = 请先玩一局：报名需要完成一局并至少消除 { $count } 行。
form-unlisted = 该邮箱不在参会名单中。请使用登记参会时所用的邮箱。
form-attendees-only = 仅限参会者报名。请扫二维码打开比赛，以便填写邮箱。
nickname-blank = 请输入可见的昵称。
nickname-too-long = 昵称最多 { $most } 个字符，当前有 { $length } 个。
nickname-control = 昵称不能包含控制字符。
nickname-accents = 昵称中有字符带的附加符号过多。
nickname-is-email = 昵称对所有人可见，不能是邮箱地址。
ticket-unreadable = 请以 JSON 发送凭证。
ticket-malformed = 凭证代码由十位字母和数字组成。
ticket-unknown = 找不到该凭证，请逐个核对字符。
contest-not-open = 比赛尚未开始。
queue-crowded = 当前玩家较多，一有空位即开始游戏。
queue-cannot-save = 服务器暂时无法保存对局，恢复后即开始游戏。
limit-pause = 暂停时间已用尽，游戏继续。
limit-actions = 太快了：每秒最多计 { $count } 次操作。
limit-requests = 请求过多，请稍候。
limit-connections = 连接人数过多，稍后将自动重试。
limit-flood = 消息过多。
limit-size = 每条消息最多 { $count } 字节。
limit-binary = 请只发送文本帧。
limit-not-understood = 无法识别该消息。
