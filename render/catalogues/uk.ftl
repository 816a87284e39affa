### Ukrainian. This translation is model-made, and no native speaker has checked it: corrections are welcome.
### Keys and arguments are those of en.ftl. A player's gender is unknown and their name cannot be declined,
### so what players do is told in the present tense, with the name as the subject.

language-name = Українська

## Small words

counted = { $count } { $name }
list-comma = { ", " }
list-last = { $rest } і { $last }
nothing = нічого
nobody = нікого
nameless = Хтось
both-names = { $name } ({ $drawn })
computer-name = { $name } ({ $level ->
        [easy] легкий
       *[normal] середній
        [hard] сильний
    })
stand-in-name = Бот (замість гравця { $name })
level-easy = Легкий
level-normal = Середній
level-hard = Сильний
pace-live = Наживо (5 хвилин на хід)
pace-slow = Неквапом (доба на хід)
pace-live-means = П’ять хвилин на хід.
pace-slow-means = Доба на хід.

## Typed cards. Words are separated by spaces. Every stem is also read with each of the endings.

typed-and = і й та и з із зі плюс ще
typed-times = х
typed-counter = шт штука штуку штуки штук
# The name follows these: «2 карти золота».
typed-of = карта карту карти карт картка картку картки карток
typed-filler = мій моя моє мої мою мого моїх свій своє свої свою своїх
typed-all = всі усі все усе весь увесь вся уся всю усю всіх усіх
# From one upwards, separated by commas.
typed-numbers = один одна одне одно одну одного, два дві двоє двох пара пару, три троє трьох, чотири четверо чотирьох, п’ять п’ятеро п’ятьох п’яти, шість шестеро шістьох шести, сім семеро сімох семи
typed-endings = а я у ю о е є и і ї й ом ем ою ею єю ові еві ів ей ам ям ами ями ах ях ий ого ому им ім их ими

typed-nothing = Не бачу тут жодної назви. Виберіть підказку або введіть назву повністю.
typed-unknown = Не вдалося розібрати «{ $text }». Виберіть підказку або перевірте написання.
typed-ambiguous = «{ $text }» може означати різне. Введіть ще кілька літер.
typed-bad-count = Не вдалося розібрати число в «{ $text }». Укажіть для кожної карти одне число від 1 до 11.
typed-whose-count = Незрозуміло, якої карти стосується число в «{ $text }». Розділіть карти комою.
typed-several = У «{ $text }» кілька назв, а тут потрібна одна.
typed-too-long = Задовгий текст: щонайбільше { $limit } { $limit ->
        [one] символ
        [few] символи
       *[other] символів
    }.

## Buttons

button-accept = Прийняти
button-add-computer = Додати бота
button-back = Назад
button-board = Перенести поле вниз
button-cancel = Скасувати
button-claim = Забрати перемогу
button-confirm = Підтвердити
button-continue = Далі
button-decline = Відхилити
button-earlier = Початок раунду
button-earlier-moves = Раніше
button-forget = Забути мене
button-history = Історія
button-join = Приєднатися
button-keep-playing = Грати далі
button-later = Кінець раунду
button-later-moves = Пізніше
button-leave = Вийти
button-manage = Керувати
button-newer = Новіші партії
button-next = Далі
button-older = Давніші партії
button-play = Грати
button-refresh = Оновити
button-rematch = Реванш
button-replace-computer = Замінити бота
button-replay = Повтор
button-resign = Здатися
button-return = Повернутися за стіл
button-review = Розбір
button-round = Раунд { $round }
button-rules = Правила
button-start = Почати
button-takeover = Хай зіграє бот
button-to-panel = Назад до гри
button-words = Поле словами
menu-more = Ще…
pick-table = Виберіть стіл
pick-pace = Скільки часу дається на хід
pick-language = Мова
pick-confirm = Коли підтверджувати хід
pick-level = Наскільки сильним має бути бот?
pick-removal = Прибрати гравця
which-table = Таких столів кілька. Який саме?

## Lobbies

