# Harbour fair: both games in one. It is Casino Royal, but whoever lands on a dice booth holds the
# bank for one round of Anker en Zon.

format: 1
extends: classic            # whatever this file does not say is as on the classic board
name: {en: Harbour fair, de: Hafenfest, nl: Havenfeest}
about:
  en: Both games in one. Buy up the quay, and hold the bank at its Anker en Zon booths.
  de: Beide Spiele in einem. Kauf den Kai auf und halte an seinen Buden die Bank bei Anker en Zon.
  nl: Beide spellen in één. Koop de kade op en houd in de kramen de bank bij Anker en Zon.
currency: ƒ

look:
  cover: harbour_fair
  backdrop: town

rules:
  min_players: 2
  dice: 1                   # a stroll: tokens move by one die
  starting_cash: 1000
  chip: 10
  casino_price: 100
  minimum_stake: 50         # the least and the most hold at the booths too
  maximum_stake: 500
  cashbox_start: 150
  cashbox_limit: 600
  minimum_bid: 120
  bank_price: 80
  lap_length: 12            # with one die, a whole lap would take too long
  rounds: 30                # if nobody has won by then, the game is counted

# The cloth of the booths: what a stake gains or loses when 0, 1, 2 or 3 dice show its square.
# These are the Dutch payouts, which favour the banker.
squares:
  clubs: {net: [-1, 0, 1, 2], label: {en: Clubs, de: Kreuz, nl: Klaver}}
  diamonds: {net: [-1, 0, 1, 2], label: {en: Diamonds, de: Karo, nl: Ruiten}}
  hearts: {net: [-1, 0, 1, 2], label: {en: Hearts, de: Herz, nl: Harten}}
  spades: {net: [-1, 0, 1, 2], label: {en: Spades, de: Pik, nl: Schoppen}}
  anchor: {net: [-2, 1, 2, 3], label: {en: Anchor, de: Anker, nl: Anker}}
  sun: {net: [-2, 1, 2, 3], label: {en: Sun, de: Sonne, nl: Zon}}

when:
  passing_start: [{collect: {amount: 50}}]

field_types:
  booth:                    # this one effect joins the games
    label: {en: Dice booth, de: Würfelbude, nl: Kraam}
    does: [anchor_round]
  ferry:
    label: {en: Ferry, de: Fähre, nl: Pont}
    icon: ship
    picture: harbour
    text: {en: Last call for the ferry!, de: Die Fähre legt gleich ab!, nl: De pont vertrekt zo!}
    does:
      - choose:
          options:
            - text: {en: Sail where you like, de: "Fahren, wohin du willst", nl: Varen waarheen je wilt}
              does: [{pay: {amount: 250, to: cashbox}}, free_move]
            - text: {en: Help with the ropes, de: Bei den Leinen helfen, nl: Helpen met de trossen}
              does: [{collect: {amount: 150}}]
  # The classic board's amounts are too large for these purses, so its types that name one are said again.
  joker:
    label: Joker
    does: [{buy_joker: {price: 60}}]
  tax:
    label: {en: Mooring, de: Liegegeld, nl: Liggeld}
    does: [{pay: {amount: 30, per: casino, to: cashbox}}]
  grand_slam:
    label: {en: Greasy pole, de: Klettermast, nl: Mastklimmen}
    does:
      - ladder:
          offer: 50
          rungs:
            - {game: dice, odds: "1:1", prize: 120}
            - {game: dice, odds: "1:1", prize: 250}

track:
  - area: dice
    fields:
      - start
      - {casino: {en: Fish stall, de: Fischbude, nl: Viskraam}, colour: red, picture: market}
      - booth
      - {casino: {en: Tugboat, de: Schlepper, nl: Sleepboot}, colour: yellow, picture: harbour}
      - challenge
      - {casino: {en: Lock, de: Schleuse, nl: Sluis}, colour: green, picture: bridge}
      - joker
      - {casino: {en: Sawmill, de: Sägemühle, nl: Zaagmolen}, colour: blue, picture: windmill}
  - area: cards
    fields:
      - ferry
      - {casino: {en: Customs, de: Zollhaus, nl: Douane}, colour: red, picture: town_hall}
      - booth
      - {casino: {en: Old Quay, de: Alter Kai, nl: Oude Kade}, colour: yellow, picture: high_street}
      - challenge
      - {casino: {en: Chapel, de: Kapelle, nl: Kapel}, colour: green, picture: church}
      - cashbox
      - {casino: {en: Boat train, de: Hafenbahn, nl: Boottrein}, colour: blue, picture: station}
  - area: roulette
    fields:
      - grand_slam
      - {casino: {en: Bandstand, de: Pavillon, nl: Muziektent}, colour: red, picture: park}
      - booth
      - {casino: {en: Beacon, de: Leuchtfeuer, nl: Baken}, colour: yellow, picture: lighthouse}
      - tax
      - {casino: Lido, colour: green, picture: pavilion}
      - challenge
      - {casino: Pier, colour: blue, picture: pier}
