### Tsar in Japanese. The notes in render/catalogues/ja.ftl hold here too.

## Names

game-tsar = ツァーリ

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

## Options and votes

pick-vetoes = 各ラウンドで1人が持つ反対カードの枚数
vetoes-two = 反対カードは各自2枚
vetoes-scaled = 人数に応じる：3人なら4枚、4人なら3枚、5人以上は2枚
vetoes-two-means = 反対カードは各自2枚。
vetoes-scaled-means = 反対カードは3人なら各自4枚、4人なら3枚、5人以上は2枚。
vote-yes = 賛成
vote-no = 反対
vote-none = その時に決める

## Typed cards. Words are separated by spaces. Hiragana and katakana are read alike.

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

## Play

tsar-pitch = 3〜6人の策士が秘密のお気に入りを城の上へと押し上げ、誰を即位させるかを投票で決めます。
tsar-heading = ツァーリ・ラウンド{ $round }/{ $rounds }
tsar-placed = { $name }が{ NAME($courtier) }を{ $floor }階に配置しました。
tsar-promoted = { $name }が{ NAME($courtier) }を{ $floor }階に昇進させました。
tsar-enthroned = { $name }が{ NAME($courtier) }を玉座に進めました。
tsar-latest-move = -# { $name }：{ NAME($courtier) }→{ $floor }
tsar-latest-veto = -# { NAME($courtier) }は落選しました。
tsar-past-veto = ❌ **{ NAME($courtier) }**が落選しました。
tsar-vetoed = { NAME($courtier) }は落選しました。{ $names }が反対、ほかは賛成でした。
tsar-vetoed-by-all = { NAME($courtier) }は全員の反対で落選しました。
tsar-crowned = 👑 全員の賛成で、{ NAME($courtier) }がツァーリに即位しました。
tsar-ballot = 🗳️ **{ NAME($courtier) }を即位させますか**？{ $players }人中{ $voted }人が投票済みです。
tsar-if-crowned = { NAME($courtier) }が即位すると、このラウンドのあなたの得点は**{ $points }点**です。
tsar-you-voted = あなたは**{ $choice ->
       *[yes] 賛成
        [no] 反対
    }**に投票しました。
tsar-alt-list = { $name }のお気に入り：{ $courtiers }。反対カード残り{ $vetoes }枚。
tsar-alt-out-favourite = { NAME($courtier) }（落選）
tsar-alt-floor = { $floor }（{ $points }点）：{ $courtiers }。
tsar-alt-unplaced = 未配置：{ $courtiers }。
tsar-alt-out = 落選：{ $courtiers }。
tsar-alt-totals = 確定した得点：{ $totals }。
tsar-score = { $name }：{ $sum } = **{ $score }**（合計{ $total }）
tsar-score-zero = { $name }：{ $sum } = 0、最終ラウンドなので**{ $score }**（合計{ $total }）
tsar-totals = { $rounds } = **{ $total }**
tsar-totals-tied = { $rounds } = **{ $total }**（同点判定：お気に入り6人のうち{ $kept }人が落選せず）

tsar-prompt-place = 配置する廷臣を選びます。
tsar-prompt-floor = { NAME($courtier) }を何階に配置しますか？
tsar-prompt-promote = 1階上げる廷臣を選びます。
tsar-prompt-throne = **{ NAME($courtier) }**を玉座に進めますか？進めると全員で投票します。
tsar-prompt-vote = 秘密投票です。あとから変更はできません。
tsar-ask-place = { "**" }{ NAME($courtier) }**を{ $floor }階に配置しますか？
tsar-ask-promote = { "**" }{ NAME($courtier) }**を{ $floor }階に昇進させますか？
tsar-ask-vote = { "**" }{ $choice }**に投票しますか？あとから変更はできません。
tsar-button-send-yes = 進めて賛成
tsar-button-send-no = 進めて反対
tsar-button-send-only = 進めるだけ
tsar-button-ballots = 事前投票
tsar-ballots-heading = あなたの事前投票・第{ $round }ラウンド
tsar-ballots-all = 全員
tsar-ballots-pick = 誰への投票ですか？
tsar-ballots-none = 事前投票はまだありません。廷臣を選んでから投票を選んでください。
tsar-ballots-open = 🗳️ **進行中の選挙にまだ投票していません**。パネルから投票してください。ここでの投票は次回以降の選挙用です。
tsar-ballots-left = { "**" }{ $choice }**：{ $courtiers }
tsar-ballots-rules = -# 事前投票はその選挙が始まると秘密のまま投じられ、それまでは変更できます。ラウンドが終わると消えます。残りの反対カード：{ $vetoes }枚。使い切ると、反対は賛成として数えます。
tsar-ballots-stale = 前のラウンドの画面なので、何も変更していません。パネルの**事前投票**をもう一度押してください。

