# Downstack in Simplified Chinese. It is model-translated, and no native speaker has checked it.
# The notes for translators are in en.ftl.

## The language itself

language-name = 简体中文
digit-group = ,

## Hints along the bottom

hint-back = 返回
hint-select = 确定
hint-choose = 选择
hint-change = 更改

## Notices along the top

notice-more = 更多
notice-waiting = 另 { $count } 条
notice-theme-installed = 已安装主题 { $name }。
notice-no-replay = 本局没有回放。
notice-graphics-reset = { $failed } 在此无法使用，“图形接口”已恢复为“自动”。
notice-graphics-fallback = { $failed } 在此无法使用，已改用 { $working } 绘制。若要默认使用它，请在“设置”的“图形接口”中选择。

## The table of controls

legend-title = 操作
legend-move = 移动
legend-turn = 旋转
legend-half-turn = 180°
legend-drop = 硬降
legend-soft-drop = 软降
legend-hold = 暂存

## Results

result-unfinished = 未完成
result-rows = { $count } 行
result-lines = { $count } 行
result-pieces = { $count } 块
result-combo = { $count } 连击
result-attack = { $count } 攻击
result-clears = { $count } 次全消
result-spins = { $count } 次 Spin
result-t-spins = { $count } 次 T-spin
result-progress = { $done } / { $goal }
result-handicapped = { $real } 计为 { $counted }
result-still-standing = 存活
result-place = 第{ $count }名
unit-milliseconds = { $time } ms

## How a game ended, on a badge. At most 16 letters.

verdict-new-best = 新纪录
verdict-time-up = 时间到
verdict-complete = 完成
verdict-out-of-room = 场地已满
verdict-won = 胜利
verdict-lost = 落败
verdict-watched = 观战
verdict-first-won = P1 获胜
verdict-second-won = P2 获胜
verdict-draw = 平局
failure-pieces = 方块用尽
failure-time = 时间用尽
failure-combo = 连击中断
failure-chain = B2B 中断
failure-finesse = 极简失误
failure-clear = 消除不符
failure-other = 失败

## How a game was lost

loss-block-out = 出块受阻
loss-lock-out = 场外锁定
loss-garbage = 被垃圾行顶出
loss-top-out = 触顶
cause-lock-out = 方块堆到了顶，有一块停在了场地上方。
cause-garbage = 垃圾行不断上涨，把方块顶出了场地。
cause-pieces = 目标还没达成，方块就用完了。
cause-time = 目标还没达成，时间就到了。
cause-combo = 这里每一块都必须消行，刚才那块却没有。
cause-chain = 这里只允许消四或 Spin 消除，而这次两者都不是。
cause-finesse = 有一块多按了键，此模式不允许多余操作。
cause-clear = 此模式不允许这种消除。
cause-limit = 违反了此模式的一项限制。
cause-block-out = 方块堆到了顶，下一块没地方出现了。

## Why a room ended a player's round

dismissal-left = 已认输
dismissal-removed = 被房主移出
dismissal-fell-behind = 掉线或延迟过高
dismissal-ran-ahead = 时钟过快
dismissal-ignored-garbage = 未接收垃圾行
dismissal-flooded = 发送数据过多
dismissal-called = 终止时落后
dismissal-mismatch = 对局数据不符

## Clears: one, and a heading over a count of them

clear-single = 消一
clear-singles = 消一
clear-double = 消二
clear-doubles = 消二
clear-triple = 消三
clear-triples = 消三
clear-quad = 消四
clear-quads = 消四
clear-tetris = Tetris
clear-tetrises = Tetris
clear-bravo = Bravo
clear-bravos = Bravo
clear-perfect = 全消
clear-perfects = 全消

## The screen of languages

name-language = 语言 / Language
name-language-about = 菜单和消息所用的语言。
language-title = 语言
language-system = 系统（{ $name }）
language-note = 译文由 AI 模型生成。如需修正或自行添加，请把文件放进设置文件旁的“lang”文件夹。

## Failures that other threads report

name-no-clipboard = 无法访问剪贴板。可改用 `play practice --fumen` 打开 fumen。
name-no-answer = 没有响应。
name-sound-lost-device = 音频设备已断开，恢复后声音也会恢复。
name-sound-no-device = 未找到音频设备，接入后即有声音。
name-sound-failed = 无法启动声音，请重启游戏再试。

## Figures: the labels of numbers in play, on the results and in the glossary. Most are drawn in capitals, with room for about 14 letters. No two may read the same.

figure-lines = 行数
figure-time = 时间
figure-score = 分数
figure-level = 等级
figure-pieces = 块数
figure-speed = 块 / 秒
figure-keys = 按键 / 块
figure-lead = 对比最佳
figure-finesse = 极简率
figure-combo = 连击
figure-best-combo = 最高连击
figure-attack = 攻击
figure-attack-per-minute = 攻击 / 分
figure-attack-per-piece = 攻击 / 块
figure-back-to-back = Back-to-back
figure-quads = 消四
figure-spins = Spin
figure-perfect-clears = 全消次数
figure-dug = 挖掘行数
figure-tetris-rate = Tetris 率
figure-drought = 长条间隔
figure-longest-drought = 最长间隔
figure-burn = 烧行
figure-burned = 总烧行
figure-per-line = 每行得分
figure-pace = 预计分
figure-transition = 过渡分数
figure-tap-rate = 连点速度
figure-grade = 段位
figure-i-spins = I-spin
figure-j-spins = J-spin
figure-l-spins = L-spin
figure-o-spins = O-spin
figure-s-spins = S-spin
figure-t-spins = T-spin
figure-z-spins = Z-spin
figure-lines-left = 剩余行数
figure-rows-left = 待挖行数
figure-time-left = 剩余时间
figure-pieces-left = 剩余块数
figure-points-left = 剩余分数
figure-attack-left = 剩余攻击
figure-combo-left = 剩余连击
figure-singles-left = 剩余消一
figure-doubles-left = 剩余消二
figure-triples-left = 剩余消三
figure-quads-left = 剩余消四
figure-tetrises-left = 剩余 Tetris
figure-perfect-clears-left = 剩余全消
figure-spins-left = 剩余 Spin
figure-i-spins-left = 剩余 I-spin
figure-j-spins-left = 剩余 J-spin
figure-l-spins-left = 剩余 L-spin
figure-o-spins-left = 剩余 O-spin
figure-s-spins-left = 剩余 S-spin
figure-t-spins-left = 剩余 T-spin
figure-z-spins-left = 剩余 Z-spin
figure-tss-left = 剩余 TSS
figure-tsd-left = 剩余 TSD
figure-tst-left = 剩余 TST
figure-speed-short = PPS
figure-keys-short = KPP
figure-attack-per-minute-short = APM
figure-attack-per-piece-short = APP
figure-back-to-back-short = B2B
figure-tetris-rate-short = TRT
figure-perfect-clears-short = 全消
figure-transition-short = 过渡
figure-best-combo-short = 最高连
figure-hertz = { $rate } Hz
figure-tally = { $name } { $number }

## Glossary: what each figure means, on one line of at most 80 letters

glossary-title = 数据说明
glossary-lines = 你填满并消除的行数。
glossary-time = 已经玩了多久，暂停不计。
glossary-score = 得分。一次消多行比逐行消除高得多。
glossary-level = 等级越高，方块下落越快。
glossary-pieces = 你已放下的方块数。
glossary-speed = 你的速度：每秒放下几块。
glossary-keys = 平均每块按几次键，越少越快。
glossary-lead = 比你的最佳成绩领先或落后多少。
glossary-finesse = 用最少按键放好的方块所占的比例。消行后显示。
glossary-combo = 一块接一块连续消行的次数。
glossary-best-combo = 一块接一块连续消行的最高次数。
glossary-attack = 靠消行获得、用来攻击对手的垃圾行数。
glossary-attack-per-minute = 平均每分钟打出的攻击行数。
glossary-attack-per-piece = 平均每块打出的攻击行数。
glossary-back-to-back = 连续打出消四或 Spin，中间没有普通消除。
glossary-quads = 一次消除四行的次数。
glossary-spins = 把方块转进无法直接落入的空位的次数。
glossary-perfect-clears = 消行后场地全空的次数。
glossary-dug = 你消除的灰色垃圾行数。
glossary-tetris-rate = 一次消四行的行数占总行数的比例。
glossary-drought = 两根长条之间隔了多少块。
glossary-longest-drought = 两根长条之间最多隔了多少块。
glossary-burn = 上次消四之后消除的行数。
glossary-burned = 不是靠消四消除的总行数。
glossary-per-line = 平均每消一行得到的分数。
glossary-pace = 照这样下去能拿到的分数。
glossary-transition = 第一次升级时的分数。
glossary-tap-rate = 快速连点时，每秒横移的次数。
glossary-grade = 根据分数评定的段位。

## In play

play-next = 预览
play-hold = 暂存
play-ready = 准备
play-lamp-hold = H
play-das = DAS
play-task = 任务
play-dealt = 已出块
play-speed = 速度
play-clears = 消除
play-level-stop = / { $stop }
play-hint-move = 移动
play-hint-turn = 旋转
play-hint-drop = 硬降
play-hint-soft-drop = 软降
play-hint-hold = 暂存
play-hint-pause = 暂停
play-hint-half-turn = 180°
play-hint-retry = 重试
play-hint-results = 结算
play-hint-again = 再来
play-no-replay = 回放未能保存：{ $error }
play-bot-modern-only = 机器人只支持现代规则。
play-bot-endless = 它在不停地发送指令。
name-untitled = 未命名

