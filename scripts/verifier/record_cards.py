"""The card set of a record: which decks are legal, and how pools are dealt."""

import json

from record_crypto import Random
from record_format import Refused, require

CONSTRUCTED, DRAFT, SEALED, RANDOM = range(4)
CLASSES = ("neutral", "pyromancer", "warden", "wildcaller", "trickster")
NEUTRAL = 0


class Cards:
    """The card set, and the rules for decks and pools that follow from it."""

    def __init__(self, data: bytes) -> None:
        try:
            cards = json.loads(data)["cards"]
            ids = [card["id"].encode() for card in cards]
            self.classes = [CLASSES.index(card["class"]) for card in cards]
            self.tags = [set(card.get("tags", [])) for card in cards]
            self.costs = [int(card.get("cost", 0)) for card in cards]
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            raise Refused("the card set is unreadable") from None
        require(ids == sorted(set(ids)), "the card set is not sorted by id")
        self.copies = [0 if card.get("token") or tags & {"type.hero", "type.power"}
                       else 1 if card.get("rarity") == "legendary" else 2
                       for card, tags in zip(cards, self.tags)]

    def allowed(self, card: int, deck_class: int) -> int:
        require(card < len(self.copies), f"card {card} is not in the card set")
        return self.copies[card] if self.classes[card] in (NEUTRAL, deck_class) else 0

    def has_hero(self, deck_class: int) -> bool:
        return any(owner == deck_class and "type.hero" in tags
                   for owner, tags in zip(self.classes, self.tags))

    def supplies(self) -> list[list[int]]:
        """A full supply for each class, by its number."""
        return [[card for card, owner in enumerate(self.classes) if owner == number
                 for _ in range(self.copies[card])] for number in range(len(CLASSES))]

    def sealed_pool(self, random: Random) -> list[int]:
        first, second, *_ = random.shuffled([1, 2, 3, 4])
        return deal(random, self.supplies(), {first: 20, second: 20, NEUTRAL: 25})

    def random_pool(self, random: Random) -> list[int]:
        supplies, first = self.supplies(), random.shuffled([1, 2, 3, 4])[0]
        places, others = {1: 3, 2: 5, 3: 6, 4: 6, 5: 5, 6: 5}, 0
        taken, passed = [], []
        for card in random.shuffled(supplies[first] + supplies[NEUTRAL]):
            cost, minion = min(max(self.costs[card], 1), 6), "type.minion" in self.tags[card]
            if places[cost] and (minion or others < 10):
                places[cost] -= 1
                others += not minion
                taken.append(card)
            else:
                passed.append(card)
        return (taken + passed)[:30]


def deal(random: Random, supplies: list[list[int]], counts: dict[int, int]) -> list[int]:
    """Deal from each supply in turn. What is left stays in its shuffled order."""
    dealt = []
    for number, count in counts.items():
        cards = random.shuffled(supplies[number])
        dealt += cards[:count]
        supplies[number] = cards[count:]
    return dealt
