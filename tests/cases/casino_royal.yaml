# Worked examples of docs/playing/rules.md. A case is a record (board: classic and players A, B, C unless it
# says otherwise) with `expect`, a part of what `replay --json` prints, or `refused`, a move's number.

- name: the highest opening throw begins, and only those tied throw again
  moves: [die 6, die 2, die 6, die 1, die 3]
  expect: {to_move: C, cashbox: 250000, players: {A: {cash: 1500000, field: 0}}}

- name: a casino is paid into the cashbox, and doubles give no second turn
  setup: {players: {A: {field: 1}}}
  moves: [roll, dice 1 1, buy]
  expect: {to_move: B, cashbox: 350000, players: {A: {cash: 1400000, field: 3, casinos: [Reno]}}}

- name: a refused casino is not auctioned
  setup: {}
  moves: [roll, dice 1 2, pass]
  expect: {to_move: B, players: {A: {cash: 1500000, casinos: []}}}

- name: a player without the price is not asked
  setup: {players: {A: {cash: 50000}}}
  moves: [roll, dice 1 2]
  expect: {to_move: B}

- name: passing Start pays nothing, and one's own casino does nothing
  setup: {players: {A: {field: 33, casinos: [Bahamas]}}}
  moves: [roll, dice 1 3]
  expect: {to_move: B, players: {A: {cash: 1500000, field: 1}}}

- name: the leaflet's Monte Carlo example, won
  setup: {players: {A: {field: 30}, B: {casinos: [Monte Carlo]}}}
  moves: [roll, dice 1 2, bet 5:1 31-36 100000, wheel 31]
  expect: {to_move: B, players: {A: {cash: 2000000}, B: {cash: 1000000}}}

- name: the leaflet's Monte Carlo example, lost
  setup: {players: {A: {field: 30}, B: {casinos: [Monte Carlo]}}}
  moves: [roll, dice 1 2, bet 5:1 31-36 100000, wheel 30]
  expect: {players: {A: {cash: 1400000}, B: {cash: 1600000}}}

- name: zero is not even
  setup: {players: {A: {field: 30}, B: {casinos: [Monte Carlo]}}}
  moves: [roll, dice 1 2, bet 1:1 even 50000, wheel 0]
  expect: {players: {A: {cash: 1450000}, B: {cash: 1550000}}}

- name: a visitor cannot pass
  setup: {players: {B: {casinos: [Reno]}}}
  moves: [roll, dice 1 2, pass]
  refused: 3

- name: a stake cannot exceed the visitor's cash
  setup: {players: {B: {casinos: [Reno]}}}
  moves: [roll, dice 1 2, bet 1:1 odd 1550000]
  refused: 3

- name: odds must be on the bet card for this game
  setup: {players: {B: {casinos: [Reno]}}}
  moves: [roll, dice 1 2, bet 3:1 2+5 50000]
  refused: 3

- name: any two numbers at 2:1
  setup: {players: {B: {casinos: [Reno]}}}
  moves: [roll, dice 1 2, bet 2:1 2+5 200000, die 5]
  expect: {players: {A: {cash: 1900000}, B: {cash: 1100000}}}

- name: a suit at 3:1
  setup: {players: {A: {field: 10}, C: {casinos: [Macau]}}}
  moves: [roll, dice 1 2, bet 3:1 hearts 100000, card 10H]
  expect: {players: {A: {cash: 1800000}, C: {cash: 1200000}}}

- name: the leaflet's Bahamas example, won from a field in another area
  setup: {players: {A: {field: 25, casinos: [Cannes]}, B: {casinos: [Bahamas]}}}
  moves: [roll, dice 1 2, challenge Bahamas, bet 1:1 even, die 4]
  expect: {to_move: B, players: {A: {cash: 1500000, casinos: [Bahamas, Cannes]}, B: {casinos: []}}}

- name: the leaflet's Bahamas example, lost; the defender chooses
  setup: {players: {A: {field: 1, casinos: [Macau, Cannes]}, C: {casinos: [Bahamas]}}}
  moves: [roll, dice 1 2, challenge Bahamas, bet 1:1 even, die 3, take Cannes]
  expect: {to_move: B, players: {A: {casinos: [Macau]}, C: {casinos: [Bahamas, Cannes]}}}

