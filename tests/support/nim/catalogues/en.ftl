game-nim = Nim
command-nim = Nim: take the last stone
nim-pitch = Two players, one pile of stones.
nim-rules-1-title = The goal
nim-rules-1 = Take one, two or three stones in turn. Whoever takes the last one wins.
nim-pile = Stones left: { $stones }.
nim-took = { $name } took { $stones }.
