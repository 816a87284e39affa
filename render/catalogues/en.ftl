### English. Every other catalogue has the same keys and arguments.
### NAME($card) and NAMES($cards) give the names of cards and courtiers; both take `case: "..."`.

language-name = English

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

## Small words

counted = { $count } { $name }
list-comma = { ", " }
list-last = { $rest } and { $last }
nothing = nothing
nobody = nobody
nameless = Someone
# $number tells several apart, and is 0 for one alone.
computer-name = Computer{ $number ->
        [0] { "" }
       *[other] { " " }{ $number }
    } ({ $level ->
        [easy] easy
       *[normal] normal
        [hard] hard
    })
stand-in-name = The computer (for { $name })
level-easy = Easy
level-normal = Normal
level-hard = Hard
pace-live = Live (5 minutes a turn)
pace-slow = Slow (a day a turn)
pace-live-means = Five minutes a turn.
pace-slow-means = A day a turn.
vetoes-two = Two No cards each
vetoes-scaled = Scaled: 4 for three players, 3 for four, else 2
vetoes-two-means = Two No cards each.
vetoes-scaled-means = No cards: 4 each for three players, 3 for four, else 2.
vote-yes = Yes
vote-no = No

## Typed cards. Words are separated by spaces. Every name is also read with each of the endings.

typed-and = and plus n
typed-times = x × *
typed-counter = card cards
typed-of = of
# These are skipped.
typed-filler = the my our your some please
typed-all = all every
# From one upwards, separated by commas.
typed-numbers = one a an, two, three, four, five, six, seven
typed-endings = s
typed-diamond = 💎 🔷 ♦ gem
typed-gold = 🥇 🪙 💰
typed-silver = 🥈
typed-cloth = 🧵 🧶 clothe fabric
typed-spice = 🌶
typed-leather = 👞 👜 👢
typed-camel = 🐪 🐫
typed-artist = painter
typed-banker = { "" }
typed-cook = chef
typed-duchess = { "" }
typed-envoy = { "" }
typed-farmer = { "" }
typed-guard = { "" }
typed-hunter = { "" }
typed-inventor = { "" }
typed-janitor = { "" }
typed-knight = { "" }
typed-lawyer = { "" }
typed-monk = { "" }

typed-nothing = I found no name in that. Pick one of the suggestions, or type it out.
typed-unknown = I could not read “{ $text }”. Pick one of the suggestions, or check the spelling.
typed-ambiguous = “{ $text }” could mean more than one thing. Type a little more of it.
typed-bad-count = I could not read the number in “{ $text }”. Give each card one count, from 1 to 11.
typed-whose-count = In “{ $text }” the number could belong to either card. Put a comma between them.
typed-several = “{ $text }” names more than one. Name just one here.
typed-too-long = That is too long: { $limit } characters at most.

## Buttons

button-accept = Accept
button-add-computer = Add computer
button-back = Back
button-board = Move the board down
button-cancel = Cancel
button-claim = Claim the win
button-confirm = Confirm
button-decline = Decline
button-earlier = Round start
button-forget = Forget me
button-join = Join
button-keep-playing = Keep playing
button-later = Round end
button-leave = Leave
button-manage = Manage
button-next = Next
button-play = Play
button-refresh = Refresh
button-rematch = Rematch
button-replay = Replay
button-resign = Resign
button-return = Take my seat back
button-review = Review
button-rules = Rules
button-start = Start
button-takeover = Let the computer play
button-words = The board in words
menu-more = More…
pick-table = Pick a table
pick-language = Language
pick-level = How strong should the computer be?
pick-removal = Remove a player
which-table = You could mean more than one table. Which?

## Lobbies

lobby-heading = { $game } · a table is open
lobby-rematch = { $game } · rematch
lobby-seats = { $range ->
        [1] **Players: { $taken } of { $most }**
       *[other] **Players: { $taken }** (it takes { $fewest } to { $most })
    }
