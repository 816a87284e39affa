### Japanese. This translation is model-made, and no native speaker has checked it: corrections are welcome.
### Keys and arguments are those of en.ftl. Keep punctuation outside `**`, or the bold may not close.

language-name = 日本語

## Names

game-jaipur = ジャイプル
game-tsar = ツァーリ

name-diamond = ダイヤモンド
name-gold = 金
name-silver = 銀
name-cloth = 生地
name-spice = 香辛料
name-leather = 革
name-camel = ラクダ

name-artist = 画家
name-banker = 銀行家
name-cook = 料理人
name-duchess = 公爵夫人
name-envoy = 使者
name-farmer = 農民
name-guard = 衛兵
name-hunter = 狩人
name-inventor = 発明家
name-janitor = 掃除人
name-knight = 騎士
name-lawyer = 弁護士
name-monk = 修道士

floor-0 = 地下室
floor-1 = 職人
floor-2 = 商人
floor-3 = 役人
floor-4 = 高官
floor-5 = 貴族
floor-6 = 玉座

## Small words

counted = { $name }{ $count }枚
list-comma = 、
list-last = { $rest }と{ $last }
nothing = なし
nobody = なし
nameless = 名無し
computer-name = CPU{ $number ->
        [0] { "" }
       *[other] { "" }{ $number }
    }（{ $level ->
        [easy] よわい
       *[normal] ふつう
        [hard] つよい
    }）
stand-in-name = CPU（{ $name }の代打ち）
level-easy = よわい
level-normal = ふつう
level-hard = つよい
pace-live = リアルタイム（1手5分）
pace-slow = のんびり（1手1日）
pace-live-means = 持ち時間は1手5分。
pace-slow-means = 持ち時間は1手1日。
vetoes-two = 反対カードは各自2枚
vetoes-scaled = 人数に応じる：3人なら4枚、4人なら3枚、5人以上は2枚
vetoes-two-means = 反対カードは各自2枚。
vetoes-scaled-means = 反対カードは3人なら各自4枚、4人なら3枚、5人以上は2枚。
vote-yes = 賛成
vote-no = 反対

## Typed cards. Words are separated by spaces. Hiragana and katakana are read alike.

typed-and = と や および 及び そして それと あと プラス
typed-times = ✕ ✖ かける
typed-counter = 枚 まい 個 こ つ 頭 とう 匹 ひき びき ぴき カード を
typed-of = の
typed-filler = { "" }
typed-all = 全部 ぜんぶ 全て すべて
# From one upwards, separated by commas. A bare に, し or ご is too often something else.
typed-numbers = 一 いち ひとつ, 二 ふたつ にまい, 三 さん みっつ, 四 よん よっつ, 五 いつつ ごまい, 六 ろく むっつ, 七 なな ななつ
typed-endings = { "" }
typed-diamond = ダイヤ ダイア ダイアモンド 宝石 ほうせき
typed-gold = きん 金貨 きんか 黄金 金塊 ゴールド
typed-silver = ぎん 銀貨 ぎんか シルバー
typed-cloth = きじ 布 ぬの 布地 織物 おりもの 反物 絹 クロス
typed-spice = こうしんりょう スパイス 香料
typed-leather = かわ 皮 皮革 革製品 レザー
typed-camel = 駱駝 キャメル
typed-artist = がか 絵描き 絵師 芸術家 アーティスト
typed-banker = ぎんこうか 銀行員 バンカー
typed-cook = りょうりにん コック シェフ
typed-duchess = こうしゃくふじん 夫人 女公爵
typed-envoy = ししゃ 使節 特使
typed-farmer = のうみん 農夫 農家
typed-guard = えいへい 番兵 門番 ガード
typed-hunter = かりゅうど かりうど 猟師 ハンター
typed-inventor = はつめいか 発明者
typed-janitor = そうじにん 掃除夫 清掃員 用務員
typed-knight = きし ナイト
typed-lawyer = べんごし 法律家
typed-monk = しゅうどうし 修道僧 僧侶 モンク

typed-nothing = 名前が見つかりませんでした。候補から選ぶか、名前を入力してください。
typed-unknown = 「{ $text }」を読み取れませんでした。候補から選ぶか、表記を確かめてください。
typed-ambiguous = 「{ $text }」に当てはまるものが複数あります。もう少し続きを入力してください。
typed-bad-count = 「{ $text }」の枚数を読み取れませんでした。枚数はカードごとに1つ、1〜11で指定してください。
typed-whose-count = 「{ $text }」では、どちらのカードの枚数かわかりません。「、」で区切ってください。
typed-several = 「{ $text }」には名前が複数あります。ここでは1つだけ指定してください。
typed-too-long = 長すぎます。{ $limit }文字以内で入力してください。

## Buttons