## Words beside the well after a clear, in capitals

callout-back-to-back = Back-to-back ×{ $times }
callout-back-to-back-short = B2B ×{ $times }
callout-combo = 连击 ×{ $times }
callout-blocked = 抵消 { $rows }
callout-sent = 送出 { $rows }
callout-spin = { $piece }-spin
callout-mini-spin = Mini { $piece }-spin

## A round against others

round-clock = 本局
round-first-to = 先胜 { $needed } 局
round-lead = 分差
round-in-tetrises = 折合 Tetris
round-winner = 胜利
round-defeated = 落败
round-draw = 平局
round-leading = 暂时领先
round-forfeited = 弃权
round-outscored = 分数不敌
round-outpaced = 速度不敌
round-no-link = 掉线

## Results

results-hint-watch = 观看回放
results-hint-review = 复盘
results-hint-same = 相同序列
results-hint-menu = 菜单
results-none = 还没有完成过对局。
results-seed-copied = 种子已复制到剪贴板。
results-offer = 指向某项数据，或按左右键，即可查看含义。
results-speed = 每秒块数
results-seed = 种子 { $seed }
results-chosen-seed = 自选种子：不计最佳
results-paused = 曾暂停
results-lines-cleared = 消除行数
results-rows-dug = 挖掘行数

## Pause

pause-resume = 继续
pause-restart = 重新开始
pause-quit = 退回菜单
pause-settings = 设置
pause-figures = 数据说明
pause-title = 已暂停

## The question before quitting

quit-title = 退出 Downstack？
quit-warning = 本局尚未结束，退出后进度将丢失。
quit-stay = 返回游戏
quit-anyway = 仍要退出

## Main menu

splash-hint-start = 开始
menu-play = 开始
menu-options = 选项
menu-seed = 种子
menu-hint-more = 更多
menu-open = 打开
menu-start = 开始
menu-quit = 退出
menu-quit-about = 关闭 Downstack。
menu-hint-sound-on = 声音已开
menu-hint-sound-off = 声音已关
name-first-group = 游戏
menu-solved = { $solved } / { $all }
menu-lines-so-far = 累计 { $count } 行
menu-best = 最佳 { $result }
menu-no-best = 暂无最佳
menu-not-played = 尚未玩过

## A mode's options

options-hint-next = 下一选项
options-start-over = 从头开始
options-confirm-erase = 再按一次清除
options-last-games = 最近 { $count } 局

## Typing a seed, the number that decides the order of the pieces

seed-title = 种子
seed-about = 种子相同，出块顺序就相同。这样的对局不计最佳成绩。
seed-prompt = 输入数字
seed-erase = 删除
seed-play = 开始
seed-hint-paste = 粘贴
seed-too-long = 种子不能再长了。
seed-not-a-number = 剪贴板里没有整数。

## Welcome

name-first-steps = 新手入门
name-first-steps-about = 一分钟教程，或沿用你熟悉的游戏的键位和手感。
welcome-about = 把落下的方块拼在一起，填满一行就会消除。
welcome-new = 我是新手，教教我
welcome-new-about = 四个小任务，大约一分钟。
welcome-played = 我以前玩过
welcome-played-about = 沿用你熟悉的游戏的键位和手感。
welcome-menu = 前往菜单
welcome-menu-about = 这两项也能在“新手入门”里找到。
welcome-sound-on = 声音已开，按 M 关闭。
welcome-sound-off = 声音已关，按 M 开启。
welcome-hint-skip = 跳过

## The keys and handling of other games

presets-title = 你熟悉哪款游戏？
presets-console = 现代主机游戏
presets-use = 就用这套
presets-replace = 替换
presets-warning = 这会替换你自己的键位和手感。
presets-note = 每一项都可以在设置中修改。
presets-das = DAS
presets-arr = ARR
presets-soft-drop = 软降
presets-kicks = 踢墙

## The lesson

lesson-move = 移动与硬降
lesson-move-task = 移动方块，让它的影子对准绿框，再按硬降让它落下。
lesson-move-moral = 填满一行就会消除。
lesson-turn = 旋转
lesson-turn-task = 把长条竖起来，移到缺口上方，再硬降。
lesson-turn-moral = 一次消四行，得分最高。
lesson-hold = 暂存
lesson-hold-task = 这一块不合适。先把它暂存起来，换下一块来放。
lesson-hold-moral = 游戏中再按一次暂存，就能把它换回来。
lesson-slide = 滑入空隙
lesson-slide-task = 按住软降，直到方块落到底。然后向左滑进去，再硬降。
lesson-slide-moral = 屋檐下的空隙就是这样填的。
name-first-game = 第一局
lesson-task = 任务
lesson-progress = { $step } / { $all }
lesson-first-remark = 这里的方块不会自己下落。
lesson-missed = 位置不对，方块已退回。
lesson-done = 就这么简单
lesson-last-words = 正式游戏中，方块会自己下落，堆到顶就输了。尽量堆平，别留空洞。消除十行，赢下你的第一局吧。
lesson-play = 开始
lesson-hint-skip = 跳过教程
lesson-hint-again = 重做此任务
lesson-hint-menu = 菜单

## The performance overlay

performance-rate = { $rate } fps
performance-frame-time = 帧时间
performance-frame-times = { $mean } ms，最差 { $worst }
performance-latency = 按键到呈现
performance-milliseconds = { $time } ms
performance-no-key = 请按任意键
performance-draw-calls = 绘制调用
performance-draws = { $all }（方块占 { $blocks }）
performance-present-mode = 呈现模式

## Settings

name-settings = 设置
name-settings-about = 手感、键位、手柄、画面和声音。
settings-title = 设置
settings-tab-handling = 手感
settings-tab-keys = 键位
settings-tab-pad = 手柄
settings-tab-video = 画面
settings-tab-sound = 声音
settings-tab-versus = 对战
settings-page-first-keys = 玩家 1 键位
settings-page-second-keys = 玩家 2 键位
settings-page-second-handling = 玩家 2 手感
settings-try-here = 在这里试试
settings-hint-page = 翻页
settings-hint-done = 完成
settings-hint-undo = 撤销
settings-hint-redo = 重做
settings-hint-default = 默认
settings-hint-add = 添加
settings-hint-unbind = 清除
settings-hint-reset = 重置
settings-hint-try = 试玩
settings-hint-type = 输入
settings-hint-set = 确定
settings-hint-cancel = 取消
settings-hint-empty-well = 清空

## Settings: values. Each has room for about 10 letters.

settings-off = 关
settings-on = 开
settings-custom = 自定义
settings-auto = 自动
settings-initial-tap = 点按
settings-initial-held = 按住
settings-instant = 瞬间
settings-cap-display = 同显示器
settings-cap-none = 不限
settings-figures-minimal = 精简
settings-figures-standard = 标准
settings-figures-full = 完整
settings-seconds = { $seconds } 秒

## Settings: handling. A name has room for about 20 letters, and its sentence for two lines of 70.

settings-das = DAS
settings-das-about = 从按下方向键到开始自动移动的延迟。经典规则沿用自己的时序。
settings-arr = ARR
settings-arr-about = 自动移动的间隔。设为 0 时，方块直接移到墙边。
settings-dcd = DCD
settings-dcd-about = 出块、暂存或旋转之后，自动移动暂停多久。
settings-soft-drop = 软降
settings-soft-drop-about = 软降速度是自然下落的多少倍。
settings-drop-guard = 防误硬降
settings-drop-guard-about = 方块锁定后的这段时间内忽略硬降，以免误触放错下一块。
settings-cancel-das = 换向重置 DAS
settings-cancel-das-about = 一个方向被反方向打断后，是否需要重新蓄力。
settings-initial-rotation = 提前旋转
settings-initial-rotation-about = 方块一出现就旋转：可提前点按，或按住按键来触发。
settings-initial-hold = 提前暂存
settings-initial-hold-about = 方块一出现就暂存：可提前点按，或按住按键来触发。
settings-kicks = 踢墙
settings-kicks-about = SRS+ 的 I 块踢墙左右对称。两者的成绩分开记录。
settings-ghost = 影子
settings-ghost-about = 显示方块将落在哪里。
settings-previews = 预览数量
settings-previews-about = 显示接下来的几个方块。
settings-retry-countdown = 重试倒计时
settings-retry-countdown-about = 从重试到第一块出现的时间。设为 0 则立即开始。
settings-about-time = 合 { $frames } 帧。{ $about }
settings-type-example = 133 或 8f
settings-type-how = 输入毫秒数（如 133）或帧数（如 8f）。
settings-type-factor = 输入 1 到 { $most } 的数字，或输入 inf 表示瞬间下落。
settings-type-range = 范围为 0 到 { $most } ms，即 { $count } 帧。

## Settings: video

