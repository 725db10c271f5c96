# Casino Royal: the classic board.
#
# Everything about the board is in this file. Lines that begin with # are notes, like this one.
# Indentation matters: keep lines that belong together exactly below each other.
# Any text can be one text, or one for each language: {en: Tax, de: Steuern, nl: Belasting}.

format: 1
game: casino_royal
name: Classic
currency: DM

rules:
  min_players: 3            # a remix may go down to 2
  max_players: 6            # and up to 6
  starting_cash: 1500000
  chip: 50000               # every amount in this file is a multiple of it
  casino_price: 100000
  minimum_stake: 50000
  maximum_stake: none       # or an amount
  cashbox_start: 250000     # the bank puts this in again after each win
  cashbox_limit: 1000000    # what does not fit goes to the bank
  minimum_bid: 150000
  bank_price: 100000        # what the bank pays for a casino that nobody bid for
  set_size: 3               # this many casinos of one colour, or of one area, are a set
  jokers_for: both          # or: bettor, and then owners and defenders cannot play jokers

# The casinos' colours. Add as many as you like; the quotes are needed.
colours:
  red: "#c8372d"
  yellow: "#e9b92f"
  green: "#2f9e62"
  blue: "#2f74c9"
  purple: "#9553b5"

# The bet card: for each game, what may be picked at which odds.
# A pick is even, odd, red, black, a suit, a value (6), a range (13-24, J-A),
# "run of 4" (any four values in a row) or "any 2" (any two values).
bets:
  dice:
    "1:1": [even, odd]
    "2:1": [any 2]
    "5:1": [any 1]
  cards:
    "1:1": [red, black]
    "2:1": [run of 4]
    "3:1": [clubs, diamonds, hearts, spades]
  roulette:
    "1:1": [red, black, even, odd, 1-18, 19-36]
    "2:1": [1-12, 13-24, 25-36]
    "3:1": [run of 9]
    "5:1": [run of 6]

# The pile of jokers: the games that a joker serves, and how many there are of it.
jokers:
  dice: 5
  cards: 5
  roulette: 5
  dice+cards: 1
  dice+roulette: 1
  cards+roulette: 1
  dice+cards+roulette: 2
  blank: 5

# Every space that is not a casino has one of these types. Invent your own: give it a name, and
# list what it does. The effects are free_move, challenge, buy_joker, lose_joker, cashbox_bet,
# ladder, pay, collect, move, roll_again and miss_turn. For example:
#
#   lottery:
#     label: Lottery
#     icon: gift            # or a picture of your own beside this file: ticket.png
#     does: [{collect: {amount: 200000}}, {move: {by: 2}}]
#
# label, icon and help are optional.
field_types:
  start:
    label: {en: Start, de: Leg' Los, nl: Start}
    icon: start
    does: [free_move]
  challenge:
    label: {en: Challenge, de: "Heraus\u00adforderung", nl: Uitdaging}   # \u00ad: may be hyphenated here
    does: [challenge]
  joker:
    label: {en: Joker, de: Joker, nl: Joker}
    does: [{buy_joker: {price: 100000}}]
  joker_trap:
    label: {en: Joker trap, de: Joker-Falle, nl: Jokerval}
    does: [lose_joker]
  cashbox:
    label: {en: Cashbox, de: Casino-Kasse, nl: Casinokas}
    does: [{cashbox_bet: {odds: "2:1"}}]
  tax:
    label: {en: Tax, de: Casino-Steuern, nl: "Casino\u00adbelasting"}
    does: [{pay: {amount: 100000, per: casino, to: cashbox}}]
  grand_slam:
    label: {en: Grand Slam, de: Grand Slam, nl: Grand Slam}
    does:
      - ladder:
          offer: 100000
          rungs:
            - {game: dice, odds: "1:1", prize: 250000}
            - {game: cards, odds: "1:1", prize: 500000}
            - {game: roulette, odds: "1:1", prize: 1000000}

# The track, clockwise: 8 to 80 spaces. Laps begin and end on the first.
# An area (dice, cards or roulette) sets the game that is played at its casinos.
track:
  - area: dice
    fields:
      - start
      - {casino: Bahamas, colour: red}
      - joker
      - {casino: Reno, colour: yellow}
      - challenge
      - {casino: San Juan, colour: green}
      - cashbox
      - {casino: Atlantic City, colour: blue}
      - joker_trap
      - {casino: Las Vegas, colour: purple}
      - challenge
      - joker
  - area: cards
    fields:
      - grand_slam
      - {casino: Macau, colour: red}
      - joker
      - {casino: Sun City, colour: yellow}
      - challenge
      - {casino: Estoril, colour: green}
      - cashbox
      - {casino: {en: London, nl: Londen}, colour: blue}
      - tax
      - {casino: Baden-Baden, colour: purple}
      - challenge
      - joker_trap
  - area: roulette
    fields:
      - grand_slam
      - {casino: San Remo, colour: red}
      - joker
      - {casino: Deauville, colour: yellow}
      - challenge
      - {casino: {en: Venice, de: Venedig, nl: Venetië}, colour: green}
      - cashbox
      - {casino: Cannes, colour: blue}
      - joker
      - {casino: Monte Carlo, colour: purple}
      - challenge
      - tax
