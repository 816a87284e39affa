### Japanese. This translation is model-made, and no native speaker has checked it: corrections are welcome.
### Keys and arguments are those of en.ftl. Keep punctuation outside `**`, or the bold may not close.

language-name = 日本語

## Small words

counted = { $name }{ $count }枚
list-comma = 、
list-last = { $rest }と{ $last }
nothing = なし
nobody = なし
nameless = 名無し
both-names = { $name }（{ $drawn }）
computer-name = { $name }（{ $level ->
        [easy] よわい
        [casual] ややよわい
       *[normal] ふつう
        [hard] つよい
    }）
stand-in-name = CPU（{ $name }の代打ち）
level-easy = よわい
level-casual = ややよわい
level-normal = ふつう
level-hard = つよい
pace-live = リアルタイム（1手5分）
pace-slow = のんびり（1手1日）
pace-live-means = 持ち時間は1手5分。
pace-slow-means = 持ち時間は1手1日。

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
button-all-results = すべての結果
button-back = 戻る
button-board = 盤面を一番下へ移動
button-cancel = キャンセル
button-claim = 時間切れ勝ちにする
button-confirm = 決定
button-continue = 続ける
button-decline = 断る
button-earlier = ラウンドの最初
button-earlier-moves = 前の手
button-forget = データを削除
button-history = 履歴
button-hint = ヒント
button-undo = 待った
button-learn = 遊び方を学ぶ
button-play-easy = CPU（よわい）と対戦
button-try-again = 指し直す
button-best-move = 最善手を見る
button-mistake = { $number }の手を見る
button-daily-results = この日の結果
button-invite = 招待
button-join = 参加
button-keep-playing = 続ける
button-later = ラウンドの最後
button-later-moves = 後の手
button-leave = 退席
button-manage = 卓の設定
button-my-games = 自分の対局
button-newer = 最近の対局へ
button-next = 次へ
button-older = 過去の対局へ
button-play = プレイ
button-post = 投稿
button-refresh = 更新
button-rematch = 再戦
button-replace-computer = CPUと交代する
button-replay = リプレイ
button-resign = 投了
button-return = 席に戻る
button-review = 振り返り
button-round = 第{ $round }ラウンド
button-rules = ルール
button-start = 開始
button-takeover = CPUに代打ちさせる
button-to-panel = ゲームに戻る
button-watch = 観戦
button-withdraw = 棄権
button-words = 盤面を文章で表示
menu-more = その他…
pick-table = 卓を選択
pick-pace = 1手の持ち時間
pick-language = 言語
pick-confirm = 手を確認する場面
pick-level = CPUの強さを選んでください。
pick-removal = 参加者を外す
pick-guests = メンバーを選ぶ
which-table = 当てはまる卓が複数あります。どの卓ですか？

## Lobbies

lobby-heading = { $game }・参加者募集中
lobby-challenge = { $game }・挑戦状
lobby-rematch = { $game }・再戦
lobby-seats = { $range ->
        [1] **参加者：{ $taken }/{ $most }人**
       *[other] **参加者：{ $taken }人**（{ $fewest }〜{ $most }人用）
    }