lobby-seated = ✅ { $name }
lobby-invited = ⏳ { $name } (invited)
lobby-lapses = Closes { $when } if it has not started.
lobby-cancelled = This { $game } table was cancelled.
lobby-withdrawn = This { $game } invitation was cancelled.
lobby-declined = This { $game } invitation was declined.
lobby-lapsed = This { $game } table closed before it started.
you-are-seated = You have a seat at { $game } in { $place }. Your cards will appear here when it starts.
you-are-invited = You are invited to this table.
you-left = You have left this table.
you-were-removed = The host has removed you from this table.
opened-here = Your game is ready here in our DM.
opened-nowhere = I cannot send you DMs, so I cannot host a game here. Allow them, or start one in a channel.
opened-there = Your table is in { $place }.
challenge-me = Gladly! How strong should I be?

## A game in progress

round-begins = Round { $round } is dealt.
your-turn = ▶️ **Your turn.**
their-turn = ▶️ { $name } to play.
deadline = -# Time is up { $when }.
time-is-up = ⏰ Time is up for { $names }. They can still move until the others decide.
seat-away = 🤖 The computer is standing in for { $name }.
seat-resigned = 🤖 { $name } resigned; the computer has the seat.
seat-stood-in = -# The computer made three or more moves for { $name }, who will place below those who played for themselves.
dms-closed = -# I cannot send you DMs. You lose nothing: **Play** on the board opens this panel.
board-moved = The board is moving to the foot of its channel.
resign-ends = Resign from this game of { $game }? It ends at once, and you lose.
resign-hands-over = Resign from this game of { $game }? The computer takes your seat for good, and you place below everyone who is still in it.
resign-last-left = End this game of { $game }? Everyone else has resigned, so it ends at once, and you win.

ping-invite = { $name } challenges you to { $game }.
ping-rematch = { $name } offers a rematch of { $game }.
ping-turn = Your turn at { $game }. { $news }
ping-vote = { $game }: time to vote. { $news }
ping-reminder = { $game } is still waiting. Time is up { $when }.
ping-late = Time is up at your { $game } table. You may wait, or go on without whoever is late.
ping-idle = This { $game } table has been quiet for a long time. It closes { $when } unless someone plays.

## Results

result-round = Round { $round } is scored
result-alt = The end of round { $round }, with every secret shown. The scores follow in words.
result-game = { $game } · final result
winners = 🏆 { $names } { $count ->
        [one] wins!
       *[other] share the win!
    }
ended-resigned = { $names } resigned.
ended-claimed = { $names } ran out of time, and the win was claimed.
ended-closed = A moderator closed this table. It is not rated.
ended-idle = This table closed after 14 quiet days. It is not rated.
ended-unreachable = This table closed because I could reach neither its channel nor its players. It is not rated.
ended-voided = A moderator voided this game. It counts in no rating or record.
placed = **#{ $place } { $name }**
placed-resigned = resigned
placed-away = away at the end
placed-stood-in = placed down: the computer made three or more of their moves
rating-now = rating { $rating } ({ $change })
unrated-unmoved = -# Not rated: not everyone had moved.
unrated-short = -# Not rated: it was given up almost at once.
unrated-repeated = -# Not rated: two of the players had already met in { $games } rated games within a day.

## Refusals