settings-full-screen = 全屏
settings-full-screen-about = 也可按 Alt+Enter 或 F11 切换。
settings-ui-scale = 界面缩放
settings-ui-scale-about = 100% 为窗口能容纳的最大尺寸。
settings-frame-cap = 帧率上限
settings-frame-cap-about = 画面变化时每秒最多绘制的帧数。按键响应不受此限制。
settings-present-mode = 呈现模式
settings-present-mode-about = “自动”选用最快且不撕裂的模式。Immediate 可能撕裂。按 F3 查看当前模式。
settings-frames-in-flight = 预渲染帧数
settings-frames-in-flight-about = “自动”选用不拖慢呈现模式的最小值。GPU 较慢时，调高可能更流畅。
settings-figures = 数据显示
settings-figures-about = “精简”只显示目标和时间。“完整”会在窗口够宽时增加一个面板。
settings-reduced-motion = 减少动态效果
settings-reduced-motion-about = 关闭特效、结束动画和淡入淡出，并让背景静止。
settings-graphics = 图形接口
settings-graphics-about = 画面卡顿或异常时，可换一个试试。

## Settings: sound

settings-sound = 声音
settings-sound-about = 也可按 M 切换。关闭时不会占用音频设备。
settings-effects = 音效
settings-effects-about = 移动、旋转、锁定和消除的声音。
settings-music = 音乐
settings-music-about = 随等级和堆叠高度而变化。
settings-piece-cues = 方块提示音
settings-piece-cues-about = 每种方块都有自己的旋律，在它成为下一块时播放。
settings-piece-cue-volume = 提示音音量
settings-piece-cue-volume-about = 按“播放方块提示音”键，可听到当前块和下一块的提示音。

## Settings: keys and pad

settings-scope-all = 全部
settings-scope-nes = NES
settings-scope-game-boy = Game Boy
settings-scope-arcade = 街机
settings-rule-set = 规则
settings-action-unused = 此规则无此操作
settings-reset = 重置
settings-listening = 请按键…
settings-press-key = 按新键可添加，按已有的键可移除。不按则自动取消。
settings-several-keys = 一个操作可以绑定多个按键。
settings-unbound = 尚未绑定，因此无法使用。
settings-reset-keys = 恢复游戏的默认键位。
settings-reset-keys-to-all = 恢复为“全部”中的键位。
settings-press-button = 按新按钮可添加，按已有的按钮可移除。不按则自动取消。
settings-several-buttons = 一个操作可以绑定多个按钮。
settings-reset-buttons = 恢复游戏的默认按钮。
settings-reset-buttons-to-all = 恢复为“全部”中的按钮。
settings-split-keys = 这些键位仅在两人共用键盘时生效。
settings-own-bindings = 此规则使用独立的键位。
settings-shared-bindings = 经典规则沿用“全部”中的键位，直到你单独修改。
settings-clash = 冲突：{ $control } 也用于“{ $action }”。
settings-action-of-player = 玩家 { $player } 的{ $action }
settings-too-many-controls = 一个操作最多绑定 { $count } 个按键和按钮，请先清除。

## Actions that keys and buttons are bound to. Each has room for about 22 letters.

action-left = 左移
action-right = 右移
action-soft-drop = 软降
action-hard-drop = 硬降
action-clockwise = 顺时针旋转
action-anticlockwise = 逆时针旋转
action-half-turn = 旋转 180°
action-hold = 暂存
action-pause = 暂停
action-retry = 重试
action-undo = 撤销
action-redo = 重做
action-announce = 播放方块提示音
action-hint = 提示
action-copy = 复制 fumen
action-paste = 粘贴 fumen

## Keys, as your language's keyboards print them. They are drawn on key caps, so abbreviate.

key-space = 空格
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
key-right-shift = 右 Shift
key-ctrl = Ctrl
key-right-ctrl = 右 Ctrl
key-alt = Alt
key-right-alt = 右 Alt
key-super = Super
key-right-super = 右 Super
key-caps-lock = Caps Lock
key-menu = 菜单
key-numpad-enter = Num Enter
key-numpad = Num { $key }
key-left-shift = 左 Shift
key-left-ctrl = 左 Ctrl
key-left-alt = 左 Alt
key-left-super = 左 Super

## A gamepad

pad-dpad = 十字键 { $arrow }
pad-stick = 摇杆 { $arrow }

## Themes

name-themes = 主题
name-themes-about = 背景、方块、特效和声音。复制一份即可自制。
themes-title = 主题
themes-automatic = 自动
themes-automatic-about = 使用默认主题，各经典规则则有专属外观。
themes-edit-file = 编辑此文件，每次保存都会即时生效。
themes-install = 把主题的 zip 文件或文件夹拖进窗口即可安装。
themes-hint-preview = 预览
themes-hint-use = 使用
themes-hint-copy = 复制并编辑

## Versus: names that records and replays keep

name-versus = 对战
name-versus-about = 消行送出垃圾行，对阵十档难度的机器人或另一位玩家。
name-score-match = 比分赛
name-score-match-about = 两位玩家在 NES 规则下使用相同序列，分高者胜。
name-attack-league = 联赛
name-attack-standard = 标准
name-nes-level = NES { $count } 级
name-bot = 机器人 { $count }
name-two-players = 双人
name-you-against-bot = 你 vs 机器人 { $count }
name-first-against-second = 玩家 1 vs 玩家 2

## Versus: set-up

versus-row-opponent = 对手
versus-row-controls = 操作方式
versus-row-level = 难度
versus-row-first-to = 获胜局数
versus-row-start-level = 起始等级
versus-row-attack = 攻击表
versus-built-in-bot = 内置机器人
versus-second-player = 另一位玩家
versus-own-bot = { $name }（自有）
versus-split-keyboard = 共用键盘
versus-keys-and-pad = 键盘和手柄
versus-two-pads = 两个手柄
versus-terms = 先胜 { $count } 局 · { $rules }
versus-you = 你
versus-player = 玩家 { $number }
versus-bot-speed = 每秒 { $pieces } 块
versus-lost-opponent = settings.ron 的机器人列表中已没有 { $name }，请另选对手。
versus-about-opponent = settings.ron 中配置的 Tetris Bot Protocol 程序也会列在这里。
versus-about-external-level = 对于外部程序，难度只决定它的速度。
versus-about-level = 从 1 到 10。难度越高，速度越快，判断越准。
versus-about-split-keyboard = 两位玩家各用半边键盘。
versus-about-pads = 比赛开始后，按手柄上的任意按钮即可加入。
versus-about-first-to = 赢得比赛所需的胜局数。双方的方块序列相同。
versus-about-score = 分高者胜。仍在场上的一方在触顶之前都有机会反超。
versus-about-league = 所有方块都能 Spin，连击按倍率加成，长 B2B 中断时会爆发积攒的攻击。
versus-about-standard = Spin 只算 T-spin，连击按固定表加成，全消送出 10 行。
versus-hint-start = 开始
versus-hint-keys = 键位和手感
versus-hint-seed = 种子
versus-about-bot = 它看到的和你一样，规则和可用的操作也一样。
versus-start = 开始比赛

## Versus: the match

versus-keyboard = 键盘
versus-pad = 手柄
versus-first-pad = 先按下的手柄
versus-second-pad = 后按下的手柄
versus-left-keys = 键盘左侧
versus-right-keys = 键盘右侧
versus-pad-number = 手柄 { $number }
versus-pad-unplugged = 手柄已断开
versus-no-pad = 无手柄
versus-join = 按任意按钮加入
versus-round = 第 { $number } 局
versus-hint-pause = 暂停
versus-hint-restart = 重开比赛
versus-hint-go-on = 继续
versus-hint-rematch = 再战
versus-hint-same = 相同序列
versus-hint-watch = 回放上一局
versus-hint-review = 复盘
versus-hint-set-up = 设置
versus-hint-menu = 菜单
versus-hint-again = 重试

## Versus: results

versus-bot-failed = { $name } 未能启动
versus-bot-remedy = 它在 settings.ron 中的命令必须能通过完整路径或 PATH 启动一个 Tetris Bot Protocol 程序。请修正后重启游戏，或在比赛设置中另选对手。
versus-seed = 种子 { $seed }
versus-you-win = 你赢了
versus-wins = { $name } 获胜
versus-figure-attack = 攻击
versus-figure-per-minute = 攻击 / 分
versus-figure-per-piece = 攻击 / 块
versus-figure-speed = 块 / 秒
versus-figure-pieces = 块数
versus-figure-quads = 消四
versus-figure-spins = Spin
versus-figure-best-score = 最高分
versus-figure-lines = 行数
versus-figure-tetrises = Tetris
versus-figure-tetris-rate = Tetris 率
versus-you-won = 你赢了
versus-won = { $name } 获胜
versus-draw = 平局
versus-scores = { $first } 比 { $second }
versus-both = 双方
versus-lost-top-out = { $name }：触顶
versus-lost-block-out = { $name }：出块受阻
versus-lost-lock-out = { $name }：场外锁定
versus-lost-garbage = { $name }：被垃圾行顶出
versus-lost-outpaced = { $name }：速度不敌
versus-lost-forfeit = { $name }：弃权

## Practice: a free board with undo, painting and hints

