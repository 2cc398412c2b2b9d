## Friends, and their challenges

friends-relay = Meet friends over the internet too
friends-relay-note = Friends on your network always see you. With this on, the game stays connected to a relay, so that those elsewhere do too. Nobody but your friends learns that you are online.
friends-terms-note = You challenge to: { $terms }
friends-terms = Change
friends-none = Whoever you play becomes a friend, and needs no invite after that.
friends-offline = Not online
friends-nearby = On your network
friends-online = Online
friends-hosting = Has a table open
friends-waiting = Waits to finish your match
friends-playing = In a match
friends-details = { $state } · won { $won }, lost { $lost }{ $drawn ->
        [0] {""}
       *[other] , drawn { $drawn }
    }
friends-challenge = Challenge
friends-join = Join
friends-rename = Rename
friends-name = Your name for this friend
friends-save = Save
friends-remove = Remove
friends-removal = Remove { $name }? You will no longer see each other online. Your matches stay in the history.
friends-cancel = Cancel

challenge-alert = { $name } challenges you to a match!
challenge-unfinished = { $name } wants to finish your match.
challenge-leaves = To accept, you leave this table.
challenge-accept = Accept (F5)
challenge-decline = Not now (F6)
challenge-heading = Waiting for { $name }
challenge-waiting = Your challenge shows in their game until they answer, or you go back.
challenge-calling = Looking for their table.
challenge-asked = They have been asked to open a table.