already-done = That has been done already.
already-playing = You are already playing that game here. `/{ $game } board` brings it back; or start one in another channel.
already-started = That game has already started.
board-just-moved = The board was moved a moment ago. It is here: { $link }
busy-here = <@{ $user }> is playing another game of this kind here. Try again when it ends, or use another channel or a thread.
challenge-bot = Other bots do not play. Try `/jaipur start` with `computer`.
challenge-declined = <@{ $user }> has declined. You can ask them again <t:{ $when }:R>.
challenge-in-dm = Challenge people on a server. Here you can play the computer.
challenge-self = You cannot challenge yourself. Try `/jaipur start` with `computer`.
challenge-unanswered = <@{ $user }> has not taken up your last invitations. You can ask them again <t:{ $when }:R>.
challenges-off = <@{ $user }> takes no challenges. Open a table that anyone can join instead.
computers-range = That takes { $fewest } to { $most } computers.
game-over = That game is over.
host-decides = The host decides that. If they stay quiet, you can do it <t:{ $when }:R>.
join-first = Take a seat first.
lobby-changed = The table had changed, so that tap did nothing. Please choose again.
member-unchecked = I could not check that from here. Use the button on the table's board.
missing-permissions = I cannot host a table here without { $names }. Ask a moderator to allow it for me in this channel.
moderators-only = That needs the Manage Server permission.
no-such-button = That button no longer does anything.
no-such-command = I could not read that command. Please type it anew.
no-such-move = That is not a move in this game.
no-such-table = I know no such table here.
no-table = You have no such game going. `/{ $game } start` opens one.
nobody-late = Nobody's time is up.
not-a-member = You can no longer take part in that table's channel.
not-away = You already have your seat.
not-finished = That game is not finished.
not-host = Only the host can change or cancel this table. You can leave it.
not-invited = That invitation is for someone else.
not-saved = Not saved, try again. Nothing has changed.
not-seated = You have no seat at this table.
not-started = That game has not started yet.
not-your-turn = It is not your turn.
opening-limit = You have opened { $limit } tables in { $minutes } minutes. Please wait a little.
opponent-and-computer = Choose an opponent or the computer, not both.
overdue-first = The computer is making the move that was overdue. Tap again in a moment.
person-limit = You sit at { $limit } open tables, which is the limit. `/games list` shows them.
rematch-played = That rematch has been played. Use the button on its board.
restarting = I am restarting. Nothing has changed; try again in a moment.
server-limit = This server has { $limit } open tables, which is the limit.
servers-only = Leaderboards and other people's records belong to servers. Ask on one.
stale = The game had moved on, so that tap did nothing. This is how it stands now.
table-closed = That table is closed.
table-damaged = That table's record is damaged and has been set aside. You can start a new game.
table-full = That table is full.
too-few = This game takes at least { $count } players. Wait for more, or add a computer.
too-quick = One moment: I am still answering your other taps.
went-wrong = Something went wrong on my side. Check the board before you try again.
you-are-away = The computer is playing for you. Take your seat back first.
you-are-late = The table is waiting for you. You can still move.
you-resigned = You have resigned from this game.

permission-view-channel = **View Channel**
permission-send-messages = **Send Messages**
permission-send-messages-in-threads = **Send Messages in Threads**
permission-attach-files = **Attach Files**
permission-create-public-threads = **Create Public Threads**

## Jaipur

jaipur-pitch = Two traders, one market: buy, barter and sell your way to two Seals of Excellence.
jaipur-heading = Jaipur · Round { $round }
jaipur-cards = { NAMES($cards) }
jaipur-took = { $name } took { NAMES($cards) }.
jaipur-exchanged = { $name } took { NAMES($take) }, and gave { NAMES($give) }.
jaipur-sold = { $name } sold { NAMES($cards) } for { $rupees }.
jaipur-sold-bonus = { $name } sold { NAMES($cards) } for { $rupees } and a bonus token.
jaipur-your-hand = **You hold:** { $cards }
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

jaipur-button-take = Take { NAME($card) }
jaipur-button-camels = Take { $count ->
        [one] 1 camel
       *[other] { $count } camels
    }
jaipur-button-sell = Sell { NAMES($cards) }: { $rupees }
jaipur-button-sell-bonus = Sell { NAMES($cards) }: { $rupees } + bonus
jaipur-button-exchange = Exchange
jaipur-button-fewer = Sell fewer
jaipur-pick-sale = Sell only some, and keep the rest:
jaipur-pick-take = Take { $count } or more…
jaipur-pick-give = Give { $count }…
jaipur-exchange-first = Pick the goods to take from the market.
jaipur-exchange-second = Now pick { $count } cards to give for { NAMES($cards) }.
jaipur-exchange-preview = Take **{ NAMES($take) }**, and give **{ NAMES($give) }**?
jaipur-cannot-pay = You have too few other cards, or too little room, to take { NAMES($cards) }. Pick again.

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
jaipur-review-alt = A chart of each side's chances, move by move. Those of { $name } ran from { $lowest }% to { $highest }%.
jaipur-review-slips = **Your costliest moves**, judged only by what you knew then:
jaipur-review-clean = The computer found no move of yours to improve on.
jaipur-review-slip =
    { "**" }{ $number }.** Round { $round }. You chose: { $played }. The computer would **{ $better }**, for { $cost }% more chance of the round.
    -# You held { $hand }. Market: { $market }.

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

