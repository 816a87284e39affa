## Names

game-jaipur = Джайпур
game-tsar = Цар гори

name-diamond = { $count ->
    [one] діамант
    [few] діаманти
   *[other] діамантів
}
name-gold = золото
name-silver = срібло
name-cloth = тканина
name-spice = спеції
name-leather = шкіра
name-camel = { $count ->
    [one] верблюд
    [few] верблюди
   *[other] верблюдів
}

name-artist = Художник
name-banker = Банкір
name-cook = Кухар
name-duchess = Княгиня
name-envoy = Посол
name-farmer = Фермер
name-guard = Вартовий
name-hunter = Мисливець
name-inventor = Механік
name-janitor = Двірник
name-knight = Лицар
name-lawyer = Адвокат
name-monk = Чернець

floor-0 = Підвал
floor-1 = Майстри
floor-2 = Купці
floor-3 = Чиновники
floor-4 = Сановники
floor-5 = Дворяни
floor-6 = Тронний зал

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