button-accept = 受けて立つ
button-add-computer = CPUを追加
button-back = 戻る
button-board = 盤面を一番下へ移動
button-cancel = キャンセル
button-claim = 時間切れ勝ちにする
button-confirm = 決定
button-decline = 断る
button-earlier = ラウンドの最初
button-forget = データを削除
button-join = 参加
button-keep-playing = 続ける
button-later = ラウンドの最後
button-leave = 退席
button-manage = 卓の設定
button-next = 次へ
button-play = プレイ
button-refresh = 更新
button-rematch = 再戦
button-replay = リプレイ
button-resign = 投了
button-return = 席に戻る
button-review = 振り返り
button-rules = ルール
button-start = 開始
button-takeover = CPUに代打ちさせる
button-words = 盤面を文章で表示
menu-more = その他…
pick-table = 卓を選択
pick-language = 言語
pick-level = CPUの強さを選んでください。
pick-removal = 参加者を外す
which-table = 当てはまる卓が複数あります。どの卓ですか？

## Lobbies

lobby-heading = { $game }・参加者募集中
lobby-rematch = { $game }・再戦
lobby-seats = { $range ->
        [1] **参加者：{ $taken }/{ $most }人**
       *[other] **参加者：{ $taken }人**（{ $fewest }〜{ $most }人用）
    }
lobby-seated = ✅ { $name }
lobby-invited = ⏳ { $name }（招待中）
lobby-lapses = 始まらなければ{ $when }に締め切ります。
lobby-cancelled = この{ $game }の卓はキャンセルされました。
lobby-withdrawn = この{ $game }の招待は取り消されました。
lobby-declined = この{ $game }の招待は辞退されました。
lobby-lapsed = この{ $game }の卓は、始まらないまま締め切られました。
you-are-seated = { $place }の{ $game }の卓に着きました。ゲームが始まると、ここにカードが表示されます。
you-are-invited = この卓に招待されています。
you-left = この卓から退席しました。
you-were-removed = この卓を立てた人に、卓から外されました。
opened-here = このDMにゲームを用意しました。
opened-nowhere = DMを送れないため、ここではゲームを開けません。DMを許可するか、チャンネルで始めてください。
opened-there = { $place }に卓を用意しました。
challenge-me = 受けて立ちましょう！強さはどうしますか？

## A game in progress

round-begins = 第{ $round }ラウンドのカードが配られました。
your-turn = ▶️ **あなたの番です**。
their-turn = ▶️ { $name }の番です。
deadline = -# 期限：{ $when }
time-is-up = ⏰ { $names }は時間切れです。ほかの人が対応を決めるまでは、まだプレイできます。
seat-away = 🤖 { $name }の代わりにCPUがプレイしています。
seat-resigned = 🤖 { $name }が投了したため、CPUが席を引き継ぎました。
seat-stood-in = -# CPUが3手以上代打ちしたため、{ $name }の順位は自分でプレイした人より下になります。
dms-closed = -# DMを送れませんでしたが、問題ありません。盤面の**プレイ**からこのパネルを開けます。
board-moved = 盤面をチャンネルの一番下へ移動します。
resign-ends = この{ $game }のゲームを投了しますか？ゲームはすぐに終わり、あなたの負けになります。
resign-hands-over = この{ $game }のゲームを投了しますか？席は最後までCPUが引き継ぎ、あなたの順位は残っている全員より下になります。
resign-last-left = この{ $game }のゲームを終えますか？ほかの全員が投了しているため、ゲームはすぐに終わり、あなたの勝ちになります。

ping-invite = { $name }から{ $game }の挑戦状が届きました。
ping-rematch = { $name }から{ $game }の再戦の申し込みです。
ping-turn = { $game }：あなたの番です。{ $news }
ping-vote = { $game }：投票の時間です。{ $news }
ping-reminder = { $game }の卓が待っています。期限は{ $when }です。
ping-late = { $game }の卓で時間切れになった人がいます。このまま待つことも、その人抜きで進めることもできます。
ping-idle = この{ $game }の卓は長いあいだ動きがありません。誰もプレイしなければ{ $when }に終了します。

## Results

result-round = 第{ $round }ラウンドの結果
result-alt = 第{ $round }ラウンド終了時の盤面。秘密はすべて公開。得点はこのあとの文章に記載。
result-game = { $game }・最終結果
winners = 🏆 { $names }の{ $count ->
        [1] 勝利！
       *[other] 同点勝利！
    }
ended-resigned = { $names }が投了しました。
ended-claimed = { $names }の時間切れにより、勝敗が決まりました。
ended-closed = モデレーターがこの卓を終了しました。レートは変動しません。
ended-idle = 14日間動きがなかったため、この卓は終了しました。レートは変動しません。
ended-unreachable = チャンネルにもプレイヤーにも連絡できないため、この卓は終了しました。レートは変動しません。
ended-voided = モデレーターがこのゲームを無効にしました。レートにも戦績にも入りません。
placed = **{ $place }位 { $name }**
placed-resigned = 投了
placed-away = 終了時に離席中
placed-stood-in = CPUが3手以上代打ちしたため順位を繰り下げ
rating-now = レート{ $rating }（{ $change }）
unrated-unmoved = -# まだ1手もプレイしていない人がいたため、レートは変動しません。
unrated-short = -# 始まってすぐの終了のため、レートは変動しません。
unrated-repeated = -# 同じ2人がすでに1日で{ $games }回レート戦をしているため、レートは変動しません。

## Refusals