tsar-already-placed = { NAME($courtier) }はすでに{ $floor }階にいます。
tsar-already-voted = すでに投票済みです。変更はできません。
tsar-election-open = { NAME($courtier) }の選挙はすでに始まっているため、事前投票はできません。未投票ならパネルから投票してください。
tsar-no-throne = この手では{ NAME($courtier) }は玉座に届かないため、投票を添えることはできません。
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
tsar-review-means = -# %はゲームの勝率です。運は、ほかの人のリストとあなたのリストの相性です。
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

## Commands, with an attribute for each option: at most 100 characters each

command-tsar = ツァーリ：秘密のお気に入りと秘密投票のゲーム（3〜6人用）
command-tsar-start = 卓を立てる
    .computers = 参加させるCPUの人数
    .vetoes = 各ラウンドで1人が持つ反対カードの枚数
command-tsar-place = 廷臣を1〜4階に配置する
    .courtier = 対象の廷臣
    .floor = 配置する階（1〜4）
command-tsar-promote = 廷臣を1つ上の階に昇進させる
    .courtier = 対象の廷臣
    .vote = この手で玉座に進める場合の、あなたの投票
command-tsar-vote = 玉座の廷臣の即位に秘密で投票する
    .choice = 賛成は即位を認め、反対は反対カードを1枚使う
    .courtier = この廷臣、または全員への事前投票にする
command-tsar-favourites = お気に入りと選べる手を自分だけに表示する

## Words on pictures. A line break here is one there; a test says what does not fit.

picture-round-of = ラウンド{ $number }/{ $rounds }
picture-placement = 配置
picture-ascent = 昇進
picture-election = 選挙
picture-over = ゲーム終了
picture-voted =
    { $players }人中{ $count }人が
    投票済み
picture-vetoed =
    前回の落選
    { $name }
picture-long-live =
    ツァーリ
    万歳！
picture-is-out = 落選
picture-everyone-yes = 全員賛成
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

## Advice

tsar-move-place = { NAME($courtier) }を{ $floor }階に配置する
tsar-move-promote = { NAME($courtier) }を昇進させる
tsar-move-yes = 賛成に投票する
tsar-move-no = 反対に投票する
tsar-advice-worse = 「{ $move }」：最善手よりゲームの勝率が約{ $percent }%下がります。
tsar-against-last-no = 最後の反対カードを使ってしまいます。
tsar-why-yes = 即位すればこのラウンドは{ $points }点で、賛成ならカードも減りません。
tsar-why-no = { $points }点のままラウンドが終わるのを防げます。残る反対カードは{ $vetoes }枚です。
tsar-why-throne = { $points }点を得るか、誰かが反対カードを使うかのどちらかになります。
tsar-why-favourite = お気に入りの合計が{ $before }点から{ $after }点になります。
tsar-why-room = { $floor }階に空きができ、その下で待つお気に入りが上がれるようになります。
tsar-why-fills = { $floor }階が満員になり、しばらく誰も入れなくなります。
tsar-why-other = お気に入りではないので、自分のリストを見せずに済みます。

## The lesson

tsar-lesson-1 = ハートの付いた6人があなたの秘密のお気に入りです。それぞれ、左に書かれた階の点数が入ります。
tsar-lesson-1-words = 13人の廷臣のうち6人が、あなたの秘密のお気に入りです。それぞれ、いる階の点数が入ります。
tsar-lesson-2 = 順番に、誰でも1～4階に配置できます。緑のピンは直前の配置、緑の矢印は直前の昇進の印です。
tsar-lesson-2-words = 順番に、誰でも1～4階に配置できます。お気に入りでない廷臣は下の階に置きましょう。
tsar-lesson-3 = 残りは代わりに配置し、最後の1人は地下室に残りました。ここからは毎回、誰かを1階上げます（各階4人まで）。
tsar-lesson-4 = お気に入りではない料理人が、10点の玉座に着きました。全員で投票しますが、反対カード（右上）は1ラウンドに2枚だけです。
tsar-lesson-4-words = お気に入りではない料理人が、10点の玉座に着きました。全員で投票しますが、反対カードは1ラウンドに2枚だけです。
tsar-lesson-5 = 反対が1票でもあれば落選し、0点になります。チェックは賛成、バツは反対です。誰がカードを使ったか覚えておきましょう。
tsar-lesson-5-words = 反対が1票でもあれば落選し、0点になります。投票は名前付きで公開されます。誰がカードを使ったか覚えておきましょう。
tsar-lesson-6 = 右の札は、手番と、星の横の得点を示します。今度はあなたが玉座を狙いましょう。
tsar-lesson-6-words = あなたの画家は玉座のすぐ下の5階にいます。今度はあなたが玉座を狙いましょう。
tsar-lesson-7 = 賛成にカードは要りません。全員が賛成すれば画家が即位し、得点計算になります。
tsar-lesson-8 = 全員のリストを公開して合計します。あなたがトップです！3ラウンドの合計で勝負し、第3ラウンドだけは0点ちょうどが33点になります。
