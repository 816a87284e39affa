### Jaipur in English. The notes in render/catalogues/en.ftl hold here too.

## Names

game-jaipur = Jaipur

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

## Typed cards. Words are separated by spaces. Every name is also read with each of the endings.

typed-diamond = 💎 🔷 ♦ gem
typed-gold = 🥇 🪙 💰
typed-silver = 🥈
typed-cloth = 🧵 🧶 clothe fabric
typed-spice = 🌶
typed-leather = 👞 👜 👢
typed-camel = 🐪 🐫

## Play

jaipur-pitch = Two traders, one market: buy, barter and sell your way to two Seals of Excellence.
jaipur-heading = Jaipur · Round { $round }
jaipur-heading-single = Jaipur · A single round
pick-length = A match, or a single round
length-match = A match, to two seals
length-round = A single round, of about ten minutes
length-match-means = Two seals win.
length-round-means = One round decides.
jaipur-cards = { NAMES($cards) }
jaipur-took = { $name } took { NAMES($cards) }.
jaipur-exchanged = { $name } took { NAMES($take) }, and gave { NAMES($give) }.
jaipur-sold = { $name } sold { NAMES($cards) } for { $rupees }.
jaipur-sold-bonus = { $name } sold { NAMES($cards) } for { $rupees } and a bonus token.
jaipur-sold-out = sold out
jaipur-alt-hand = { $name } holds { $cards }.
jaipur-alt-bonus-values = Bonus values: { $bonuses }.
jaipur-alt-market = Market: { $cards }. Deck: { $deck }.
jaipur-alt-tokens = Tokens, top first: { $piles }.
jaipur-alt-bonuses = Bonus tokens left: { $three } for three cards, { $four } for four, { $five } for five.
jaipur-alt-trader = { $name }: rupees { $rupees }, bonus tokens { $bonuses }, cards { $cards }, camels { $camels }, seals { $seals }.
jaipur-end-piles = Three goods are sold out.
jaipur-end-deck = The deck could not refill the market.
jaipur-takings = { $name }: goods { $goods } + bonuses { $bonuses } + camels { $camels } = **{ $rupees }**
jaipur-last-hand = -# { $name } was left with { $cards }.
jaipur-seal = 🏅 { $name } wins { $seals ->
        [1] a seal
       *[other] a second seal
    }{ $by ->
       *[rupees] .
        [bonuses] : level on rupees, with more bonus tokens.
        [tokens] : level on rupees and bonus tokens, with more goods tokens.
        [second] : level on everything, and did not start the round.
    }
jaipur-totals = { $seals ->
        [one] 1 seal
       *[other] { $seals } seals
    } (rupees by round: { $rupees })
jaipur-memory-heading = { "**" }With a perfect memory**
jaipur-memory-hand = { $name } took openly and still holds: { $cards }. Unknown cards: { $unknown }.
jaipur-memory-good = { $card }: { $sold } sold, { $unseen } unseen
jaipur-memory-camels = { $card }: { $unseen } unseen
jaipur-memory-unseen = -# An unseen card is in the deck, or among a hand's unknown cards.

jaipur-button-take = Take { NAME($card) }
jaipur-button-all-camels = Camels
jaipur-button-camels = Take { $count ->
        [one] 1 camel
       *[other] { $count } camels
    }
jaipur-button-sell = Sell { NAMES($cards) }: { $rupees }
jaipur-button-sell-bonus = Sell { NAMES($cards) }: { $rupees } + bonus
jaipur-button-exchange = Exchange
jaipur-button-selling = Sell
jaipur-button-pick-take = +{ $count ->
        [0] { "" }
       *[other] { $count }
    } { $card }
jaipur-button-pick-give = −{ $count ->
        [0] { "" }
       *[other] { $count }
    } { $card }
jaipur-button-pick-take-words = Take { NAME($card) }: { $count } picked
jaipur-button-pick-give-words = Give { NAME($card) }: { $count } picked
jaipur-pick-sale = Pick a sale. Each shows the rupees that it earns.
jaipur-prompt = Take a card, or sell, or exchange.
jaipur-prompt-full = Your hand is full, so you cannot take a good.
jaipur-taking = { "**" }+ Take:** { $cards }
jaipur-giving = { "**" }− Give:** { $cards }
jaipur-pick-more-take = -# Pick { $count } more to take.
jaipur-pick-more-give = -# Pick { $count } more to give, or take fewer.
jaipur-pick-no-room = -# Give { $count } more: a hand holds seven.
jaipur-pick-instead = -# Confirm, or give goods instead of camels.
jaipur-pick-done = -# Confirm, or tap a good to change it.
jaipur-ask-take = Take **{ NAMES($cards) }**?
jaipur-ask-exchange = Take **{ NAMES($take) }**, and give **{ NAMES($give) }**?

