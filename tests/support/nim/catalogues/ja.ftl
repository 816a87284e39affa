game-nim = ニム
command-nim = ニム：最後の石を取るゲーム
nim-pitch = ひとつの石の山をふたりで取り合います。
nim-rules-1-title = ゲームの目的
nim-rules-1 = 交代で石を1〜3個取ります。最後の石を取った人の勝ちです。
nim-pile = 残りの石：{ $stones }個。
nim-took = { $name }が{ $stones }個取りました。