already-done = その操作はすでに済んでいます。
already-playing = ここではすでにそのゲームをプレイ中です。`/{ $game } board`で盤面を呼び出すか、別のチャンネルで始めてください。
already-started = そのゲームはすでに始まっています。
board-just-moved = 盤面は移動したばかりです。こちらにあります：{ $link }
busy-here = <@{ $user }>はここで同じゲームをプレイ中です。終わってから試すか、別のチャンネルやスレッドを使ってください。
challenge-bot = ほかのボットとは対戦できません。`/jaipur start`で`computer`を指定してみてください。
challenge-declined = <@{ $user }>には辞退されています。次に申し込めるのは<t:{ $when }:R>です。
challenge-in-dm = 対戦の申し込みはサーバーで行ってください。ここではCPUと対戦できます。
challenge-self = 自分とは対戦できません。`/jaipur start`で`computer`を指定してみてください。
challenge-unanswered = <@{ $user }>はこれまでの申し込みに応じていません。次に申し込めるのは<t:{ $when }:R>です。
challenges-off = <@{ $user }>は対戦の申し込みを受け付けていません。誰でも参加できる卓を立ててください。
computers-range = CPUの人数は{ $fewest }〜{ $most }人にしてください。
game-over = そのゲームは終了しています。
host-decides = それは卓を立てた人が決めます。その人に動きがなければ、<t:{ $when }:R>にあなたも操作できます。
join-first = まず卓に参加してください。
lobby-changed = 卓の状況が変わっていたため、今の操作は無効でした。もう一度選んでください。
member-unchecked = ここからは確認できませんでした。卓の盤面にあるボタンを使ってください。
missing-permissions = ここで卓を立てるには{ $names }の権限が必要です。このチャンネルでボットに許可するよう、モデレーターに頼んでください。
moderators-only = この操作には「サーバー管理」の権限が必要です。
no-such-button = そのボタンはもう使えません。
no-such-command = コマンドを読み取れませんでした。入力し直してください。
no-such-move = このゲームにそのような手はありません。
no-such-table = その卓はここには見つかりません。
no-table = 進行中のゲームがありません。`/{ $game } start`で卓を立てられます。
nobody-late = 時間切れの人はいません。
not-a-member = その卓のチャンネルには、もう参加できません。
not-away = すでに席に着いています。
not-finished = そのゲームはまだ終わっていません。
not-host = 卓を変更・キャンセルできるのは、立てた人だけです。退席はできます。
not-invited = その招待はほかの人宛てです。
not-saved = 保存できませんでした。何も変わっていませんので、もう一度お試しください。
not-seated = この卓には参加していません。
not-started = そのゲームはまだ始まっていません。
not-your-turn = あなたの番ではありません。
opening-limit = { $minutes }分間に{ $limit }卓を立てています。少し時間をおいてください。
opponent-and-computer = 対戦相手かCPUの、どちらか一方を選んでください。
overdue-first = 時間切れになった1手をCPUが打っています。少し待ってから、もう一度押してください。
person-limit = 参加中の卓が上限の{ $limit }卓に達しています。`/games list`で確認できます。
rematch-played = その再戦はすでに行われました。再戦の盤面にあるボタンを使ってください。
restarting = 再起動中です。何も変わっていませんので、少し待ってからお試しください。
server-limit = このサーバーの卓は上限の{ $limit }卓に達しています。
servers-only = ランキングやほかの人の戦績はサーバーごとの記録です。サーバーで実行してください。
stale = ゲームが先に進んでいたため、今の操作は無効でした。現在の状況はこちらです。
table-closed = その卓は終了しています。
table-damaged = その卓は記録が壊れているため、続けられません。新しいゲームは始められます。
table-full = その卓は満席です。
too-few = このゲームには{ $count }人以上必要です。参加者を待つか、CPUを追加してください。
too-quick = 少々お待ちください。前の操作を処理しています。
went-wrong = ボット側で問題が起きました。盤面を確かめてから、もう一度お試しください。
you-are-away = CPUが代打ちしています。まず席に戻ってください。
you-are-late = あなたの番で止まっています。まだプレイできます。
you-resigned = このゲームは投了済みです。

permission-view-channel = **チャンネルを見る**
permission-send-messages = **メッセージを送信**
permission-send-messages-in-threads = **スレッドでメッセージを送信**
permission-attach-files = **ファイルを添付**
permission-create-public-threads = **公開スレッドの作成**

## Jaipur

