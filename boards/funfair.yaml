# Funfair: a wild board, with a surprise on almost every space. Borrow from it freely.

format: 1
extends: classic            # whatever this file does not say is as on the classic board
name: {en: Funfair, de: Jahrmarkt, nl: Kermis}
currency: €

rules:
  min_players: 2
  starting_cash: 1000000
  cashbox_limit: 2000000

# These join the classic colours. Only colours that a casino uses are shown.
colours:
  pink: "#d6529b"
  orange: "#e5812b"
  teal: "#1f9c9c"

# A game that is named here gets a whole new part of the bet card; cards stay as they were.
# Two bets favour the bettor. `casino-royal check funfair` tells which.
bets:
  dice:
    "1:1": [even, odd, 1-3, 4-6]
    "2:1": [any 2]
    "6:1": [6]
  roulette:
    "1:1": [red, black]
    "2:1": [run of 12]
    "8:1": [run of 4]
    "40:1": [any 1]

jokers:
  blank: 2
  dice+cards+roulette: 5

# A space does its effects from top to bottom. One that moves the token (move, free_move,
# roll_again) must come last.
field_types:
  start:
    label: {en: Gate, de: Eingang, nl: Ingang}
    icon: start
    does:
      - collect: {amount: 100000}
      - free_move
  dodgems:
    label: {en: Dodgems, de: Scooter, nl: Botsauto}
    does: [challenge]
  fortune:
    label: {en: Oracle, de: Orakel, nl: Orakel}
    does:                   # an effect may come twice
      - buy_joker: {price: 50000}
      - buy_joker: {price: 150000}
  ghost_train:
    label: {en: Ghosts, de: Geister, nl: Spoken}
    icon: train
    does:
      - lose_joker
      - move: {by: -3}
  coaster:
    label: {en: Coaster, de: Looping, nl: Achtbaan}
    icon: forward           # without `icon`, the first effect chooses one
    does:
      - pay: {amount: 50000, to: cashbox}
      - move: {by: 5}
  carousel:
    label: {en: Carousel, de: Karussell, nl: Carrousel}
    icon: horseshoe
    does: [roll_again]
  big_wheel:                # a view is worth the wait
    label: {en: Big wheel, de: Riesenrad, nl: Reuzenrad}
    icon: sun
    does:
      - collect: {amount: 100000, per: casino}
      - miss_turn
  raffle:                   # played in the game of its area, which must offer these odds
    label: {en: Raffle, de: Tombola, nl: Loterij}
    icon: gift
    does:
      - cashbox_bet: {odds: "2:1"}
  juggler:
    label: {en: Juggler, de: Jongleur, nl: Jongleur}
    icon: person
    does:
      - collect: {amount: 50000, per: joker, from: each_player}
  treat:
    label: {en: Your treat, de: Freibier, nl: Rondje}
    icon: hearts
    does:
      - pay: {amount: 50000, per: casino, to: each_player}
  striker:
    label: {en: Striker, de: Lukas, nl: Kop van Jut}
    icon: gavel
    does:
      - ladder:             # take the offer, or bet for one prize after another
          offer: 50000
          rungs:
            - {game: dice, odds: "1:1", prize: 150000}
            - {game: dice, odds: "1:1", prize: 350000}
            - {game: cards, odds: "1:1", prize: 750000}
            - {game: dice, odds: "2:1", prize: 2500000}
  bench:
    label: {en: Bench, de: Parkbank, nl: Bankje}
    icon: tree
    help:                   # without `help`, the game words the effects itself
      en: Sit down and eat your candyfloss.
      de: Setz dich und iss deine Zuckerwatte.
      nl: Ga zitten en eet je suikerspin.
    does: []

# A game may have several areas; their casinos all share its symbol.
track:
  - area: dice
    fields:
      - start
      - {casino: Tivoli, colour: pink}
      - fortune
      - {casino: Prater, colour: orange}
      - dodgems
      - {casino: Wiesn, colour: teal}
      - coaster
      - {casino: Bakken, colour: purple}
      - raffle
      - carousel
  - area: cards
    fields:
      - striker
      - {casino: Brighton, colour: pink}
      - dodgems
      - {casino: Margate, colour: orange}
      - juggler
      - {casino: Tilburg, colour: teal}
      - ghost_train
      - {casino: Hoorn, colour: purple}
      - fortune
      - {casino: Hull, colour: green}
      - big_wheel
  - area: roulette
    fields:
      - dodgems
      - {casino: Luna Park, colour: pink}
      - coaster
      - {casino: Tibidabo, colour: orange}
      - raffle
      - {casino: Seville, colour: teal}
      - treat
      - {casino: Nice, colour: purple}
      - dodgems
      - {casino: Rio, colour: green}
      - bench
  - area: dice
    fields:
      - carousel
      - {casino: Crange, colour: green}
      - dodgems
      - ghost_train