name-practice = 练习
name-practice-about = 撤销、绘制场地、设定序列、请教机器人、练极简、粘贴 fumen。
practice-at-level = { $rules } · { $level } 级
practice-no-gravity = { $rules } · 无重力
practice-clean = 无失误
practice-faults = 失误
practice-due = 待涨
practice-pieces = 块数
practice-lines = 行数
practice-attack = 攻击
practice-score = 分数
practice-complete = 完成
practice-topped-out = 触顶
practice-play-on = 撤销、重试或擦掉一些格子即可继续。
practice-page = 第 { $number } / { $total } 页
practice-waiting = 等待中
practice-waiting-why = 在你操作之前，方块不会下落。
practice-welcome = 你的场地
practice-welcome-how = 在场地内拖动鼠标可绘制，按住右键拖动可擦除。
practice-paint = 画笔
practice-paint-gap = 每行须留一个空格，填满就会消除。

## Practice: what keys do, along the bottom. Keep these short. Some are also in the menu of tools

practice-resume = 继续
practice-hint-set = 确定
practice-hint-field = 序列/暂存
practice-hint-append = 加到末尾
practice-hint-cancel = 取消
practice-hint-deal = 按此出块
practice-hint-close = 关闭
practice-hint-tools = 工具
practice-next-page = 下一页
practice-undo = 撤销
practice-redo = 重做
practice-advice = 提示
practice-hint-queue = 序列
practice-retry = 重试
practice-perfect-clear = 全消
practice-hint-chance = 概率
practice-hint-paste = 粘贴
practice-hint-copy = 复制

## Practice: the menu of tools. A tool and its state share a row of about 34 letters

practice-tools = 练习工具
practice-on = 开
practice-off = 关
practice-gravity = 重力
practice-drill = 极简训练
practice-chance = 全消概率
practice-retry-pattern = 按你的表达式
practice-retry-setup = 回到你的局面
practice-retry-new = 使用新序列
practice-new-board = 清空场地
practice-set-queue-hold = 设定序列和暂存
practice-set-queue = 设定序列
practice-paste-fumen = 粘贴 fumen
practice-copy-fumen = 复制为 fumen
practice-previous-page = 上一页
practice-back-to-replay = 返回回放
practice-quit = 退回菜单
practice-modern-only = 仅限现代规则
practice-needs-modern = 此工具需要现代规则，而当前规则为“{ $rules }”。

## Practice: hints and the finesse drill

practice-place = 放置 { $piece }。
practice-hold-and-place = 先暂存，再放置 { $piece }。
practice-key-held = 按住 { $key }
practice-thinking = 思考中…
practice-no-advice = 没有提示
practice-no-piece = 当前没有可操作的方块。
practice-no-place = 这一块无处可放。
practice-fault = 极简失误
practice-fault-drop = 按了 { $count } 次键，其实直接硬降即可。
practice-fault-moves = 按了 { $count } 次键，其实 { $needed } 次就够。

## Practice: the guide to a perfect clear. Here "a clear" is always a perfect clear

practice-guide-verdict = 仅判断
practice-guide-steps = 步骤
practice-searching = 搜索中…
practice-search-stopped = 搜索已停止。
practice-clear-exists = 有解，需要 { $count } 块。
practice-clear-step = 全消：{ $number } / { $total }
practice-no-clear = 无法全消
practice-clear-too-tall = 堆叠超过了 { $rows } 行的搜索上限。
practice-clear-none = 用已知的 { $count } 块，{ $rows } 行以内无解。

## Practice: the chance of a perfect clear, over all the queues of pieces that a pattern stands for

practice-chance-no-height = 此场地无法在 { $rows } 行以内全消：空格数必须是 4 的倍数。
practice-chance-too-short = 此全消需要 { $count } 块。请加长表达式，如 { $longer }。
practice-chance-too-many = 表达式生成的序列超过 5,000,000 种；请指定前几块（如 TI,*p5），或将其缩短。
practice-chance-queues = 序列（暂存为空）
practice-chance-rows = 消除行数
practice-chance-progress = 已判定 { $percent }% 的序列
practice-chance-solved = { $solved } / { $count } 种序列

## Practice: typing the queue. Keep the pieces' letters, patterns such as T,[^T]p4, and all between backticks

practice-queue-title = 设定方块
practice-queue-field = 序列（从当前块开始）
practice-hold-field = 暂存
practice-queue-help = 输入 I、O、T、S、Z、J 或 L；也可输入 T,[^T]p4 这样的表达式，每次重试都按它出块。之后随机出块。
practice-queue-letters = 方块只有 I、O、T、S、Z、J 和 L。
practice-queue-too-long = 序列最多 { $count } 块。
practice-pattern-unknown = 无法识别 { $symbol }；方块请写作 IJLOSTZ、`*`、`[SZ]` 或 `[^T]p4`。
practice-pattern-unclosed = 有一个 `[` 未闭合；请补上 `]`。
practice-pattern-count = 集合不能为空，`p` 后的数字须在 1 到集合大小之间。
practice-pattern-length = 表达式须包含 1 到 1000 项。

## Practice: copying and pasting. A fumen is one or more pages of boards, shared as text; keep that word

practice-copied = 已复制
practice-copied-what = 场地、序列和暂存已作为 fumen 复制到剪贴板。
practice-not-copied = 复制失败
practice-not-pasted = 粘贴失败
practice-no-clipboard = 剪贴板不可用
practice-cut-off = 已截断
practice-cut-off-why = 此局面超出了当前规则的场地高度。
practice-reason = { $why }。

## Why a fumen was refused. These stand alone or follow "Not added:", so they have no capital and no full stop

practice-fumen-none = 这不是 fumen；请使用以 v115@ 开头的字符串，或包含它的链接
practice-fumen-version = 这是 { $version } 版的 fumen；请用 fumen 编辑器打开，重新复制为 v115 版
practice-fumen-character = 此 fumen 含有 { $character }；请重新复制，不要夹带其他内容
practice-fumen-cut-short = 此 fumen 在第 { $page } 页中断；请完整复制
practice-fumen-damaged = 此 fumen 的第 { $page } 页已损坏；请重新复制，不要夹带其他内容
practice-fumen-followed = 此 fumen 的第 { $page } 页后有其他文字；请完整复制，不要夹带其他内容
practice-fumen-no-pages = 此 fumen 没有页面；至少需要一页
practice-fumen-many-pages = 此 fumen 超过 { $most } 页；请拆分
practice-fumen-too-tall = 第 { $page } 页的场地太高；fumen 最多容纳 23 行

## Openers: the list. An opener is a well-known way to stack the first bags, a bag being one each of the seven pieces

name-openers = 开局定式
name-openers-about = 学习常见的开局搭法及其后续，也可从 fumen 添加自己的定式。
openers-progress = 已搭成 { $built } / { $total }
openers-not-tried = 尚未尝试
openers-score = { $successes } / { $attempts }
openers-train = 训练
openers-bags-fit = 搭建率
openers-built = 搭成
openers-choose = 选择
openers-added-but = 已添加，但 { $why }。
openers-added-as-but = 已添加为 { $file }，但 { $why }。
openers-added-without = 已添加，略去了 { $count } 页，原因见文件。
openers-added-as-without = 已添加为 { $file }，略去了 { $count } 页，原因见文件。
openers-not-added = 未添加：{ $why }。
openers-earns-nothing = 铺垫
openers-earns-single = T-spin 消一
openers-earns-double = T-spin 消二
openers-earns-triple = T-spin 消三
openers-earns-both = T-spin 加全消

## Openers: the trainer. A build is one way to make a step of an opener. $piece is a piece's letter, such as T

openers-hint-deal = 重新出块
openers-hint-hide = 隐藏轮廓
openers-hint-show = 显示轮廓
openers-hint-list = 全部定式
openers-no-bag = 任何第一包都搭不出此定式，请检查它的第一步。
openers-too-many-ways = 此定式的搭法太多，请减少文件中的 ? 格。
openers-deal-stopped = 出块已停止。
openers-dealing = 出块中…
openers-opener = 定式
openers-attempts = 尝试次数
openers-streak = 连续成功
openers-miss = 失误
openers-finished = 完成
openers-step = 第 { $number } / { $total } 步
openers-passed-over = 已重新出块：{ $bag } 没有合适的搭法。
openers-passed-over-several = 已重新出块：{ $bag } 等 { $count } 包没有合适的搭法。
openers-from-memory = 凭记忆搭建。任何合适的搭法或其镜像都可以。
openers-hold-and-place = 先暂存，再放置 { $piece }。
openers-mirrored = 镜像。
openers-build = 搭法：{ $name }。
openers-build-mirrored = 搭法：{ $name }（镜像）。
openers-miss-place = 适合此序列的搭法都不把 { $piece } 放在那里。
openers-miss-single = 那个 T 要用来做 T-spin 消一。
openers-miss-double = 那个 T 要用来做 T-spin 消二。
openers-miss-triple = 那个 T 要用来做 T-spin 消三。
openers-miss-order = 现在把 { $piece } 放在那里，后面的方块就接不上了。
openers-miss-hold = 暂存换出了 { $piece }，但它现在还没处放。
openers-clean = 搭建完成，没有失误。
openers-clean-no-follow-up = 搭建完成，没有失误。接下来的序列没有合适的后续。
openers-not-clean = 搭建完成，但有过失误或撤销，不计入成绩。

## Puzzles

