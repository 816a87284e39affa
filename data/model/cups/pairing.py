"""Who meets whom. Players are numbers, and a group of one is a bye."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from math import ceil
from random import Random

Group = tuple[int, ...]
Meetings = Counter[frozenset[int]]  # how often each pair has met. A set of one counts byes.

USUAL_TABLE = 5  # the most players at a table, when there are several
_REPEAT_COST = 1_000_000  # more than any gaps in points
_RESEATINGS = 60
_BYE = -1


def meetings(groups: Iterable[Group]) -> Meetings:
    return Counter(frozenset(pair) for group in groups for pair in combinations(group, min(len(group), 2)))


def round_robin(count: int) -> list[list[Group]]:
    """By the circle method: one player stays put while the others turn. It lists no byes."""
    circle = [*range(count), *[_BYE] * (count % 2)]
    rounds = []
    for _ in range(len(circle) - 1):
        pairs = zip(circle[: len(circle) // 2], reversed(circle), strict=False)
        rounds.append([tuple(sorted(pair)) for pair in pairs if _BYE not in pair])
        circle.insert(1, circle.pop())
    return rounds


def bracket(count: int) -> list[Group]:
    """A knockout's first round. Its byes leave a power of two, and are spread over the bracket."""
    seeds = [0]
    while len(seeds) < count:
        seeds = [one for seed in seeds for one in (seed, 2 * len(seeds) - 1 - seed)]
    return [tuple(seed for seed in seeds[at : at + 2] if seed < count) for at in range(0, len(seeds), 2)]


def swiss(ranked: Sequence[int], points: Mapping[int, int], met: Meetings) -> list[Group]:
    """No pair meets twice if that can be helped, and points are as level as they can be.

    A bye goes to someone at the bottom who has had none.
    """
    costs = {
        (one, other): _REPEAT_COST * met[frozenset((one, other))] + (points[one] - points[other]) ** 2
        for one, other in combinations(ranked, 2)
    }
    if len(ranked) % 2:
        lowest = min(points[one] for one in ranked)
        for one in ranked:
            costs[one, _BYE] = _REPEAT_COST * met[frozenset((one,))] + 2 * (points[one] - lowest) ** 2
    groups = [tuple(sorted(set(pair) - {_BYE}, key=ranked.index)) for pair in _cheapest_matching(costs)]
    return sorted(groups, key=lambda group: (-len(group), ranked.index(group[0])))


def tables(players: Sequence[int], most: int, met: Meetings, rng: Random) -> list[Group]:
    """Tables that differ by one seat at most, with few repeat meetings. `most` players share one table."""
    count = 1 if len(players) <= most else ceil(len(players) / USUAL_TABLE)
    groups = [list(players[first::count]) for first in range(count)]
    for _ in range(_RESEATINGS):
        if count == 1 or not any(met[pair] for pair in meetings(map(tuple, groups))):
            break
        _reseat(groups, met, rng)
    return [tuple(sorted(group)) for group in groups]


def _reseat(groups: list[list[int]], met: Meetings, rng: Random) -> None:
    """One player gets up from each table, and they all sit down again in the best way."""
    standing = [group.pop(rng.randrange(len(group))) for group in groups]
    # Tables are negative, to tell them from players.
    costs = {
        (player, ~index): sum(met[frozenset((player, other))] for other in group)
        for player in standing
        for index, group in enumerate(groups)
    }
    for pair in _cheapest_matching(costs):
        groups[~min(pair)].append(max(pair))


def _cheapest_matching(costs: Mapping[tuple[int, int], int]) -> list[tuple[int, int]]:
    import rustworkx  # It takes 3 MB, and most servers never hold a cup that needs it.

    graph = rustworkx.PyGraph[int, int]()
    nodes = {node: graph.add_node(node) for node in dict.fromkeys(node for pair in costs for node in pair)}
    ceiling = max(costs.values()) + 1
    graph.add_edges_from([(nodes[one], nodes[other], ceiling - cost) for (one, other), cost in costs.items()])
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return [(graph[one], graph[other]) for one, other in sorted(matched)]