- name: no challenge without a casino
  setup: {players: {B: {casinos: [Bahamas]}}}
  moves: [roll, dice 1 3]
  expect: {to_move: B, players: {A: {field: 4}}}

- name: a joker is bought unseen
  setup: {}
  moves: [roll, dice 1 1, buy, draw blank]
  expect: {cashbox: 350000, players: {A: {cash: 1400000, jokers: [blank]}}}

- name: a joker in somebody's hand cannot be drawn
  setup: {players: {B: {jokers: [dice+cards]}}}
  moves: [roll, dice 1 1, buy, draw dice+cards]
  refused: 4

- name: the trap takes the joker that the player chooses
  setup: {players: {A: {jokers: [dice, blank]}}}
  moves: [roll, dice 4 4, discard blank]
  expect: {to_move: B, players: {A: {jokers: [dice]}}}

- name: jokers follow each other, and both sides may play them
  setup: {players: {A: {jokers: [dice, dice+cards]}, C: {casinos: [Reno], jokers: [dice+roulette]}}}
  moves: [roll, dice 1 2, bet 5:1 6 100000, die 1, joker dice, die 6, joker dice+roulette, die 2, joker dice+cards, die 6]
  expect: {to_move: B, players: {A: {cash: 2000000, jokers: []}, C: {cash: 1000000, jokers: []}}}

- name: jokers that do not fit are not offered
  setup: {players: {A: {jokers: [cards, blank]}, C: {casinos: [Reno]}}}
  moves: [roll, dice 1 2, bet 1:1 odd 50000, die 2]
  expect: {to_move: B, players: {A: {cash: 1450000, jokers: [cards, blank]}}}

- name: the cashbox bet takes everything and the bank refills it
  setup: {cashbox: 850000, players: {A: {cash: 0, field: 15}}}
  moves: [roll, dice 1 2, bet 2:1 J-A, card QS]
  expect: {cashbox: 250000, players: {A: {cash: 850000}}}

- name: tax beyond the cashbox's limit goes to the bank
  setup: {cashbox: 900000, players: {A: {field: 17, casinos: [Reno, Macau, Cannes]}}}
  moves: [roll, dice 1 2]
  expect: {cashbox: 1000000, players: {A: {cash: 1200000}}}

- name: landing on Start gives a free move, and that field applies
  setup: {players: {A: {field: 33}}}
  moves: [roll, dice 1 2, go 19, buy]
  expect: {to_move: B, players: {A: {field: 19, casinos: [London]}}}

- name: Grand Slam, the safe money
  setup: {}
  moves: [roll, dice 6 6, collect]
  expect: {cashbox: 250000, players: {A: {cash: 1600000}}}

- name: Grand Slam, all three bets, with a joker on the way
  setup: {players: {A: {jokers: [cards]}}}
  moves: [roll, dice 6 6, bet 1:1 odd, die 3, bet 1:1 red, card 2C, joker cards, card AD, bet 1:1 black, wheel 2]
  expect: {to_move: B, players: {A: {cash: 2500000}}}

- name: Grand Slam, a loss forfeits the winnings and nothing else
  setup: {}
  moves: [roll, dice 6 6, bet 1:1 odd, die 3, bet 1:1 red, card 2C]
  expect: {to_move: B, players: {A: {cash: 1500000}}}

- name: an owner who cannot pay auctions on another's turn, and keeps the surplus
  setup: {players: {B: {cash: 100000, casinos: [Reno, Macau]}}}
  moves: [roll, dice 1 2, bet 5:1 6 50000, die 6, auction Macau, bid 150000, bid 200000, bid 300000, pass]
  expect:
    to_move: B
    players: {A: {cash: 1750000}, B: {cash: 150000, casinos: [Reno]}, C: {cash: 1200000, casinos: [Macau]}}

- name: the first bid is at least 150000
  setup: {players: {B: {cash: 100000, casinos: [Reno]}}}
  moves: [roll, dice 1 2, bet 5:1 6 50000, die 6, auction Reno, bid 100000]
  refused: 6

- name: a leader who bid all they have is not dropped, and the poor are not asked
  players: [A, B, C, D]
  setup: {players: {A: {cash: 0, field: 17, casinos: [Reno]}, B: {cash: 200000}, C: {cash: 200000}}}
  moves: [roll, dice 1 2, auction Reno, bid 200000, pass]
  expect: {to_move: B, cashbox: 350000, players: {A: {cash: 100000, casinos: []}, B: {cash: 0, casinos: [Reno]}}}

- name: the bank buys only what drew no bid
  setup: {players: {A: {cash: 0, field: 17, casinos: [Reno]}}}
  moves: [roll, dice 1 2, sell Reno]
  refused: 3

- name: what the bank bought is for sale again
  setup: {players: {A: {cash: 0, field: 17, casinos: [Reno]}}}
  moves: [roll, dice 1 2, auction Reno, pass, pass, sell Reno, roll, dice 1 2, buy]
  expect: {cashbox: 450000, players: {A: {cash: 0}, B: {casinos: [Reno]}}}

- name: a debt beyond everything costs the jokers and is cancelled
  setup: {players: {B: {cash: 50000, casinos: [Reno], jokers: [cards, blank]}}}
  moves: [roll, dice 1 2, bet 5:1 6 500000, die 6, auction Reno, pass, pass, sell Reno]
  expect: {to_move: B, players: {A: {cash: 1650000}, B: {cash: 0, casinos: [], jokers: []}}}

- name: a visitor without the minimum stake auctions first, then bets
  setup: {players: {A: {cash: 0, casinos: [Cannes]}, B: {casinos: [Reno]}}}
  moves: [roll, dice 1 2, auction Cannes, pass, bid 150000, bet 1:1 odd 150000, die 1]
  expect: {players: {A: {cash: 300000, casinos: []}, B: {cash: 1350000}, C: {cash: 1350000, casinos: [Cannes]}}}

- name: a visitor with nothing plays on
  setup: {players: {A: {cash: 0, jokers: [dice]}, B: {casinos: [Reno]}}}
  moves: [roll, dice 1 2]
  expect: {to_move: B, players: {A: {cash: 0, jokers: [dice]}, B: {cash: 1500000}}}

- name: no announcement without a set
  setup: {players: {A: {casinos: [Bahamas, Macau, Cannes]}}}
  moves: [announce]
  refused: 1

- name: a black card ends the turn where the token stands
  setup: {players: {A: {field: 20, casinos: [Bahamas, Macau, San Remo]}}}
  moves: [announce, card 7S]
  expect: {to_move: B, lap: null, players: {A: {field: 20, cash: 1500000}}}

- name: a red card begins the lap, without the free move
  setup: {players: {A: {field: 20, casinos: [Bahamas, Reno, Las Vegas]}}}
  moves: [announce, card 7D]
  expect: {to_move: B, lap: A, players: {A: {field: 0}}}

- name: only one player is on the lap at a time
  setup: {lap: B, players: {A: {casinos: [Bahamas, Macau, San Remo]}, B: {casinos: [Reno, Sun City, Deauville]}}}
  moves: [announce]
  refused: 1

- name: passing Start wins before the next field applies
  setup: {lap: A, players: {A: {field: 33, casinos: [Reno, Sun City, Deauville]}, B: {casinos: [Bahamas]}}}
  moves: [roll, dice 2 2]
  expect: {to_move: null, winners: [A], players: {A: {field: 0}}}

- name: a challenge that breaks the set ends the lap
  setup: {lap: B, players: {A: {casinos: [Cannes]}, B: {field: 30, casinos: [Reno, Sun City, Deauville]}}}
  moves: [roll, dice 2 2, challenge Sun City, bet 1:1 black, card KC]
  expect: {to_move: B, lap: null, players: {B: {field: 30, casinos: [Reno, Deauville]}}}

- name: another set keeps the lap alive
  setup: {lap: B, players: {A: {casinos: [Cannes]}, B: {casinos: [Bahamas, Reno, San Juan, Sun City, Deauville]}}}
  moves: [roll, dice 2 2, challenge Sun City, bet 1:1 black, card KC]
  expect: {lap: B}
