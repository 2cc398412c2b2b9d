## Settings

settings-name = Your name
settings-default-name = Player
settings-language = Language
settings-system = System
settings-no-font = Chinese needs a font that this system lacks, such as Noto Sans CJK SC. Until then it shows as boxes.
settings-effects = Sound effects
settings-music = Music
settings-speed = Animation speed
settings-reduced-motion = Reduced motion
settings-scale = Window scale
settings-scale-too-large = That size does not fit this screen, so the window has { $percent }.
settings-automatic = Auto
settings-full-screen = Full screen
settings-confirm = Ask before ending a turn early
settings-timer = Your turn timer in matches
settings-details = Show steps and hashes
settings-internet-invites = Follow internet invites unasked
settings-relay = Your own relay
settings-relay-public = Empty for the public relays
settings-relay-mistake = No relay is used until this is a plain URL, such as https://relay.example.org.
settings-off = Off
settings-seconds = { $seconds } s