jaipur-pitch = ひとつの市場に商人がふたり。仕入れ、交換、売却を重ねて、「優秀の証」2つを目指しましょう。
jaipur-heading = ジャイプル・第{ $round }ラウンド
jaipur-cards = { NAMES($cards) }
jaipur-took = { $name }が{ NAMES($cards) }を取りました。
jaipur-exchanged = { $name }が{ NAMES($give) }を出して、{ NAMES($take) }を取りました。
jaipur-sold = { $name }が{ NAMES($cards) }を{ $rupees }ルピーで売りました。
jaipur-sold-bonus = { $name }が{ NAMES($cards) }を{ $rupees }ルピーで売り、ボーナストークンを獲得しました。
jaipur-your-hand = **手持ち**：{ $cards }
jaipur-sold-out = 売り切れ
jaipur-alt-hand = { $name }の手持ち：{ $cards }。
jaipur-alt-bonus-values = ボーナスの額：{ $bonuses }。
jaipur-alt-market = 市場：{ $cards }。山札：{ $deck }枚。
jaipur-alt-tokens = トークン（上から順）：{ $piles }。
jaipur-alt-bonuses = ボーナストークンの残り：3枚売却用が{ $three }、4枚用が{ $four }、5枚用が{ $five }。
jaipur-alt-trader = { $name }：{ $rupees }ルピー、ボーナス{ $bonuses }枚、手札{ $cards }枚、ラクダ{ $camels }枚、優秀の証{ $seals }個。
jaipur-end-piles = 3種類の商品が売り切れました。
jaipur-end-deck = 山札が尽き、市場を補充できなくなりました。
jaipur-takings = { $name }：商品{ $goods }＋ボーナス{ $bonuses }＋ラクダ{ $camels }＝**{ $rupees }**
jaipur-seal = 🏅 { $name }が{ $seals ->
        [1] 優秀の証
       *[other] 2つ目の優秀の証
    }を獲得しました{ $by ->
       *[rupees] 。
        [bonuses] （ルピーが同点のため、ボーナストークンの枚数で決着）。
        [tokens] （ルピーもボーナストークンも同数のため、商品トークンの枚数で決着）。
        [second] （すべて同点のため、後手の勝ち）。
    }
jaipur-totals = 優秀の証{ $seals }個（各ラウンドのルピー：{ $rupees }）

jaipur-button-take = { NAME($card) }を取る
jaipur-button-camels = ラクダ{ $count }枚を取る
jaipur-button-sell = { NAMES($cards) }を売る：{ $rupees }
jaipur-button-sell-bonus = { NAMES($cards) }を売る：{ $rupees }＋ボーナス
jaipur-button-exchange = 交換する
jaipur-button-fewer = 一部だけ売る
jaipur-pick-sale = 一部だけ売って、残りは手札に残します：
jaipur-pick-take = 取る商品を{ $count }枚以上…
jaipur-pick-give = 出すカードを{ $count }枚…
jaipur-exchange-first = 市場から取る商品を選んでください。
jaipur-exchange-second = 次に、{ NAMES($cards) }の代わりに出すカードを{ $count }枚選んでください。
jaipur-exchange-preview = **{ NAMES($give) }**を出して、**{ NAMES($take) }**を取りますか？
jaipur-cannot-pay = 出せるカードか手札の空きが足りないため、{ NAMES($cards) }は取れません。選び直してください。

jaipur-camels-together = ラクダは全部まとめて取ります。
jaipur-camels-count = ラクダは全部まとめて取ります。市場には{ $count }枚あります。
jaipur-camels-unsold = ラクダは売れません。交換に出すことはできます。
jaipur-exchange-camels = 交換ではラクダを出せますが、取ることはできません。
jaipur-exchange-large = 市場のカードは5枚なので、交換できるのは5枚までです。
jaipur-exchange-limit = 交換が{ $limit }回続いたので、次は交換以外の手を選んでください。
jaipur-exchange-overfull = 商品が{ $count }枚になってしまいます。手札は7枚までです。
jaipur-exchange-same = { NAME($card) }を取りながら、同じ商品を出すことはできません。
jaipur-exchange-single = 交換は2枚以上で行います。1枚だけなら、そのまま取れます。
jaipur-exchange-uneven = 取るのが{ $taken }枚、出すのが{ $given }枚になっています。枚数をそろえてください。
jaipur-hand-full = 手札が上限の7枚です。売るか、交換するか、ラクダを取ってください。
jaipur-hand-lacks = { $has ->
        [0] { NAME($card) }を持っていません。
       *[other] { NAME($card) }が足りません。手持ちは{ $has }枚です。
    }
jaipur-market-lacks = { $has ->
        [0] 市場に{ NAME($card) }はありません。
       *[other] 市場の{ NAME($card) }は{ $has }枚しかありません。
    }
jaipur-sell-nothing = 1枚以上売ってください。
jaipur-sell-pairs = { NAME($card) }は2枚以上まとめて売る必要があります。手持ちは{ $has }枚です。
jaipur-take-one = 商品は1枚ずつ取ります。複数取るには`/jaipur exchange`を使ってください。
jaipur-two-counts = 異なる枚数が2つ指定されています。どちらか一方にしてください。

jaipur-move-take = { NAME($card) }を取る
jaipur-move-camels = ラクダを取る
jaipur-move-exchange = { NAMES($give) }を出して{ NAMES($take) }を取る
jaipur-move-sell = { NAMES($cards) }を売る
jaipur-review-title = 勝率の推移
jaipur-review-alt = 1手ごとの両者の勝率のグラフ。{ $name }の勝率は最低{ $lowest }%、最高{ $highest }%。
jaipur-review-slips = **損の大きかった手**（その時点でわかっていた情報だけで判定）：
jaipur-review-clean = CPUから見て、改善できる手はありませんでした。
jaipur-review-slip =
    { "**" }{ $number }.** 第{ $round }ラウンド。あなたの手は「{ $played }」。CPUなら「**{ $better }**」で、ラウンドの勝率が{ $cost }%上がります。
    -# 手持ち：{ $hand }。市場：{ $market }。

