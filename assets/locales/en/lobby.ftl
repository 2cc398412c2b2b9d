## Hosting

lobby-internet = Play over the internet
lobby-versus = versus
lobby-stopped = No match
lobby-retry = Try again
host-heading = Send this invite to your friend
host-opening = Opening the table…
host-opening-internet = Connecting to a relay, and asking your router for a port…
host-busy-port = Port { $port } was busy, so the invite uses another.
host-link = Copy as link
host-link-note = A link opens the game, if your friend has installed it.
host-no-network = This computer is on no network, so the invite works only here. Connect it by Wi-Fi or cable, and a new invite appears.
host-waiting = Waiting for a guest to accept your terms. Anyone without the invite has to ask you first.
host-internet-note = For a friend who is not on your network. The game contacts a relay, a STUN server and your router, and makes a new invite. No server can read, hold or judge the match.
host-reply-note = If a friend cannot connect and sends you a reply code, paste it here.
host-reply = Paste the reply code
host-punch = Connect
host-punching = Opening a way through both routers…
host-join-request = { $name } asks to join
host-accept = Let them in
host-decline = Turn away

## Joining

join-heading = Paste your friend’s invite
join-invite = An invite, or an address such as 192.168.1.20:7777
join-connect = Join
join-internet-note = Lets an invite lead outside your network, through the host’s relay. With this off, you are asked first.
relay-connected = Your friend can connect from anywhere, through the relay { $relay }.
relay-failed = The relay cannot be used: { $cause ->
        [name] its name was not found. Check your connection, or the relay in the settings.
        [tls] its certificate is not valid. Check this computer’s date.
        [refused] it refused the connection, or is no relay.
       *[other] it does not answer.
    }
consent-heading = This invite leads outside your network
consent-relay = The game will connect to the host’s relay, { $relay }. It sees both addresses, and cannot read the match.
consent-stun = It asks your router for a port, and a public STUN server for your address, to find a direct path.
consent-private = The host learns your address. No server holds or judges the match.
consent-remember = Do not ask me again
consent-allow = Connect
consent-local = Only try my network
join-link = Opened from a link
join-link-note = Nobody has been contacted yet. Join only if you know who sent the link, as the host will see your name and your network address.
join-nearby = On your network
join-searching = No table yet. One appears here as soon as someone on your network hosts.
join-not-listed = If your friend is hosting already, paste their invite above. Or check that you are on the same network (a guest Wi-Fi keeps its computers apart), and allow Sealbound in this computer’s firewall.
join-no-network = This computer is on no network, so only its own tables appear here. Connect it by Wi-Fi or cable.
join-open = Open table
join-resuming = Resuming a match
join-incompatible = Other version or cards
join-connecting = Connecting
join-connecting-note = Trying each way to the host. This takes a few seconds.
join-moved = If the host’s address has changed, paste a fresh invite.
join-redirected = Trying that address too…
host-moved = If your opponent does not find you again, send them this invite.
join-awaiting = Waiting for { $name } to let you in
join-reply-heading = Send this reply code to the host
join-reply-note = The invite alone did not get through. Once the host pastes this code, both games connect by themselves. Stay on this screen.

## The other player

friend-stranger = You have not played each other before.
friend-known = A friend: you have played this key before.
friend-renamed = A friend: you have played this key before, as { $name }.
friend-new-key = You know this name, but with another key. It is a new computer or profile, or someone else: compare the words.
friend-check-words = Both screens should show these check words:
friend-check-words-note = Compare them aloud or in a chat. If they differ, you are not connected to each other.

## Unfinished matches

resume-note = A match goes on from the step where it stopped, once both players resume it. One that you put aside leaves this list and stays in the history.
resume-internet-note = Also looks for your opponent through a relay, in case one of you has moved to another network.
resume-against = Against { $name }
resume-details = Turn { $turn } · { $seat ->
        [host] you hosted
       *[guest] you joined
    } · { $ago }
resume-unsettled = Ended on turn { $turn }, with the proof still to exchange · { $seat ->
        [host] you hosted
       *[guest] you joined
    } · { $ago }
resume-minutes = { $count ->
        [0] just now
        [one] a minute ago
       *[other] { $count } minutes ago
    }
resume-hours = { $count ->
        [one] an hour ago
       *[other] { $count } hours ago
    }
resume-days = { $count } days ago
resume-go = Resume
resume-aside = Put aside

## A host's own cards

offer-title = The host’s cards
offer-note = The host plays with other cards than yours: { $changed } changed, { $added } new, { $removed } left out. If you accept, they serve for this match and its rematches, also in random effects and dealt decks. Your collection stays as it is.
offer-standard = The host plays with the standard cards. Cards of your own can come along only when you are the host.
offer-other-deck = Your deck cannot be played with the host’s cards. Choose another below.
offer-no-deck = None of your decks can be played with the host’s cards.
offer-new = New
offer-changed = Changed
offer-missing = Left out
offer-affected = Affected
offer-new-note = Only the host has this card ({ $id }).
offer-changed-note = Your card ({ $id }) differs from the host’s in these ways.
offer-affected-note = This card ({ $id }) is the same as yours, but leads to one that is not.
offer-missing-note = The host’s cards lack this one ({ $id }).
offer-uses = It uses { $name } ({ $id }), which is in this list too.
offer-gift = Second player’s gift
offer-gift-note = Whoever goes second starts with another card than usual, whatever their deck.
offer-hero = { $class } hero
offer-power = { $class } power
offer-class-note = Every deck of this class plays with another card than usual.
offer-file-version = Card format
offer-file-version-note = The host’s cards are written for another version of the rules. That can change what a seal costs, and which keywords and statuses a card looks for.
offer-field-name = Name
offer-field-id = Id
offer-field-text = Text
offer-field-type = Type
offer-field-class = Class
offer-field-rarity = Rarity
offer-field-copies = Deck limit
offer-field-cost = Cost
offer-field-attack = Attack
offer-field-health = Health
offer-field-tempo = Tempo
offer-field-tribes = Tribes
offer-field-tags = Tags
offer-field-version = Version
offer-field-definition = Definition
offer-yours = Yours
offer-theirs = The host’s
offer-deck = Your deck
offer-given-deck = The deck that you came with
offer-accept = Accept and play
offer-decline = Decline
offer-hosting = Your deck holds cards of your own. Your guest will see them and be asked to accept.
offer-declined = Your guest left without accepting your cards. The invite still works.
offer-too-large = Your cards take more than the 1 MiB that a host can offer. Put some card files aside.
offer-rematch = This deck holds cards that this match lacks. Choose another, or host a new match.
