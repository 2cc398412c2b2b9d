"""BLAKE3 key derivation and the ChaCha8 generator, as the protocol uses them."""

import struct
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count

MASK = 0xFFFFFFFF
# The columns of a 4 by 4 state, then its diagonals. Both algorithms mix in this order.
LANES = ((0, 4, 8, 12), (1, 5, 9, 13), (2, 6, 10, 14), (3, 7, 11, 15),
         (0, 5, 10, 15), (1, 6, 11, 12), (2, 7, 8, 13), (3, 4, 9, 14))
IV = (0x6A09E667, 0xBB67AE85, 0x3C6EF372, 0xA54FF53A,
      0x510E527F, 0x9B05688C, 0x1F83D9AB, 0x5BE0CD19)
PERMUTATION = (2, 6, 3, 10, 7, 0, 4, 13, 1, 11, 12, 5, 9, 14, 15, 8)
CHUNK_START, CHUNK_END, PARENT, ROOT, KEY_CONTEXT, KEY_MATERIAL = 1, 2, 4, 8, 32, 64


def words(data: bytes) -> tuple[int, ...]:
    return struct.unpack(f"<{len(data) // 4}I", data)


def mix(state: list[int], lane: Sequence[int], extra: int, first: int, second: int) -> None:
    """Half a quarter round, with two rotations to the right."""
    a, b, c, d = lane
    state[a] = (state[a] + state[b] + extra) & MASK
    word = state[d] ^ state[a]
    state[d] = (word >> first | word << 32 - first) & MASK
    state[c] = (state[c] + state[d]) & MASK
    word = state[b] ^ state[c]
    state[b] = (word >> second | word << 32 - second) & MASK


def compress(chaining: bytes, block: bytes, counter: int, flags: int) -> bytes:
    state = [*words(chaining), *IV[:4], counter & MASK, counter >> 32, len(block), flags]
    message = list(words(block.ljust(64, b"\0")))
    for _ in range(7):
        for index, lane in enumerate(LANES):
            mix(state, lane, message[2 * index], 16, 12)
            mix(state, lane, message[2 * index + 1], 8, 7)
        message = [message[index] for index in PERMUTATION]
    return struct.pack("<8I", *(state[index] ^ state[index + 8] for index in range(8)))


def blake3(key: bytes, data: bytes, mode: int, chunk: int = 0, root: int = ROOT) -> bytes:
    """Hash the subtree whose first chunk has the number `chunk`."""
    if len(data) > 1024:
        half = 1 << (((len(data) - 1) // 1024).bit_length() - 1)
        left = blake3(key, data[:half * 1024], mode, chunk, 0)
        right = blake3(key, data[half * 1024:], mode, chunk + half, 0)
        return compress(key, left + right, 0, mode | PARENT | root)
    for start in range(0, len(data) or 1, 64):
        first = CHUNK_START if start == 0 else 0
        last = CHUNK_END | root if start + 64 >= len(data) else 0
        key = compress(key, data[start:start + 64], chunk, mode | first | last)
    return key


@cache
def context_key(purpose: str) -> bytes:
    return blake3(struct.pack("<8I", *IV), f"sealbound 1 {purpose}".encode(), KEY_CONTEXT)


def digest(purpose: str, *parts: bytes) -> bytes:
    """The protocol's `H`."""
    return blake3(context_key(purpose), b"".join(parts), KEY_MATERIAL)


def chacha8(key: bytes) -> Iterator[int]:
    for counter in count():
        start = [*words(b"expand 32-byte k" + key), counter & MASK, counter >> 32, 0, 0]
        state = start.copy()
        for lane in LANES * 4:
            mix(state, lane, 0, 16, 20)
            mix(state, lane, 0, 24, 25)
        yield from ((old + new) & MASK for old, new in zip(start, state))


class Random:
    """The protocol's random numbers for one key."""

    def __init__(self, key: bytes) -> None:
        self.stream = chacha8(key)

    def below(self, bound: int) -> int:
        if bound < 2:
            return 0
        return next(word for word in self.stream if word <= MASK - 2**32 % bound) % bound

    def shuffled(self, items: Sequence[int]) -> list[int]:
        result = list(items)
        for index in range(len(result) - 1, 0, -1):
            other = self.below(index + 1)
            result[index], result[other] = result[other], result[index]
        return result
