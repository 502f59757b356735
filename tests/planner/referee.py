"""The mission rules written out again, sharing no code with the planner or the rules."""

from fractions import Fraction
from itertools import combinations

FIELD = {
    "str": "strength",
    "dex": "dexterity",
    "con": "constitution",
    "int": "intelligence",
    "wis": "wisdom",
    "cha": "charisma",
}


def work(mission):
    return mission.cycles * {"day": 1, "week": 7, "month": 30}[mission.cycle]


def chance(mission, team):
    def rating(ally):
        liked = {ally.class_name.lower(), *map(str.lower, ally.tags)} & set(
            map(str.lower, mission.favours)
        )
        return ally.level + (getattr(ally, FIELD[mission.ability]) - 10) // 2 + (3 if liked else 0)

    ratings = sorted(map(rating, team))
    bonus = ratings[-1] + sum(max(1, each // 4) for each in ratings[:-1])
    return Fraction(sum(roll + bonus >= mission.dc for roll in range(1, 21)), 20)


def faults(board, plan, days, least=0):
    """`plan` is a list of `(mission id, depart, ally ids)`."""
    allies, missions = {a.id: a for a in board.allies}, {m.id: m for m in board.missions}
    homes = {
        number: depart + 2 * missions[number].travel + work(missions[number])
        for number, depart, _ in plan
    }
    taken = {
        (a.id, day)
        for a in board.allies
        for away in a.away
        for day in range(away.first, away.last + 1)
    }
    if len(homes) < len(plan):
        yield "a mission is planned twice"
    for number, depart, team in plan:
        mission, odds = missions[number], chance(missions[number], [allies[each] for each in team])
        busy = {(each, day) for each in team for day in range(depart, homes[number])}
        broken = {
            "early": depart < max(0, mission.opens),
            "late": mission.due is not None
            and depart + mission.travel + work(mission) > mission.due,
            "not home": homes[number] > days,
            "team size": not mission.min_team <= len(set(team)) == len(team) <= mission.max_team,
            "chance": odds == 0 or odds < least,
            "clash": bool(busy & taken),
            "order": any(
                earlier not in homes or homes[earlier] > depart for earlier in mission.after
            ),
            "apart": any(one in team and other in team for one, other in board.apart),
        }
        taken |= busy
        yield from (f"{mission.name}: {rule}" for rule, is_broken in broken.items() if is_broken)


def score(board, plan):
    allies, missions = {a.id: a for a in board.allies}, {m.id: m for m in board.missions}
    return sum(
        Fraction(missions[n].value) * chance(missions[n], [allies[each] for each in team])
        for n, _, team in plan
    )


def brute_force(board, days, least=0):
    """The best score, by trying everything. Missions must be listed after their prerequisites."""
    ids = [ally.id for ally in board.allies]
    teams = [team for size in range(1, len(ids) + 1) for team in combinations(ids, size)]
    plans = [[]]
    for mission in board.missions:
        longer = (
            [*plan, (mission.id, depart, team)]
            for plan in plans
            for depart in range(mission.opens, days)
            for team in teams
        )
        plans += [plan for plan in longer if not any(faults(board, plan, days, least))]
    return max(score(board, plan) for plan in plans)
