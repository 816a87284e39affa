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
