"""The order of a match's frames: the pools, and the decks and steps of each game."""

from collections import Counter, deque
from dataclasses import dataclass, field

from record_cards import CONSTRUCTED, DRAFT, NEUTRAL, Cards, deal
from record_chain import GUEST, HOST, SEATS, SIDE, Chain
from record_crypto import Random, digest
from record_format import Node, integer, little, require

DRAW = 2  # A result is a seat, DRAW, or None while unknown.
STEPS = ("Beacon", "Command", "Reveal", "Recommit")  # What may follow a game's Commits.


@dataclass
class Player:
    """What one seat has signed in one game."""

    seat: int
    game_id: bytes
    deck: Node | None = None
    deck_class: int | None = None
    beacons: list[bytes] = field(default_factory=list)  # Commitments, by round.
    slots: list[tuple[int, bytes]] = field(default_factory=list)  # Commit round, commitment.
    commits: list[Node] = field(default_factory=list)  # The Commit, then each Recommit.
    opened: Counter[int] = field(default_factory=Counter)
    put_in: Counter[int] = field(default_factory=Counter)

    def commitment(self, purpose: str, *parts: bytes) -> bytes:
        return digest(purpose, self.game_id, little(self.seat), *parts)

    def commit(self, body: Node) -> None:
        self.slots += [(len(self.commits), commitment) for commitment in body.slots]
        self.commits.append(body)

    def opens(self, slot: int, card: int, salt: bytes) -> bool:
        commit_round, commitment = self.slots[slot]
        return commitment == self.commitment(
            "slot", little(commit_round), little(slot, 2), little(card, 2), salt)


class Game:
    """One game, or the dealing of pools as game 0."""

    def __init__(self, match_id: bytes, number: int) -> None:
        self.number = number
        self.id = digest("game id", match_id, little(number))
        self.players = [Player(seat, self.id) for seat in SEATS]
        self.result: int | None = None


class ChainEnded(Exception):
    """There are no more frames. A record may stop anywhere."""


class GameConceded(Exception):
    """A valid `Conceded` frame stood in place of the step that was due."""