lobby-seated = ✅ { $name }
lobby-invited = ⏳ { $name }（招待中）
lobby-lapses = 始まらなければ{ $when }に締め切ります。
lobby-minutes = 所要時間は約{ $count }分。
lobby-days = 所要日数は約{ $count }日。
lobby-no-clock = 相手がCPUだけなら持ち時間はありません。
lobby-cancelled = この{ $game }の卓はキャンセルされました。
lobby-withdrawn = この{ $game }の招待は取り消されました。
lobby-declined = この{ $game }の招待は辞退されました。
lobby-lapsed = この{ $game }の卓は、始まらないまま締め切られました。
lapse-notice = { $place }の{ $game }の卓は、始まらないまま締め切られました。もう一度募集するには`/{ $name } start`を使ってください。
invite-whom = 誰を招待しますか？空席は{ $count }席です。
invite-nobody-new = その人はすでにこの卓にいます。
invite-too-many = 空席（{ $count }席）より人数が多すぎます。
invite-unseen = <@{ $user }>はこの卓のチャンネルに参加できません。
invite-unchecked = <@{ $user }>を確認できませんでした。もう一度試してください。
invite-bot = ボットは招待できません。**CPUを追加**を使ってください。
invite-limit = 招待を送れるのは1つの卓で{ $limit }回までです。
you-are-seated = { $place }の{ $game }の卓に着きました。ゲームが始まったら、このメッセージから操作します。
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
ask-move = { "**" }{ $move }**。よろしいですか？
deadline = -# 期限：{ $when }
time-is-up = ⏰ { $names }は時間切れです。ほかの人が対応を決めるまでは、まだプレイできます。
time-is-up-cup = ⏰ { $names }は時間切れです。プレイしなければ{ $when }に不戦敗になります。
seat-away = 🤖 { $name }の代わりにCPUがプレイしています。
seat-resigned = 🤖 { $name }が投了したため、CPUが席を引き継ぎました。
seat-stood-in = -# CPUが3手以上代打ちしたため、{ $name }の順位は自分でプレイした人より下になります。
dms-closed = -# DMを送れませんでしたが、問題ありません。盤面の**プレイ**からこのパネルを開けます。
board-refused = ⚠️ { $place }にこの卓の盤面を投稿できません。プライベートスレッドなら、そこでボットをメンションして招待してください。それ以外の場合は、モデレーターに権限を確認してもらってから`/{ $game } board`を使ってください。
board-moved = 盤面をチャンネルの一番下へ移動します。
history-heading = { $game }・第{ $round }ラウンドの履歴
history-empty = まだ誰も手を進めていません。
resign-ends = この{ $game }のゲームを投了しますか？ゲームはすぐに終わり、あなたの負けになります。
resign-hands-over = この{ $game }のゲームを投了しますか？席は最後までCPUが引き継ぎ、あなたの順位は残っている全員より下になります。
resign-last-left = この{ $game }のゲームを終えますか？ほかの全員が投了しているため、ゲームはすぐに終わり、あなたの勝ちになります。

ping-invite = { $name }から{ $game }の挑戦状が届きました。
ping-guest = { $name }から{ $game }の卓への招待が届きました。
ping-call = { $game }の卓が参加者を募集しています。{ $pace }
ping-rematch = { $name }から{ $game }の再戦の申し込みです。
ping-turn = { $game }：あなたの番です。{ $news }
ping-vote = { $game }：投票の時間です。{ $news }
ping-reminder = { $game }の卓が待っています。期限は{ $when }です。
ping-late = { $game }の卓で時間切れになった人がいます。このまま待つことも、その人抜きで進めることもできます。
ping-forfeit = { $game }の持ち時間が切れました。プレイしなければ{ $when }に不戦敗になります。欠場が続くと棄権扱いになります。
ping-idle = この{ $game }の卓は長いあいだ動きがありません。誰もプレイしなければ{ $when }に終了します。

## Results

result-round = 第{ $round }ラウンドの結果
result-alt = 第{ $round }ラウンド終了時の盤面。秘密はすべて公開。得点はこのあとの文章に記載。
result-game = { $game }・最終結果
announcement = { $place }の{ $game }が終了しました：{ $players }。
no-winner = 勝者なし
winners = 🏆 { $names }の{ $count ->
        [1] 勝利！
       *[other] 同点勝利！
    }
ended-resigned = { $names }が投了しました。
ended-claimed = { $names }の時間切れにより、勝敗が決まりました。
ended-forfeited = { $names }は時間切れで不戦敗になりました。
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
advance-limit = このゲームでの事前の指定の変更は、上限の{ $limit }回に達しました。
already-playing = ここではすでにそのゲームをプレイ中です。`/{ $game } board`で盤面を呼び出せ、`/{ $game } resign`で投了できます。もう1局遊ぶには、スレッドか別のチャンネルを使ってください。
already-started = そのゲームはすでに始まっています。
board-just-moved = 盤面は移動したばかりです。こちらにあります：{ $link }
busy-here = <@{ $user }>はここで同じゲームをプレイ中です。終わってから試すか、別のチャンネルやスレッドを使ってください。
challenge-bot = ほかのボットとは対戦できません。`/{ $game } start`で`computer`を指定してみてください。
challenge-declined = <@{ $user }>には辞退されています。次に申し込めるのは<t:{ $when }:R>です。
challenge-in-dm = 対戦の申し込みはサーバーで行ってください。ここではCPUと対戦できます。
challenge-self = 自分とは対戦できません。`/{ $game } start`で`computer`を指定してみてください。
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
not-on-server = このサーバーにはコマンドだけが追加されているため、盤面を投稿できません。モデレーターが次のリンクからボットを追加できます：<{ $link }>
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