jaipur-rules-1-title = ゲームの目的
jaipur-rules-1-alt = 7種類のカード。6種類の商品とラクダ。
jaipur-rules-1 =
    あなたは2人の商人のひとりです。市場で商品を集め、売ってルピーを稼ぎましょう。多く稼いだほうがそのラウンドの**優秀の証**を獲得し、先に2つ集めれば勝ちです。

    ダイヤモンド・金・銀は高価で、生地・香辛料・革は安価です。**ラクダ**は売れませんが、交換に使えます。

    手札は相手に見せず、**商品7枚**まで持てます。ラクダは群れに置くので、手札には数えません。

    手番では、**取る**か**売る**かのどちらかを行います。
jaipur-rules-2-title = カードを取る
jaipur-rules-2-alt = 商品を1枚取る、ラクダをすべて取る、複数のカードを交換する、の3通り。
jaipur-rules-2 =
    市場の5枚からカードを取る方法は3通りです。
    - **商品を1枚取る**：空いた場所は山札から補充します。
    - **ラクダをすべて取る**：山札から補充するので、新しい商品は相手が先に選べます。
    - **交換する**：商品を2枚以上取り、同じ枚数の商品やラクダを出します。ラクダは取れません。取る商品と同じ種類を出すこともできません。

    -# 独自ルール：交換が100回続いたら、次は交換以外の手を選ばなければなりません。
jaipur-rules-3-title = 商品を売る
jaipur-rules-3-alt = 1種類の商品を売り、その山の上からトークンを取る。まとめて売るとボーナストークンも付く。
jaipur-rules-3 =
    { "**" }1種類**の商品を好きな枚数売り、同じ数のトークンをその山の上から取ります。高いトークンからなくなるので、早く売るほど得です。

    ダイヤモンド・金・銀は、**2枚以上**まとめないと売れません。

    たくさん売ると秘密の**ボーナス**がもらえるので、ためる価値もあります。
    - 3枚：1〜3ルピー
    - 4枚：4〜6ルピー
    - 5枚以上：8〜10ルピー

    -# 独自ルール：トークンの山が空の商品も売れます。ボーナスの山が空なら、ボーナスはもらえません。
jaipur-rules-4-title = 勝敗
jaipur-rules-4-alt = 3つの山が空になるとラウンド終了。多く稼いだ商人が優秀の証を獲得する。
jaipur-rules-4 =
    トークンの**山が3つ空になる**か、山札から市場を補充できなくなると、ラウンドはただちに終わります。

    ラクダの群れが大きいほうは**5ルピー**を得ます。これに商品とボーナスを合計し、多いほうが優秀の証を獲得します。同点ならボーナストークンの枚数、次に商品トークンの枚数で決めます。

    その後すべて配り直し、負けたほうから始めます。**優秀の証2つで勝利**です。盤面の**プレイ**を押すと、手札を見て手を選べます。

    -# 独自ルール：すべて同点なら、そのラウンドは後手の勝ちです。ジャイプルの作者はSébastien Pauchonです。

## Tsar

tsar-pitch = 3〜6人の策士が秘密のお気に入りを城の上へと押し上げ、誰を即位させるかを投票で決めます。
tsar-heading = ツァーリ・ラウンド{ $round }/{ $rounds }
tsar-placed = { $name }が{ NAME($courtier) }を{ $floor }階に配置しました。
tsar-promoted = { $name }が{ NAME($courtier) }を{ $floor }階に昇進させました。
tsar-enthroned = { $name }が{ NAME($courtier) }を玉座に進めました。
tsar-vetoed = { NAME($courtier) }は落選しました。{ $names }が反対、ほかは賛成でした。
tsar-vetoed-by-all = { NAME($courtier) }は全員の反対で落選しました。
tsar-crowned = 👑 全員の賛成で、{ NAME($courtier) }がツァーリに即位しました。
tsar-ballot = 🗳️ **{ NAME($courtier) }を即位させますか**？{ $players }人中{ $voted }人が投票済みです。
tsar-your-favourites = ❤️ **あなたのお気に入り**：{ $courtiers }
tsar-your-vetoes = 残りの反対カード：**{ $count }枚**
tsar-if-crowned = { NAME($courtier) }が即位すると、このラウンドのあなたの得点は**{ $points }点**です。
tsar-you-voted = あなたは**{ $choice ->
       *[yes] 賛成
        [no] 反対
    }**に投票しました。
tsar-alt-list = { $name }のお気に入り：{ $courtiers }。反対カード残り{ $vetoes }枚。
tsar-alt-floor = { $floor }（{ $points }点）：{ $courtiers }。
tsar-alt-unplaced = 未配置：{ $courtiers }。
tsar-alt-out = 落選：{ $courtiers }。
tsar-alt-totals = 確定した得点：{ $totals }。
tsar-score = { $name }：{ $sum } = **{ $score }**（合計{ $total }）
tsar-score-zero = { $name }：{ $sum } = 0、最終ラウンドなので**{ $score }**（合計{ $total }）
tsar-totals = { $rounds } = **{ $total }**
tsar-totals-tied = { $rounds } = **{ $total }**（同点判定：お気に入り6人のうち{ $kept }人が落選せず）