class Match:
    """Walks the frames in the order that the protocol gives them."""

    def __init__(self, chain: Chain, cards: Cards) -> None:
        self.chain, self.cards = chain, cards
        self.terms, self.deck_size = chain.hellos[HOST].terms, chain.hellos[HOST].deck_size
        self.waiting = deque(chain.frames)
        self.number = -1  # Of the frame last taken.
        self.dealing = self.game = Game(chain.match_id, 0)
        self.games: list[Game] = []
        self.pool_seed = b""
        self.picks: list[list[int]] = [[], []]
        try:
            if self.terms.format != CONSTRUCTED:
                self.walk_pools()
            while self.waiting:
                self.walk_game()
        except ChainEnded:
            pass

    def check(self, condition: object, cause: str) -> None:
        require(condition, f"frame {self.number} (game {self.game.number}): {cause}")

    def peek(self) -> Node:
        if not self.waiting:
            raise ChainEnded
        return self.waiting[0]

    def take(self, seat: int, kind: str, step: bool = False) -> Node:
        """Return the body of the next frame, which must be this seat's and of this kind."""
        frame = self.peek()
        self.number = self.waiting.popleft().number
        conceded = step and frame.body.kind == "Conceded"  # It may replace any step.
        self.check(frame.seat == seat and (conceded or frame.body.kind == kind),
                   f"a {frame.body.kind} of seat {frame.seat} where seat {seat} owes a {kind}")
        if conceded or not step:
            self.check(frame.state == bytes(32), "it is no step, but has a state hash")
        if conceded:
            hashed = digest("side", integer(2), little(self.game.number))
            self.chain.check_signed(SIDE, frame.body, hashed, f"frame {self.number}'s concession")
            self.game.result = 1 - frame.body.seat
            raise GameConceded
        return frame.body

    def walk_commits(self, size: int) -> None:
        for player in self.game.players:
            body = self.take(player.seat, "Commit", step=self.game.number > 0)
            self.check(len(body.slots) == size, f"the Commit does not have {size} slots")
            self.check(body.beacon, "the Commit has no beacon")
            player.beacons.append(body.beacon)
            player.commit(body)

    def walk_beacon(self) -> bytes:
        """Check one round, and return its seed."""
        number = len(self.game.players[HOST].beacons) - 1
        first = self.chain.frames[self.number].seat if number else HOST
        values = [b"", b""]
        for seat in (first, 1 - first):
            player = self.game.players[seat]
            body = self.take(seat, "Beacon", step=self.game.number > 0)
            self.check(player.beacons[-1] == player.commitment(
                "beacon", little(number, 4), body.value), "wrong beacon value")
            player.beacons.append(body.next)
            values[seat] = body.value
        return digest("seed", self.game.id, little(number, 4), *values)

    def walk_pools(self) -> None:
        neutral, *others = self.cards.supplies()
        require(self.deck_size == 30 and len(neutral) >= 60 and min(map(len, others)) >= 30,
                "the deck size or the card set does not allow pools")
        self.walk_commits(0)
        if self.terms.format == DRAFT:
            self.walk_draft()
        else:
            self.pool_seed = self.walk_beacon()

    def walk_draft(self) -> None:
        supplies = self.cards.supplies()
        for number in range(10):
            random = Random(self.walk_beacon())
            if number == 0:
                first, second, *_ = random.shuffled([1, 2, 3, 4])
                opener = random.below(2)
            pack = deal(random, supplies, {first: 3, second: 3, NEUTRAL: 4})
            for turn in "OXXOOXXO":
                seat = opener if turn == "O" else 1 - opener
                card = self.take(seat, "DraftPick").card
                self.check(card in pack, f"card {card} is not in the pack")
                pack.remove(card)
                self.picks[seat].append(card)
            opener = 1 - opener
        for picks in self.picks:
            counts = Counter(self.cards.classes[card] for card in picks)
            for _ in range(30 - counts[NEUTRAL] - max(counts[first], counts[second])):
                picks.append(supplies[NEUTRAL].pop(0))

    def walk_game(self) -> None:
        self.game = Game(self.chain.match_id, len(self.games) + 1)
        self.games.append(self.game)
        try:
            self.walk_decks()
            self.walk_commits(self.deck_size)
            while self.peek().body.kind != "Deck":
                self.walk_step()
        except GameConceded:
            pass

    def walk_decks(self) -> None:
        for player in self.game.players:
            player.deck = self.take(player.seat, "Deck")
            self.check_first(player.seat, player.deck.first is not None)
        for player in self.game.players:
            body = self.take(player.seat, "Class")
            opened = player.commitment("class", integer(body.deck_class), body.salt)
            self.check(player.deck and opened == player.deck.class_hash, "false class opening")
            self.check(self.cards.has_hero(body.deck_class), "the class has no hero")
            player.deck_class = body.deck_class
            if self.game.number > 1 and self.games[-2].result == player.seat:
                kept = self.games[-2].players[player.seat].deck_class
                self.check(player.deck_class == kept, "the winner changed class")

    def check_first(self, seat: int, named: bool) -> None:
        """The loser alone names who starts, which tells the result of the game before."""
        earlier = self.games[:-1]
        if earlier and earlier[-1].result is None and (named or seat == GUEST):
            earlier[-1].result = 1 - seat if named else DRAW
        lost = bool(earlier) and earlier[-1].result == 1 - seat
        self.check(named == lost, "the loser, and nobody else, must name who starts")
        self.check(len(earlier) < self.terms.best_of
                   and self.outcome([game.result for game in earlier]) is None,
                   "the series is already over")

    def walk_step(self) -> None:
        frame = self.peek()
        if frame.body.kind == "Beacon":
            self.walk_beacon()
            return
        body = self.take(frame.seat, frame.body.kind, step=True)
        self.check(body.kind in STEPS, f"a {body.kind} among the steps")
        if body.kind == "Recommit":
            self.check_recommit(self.game.players[frame.seat], body)
        elif body.opening:
            self.check_opening(self.game.players[frame.seat], body.opening)

    def check_recommit(self, player: Player, body: Node) -> None:
        self.check(body.hidden == sorted(set(body.hidden)) and body.known == sorted(body.known),
                   "the Recommit is not in ascending order")
        self.check(all(slot < len(player.slots) for slot in body.hidden), "no such slot")
        self.check(all(card < len(self.cards.copies) for card in body.known), "no such card")
        self.check(len(body.slots) == len(body.hidden) + len(body.known), "wrong number of slots")
        self.check(len(player.commits) < 256 and len(player.slots) + len(body.slots) <= 2**16,
                   "too many commitments")
        player.put_in.update(body.known)
        player.commit(body)

    def check_opening(self, player: Player, opening: Node) -> None:
        card, slots = opening.card, reversed(range(len(player.slots)))
        self.check(any(player.opens(slot, card, opening.salt) for slot in slots), "false opening")
        player.opened[card] += 1
        most = self.cards.allowed(card, player.deck_class or NEUTRAL) + player.put_in[card]
        self.check(player.opened[card] <= most, f"too many openings of card {card}")

    def outcome(self, results: list[int | None]) -> int | None:
        """The outcome of the series after games with these results, if they decide it."""
        lead = results.count(HOST) - results.count(GUEST)
        left = self.terms.best_of - len(results) + results.count(None)
        if abs(lead) > left:
            return HOST if lead > 0 else GUEST
        return None if left else DRAW
