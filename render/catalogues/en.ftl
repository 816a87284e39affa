### English. Every other catalogue has the same keys and arguments.
### NAME($card) and NAMES($cards) give the names of cards and courtiers; both take `case: "..."`.

language-name = English

## Small words

counted = { $count } { $name }
list-comma = { ", " }
list-last = { $rest } and { $last }
nothing = nothing
nobody = nobody
nameless = Someone
# For someone whose name the font lacks. $drawn is what the pictures call them.
both-names = { $name } ({ $drawn })
computer-name = { $name } ({ $level ->
        [easy] easy
        [casual] casual
       *[normal] normal
        [hard] hard
    })
stand-in-name = The computer (for { $name })
level-easy = Easy
level-casual = Casual
level-normal = Normal
level-hard = Hard
pace-live = Live (5 minutes a turn)
pace-slow = Slow (a day a turn)
pace-live-means = Five minutes a turn.
pace-slow-means = A day a turn.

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
button-all-results = All results
button-back = Back
button-board = Move the board down
button-cancel = Cancel
button-claim = Claim the win
button-confirm = Confirm
button-continue = Continue
button-decline = Decline
button-earlier = Round start
button-earlier-moves = Earlier
button-forget = Forget me
button-history = History
button-hint = Hint
button-undo = Undo
button-learn = Learn to play
button-play-easy = Play the easy computer
button-try-again = Try again
button-best-move = Show the best move
button-mistake = Look at move { $number }
button-daily-results = The day's results
button-invite = Invite
button-join = Join
button-keep-playing = Keep playing
button-later = Round end
button-later-moves = Later
button-leave = Leave
button-manage = Manage
button-my-games = My games
button-newer = Newer games
button-next = Next
button-older = Older games
button-play = Play
button-post = Post
button-refresh = Refresh
button-rematch = Rematch
button-replace-computer = Replace a computer
button-replay = Replay
button-resign = Resign
button-return = Take my seat back
button-review = Review
button-round = Round { $round }
button-rules = Rules
button-start = Start
button-takeover = Let the computer play
button-to-panel = Back to the game
button-watch = Watch
button-withdraw = Withdraw
button-words = The board in words
menu-more = More…
pick-table = Pick a table
pick-pace = How long a turn may take
pick-language = Language
pick-confirm = When a tapped move asks first
pick-level = How strong should the computer be?
pick-removal = Remove a player
pick-guests = Pick members
which-table = You could mean more than one table. Which?

## Lobbies

lobby-heading = { $game } · a table is open
lobby-challenge = { $game } · a challenge
lobby-rematch = { $game } · rematch
lobby-seats = { $range ->
        [1] **Players: { $taken } of { $most }**
       *[other] **Players: { $taken }** (it takes { $fewest } to { $most })
    }
lobby-seated = ✅ { $name }
lobby-invited = ⏳ { $name } (invited)
lobby-lapses = Closes { $when } if it has not started.
lobby-minutes = It takes about { $count } minutes.
lobby-days = It takes about { $count } days.
lobby-no-clock = There is no clock while you play only computers.
lobby-cancelled = This { $game } table was cancelled.
lobby-withdrawn = This { $game } invitation was cancelled.
lobby-declined = This { $game } invitation was declined.
lobby-lapsed = This { $game } table closed before it started.
lapse-notice = Your { $game } table in { $place } closed before it started. To try again, use `/{ $name } start`.
invite-whom = Whom would you like to invite? Free seats: { $count }.
invite-nobody-new = They are at this table already.
invite-too-many = That is more people than there are free seats ({ $count }).
invite-unseen = <@{ $user }> cannot take part in this table's channel.
invite-unchecked = I could not look up <@{ $user }> just now. Please try again.
invite-bot = Bots cannot be invited. Use **Add computer** instead.
invite-limit = A table can send invitations { $limit } times, and this one has.
you-are-seated = You have a seat at { $game } in { $place }. When it starts, you play from this message.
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
ask-move = { "**" }{ $move }**. Are you sure?
deadline = -# This turn's time runs out { $when }.
time-is-up = ⏰ Time is up for { $names }. They can still move until the others decide.
time-is-up-cup = ⏰ Time is up for { $names }. Without a move, they forfeit { $when }.
seat-away = 🤖 The computer is standing in for { $name }.
seat-resigned = 🤖 { $name } resigned; the computer has the seat.
seat-stood-in = -# The computer made three or more moves for { $name }, who will place below those who played for themselves.
dms-closed = -# I cannot send you DMs. You lose nothing: **Play** on the board opens this panel.
board-refused = ⚠️ I cannot post this table's board in { $place }. If that is a private thread, mention me there to let me in. Otherwise ask a moderator to check my permissions, and then use `/{ $game } board`.
board-moved = The board is moving to the foot of its channel.
history-heading = { $game } · moves of round { $round }
history-empty = Nobody has moved yet.
resign-ends = Resign from this game of { $game }? It ends at once, and you lose.
resign-hands-over = Resign from this game of { $game }? The computer takes your seat for good, and you place below everyone who is still in it.
resign-last-left = End this game of { $game }? Everyone else has resigned, so it ends at once, and you win.

