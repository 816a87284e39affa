### Jaipur in Japanese. The notes in render/catalogues/ja.ftl hold here too.

## Names

game-jaipur = ジャイプル

name-diamond = ダイヤモンド
name-gold = 金
name-silver = 銀
name-cloth = 生地
name-spice = 香辛料
name-leather = 革
name-camel = ラクダ

## Typed cards. Words are separated by spaces. Hiragana and katakana are read alike.

typed-diamond = ダイヤ ダイア ダイアモンド 宝石 ほうせき
typed-gold = きん 金貨 きんか 黄金 金塊 ゴールド
typed-silver = ぎん 銀貨 ぎんか シルバー
typed-cloth = きじ 布 ぬの 布地 織物 おりもの 反物 絹 クロス
typed-spice = こうしんりょう スパイス 香料
typed-leather = かわ 皮 皮革 革製品 レザー
typed-camel = 駱駝 キャメル

## Play

jaipur-pitch = ひとつの市場に商人がふたり。仕入れ、交換、売却を重ねて、「優秀の証」2つを目指しましょう。
jaipur-heading = ジャイプル・第{ $round }ラウンド
jaipur-heading-single = ジャイプル・1ラウンド勝負
pick-length = マッチか1ラウンド勝負か
length-match = マッチ（優秀の証2つ先取）
length-round = 1ラウンド勝負（約10分）
length-match-means = 優秀の証を2つ取れば勝ち。
length-round-means = 1ラウンドで決着。
jaipur-cards = { NAMES($cards) }
jaipur-took = { $name }が{ NAMES($cards) }を取りました。
jaipur-exchanged = { $name }が{ NAMES($give) }を出して、{ NAMES($take) }を取りました。
jaipur-sold = { $name }が{ NAMES($cards) }を{ $rupees }ルピーで売りました。
jaipur-sold-bonus = { $name }が{ NAMES($cards) }を{ $rupees }ルピーで売り、ボーナストークンを獲得しました。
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
jaipur-last-hand = -# { $name }の残り：{ $cards }。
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
jaipur-memory-heading = { "**" }すべて覚えていれば**
jaipur-memory-hand = { $name }が表向きに取り、まだ持っているカード：{ $cards }。不明なカード：{ $unknown }枚。
jaipur-memory-good = { $card }：売却済み{ $sold }、未確認{ $unseen }
jaipur-memory-camels = { $card }：未確認{ $unseen }
jaipur-memory-unseen = -# 未確認のカードは、山札か、手札の不明なカードの中にあります。

jaipur-button-take = { NAME($card) }を取る
jaipur-button-all-camels = ラクダ
jaipur-button-camels = ラクダ{ $count }枚を取る
jaipur-button-sell = { NAMES($cards) }を売る：{ $rupees }
jaipur-button-sell-bonus = { NAMES($cards) }を売る：{ $rupees }＋ボーナス
jaipur-button-exchange = 交換する
jaipur-button-selling = 売る
jaipur-button-pick-take = +{ $count ->
        [0] { "" }
       *[other] { $count }
    } { $card }
jaipur-button-pick-give = −{ $count ->
        [0] { "" }
       *[other] { $count }
    } { $card }
jaipur-button-pick-take-words = { NAME($card) }を取る：{ $count }枚選択中
jaipur-button-pick-give-words = { NAME($card) }を出す：{ $count }枚選択中
jaipur-pick-sale = 売る商品を選んでください。数字は得られるルピーです。
jaipur-prompt = 取る・売る・交換から選びます。
jaipur-prompt-full = 手札がいっぱいで、商品は取れません。
jaipur-taking = { "**" }+ 取る**：{ $cards }
jaipur-giving = { "**" }− 出す**：{ $cards }
jaipur-pick-more-take = -# 取る商品をあと{ $count }枚選んでください。
jaipur-pick-more-give = -# 出す商品をあと{ $count }枚選んでください。
jaipur-pick-no-room = -# 手札は7枚まで。あと{ $count }枚出します。
jaipur-pick-instead = -# ラクダの代わりに商品も出せます。
jaipur-pick-done = -# 商品を押すと変更できます。
jaipur-ask-take = { "**" }{ NAMES($cards) }**を取りますか？
jaipur-ask-exchange = **{ NAMES($give) }**を出して、**{ NAMES($take) }**を取りますか？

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
jaipur-review-alt = { $name }の1手ごとの勝率のグラフ。最低{ $lowest }%、最高{ $highest }%。
jaipur-review-means = -# %はそのラウンドの勝率です。運には、配られたカード、めくられたカード、ボーナストークンを含みます。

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
jaipur-rules-5-title = 盤面の見方
jaipur-rules-5-alt = 商人の札のアイコン：ルピー、ボーナストークン、手札、ラクダ、優秀の証。
jaipur-rules-5 =
    それぞれの商人の札には、お互いに見える数が並びます。札の下にあるのが自分の手札です。

    各商品の横には残りのトークンが、もらえる順に並びます。**新着**の印は、直前の手で市場に出たカードです。

    これまでの手と、相手が表向きに取ったカードは、**履歴**で確認できます。