puzzles-progress = 已解开 { $done } / { $total }
puzzles-play = 开始
puzzles-hint-solution = 查看解法
puzzles-hint-next = 下一题
puzzles-hint-list = 全部谜题
puzzles-your-turn = 轮到你了
puzzles-do-the-same = 重试，照着做一遍
puzzles-solved = 解开了
puzzles-on-to-next = 继续下一题
puzzles-last = 这是最后一题
puzzles-not-yet = 还差一点

## The coach: what a game is judged by
## Each stands as $aim in review-as-good, review-sound and drill-judged-for. Give it the form that those need.

coach-aim-attack = 攻击与安全
coach-aim-speed = 堆叠的整齐与速度
coach-aim-dig = 节省块数
coach-aim-score = 得分
coach-aim-classic = 空洞、烧行与时机

## The coach: what is wrong with a move
## "This" is the move that the player made. Columns are numbered from 1. The "pieces in sight" are the previews.

coach-misdrop-left = 放偏了：应该再往左一列。
coach-misdrop-right = 放偏了：应该再往右一列。
coach-misses-clear = 这一手错过了全消。
coach-misses-clear-in = 这一手错过了 { $count } 块就能做出的全消。
coach-misses-single = 这一手错过了现成的 { $piece }-spin 消一。
coach-misses-double = 这一手错过了现成的 { $piece }-spin 消二。
coach-misses-triple = 这一手错过了现成的 { $piece }-spin 消三。
coach-misses-single-in = 这一手错过了 { $count } 块就能做出的 { $piece }-spin 消一。
coach-misses-double-in = 这一手错过了 { $count } 块就能做出的 { $piece }-spin 消二。
coach-misses-triple-in = 这一手错过了 { $count } 块就能做出的 { $piece }-spin 消三。
coach-wastes-t = 这一手浪费了本可留作 Spin 的 T。
coach-covers-garbage = 这一手盖住了第 { $column } 列的垃圾行缺口。
coach-blocks-well = 这一手堵住了第 { $column } 列的井。
coach-covers-hole = 这一手盖住了第 { $column } 列的空洞。
coach-covers-cells = 这一手在第 { $column } 列盖住了 { $count } 个空格。
coach-breaks-chain = 这次消除打断了 B2B。
coach-stacks-high = 这一手把堆叠抬高到了 { $count } 行。
coach-rough-surface = 这一手让地形高低不平，很多方块都不好放。
coach-forces-holes = 这样放之后，预览中的方块会留下更多空洞。
coach-loses-attack = 这样放之后，预览中的方块会少送出 { $count } 行。
coach-clears-less = 这样放之后，预览中的方块会少消 { $count } 行。

## The coach: bad habits
## Rows of a list of things to work on. About 24 letters each.

coach-habit-misdrop = 放偏一列
coach-habit-perfect-clear = 错过全消
coach-habit-spin = 错过 Spin
coach-habit-wasted-t = 浪费 T 块
coach-habit-garbage = 盖住垃圾行缺口
coach-habit-well = 堵井
coach-habit-hole = 留下空洞
coach-habit-chain = 打断 B2B
coach-habit-height = 堆得太高
coach-habit-surface = 地形不平
coach-habit-previews = 没有利用预览
coach-habit-keys-i = I 块按键过多
coach-habit-keys-j = J 块按键过多
coach-habit-keys-l = L 块按键过多
coach-habit-keys-o = O 块按键过多
coach-habit-keys-s = S 块按键过多
coach-habit-keys-t = T 块按键过多
coach-habit-keys-z = Z 块按键过多
coach-habit-stall = 停顿过久
coach-habit-stall-hold = 暂存前后停顿过久
coach-habit-burn = 烧行

## Review: why there is none

review-no-game = 没有可复盘的对局。
review-failed = 无法复盘：{ $reason }。
review-no-pieces = 本局没有放下任何方块
review-too-long = 本局超过了 10,000 块的上限，请选择较短的对局
review-stopped = 分析已停止

## Review
## The bot grades each move of a finished game. A "line" here is a sequence of moves, as in chess, never a row.

review-title = 复盘
review-working = 正在复盘
review-habits = 改进重点
review-no-hole = 这一手没有留下空洞。
review-mended = 这一手很快就补救了，或是难以避免。
review-as-good = 就{ $aim }而言，这一手不输机器人。
review-sound = 就{ $aim }而言，这一手还不错。
review-show-line = 演示摆法
review-hide-line = 隐藏摆法
review-try = 重试这一手
review-piece = 第 { $number } / { $total } 块 · { $grade }
review-grade-best = 最佳
review-grade-fine = 不错
review-grade-slip = 小错
review-grade-blunder = 大错
review-yours = 你的
review-better = 更优
review-hint-piece = 方块
review-hint-mistake = 下个失误
review-hint-delay = 下个延误
review-hint-line = 摆法
review-hint-player = 下位玩家
review-accuracy = 准确率
review-count-best = 最佳
review-count-fine = 不错
review-count-slips = 小错
review-count-blunders = 大错
review-better-hold = 更优：先暂存，再把 { $piece } 放进轮廓。
review-better-place = 更优：把 { $piece } 放进轮廓。
review-extra-keys = 放到你选的位置按了 { $count } 次键，其实 { $fewest } 次就够：{ $keys }。
review-key-list = { $list }、{ $key }
review-key-left = 左移
review-key-right = 右移
review-key-far-left = 左移到墙
review-key-far-right = 右移到墙
review-key-clockwise = 顺时针
review-key-anticlockwise = 逆时针
review-key-soft-drop = 软降
review-key-drop = 硬降
review-seconds = { $number } 秒
review-stall = 停顿：比你平时放一块多花了 { $time }。
review-burn = 烧掉了 { $count } 行。
review-drought = 等了 { $count } 块才等到长条。
review-no-habits = 没有明显问题。
review-once = 1 次
review-times = { $count } 次
review-splits = 分段
review-splits-to-best = 对比最佳
review-no-splits = 无
review-box-next = 预览
review-box-hold = 暂存
review-line = 更优摆法
review-line-move = { $number } / { $total }
review-delay-finesse = 多余按键
review-delay-stall = 停顿
review-delay-burn = 烧行
review-delay-drought = 长条间隔

## Drills
## The player tries again the moves that a review found to be mistakes.

name-drills = 错题本
name-drills-about = 收录你复盘过的对局中的失误。做错的题会反复出现，直到你掌握。
drill-none = 还没有错题。从结算或回放界面复盘一局，其中最严重的失误就会收录到这里。
drill-left = 剩 { $count } 题
drill-try = 尝试
drill-your-move = 轮到你了
drill-find-better = 找出比实战更好的一手。
drill-place-again = 重新放置这一块。
drill-judged-for = 评判标准是{ $aim }。不用着急。
drill-same = 同一手
drill-same-about = 你在实战中就是这样放的。
drill-better = 更好
drill-best-about = 这一手不输机器人。
drill-better-about = 这一手比你实战中的好。
drill-worse = 更差
drill-worse-about = 这一手比你实战中的差。
drill-equal = 差不多
drill-equal-about = 这一手和你实战中的不相上下。
drill-missed = 答错了，这道题很快会在错题本里再出现。
drill-right-once = 答对了。在错题本里再答对一次即可移除。
drill-learnt = 答对了。这道题已不在错题本里。
drill-again = 再试一次
drill-next = 下一题
drill-back = 返回
drill-hint-practice = 在练习中打开

## Records

name-records = 记录
name-records-about = 你的最佳成绩、进步历程和每一局的回放。
records-none = 完成一局后，记录会保存在这里。
records-watched = 观战 { $count } 局
records-won = { $count } 局 { $won } 胜
records-hint-order = 排序/教练
records-hint-review = 复盘
records-hint-games = 对局
records-hint-replay = 观看回放
records-order-latest = 最近
records-order-best = 最佳
records-order-attack = 攻击
records-order-coach = 教练
records-no-ranked = 暂无有效成绩
records-attack-trend = 近 { $count } 局的每分钟攻击
records-trend = 近 { $count } 局的走势
records-games = { $count } 局
records-finesse = 极简率
records-tetris-rate = Tetris 率
records-summary = 行数 { $lines }  ·  块数 { $pieces }  ·  按键 / 块 { $keys }  ·  { $name } { $share }
records-speed = { $pieces }/秒
records-mark-attack = 攻击 { $rows }
records-mark-grade = 段位 { $grade }
records-mark-best = 最佳
records-mark-paused = 曾暂停
records-mark-seeded = 自选种子
records-at-end = 终局
records-no-replay = 没有回放
records-accuracy = 准确率，当前 { $percent }%
records-no-reviews = 还没有复盘过
records-attempts = 尝试 { $count } 次，{ $restarted }
records-restarted = 重开 { $count } 次
records-habits-of-one = 上一局的习惯
records-habits = 近 { $count } 局的习惯

## Replay

replay-none = 没有可观看的回放。
replay-speed = 倍速
replay-paused = 已暂停
replay-player-1 = 玩家 1
replay-player-2 = 玩家 2
replay-keys = 按键
replay-hint-pause = 暂停
replay-hint-seek = 跳转
replay-hint-play = 播放
replay-hint-step = 单步
replay-hint-take = 接管
replay-hint-take-1 = 接管 P1
replay-hint-take-2 = 接管 P2
replay-hint-review = 复盘
replay-hint-board = 切换场地
replay-players = { $count } 位玩家
replay-stack = 堆叠