ping-invite = { $name } challenges you to { $game }.
ping-guest = { $name } invites you to a table of { $game }.
ping-call = A { $game } table wants players. { $pace }
ping-rematch = { $name } offers a rematch of { $game }.
ping-turn = Your turn at { $game }. { $news }
ping-vote = { $game }: time to vote. { $news }
ping-reminder = { $game } is still waiting. This turn's time runs out { $when }.
ping-late = Time is up at your { $game } table. You may wait, or go on without whoever is late.
ping-forfeit = Your time is up at { $game }. Without a move, you forfeit { $when }. Whoever misses several games leaves the cup.
ping-idle = This { $game } table has been quiet for a long time. It closes { $when } unless someone plays.

## Results

result-round = Round { $round } is scored
result-alt = The end of round { $round }, with every secret shown. The scores follow in words.
result-game = { $game } · final result
announcement = { $game } in { $place } has ended: { $players }.
no-winner = No winner
winners = 🏆 { $names } { $count ->
        [one] wins!
       *[other] share the win!
    }
ended-resigned = { $names } resigned.
ended-claimed = { $names } ran out of time, and the win was claimed.
ended-forfeited = { $names } ran out of time, and forfeited.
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
advance-limit = You have changed your advance orders { $limit } times in this game, which is the limit.
already-playing = You are already playing that game here. `/{ $game } board` brings it back, and `/{ $game } resign` gives it up. For a second game, use a thread or another channel.
already-started = That game has already started.
board-just-moved = The board was moved a moment ago. It is here: { $link }
busy-here = <@{ $user }> is playing another game of this kind here. Try again when it ends, or use another channel or a thread.
challenge-bot = Other bots do not play. Try `/{ $game } start` with `computer`.
challenge-declined = <@{ $user }> has declined. You can ask them again <t:{ $when }:R>.
challenge-in-dm = Challenge people on a server. Here you can play the computer.
challenge-self = You cannot challenge yourself. Try `/{ $game } start` with `computer`.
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
not-on-server = Only my commands were added to this server, so I cannot post a board here. A moderator can add me with this link: <{ $link }>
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

## Records

list-heading = Your tables
list-empty = You have no open table. To open one: { $commands }
list-awaited = **your turn**
list-away = **take your seat back**
list-claim = **claim the win**
list-takeover = **someone is late**
list-invited = **you are invited**
list-running = waiting
list-lobby = not started
list-open = Open a panel
tables-heading = Tables on this server: { $count }
tables-empty = I found no table that you can see. To open one: { $commands }
tables-in-dm = Ask that on a server. `/games list` shows your own tables.
tables-pick = Join or watch
tables-free = { "**" }free seats: { $count }**
tables-running = being played
tables-follow = Follow it on [its board]({ $link }).
stats-heading = The record of { $name }
stats-none = No games yet.
stats-rated = Rating **{ $rating }** · won { $wins } of { $games }
stats-provisional = Rating **{ $rating }** (provisional) · won { $wins } of { $games }
stats-computer = Against the { $level ->
        [easy] easy
        [casual] casual
       *[normal] normal
        [hard] hard
    } computer: won { $wins } of { $games }