## Commands, with an attribute for each option: at most 100 characters each

command-jaipur = ジャイプル：2人用の商売対決
command-jaipur-take = 商品を1枚、またはラクダをすべて取る
    .card = 市場の商品、またはラクダ
command-jaipur-exchange = 市場の商品2枚以上を、自分の商品やラクダと交換する
    .take = 取る商品（例：金2枚、銀）
    .give = 出すカード（例：ラクダ2枚、革）
command-jaipur-sell = 1種類の商品を売る
    .goods = 売る商品
    .count = 枚数（省略するとすべて）
command-jaipur-hand = 手札と選べる手を自分だけに表示する
command-jaipur-daily = 今日の1ラウンド。全員同じ配りでCPU（つよい）に挑む

## Words on pictures. A line break here is one there; a test says what does not fit.

picture-round = ラウンド{ $number }
picture-streak = { $count }日連続
picture-deck = 山札 { $count }枚
picture-deck-name = 山札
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
picture-means-rupees = 商品トークンで得たルピー
picture-means-bonuses = ボーナストークンの枚数（額は秘密）
picture-means-cards = 手札の商品の枚数（7枚まで）
picture-means-camels = 群れのラクダの枚数
picture-means-seals = 優秀の証（2つで勝利）

## Advice

jaipur-advice-worse = 「{ $move }」：最善手よりラウンドの勝率が約{ $percent }%下がります。
jaipur-against-camels = 新しいカード{ $count }枚を相手が先に選べます。
jaipur-why-ends = これでラウンドが終わります。
jaipur-why-bonus = { $rupees }ルピーとボーナストークンが手に入ります。
jaipur-why-first = { NAMES($cards) }以上を持つ相手より先に売れます。
jaipur-why-last-token = { NAME($card) }の最後の{ $rupees }のトークンを取れます。
jaipur-why-sale = { $rupees }ルピーが手に入り、相手に新しいカードも見せません。
jaipur-why-room = 手札に空きができ、相手に新しいカードも見せません。
jaipur-why-set = { NAMES($cards) }になり、ボーナスに届きます。
jaipur-why-worth = { NAMES($cards) }になり、今なら{ $rupees }ルピーで売れます。
jaipur-why-deny = { NAMES($cards) }以上を持つ相手に、そのカードを渡しません。
jaipur-why-top = その商品の次のトークンは{ $rupees }ルピーです。
jaipur-why-one-card = 相手に見せる新しいカードは1枚だけです。
jaipur-why-richer = 今のトークンで数えると、手札の価値が{ $before }から{ $after }に上がります。
jaipur-why-no-card = 山札を1枚もめくらずに済みます。
jaipur-why-rival-full = 相手は手札がいっぱいで、新しい商品をそのまま取ることはできません。
jaipur-why-herd = ラクダが{ $mine }対{ $theirs }で相手を上回ります。
jaipur-why-camels = ラクダが{ $count }頭になり、交換の支払いに使えます。

## The lesson

jaipur-lesson-1 = 商品を集めて売り、ルピーを稼ぐゲームです。一番上の5枚が市場、一番下があなただけに見える手札（商品は7枚まで）です。
jaipur-lesson-1-words = 市場の5枚から商品を集めて売り、ルピーを稼ぐゲームです。手札はあなただけに見え、商品は7枚までです。
jaipur-lesson-2 = 市場は右上の山札から補充され、新しいカードには印が付きます。ラクダはまとめて取り、手札の横の群れに加えます。
jaipur-lesson-2-words = 市場は山札から補充されます。ラクダはまとめて取り、手札とは別の群れに加えます。
jaipur-lesson-3 = 交換なら2枚以上の商品を一度に取れます。同じ枚数の商品かラクダで支払います。
jaipur-lesson-4 = 丸いトークンは商品の値段で、先に売るほど高く売れます。ダイヤモンド、金、銀は2枚以上まとめて売ります。
jaipur-lesson-4-words = 各商品のトークンがその値段で、先に売るほど高く売れます。ダイヤモンド、金、銀は2枚以上まとめて売ります。
jaipur-lesson-5 = 同じ商品を3枚、4枚、5枚以上売ると、右の3つの山から秘密のボーナストークンも得られます。枚数が多いほど高額です。
jaipur-lesson-5-words = 同じ商品を3枚、4枚、5枚以上売ると、秘密のボーナストークンも得られます。枚数が多いほど高額です。
jaipur-lesson-6 = 商人の札には、左からルピー、ボーナストークン（?）、手札の商品、ラクダの数が並びます。矢印は手番、輪は優秀の証の置き場です。
jaipur-lesson-6-words = 各商人の行には、ルピー、ボーナストークン、手札、ラクダ、優秀の証の数があります。手札の中身とボーナスの価値は本人しか知りません。
jaipur-lesson-7 = 続きを代わりに進めました。山札が尽きるか3種類の商品が売り切れるとラウンド終了で、すでに2種類が売り切れです。
jaipur-lesson-8 = ラクダが多いほうに5ルピーが加わり、多く稼いだ商人が優秀の証を得ます。今回はあなたです！証を2つ取れば勝ちです。
