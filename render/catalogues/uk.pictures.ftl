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