stats-duel = You against them: ahead { $ahead }, level { $level }, behind { $behind }
stats-cups = 🏆 Cups won: **{ $count }**
stats-accuracy = Accuracy: **{ $last }%** in your latest reviewed game, and { $mean }% on average (games: { $games })
stats-accuracy-chart = { $game } accuracy, %
stats-unranked = -# A moderator has taken this member off the leaderboard.
stats-in-dms = In our DM
stats-other-server = A server that I have left
stats-more-servers = -# For your other servers, ask there.
stats-chart = { $game } rating
stats-chart-alt = { $title }: from { $first } to { $last }, at best { $best }.
top-heading = { $game } · this server's best
top-empty = No rated game has been finished here yet.
period-all = All time
period-month = This month
top-month-heading = { $game } · the best of { $month }
top-month-empty = No rated game has been finished here this month.
top-month-row = { "**" }#{ $place }** { $name } · **{ $gain }** · won { $wins } of { $games }
top-month-note = -# By the rating gained since the first of the month, UTC.
post-by = -# Posted by <@{ $user }>
post-done = Posted.
post-failed = Discord did not take the post. Try again in a minute.
post-in-dm = Post that from a channel of a server.
post-not-allowed = You cannot write in this channel, so I cannot post there for you.
post-too-soon = You have just posted that. Try again in a minute.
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
pref-confirm-slow = Confirm moves: in slow games
pref-confirm-always = Confirm moves: always
pref-confirm-never = Confirm moves: never
pref-pings-means = **Pings** tell you when a table is waiting for you.
pref-dms-means = **DMs** hold a panel for each table. Without them, use **Play** on the board.
pref-words-means = **Boards in words** replace the pictures in your private messages, for screen readers.
pref-challenges-means = **Challenges** let others invite you to a game or a rematch.
pref-confirm-means = { "**" }Confirm moves** makes every tapped move ask first, in case your thumb slips.
pref-notify-means = { "**" }Calls** mention you when a table on this server wants players, at most once an hour.
notify-all = Every game
notify-none = No game
notify-in-dm = Calls belong to a server. Set them there.
notify-switch = Calls for { $game }: { $on ->
        [1] on
       *[0] off
    }
forget-question = **Forget you?** You resign from every game you are in. Your preferences and ratings are deleted, and you become nameless in past games. This cannot be undone.
forget-done = Done. I no longer hold your name or your id.
forget-done-soon = Done: you are forgotten. A backup is being made just now, so the last traces leave my files when it ends.
forget-unfinished = I could not finish: you are gone from only some of your past games. Please use `/games forget` again.
nothing-changed = Nothing was changed.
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
check-heading = Durbar's check of this channel
check-sample = A moderator is checking that games work here. This goes away in a moment.
check-sample-alt = A test picture.
check-step-server = The bot is on this server
check-step-permissions = Permissions in this channel
check-step-post = Posting a picture
check-step-replace = Replacing that picture
check-step-answer = Editing a private answer
check-step-dm = A DM to you
check-step-thread = Opening a thread and posting in it
check-step-clean = Cleaning up
check-nothing-posted = Not tried, since nothing was posted.
check-no-threads = Not tried: no thread can be opened here.
check-thread-archived = The empty thread is archived. I have no permission to delete it, and play needs none.
check-paused = Discord has asked me to pause (429). Seconds left: { $seconds }. Check again after that.
check-cure-access = I cannot see this place. In a private thread, mention me to let me in. In a channel, allow me **View Channel**.
check-cure-permission = A permission is missing. Look at this channel's own overrides, which win over my role.
check-cure-threads = I lack { $names }. That matters only if tables are to have threads.
check-cure-dms = Your DMs are closed to me. Allow them in this server's privacy settings. Players without DMs use **Play** on the board.
check-cure-words = Discord refused the message as I sent it. Games go on in words. Please paste this report into a bug report.
check-cure-wait = Discord, or the network, is having trouble. Check again in a few minutes.
check-cure-report = I know no cure for this. Please paste this report into a bug report.
check-just-run = This channel was checked a moment ago. Try again in half a minute.
help-lead = Open a table with **start**, then tap **Play** on the board. Every move has a button, so the other commands are optional.
help-games = **Your games**
help-cup = { "**" }Cups**
help-games-admin = **For moderators**
help-rules = { $game } rules
help-learn = Learn { $game }

## Commands, with an attribute for each option: at most 100 characters each