lobby-heading = { $game } · стіл відкрито
lobby-challenge = { $game } · виклик
lobby-rematch = { $game } · реванш
lobby-seats = { $range ->
        [1] **Гравців: { $taken } із { $most }**
       *[other] **Гравців: { $taken }** (потрібно від { $fewest } до { $most })
    }
lobby-seated = ✅ { $name }
lobby-invited = ⏳ { $name } (запрошено)
lobby-lapses = Якщо гра не почнеться, стіл закриється { $when }.
lobby-no-clock = Поки ви граєте лише з ботами, час не обмежено.
lobby-cancelled = Цей стіл гри «{ $game }» скасовано.
lobby-withdrawn = Це запрошення до гри «{ $game }» скасовано.
lobby-declined = Це запрошення до гри «{ $game }» відхилено.
lobby-lapsed = Цей стіл закрився: гра «{ $game }» так і не почалася.
you-are-seated = Ви за столом гри «{ $game }» у { $place }. Коли вона почнеться, гратимете з цього повідомлення.
you-are-invited = Вас запрошено за цей стіл.
you-left = Ви вийшли з-за цього столу.
you-were-removed = Господар прибрав вас із-за цього столу.
opened-here = Ваша гра готова — тут, в особистих повідомленнях.
opened-nowhere = Я не можу писати вам особисто, тож гри тут не вийде. Дозвольте особисті повідомлення або почніть гру в каналі.
opened-there = Ваш стіл — у { $place }.
challenge-me = Залюбки! Наскільки сильно мені грати?

## A game in progress

round-begins = Карти роздано: починається раунд { $round }.
your-turn = ▶️ **Ваш хід.**
their-turn = ▶️ Ходить { $name }.
ask-move = { "**" }{ $move }**. Підтверджуєте?
deadline = -# Час спливає { $when }.
time-is-up = ⏰ Час вичерпано: { $names }. Походити ще можна, доки решта не вирішить, що робити.
seat-away = 🤖 Поки { $name } не за столом, грає бот.
seat-resigned = 🤖 { $name } здається, і місце займає бот.
seat-stood-in = -# { $name } посяде місце нижче за тих, хто грав сам: щонайменше три ходи зробив бот.
dms-closed = -# Я не можу писати вам особисто. Нічого страшного: кнопка **Грати** під полем відкриває цю панель.
board-refused = ⚠️ Я не можу показати поле цього столу в { $place }. Якщо це приватна гілка, згадайте мене там, щоб впустити. Інакше попросіть модератора перевірити мої дозволи, а тоді скористайтеся `/{ $game } board`.
board-moved = Переношу поле в кінець його каналу.
history-heading = { $game } · ходи раунду { $round }
history-empty = Ще ніхто не ходив.
resign-ends = Здатися в цій партії гри «{ $game }»? Вона одразу закінчиться вашою поразкою.
resign-hands-over = Здатися в цій партії гри «{ $game }»? Замість вас до кінця гратиме бот, а ви посядете місце нижче за всіх, хто лишається.
resign-last-left = Завершити цю партію гри «{ $game }»? Усі інші здалися, тож вона одразу закінчиться вашою перемогою.

ping-invite = { $name } викликає вас на партію гри «{ $game }».
ping-rematch = { $name } пропонує реванш у грі «{ $game }».
ping-turn = { $game }: ваш хід. { $news }
ping-vote = { $game }: час голосувати. { $news }
ping-reminder = Гра «{ $game }» досі чекає. Час спливає { $when }.
ping-late = За вашим столом гри «{ $game }» сплив час. Можна зачекати або продовжити без тих, хто запізнюється.
ping-idle = За цим столом гри «{ $game }» давно тихо. Якщо ніхто не походить, він закриється { $when }.

## Results

result-round = Підсумки раунду { $round }
result-alt = Кінець раунду { $round }, усі таємниці розкрито. Рахунок подано далі словами.
result-game = { $game } · підсумки партії
no-winner = Без переможця
winners = 🏆 { $names } { $count ->
        [1] перемагає!
       *[other] ділять перемогу!
    }