tsar-prompt-place = 配置する廷臣を選んでください。
tsar-prompt-floor = { NAME($courtier) }を何階に配置しますか？
tsar-prompt-promote = 1つ上の階に昇進させる廷臣を選んでください。
tsar-prompt-throne = **{ NAME($courtier) }**を玉座に進めますか？進めると全員で投票します。
tsar-prompt-vote = 秘密投票です。あとから変更はできません。

tsar-already-placed = { NAME($courtier) }はすでに{ $floor }階にいます。
tsar-already-voted = すでに投票済みです。変更はできません。
tsar-floor-closed = 廷臣を配置できるのは1〜4階です。
tsar-floor-full = { $floor }階は満員です（定員4人）。
tsar-no-election = 今は投票中ではありません。
tsar-no-vetoes = このラウンドの反対カードは使い切ったので、賛成にしか投票できません。
tsar-one-courtier = 廷臣はそれぞれ1人だけです。数を付けずに指定してください。
tsar-place-first = まだ配置の途中です。`/tsar place`を使ってください。
tsar-placing-over = 配置は終わりました。`/tsar promote`を使ってください。
tsar-vote-first = 投票中です。`/tsar vote`を使ってください。
tsar-voted-out = { NAME($courtier) }は落選し、このラウンドから外れました。

tsar-review-title = 得点の推移
tsar-review-alt = 1手ごとの全員の得点のグラフ。反対票の位置に印付き。
tsar-review-legend = 線は、その時点でラウンドが終わった場合の各自の得点です。×はその人の反対票です。
tsar-review-resigned = 「!」は投了の位置です。
tsar-review-seat = { $name }：{ $points }点、使った反対カード{ $vetoes }枚

tsar-rules-1-title = ゲームの目的
tsar-rules-1-alt = 城の各階とその得点。地下室の0点から玉座の10点まで。
tsar-rules-1 =
    13人の廷臣が城を上っていきます。ラウンドごとに、**お気に入り6人**の秘密のリストが配られます。お気に入りは、ほかのプレイヤーと重なることもあります。

    ツァーリが即位すると、お気に入りのいる階がそれぞれ得点になります。地下室は**0点**、その上は**1〜5点**、玉座は**10点**です。

    { "**" }3ラウンド**の合計点が最も高い人の勝ちです。誰がお気に入りかを悟られないように、上へ押し上げましょう。
tsar-rules-2-title = 配置と昇進
tsar-rules-2-alt = 廷臣を1〜4階のどこかに配置し、その後1階ずつ昇進させる。
tsar-rules-2 =
    まずは**配置**です。順番に、好きな廷臣を1〜4階に置きます。各自が置くのは、3人プレイなら4人、4人プレイなら3人、それ以上なら2人です。残りは地下室から始めます。

    次は**昇進**です。手番では必ず、廷臣1人を1つ上の階に上げます。パスすることも、下げることもできません。

    1〜5階の定員はそれぞれ**4人**で、満員の階には上がれません。
tsar-rules-3-title = 選挙
tsar-rules-3-alt = 玉座に着いた廷臣と、賛成カード・反対カード。
tsar-rules-3 =
    廷臣が玉座に着いたら、**全員で秘密投票**を行います。
    - **全員が賛成**：その廷臣がツァーリに即位し、得点を計算します。
    - **1人でも反対**：その廷臣は落選してラウンドから外れ、昇進を続けます。

    賛成は何度でも出せます。**反対カードは各ラウンド2枚**だけで、出すたびに減ります（枚数を人数に応じて変える設定では、少人数だと増えます）。

    誰がどちらに投票したかは一度だけ公開されます。誰が反対カードを使い切ったかは盤面に出ないので、覚えておきましょう。
tsar-rules-4-title = 得点計算
tsar-rules-4-alt = お気に入り6人。それぞれのいる階が得点になる。
tsar-rules-4 =
    全員のリストを公開します。お気に入りのいる階がそれぞれ得点になり、落選した廷臣は0点です。その後、新しいリストが配られ、反対カードも戻ります。

    { "**" }第3ラウンド**に限り、**ちょうど0点なら33点**（最高点）になります。

    合計点が最も高い人の勝ちです。同点なら、第3ラウンドで落選しなかったお気に入りの多い人が勝ちます。盤面の**プレイ**を押すと、リストを見て手を選べます。

    -# 独自ルール：それも同じなら、勝利を分け合います。ツァーリの原作はStefano Lupertoの『Viva il Re!』です。

## Records

list-heading = 参加中の卓
list-empty = 参加中の卓はありません。`/jaipur start`か`/tsar start`で卓を立てられます。
list-awaited = **あなたの番**
list-away = **席に戻れます**
list-claim = **勝ちにできます**
list-takeover = **時間切れの人あり**
list-invited = **招待されています**
list-running = 相手待ち
list-lobby = 開始前
list-open = パネルを開く
stats-heading = { $name }の戦績
stats-none = 対戦記録はまだありません。
stats-rated = レート**{ $rating }**・{ $games }戦{ $wins }勝
stats-provisional = レート**{ $rating }**（暫定）・{ $games }戦{ $wins }勝
stats-computer = 対CPU（{ $level ->
        [easy] よわい
       *[normal] ふつう
        [hard] つよい
    }）：{ $games }戦{ $wins }勝
stats-duel = あなたから見た直接対決：{ $ahead }勝{ $behind }敗{ $level }分
stats-unranked = -# モデレーターにより、ランキングから除外されています。
stats-in-dms = このDM
stats-other-server = ボットが退出したサーバー
stats-more-servers = -# ほかのサーバーの戦績は、そのサーバーで確認してください。
stats-chart = { $game }のレート
stats-chart-alt = { $title }：{ $first }から{ $last }へ。最高は{ $best }。
top-heading = { $game }・サーバーランキング
top-empty = ここで終了したレート戦はまだありません。
top-row = **{ $place }位** { $name }・**{ $rating }**・{ $games }戦
top-provisional = **{ $place }位** { $name }・{ $rating }（暫定）・{ $games }戦
replay-none = あなたのゲームにもこのチャンネルにも、終了したものは見つかりませんでした。
replay-which = どのゲームのリプレイを見ますか？
replay-heading = { $game }のリプレイ・{ $step }/{ $steps }
review-heading = { $game }の振り返り

## Preferences and settings

language-auto = 自動
prefs-heading = 個人設定
pref-pings = 通知：{ $on ->
        [1] オン
       *[0] オフ
    }
pref-dms = DM：{ $on ->
        [1] オン
       *[0] オフ
    }
pref-words = 盤面を文章で表示：{ $on ->
        [1] オン
       *[0] オフ
    }
pref-challenges = 対戦の申し込み：{ $on ->
        [1] オン
       *[0] オフ
    }
pref-pings-means = **通知**：あなたの番が来たらメンションでお知らせします。
pref-dms-means = **DM**：卓ごとのパネルをDMに送ります。オフのときは盤面の**プレイ**を使ってください。
pref-words-means = **盤面を文章で表示**：スクリーンリーダー向けに、あなた専用のメッセージの画像を文章に置き換えます。
pref-challenges-means = **対戦の申し込み**：ほかの人からの挑戦や再戦の招待を受け付けます。
forget-question = **あなたのデータを削除しますか**？参加中のゲームはすべて投了になります。個人設定とレートは削除され、過去のゲームでは匿名になります。元には戻せません。
forget-done = 削除しました。あなたの名前もIDも、もう保存されていません。
forget-done-soon = 削除しました。ちょうどバックアップの作成中のため、ファイルに残る最後の痕跡はその終了後に消えます。
forget-not = 何も変更していません。
settings-heading = このサーバーの設定
settings-language = 盤面の言語：**{ $language }**
settings-openers = 卓を立てた人の言語
settings-pace = 標準のペース：**{ $pace }**
settings-threads = 卓ごとのスレッド：**{ $on ->
        [1] オン
       *[0] オフ
    }**
settings-note = 設定は新しい卓から適用されます。このコマンドのオプションで変更できます。
close-which = どの卓を終了しますか？選ぶとすぐに終了します。自分がプレイ中の卓は、あなたの投了として扱われます。
close-none = このサーバーに、該当する卓は見つかりませんでした。
close-done = 卓を終了しました。レートは変動しません。
close-own = 卓を終了しました。あなたが参加していた卓なので、投了として扱われます。
void-which = どのゲームを無効にしますか？
void-none = このサーバーの戦績に、該当するゲームは見つかりませんでした。
void-question = **このゲームを無効にしますか**？戦績から外れ、レートの変動も取り消されます。元には戻せません。
void-done = ゲームを無効にしました。
void-not-counted = そのゲームは戦績に入っていないため、無効にするものはありません。
void-own-loss = 自分が参加して勝てなかったゲームは無効にできません。ほかのモデレーターに頼んでください。
unrank-done = <@{ $user }>をこのサーバーのランキングから除外しました。`undo`オプションで戻せます。
unrank-undone = <@{ $user }>をこのサーバーのランキングに戻しました。
unrank-unknown = <@{ $user }>はこのサーバーでプレイしたことがありません。
help-lead = **start**で卓を立て、盤面の**プレイ**を押してください。どの手もボタンで選べるので、ほかのコマンドは使わなくても遊べます。
help-games = **あなたのゲーム**
help-games-admin = **モデレーター向け**
help-rules = { $game }のルール

## Commands: at most 100 characters each

