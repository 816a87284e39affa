### Tsar in Ukrainian. The notes in render/catalogues/uk.ftl hold here too.

## Games and floors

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

## Options and votes

pick-vetoes = Скільки карт «проти» має кожен гравець на раунд
vetoes-two = По дві карти «проти»
vetoes-scaled = За кількістю гравців: по 4 для трьох, по 3 для чотирьох, інакше по 2
vetoes-two-means = По дві карти «проти».
vetoes-scaled-means = Карти «проти»: по 4 для трьох гравців, по 3 для чотирьох, інакше по 2.
vote-yes = За
vote-no = Проти
vote-none = Вирішу потім

## Typed cards. Words are separated by spaces. Every stem is also read with each of the endings.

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

## Play

tsar-pitch = Від трьох до шести інтриганів просувають таємних фаворитів угору замком і голосують, кого коронувати.
tsar-heading = Цар гори · Раунд { $round } із { $rounds }
tsar-placed = { $name } селить { NAME($courtier, case: "accusative") } на { $floor }-му поверсі.
tsar-promoted = { $name } піднімає { NAME($courtier, case: "accusative") } на { $floor }-й поверх.
tsar-enthroned = { $name } веде { NAME($courtier, case: "accusative") } до трону.
tsar-latest-move = -# { $name }: { NAME($courtier) } → { $floor }
tsar-latest-veto = -# { NAME($courtier) } вибуває.
tsar-past-veto = ❌ **{ NAME($courtier) }** вибуває.
tsar-vetoed = { NAME($courtier) } вибуває. Проти: { $names }; решта — за.
tsar-vetoed-by-all = { NAME($courtier) } вибуває: усі проголосували проти.
tsar-crowned = 👑 Усі проголосували за: { NAME($courtier) } стає { $courtier ->
        [duchess] царицею
       *[other] царем
    }.
tsar-ballot = 🗳️ **Коронувати { NAME($courtier, case: "accusative") }?** Голосів: { $voted } із { $players }.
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
tsar-alt-out-favourite = { NAME($courtier) } (поза грою)
tsar-alt-floor = { $floor } ({ $points }): { $courtiers }.
tsar-alt-unplaced = Ще не розселено: { $courtiers }.
tsar-alt-out = Вибули: { $courtiers }.
tsar-alt-totals = Очки за зіграні раунди: { $totals }.
tsar-score = { $name }: { $sum } = **{ $score }** (разом { $total })
tsar-score-zero = { $name }: { $sum } = 0, а в останньому раунді це **{ $score }** (разом { $total })
tsar-totals = { $rounds } = **{ $total }**
tsar-totals-tied = { $rounds } = **{ $total }** (за нічиєї: лишилося фаворитів — { $kept } із 6)

tsar-prompt-place = Кого поселите?
tsar-prompt-floor = На якому поверсі поселити { NAME($courtier, case: "accusative") }?
tsar-prompt-promote = Кого підняти на поверх вище?
tsar-prompt-throne = Повести **{ NAME($courtier, case: "accusative") }** до трону? Тоді всі голосуватимуть.
tsar-prompt-vote = Проголосуйте таємно. Змінити голос не можна.
tsar-ask-place = Поселити **{ NAME($courtier, case: "accusative") }** на { $floor }-му поверсі?
tsar-ask-promote = Підняти **{ NAME($courtier, case: "accusative") }** на { $floor }-й поверх?
tsar-ask-vote = Ваш голос — **{ $choice }**? Змінити його не можна.
tsar-button-send-yes = Повести, я за
tsar-button-send-no = Повести, я проти
tsar-button-send-only = Лише повести
tsar-button-ballots = Голос наперед
tsar-ballots-heading = Ваші голоси наперед · Раунд { $round }
tsar-ballots-all = Усі придворні
tsar-ballots-pick = Щодо кого?
tsar-ballots-none = Ви ще не залишили жодного. Виберіть придворного, а тоді свій голос.
tsar-ballots-open = 🗳️ **Вибори вже тривають і чекають на ваш голос.** Віддайте його на панелі: ці голоси — для наступних.
tsar-ballots-left = { "**" }{ $choice }**: { $courtiers }
tsar-ballots-rules = -# Голос таємно зараховується, щойно починаються ці вибори, а доти його можна змінити. Голоси діють до кінця раунду. Ваших карт «проти»: { $vetoes }. Коли вони скінчаться, «проти» рахуватиметься як «за».
tsar-ballots-stale = Це стосувалося попереднього раунду, тож нічого не змінилося. Натисніть **Голос наперед** на панелі ще раз.

tsar-already-placed = { NAME($courtier) } вже на { $floor }-му поверсі.
tsar-already-voted = Ви вже проголосували, а змінити голос не можна.
tsar-election-open = { NAME($courtier) } уже на троні, тож голосувати наперед пізно. Якщо ви ще не голосували, зробіть це на панелі.
tsar-no-throne = Цей крок не веде { NAME($courtier, case: "accusative") } до трону, тож голос до нього не додати.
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
tsar-review-means = -# Відсотки — це шанси виграти партію. Удача — це те, як списки інших пасували до вашого.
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

    Голосувати «за» можна скільки завгодно. А от **карт «проти» лише дві** на раунд (за малим столом більше, якщо обрано вето за кількістю гравців), і кожна зіграна згорає.

    Голоси показують один раз, поіменно. Запам’ятовуйте, у кого скінчилися «проти»: поле не підкаже.
tsar-rules-4-title = Підрахунок очок
tsar-rules-4-alt = Шість фаворитів, кожен дає очки за свій поверх.
tsar-rules-4 =
    Усі відкривають списки. Кожен фаворит дає очки за свій поверх, а той, що вибув, — 0. Потім усі отримують нові списки й повертають собі карти «проти».

    Лише в **третьому раунді** рівно **0 очок рахуються як 33** — найбільше з можливого.

    Перемагає найбільша сума. За нічиєї виграє той, у кого в третьому раунді вибуло менше фаворитів. Натисніть **Грати** під полем, щоб побачити свій список і походити.

    -# Наше власне правило: якщо й тут порівну, перемога спільна. «Цар гори» — це гра Стефано Луперто Viva il Re!

## Commands, with an attribute for each option: at most 100 characters each

command-tsar = Цар гори: таємні фаворити й таємні вибори, від трьох до шести гравців
command-tsar-start = Відкрити стіл
    .computers = Скільки ботів посадити за стіл
    .vetoes = Скільки карт «проти» має кожен гравець на раунд
command-tsar-place = Поселити придворного на поверсі з 1-го по 4-й
    .courtier = Хто з придворних
    .floor = Поверх від 1 до 4
command-tsar-promote = Підняти придворного на один поверх
    .courtier = Хто з придворних
    .vote = Ваш голос, якщо цей крок веде до трону
command-tsar-vote = Таємно проголосувати щодо придворного в тронному залі
    .choice = «За» коронує; «проти» витрачає одну з ваших карт «проти»
    .courtier = Залишити голос наперед: щодо цього придворного або всіх
command-tsar-favourites = Показати ваших фаворитів і ходи лише вам

## Words on pictures. A line break here is one there; a test says what does not fit.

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
picture-is-out = вибуває
picture-everyone-yes = Усі «за»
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

## Advice

tsar-move-place = поселити { NAME($courtier, case: "accusative") } на { $floor }-му поверсі
tsar-move-promote = підняти { NAME($courtier, case: "accusative") }
tsar-move-yes = проголосувати за
tsar-move-no = проголосувати проти
tsar-advice-worse = { $move }: шанси на партію приблизно на { $percent }% менші, ніж за найкращого ходу.
tsar-against-last-no = Це забере вашу останню карту «проти».
tsar-why-yes = Коронація дасть вам за раунд { $points } { $points ->
        [one] очко
        [few] очки
       *[other] очок
    }, а «за» не коштує карти.
tsar-why-no = Так раунд не закінчиться, поки у вас { $points } { $points ->
        [one] очко
        [few] очки
       *[other] очок
    }. Карт «проти» лишиться: { $vetoes }.
tsar-why-throne = Або ви отримаєте { $points } { $points ->
        [one] очко
        [few] очки
       *[other] очок
    }, або хтось витратить карту «проти».
tsar-why-favourite = Очки ваших фаворитів зростуть із { $before } до { $after }.
tsar-why-room = Це звільняє місце на { $floor }-му поверсі, під яким чекає ваш фаворит.
tsar-why-fills = Це заповнює { $floor }-й поверх, тож туди поки ніхто не потрапить.
tsar-why-other = Це не ваш фаворит, тож жодного з них ви не викажете.

## The lesson

tsar-lesson-1 = Шестеро придворних із серцями — ваші таємні фаворити. Кожен дає очки свого поверху, вказані ліворуч.
tsar-lesson-1-words = Серед тринадцяти придворних у вас шестеро таємних фаворитів. Кожен дає очки свого поверху.
tsar-lesson-2 = Гравці по черзі селять будь-кого на поверхах 1–4. Зелена шпилька позначає останнє поселення, а зелена стрілка — останній підйом.
tsar-lesson-2-words = Гравці по черзі селять будь-кого на поверхах 1–4. Тих, хто вам не фаворит, селіть низько.
tsar-lesson-3 = Решту я розселив, останній лишився в підвалі. Тепер щоходу когось піднімають на поверх, якщо там ще немає чотирьох.
tsar-lesson-4 = На троні, що дає 10 очок, Кухар, а він не ваш фаворит. Голосують усі, і на раунд у вас дві карти «проти», праворуч угорі.
tsar-lesson-4-words = На троні, що дає 10 очок, Кухар, а він не ваш фаворит. Голосують усі, і на раунд у вас дві карти «проти».
tsar-lesson-5 = Один голос «проти» — і придворний вибуває без очок. Галочка — це «за», хрестик — «проти»: пам’ятайте, хто вже витратив карти.
tsar-lesson-5-words = Один голос «проти» — і придворний вибуває без очок. Голоси оголошують поіменно: пам’ятайте, хто вже витратив карти.
tsar-lesson-6 = Таблички праворуч показують, чий хід, а біля зірки — очки. Тепер спробуйте взяти трон.
tsar-lesson-6-words = Ваш Художник стоїть на 5-му поверсі, просто під троном. Тепер спробуйте його взяти.
tsar-lesson-7 = «За» нічого не коштує. Якщо всі за, Художник стає царем, і раунд підраховують.
tsar-lesson-8 = Усі списки відкрито й підраховано, і ви попереду! Перемагає найбільша сума за три раунди, а в третьому рівно 0 рахується як 33.
