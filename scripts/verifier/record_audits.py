"""The end of a match: its audits and concessions, and the outcome that they support."""

from collections import Counter, deque

from record_cards import CONSTRUCTED, RANDOM, SEALED
from record_chain import GUEST, HOST
from record_crypto import Random, digest
from record_format import Node, integer, little, require
from record_match import DRAW, Match, Player


def check_pool(match: Match, audit: Node, deck: list[int], what: str) -> None:
    pool = match.picks[audit.seat]
    if match.terms.format in (SEALED, RANDOM):
        random = Random(digest("pool", match.pool_seed, little(audit.seat), audit.body.secret))
        sealed = match.terms.format == SEALED
        pool = match.cards.sealed_pool(random) if sealed else match.cards.random_pool(random)
    require(match.terms.format == CONSTRUCTED or Counter(deck) <= Counter(pool),
            f"{what}: the deck is outside its pool")


def check_slots(player: Player, secret: bytes, deck: list[int], what: str) -> None:
    cards: list[int] = []  # By slot.
    for number, body in enumerate(player.commits):
        if body.kind == "Recommit":
            deck = sorted([cards[slot] for slot in body.hidden] + body.known)
        cards += Random(digest("permutation", secret, little(number))).shuffled(deck)
    for slot, card in enumerate(cards):
        salt = digest("salt", secret, little(player.slots[slot][0]), little(slot, 2))
        require(player.opens(slot, card, salt), f"{what}: slot {slot} has another commitment")


def check_beacons(player: Player, secret: bytes, what: str) -> None:
    for number, commitment in enumerate(player.beacons):
        value = digest("beacon value", secret, little(number, 4))
        require(commitment == player.commitment("beacon", little(number, 4), value),
                f"{what}: beacon round {number} has another commitment")


def check_audit(match: Match, audit: Node) -> None:
    seat, decks, name = audit.seat, audit.body.decks, f"the audit of seat {audit.seat}"
    require(digest("nonce", audit.body.secret) == match.chain.hellos[seat].nonce,
            f"{name}: the secret does not give the nonce")
    require(len(decks) == sum(game.players[seat].deck_class is not None for game in match.games),
            f"{name} does not have one deck for each Class frame")
    remaining, kept = deque(decks), None
    for game in [match.dealing, *match.games]:
        player, what = game.players[seat], f"{name}, game {game.number}"
        secret = digest("game secret", audit.body.secret, little(game.number))
        check_beacons(player, secret, what)
        if player.deck is None or player.deck_class is None:
            continue
        deck = sorted(remaining.popleft())
        require(len(deck) == match.deck_size and all(
            deck.count(card) <= match.cards.allowed(card, player.deck_class) for card in deck),
            f"{what}: the deck is illegal")
        check_pool(match, audit, deck, what)
        require(kept in (None, deck), f"{what}: the winner changed the deck")
        kept = deck if game.result == seat else None
        listed = player.commitment("deck", integer(len(deck)), *map(integer, deck), secret)
        require(listed == player.deck.list_hash, f"{what}: the deck is not the one committed to")
        check_slots(player, secret, deck, what)


def check_played(match: Match, audit: Node) -> None:
    """Take the result of the last game from an audit, if it fits the games before."""
    outcome = audit.body.ending.outcome
    claimed = outcome.seat if outcome.kind == "Win" else DRAW
    what = f"the audit of seat {audit.seat} names an outcome that the chain does not have"
    require(match.games and audit.head.frames == len(match.chain.frames), what)
    *earlier, last = match.games
    started = all(len(player.beacons) > 1 for player in last.players)
    options = [last.result] if last.result is not None or not started else [HOST, GUEST, DRAW]
    fitting = [result for result in options
               if match.outcome([game.result for game in earlier] + [result]) == claimed]
    require(fitting, what)
    last.result = fitting[0]


def check_ends(match: Match) -> int | None:
    """Check the end messages, and return the outcome of the match."""
    chain, concessions = match.chain, []
    for (seat, kind), end in chain.ends.items():
        what = f"the {kind} of seat {seat}"
        require(all(frame.seat != seat for frame in chain.frames[end.head.frames:]),
                f"seat {seat} signed a frame after its {kind}")
        require(kind != "Desync", f"{what} disputes a state hash, which needs the engine")
        if kind == "Concede":
            concessions.append(end)
            continue
        check_audit(match, end)
        if end.body.ending.kind == "Played":
            check_played(match, end)
        else:
            chain.check_end(end.body.ending, integer(0), f"the Concede in {what}")
            concessions.append(end.body.ending)
    outcome = match.outcome([game.result for game in match.games])
    for concession in concessions:
        later = chain.frames[concession.head.frames:]
        require(later or outcome is None, f"seat {concession.seat} conceded after the outcome")
        require(all(frame.seat != concession.seat for frame in later),
                f"seat {concession.seat} signed a frame after its Concede")
    losers = {concession.seat for concession in concessions}
    if losers:
        return DRAW if len(losers) == 2 else 1 - losers.pop()
    return outcome
