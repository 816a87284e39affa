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