jaipur-camels-together = Camels are taken all at once.
jaipur-camels-count = Camels are taken all at once, and the market has { $count }.
jaipur-camels-unsold = Camels are never sold. You can give them in an exchange.
jaipur-exchange-camels = Camels cannot be taken in an exchange, only given.
jaipur-exchange-large = The market holds five cards, so an exchange is five for five at most.
jaipur-exchange-limit = After { $limit } exchanges in a row, the next move must be something else.
jaipur-exchange-overfull = That would leave you { $count } goods; a hand holds seven.
jaipur-exchange-same = You cannot both take and give { NAME($card, count: 2) }.
jaipur-exchange-single = An exchange is at least two cards for two. A single good is simply taken.
jaipur-exchange-uneven = You would take { $taken } and give { $given }. The numbers must match.
jaipur-hand-full = You hold seven goods, the most a hand can. Sell, exchange or take the camels.
jaipur-hand-lacks = { $has ->
        [0] You have no { NAME($card, count: 2) }.
       *[other] You are short of { NAME($card, count: 2) }: you hold { $has }.
    }
jaipur-market-lacks = { $has ->
        [0] The market has no { NAME($card, count: 2) }.
       *[other] The market is short of { NAME($card, count: 2) }: it has { $has }.
    }
jaipur-sell-nothing = Sell at least one card.
jaipur-sell-pairs = You must sell at least two { NAME($card, count: 2) } at a time; you hold { $has }.
jaipur-take-one = Goods are taken one at a time. For several, use `/jaipur exchange`.
jaipur-two-counts = You gave two different counts. Give just one.

jaipur-move-take = take { NAME($card) }
jaipur-move-camels = take the camels
jaipur-move-exchange = take { NAMES($take) } for { NAMES($give) }
jaipur-move-sell = sell { NAMES($cards) }
jaipur-review-title = Chances of winning the match
jaipur-review-alt = A chart of the chances of { $name }, move by move. They ran from { $lowest }% to { $highest }%.
jaipur-review-means = -# Percentages are of the chance to win that round. Luck counts the cards dealt and drawn, and the bonus tokens.

jaipur-rules-1-title = The goal
jaipur-rules-1-alt = The seven kinds of card: six goods, and the camel.
jaipur-rules-1 =
    You are one of two traders. Collect goods from the market and sell them for rupees. The richer trader takes the round's **Seal of Excellence**, and two seals win.

    Diamonds, gold and silver are dear; cloth, spice and leather are cheap. **Camels** are never sold, but they pay for exchanges.

    Your hand is secret and holds up to **seven goods**. Camels stand in your herd, outside the hand.

    Each turn you do one thing: **take** or **sell**.
jaipur-rules-2-title = Taking
jaipur-rules-2-alt = Taking one good, taking all the camels, and exchanging several cards.
jaipur-rules-2 =
    Three ways to take from the five cards of the market:
    - **One good.** The deck refills the gap.
    - **All the camels.** The deck refills the gaps, so your rival sees fresh goods first.
    - **Exchange** two or more goods for as many of your own goods or camels. You cannot take camels this way, nor take and give the same good.

    -# Our own rule: after 100 exchanges in a row, the next move must be something else.
jaipur-rules-3-title = Selling
jaipur-rules-3-alt = Cards of one good are sold for the top tokens of its pile; a large sale adds a bonus token.
jaipur-rules-3 =
    Sell any number of **one** good, and take that many tokens from the top of its pile. The best tokens go first, so it pays to be early.

    Diamonds, gold and silver sell **two or more** at a time.

    Large sales earn a secret **bonus**, so it also pays to wait:
    - 3 cards: 1 to 3 rupees
    - 4 cards: 4 to 6 rupees
    - 5 or more: 8 to 10 rupees

    -# Our own rules: you may sell into an empty pile, and an empty bonus pile pays nothing.
jaipur-rules-4-title = Winning
jaipur-rules-4-alt = Three empty piles end the round; the richer trader wins a seal.
jaipur-rules-4 =
    The round ends at once when **three piles are empty**, or when the deck cannot refill the market.

    The larger herd earns **5 rupees**. Add up goods, bonuses and that: the richer trader takes a seal. A tie goes to more bonus tokens, then to more goods tokens.

    Then all is dealt anew and the loser starts. **Two seals win.** Tap **Play** on the board to see your hand and make your move.

    -# Our own rule: if all is level, whoever did not start wins the round. Jaipur is by Sébastien Pauchon.
