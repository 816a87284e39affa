"""Making a random move by command, knowing only what autocomplete suggests."""

CHANCE_OF_A_NO = 0.2


async def jaipur(player, rng):
    kinds = [("take", "card"), ("sell", "goods"), ("exchange", "take")]
    for command, option in rng.sample(kinds, len(kinds)):
        offered = await player.suggestions(f"jaipur {command}", option)
        if not offered:
            continue
        # Discord sends a suggestion's name instead of its value once the field is edited.
        name_and_value = rng.choice(list(offered.items()))
        options = {option: rng.choice(name_and_value)}
        if command == "exchange":
            payments = await player.suggestions("jaipur exchange", "give", **options)
            options["give"] = rng.choice(list(payments))
        return await player.slash(f"jaipur {command}", **options)
    raise AssertionError("nothing was suggested")


async def tsar(player, rng):
    if courtiers := await player.suggestions("tsar promote", "courtier"):
        return await player.slash("tsar promote", courtier=rng.choice(list(courtiers)))
    if courtiers := await player.suggestions("tsar place", "courtier"):
        floors = await player.suggestions("tsar place", "floor")
        floor = rng.choice(list(floors.values()))
        return await player.slash("tsar place", courtier=rng.choice(list(courtiers.values())), floor=floor)
    answer = await player.slash("tsar vote", choice="no" if rng.random() < CHANCE_OF_A_NO else "yes")
    if answer.pictures:
        return answer
    return await player.slash("tsar vote", choice="yes")  # They had no No card left.


BY_GAME = {"jaipur": jaipur, "tsar": tsar}