## Online: names in the menu, in records and in the choices of a room

name-online = 联机
name-online-about = 通过局域网或服务器，与最多七位玩家同场较量。无需账号。
name-online-watched = 观战
name-online-round = 第 { $count } 局
name-online-game = 玩法
name-online-battle = 对战
name-online-race = 竞赛
name-online-nes-score = NES 比分
name-online-mode = 模式
name-online-start-level = 起始等级
name-online-first-to = 获胜局数

## Online: finding or hosting a room

online-host = 创建房间
online-join = 加入 { $name }
online-address = 通过地址加入
online-name = 你的昵称
online-host-about = 在本机创建房间。同一局域网的玩家可在此界面找到它。
online-join-about = 即使比赛已经开始，也可以加入或观战。
online-address-about = 输入或粘贴房主地址或房间链接。填服务器地址则会在那里新建房间。
online-name-about = 房间里其他人看到的名字。
online-address-example = 如 192.168.1.20:7447，或 wss://example.org/K7QX2-M4ABC 这样的链接。
online-name-limit = 最多 20 个字符。
online-bad-address = 地址无效：{ $error }。
address-malformed = 请按 192.168.1.20:7447 的格式填写，或粘贴房间链接
address-no-code = 房间链接应以 K7QX2-M4ABC 这样的房间码结尾，服务器地址应以斜杠结尾
online-network = 局域网
online-cannot-look = 无法搜索房间：{ $reason }。请通过地址加入。
online-looking = 正在搜索房间。如果找不到朋友的房间，请用对方大厅里的地址加入。
online-rooms-open = 有 { $count } 个开放的房间。
online-hint-watch = 观战
online-hint-paste = 粘贴链接

## Online: typing with the keys on screen

prompt-space = 空格
prompt-erase = 删除
prompt-done = 确定
prompt-hint-paste = 粘贴

## Online: the lobby of a room

lobby-first-to = 先胜 { $count } 局
lobby-you-are-ready = 你已准备
lobby-press-ready = 按下以准备
lobby-chat = 聊天
lobby-chat-empty = 在此输入
lobby-bot = 添加机器人
lobby-door = 房门
lobby-door-open = 开放
lobby-door-locked = 上锁
lobby-seat = 席位
lobby-seat-play = 参赛
lobby-seat-watch = 观战
lobby-invite = 邀请
lobby-too-large = “{ $mode }”太大，无法发送到房间。请另选模式。
lobby-seats-taken = 席位已满。
lobby-bot-locked-out = 请先开放房门。机器人也和玩家一样要从门进来。
lobby-bot-failed = 机器人无法启动：{ $error }。
lobby-copied = 已复制 { $address }。对方在“联机”中粘贴即可。
lobby-hint-keys = 键位和手感
lobby-hint-match = 比赛
lobby-hint-leave = 离开
lobby-hint-ready = 准备
lobby-hint-not-ready = 取消准备
lobby-hint-send = 发送
lobby-hint-add = 添加
lobby-hint-copy = 复制
lobby-hint-players = 玩家
lobby-hint-choices = 选项

## Online: what keeps the next match from beginning. At most 35 letters.

lobby-link-down = 连接已断开，正在重连…
lobby-under-way = 比赛进行中
lobby-bots-idle = 机器人只支持现代规则
lobby-waiting-for-more = 等待更多玩家
lobby-waiting-for-you = 等你准备
lobby-waiting-for-host = 等待房主
lobby-waiting-for = 等待 { $name }
lobby-some-ready = { $count } / { $all } 人已准备

## Online: the list of players, and chat

members-ping = 延迟
members-handicap = 让分
members-players = 玩家
members-away = 掉线
members-watching = 观战中
members-sits-out = 不参赛
members-ready = 已准备
members-not-ready = 未准备
members-milliseconds = { $time } ms
members-host = { $name }（房主）
members-remove-question = 移出 { $name }？
members-remove = 移出
members-keep = 不移出
members-remove-about = 除非给房门上锁，否则对方还能再进来。
chat-empty = 还没有人发言。
chat-line = { $name }：{ $line }
chat-say = 发言
chat-say-about = 房间里所有人都能看到。

## Online: the menus and messages of a room

room-joining = 正在加入…
room-not-joined = 无法加入
room-parted = 已离开房间
room-back = 返回
room-menu = 比赛仍在继续
room-menu-about = 联机对局无法暂停。
room-resume = 返回游戏
room-lobby = 大厅
room-give-up = 本局认输
room-end = 结束比赛
room-end-question = 结束比赛？
room-end-about = 比赛不计胜负，房间会保留。
room-play-on = 继续比赛
room-leave = 离开房间
room-leave-question = 离开房间？
room-stay = 留下
room-leave-closes = 房间将会解散。
room-leave-locked = 房门已上锁，离开后无法再进来。
room-leave-open = 之后还可以再加入。
room-hint-menu = 菜单
room-hint-target = 切换目标
room-hint-next-board = 切换场地
room-hint-watch = 回放上一局
room-hint-review = 复盘
room-hint-rematch = 再战

## Online: a round. These are drawn on every frame, so use no selectors.

round-number = 第 { $number } 局
round-you = 你
round-no-replay = 回放未能保存：{ $error }
round-watching = { $number } 人观战
round-behind = 落后 { $points }
round-ahead = 领先 { $points }
round-tied = 持平
round-players-left = 剩 { $number } 人
round-link-down = 连接已断开，正在重连。请继续游戏。
round-target-attacker = 目标：攻击者（{ $name }）
round-target-highest = 目标：堆叠最高者（{ $name }）
round-target-picked = 目标：手动选择（{ $name }）
round-target-in-turn = 目标：轮流（{ $name }）

## Online: the results of a match

match-you-win = 你赢了
match-no-winner = 无人获胜
match-winner = { $name } 获胜
match-rematch = 再战：{ $state }
match-column-wins = 胜局
match-column-speed = 块/秒
match-column-attack = 攻击
match-column-per-minute = 攻击/分
match-column-per-piece = 攻击/块
match-column-received = 承受
match-column-lines = 行数
match-column-best-score = 最高分
match-has-left = 已离开
match-unfinished = 未完成
match-draw = 平局
match-round-winner = { $name } 获胜
match-placed = { $name }：{ $place }，{ $result }

## Online: why the player is no longer in a room, or was not let in. A link is a network connection, unless it is checked or asked for.

farewell-host-left = 房主已离开，房间已解散。
farewell-match-over = 此房间只进行一场比赛，现已解散。
farewell-server-stopped = 服务器正在关闭，房间已解散。
farewell-removed = 你已被房主移出房间。
farewell-full = 房间已满，请等有人离开后再试。
farewell-locked = 房间已上锁，请让房主开放。
farewell-no-bots = 此房间使用经典规则，而机器人只支持现代规则。
farewell-no-such-room = 找不到此房间码对应的房间。请检查链接，或索要新链接。
farewell-busy = 暂时没有空位，请过一分钟再试。
farewell-forgotten = 你已不在房间中：掉线太久，或房间已解散。请重新加入。
farewell-misbehaved = 房主无法解析你的游戏发送的数据，或数据过多。请重新加入。
parting-left = 你已离开房间。
parting-lost = 房主已离开，或连接已断开。已超过十秒没有收到数据。
parting-nonsense = 对方不像是 Downstack 房间，连接已关闭。
parting-room-is-newer = 房间的 Downstack 版本是 { $theirs }，你的是 { $own }，两者无法联机。请更新游戏。
parting-room-is-older = 房间的 Downstack 版本是 { $theirs }，你的是 { $own }，两者无法联机。请让房主更新。
parting-cannot-start = 本机无法创建房间或建立连接：{ $reason }。请关闭其他程序后重试。
parting-unreachable = 该地址没有房间响应：{ $reason }。请检查地址，并确认房主的防火墙已放行。

## Online: why no room answers. Each follows a colon, and "it" is the other computer.

parting-web-server = 网页服务器返回了 { $status }
name-unreachable-timeout = 连接超时
name-unreachable-silent = 对方没有应答
name-unreachable-stranger = 应答的不是 Downstack
name-unreachable-certificate = 对方的证书不受本机信任
name-unreachable-no-tls = 对方不支持 TLS，可把 wss:// 换成 ws:// 试试
name-unreachable-refused = 连接被拒绝
name-unreachable-reset = 连接被重置
name-unreachable-host = 主机不可达
name-unreachable-network = 网络不可达

## Modes
## Each `name-` message is found by its English text, so one translation serves wherever that text is shown.