command-board = 盤面をチャンネルの一番下に出し直す
command-rules = 短い4ページでルールを覚える
command-resign = 投了する（確認あり）
command-jaipur = ジャイプル：2人用の商売対決
command-jaipur-start = 卓を立てる、誰かに挑戦する、またはCPUと対戦する
command-jaipur-take = 商品を1枚、またはラクダをすべて取る
command-jaipur-exchange = 市場の商品2枚以上を、自分の商品やラクダと交換する
command-jaipur-sell = 1種類の商品を売る
command-jaipur-hand = 手札と選べる手を自分だけに表示する
command-tsar = ツァーリ：秘密のお気に入りと秘密投票のゲーム（3〜6人用）
command-tsar-start = 卓を立てる
command-tsar-place = 廷臣を1〜4階に配置する
command-tsar-promote = 廷臣を1つ上の階に昇進させる
command-tsar-vote = 玉座の廷臣の即位に秘密で投票する
command-tsar-favourites = お気に入りと選べる手を自分だけに表示する
command-games = 参加中の卓、戦績、個人設定
command-games-list = 参加中の卓を、自分の番のものから順に表示する
command-games-stats = メンバーの戦績とレートを見る
command-games-top = このサーバーのランキングを見る
command-games-replay = 終了したゲームを1手ずつ見る
command-games-prefs = 言語、通知、DM、対戦の申し込み、盤面の文章表示を設定する
command-games-forget = 保存されている自分のデータをすべて削除する（確認あり）
command-games-help = このボットでできること
command-games-admin = このサーバーでのDurbarの管理
command-games-admin-settings = このサーバーの言語、ペース、スレッドの設定を確認・変更する
command-games-admin-close = このサーバーの卓を終了する
command-games-admin-void = 終了したゲームを戦績とレートから取り消す（確認あり）
command-games-admin-unrank = メンバーをこのサーバーのランキングから除外する
option-opponent = 対戦を申し込むメンバー
option-computer = この強さのCPUと対戦する
option-pace = 1手の持ち時間
option-card = 市場の商品、またはラクダ
option-take = 取る商品（例：金2枚、銀）
option-give = 出すカード（例：ラクダ2枚、革）
option-goods = 売る商品
option-count = 枚数（省略するとすべて）
option-computers = 参加させるCPUの人数
option-vetoes = 各ラウンドで1人が持つ反対カードの枚数
option-courtier = 対象の廷臣
option-floor = 配置する階（1〜4）
option-choice = 賛成は即位を認め、反対は反対カードを1枚使う
option-member = 戦績を見るメンバー（省略すると自分）
option-game = 対象のゲーム
option-my-language = 自分専用のメッセージの言語
option-pings = 自分の番が来たら通知を受け取る
option-dms = 卓ごとのパネルをDMで受け取る
option-words = 画像の代わりに文章で表示する（スクリーンリーダー向け）
option-challenges = 挑戦や再戦の招待を受け付ける
option-server-language = 盤面と結果の言語
option-default-pace = ペースを指定しなかった卓のペース
option-threads = 卓ごとにスレッドを作る
option-table = 終了する卓（プレイヤー名を入力）
option-finished-table = 無効にするゲーム（プレイヤー名を入力）
option-unranked-member = ランキングから除外するメンバー
option-undo = 除外を取り消してランキングに戻す

## Words on pictures. A line break here is one there; tests/test_pictures.py says what does not fit.

picture-player = プレイヤー{ $number }
picture-round = ラウンド{ $number }
picture-deck = 山札 { $count }枚
picture-new = 新着
picture-sold-out = 売り切れ
picture-market = 市場
picture-market-opens = 市場が開きました
picture-took = 獲得
picture-swapped = 交換
picture-sold = 売却
picture-no-goods = 手札はありません
picture-bonuses = ボーナス
picture-goods-tokens = 商品トークン ×{ $count }
picture-herd = ラクダの群れ ×{ $count }
picture-wins-seal = 優秀の証を獲得
picture-by-rupees = ルピーの多い商人の勝ち
picture-by-bonuses = 同点：ボーナストークンの枚数で決着
picture-by-tokens = 同点：商品トークンの枚数で決着
picture-by-second = 同点：後手の勝ち
picture-goal =
    多く稼げば
    優秀の証
picture-take-one = 商品を1枚取る
picture-take-camels = ラクダをすべて取る
picture-exchange = 2枚以上を交換する
picture-cards-sold = { $count }枚の売却
picture-in-twos = 売るときは2枚以上
picture-piles-empty = 3種類が売り切れるか…
picture-deck-empty = …市場を補充できないと終了
picture-larger-herd = 群れが大きいほうに5ルピー
picture-two-seals = 優秀の証2つで勝利
picture-round-of = ラウンド{ $number }/{ $rounds }
picture-placement = 配置
picture-ascent = 昇進
picture-election = 選挙
picture-over = ゲーム終了
picture-voted =
    { $players }人中{ $count }人が
    投票済み
picture-vetoed =
    前回の投票
    { $name }
picture-long-live =
    ツァーリ
    万歳！
picture-voted-out = 落選
picture-no-cards = 反対カード
picture-favourites = お気に入り
picture-this-round = 今回
picture-total = 合計
picture-secret-list = 秘密のお気に入り6人
picture-all-yes = 全員賛成で即位
picture-any-no = 1人でも反対なら落選
picture-each-scores = お気に入りのいる階が得点になる
picture-last-zero =
    第3ラウンドで
    ちょうど0点なら