## Tsar

tsar-pitch = Three to six plotters push their secret favourites up the castle, and vote on who is crowned.
tsar-heading = Tsar · Round { $round } of { $rounds }
tsar-placed = { $name } placed the { NAME($courtier) } on floor { $floor }.
tsar-promoted = { $name } raised the { NAME($courtier) } to floor { $floor }.
tsar-enthroned = { $name } sent the { NAME($courtier) } to the throne.
tsar-vetoed = The { NAME($courtier) } is out: No from { $names }, Yes from the rest.
tsar-vetoed-by-all = The { NAME($courtier) } is out: everyone voted No.
tsar-crowned = 👑 Everyone voted Yes: the { NAME($courtier) } is Tsar.
tsar-ballot = 🗳️ **Crown the { NAME($courtier) }?** { $voted } of { $players } have voted.
tsar-your-favourites = ❤️ **Your favourites:** { $courtiers }
tsar-your-vetoes = Your No cards left: **{ $count }**
tsar-if-crowned = If the { NAME($courtier) } is crowned, you score **{ $points }** this round.
tsar-you-voted = You voted **{ $choice ->
       *[yes] Yes
        [no] No
    }**.
tsar-alt-list = { $name } favours { $courtiers }. No cards left: { $vetoes }.
tsar-alt-floor = { $floor } ({ $points }): { $courtiers }.
tsar-alt-unplaced = Not yet placed: { $courtiers }.
tsar-alt-out = Voted out: { $courtiers }.
tsar-alt-totals = Points from scored rounds: { $totals }.
tsar-score = { $name }: { $sum } = **{ $score }** (total { $total })
tsar-score-zero = { $name }: { $sum } = 0, which in the last round counts **{ $score }** (total { $total })
tsar-totals = { $rounds } = **{ $total }**
tsar-totals-tied = { $rounds } = **{ $total }** (tie-break: { $kept } of 6 favourites not voted out)

tsar-prompt-place = Pick a courtier to place.
tsar-prompt-floor = On which floor does the { NAME($courtier) } start?
tsar-prompt-promote = Raise one courtier by a floor.
tsar-prompt-throne = Send the **{ NAME($courtier) }** to the throne? Everyone then votes.
tsar-prompt-vote = Cast your secret vote. It is final.

tsar-already-placed = The { NAME($courtier) } already stands on floor { $floor }.
tsar-already-voted = You have voted, and a vote is final.
tsar-floor-closed = Courtiers are placed on floors 1 to 4.
tsar-floor-full = Floor { $floor } is full: it holds four.
tsar-no-election = There is no vote just now.
tsar-no-vetoes = You have no No card left this round, so you can only vote Yes.
tsar-one-courtier = There is only one of each courtier. Name them without a count.
tsar-place-first = Courtiers are still being placed. Use `/tsar place`.
tsar-placing-over = Placing is over. Use `/tsar promote`.
tsar-vote-first = A vote is open. Use `/tsar vote`.
tsar-voted-out = The { NAME($courtier) } has been voted out of this round.

tsar-review-title = How the scores moved
tsar-review-alt = A chart of every player's score, move by move, with each veto marked.
tsar-review-legend = Each line is what a player would have had if the round had ended then. × marks their No.
tsar-review-resigned = ! marks a resignation.
tsar-review-seat = { $name }: points { $points }, No cards played { $vetoes }

tsar-rules-1-title = The goal
tsar-rules-1-alt = The castle's floors and their points, from 0 in the cellar to 10 on the throne.
tsar-rules-1 =
    Thirteen courtiers climb a castle. Each round you get a secret list of **six favourites**; other players may favour some of the same.

    When a Tsar is crowned, each of your favourites scores its floor: **0** in the cellar, **1 to 5** above it, **10** on the throne.

    The highest total after **three rounds** wins. So push your favourites up, without showing who they are.