name-mode-sprint = 竞速
name-mode-sprint-about = 尽快消完规定的行数。
name-mode-marathon = 马拉松
name-mode-marathon-about = 每消十行加速一次，争取高分。
name-mode-ultra = 限时打分
name-mode-ultra-about = 在两分钟内尽量多得分。
name-mode-cheese = 奶酪
name-mode-cheese-about = 挖穿一层层垃圾行。
name-mode-survival = 生存
name-mode-survival-about = 垃圾行越涨越快，看你能撑多久。
name-mode-combo = 连击
name-mode-combo-about = 在四列宽的井里，让每一块都消行。
name-mode-puzzles = 谜题
name-mode-puzzles-about = 从消除第一行，到 Spin 和全消。
name-mode-zen = 禅
name-mode-zen-about = 没有目标，也不会输。随时接着上次继续。
name-mode-nes = NES
name-mode-nes-about = 逐帧还原 1989 年的主机版规则。
name-mode-gameboy = Game Boy
name-mode-gameboy-about = 1989 年的掌机版规则，场地更矮。
name-mode-arcade = 街机
name-mode-arcade-about = 在最高 20 G 下冲到 999 级，赢取段位。
name-mode-nes-drills = NES 训练
name-mode-nes-drills-about = 不用等待，直接练 NES 的难点。
name-mode-perfect-clear = 全消
name-mode-perfect-clear-about = 尽可能多次清空场地。
name-mode-invisible = 隐形
name-mode-invisible-about = 凭记忆消除 40 行。结束时方块会重新显形。
name-mode-20g = 20 G
name-mode-20g-about = 方块瞬间落底，等级越高锁定越快。
name-group-classic = 经典
name-group-challenge = 挑战

## Rule sets

name-rules-modern = 现代

## Options of modes
## Each label is followed by its choices. They share one row, so keep them short.

name-option-lines = 行数
name-option-endless = 无尽
name-option-level = 等级
name-option-rows = 挖掘行
name-option-garbage = 垃圾行
name-option-gentle = 平缓
name-option-normal = 普通
name-option-fierce = 猛烈
name-option-ends = 结束
name-option-at-a-break = 连击中断时
name-option-gravity = 重力
name-option-off = 关
name-option-type = 类型
name-option-a = A
name-option-b = B
name-option-height = 高度
name-option-region = 制式
name-option-ntsc = NTSC
name-option-pal = PAL
name-option-heart = 爱心
name-option-on = 开
name-option-drill = 项目
name-option-transition = 过渡
name-option-tapping = 连点
name-option-well = 井位
name-option-left = 左
name-option-right = 右
name-option-pieces = 块数
name-option-fades-in = 消失时间
name-option-no-time = 立即
name-option-seconds = { $count } 秒
name-option-level-number = { $count } 级
name-option-puzzle = 谜题

## Tasks of the NES drills

name-task-transition = 从 120 行打到 150 行，撑过第一次升级并争取高分。
name-task-level-29 = 在每帧下落一行的速度下，尽量多消行。
name-task-tapping = 用连点把每根长条送进井里。堆叠每次都会复原。

## Details of modes
## A detail stands under a title and tells games apart. Its parts are joined by dots: "B-type · level 9 · height 5".

name-detail-4-wide-unbroken = 4 宽，不断连
name-detail-4-wide-100-pieces = 4 宽，100 块
name-detail-a-type = A 型
name-detail-b-type = B 型
name-detail-40-lines-5-s-fade = 40 行，5 秒消失
name-detail-40-lines-2-s-fade = 40 行，2 秒消失
name-detail-to-level = 打到 { $count } 级
name-detail-lines-unseen = { $count } 行，全隐形
name-detail-taps-left = 向左连点，高 { $count }
name-detail-taps-right = 向右连点，高 { $count }

## Goals
## Each is a part of a detail, and can be the $goal of `name-goal`.

name-goal = 目标：{ $goal }。
name-goal-lines = { $count } 行
name-goal-rows = 挖 { $count } 行
name-goal-minutes = { $count } 分钟
name-goal-seconds = { $count } 秒
name-goal-pieces = { $count } 块
name-goal-points = { $count } 分
name-goal-singles = { $count } 次消一
name-goal-doubles = { $count } 次消二
name-goal-triples = { $count } 次消三
name-goal-quads = { $count } 次消四
name-goal-perfect-clears = { $count } 次全消
name-goal-spins = { $count } 次 Spin
name-goal-i-spins = { $count } 次 I-spin
name-goal-j-spins = { $count } 次 J-spin
name-goal-l-spins = { $count } 次 L-spin
name-goal-o-spins = { $count } 次 O-spin
name-goal-s-spins = { $count } 次 S-spin
name-goal-t-spins = { $count } 次 T-spin
name-goal-z-spins = { $count } 次 Z-spin
name-goal-t-spin-singles = { $count } 次 T-spin 消一
name-goal-t-spin-doubles = { $count } 次 T-spin 消二
name-goal-t-spin-triples = { $count } 次 T-spin 消三
name-goal-tetrises = { $count } 次 Tetris
name-goal-combo = { $count } 连击
name-goal-attack = { $count } 攻击
name-goal-endless-rows = 无尽挖掘

## Other parts of a detail
## They follow the goal, so they start in lower case.

name-part-rising-speed = 速度递增
name-part-fixed-speed = 速度固定
name-part-up-to-level = 最高 { $count } 级
name-part-level = { $count } 级
name-part-from-level = { $count } 级起
name-part-height = 高度 { $count }
name-part-no-kicks = 无踢墙
name-part-srs = SRS
name-part-no-hold = 无暂存
name-part-no-gravity = 无重力
name-part-same-pieces = 相同序列
name-part-capped = 封顶
name-part-heart = 爱心
name-part-variant = 变体 { $code }

## Rankings
## What makes one game better than another. "by score" is a part of a detail, and means "ranked by score".

name-ranking-time = 时间
name-ranking-score = 分数
name-ranking-attack = 攻击
name-ranking-spins = Spin
name-by-time = 按用时
name-by-fewest-pieces = 按最少块数
name-by-survival = 按生存时间
name-by-score = 按分数
name-by-rows = 按挖掘行
name-by-lines = 按行数
name-by-pieces = 按块数
name-by-combo = 按连击
name-by-attack = 按攻击
name-by-perfect-clears = 按全消数
name-by-spins = 按 Spin 数
name-by-t-spins = 按 T-spin 数

## Puzzles
## Each name is followed by its task. I, J, L, O, S, T and Z are pieces: the bar is the I, and the square is the O.
## A roof is an overhang, and a slot is the gap that a T spins into. Hold puts a piece aside for later.

name-puzzle-first-line = 第一行
name-puzzle-first-line-task = 把长条放进缺口。填满一行就会消除。
name-puzzle-to-the-wall = 靠墙
name-puzzle-to-the-wall-task = 把长条移到左墙边，再硬降。
name-puzzle-two-at-once = 一举两得
name-puzzle-two-at-once-task = 一块就能填满两行。
name-puzzle-turn-it-over = 翻个身
name-puzzle-turn-it-over-task = 旋转 T，让它的尖头朝下。
name-puzzle-hook = 钩子
name-puzzle-hook-task = 用一块消除三行。
name-puzzle-step = 台阶
name-puzzle-step-task = 竖起的 S 正好贴合台阶。把两行都消掉。
name-puzzle-quad = 消四
name-puzzle-quad-task = 只有长条能一次消四行。
name-puzzle-hold-on = 先存着
name-puzzle-hold-on-task = 你只能放一块。暂存 O 块，一次消除四行。
name-puzzle-keep-the-well = 留好井
name-puzzle-keep-the-well-task = 填上角落，把井留出来消四。
name-puzzle-level-off = 铺平
name-puzzle-level-off-task = 把井旁边堆平，再消除四行。
name-puzzle-tuck = 侧滑
name-puzzle-tuck-task = 软降第一根长条，再把它滑到屋檐下。
name-puzzle-under-the-roof = 屋檐之下
name-puzzle-under-the-roof-task = 把一个 O 块滑进去，消掉这两行。
name-puzzle-uncover = 揭盖
name-puzzle-uncover-task = 消掉上面几行，最后的洞就露出来了。
name-puzzle-dig-down = 向下挖
name-puzzle-dig-down-task = 消掉全部四行。别盖住还没轮到的洞。
name-puzzle-deep-cheese = 厚奶酪
name-puzzle-deep-cheese-task = 用四块挖穿五行。
name-puzzle-two-in-a-row = 二连消
name-puzzle-two-in-a-row-task = 每一块都消一行，这就是连击。
name-puzzle-four-wide = 4 宽
name-puzzle-four-wide-task = 每一块都必须消行。
name-puzzle-long-chain = 长连击
name-puzzle-long-chain-task = 六块都要消行。用暂存来调整顺序。
name-puzzle-first-spin = 初试 Spin
name-puzzle-first-spin-task = 把 T 竖起来，软降到屋檐旁，再转一次。
name-puzzle-the-other-way = 换个方向
name-puzzle-the-other-way-task = 同样的 T-spin 消二，左右相反。
name-puzzle-spin-single = Spin 消一
name-puzzle-spin-single-task = T-spin 消一行，攻击就和普通消三一样多。
name-puzzle-mini = Mini
name-puzzle-mini-task = 让 T 靠墙躺下，再把它转进洞里。
name-puzzle-add-a-roof = 加个屋檐
name-puzzle-add-a-roof-task = 用 L 盖住槽的一角，再把 T 转进去。
name-puzzle-shape-the-slot = 造槽
name-puzzle-shape-the-slot-task = 用一块同时搭出侧壁和屋檐。
name-puzzle-two-steps-away = 两步之遥
name-puzzle-two-steps-away-task = 用两块搭出槽，再做 T-spin 消二。
name-puzzle-save-the-t = 留住 T
name-puzzle-save-the-t-task = 先暂存 T，给它搭好槽。
name-puzzle-stacked-slots = 双层槽
name-puzzle-stacked-slots-task = 做两次 T-spin 消二。
name-puzzle-triple = 消三
name-puzzle-triple-task = 把 T 平着滑到屋檐下再旋转，它会踢墙下移两行。
name-puzzle-roof-the-triple = 消三的屋檐
name-puzzle-roof-the-triple-task = 搭好屋檐，再做 T-spin 消三。
name-puzzle-wide-slot = 宽槽
name-puzzle-wide-slot-task = 像消三那样转入，但这个槽只消两行。
name-puzzle-cannon = 大炮
name-puzzle-cannon-task = T-spin 消二之后接 T-spin 消三，共消五行。
name-puzzle-s-spin = S-spin
name-puzzle-s-spin-task = 把 S 竖着放进缺口，再转平。
name-puzzle-z-spin = Z-spin
name-puzzle-z-spin-task = Z 也一样，只是方向相反。
name-puzzle-j-spin = J-spin
name-puzzle-j-spin-task = 旋转 J，让它的脚伸到屋檐下。
name-puzzle-l-spin = L-spin
name-puzzle-l-spin-task = 旋转 L，让它的脚伸到屋檐下。
name-puzzle-i-spin = I-spin
name-puzzle-i-spin-task = 把长条竖着放进洞里，再转平。
name-puzzle-clean-sweep = 一扫而空
name-puzzle-clean-sweep-task = 把场地清空，这就是全消。
name-puzzle-three-in-a-box = 三块装箱
name-puzzle-three-in-a-box-task = 用三块完成全消。
name-puzzle-low-and-wide = 又矮又宽
name-puzzle-low-and-wide-task = 清空场地。不必等到最后一块才消行。
name-puzzle-staircase = 楼梯
name-puzzle-staircase-task = 清空场地。
name-puzzle-the-opener = 开局定式
name-puzzle-the-opener-task = 这是放完七块后的形状。把它完成吧。
name-puzzle-square = 正方形
name-puzzle-square-task = 用四块填满这个正方形。
name-puzzle-two-pits = 两个坑
name-puzzle-two-pits-task = 想好每一块放哪边，清空场地。
name-puzzle-change-the-order = 调换顺序
name-puzzle-change-the-order-task = 用这四块中的三块清空场地。
name-puzzle-from-nothing = 从零开始
name-puzzle-from-nothing-task = 五块正好拼成两行。
name-puzzle-valley = 山谷
name-puzzle-valley-task = 用五块中的四块清空场地。
name-puzzle-half-a-board = 半边场地
name-puzzle-half-a-board-task = 五块，不能暂存。
name-puzzle-the-last-one = 最后一题
name-puzzle-the-last-one-task = 用六块清空场地。

