#!/usr/bin/python3
"""Check a version 2 record as far as is possible without the engine.

Usage: verify_record.py RECORD

Prints a JSON summary and exits 0, or names the cause on standard error and exits 1.
`winner` is null for a draw, for no outcome, and when the winner's audit is missing.
The result of a last game that was played out is taken from the audits: it is the
winner's own word unless both seats are in `audited`. Any broken rule, even the loser's,
and any `Desync` notice refuse the record. Needs PyNaCl (python3-nacl).
"""

import json
import sys

from record_audits import check_ends
from record_cards import Cards
from record_chain import SEATS, Chain, check_hellos
from record_format import MAX_RECORD, Refused, read_record
from record_match import Match


def verify(data: bytes) -> dict[str, object]:
    hellos, card_set, messages = read_record(data)
    chain = Chain(check_hellos(hellos, card_set), messages)
    match = Match(chain, Cards(card_set))
    outcome = check_ends(match)
    players = [player for game in match.games for player in game.players]
    audited = [seat for seat in SEATS if (seat, "Audit") in chain.ends]
    return {"games": len(match.games),
            "recommits": sum(frame.body.kind == "Recommit" for frame in chain.frames),
            "openings": sum(player.opened.total() for player in players),
            "audited": audited,
            "winner": outcome if outcome in audited else None}


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("usage: verify_record.py RECORD")
    try:
        with open(sys.argv[1], "rb") as file:
            print(json.dumps(verify(file.read(MAX_RECORD + 1))))
    except (OSError, Refused) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