jaipur-rules-5-title = Reading the table
jaipur-rules-5-alt = The icons on a trader's plaque: rupees, bonus tokens, goods in hand, camels and seals.
jaipur-rules-5 =
    Each trader has a plaque with these counts, which both of you can see. Your own cards lie below the plaques.

    Beside each good are its tokens, the next to be won first. A market card marked **New** came with the last move.

    { "**" }History** lists the moves, and the cards that you have seen your rival take.

## Commands, with an attribute for each option: at most 100 characters each

command-jaipur = Jaipur: a trading duel for two
command-jaipur-take = Take one good, or all the camels
    .card = A good in the market, or the camels
command-jaipur-exchange = Swap two or more market goods for your goods or camels
    .take = The goods to take, such as: 2 gold, silver
    .give = The cards to give, such as: 2 camels, leather
command-jaipur-sell = Sell one kind of good
    .goods = The good to sell
    .count = How many (all, if left out)
command-jaipur-hand = Show your hand and your moves, only to you
command-jaipur-daily = Today's round against the hard computer, the same deal for everyone

## Words on pictures. A line break here is one there; a test says what does not fit.

picture-round = Round { $number }
picture-streak = Streak: { $count }
picture-deck = Deck: { $count }
picture-deck-name = Deck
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
picture-means-rupees = Rupees from goods tokens
picture-means-bonuses = Bonus tokens, of secret worth
picture-means-cards = Goods in hand, seven at most
picture-means-camels = Camels in the herd
picture-means-seals = Seals won: two win the match

## Advice. Each reason must be true of the position.

jaipur-advice-worse = { $move }: about { $percent }% less chance of the round than the best.
jaipur-against-camels = It leaves { $count } fresh cards for your rival.
jaipur-why-ends = It ends the round.
jaipur-why-bonus = It earns { $rupees }, and a bonus token.
jaipur-why-first = You sell before your rival, who holds at least { NAMES($cards) }.
jaipur-why-last-token = It takes the last { $rupees } for { NAME($card, count: 2) }.
jaipur-why-sale = It earns { $rupees }, and turns up no card for your rival.
jaipur-why-room = It makes room in your hand, and turns up no card for your rival.
jaipur-why-set = You then hold { NAMES($cards) }, enough for a bonus.
jaipur-why-worth = You then hold { NAMES($cards) }, now worth { $rupees }.
jaipur-why-deny = It keeps that card from your rival, who holds at least { NAMES($cards) }.
jaipur-why-top = The next token for that good pays { $rupees }.
jaipur-why-one-card = It turns up just one card for your rival.
jaipur-why-richer = At today's tokens, your hand goes from { $before } to { $after }.
jaipur-why-no-card = It draws nothing from the deck.
jaipur-why-rival-full = Your rival's hand is full, so they cannot simply take a fresh good.
jaipur-why-herd = It gives you the larger herd, { $mine } to { $theirs }.
jaipur-why-camels = Your herd grows to { $count }, and camels pay for exchanges.

## The lesson, whose deal is in cogs/jaipur/lesson.toml

jaipur-lesson-1 = You collect goods and sell them for rupees. The five cards on top are the market, and your secret hand, of seven goods at most, is at the bottom.
jaipur-lesson-1-words = You collect goods from the five cards of the market, and sell them for rupees. Your hand is secret, and holds seven goods at most.
jaipur-lesson-2 = The deck, top right, refills the market with cards marked “New”. Camels are taken all at once, and join your herd beside your hand.
jaipur-lesson-2-words = The deck refills the market. Camels are taken all at once, and join your herd, outside your hand.
jaipur-lesson-3 = An exchange takes two or more goods at once. You pay with as many goods or camels.
jaipur-lesson-4 = The round tokens are each good's prices, and the first to sell gets the best. Diamonds, gold and silver sell at least two at a time.
jaipur-lesson-4-words = Each good's tokens are its prices, and the first to sell gets the best. Diamonds, gold and silver sell at least two at a time.
jaipur-lesson-5 = Selling 3, 4 or 5 of a kind also earns a secret bonus token, from the three piles on the right. The more cards, the larger it is.
jaipur-lesson-5-words = Selling 3, 4 or 5 of a kind also earns a secret bonus token. The more cards, the larger it is.
jaipur-lesson-6 = Each plaque counts a trader's rupees, bonus tokens (?), goods in hand and camels. The arrow shows whose turn it is, and the rings wait for seals.
jaipur-lesson-6-words = Each trader's line counts their rupees, bonus tokens, cards, camels and seals. Only you know which cards you hold, and what your bonuses are worth.
jaipur-lesson-7 = I have played on for you. A round ends when the deck runs out or three goods are sold out, and two are already.
jaipur-lesson-8 = The larger herd earns 5 more, and the richer trader takes the seal: you! Two seals win the match.
