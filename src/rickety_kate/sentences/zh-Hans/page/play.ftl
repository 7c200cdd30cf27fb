play-spoken = { $words }。

## 读屏时说的话

play-deal-begins = { $kitty ->
    [0] 第{ $number }局。
   *[other] 第{ $number }局，有{ $kitty }张底牌。
}
play-deal-no-pass = 这一局不传牌。
play-deal-pass = { shell-direction }传{ $cards }张牌。
play-deal-pass-to = { shell-direction }传{ $cards }张牌，给{ SEAT($who) }。
play-taken-back = 已悔牌。
play-hearts-are-broken = 红心已破。
play-asks-to-finish = { SEAT($who) }提议自动打完这一局。
play-passed-you = { SEAT($who) }传给你{ AND(CARD_NAME($cards)) }。
play-leads-card = { SEAT($who) }领出{ CARD_NAME($card) }。
play-plays-card = { SEAT($who) }出{ CARD_NAME($card) }。
play-takes-points = { $points ->
    [0] { SEAT($who) }收下这一墩。
   *[other] { SEAT($who) }收下这一墩，得{ $points }分。
}
play-moon-announced = { SEAT($who) }全收了！
play-on-the-table = 桌上的牌。{ $cards }
play-card-on-the-table = { SEAT($who) }：{ CARD_NAME($card) }。
play-notes = 消息
play-passed-to-you = 传给你的

## 顶栏和菜单

play-menu = 菜单
play-last-trick = 上一墩
play-scores = 比分
play-mute = 静音
play-unmute = 取消静音
play-deal-of = 第{ $number }局 <small>共{ $deals }局</small>
play-deal-to = 第{ $number }局 <small>打到{ DIGITS($target) }分</small>
play-passing-to = 传给{ SEAT($who) }
play-hearts-broken = 红心已破
play-hearts-not-broken = 红心未破
play-badge = { $count }条新消息
play-new-game = 新开一场
play-rules-in-force = 当前规则
play-all-saved = 每出一张牌都会保存，随时可以回来。
play-new-game-question = 新开一场？
play-new-game-detail = 规则和这一场相同。这一场会留在首页，等你回来打完。

## 座位

play-players = 玩家
play-seat = { JOIN($facts, with: "；") }。
play-seat-person = { $isPartner ->
    [true] { $name }，你的搭档
   *[false] { $name }
}
play-seat-bot = { $isPartner ->
    [true] { $name }，{ LEVEL($level) }机器人，你的搭档
   *[false] { $name }，{ LEVEL($level) }机器人
}
play-seat-points = 本局{ $points }分
play-seat-points-and-queen = 本局{ $points }分，含黑桃Q
play-seat-kitty = 收下了底牌
play-seat-total = 总分{ DIGITS($total) }
play-seat-side-total = 全队总分{ DIGITS($total) }
play-seat-stand-in = 机器人正在代打
play-seat-seconds = 还剩{ $seconds }秒
play-tag-partner = 搭档
play-tag-bot = 电脑
play-tag-away = 离线
play-tag-stand-in = 代打

## 手牌上方的一行

play-your-turn = 轮到你了
play-your-lead = 该你领出
play-rest-are-yours = 剩下的墩都归你
play-your-turn-no-points = 轮到你了，已经没有分牌了
play-no-points = 已经没有分牌了
play-paused = 已暂停
play-choose = 选{ $cards }张牌传给{ SEAT($who) }
play-choose-more = 再选{ $cards }张传给{ SEAT($who) }
play-ready = 可以传给{ SEAT($who) }了
play-tap-again = 再点一次出牌
play-from = 来自{ SEAT($who) }
play-takes-trick = { SEAT($who) }收下这一墩
play-finishing = 正在打完剩下的牌
play-no-pass = 这一局不传牌
play-warming-up = { SEAT($who) }正在热身…
play-choosing-moon = { SEAT($who) }正在选全收怎么计分
play-waiting-for = 等待{ AND(SEAT($who)) }
play-waiting-for-many = 等待{ $players }位玩家
play-watching = 你正在观战
play-pass = { shell-direction }传
play-finish = 自动打完

play-put-one-back = 已经选了{ $cards }张，请先放回一张
play-choose-first = 请先选{ $cards }张牌
play-choose-more-first = 请再选{ $cards }张牌
play-is-paused = 游戏已暂停
play-still-saving = 你的上一步还在保存
play-all-must-pass = 要等大家都传完牌
play-wait-for-trick = 请等这一墩收走
play-not-your-turn = 现在轮到{ SEAT($who) }

## 底牌