command-board = Post the board again at the foot of the channel
command-hand = Show your panel and your moves, only to you
command-rules = Learn the game in a few short pages
command-learn = Learn by playing a short guided game
command-resign = Give up your seat (asks first)
command-start = Open a table, challenge someone, or play the computer
    .opponent = The member to challenge
    .computer = Play the computer at this level
    .pace = How long a turn may take
    .length = A match to two seals, or a single round
command-games = Your tables, records and preferences
command-games-list = Your open tables, those that await you first
command-games-tables = This server's tables, to join or to watch
command-games-stats = A member's record and rating
    .member = Whose record (yours, if left out)
    .game = Which game
command-games-top = This server's leaderboard
    .game = Which game
    .period = All time, or this month
command-games-replay = Step through a finished game
command-games-prefs = Your language, pings, DMs, challenges and boards in words
    .language = The language of your private messages
    .pings = Be pinged when a table waits for you
    .dms = Keep a panel for each table in your DMs
    .words = Words instead of pictures, for screen readers
    .challenges = Let others invite you to a game or a rematch
    .confirm = Ask before every tapped move (at first, only slow games do)
    .notify = Be told when a table on this server wants players
command-games-forget = Delete all that I hold about you (asks first)
command-games-help = What I can do
command-games-admin = Durbar on this server
command-games-admin-settings = Show or change this server's language, pace and threads
    .language = The language of boards and results
    .pace = The pace of tables that name none
    .threads = Give each table a thread of its own
command-games-admin-close = End a table on this server
    .table = The table to close: type a player's name
command-games-admin-void = Take a finished game out of the records and ratings (asks first)
    .table = The game to void: type a player's name
command-games-admin-unrank = Take a member off this server's leaderboards
    .member = Whom to take off the leaderboards
    .undo = Put them back instead
command-games-admin-check = Try everything that games need in this channel, and report in private

## Words on pictures. A line break here is one there; a test says what does not fit.

picture-player = Player { $number }
picture-computer = { $name } { $level ->
        [easy] easy
        [casual] casual
       *[normal] normal
        [hard] hard
    }

## Cups

format-league = League
format-swiss = Swiss
format-knockout = Knockout
cup-name = { $game } Cup
cup-how-league = Everyone plays everyone, and a win is worth one point.
cup-how-swiss = Each round pairs players with like points. A win or a bye is worth one.
cup-how-knockout = The winner of each match goes on.
cup-how-swiss-tables = A table gives 10 points for first place, down to 0 for last. The best then play a final, which decides.
cup-how-knockout-tables = The best two of each table go on, until one table is left.
cup-ties = Ties go by the games among those who are level, then by the points of the players they beat, then by the draw.
cup-ties-knockout = A tie goes by the draw.
cup-rounds = Rounds: { $rounds }.
cup-entrants = { "**" }Players: { $count }** (it takes { $fewest } to { $most })
cup-organiser = { $name } or a moderator starts it.
cup-lapses = It closes { $when } if nothing happens.
cup-round = Round { $round }
cup-round-of = Round { $round } of { $rounds }
cup-final = Final
cup-games-played = { $count } of { $games } games decided
cup-row = #{ $place } { $name } · points { $points } · games { $games }
cup-row-knockout = #{ $place } { $name } · reached round { $round }
cup-row-withdrawn = { $row } · withdrawn
cup-placed = #{ $place } { $name }
cup-unplaced = { $name } (no place)
cup-bye = a bye
cup-walkover = not played
cup-more-running = -# Also being played: { $count }. **My games** leads to yours.
cup-alt-more = The rest are under “All results”.
cup-page = Page { $page } of { $pages }: the standings, and then the games
cup-champion = 👑 **{ $name }** wins the cup!
cup-over = This cup has ended without a winner.
cup-cancelled = This cup was cancelled.
cup-lapsed = This cup closed before it started.
cup-opened = Your cup is open. People join on its message, and you tap **Start** when they are in. To play yourself, tap **Join** too.
cup-joined = You are in. Each of your games gets a thread, and a ping when it waits for you. Whoever stays away forfeits.
cup-left = You have left this cup.
cup-begun = The draw is made, and the first games are opening.
cup-exported = Here are the standings and every game. A place of 0 is a resignation, a forfeit, or a game without a result.
cup-withdraw-question = { "**" }Withdraw from this cup?** You resign your running games in it, and forfeit the rest. This cannot be undone.
cup-cancel-question = { "**" }Cancel this cup?** Nobody wins it. Games that have begun can be played to their end.
cup-which = You could mean more than one cup. Which?
pick-cup = Pick a cup
cup-none = I found no cup of yours, or in your channels, for which that can be done. `/cup open` opens one.
no-such-cup = I know no such cup here.
cup-damaged = That cup's record is damaged and has been set aside. You can open a new cup.
cup-ended = That cup has ended.
cup-started = That cup has already started. To leave it, use `/cup withdraw`.
cup-not-started = That cup has not started.
cup-not-in = You are not in that cup.
cup-full = That cup is full: it takes { $limit } players.
cup-too-few = A cup takes at least { $count } players.
cup-organiser-only = Only the organiser or a moderator can do that.
cup-no-league = A league is for games of two players. Choose swiss or knockout.
cup-rounds-swiss = Only a swiss cup has a number of rounds to choose. Leave `rounds` out.
cup-name-taken = An open cup on this server has that name. Choose another.
cup-server-limit = This server has { $limit } open cups, which is the limit.
cup-person-limit = You organise { $limit } open cups, which is the limit.
cup-opening-limit = You have opened { $limit } cups within an hour. Please wait a little.
cup-text-channel = A cup gives each game a thread, so open it in a text channel, and not in a thread.
cup-permissions = A cup gives each game a thread, and here I lack { $names }. Ask a moderator to allow it for me in this channel.
csv-place = Place
csv-name = Name
csv-points = Points
csv-games = Games
csv-withdrawn = Withdrawn
csv-rivals = Against
command-cup = A league, a swiss cup or a knockout, run by the bot
command-cup-open = Open a cup for 4 to 64 players in this channel
    .game = Which game
    .format = How it is played (swiss, if left out)
    .name = What it is called
    .pace = How long a turn may take
    .rounds = How many rounds a swiss cup has, before any final
