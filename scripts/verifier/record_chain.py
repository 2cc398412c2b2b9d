"""The signatures of a record: both Hellos, the chain of frames, and the messages beside it."""

from nacl.exceptions import BadSignatureError
from nacl.signing import VerifyKey

from record_crypto import digest
from record_format import Node, Refused, integer, little, require

HOST, GUEST = SEATS = (0, 1)
FRAME, END, SIDE = 1, 2, 3  # The kind byte under a signature.


def check_signature(key: bytes, data: bytes, signature: bytes, what: str) -> None:
    try:
        VerifyKey(key).verify(data, signature)  # libsodium checks strictly.
    except BadSignatureError:
        raise Refused(f"{what} has a bad signature") from None


def check_hellos(messages: list[Node], card_set: bytes) -> list[Node]:
    for seat, message in enumerate(messages):
        what = f"the Hello of seat {seat}"
        require(message.kind == "Hello" and message.hello.seat == seat, f"{what} is missing")
        hello = message.hello
        check_signature(hello.key, b"sealbound 1 hello\0" + hello.raw, message.signature, what)
        require(hello.protocol == 2, f"{what} is not of protocol 2")
        require(len(hello.name.encode()) <= 256 and len(hello.release.encode()) <= 32,
                f"{what} has too long a name or release")
    host, guest = (message.hello for message in messages)
    for name in ("rules", "cards", "deck_size", "life", "terms"):
        require(getattr(host, name) == getattr(guest, name), f"the Hellos differ in {name}")
    require(host.terms.best_of in (1, 3, 5, 7), "best of is not 1, 3, 5 or 7")
    require(host.cards == digest("card set", card_set), "the card set has another digest")
    return [host, guest]


class Chain:
    """The signed messages of a match: the frames in order, and those beside them."""

    def __init__(self, hellos: list[Node], messages: list[Node]) -> None:
        self.hellos = hellos
        self.match_id = digest("match id", hellos[HOST].raw, hellos[GUEST].raw)
        self.heads = [integer(0) + self.match_id]  # Encoded, by number of frames.
        self.frames: list[Node] = []
        self.ends: dict[tuple[int, str], Node] = {}  # By seat and kind.
        readers = {"Frame": self.add_frame, "End": self.add_end, "Side": self.add_side}
        for message in messages:
            require(message.kind in readers, f"a {message.kind} is among the messages")
            readers[message.kind](message)

    def check_signed(self, kind: int, signed: Node, hashed: bytes, what: str) -> None:
        data = b"sealbound 1 message\0" + little(kind) + self.match_id + little(signed.seat)
        check_signature(self.hellos[signed.seat].key, data + hashed, signed.signature, what)

    def check_end(self, end: Node, body: bytes, what: str) -> None:
        self.check_signed(END, end, digest("note", end.head.raw, body), what)
        require(end.head.raw in self.heads, f"{what} names a head that is not on the chain")

    def add_frame(self, frame: Node) -> None:
        due = len(self.frames)
        require(frame.number == due, f"broken chain: frame {frame.number} where {due} is due")
        hashed = digest("frame", little(frame.seat), self.heads[-1], frame.body.raw, frame.state)
        self.check_signed(FRAME, frame, hashed, f"frame {due}")
        self.frames.append(frame)
        self.heads.append(integer(due + 1) + hashed)

    def add_end(self, end: Node) -> None:
        what = f"the {end.body.kind} of seat {end.seat}"
        self.check_end(end, end.body.raw, what)
        require((end.seat, end.body.kind) not in self.ends, f"{what} is its second")
        self.ends[end.seat, end.body.kind] = end

    def add_side(self, side: Node) -> None:
        """A claim, a state or a `ConcedeGame` decides nothing: only its signature counts."""
        what = f"a {side.body.kind} of seat {side.seat}"
        self.check_signed(SIDE, side, digest("side", side.body.raw), what)
