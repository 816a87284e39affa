### Jaipur in Ukrainian. The notes in render/catalogues/uk.ftl hold here too.

## Games and floors

game-jaipur = Джайпур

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

## Typed cards. Words are separated by spaces. Every stem is also read with each of the endings.

typed-diamond = алмаз брильянт
typed-gold = золот
typed-silver = срібл срібн
typed-cloth = тканин сукн
typed-spice = спеці прянощ пряність приправ
typed-leather = шкір шкур
typed-camel = верблюдиц

## Play

jaipur-pitch = Два торговці, один ринок: купуйте, міняйте й продавайте, щоб здобути дві печатки майстерності.
jaipur-heading = Джайпур · Раунд { $round }
jaipur-heading-single = Джайпур · Один раунд
pick-length = Матч чи один раунд
length-match = Матч до двох печаток
length-round = Один раунд, хвилин на десять
length-match-means = Перемагають дві печатки.
length-round-means = Усе вирішує один раунд.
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
jaipur-last-hand = -# { $name } — лишилося: { $cards }.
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
jaipur-memory-heading = { "**" }Якщо пам’ятати все**
jaipur-memory-hand = { $name } — відкрито взято й досі в руці: { $cards }. Невідомих карт: { $unknown }.
jaipur-memory-good = { $card }: продано { $sold }, не відкрито { $unseen }
jaipur-memory-camels = { $card }: не відкрито { $unseen }
jaipur-memory-unseen = -# Невідкриті карти — у колоді або серед невідомих карт у руці.

jaipur-button-take = Взяти { NAME($card, case: "accusative") }
jaipur-button-all-camels = Верблюди
jaipur-button-camels = Взяти { $count } { $count ->
        [one] верблюда
       *[other] верблюдів
    }
jaipur-button-sell = Продати { NAMES($cards, case: "accusative") }: { $rupees }
jaipur-button-sell-bonus = Продати { NAMES($cards, case: "accusative") }: { $rupees }+бонус
jaipur-button-exchange = Обмін
jaipur-button-selling = Продаж
jaipur-button-pick-take = +{ $count ->
        [0] { "" }
       *[other] { $count }
    } { $card }
jaipur-button-pick-give = −{ $count ->
        [0] { "" }
       *[other] { $count }
    } { $card }
jaipur-button-pick-take-words = Взяти { NAME($card, case: "accusative") }: вибрано { $count }
jaipur-button-pick-give-words = Віддати { NAME($card, case: "accusative") }: вибрано { $count }
jaipur-pick-sale = Виберіть продаж. Число — це рупії за нього.
jaipur-prompt = Візьміть, продайте або обміняйте.
jaipur-prompt-full = Рука повна, тож товар узяти не можна.
jaipur-taking = { "**" }+ Берете:** { $cards }
jaipur-giving = { "**" }− Віддаєте:** { $cards }
jaipur-pick-more-take = -# Візьміть ще { $count }.
jaipur-pick-more-give = -# Віддайте ще { $count } або беріть менше.
jaipur-pick-no-room = -# Віддайте ще { $count }: у руці місце для семи.
jaipur-pick-instead = -# Замість верблюдів можна дати товари.
jaipur-pick-done = -# Підтвердьте або змініть вибір.
jaipur-ask-take = Взяти **{ NAMES($cards, case: "accusative") }**?
jaipur-ask-exchange = Взяти **{ NAMES($take, case: "accusative") }**, а віддати **{ NAMES($give, case: "accusative") }**?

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
jaipur-review-alt = Графік шансів хід за ходом. { $name }: від { $lowest }% до { $highest }%.
jaipur-review-means = -# Відсотки — це шанси виграти той раунд. Удача враховує роздані й відкриті карти та бонусні жетони.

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
jaipur-rules-5-title = Як читати поле
jaipur-rules-5-alt = Значки на табличці торговця: рупії, бонусні жетони, товари в руці, верблюди й печатки.
jaipur-rules-5 =
    Кожен торговець має табличку з цими числами, і їх бачите ви обоє. Під табличками лежать ваші карти.

    Біля кожного товару — його жетони, від найближчого. Позначку **Нове** має карта, що з’явилася на ринку останнім ходом.

    В **Історії** є всі ходи й карти, які суперник узяв у вас на очах.

## Commands, with an attribute for each option: at most 100 characters each

command-jaipur = Джайпур: торговий двобій для двох
command-jaipur-take = Взяти один товар або всіх верблюдів
    .card = Товар на ринку або верблюди
command-jaipur-exchange = Виміняти два чи більше товарів із ринку на свої товари або верблюдів
    .take = Які товари взяти, наприклад: 2 золота, срібло
    .give = Які карти віддати, наприклад: 2 верблюди, шкіра
command-jaipur-sell = Продати товар одного виду
    .goods = Який товар продати
    .count = Скільки карт (якщо не вказати — усі)