## Records

list-heading = 参加中の卓
list-empty = 参加中の卓はありません。卓を立てるには：{ $commands }
list-awaited = **あなたの番**
list-away = **席に戻れます**
list-claim = **勝ちにできます**
list-takeover = **時間切れの人あり**
list-invited = **招待されています**
list-running = 相手待ち
list-lobby = 開始前
list-open = パネルを開く
tables-heading = このサーバーの卓：{ $count }卓
tables-empty = あなたが見られる卓はありません。卓を立てるには：{ $commands }
tables-in-dm = サーバーで実行してください。自分の卓は`/games list`で見られます。
tables-pick = 参加または観戦
tables-free = { "**" }空席{ $count }**
tables-running = 対戦中
tables-follow = [盤面]({ $link })で続きを見られます。
stats-heading = { $name }の戦績
stats-none = 対戦記録はまだありません。
stats-rated = レート**{ $rating }**・{ $games }戦{ $wins }勝
stats-provisional = レート**{ $rating }**（暫定）・{ $games }戦{ $wins }勝
stats-computer = 対CPU（{ $level ->
        [easy] よわい
        [casual] ややよわい
       *[normal] ふつう
        [hard] つよい
    }）：{ $games }戦{ $wins }勝
stats-duel = あなたから見た直接対決：{ $ahead }勝{ $behind }敗{ $level }分
stats-cups = 🏆 大会優勝：**{ $count }回**
stats-accuracy = 正確度：直近の振り返りで**{ $last }%**、{ $games }局の平均は{ $mean }%
stats-accuracy-chart = { $game }の正確度（%）
stats-unranked = -# モデレーターにより、ランキングから除外されています。
stats-in-dms = このDM
stats-other-server = ボットが退出したサーバー
stats-more-servers = -# ほかのサーバーの戦績は、そのサーバーで確認してください。
stats-chart = { $game }のレート
stats-chart-alt = { $title }：{ $first }から{ $last }へ。最高は{ $best }。
top-heading = { $game }・サーバーランキング
top-empty = ここで終了したレート戦はまだありません。
period-all = 全期間
period-month = 今月
top-month-heading = { $game }・{ $month }のランキング
top-month-empty = 今月ここで終了したレート戦はまだありません。
top-month-row = { "**" }{ $place }位** { $name }・**{ $gain }**・{ $games }戦{ $wins }勝
top-month-note = -# 今月1日（UTC）からのレートの増減による順位です。
post-by = -# 投稿者：<@{ $user }>
post-done = 投稿しました。
post-failed = Discordに投稿できませんでした。1分後にもう一度試してください。
post-in-dm = サーバーのチャンネルから投稿してください。
post-not-allowed = このチャンネルに書き込む権限がないため、代わりに投稿することはできません。
post-too-soon = たった今投稿したばかりです。1分後にもう一度試してください。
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
pref-confirm-slow = 手の確認：のんびり対戦のみ
pref-confirm-always = 手の確認：常に
pref-confirm-never = 手の確認：しない
pref-pings-means = **通知**：あなたの番が来たらメンションでお知らせします。
pref-dms-means = **DM**：卓ごとのパネルをDMに送ります。オフのときは盤面の**プレイ**を使ってください。
pref-words-means = **盤面を文章で表示**：スクリーンリーダー向けに、あなた専用のメッセージの画像を文章に置き換えます。
pref-challenges-means = **対戦の申し込み**：ほかの人からの挑戦や再戦の招待を受け付けます。
pref-confirm-means = { "**" }手の確認**：押し間違いを防ぐため、ボタンで選んだ手を確定する前に確認します。
pref-notify-means = { "**" }募集通知**：このサーバーで卓が参加者を募集したら、1時間に1回までメンションします。
notify-all = すべてのゲーム
notify-none = 通知しない
notify-in-dm = 募集通知はサーバーごとの設定です。サーバーで設定してください。
notify-switch = { $game }の募集通知：{ $on ->
        [1] オン
       *[0] オフ
    }