play-kitty = 底牌
play-kitty-points = { $points ->
    [0] 没有分
   *[other] { $points }分
}
play-kitty-for-first-trick = 桌上扣着{ $cards }张底牌，归收第一墩的人。
play-kitty-for-first-penalty = 桌上扣着{ $cards }张底牌，归最先吃分的人。
play-kitty-taken-unseen = { SEAT($who) }收下了底牌，没有亮出。
play-kitty-taken-seen = { $isCounted ->
    [true] { SEAT($who) }收下了底牌{ AND(CARD_NAME($cards)) }：{ play-kitty-points }。
   *[false] { SEAT($who) }收下了底牌{ AND(CARD_NAME($cards)) }。
}
play-kitty-takes = { $isCounted ->
    [true] { SEAT($who) }收下底牌：{ play-kitty-points }
   *[false] { SEAT($who) }收下底牌
}
play-kitty-took = { $isCounted ->
    [true] { SEAT($who) }收下了底牌：{ play-kitty-points }
   *[false] { SEAT($who) }收下了底牌
}
play-kitty-took-last = { $isCounted ->
    [true] { SEAT($who) }收下了上一局的底牌：{ play-kitty-points }
   *[false] { SEAT($who) }收下了上一局的底牌
}
play-kitty-secret = 别人看不到
play-kitty-secret-detail = 这一局结束前，别人看不到这些牌，也看不到里面的分。

## 上一墩

play-no-trick-yet = 这一局还没有人收过墩。
play-took-it = { $points ->
    [0] { SEAT($who) }收下了这一墩。
   *[other] { SEAT($who) }收下了这一墩，得{ $points }分。
}
play-passed-to = { shell-direction }传给了{ SEAT($who) }
play-tricks = { $tricks }墩

## 黑桃Q和全收

play-queen = { SEAT($who) }吃到了<strong>黑桃Q</strong>
play-moon = { SEAT($who) }<strong>全收了</strong>
play-moon-question = 这次全收怎么计分？
play-moon-add = { $hasPartners ->
    [true] 给对手加分
   *[false] 给其他人加分
}
play-moon-subtract = { $hasPartners ->
    [true] 给我们减分
   *[false] 给自己减分
}

## 比分

play-wins = { AND(SEAT($who)) }赢了！
play-share-the-win = { AND(SEAT($who)) }并列获胜
play-sides-share-the-win = { $sides }队并列获胜
play-shot-the-moon = { SEAT($who) }全收了
play-deal-over = 第{ $number }局结束
play-you-scored = 你得了{ $points }分
play-side-scored = 你方得了{ $points }分
play-clean-deal = 一分没吃
play-leads = { $playsOn ->
    [true] { AND(SEAT($who)) }领先，继续打
   *[false] { AND(SEAT($who)) }以{ DIGITS($total) }分领先
}
play-share-the-lead = { $playsOn ->
    [true] { AND(SEAT($who)) }并列领先，继续打
   *[false] { AND(SEAT($who)) }以{ DIGITS($total) }分并列领先
}
play-sides-share-the-lead = { $playsOn ->
    [true] { $sides }队并列领先，继续打
   *[false] { $sides }队以{ DIGITS($total) }分并列领先
}
play-twist = { $twist ->
    [halves] { AND(SEAT($who)) }：正好{ DIGITS($target) }分，总分减半。
    [zeroes] { AND(SEAT($who)) }：正好{ DIGITS($target) }分，总分清零。
   *[rebate] { AND(SEAT($who)) }：正好是整倍数，减{ DIGITS($rebate) }分。
}
play-one-deal = 只打这一局。
play-ends-after = 打完第{ $deals }局，总分最低者获胜。
play-ends-at = { $hasPartners ->
    [true] 有一队达到{ DIGITS($target) }分时，总分最低的一队获胜。
   *[false] 有人达到{ DIGITS($target) }分时，总分最低的人获胜。
}
play-rebate = 在此之前，总分正好涨到{ DIGITS($rebate) }的整倍数，就先减{ DIGITS($rebate) }分。
play-landing = { $landing ->
    [halves] 正好是{ DIGITS($target) }分则总分减半。
    [zeroes] 正好是{ DIGITS($target) }分则总分清零。
   *[wins] 正好是{ DIGITS($target) }分则直接获胜。
}
play-results = 结果
play-chart = 每局之后的总分走势图，最后是{ JOIN($totals, with: "，") }
play-chart-total = { $name } { DIGITS($total) }分
play-chart-target = 结束分{ DIGITS($target) }
play-waiting-for-deal = 等待下一局
play-next-deal = 下一局
play-watch-rematch = 观看下一场
play-rematch-ready = 下一场已经准备好，马上带你过去。
play-again = 再来一场

## 连不上牌桌时

play-finding = 正在查找牌桌…
play-reconnecting = 正在重新连接…
play-not-saved = 你的上一步还没保存，请不要关闭页面。
play-saved = 你的对局已保存。
play-blocked = 服务器有回应，但游戏的实时连接（WebSocket）被拦住了。请换个网络，或关闭VPN、代理和内容拦截器。如果你把服务器架在代理后面，请让代理放行WebSocket。
