## Names

game-jaipur = Jaipur
game-tsar = Tsar

name-diamond = { $count ->
    [one] diamond
   *[other] diamonds
}
name-gold = gold
name-silver = silver
name-cloth = cloth
name-spice = spice
name-leather = leather
name-camel = { $count ->
    [one] camel
   *[other] camels
}

name-artist = Artist
name-banker = Banker
name-cook = Cook
name-duchess = Duchess
name-envoy = Envoy
name-farmer = Farmer
name-guard = Guard
name-hunter = Hunter
name-inventor = Inventor
name-janitor = Janitor
name-knight = Knight
name-lawyer = Lawyer
name-monk = Monk

floor-0 = Cellar
floor-1 = Artisans
floor-2 = Merchants
floor-3 = Officials
floor-4 = Dignitaries
floor-5 = Nobles
floor-6 = Throne

## Words on pictures. A line break here is one there; tests/test_pictures.py says what does not fit.

picture-player = Player { $number }
picture-round = Round { $number }
picture-deck = Deck: { $count }
picture-new = New
picture-sold-out = sold out
picture-market = Market
picture-market-opens = The market is open
picture-took = Took
picture-swapped = Swapped
picture-sold = Sold
picture-no-goods = No goods in hand
picture-bonuses = Bonuses
picture-goods-tokens = Goods tokens ×{ $count }
picture-herd = Herd ×{ $count }
picture-wins-seal = Wins the seal
picture-by-rupees = The richer trader wins the round
picture-by-bonuses = A tie, won on bonus tokens
picture-by-tokens = A tie, won on goods tokens
picture-by-second = A tie, won by whoever went second
picture-goal =
    Earn more,
    win a seal
picture-take-one = Take one good
picture-take-camels = Take all the camels
picture-exchange =
    Exchange
    two or more
picture-cards-sold = { $count } cards sold
picture-in-twos = Sell at least two
picture-piles-empty = Three piles sold out, or...
picture-deck-empty = ...the market cannot refill
picture-larger-herd = The larger herd earns 5
picture-two-seals = Two seals win the match
picture-round-of = Round { $number }/{ $rounds }
picture-placement = Placement
picture-ascent = Ascent
picture-election = Election
picture-over = Game over
picture-voted =
    { $count } of { $players }
    have voted
picture-vetoed =
    Last veto:
    { $name }
picture-long-live =
    Long live
    the Tsar!
picture-voted-out = Voted out
picture-no-cards = My No cards
picture-favourites = Favourites
picture-this-round = Round
picture-total = Total
picture-secret-list = Six secret favourites
picture-all-yes = All Yes: crowned
picture-any-no = Any No: voted out
picture-each-scores = Each favourite scores their floor
picture-last-zero =
    Exactly nothing
    in the third round:
