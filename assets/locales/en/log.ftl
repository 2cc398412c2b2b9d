## The table's log: what was done

log-empty = What happens will be listed here.
log-you = You
log-your-hero = your hero
log-your-hero-first = Your hero
log-hero-of = { $name }'s hero
log-hidden-card = A hidden card
log-turn = Turn { $turn } · { $who }
log-played = { $who } played { $card }
log-played-on = { $who } played { $card } on { $target }
log-unveiled = { $who } unveiled { $card }
log-unveiled-on = { $who } unveiled { $card } on { $target }
log-called-right = { $who } called rightly: { $card } was a bluff
log-called-wrong = { $who } called wrongly: { $card } is a seal
log-power = { $who } used { $card }
log-power-on = { $who } used { $card } on { $target }
log-attacked = { $card } attacked { $target }
log-broke = { $who } broke the seal { $card }
log-set = { $who } set a card face down
log-took-back = { $who } took a face-down card back
log-triggered = { $card } triggered
log-showed = { $who } showed { $card }
log-lost = { $who } lost { $card }
log-fatigue = { $who } drew from an empty deck

## What came of it

log-damaged = { $card } took { $amount } { $cause ->
        [trample] from Trample
        [burn] from Burn
        [fatigue] from fatigue
        [call] for the wrong call
        [effect] from { $other }
       *[none] damage
    }
log-destroyed = { $card } { $cause ->
        [combat] was destroyed in combat
        [trample] was destroyed by Trample
        [poison] was destroyed by Poison
        [burn] was destroyed by Burn
        [fatigue] was destroyed by fatigue
        [call] was destroyed by the wrong call
        [effect] was destroyed by { $other }
        [health] was left with no health
        [worn] wore out
        [replaced] was replaced
       *[none] was destroyed
    }
log-healed = { $card } regained { $amount } life
log-armoured = { $card } gained { $amount } Armour
log-shielded = { $card } lost its Shield
log-became = { $card } became { $attack }/{ $life }
log-gained = { $card } gained { $keyword }
log-frozen = { $card } was frozen
log-burning = { $card } began to burn
log-enchanted = { $card } was enchanted
log-silenced = { $card } was silenced
log-summoned = { $card } was summoned
log-equipped = { $card } was equipped
log-transformed = { $card } turned into { $other }
log-stolen = { $card } changed sides
log-returned = { $card } went back to the hand
log-discarded = { $card } was discarded
log-countered = It was countered
log-fizzled = It had no effect