forget-question = **あなたのデータを削除しますか**？参加中のゲームはすべて投了になります。個人設定とレートは削除され、過去のゲームでは匿名になります。元には戻せません。
forget-done = 削除しました。あなたの名前もIDも、もう保存されていません。
forget-done-soon = 削除しました。ちょうどバックアップの作成中のため、ファイルに残る最後の痕跡はその終了後に消えます。
forget-unfinished = 最後まで削除できませんでした。削除されたのは過去のゲームの一部だけです。もう一度`/games forget`をお使いください。
nothing-changed = 何も変更していません。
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
check-heading = このチャンネルの動作確認
check-sample = モデレーターがゲームの動作を確認しています。このメッセージはまもなく消えます。
check-sample-alt = テスト用の画像。
check-step-server = ボットがこのサーバーに参加している
check-step-permissions = このチャンネルでの権限
check-step-post = 画像の投稿
check-step-replace = その画像の差し替え
check-step-answer = 本人だけに見える返信の編集
check-step-dm = あなたへのDM
check-step-thread = スレッドの作成と投稿
check-step-clean = 後片付け
check-nothing-posted = 投稿できなかったため、試していません。
check-no-threads = ここではスレッドを作れないため、試していません。
check-thread-archived = 空のスレッドはアーカイブしました。削除する権限はありませんが、プレイには不要です。
check-paused = Discordから待機を求められています（429）。残り{ $seconds }秒です。その後でもう一度確認してください。
check-cure-access = ここを見る権限がありません。プライベートスレッドではボットをメンションして招待し、チャンネルでは**チャンネルを見る**を許可してください。
check-cure-permission = 権限が足りません。チャンネルごとの設定はロールより優先されるので、そちらを確認してください。
check-cure-threads = { $names }の権限がありません。卓ごとにスレッドを作る場合にだけ必要です。
check-cure-dms = あなたにDMを送れません。このサーバーのプライバシー設定で許可してください。DMを使わない人は、盤面の**プレイ**から遊べます。
check-cure-words = Discordがメッセージを受け付けませんでした。ゲームは文章で続行できます。この結果を不具合報告に貼り付けてください。
check-cure-wait = Discordかネットワークに問題が起きています。数分後にもう一度確認してください。
check-cure-report = 対処法がわかりません。この結果を不具合報告に貼り付けてください。
check-just-run = このチャンネルは確認したばかりです。30秒ほど待ってからお試しください。
help-lead = **start**で卓を立て、盤面の**プレイ**を押してください。どの手もボタンで選べるので、ほかのコマンドは使わなくても遊べます。
help-games = **あなたのゲーム**
help-cup = { "**" }大会**
help-games-admin = **モデレーター向け**
help-rules = { $game }のルール
help-learn = { $game }を学ぶ

## Commands, with an attribute for each option: at most 100 characters each

command-board = 盤面をチャンネルの一番下に出し直す
command-hand = パネルと選べる手を自分だけに表示する
command-rules = 短いページでルールを覚える
command-learn = ガイド付きの短いゲームで遊び方を学ぶ
command-resign = 投了する（確認あり）
command-start = 卓を立てる、誰かに挑戦する、またはCPUと対戦する
    .opponent = 対戦を申し込むメンバー
    .computer = この強さのCPUと対戦する
    .pace = 1手の持ち時間
    .length = 優秀の証2つ先取のマッチか、1ラウンド勝負か
command-games = 参加中の卓、戦績、個人設定
command-games-list = 参加中の卓を、自分の番のものから順に表示する
command-games-tables = このサーバーの卓を表示して、参加や観戦をする
command-games-stats = メンバーの戦績とレートを見る
    .member = 戦績を見るメンバー（省略すると自分）
    .game = 対象のゲーム
command-games-top = このサーバーのランキングを見る
    .game = 対象のゲーム
    .period = 全期間か、今月か
command-games-replay = 終了したゲームを1手ずつ見る
command-games-prefs = 言語、通知、DM、対戦の申し込み、盤面の文章表示を設定する
    .language = 自分専用のメッセージの言語
    .pings = 自分の番が来たら通知を受け取る
    .dms = 卓ごとのパネルをDMで受け取る
    .words = 画像の代わりに文章で表示する（スクリーンリーダー向け）
    .challenges = 挑戦や再戦の招待を受け付ける
    .confirm = ボタンで選んだ手を毎回確認する（初期設定はのんびり対戦のみ）
    .notify = このサーバーで卓が参加者を募集したら通知する
command-games-forget = 保存されている自分のデータをすべて削除する（確認あり）
command-games-help = このボットでできること
command-games-admin = このサーバーでのDurbarの管理
command-games-admin-settings = このサーバーの言語、ペース、スレッドの設定を確認・変更する
    .language = 盤面と結果の言語
    .pace = ペースを指定しなかった卓のペース
    .threads = 卓ごとにスレッドを作る
