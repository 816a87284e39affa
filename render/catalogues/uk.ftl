### Ukrainian. This translation is model-made, and no native speaker has checked it: corrections are welcome.
### Keys and arguments are those of en.ftl. A player's gender is unknown and their name cannot be declined,
### so what players do is told in the present tense, with the name as the subject.

language-name = Українська

## Games and floors

game-jaipur = Джайпур
game-tsar = Цар гори

floor-0 = Підвал
floor-1 = Майстри
floor-2 = Купці
floor-3 = Чиновники
floor-4 = Сановники
floor-5 = Дворяни
floor-6 = Тронний зал

## Names. $case is "" for the nominative, "counted" for the nominative after a number, "accusative", or,
## for cards, "genitive". A case that a name does not list reads as its nominative.

name-diamond = { $case ->
    [genitive] { $count ->
        [one] діаманта
       *[other] діамантів
    }
   *[nominative] { $count ->
        [one] діамант
        [few] діаманти
       *[other] діамантів
    }
}
name-gold = { $case ->
    [genitive] золота
   *[nominative] { $count ->
        [one] золото
       *[other] золота
    }
}
name-silver = { $case ->
    [genitive] срібла
   *[nominative] { $count ->
        [one] срібло
       *[other] срібла
    }
}
name-cloth = { $case ->
    [genitive] тканини
    [accusative] { $count ->
        [one] тканину
        [few] тканини
       *[other] тканин
    }
   *[nominative] { $count ->
        [one] тканина
        [few] тканини
       *[other] тканин
    }
}
name-spice = { $case ->
    [genitive] спецій
    [accusative] { $count ->
        [one] спецію
        [few] спеції
       *[other] спецій
    }
    [counted] { $count ->
        [one] спеція
        [few] спеції
       *[other] спецій
    }
   *[nominative] { $count ->
        [many] спецій
       *[other] спеції
    }
}
name-leather = { $case ->
    [genitive] шкіри
    [accusative] { $count ->
        [one] шкіру
        [few] шкіри
       *[other] шкір
    }
   *[nominative] { $count ->
        [one] шкіра
        [few] шкіри
       *[other] шкір
    }
}
name-camel = { $case ->
    [genitive] { $count ->
        [one] верблюда
       *[other] верблюдів
    }
    [accusative] { $count ->
        [one] верблюда
       *[other] верблюдів
    }
   *[nominative] { $count ->
        [one] верблюд
        [few] верблюди
       *[other] верблюдів
    }
}

name-artist = { $case ->
    [accusative] Художника
   *[nominative] Художник
}
name-banker = { $case ->
    [accusative] Банкіра
   *[nominative] Банкір
}
name-cook = { $case ->
    [accusative] Кухаря
   *[nominative] Кухар
}
name-duchess = { $case ->
    [accusative] Княгиню
   *[nominative] Княгиня
}
name-envoy = { $case ->
    [accusative] Посла
   *[nominative] Посол
}
name-farmer = { $case ->
    [accusative] Фермера
   *[nominative] Фермер
}
name-guard = { $case ->
    [accusative] Вартового
   *[nominative] Вартовий
}
name-hunter = { $case ->
    [accusative] Мисливця
   *[nominative] Мисливець
}
name-inventor = { $case ->
    [accusative] Механіка
   *[nominative] Механік
}
name-janitor = { $case ->
    [accusative] Двірника
   *[nominative] Двірник
}
name-knight = { $case ->
    [accusative] Лицаря
   *[nominative] Лицар
}
name-lawyer = { $case ->
    [accusative] Адвоката
   *[nominative] Адвокат
}
name-monk = { $case ->
    [accusative] Ченця
   *[nominative] Чернець
}

## Small words

counted = { $count } { $name }
list-comma = { ", " }
list-last = { $rest } і { $last }
nothing = нічого
nobody = нікого
nameless = Хтось
computer-name = Бот{ $number ->
        [0] { "" }
       *[other] { " " }{ $number }
    } ({ $level ->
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
vetoes-two = По дві карти «проти»
vetoes-scaled = За кількістю гравців: по 4 для трьох, по 3 для чотирьох, інакше по 2
vetoes-two-means = По дві карти «проти».
vetoes-scaled-means = Карти «проти»: по 4 для трьох гравців, по 3 для чотирьох, інакше по 2.
vote-yes = За
vote-no = Проти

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
typed-diamond = алмаз брильянт
typed-gold = золот
typed-silver = срібл срібн
typed-cloth = тканин сукн
typed-spice = спеці прянощ пряність приправ
typed-leather = шкір шкур
typed-camel = верблюдиц
typed-artist = маляр митець митц живописець живописц
typed-banker = { "" }
typed-cook = кухарк
typed-duchess = княгин княгинь герцогин
typed-envoy = посл посланець посланц посланник
typed-farmer = селянин
typed-guard = вартов стражник охоронець охоронц
typed-hunter = мисливц
typed-inventor = винахідник
typed-janitor = прибиральник
typed-knight = рицар
typed-lawyer = юрист правник
typed-monk = ченц чернц монах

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
button-decline = Відхилити
button-earlier = Початок раунду
button-forget = Забути мене
button-join = Приєднатися
button-keep-playing = Грати далі
button-later = Кінець раунду
button-leave = Вийти
button-manage = Керувати
button-next = Далі
button-play = Грати
button-refresh = Оновити
button-rematch = Реванш
button-replay = Повтор
button-resign = Здатися
button-return = Повернутися за стіл
button-review = Розбір
button-rules = Правила
button-start = Почати
button-takeover = Хай зіграє бот
button-words = Поле словами
menu-more = Ще…
pick-table = Виберіть стіл
pick-language = Мова
pick-level = Наскільки сильним має бути бот?
pick-removal = Прибрати гравця
which-table = Таких столів кілька. Який саме?

## Lobbies

lobby-heading = { $game } · стіл відкрито
lobby-rematch = { $game } · реванш
lobby-seats = { $range ->
        [1] **Гравців: { $taken } із { $most }**
       *[other] **Гравців: { $taken }** (потрібно від { $fewest } до { $most })
    }
lobby-seated = ✅ { $name }
lobby-invited = ⏳ { $name } (запрошено)
lobby-lapses = Якщо гра не почнеться, стіл закриється { $when }.
lobby-cancelled = Цей стіл гри «{ $game }» скасовано.
lobby-withdrawn = Це запрошення до гри «{ $game }» скасовано.
lobby-declined = Це запрошення до гри «{ $game }» відхилено.
lobby-lapsed = Цей стіл закрився: гра «{ $game }» так і не почалася.
you-are-seated = Ви за столом гри «{ $game }» у { $place }. Коли вона почнеться, тут з’являться ваші карти.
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
deadline = -# Час спливає { $when }.
time-is-up = ⏰ Час вичерпано: { $names }. Походити ще можна, доки решта не вирішить, що робити.
seat-away = 🤖 Поки { $name } не за столом, грає бот.
seat-resigned = 🤖 { $name } здається, і місце займає бот.
seat-stood-in = -# { $name } посяде місце нижче за тих, хто грав сам: щонайменше три ходи зробив бот.
dms-closed = -# Я не можу писати вам особисто. Нічого страшного: кнопка **Грати** під полем відкриває цю панель.
board-moved = Переношу поле в кінець його каналу.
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
already-playing = Ви вже граєте тут у цю гру. Поверніть поле командою `/{ $game } board` або почніть партію в іншому каналі.
already-started = Ця партія вже почалася.
board-just-moved = Поле щойно перенесено. Воно тут: { $link }
busy-here = <@{ $user }> уже грає тут у цю гру. Спробуйте, коли та партія скінчиться, або скористайтеся іншим каналом чи гілкою.
challenge-bot = Інші боти не грають. Спробуйте `/jaipur start` із параметром `computer`.
challenge-declined = <@{ $user }> відхиляє ваш виклик. Запросити знову можна <t:{ $when }:R>.
challenge-in-dm = Викликати людей можна на сервері. Тут можна зіграти з ботом.
challenge-self = Себе викликати не можна. Спробуйте `/jaipur start` із параметром `computer`.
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

## Jaipur

jaipur-pitch = Два торговці, один ринок: купуйте, міняйте й продавайте, щоб здобути дві печатки майстерності.
jaipur-heading = Джайпур · Раунд { $round }
jaipur-cards = { NAMES($cards, case: "counted") }
jaipur-took = { $name } бере { NAMES($cards, case: "accusative") }.
jaipur-exchanged = { $name } бере { NAMES($take, case: "accusative") }, а віддає { NAMES($give, case: "accusative") }.
jaipur-sold = { $name } продає { NAMES($cards, case: "accusative") } за { $rupees } { $rupees ->
        [one] рупію
        [few] рупії
       *[other] рупій
    }.
jaipur-sold-bonus = { $name } продає { NAMES($cards, case: "accusative") } за { $rupees } { $rupees ->
        [one] рупію
        [few] рупії
       *[other] рупій
    } і бере бонусний жетон.
jaipur-your-hand = **У вас:** { $cards }
jaipur-sold-out = розпродано
jaipur-alt-hand = { $name }, карти: { $cards }.
jaipur-alt-bonus-values = Бонуси: { $bonuses }.
jaipur-alt-market = Ринок: { $cards }. Колода: { $deck }.
jaipur-alt-tokens = Жетони, згори вниз: { $piles }.
jaipur-alt-bonuses = Лишилося бонусів: { $three } за три карти, { $four } за чотири, { $five } за п’ять.
jaipur-alt-trader = { $name }: рупій { $rupees }, бонусів { $bonuses }, карт { $cards }, верблюдів { $camels }, печаток { $seals }.
jaipur-end-piles = Три товари розпродано.
jaipur-end-deck = У колоді забракло карт, щоб поповнити ринок.
jaipur-takings = { $name }: товари { $goods } + бонуси { $bonuses } + верблюди { $camels } = **{ $rupees }**
jaipur-seal = 🏅 { $name } здобуває { $seals ->
        [1] печатку
       *[other] другу печатку
    }{ $by ->
       *[rupees] .
        [bonuses] : рупій порівну, але бонусних жетонів більше.
        [tokens] : рупій і бонусних жетонів порівну, але жетонів товарів більше.
        [second] : усього порівну, а раунд починав суперник.
    }
jaipur-totals = { $seals } { $seals ->
        [one] печатка
        [few] печатки
       *[other] печаток
    } (рупії за раундами: { $rupees })

jaipur-button-take = Взяти { NAME($card, case: "accusative") }
jaipur-button-camels = Взяти { $count } { $count ->
        [one] верблюда
       *[other] верблюдів
    }
jaipur-button-sell = Продати { NAMES($cards, case: "accusative") }: { $rupees }
jaipur-button-sell-bonus = Продати { NAMES($cards, case: "accusative") }: { $rupees }+бонус
jaipur-button-exchange = Обміняти
jaipur-button-fewer = Продати частину
jaipur-pick-sale = Продайте частину, а решту залиште собі:
jaipur-pick-take = Взяти { $count } або більше…
jaipur-pick-give = Віддати { $count }…
jaipur-exchange-first = Виберіть товари, які візьмете з ринку.
jaipur-exchange-second = Тепер виберіть { $count } { $count ->
        [one] карту
        [few] карти
       *[other] карт
    } в обмін на { NAMES($cards, case: "accusative") }.
jaipur-exchange-preview = Взяти **{ NAMES($take, case: "accusative") }**, а віддати **{ NAMES($give, case: "accusative") }**?
jaipur-cannot-pay = Вам бракує інших карт або місця в руці, щоб узяти { NAMES($cards, case: "accusative") }. Виберіть інакше.

jaipur-camels-together = Верблюдів беруть усіх одразу.
jaipur-camels-count = Верблюдів беруть усіх одразу, а на ринку їх { $count }.
jaipur-camels-unsold = Верблюдів не продають. Їх можна віддати під час обміну.
jaipur-exchange-camels = Під час обміну верблюдів можна лише віддавати, а не брати.
jaipur-exchange-large = На ринку п’ять карт, тож обміняти можна щонайбільше п’ять на п’ять.
jaipur-exchange-limit = Після { $limit } { $limit ->
        [one] обміну
       *[other] обмінів
    } поспіль наступний хід має бути іншим.
jaipur-exchange-overfull = Так у вас буде { $count } { $count ->
        [one] товар
        [few] товари
       *[other] товарів
    }, а в руці вміщається сім.
jaipur-exchange-same = Не можна водночас брати й віддавати той самий товар ({ NAME($card) }).
jaipur-exchange-single = Обмін — це щонайменше дві карти на дві. Один товар просто беруть.
jaipur-exchange-uneven = Ви берете { $taken }, а віддаєте { $given }. Карт має бути порівну.
jaipur-hand-full = У вас сім товарів, більше рука не вміщає. Продайте, обміняйте або візьміть верблюдів.
jaipur-hand-lacks = { $has ->
        [0] У вас немає { NAME($card, case: "genitive", count: 2) }.
       *[other] Вам бракує { NAME($card, case: "genitive", count: 2) }: у вас лише { $has }.
    }
jaipur-market-lacks = { $has ->
        [0] На ринку немає { NAME($card, case: "genitive", count: 2) }.
       *[other] На ринку бракує { NAME($card, case: "genitive", count: 2) }: там лише { $has }.
    }
jaipur-sell-nothing = Продайте хоча б одну карту.
jaipur-sell-pairs = За раз треба продати щонайменше дві карти { NAME($card, case: "genitive", count: 2) }; у вас { $has }.
jaipur-take-one = Товари беруть по одному. Щоб узяти кілька, скористайтеся `/jaipur exchange`.
jaipur-two-counts = Ви вказали дві різні кількості. Залиште одну.

jaipur-move-take = взяти { NAME($card, case: "accusative") }
jaipur-move-camels = взяти верблюдів
jaipur-move-exchange = взяти { NAMES($take, case: "accusative") } за { NAMES($give, case: "accusative") }
jaipur-move-sell = продати { NAMES($cards, case: "accusative") }
jaipur-review-title = Шанси виграти партію
jaipur-review-alt = Графік шансів обох сторін, хід за ходом. { $name }: від { $lowest }% до { $highest }%.
jaipur-review-slips = **Ваші найдорожчі помилки**, з огляду лише на те, що ви тоді знали:
jaipur-review-clean = Бот не знайшов жодного вашого ходу, який можна поліпшити.
jaipur-review-slip =
    { "**" }{ $number }.** Раунд { $round }. Ваш вибір: { $played }. Бот радить **{ $better }**: шанси виграти раунд були б вищі на { $cost }%.
    -# У вас було: { $hand }. Ринок: { $market }.

jaipur-rules-1-title = Мета гри
jaipur-rules-1-alt = Сім видів карт: шість товарів і верблюд.
jaipur-rules-1 =
    Ви — один із двох торговців. Збирайте товари на ринку й продавайте їх за рупії. Багатший торговець отримує за раунд **печатку майстерності**, а дві печатки — це перемога.

    Діаманти, золото й срібло дорогі; тканина, спеції та шкіра дешеві. **Верблюдів** не продають, зате ними платять під час обміну.

    Вашої руки ніхто не бачить, і в ній може бути до **семи товарів**. Верблюди стоять у стаді й місця в руці не займають.

    За хід ви робите щось одне: **берете** або **продаєте**.
jaipur-rules-2-title = Як брати карти
jaipur-rules-2-alt = Можна взяти один товар, узяти всіх верблюдів або обміняти кілька карт.
jaipur-rules-2 =
    На ринку п’ять карт, і брати їх можна трьома способами:
    - **Один товар.** Його місце займає карта з колоди.
    - **Усіх верблюдів.** Ринок поповнюється з колоди, тож свіжі товари першим вибиратиме суперник.
    - **Обмін** двох чи більше товарів на стільки ж ваших товарів або верблюдів. Так не можна брати верблюдів, а також брати й віддавати той самий товар.

    -# Наше власне правило: після 100 обмінів поспіль наступний хід має бути іншим.
jaipur-rules-3-title = Продаж
jaipur-rules-3-alt = Карти одного товару продають за верхні жетони його стосу; великий продаж дає ще й бонусний жетон.
jaipur-rules-3 =
    Продайте скільки завгодно карт **одного** товару й візьміть стільки ж жетонів згори його стосу. Найдорожчі жетони йдуть першими, тож варто поспішати.

    Діаманти, золото й срібло продають **щонайменше по дві** карти.

    Великий продаж дає таємний **бонус**, тож і чекати буває вигідно:
    - 3 карти: від 1 до 3 рупій
    - 4 карти: від 4 до 6 рупій
    - 5 і більше: від 8 до 10 рупій

    -# Наші власні правила: продавати можна й тоді, коли стос порожній, а порожній стос бонусів не дає нічого.
jaipur-rules-4-title = Перемога
jaipur-rules-4-alt = Три порожні стоси завершують раунд; багатший торговець здобуває печатку.
jaipur-rules-4 =
    Раунд закінчується, щойно **спорожніють три стоси** або в колоді забракне карт, щоб поповнити ринок.

    Більше стадо дає **5 рупій**. Додайте до них товари й бонуси: багатший торговець бере печатку. За нічиєї виграє той, у кого більше бонусних жетонів, а далі — жетонів товарів.

    Потім усе роздають наново, і починає той, хто програв. **Дві печатки — перемога.** Натисніть **Грати** під полем, щоб побачити свої карти й походити.

    -# Наше власне правило: якщо всього порівну, раунд виграє той, хто його не починав. Автор «Джайпура» — Себастьєн Пошон.

## Tsar

tsar-pitch = Від трьох до шести інтриганів просувають таємних фаворитів угору замком і голосують, кого коронувати.
tsar-heading = Цар гори · Раунд { $round } із { $rounds }
tsar-placed = { $name } селить { NAME($courtier, case: "accusative") } на { $floor }-му поверсі.
tsar-promoted = { $name } піднімає { NAME($courtier, case: "accusative") } на { $floor }-й поверх.
tsar-enthroned = { $name } веде { NAME($courtier, case: "accusative") } до трону.
tsar-vetoed = { NAME($courtier) } вибуває. Проти: { $names }; решта — за.
tsar-vetoed-by-all = { NAME($courtier) } вибуває: усі проголосували проти.
tsar-crowned = 👑 Усі проголосували за: { NAME($courtier) } стає { $courtier ->
        [duchess] царицею
       *[other] царем
    }.
tsar-ballot = 🗳️ **Коронувати { NAME($courtier, case: "accusative") }?** Голосів: { $voted } із { $players }.
tsar-your-favourites = ❤️ **Ваші фаворити:** { $courtiers }
tsar-your-vetoes = У вас лишилося карт «проти»: **{ $count }**
tsar-if-crowned = Якщо { NAME($courtier, case: "accusative") } коронують, ви отримаєте за цей раунд **{ $points }** { $points ->
        [one] очко
        [few] очки
       *[other] очок
    }.
tsar-you-voted = Ви проголосували **{ $choice ->
       *[yes] за
        [no] проти
    }**.
tsar-alt-list = { $name }, фаворити: { $courtiers }. Карт «проти»: { $vetoes }.
tsar-alt-floor = { $floor } ({ $points }): { $courtiers }.
tsar-alt-unplaced = Ще не розселено: { $courtiers }.
tsar-alt-out = Вибули: { $courtiers }.
tsar-alt-totals = Очки за зіграні раунди: { $totals }.
tsar-score = { $name }: { $sum } = **{ $score }** (разом { $total })
tsar-score-zero = { $name }: { $sum } = 0, а в останньому раунді це **{ $score }** (разом { $total })
tsar-totals = { $rounds } = **{ $total }**
tsar-totals-tied = { $rounds } = **{ $total }** (за нічиєї: лишилося фаворитів — { $kept } із 6)

tsar-prompt-place = Виберіть, кого з придворних поселити.
tsar-prompt-floor = На якому поверсі поселити { NAME($courtier, case: "accusative") }?
tsar-prompt-promote = Підніміть одного придворного на поверх вище.
tsar-prompt-throne = Повести **{ NAME($courtier, case: "accusative") }** до трону? Тоді всі голосуватимуть.
tsar-prompt-vote = Проголосуйте таємно. Змінити голос не можна.

tsar-already-placed = { NAME($courtier) } вже на { $floor }-му поверсі.
tsar-already-voted = Ви вже проголосували, а змінити голос не можна.
tsar-floor-closed = Придворних селять на поверхах із 1-го по 4-й.
tsar-floor-full = На { $floor }-му поверсі немає місця: він уміщає чотирьох.
tsar-no-election = Зараз немає виборів.
tsar-no-vetoes = У цьому раунді у вас не лишилося карт «проти», тож голосувати можна лише за.
tsar-one-courtier = Кожен придворний лише один. Назвіть його без числа.
tsar-place-first = Розселення ще триває. Скористайтеся `/tsar place`.
tsar-placing-over = Розселення завершено. Скористайтеся `/tsar promote`.
tsar-vote-first = Тривають вибори. Скористайтеся `/tsar vote`.
tsar-voted-out = { NAME($courtier) } { $courtier ->
        [duchess] програла вибори й вибула
       *[other] програв вибори й вибув
    } до кінця раунду.

tsar-review-title = Як змінювався рахунок
tsar-review-alt = Графік очок кожного гравця, хід за ходом, із позначкою на кожному вето.
tsar-review-legend = Кожна лінія — очки гравця, якби раунд закінчився саме тоді. × позначає голос «проти».
tsar-review-resigned = Знак «!» позначає здачу партії.
tsar-review-seat = { $name }: очок — { $points }, зіграно карт «проти» — { $vetoes }

tsar-rules-1-title = Мета гри
tsar-rules-1-alt = Поверхи замку та очки за них: від 0 у підвалі до 10 у тронному залі.
tsar-rules-1 =
    Тринадцять придворних піднімаються замком. Щораунду ви отримуєте таємний список із **шести фаворитів**; дехто з них може бути й у чужих списках.

    Коли царя короновано, кожен ваш фаворит дає очки за свій поверх: **0** у підвалі, **від 1 до 5** вище, **10** на троні.

    Перемагає той, хто набере найбільше за **три раунди**. Тож просувайте фаворитів угору, але не виказуйте їх.
tsar-rules-2-title = Розселення і сходження
tsar-rules-2-alt = Придворного селять на поверсі з 1-го по 4-й, а далі він піднімається по одному поверху.
tsar-rules-2 =
    Спершу **розселення**. По черзі селіть будь-якого придворного на поверх із 1-го по 4-й. Кожен селить чотирьох (якщо гравців троє), трьох (якщо четверо) або двох. Решта починає з підвалу.

    Потім **сходження**. У свій хід ви мусите підняти будь-кого з придворних рівно на один поверх. Пасувати чи спускати не можна.

    Поверхи з 1-го по 5-й уміщають по **четверо** придворних, тож на заповнений поверх знизу не піднятися.
tsar-rules-3-title = Вибори
tsar-rules-3-alt = Придворний на троні та карти «за» і «проти».
tsar-rules-3 =
    Коли придворний дістається тронного залу, **усі голосують** таємно.
    - **Усі за:** придворний стає царем, і час рахувати очки.
    - **Хоч хтось проти:** придворний вибуває до кінця раунду, а сходження триває.

    Голосувати за можна скільки завгодно. А от **карт «проти» лише дві** на раунд (за малим столом більше, якщо обрано вето за кількістю гравців), і кожна зіграна згорає.

    Голоси показують один раз, поіменно. Запам’ятовуйте, у кого скінчилися «проти»: поле не підкаже.
tsar-rules-4-title = Підрахунок очок
tsar-rules-4-alt = Шість фаворитів, кожен дає очки за свій поверх.
tsar-rules-4 =
    Усі відкривають списки. Кожен фаворит дає очки за свій поверх, а той, що вибув, — 0. Потім усі отримують нові списки й повертають собі карти «проти».

    Лише в **третьому раунді** рівно **0 очок рахуються як 33** — найбільше з можливого.

    Перемагає найбільша сума. За нічиєї виграє той, у кого в третьому раунді вибуло менше фаворитів. Натисніть **Грати** під полем, щоб побачити свій список і походити.

    -# Наше власне правило: якщо й тут порівну, перемога спільна. «Цар гори» — це гра Стефано Луперто Viva il Re!

## Records

list-heading = Ваші столи
list-empty = У вас немає відкритих столів. Відкрийте стіл командою `/jaipur start` або `/tsar start`.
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
pref-pings-means = **Згадки** сповіщають, що стіл чекає на вас.
pref-dms-means = **Особисті повідомлення** містять панель для кожного столу. Без них натискайте **Грати** під полем.
pref-words-means = **Поле словами** замінює зображення у ваших приватних повідомленнях — для читачів екрана.
pref-challenges-means = **Виклики** дають іншим змогу запрошувати вас на партію чи реванш.
forget-question = **Забути вас?** Ви здастеся в усіх своїх партіях. Ваші налаштування й рейтинги буде видалено, а з минулих партій зникне ваше ім’я. Скасувати це неможливо.
forget-done = Готово. Я більше не зберігаю ні вашого імені, ні ідентифікатора.
forget-done-soon = Готово: вас забуто. Саме створюється резервна копія, тож останні сліди зникнуть із моїх файлів, щойно це завершиться.
forget-not = Нічого не змінено.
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
help-lead = Відкрийте стіл командою **start** і натисніть **Грати** під полем. Для кожного ходу є кнопка, тож решта команд необов’язкові.
help-games = **Ваші ігри**
help-games-admin = **Для модераторів**
help-rules = { $game }: правила

## Commands: at most 100 characters each

command-board = Показати поле ще раз у кінці каналу
command-rules = Правила гри на чотирьох коротких сторінках
command-resign = Здатися (з підтвердженням)
command-jaipur = Джайпур: торговий двобій для двох
command-jaipur-start = Відкрити стіл, викликати когось або зіграти з ботом
command-jaipur-take = Взяти один товар або всіх верблюдів
command-jaipur-exchange = Виміняти два чи більше товарів із ринку на свої товари або верблюдів
command-jaipur-sell = Продати товар одного виду
command-jaipur-hand = Показати ваші карти й ходи лише вам
command-tsar = Цар гори: таємні фаворити й таємні вибори, від трьох до шести гравців
command-tsar-start = Відкрити стіл
command-tsar-place = Поселити придворного на поверсі з 1-го по 4-й
command-tsar-promote = Підняти придворного на один поверх
command-tsar-vote = Таємно проголосувати щодо придворного в тронному залі
command-tsar-favourites = Показати ваших фаворитів і ходи лише вам
command-games = Ваші столи, статистика й налаштування
command-games-list = Ваші відкриті столи: спершу ті, що чекають на вас
command-games-stats = Статистика й рейтинг учасника
command-games-top = Таблиця лідерів цього сервера
command-games-replay = Переглянути завершену партію хід за ходом
command-games-prefs = Ваша мова, згадки, особисті повідомлення, виклики й поле словами
command-games-forget = Видалити все, що я про вас зберігаю (з підтвердженням)
command-games-help = Що я вмію
command-games-admin = Durbar на цьому сервері
command-games-admin-settings = Показати або змінити мову, темп і гілки на цьому сервері
command-games-admin-close = Закрити стіл на цьому сервері
command-games-admin-void = Вилучити завершену партію зі статистики й рейтингу (з підтвердженням)
command-games-admin-unrank = Прибрати учасника з таблиць лідерів цього сервера
option-opponent = Кого викликати на партію
option-computer = Зіграти з ботом цього рівня
option-pace = Скільки часу дається на хід
option-card = Товар на ринку або верблюди
option-take = Які товари взяти, наприклад: 2 золота, срібло
option-give = Які карти віддати, наприклад: 2 верблюди, шкіра
option-goods = Який товар продати
option-count = Скільки карт (якщо не вказати — усі)
option-computers = Скільки ботів посадити за стіл
option-vetoes = Скільки карт «проти» має кожен гравець на раунд
option-courtier = Хто з придворних
option-floor = Поверх від 1 до 4
option-choice = «За» коронує; «проти» витрачає одну з ваших карт «проти»
option-member = Чия статистика (якщо не вказати — ваша)
option-game = Яка гра
option-my-language = Мова ваших приватних повідомлень
option-pings = Згадувати вас, коли стіл чекає на ваш хід
option-dms = Тримати панель кожного столу в особистих повідомленнях
option-words = Слова замість зображень, для читачів екрана
option-challenges = Дозволити іншим запрошувати вас на партію чи реванш
option-server-language = Мова ігрового поля й результатів
option-default-pace = Темп для столів, де його не вказано
option-threads = Створювати окрему гілку для кожного столу
option-table = Який стіл закрити: введіть ім’я гравця
option-finished-table = Яку партію анулювати: введіть ім’я гравця
option-unranked-member = Кого прибрати з таблиць лідерів
option-undo = Натомість повернути до таблиць

## Words on pictures. A line break here is one there; tests/test_pictures.py says what does not fit.

picture-player = Гравець { $number }
picture-round = Раунд { $number }
picture-deck = Колода: { $count }
picture-new = Нове
picture-sold-out = розпродано
picture-market = Ринок
picture-market-opens = Ринок відкрито
picture-took = Узято
picture-swapped = Обмін
picture-sold = Продано
picture-no-goods = У руці немає товарів
picture-bonuses = Бонуси
picture-goods-tokens = Жетони товарів ×{ $count }
picture-herd = Стадо ×{ $count }
picture-wins-seal = Здобуває печатку
picture-by-rupees = Раунд виграє багатший торговець
picture-by-bonuses = Нічия: вирішили бонусні жетони
picture-by-tokens = Нічия: вирішили жетони товарів
picture-by-second = Нічия: виграє той, хто ходив другим
picture-goal =
    Багатшому —
    печатка
picture-take-one = Візьміть один товар
picture-take-camels =
    Візьміть усіх
    верблюдів
picture-exchange =
    Обміняйте
    дві карти чи більше
picture-cards-sold = Продано карт: { $count }
picture-in-twos = Продаж від двох карт
picture-piles-empty = Три стоси порожні або...
picture-deck-empty = ...ринок нічим поповнити
picture-larger-herd = Більше стадо дає 5 рупій
picture-two-seals = Дві печатки — перемога
picture-round-of = Раунд { $number }/{ $rounds }
picture-placement = Розселення
picture-ascent = Сходження
picture-election = Вибори
picture-over = Кінець гри
picture-voted =
    Голосів:
    { $count } із { $players }
picture-vetoed =
    Останнє вето:
    { $name }
picture-long-live =
    Хай живе
    цар!
picture-voted-out = Вибули
picture-no-cards = Мої «проти»
picture-favourites = Фаворити
picture-this-round = Раунд
picture-total = Разом
picture-secret-list = Шість таємних фаворитів
picture-all-yes = Усі «за»: коронація
picture-any-no = Хтось «проти»: вибуває
picture-each-scores = Кожен фаворит дає очки свого поверху
picture-last-zero =
    Рівно нуль
    у третьому раунді:
