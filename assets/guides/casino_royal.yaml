# The guided first game of Casino Royal. The learner has the first seat.
# Its lessons are in game/ui/scenes/tutorial/royal.py.
format: 1
board: classic
players: [Ada, Ben, Cleo]
seed: 1
setup:
  players:
    Ben: {field: 12, cash: 300000, casinos: [Sun City]}
    Cleo: {field: 19, casinos: [Deauville]}
moves: [
  # Everybody buys a casino.
  roll, dice 1 2, buy,
  roll, dice 3 4, buy,
  roll, dice 4 6, buy,
  # Ada buys a joker, and Cleo loses a bet at Reno.
  roll, dice 5 3, buy, draw cards,
  roll, dice 1 3,
  roll, dice 5 5, "bet 1:1 even 100000", die 3,
  # Ada's joker turns a bet, Ben must auction Sun City, and the cashbox consoles him.
  roll, dice 3 1, "bet 3:1 hearts 100000", card 9S, joker cards, card KH,
  auction Sun City, bid 150000, bid 200000, pass,
  roll, dice 2 5, "bet 2:1 13-24", wheel 17,
  roll, dice 2 3,
  # A challenge completes the set.
  roll, dice 6 1, challenge Deauville, "bet 1:1 black", wheel 26,
  roll, dice 2 1, buy,
  roll, dice 4 1, buy,
  # The lap begins, and Ben jumps from Start to a challenge, but fails to break it.
  announce, card QD,
  roll, dice 1 2, go 4, challenge Reno, "bet 1:1 even", die 5, take Monte Carlo,
  roll, dice 6 4,
  # Home, by way of the Grand Slam and the tax.
  roll, dice 6 6, collect,
  roll, dice 2 2,
  roll, dice 1 5,
  roll, dice 2 6,
  roll, dice 5 6,
  roll, dice 1 1, buy,
  roll, dice 5 2,
  roll, dice 3 1,
  roll, dice 2 2,
  roll, dice 6 4,
]