command-games-admin-close = このサーバーの卓を終了する
    .table = 終了する卓（プレイヤー名を入力）
command-games-admin-void = 終了したゲームを戦績とレートから取り消す（確認あり）
    .table = 無効にするゲーム（プレイヤー名を入力）
command-games-admin-unrank = メンバーをこのサーバーのランキングから除外する
    .member = ランキングから除外するメンバー
    .undo = 除外を取り消してランキングに戻す
command-games-admin-check = このチャンネルでゲームに必要な動作をすべて試し、結果を自分だけに表示する

## Words on pictures. A line break here is one there; a test says what does not fit.

picture-player = プレイヤー{ $number }
picture-computer = { $name } { $level ->
        [easy] よわい
        [casual] やや弱
       *[normal] ふつう
        [hard] つよい
    }

## Cups

format-league = 総当たり戦
format-swiss = スイス式
format-knockout = トーナメント
cup-name = { $game }杯
cup-how-league = 全員と1回ずつ対戦し、勝てば1点です。
cup-how-swiss = 毎回、得点の近い人どうしで対戦します。勝ちと不戦勝は1点です。
cup-how-knockout = 各対局の勝者が勝ち上がります。
cup-how-swiss-tables = 各卓の1位は10点、最下位は0点です。上位者による決勝で優勝が決まります。
cup-how-knockout-tables = 各卓の上位2人が勝ち上がり、最後の1卓で決勝を行います。
cup-ties = 同点の場合は、同点者どうしの対戦結果、上回った相手の得点の合計、抽選の順で決めます。
cup-ties-knockout = 同順位は抽選の順で決めます。
cup-rounds = 全{ $rounds }回戦。
cup-entrants = { "**" }参加者：{ $count }人**（{ $fewest }～{ $most }人）
cup-organiser = { $name }かモデレーターが開始します。
cup-lapses = 動きがなければ{ $when }に締め切ります。
cup-round = { $round }回戦
cup-round-of = { $round }回戦（全{ $rounds }回戦）
cup-final = 決勝
cup-games-played = { $games }局中{ $count }局終了
cup-row = { $place }位 { $name }・{ $points }点・{ $games }局
cup-row-knockout = { $place }位 { $name }・{ $round }回戦進出
cup-row-withdrawn = { $row }・棄権
cup-placed = { $place }位 { $name }
cup-unplaced = { $name }（順位なし）
cup-bye = 不戦勝
cup-walkover = 対局なし
cup-more-running = -# ほかに{ $count }局が進行中です。自分の卓へは**自分の対局**から移動できます。
cup-alt-more = 続きは「すべての結果」にあります。
cup-page = { $page }/{ $pages }ページ：順位表のあとに対局の一覧が続きます
cup-champion = 👑 優勝は **{ $name }** です！
cup-over = この大会は優勝者なしで終了しました。
cup-cancelled = この大会は中止になりました。
cup-lapsed = この大会は、始まらないまま締め切られました。
cup-opened = 大会の募集を始めました。参加者がそろったら**開始**を押してください。自分も出場するなら**参加**も押してください。
cup-joined = 参加しました。対局ごとにスレッドができ、あなたの番になると通知します。来なければ不戦敗になります。
cup-left = この大会から抜けました。
cup-begun = 抽選が終わり、最初の対局を準備しています。
cup-exported = 順位表と全対局のファイルです。順位0は不戦敗、投了、または結果のない対局です。
cup-withdraw-question = { "**" }この大会を棄権しますか**？進行中の対局は投了、残りは不戦敗になります。元には戻せません。
cup-cancel-question = { "**" }この大会を中止しますか**？優勝者は決まりません。始まっている対局は最後までプレイできます。
cup-which = 該当する大会が複数あります。どれですか？
pick-cup = 大会を選ぶ
cup-none = その操作ができる大会は見つかりませんでした。`/cup open`で大会を開けます。
no-such-cup = ここにはその大会はありません。
cup-damaged = その大会は記録が壊れているため、続けられません。新しい大会は開けます。
cup-ended = その大会は終了しています。
cup-started = その大会はすでに始まっています。抜けるには`/cup withdraw`を使ってください。
cup-not-started = その大会はまだ始まっていません。
cup-not-in = その大会には参加していません。
cup-full = その大会は定員の{ $limit }人に達しています。
cup-too-few = 大会には{ $count }人以上が必要です。
cup-organiser-only = その操作ができるのは主催者かモデレーターだけです。
cup-no-league = 総当たり戦は2人用のゲーム専用です。スイス式かトーナメントを選んでください。
cup-rounds-swiss = 回戦数を選べるのはスイス式だけです。`rounds`は省いてください。
cup-name-taken = 同じ名前の大会がこのサーバーで開催中です。別の名前にしてください。
cup-server-limit = このサーバーの大会は上限の{ $limit }件に達しています。
cup-person-limit = あなたが主催する大会は上限の{ $limit }件に達しています。
cup-opening-limit = 1時間に{ $limit }件の大会を開きました。少し待ってください。
cup-text-channel = 大会では対局ごとにスレッドを作るため、スレッドではなくテキストチャンネルで開いてください。
cup-permissions = 大会では対局ごとにスレッドを作りますが、ここでは{ $names }の権限がありません。このチャンネルでボットに許可するよう、モデレーターに頼んでください。
csv-place = 順位
csv-name = 名前
csv-points = 得点
csv-games = 対局数
csv-withdrawn = 棄権
csv-rivals = 対戦相手
command-cup = ボットが進行する総当たり戦、スイス式、トーナメント
command-cup-open = このチャンネルで4～64人の大会を開く
    .game = 対象のゲーム
    .format = 大会の形式（省くとスイス式）
    .name = 大会の名前
    .pace = 1手の持ち時間
    .rounds = スイス式の回戦数（決勝を除く）