command-cup-standings = How a cup stands, and your games in it
command-cup-withdraw = Leave a cup (asks first)
command-cup-export = A cup's standings and games, as a CSV file
command-cup-cancel = Cancel a cup, as its organiser or a moderator (asks first)

## Lessons, hints, reviews and the daily round

lesson-heading = { $game } · { $step } of { $steps }
lesson-strayed = That is a move too, and in a real game it is yours to make. Here, try this one:
advice-best = I would **{ $move }**.
advice-as-good = { $move }: about as good as the best.
no-help-people = Hints and undo are only for games against computers alone.
no-help-daily = The daily round is played without help.
nothing-to-undo = You have no move in this round to take back.
undo-limit = This game has grown too long for more undoing.
unrated-helped = -# Played with help, so it counts in no record.
review-round-heading = { $game } · review of round { $round }
review-under-way = ⏳ Going through the moves. The review will appear here in a few seconds.
review-no-choices = None of your moves there could have changed much, so there is nothing to judge.
review-accuracy = 🎯 Accuracy **{ $percent }%** (moves judged: { $moves })
review-luck-even = 🎲 Round { $round }: the luck of the deal was about even.
review-luck-good = 🎲 Round { $round }: the deal gave you about { $percent }% more chance.
review-luck-bad = 🎲 Round { $round }: the deal cost you about { $percent }% of chance.
review-mistakes = { "**" }Your costliest moves**, judged only by what you knew then:
review-clean = The computer found no move of yours to improve on.
review-mistake = { "**" }{ $number }.** Round { $round }: { $move } (−{ $percent }%)
review-you-chose = Your move in the game:
review-found-it = ✅ That is the computer's choice too.
daily-title = { $game } daily
daily-once = The daily round has one try a day. The next is dealt at midnight, UTC.
daily-won = Beat the hard computer, with a margin of { $margin } rupees. Days in a row: { $streak }.
daily-lost = Lost to the hard computer, with a margin of { $margin } rupees. Days in a row: { $streak }.
daily-unfinished = This round was not played to its end, so it has no margin.
daily-table = { "**" }This server's table for the day** (players: { $count })
daily-row = { "**" }#{ $place }** { $name } · { $margin }
daily-in-dm = Use `/jaipur daily` on a server to join its table for the day.
daily-next = -# The next deal is { $when }.
