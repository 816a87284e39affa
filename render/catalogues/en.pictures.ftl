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