command-jaipur-hand = Показати ваші карти й ходи лише вам
command-jaipur-daily = Раунд дня проти сильного бота, з однаковою роздачею для всіх

## Words on pictures. A line break here is one there; a test says what does not fit.

picture-round = Раунд { $number }
picture-streak = Серія: { $count }
picture-deck = Колода: { $count }
picture-deck-name = Колода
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
picture-means-rupees = Рупії за жетони товарів
picture-means-bonuses = Бонусні жетони (вартість таємна)
picture-means-cards = Товари в руці, щонайбільше сім
picture-means-camels = Верблюди у стаді
picture-means-seals = Печатки: дві дають перемогу

## Advice

jaipur-advice-worse = { $move }: шанси на раунд приблизно на { $percent }% менші, ніж за найкращого ходу.
jaipur-against-camels = Суперник першим вибиратиме з нових карт: їх буде { $count }.
jaipur-why-ends = Це завершує раунд.
jaipur-why-bonus = Ви отримаєте { $rupees } { $rupees ->
        [one] рупію
        [few] рупії
       *[other] рупій
    } і бонусний жетон.
jaipur-why-first = Ви продасте раніше за суперника, який має щонайменше { NAMES($cards, case: "accusative") }.
jaipur-why-last-token = Ви заберете останній жетон { $rupees } за { NAME($card, case: "accusative") }.
jaipur-why-sale = Це дає { $rupees } { $rupees ->
        [one] рупію
        [few] рупії
       *[other] рупій
    } й не відкриває суперникові нових карт.
jaipur-why-room = Це звільняє місце в руці й не відкриває суперникові нових карт.
jaipur-why-set = Тоді ви матимете { NAMES($cards, case: "accusative") }: досить для бонусу.
jaipur-why-worth = Тоді ви матимете { NAMES($cards, case: "accusative") }; зараз за це дають { $rupees }.
jaipur-why-deny = Ця карта не дістанеться суперникові, який має щонайменше { NAMES($cards, case: "accusative") }.
jaipur-why-top = Наступний жетон за цей товар дає { $rupees }.
jaipur-why-one-card = Це відкриває суперникові лише одну нову карту.
jaipur-why-richer = За нинішніми жетонами ваша рука дорожчає з { $before } до { $after }.
jaipur-why-no-card = Це не бере жодної карти з колоди.
jaipur-why-rival-full = Рука суперника повна, тож просто взяти новий товар він не зможе.
jaipur-why-herd = Ваше стадо стане більшим: { $mine } проти { $theirs }.
jaipur-why-camels = Ваше стадо зросте до { $count }, а верблюдами платять за обміни.

## The lesson

jaipur-lesson-1 = Ви збираєте товари й продаєте їх за рупії. П’ять карт угорі — це ринок, а внизу ваша таємна рука, щонайбільше сім товарів.
jaipur-lesson-1-words = Ви збираєте товари з п’яти карт ринку й продаєте їх за рупії. Ваша рука таємна, і в ній щонайбільше сім товарів.
jaipur-lesson-2 = Колода праворуч угорі поповнює ринок, і нові карти мають позначку. Верблюдів беруть усіх разом, у стадо поруч із рукою.
jaipur-lesson-2-words = Колода поповнює ринок. Верблюдів беруть усіх разом, у стадо, яке не займає місця в руці.
jaipur-lesson-3 = Обміном беруть одразу два чи більше товарів. Платите стількома ж товарами або верблюдами.
jaipur-lesson-4 = Круглі жетони — це ціни товарів, і найкращі дістаються тому, хто продасть першим. Діаманти, золото й срібло продають щонайменше по два.
jaipur-lesson-4-words = Жетони товару — це його ціни, і найкращі дістаються тому, хто продасть першим. Діаманти, золото й срібло продають щонайменше по два.
jaipur-lesson-5 = Продаж 3, 4 чи 5 однакових карт дає ще й таємний бонусний жетон із трьох стосів праворуч. Що більше карт, то він дорожчий.
jaipur-lesson-5-words = Продаж 3, 4 чи 5 однакових карт дає ще й таємний бонусний жетон. Що більше карт, то він дорожчий.
jaipur-lesson-6 = Табличка торговця показує його рупії, бонусні жетони (?), товари в руці й верблюдів. Стрілка вказує, чий хід, а кільця чекають на печатки.
jaipur-lesson-6-words = Рядок торговця показує його рупії, бонусні жетони, карти, верблюдів і печатки. Лише ви знаєте свої карти й вартість своїх бонусів.
jaipur-lesson-7 = Я трохи пограв за вас. Раунд закінчується, коли вичерпано колоду або розпродано три товари, і два вже розпродано.
jaipur-lesson-8 = Більше стадо дає ще 5, а багатший торговець бере печатку, і це ви! Дві печатки виграють матч.