tsar-rules-2-title = Placing and climbing
tsar-rules-2-alt = A courtier is placed on one of floors 1 to 4, and later climbs one floor at a time.
tsar-rules-2 =
    { "**" }First, place.** In turn, put any courtier on a floor from 1 to 4. Each of you places four (three players), three (four players) or two. The rest start in the cellar.

    { "**" }Then, climb.** On your turn you must raise any one courtier by exactly one floor. No passing, no going down.

    Floors 1 to 5 hold **four** courtiers each, so a full floor blocks the one below.
tsar-rules-3-title = The election
tsar-rules-3-alt = A courtier on the throne, and the Yes and No cards.
tsar-rules-3 =
    When a courtier reaches the throne, **everyone votes** in secret.
    - **All Yes:** the courtier is Tsar, and the round is scored.
    - **Any No:** the courtier is out for the round, and the climbing goes on.

    Yes is free. You have only **two No cards** a round (more at small tables with scaled vetoes), and each one played is spent.

    The votes are shown once, by name. Remember who has run out: the board will not tell you.
tsar-rules-4-title = Scoring
tsar-rules-4-alt = Six favourites, each scoring its floor.
tsar-rules-4 =
    All lists are shown. Each favourite scores its floor; one who is out scores 0. Then everyone gets a new list and their No cards back.

    In the **third round** only, a score of exactly **0 counts as 33**, the most there is.

    The highest total wins. A tie goes to whoever has more favourites not voted out in round three. Tap **Play** on the board to see your list and make your move.

    -# Our own rule: if that is level too, the win is shared. Tsar is Stefano Luperto's Viva il Re!

## Records

list-heading = Your tables
list-empty = You have no open table. `/jaipur start` or `/tsar start` opens one.
list-awaited = **your turn**
list-away = **take your seat back**
list-claim = **claim the win**
list-takeover = **someone is late**
list-invited = **you are invited**
list-running = waiting
list-lobby = not started
list-open = Open a panel
stats-heading = The record of { $name }
stats-none = No games yet.
stats-rated = Rating **{ $rating }** · won { $wins } of { $games }
stats-provisional = Rating **{ $rating }** (provisional) · won { $wins } of { $games }
stats-computer = Against the { $level ->
        [easy] easy
       *[normal] normal
        [hard] hard
    } computer: won { $wins } of { $games }
stats-duel = You against them: ahead { $ahead }, level { $level }, behind { $behind }
stats-unranked = -# A moderator has taken this member off the leaderboard.
stats-in-dms = In our DM
stats-other-server = A server that I have left
stats-more-servers = -# For your other servers, ask there.
stats-chart = { $game } rating
stats-chart-alt = { $title }: from { $first } to { $last }, at best { $best }.
top-heading = { $game } · this server's best
top-empty = No rated game has been finished here yet.
top-row = **#{ $place }** { $name } · **{ $rating }** · { $games ->
        [one] 1 game
       *[other] { $games } games
    }
top-provisional = **#{ $place }** { $name } · { $rating } (provisional) · { $games ->
        [one] 1 game
       *[other] { $games } games
    }
replay-none = I found no finished game of yours, or in this channel.
replay-which = Which game would you like to step through?
replay-heading = { $game } replay · { $step } of { $steps }
review-heading = { $game } review

## Preferences and settings

language-auto = Automatic
prefs-heading = Your preferences
pref-pings = Pings: { $on ->
        [1] on
       *[0] off
    }
pref-dms = DMs: { $on ->
        [1] on
       *[0] off
    }
pref-words = Boards in words: { $on ->
        [1] on
       *[0] off
    }
pref-challenges = Challenges: { $on ->
        [1] on
       *[0] off
    }
pref-pings-means = **Pings** tell you when a table is waiting for you.
pref-dms-means = **DMs** hold a panel for each table. Without them, use **Play** on the board.
pref-words-means = **Boards in words** replace the pictures in your private messages, for screen readers.
pref-challenges-means = **Challenges** let others invite you to a game or a rematch.
forget-question = **Forget you?** You resign from every game you are in. Your preferences and ratings are deleted, and you become nameless in past games. This cannot be undone.
forget-done = Done. I no longer hold your name or your id.
forget-done-soon = Done: you are forgotten. A backup is being made just now, so the last traces leave my files when it ends.
forget-not = Nothing was changed.
settings-heading = This server's settings
settings-language = Language of boards: **{ $language }**
settings-openers = that of whoever opens the table
settings-pace = Default pace: **{ $pace }**
settings-threads = A thread for each table: **{ $on ->
        [1] on
       *[0] off
    }**
settings-note = They apply to new tables. Change them with this command's options.
close-which = Which table? It closes as soon as you pick it. One that you play at counts as your resignation.
close-none = I found no such open table on this server.
close-done = The table is closed, unrated.
close-own = The table is closed. As you sat at it, that counts as your resignation.
void-which = Which game should be voided?
void-none = I found no such game in this server's records.
void-question = **Void this game?** It leaves the records, and its rating changes are taken back. This cannot be undone.
void-done = The game is voided.
void-not-counted = That game is not in the records, so there is nothing to void.
void-own-loss = You played in that game and did not win it. Ask another moderator.
unrank-done = <@{ $user }> is off this server's leaderboards. The option `undo` puts them back.
unrank-undone = <@{ $user }> is back on this server's leaderboards.
unrank-unknown = <@{ $user }> has not played on this server.
help-lead = Open a table with **start**, then tap **Play** on the board. Every move has a button, so the other commands are optional.
help-games = **Your games**
help-games-admin = **For moderators**
help-rules = { $game } rules

## Commands: at most 100 characters each

command-board = Post the board again at the foot of the channel
command-rules = Learn the game in four short pages
command-resign = Give up your seat (asks first)
command-jaipur = Jaipur: a trading duel for two
command-jaipur-start = Open a table, challenge someone, or play the computer
command-jaipur-take = Take one good, or all the camels
command-jaipur-exchange = Swap two or more market goods for your goods or camels
command-jaipur-sell = Sell one kind of good
command-jaipur-hand = Show your hand and your moves, only to you
command-tsar = Tsar: secret favourites and secret votes, for three to six
command-tsar-start = Open a table
command-tsar-place = Put a courtier on a floor from 1 to 4
command-tsar-promote = Raise a courtier by one floor
command-tsar-vote = Vote in secret on the courtier at the throne
command-tsar-favourites = Show your favourites and your moves, only to you
command-games = Your tables, records and preferences
command-games-list = Your open tables, those that await you first
command-games-stats = A member's record and rating
command-games-top = This server's leaderboard
command-games-replay = Step through a finished game
command-games-prefs = Your language, pings, DMs, challenges and boards in words
command-games-forget = Delete all that I hold about you (asks first)
command-games-help = What I can do
command-games-admin = Durbar on this server
command-games-admin-settings = Show or change this server's language, pace and threads
command-games-admin-close = End a table on this server
command-games-admin-void = Take a finished game out of the records and ratings (asks first)
command-games-admin-unrank = Take a member off this server's leaderboards
option-opponent = The member to challenge
option-computer = Play the computer at this level
option-pace = How long a turn may take
option-card = A good in the market, or the camels
option-take = The goods to take, such as: 2 gold, silver
option-give = The cards to give, such as: 2 camels, leather
option-goods = The good to sell
option-count = How many (all, if left out)
option-computers = How many computer players to seat
option-vetoes = How many No cards each player has in a round
option-courtier = Which courtier
option-floor = A floor from 1 to 4
option-choice = Yes crowns; No spends one of your No cards
option-member = Whose record (yours, if left out)
option-game = Which game
option-my-language = The language of your private messages
option-pings = Be pinged when a table waits for you
option-dms = Keep a panel for each table in your DMs
option-words = Words instead of pictures, for screen readers
option-challenges = Let others invite you to a game or a rematch
option-server-language = The language of boards and results
option-default-pace = The pace of tables that name none
option-threads = Give each table a thread of its own
option-table = The table to close: type a player's name
option-finished-table = The game to void: type a player's name
option-unranked-member = Whom to take off the leaderboards
option-undo = Put them back instead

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
