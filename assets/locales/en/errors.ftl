## Invites and addresses

error-empty = Paste the host’s invite, or type their address.
error-port = The port must be a number from 1 to 65535.
error-no-destination = That is neither an invite nor an address such as 192.168.1.20:7777.
error-mistyped = That code is mistyped or cut short. Copy it again, whole.
error-too-long = That text is too long for an invite or an address.
error-several-codes = That text holds several different codes. Paste only the one that you mean.
error-newer-code = That code comes from a newer release of Sealbound. Update to use it.
error-reply-for-invite = That is a reply code, which the host pastes. Joining takes the host’s invite.
error-invite-for-reply = That is an invite. The reply code is the one that your guest sends back.

## Connecting

error-port-busy = UDP port { $port } is in use by another program.
error-not-local = { $address } is not an address of this computer.
error-cannot-listen = The game cannot listen on { $address }: { $cause }
error-unknown-name = No computer named { $name } was found. Check the spelling, or use the host’s invite.
error-no-answer = No host answered at { $addresses }. Check that the host is waiting, that their firewall lets UDP in, and that no VPN or tunnel has an MTU under 1228. On different networks, both of you turn on “Play over the internet”.
error-wrong-key = The host at { $address } is not the one who made this invite. Ask for a new invite.
error-lan = Tables on your network cannot be announced or found: { $cause }
error-table-full = The table is full: the host is already playing someone else.
error-invite-only = This host lets in only guests with the current invite. Ask for it.
error-unknown-match = The host does not have this match. Start a new one.
error-other-match = The host has not resumed this match yet.
error-declined = The host did not let you in.
error-mismatch = The two games cannot play each other: the { $term } is { $ours } here and { $theirs } there.
error-other-version = { $older ->
        [theirs] The other player has an older Sealbound, release { $release }, which cannot play against yours. Ask them to update.
       *[ours] The other player has a newer Sealbound, release { $release }. Update yours to play against it.
    } The { $term } is { $ours } here and { $theirs } there.
error-illegal-deck = Your deck cannot be played: { $cause }
term-protocol = protocol version
term-rules = rules version
term-cards = card set
term-format = format
term-terms = kind of match
error-no-way =
    No packet got through the two routers; one of them probably takes a new port for each peer.
    { $steps }
    Turn on UPnP or forward the host’s UDP port, let the other player host, or meet over IPv6 or a VPN.
error-reply-code-unused =
    The host did not come in time. If they did paste your reply code, no packet got through the two routers.
    { $steps }
error-needs-internet = The host is not on your local network. Join again with internet play on.
error-host-not-at-relay = The host did not answer through the relay. Ask for a new invite.
error-friend-offline = { $name } is not online now.
error-challenge-declined = { $name } does not want to play now.
error-challenge-unanswered = { $name } is online, but did not answer in time.
error-no-public-address =
    The host did not answer, and there is no public address for a reply code.
    { $steps }
    Check your connection, or ask the host to forward their UDP port.
error-lost-early = The match did not begin. { $cause }
error-left = The other player left.
error-silent = The other player stopped answering.
error-not-reading = The other player’s game stopped reading.
error-oversized = The other player’s game sent a message that is too long.
error-terms-declined = Your guest left without accepting your terms. The invite still works.
error-cannot-deal = These cards are too few for a draft, a sealed pool or a random deck.
error-opponent-silent = The other player's game is connected but does not answer. You can resume the match from the menu.
error-opponent-gone = The other player did not come back in time. You can resume the match from the menu.
error-unreadable = The other player’s game sent something unreadable: { $cause }
error-cannot-start = The match cannot start: { $cause }
error-panic = The game ran into an internal error. A match that had begun is saved, and you can resume it from the menu.
error-system = The system cannot run the network: { $cause }

## The steps of internet play

reach-mapped = Your router forwards { $address } to this game.
reach-second-router = Your router sits behind a second one, so its port is not public.
reach-refused = Your router refused to open a port.
reach-no-router = No router offered to open a port (UPnP, NAT-PMP or PCP).
reach-seen = Your public address is { $address }.
reach-varies = Your router takes a new port for each peer, which makes you hard to reach.
reach-no-stun = No STUN server answered, so your public address is unknown.

## The profile

error-nothing-to-resume = There is no such unfinished match.
error-unrestorable = The stored match cannot be resumed: { $cause }
error-file = The game cannot use { $path }: { $cause }
error-no-home = This account has no home folder. Name a folder for the profile with --data-dir.
error-seat-taken = This match is already open in another window or terminal.
error-disk-full = The disk that holds { $path } is full. Free some space, then resume the match.
error-read-only = { $path } is read-only. Make it writable, or choose another profile with --data-dir.
error-damaged = { $path } is damaged and was left as it is. Move it away to start with a new one.
error-damaged-match = What is stored of the match { $id } is damaged, so it cannot go on. Your key, your friends and your other matches are unharmed.
error-deleted = { $path } was deleted or moved while it was in use. Put it back, then resume the match.
error-emptied = { $path } was emptied while it was in use.
error-newer-profile = { $path } was written by a newer release of Sealbound. Update to use this profile.
error-settings-damaged = { $path } cannot be read: { $cause } It is left as it is, and no setting is saved until you mend or move it.
error-settings-newer = { $path } comes from a newer release. It is left as it is, and no setting is saved.
error-settings-unsaved = Your settings cannot be saved to { $path }: { $cause }
error-no-font = This system has no Chinese font, so the game is in English. Install one, such as Noto Sans CJK SC or WenQuanYi Micro Hei.

## What the system said

cause-not-found = it does not exist.
cause-denied = permission was denied.
cause-read-only = the disk is read-only.
cause-full = the disk is full.
cause-folder = it is a folder.
cause-no-folder = part of its path is not a folder.
cause-other = { $words }.

## Deck lists

deck-size = It has { $found } cards and needs { $needed }.
deck-no-class = It needs a class: add a line such as “Class: Warden”.
deck-not-allowed = { $name } cannot be in a deck of this class.
deck-copies = It has { $found } copies of { $name } and may have { $allowed }.
deck-line = Line { $line }: { $fault }
deck-unknown-card = No card is called “{ $name }”. The nearest is { $nearest }.
deck-unknown-class = No class is called “{ $name }”. The nearest is { $nearest }.
deck-shared-name = Several cards are called “{ $name }”. Write one of the ids { $ids }.
deck-bad-count = “{ $count }” is not a number of copies that a deck can hold.
deck-second-class = An earlier line names another class.
deck-unclear-count = This row has several numbers. Put a header such as “Count,Name,Cost” above it.
deck-cards-above-deck = The cards above this heading may be a side board. Head them “Sideboard” or “Deck”.
deck-mistyped-code = This deck code is mistyped or cut short.
deck-foreign-card = This deck code holds a card that your card set lacks.
deck-conflicting-code = This deck code is for another deck than the rest of the list. Remove one of them.
deck-too-long = The list is too long to be a deck.
deck-too-many-mistakes = Too many lines are wrong, so the list was not read past this one.
deck-not-utf8 = { $path } is not UTF-8 text. Save it again with the encoding UTF-8.
deck-other-file = { $path } is not read, as a deck list ends in .txt, .csv, .tsv or .deck.
deck-misplaced-card-file = { $path } is not read, as a card file lies directly in its folder of cards and ends in .json.
deck-no-list = This text names no card and holds no valid deck code.