command-cup-standings = 大会の順位と自分の対局を見る
command-cup-withdraw = 大会を棄権する（確認あり）
command-cup-export = 大会の順位と対局をCSVファイルで受け取る
command-cup-cancel = 主催者かモデレーターとして大会を中止する（確認あり）

## Lessons, hints, reviews and the daily round

lesson-heading = { $game }・{ $step }/{ $steps }
lesson-strayed = それも立派な手です。本番では自由に選べます。ここでは次の手を試しましょう。
advice-best = おすすめは「**{ $move }**」。
advice-as-good = 「{ $move }」：最善手とほぼ互角です。
no-help-people = ヒントと待ったは、相手がCPUだけの対局でのみ使えます。
no-help-daily = デイリーではヒントも待ったも使えません。
nothing-to-undo = このラウンドには戻せる手がありません。
undo-limit = この対局は長くなりすぎたため、これ以上は待ったできません。
unrated-helped = -# ヒントや待ったを使ったため、戦績には含まれません。
review-round-heading = { $game }・第{ $round }ラウンドの振り返り
review-under-way = ⏳ 手を調べています。数秒後にここへ振り返りが表示されます。
review-no-choices = 結果を大きく左右する手がなかったため、判定はありません。
review-accuracy = 🎯 正確度 **{ $percent }%**（判定した手：{ $moves }手）
review-luck-even = 🎲 第{ $round }ラウンド：配りの運はほぼ互角でした。
review-luck-good = 🎲 第{ $round }ラウンド：配りの運で勝率が約{ $percent }%上がりました。
review-luck-bad = 🎲 第{ $round }ラウンド：配りの運で勝率が約{ $percent }%下がりました。
review-mistakes = { "**" }損の大きかった手**（その時点でわかっていた情報だけで判定）：
review-clean = CPUから見て、改善できる手はありませんでした。
review-mistake = { "**" }{ $number }.** 第{ $round }ラウンド：{ $move }（−{ $percent }%）
review-you-chose = 実戦の手：
review-found-it = ✅ CPUと同じ手です。
daily-title = { $game }・デイリー
daily-once = デイリーに挑戦できるのは1日1回です。次の配りはUTCの0時です。
daily-won = CPU（つよい）に勝ちました。差は{ $margin }ルピー。{ $streak }日連続です。
daily-lost = CPU（つよい）に負けました。差は{ $margin }ルピー。{ $streak }日連続です。
daily-unfinished = 最後までプレイされなかったため、記録はありません。
daily-table = { "**" }このサーバーのこの日の順位**（{ $count }人）
daily-row = { "**" }{ $place }位** { $name }・{ $margin }
daily-in-dm = サーバーで`/jaipur daily`を使うと、そのサーバーの順位表に載ります。
daily-next = -# 次の配りは{ $when }です。