ended-resigned = Партію здано: { $names }.
ended-claimed = Поразка за часом: { $names }.
ended-closed = Цей стіл закрито модератором. Партія не впливає на рейтинг.
ended-idle = Цей стіл закрито після 14 днів тиші. Партія не впливає на рейтинг.
ended-unreachable = Цей стіл закрито, бо я не маю зв’язку ні з його каналом, ні з гравцями. Партія не впливає на рейтинг.
ended-voided = Модератор анулював цю партію. Вона не впливає ні на рейтинг, ні на статистику.
placed = **№{ $place } { $name }**
placed-resigned = партію здано
placed-away = наприкінці не за столом
placed-stood-in = місце знижено: щонайменше три ходи зробив бот
rating-now = рейтинг { $rating } ({ $change })
unrated-unmoved = -# Без рейтингу: не всі встигли походити.
unrated-short = -# Без рейтингу: партію покинуто майже одразу.
unrated-repeated = -# Без рейтингу: двоє з гравців уже вичерпали спільні рейтингові партії на добу ({ $games }).

## Refusals

already-done = Це вже зроблено.
already-playing = Ви вже граєте тут у цю гру. `/{ $game } board` поверне поле, а `/{ $game } resign` дозволить здатися. Другу партію почніть у гілці або в іншому каналі.
already-started = Ця партія вже почалася.
board-just-moved = Поле щойно перенесено. Воно тут: { $link }
busy-here = <@{ $user }> уже грає тут у цю гру. Спробуйте, коли та партія скінчиться, або скористайтеся іншим каналом чи гілкою.
challenge-bot = Інші боти не грають. Спробуйте `/{ $game } start` із параметром `computer`.
challenge-declined = <@{ $user }> відхиляє ваш виклик. Запросити знову можна <t:{ $when }:R>.
challenge-in-dm = Викликати людей можна на сервері. Тут можна зіграти з ботом.
challenge-self = Себе викликати не можна. Спробуйте `/{ $game } start` із параметром `computer`.
challenge-unanswered = <@{ $user }> не відповідає на ваші попередні виклики. Запросити знову можна <t:{ $when }:R>.
challenges-off = <@{ $user }> не приймає викликів. Натомість відкрийте стіл, до якого може приєднатися будь-хто.
computers-range = Ботів має бути від { $fewest } до { $most }.
game-over = Цю партію завершено.
host-decides = Це вирішує господар столу. Якщо він мовчатиме, ви зможете зробити це <t:{ $when }:R>.
join-first = Спершу сядьте за стіл.
lobby-changed = За столом щось змінилося, тож це натискання не спрацювало. Виберіть ще раз.
member-unchecked = Звідси я не можу це перевірити. Скористайтеся кнопкою під полем цього столу.
missing-permissions = Щоб відкрити тут стіл, мені бракує дозволів: { $names }. Попросіть модератора надати їх мені в цьому каналі.
moderators-only = Для цього потрібен дозвіл «Керувати сервером».
no-such-button = Ця кнопка більше не діє.
no-such-command = Не вдалося розібрати команду. Введіть її ще раз.
no-such-move = У цій грі немає такого ходу.
no-such-table = Я не знаю тут такого столу.
no-table = У вас немає такої партії. Відкрийте стіл командою `/{ $game } start`.
nobody-late = Час іще ні в кого не сплив.
not-a-member = Ви більше не маєте доступу до каналу цього столу.
not-away = Ви й так на своєму місці.
not-finished = Цю партію ще не завершено.
not-host = Змінити чи скасувати стіл може лише його господар. Ви можете вийти.
not-invited = Це запрошення для когось іншого.
not-on-server = На цей сервер додано лише мої команди, тож я не можу показати тут поле. Модератор може додати мене за цим посиланням: <{ $link }>
not-saved = Не збережено, спробуйте ще раз. Нічого не змінилося.
not-seated = Ви не сидите за цим столом.
not-started = Ця партія ще не почалася.
not-your-turn = Зараз не ваш хід.
opening-limit = Ви відкрили { $limit } { $limit ->
        [one] стіл
        [few] столи
       *[other] столів
    } за { $minutes } { $minutes ->
        [one] хвилину
        [few] хвилини
       *[other] хвилин
    }. Трохи зачекайте.
opponent-and-computer = Виберіть щось одне: суперника або бота.
overdue-first = Бот саме робить прострочений хід. Натисніть ще раз за мить.
person-limit = Ви вже сидите за { $limit } { $limit ->
        [one] столом
       *[other] столами
    }, і це межа. Їх покаже `/games list`.
rematch-played = Цей реванш уже зіграно. Скористайтеся кнопкою під його полем.
restarting = Я перезапускаюся. Нічого не змінилося; спробуйте ще раз за мить.
server-limit = На цьому сервері вже відкрито { $limit } { $limit ->
        [one] стіл
        [few] столи
       *[other] столів
    }, і це межа.
servers-only = Рейтинги та чужі результати належать серверам. Запитайте на сервері.
stale = Гра вже пішла далі, тож це натискання не спрацювало. Ось що зараз на столі.
table-closed = Цей стіл закрито.
table-damaged = Запис цього столу пошкоджено, тож його відкладено. Можете почати нову партію.
table-full = За цим столом немає вільних місць.
too-few = Для цієї гри потрібно щонайменше { $count } { $count ->
        [one] гравець
        [few] гравці
       *[other] гравців
    }. Зачекайте на інших або додайте бота.
too-quick = Хвилинку: я ще відповідаю на ваші попередні натискання.
went-wrong = У мене щось пішло не так. Погляньте на поле, перш ніж пробувати знову.
you-are-away = За вас грає бот. Спершу поверніться за стіл.
you-are-late = Стіл чекає на вас. Ви ще можете походити.
you-resigned = Ви здалися в цій партії.

permission-view-channel = **Переглядати канал**
permission-send-messages = **Надсилати повідомлення**
permission-send-messages-in-threads = **Надсилати повідомлення в гілках**
permission-attach-files = **Прикріплювати файли**
permission-create-public-threads = **Створювати публічні гілки**

## Records

list-heading = Ваші столи
list-empty = У вас немає відкритих столів. Відкрити стіл: { $commands }
list-awaited = **ваш хід**
list-away = **поверніться**
list-claim = **заберіть перемогу**
list-takeover = **хтось запізнюється**
list-invited = **вас запрошено**
list-running = триває
list-lobby = набір
list-open = Відкрити панель
stats-heading = Статистика: { $name }
stats-none = Партій ще немає.
stats-rated = Рейтинг **{ $rating }** · перемог: { $wins } із { $games }
stats-provisional = Рейтинг **{ $rating }** (попередній) · перемог: { $wins } із { $games }
stats-computer = Проти { $level ->
        [easy] легкого
       *[normal] середнього
        [hard] сильного
    } бота · перемог: { $wins } із { $games }
stats-duel = Ваші зустрічі: ви попереду — { $ahead }, нарівні — { $level }, позаду — { $behind }
stats-unranked = -# Модератор прибрав цього учасника з таблиці лідерів.
stats-in-dms = В особистих повідомленнях
stats-other-server = Сервер, де мене вже немає
stats-more-servers = -# Про решту серверів запитайте на них.
stats-chart = { $game }: рейтинг
stats-chart-alt = { $title } від { $first } до { $last }, найвищий — { $best }.
top-heading = { $game } · найкращі на сервері
top-empty = Тут ще не завершено жодної рейтингової партії.
top-row = **№{ $place }** { $name } · **{ $rating }** · { $games } { $games ->
        [one] партія
        [few] партії
       *[other] партій
    }
top-provisional = **№{ $place }** { $name } · { $rating } (попередній) · { $games } { $games ->
        [one] партія
        [few] партії
       *[other] партій
    }
replay-none = Не бачу завершених партій — ні ваших, ні в цьому каналі.
replay-which = Яку партію переглянути хід за ходом?
replay-heading = { $game }: повтор · { $step } із { $steps }
review-heading = { $game }: розбір партії

## Preferences and settings

language-auto = Автоматично
prefs-heading = Ваші налаштування
pref-pings = Згадки: { $on ->
        [1] увімк.
       *[0] вимк.
    }
pref-dms = Особисті повідомлення: { $on ->
        [1] увімк.
       *[0] вимк.
    }
pref-words = Поле словами: { $on ->
        [1] увімк.
       *[0] вимк.
    }
pref-challenges = Виклики: { $on ->
        [1] увімк.
       *[0] вимк.
    }
pref-confirm-slow = Підтвердження: у неквапних іграх
pref-confirm-always = Підтвердження: завжди
pref-confirm-never = Підтвердження: ніколи
pref-pings-means = **Згадки** сповіщають, що стіл чекає на вас.
pref-dms-means = **Особисті повідомлення** містять панель для кожного столу. Без них натискайте **Грати** під полем.
pref-words-means = **Поле словами** замінює зображення у ваших приватних повідомленнях — для читачів екрана.
pref-challenges-means = **Виклики** дають іншим змогу запрошувати вас на партію чи реванш.
pref-confirm-means = { "**" }Підтвердження** перепитує перед кожним ходом кнопкою — на випадок, якщо палець схибить.
forget-question = **Забути вас?** Ви здастеся в усіх своїх партіях. Ваші налаштування й рейтинги буде видалено, а з минулих партій зникне ваше ім’я. Скасувати це неможливо.
forget-done = Готово. Я більше не зберігаю ні вашого імені, ні ідентифікатора.
forget-done-soon = Готово: вас забуто. Саме створюється резервна копія, тож останні сліди зникнуть із моїх файлів, щойно це завершиться.
nothing-changed = Нічого не змінено.
settings-heading = Налаштування цього сервера
settings-language = Мова ігрового поля: **{ $language }**
settings-openers = мова того, хто відкриває стіл
settings-pace = Типовий темп: **{ $pace }**
settings-threads = Гілка для кожного столу: **{ $on ->
        [1] увімкнено
       *[0] вимкнено
    }**
settings-note = Вони діють для нових столів. Змінити їх можна параметрами цієї команди.
close-which = Який стіл? Він закриється, щойно ви його виберете. Якщо ви за ним граєте, це означатиме, що ви здалися.
close-none = Не бачу на цьому сервері такого відкритого столу.
close-done = Стіл закрито, рейтинг не змінюється.
close-own = Стіл закрито. Ви за ним грали, тож це означає, що ви здалися.
void-which = Яку партію анулювати?
void-none = Не бачу такої партії у статистиці цього сервера.
void-question = **Анулювати цю партію?** Вона зникне зі статистики, а зміни рейтингу буде скасовано. Повернути це неможливо.
void-done = Партію анульовано.
void-not-counted = Цієї партії немає у статистиці, тож анулювати нічого.
void-own-loss = Ви грали цю партію й не виграли її. Попросіть іншого модератора.
unrank-done = <@{ $user }> більше не в таблицях лідерів цього сервера. Повернути можна параметром `undo`.
unrank-undone = <@{ $user }> знову в таблицях лідерів цього сервера.
unrank-unknown = <@{ $user }> ще не має партій на цьому сервері.
check-heading = Перевірка цього каналу
check-sample = Модератор перевіряє, чи працюють тут ігри. За мить це зникне.
check-sample-alt = Пробне зображення.
check-step-server = Бот є на цьому сервері
check-step-permissions = Дозволи в цьому каналі
check-step-post = Надсилання зображення
check-step-replace = Заміна цього зображення
check-step-answer = Зміна приватної відповіді
check-step-dm = Особисте повідомлення вам
check-step-thread = Створення гілки й повідомлення в ній
check-step-clean = Прибирання
check-nothing-posted = Не перевірено, бо нічого не надіслано.
check-no-threads = Не перевірено: тут не можна створити гілку.
check-thread-archived = Порожню гілку заархівовано. Дозволу видалити її я не маю, і для гри він не потрібен.
check-paused = Discord попросив мене зачекати (429). Лишилося секунд: { $seconds }. Після цього перевірте знову.
check-cure-access = Я не маю сюди доступу. У приватній гілці згадайте мене, щоб впустити. У каналі дозвольте мені **Переглядати канал**.
check-cure-permission = Бракує дозволу. Перегляньте власні дозволи цього каналу: вони важливіші за мою роль.
check-cure-threads = Мені бракує дозволів: { $names }. Вони потрібні, лише якщо столи мають власні гілки.
check-cure-dms = Ваші особисті повідомлення для мене закриті. Дозвольте їх у налаштуваннях приватності цього сервера. Без них можна грати через **Грати** під полем.
check-cure-words = Discord не прийняв повідомлення в такому вигляді. Ігри триватимуть словами. Будь ласка, вставте цей звіт у повідомлення про помилку.
check-cure-wait = У Discord або в мережі негаразди. Перевірте знову за кілька хвилин.
check-cure-report = Я не знаю, як це виправити. Будь ласка, вставте цей звіт у повідомлення про помилку.
check-just-run = Цей канал щойно перевірено. Спробуйте знову за пів хвилини.
help-lead = Відкрийте стіл командою **start** і натисніть **Грати** під полем. Для кожного ходу є кнопка, тож решта команд необов’язкові.
help-games = **Ваші ігри**
help-games-admin = **Для модераторів**
help-rules = { $game }: правила

## Commands, with an attribute for each option: at most 100 characters each

command-board = Показати поле ще раз у кінці каналу
command-hand = Показати вашу панель і ходи лише вам
command-rules = Правила гри на кількох коротких сторінках
command-resign = Здатися (з підтвердженням)
command-start = Відкрити стіл, викликати когось або зіграти з ботом
    .opponent = Кого викликати на партію
    .computer = Зіграти з ботом цього рівня
    .pace = Скільки часу дається на хід
command-games = Ваші столи, статистика й налаштування
command-games-list = Ваші відкриті столи: спершу ті, що чекають на вас
command-games-stats = Статистика й рейтинг учасника
    .member = Чия статистика (якщо не вказати — ваша)
    .game = Яка гра
command-games-top = Таблиця лідерів цього сервера
    .game = Яка гра
command-games-replay = Переглянути завершену партію хід за ходом
command-games-prefs = Ваша мова, згадки, особисті повідомлення, виклики й поле словами
    .language = Мова ваших приватних повідомлень
    .pings = Згадувати вас, коли стіл чекає на ваш хід
    .dms = Тримати панель кожного столу в особистих повідомленнях
    .words = Слова замість зображень, для читачів екрана
    .challenges = Дозволити іншим запрошувати вас на партію чи реванш
    .confirm = Перепитувати перед кожним ходом кнопкою (спершу — лише в неквапних іграх)
command-games-forget = Видалити все, що я про вас зберігаю (з підтвердженням)
command-games-help = Що я вмію
command-games-admin = Durbar на цьому сервері
command-games-admin-settings = Показати або змінити мову, темп і гілки на цьому сервері
    .language = Мова ігрового поля й результатів
    .pace = Темп для столів, де його не вказано
    .threads = Створювати окрему гілку для кожного столу
command-games-admin-close = Закрити стіл на цьому сервері
    .table = Який стіл закрити: введіть ім’я гравця
command-games-admin-void = Вилучити завершену партію зі статистики й рейтингу (з підтвердженням)
    .table = Яку партію анулювати: введіть ім’я гравця
command-games-admin-unrank = Прибрати учасника з таблиць лідерів цього сервера
    .member = Кого прибрати з таблиць лідерів
    .undo = Натомість повернути до таблиць
command-games-admin-check = Випробувати в цьому каналі все потрібне для ігор і приватно показати звіт

## Words on pictures. A line break here is one there; a test says what does not fit.

picture-player = Гравець { $number }
picture-computer = { $name } { $level ->
        [easy] легкий
       *[normal] серед.
        [hard] сильн.
    }