## Openers
## An opener is a set way to build the first pieces. Use the name that players of your language know, or keep the English.
## A bag is a set of all seven pieces. Here a single, double or triple is a T-spin that clears one, two or three rows.

name-opener-albatross = 信天翁
name-opener-albatross-about = 即 Albatross Special，适合 O 早来的序列。底部留空，悬空打出第一个 T-spin 消二。之后两包再接消三和消二。
name-opener-dt-cannon = DT 炮
name-opener-dt-cannon-about = 用两包搭出带两个槽的高塔。第一个 T 旋转钻入，打出 T-spin 消二，下一个 T 再用剩下的地形消三。
name-opener-flamingo = 火烈鸟
name-opener-flamingo-about = 长平台形。I 横架在两条细腿上，托起一个 T-spin 消二。第二包接 T-spin 消一，然后全消。
name-opener-gamushiro = 糖浆堆叠
name-opener-gamushiro-about = 即 Gamushiro。暂存 L 或 J，算上镜像，任何第一包都能搭。第二包打 T-spin 消三，第三包打 T-spin 消二并全消。
name-opener-grace-system = Grace System
name-opener-grace-system-about = 暂存 T，用六块拼出宽六、高四的实心矩形。再填满旁边剩下的正方形，即可全消。
name-opener-hachispin = Hachispin
name-opener-hachispin-about = 适合 O 早来的序列。第一包以 T-spin 消一收尾，第二包以 T-spin 消三收尾，第三包往往能全消。
name-opener-honey-cup = 蜂蜜炮
name-opener-honey-cup-about = 暂存 J，第一包在平放的 I 上搭出低矮的杯形。第二包加上屋檐打 T-spin 消三，第三包打 T-spin 消二并全消。
name-opener-mko = MKO
name-opener-mko-about = 暂存 T，用六块搭出碗形。再看第二包决定：四行全消，或把 Z 盖在碗上打 T-spin 消二。
name-opener-mountainous-2 = 山岳堆叠 2 号
name-opener-mountainous-2-about = 山岳堆叠的第二种形式。暂存 L 或 J，任何第一包都能搭，随后接 T-spin 消三、T-spin 消二和全消。
name-opener-mr-t-spins-std = Mr. T-Spin's STD
name-opener-mr-t-spins-std-about = 消一、消三、消二：三包各打一个 T-spin。I 靠墙竖在 O 上，之后用来托住消三的屋檐。
name-opener-pelican = 鹈鹕
name-opener-pelican-about = 第一包悬空打出 T-spin 消二，S 和 Z 就是鸟喙。消完只剩薄薄两行，第二包在上面再搭一个消二。
name-opener-perfect-clear = 全消开局
name-opener-perfect-clear-about = 即 PCO。一侧搭方盒，另一侧搭楔形，留下的空位往往能用第二包正好填满。尽量把 I 留在暂存里，解法会更多。
name-opener-single-double-pc = SDPC
name-opener-single-double-pc-about = 第一包打 T-spin 消一，第二包打 T-spin 消二。之后的第三包几乎都能全消。
name-opener-stray-cannon = 迷走炮
name-opener-stray-cannon-about = 又名 Meisou。暂存 S，其余方块低低铺开。第二包打 T-spin 消三，第三包打 T-spin 消二并全消。
name-opener-tki-3 = TKI 3
name-opener-tki-3-about = 第一包就能打出 T-spin 消二，适合 I 早来的序列。剩下的地形低矮整齐，因此常作为入门定式。

## Steps of openers

name-step-first-bag = 第一包
name-step-second-bag = 第二包
name-step-third-bag = 第三包
name-step-third-t = 第三个 T
name-step-number = 第 { $count } 步

## Builds of openers
## A build is one way to place the pieces of a step. I, J, L, O, S, T and Z are pieces, and the wall is the side of the board.

name-build-i-inside = I 在内侧
name-build-i-on-the-wall = I 靠墙
name-build-l-and-s-base = L、S 打底
name-build-j-and-z-base = J、Z 打底
name-build-form-a = A 形
name-build-form-b = B 形
name-build-form-c = C 形
name-build-i-before-z = 先 I 后 Z
name-build-o-over-j = O 在 J 上方
name-build-any-way-that-clears = 能全消即可
name-build-o-on-the-ls = O 叠在双 L 上
name-build-o-on-the-j = O 叠在 J 上
name-build-s-on-the-left = S 在左侧
name-build-i-on-top = I 在顶部
name-build-i-on-the-floor = I 在底部
name-build-l-under-o = L 在 O 下方
name-build-flat-i = I 平放
name-build-upright-i = I 竖放
name-build-z-roof = Z 作屋檐
name-build-early-o = O 早来
name-build-early-s = S 早来
name-build-any-way-that-fills-it = 能填满即可
name-build-l-before-j = 先 L 后 J
name-build-z-under-o = Z 在 O 下方
name-build-o-under-z = O 在 Z 下方
name-build-i-held = 暂存 I
name-build-i-held-o-outside = 暂存 I，O 在外侧
name-build-i-placed = 放置 I
name-build-i-placed-o-outside = 放置 I，O 在外侧
name-build-j-on-the-i = J 叠在 I 上
name-build-l-on-the-i = L 叠在 I 上
name-build-z-under-l = Z 在 L 下方
name-build-flat-top = 平顶
name-build-flat-top-low-j = 平顶，J 在低处
name-build-fonzie = Fonzie
name-build-castle-top = 城堡顶
name-build-o-under-l = O 在 L 下方
name-build-j-under-o = J 在 O 下方
name-build-j-over-o = J 在 O 上方
name-build-j-on-the-wall = J 靠墙

## Themes

name-theme-default = 默认
name-theme-default-about = 柔光方块，头顶的极光随等级变幻。
name-theme-paper = 纸墨
name-theme-paper-about = 暖色纸张配彩色墨水，适合明亮的房间。
name-theme-console = 主机
name-theme-console-about = 8 位主机风格：大颗像素，每级换一套配色。
name-theme-pocket = 掌机
name-theme-pocket-about = 四阶绿色的掌机风格，靠花纹区分方块。
name-theme-neon = 霓虹
name-theme-neon-about = 紫色夜幕下的发光灯管。
name-theme-contrast = 高对比
name-theme-contrast-about = 高对比度，色盲友好，每种方块各有花纹。
name-theme-plain = 素净
name-theme-plain-about = 纯色背景，特效轻微，不会让人分心。
name-theme-tide = 潮汐
name-theme-tide-about = 流水下的光润石子，每次消除都荡起涟漪。
name-theme-warp = 跃迁
name-theme-warp-about = 穿行于群星之间，每次消除都拉长星光。
