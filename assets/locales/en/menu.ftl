## The menu

menu-tagline = A duel of cards, seals and bluffs
menu-resume = Resume a match
menu-host = Host a match
menu-join = Join a match
menu-friends = Friends
menu-friends-online = Friends ({ $count })
menu-practice = Practice
menu-settings = Settings
menu-quit = Quit
menu-deck = Change deck
menu-learn = Learn
menu-history = History
menu-collection = Collection

crash-notice = Sealbound crashed last time. If you report it, please send this file: { $log }
crash-match-saved = Your match against { $name } is saved.
crash-resume = Resume the match
crash-dismiss = Close
