# Cases as in casino_royal.yaml, for the corners of each rule. The number is the rule's.

- name: 2, a tie can repeat, and play goes on clockwise from the winner
  moves: [die 4, die 4, die 4, die 2, die 5, die 5, die 1, die 6, roll, dice 1 2, pass]
  expect: {to_move: A, players: {C: {field: 3}}}

- name: 3, a forced move is still asked
  setup: {turn: C}
  moves: [dice 1 2]
  refused: 1

- name: 5, exactly the price is enough, and a full cashbox takes no more
  setup: {cashbox: 950000, players: {A: {cash: 100000}}}
  moves: [roll, dice 1 2, buy]
  expect: {cashbox: 1000000, players: {A: {cash: 0, casinos: [Reno]}}}

- name: 6, no challenge when nobody else has a casino
  setup: {players: {A: {casinos: [Reno]}}}
  moves: [roll, dice 2 2]
  expect: {to_move: B}

- name: 6, an unsold casino cannot be challenged for
  setup: {players: {A: {casinos: [Reno]}, B: {casinos: [Macau]}}}
  moves: [roll, dice 2 2, challenge Cannes]
  refused: 3

- name: 7, no joker is offered to a player without the price
  setup: {players: {A: {cash: 50000}}}
  moves: [roll, dice 1 1]
  expect: {to_move: B}

- name: 7, an empty pile offers nothing
  board: &one_joker
    extends: classic
    jokers: {dice: 1, cards: 0, roulette: 0, dice+cards: 0, dice+roulette: 0, cards+roulette: 0, dice+cards+roulette: 0, blank: 0}
  setup: {players: {B: {jokers: [dice]}}}
  moves: [roll, dice 1 1]
  expect: {to_move: B}

- name: 7, the only joker is still drawn by chance
  board: *one_joker
  setup: {}
  moves: [roll, dice 1 1, buy]
  expect: {to_move: chance, players: {A: {cash: 1400000, jokers: []}}}

- name: 8, the trap cannot be passed
  setup: {players: {A: {jokers: [dice]}}}
  moves: [roll, dice 4 4, pass]
  refused: 3

- name: 8, of two alike the older is given up
  setup: {players: {A: {jokers: [dice, blank, dice]}}}
  moves: [roll, dice 4 4, discard dice]
  expect: {players: {A: {jokers: [blank, dice]}}}

- name: 9, the cashbox bet has no stake
  setup: {}
  moves: [roll, dice 3 3, bet 2:1 1+2 50000]
  refused: 3

- name: 9, the cashbox bet is at 2:1 only
  setup: {}
  moves: [roll, dice 3 3, bet 1:1 even]
  refused: 3

- name: 9, a lost cashbox bet costs nothing, and a joker may replay it
  setup: {players: {A: {field: 27, jokers: [roulette]}}}
  moves: [roll, dice 1 2, bet 2:1 1-12, wheel 0, joker roulette, wheel 13]
  expect: {to_move: B, cashbox: 250000, players: {A: {cash: 1500000, jokers: []}}}

- name: 11, the tax is fixed before any casino is sold
  setup: {players: {A: {cash: 0, field: 17, casinos: [Reno, Macau]}}}
  moves: [roll, dice 1 2, auction Reno, bid 150000, pass, auction Macau, pass, pass, sell Macau]
  expect: {to_move: B, cashbox: 450000, players: {A: {cash: 50000, casinos: []}}}

- name: 12, a free move cannot stay on Start
  setup: {players: {A: {field: 33}}}
  moves: [roll, dice 1 2, go 0]
  refused: 3

- name: 12, a free move cannot leave the track
  setup: {players: {A: {field: 33}}}
  moves: [roll, dice 1 2, go 36]
  refused: 3

- name: 13, collecting after two wins pays the second prize only
  setup: {}
  moves: [roll, dice 6 6, bet 1:1 odd, die 3, bet 1:1 red, card 2H, collect]
  expect: {to_move: B, players: {A: {cash: 2000000}}}

- name: 13, the first bet is on dice in any area
  setup: {players: {A: {field: 21}}}
  moves: [roll, dice 1 2, bet 1:1 red]
  refused: 3

- name: 14, the ace is high only
  setup: {players: {A: {field: 10}, B: {casinos: [Macau]}}}
  moves: [roll, dice 1 2, bet 2:1 A-4 50000]
  refused: 3

- name: 14, a dozen is one of the three
  setup: {players: {A: {field: 30}, B: {casinos: [Monte Carlo]}}}
  moves: [roll, dice 1 2, bet 2:1 2-13 50000]
  refused: 3

- name: 14, zero cannot be picked
  setup: {players: {A: {field: 30}, B: {casinos: [Monte Carlo]}}}
  moves: [roll, dice 1 2, bet 5:1 0-5 50000]
  refused: 3

- name: 14, a number cannot be picked twice
  setup: {players: {B: {casinos: [Reno]}}}
  moves: [roll, dice 1 2, bet 2:1 2+2 50000]
  refused: 3

- name: 14, the throw must be of the bet's game
  setup: {players: {B: {casinos: [Reno]}}}
  moves: [roll, dice 1 2, bet 1:1 even 50000, wheel 2]
  refused: 4

- name: 15, a stake is whole chips
  setup: {players: {B: {casinos: [Reno]}}}
  moves: [roll, dice 1 2, bet 1:1 odd 75000]
  refused: 3

- name: 15, cash still counts a stake that is not settled
  setup: {players: {A: {jokers: [dice]}, B: {casinos: [Reno]}}}
  moves: [roll, dice 1 2, bet 1:1 odd 1500000, die 2]
  expect: {to_move: A, players: {A: {cash: 1500000}, B: {cash: 1500000}}}

- name: 15, failing to raise the stake leaves no debt, and the jokers stay
  board: {extends: classic, rules: {minimum_stake: 200000}}
  setup: {players: {A: {cash: 0, casinos: [Cannes], jokers: [dice]}, B: {casinos: [Reno]}}}
  moves: [roll, dice 1 2, auction Cannes, pass, pass, sell Cannes]
  expect: {to_move: B, players: {A: {cash: 100000, jokers: [dice]}, B: {cash: 1500000}}}

- name: 16, the defender must choose even from one casino
  setup: {players: {A: {casinos: [Cannes]}, C: {casinos: [Bahamas]}}}
  moves: [roll, dice 2 2, challenge Bahamas, bet 1:1 even, die 3]
  expect: {to_move: C, players: {A: {casinos: [Cannes]}}}

- name: 18, an owner who accepts pays, and keeps the joker
  setup: {players: {C: {casinos: [Reno], jokers: [dice]}}}
  moves: [roll, dice 1 2, bet 5:1 6 100000, die 6, accept]
  expect: {to_move: B, players: {A: {cash: 2000000}, C: {cash: 1000000, jokers: [dice]}}}

- name: 18, a joker that does not fit cannot be played
  setup: {players: {A: {jokers: [dice, cards]}, C: {casinos: [Reno]}}}
  moves: [roll, dice 1 2, bet 5:1 6 100000, die 1, joker cards]
  refused: 5

- name: 19, a defender may play a joker
  setup: {players: {A: {casinos: [Cannes]}, C: {casinos: [Macau], jokers: [cards]}}}
  moves: [roll, dice 2 2, challenge Macau, bet 1:1 red, card 2H, joker cards, card 2S, take Cannes]
  expect: {players: {A: {casinos: []}, C: {casinos: [Macau, Cannes], jokers: []}}}

- name: 19, no joker replays the lap's card
  setup: {players: {A: {casinos: [Bahamas, Macau, San Remo], jokers: [cards]}}}
  moves: [announce, card 7S]
  expect: {to_move: B, players: {A: {jokers: [cards]}}}

- name: 20, a returned joker cannot come while others are undrawn
  setup: {players: {A: {jokers: [dice+cards]}}}
  moves: [roll, dice 4 4, discard dice+cards, roll, dice 1 1, buy, draw dice+cards]
  refused: 7

- name: 21, forfeited jokers go under the pile oldest first
  board:
    extends: classic
    jokers: {dice: 0, cards: 1, roulette: 0, dice+cards: 0, dice+roulette: 0, cards+roulette: 0, dice+cards+roulette: 0, blank: 1}
  setup: {players: {B: {cash: 0, casinos: [Reno], jokers: [blank, cards]}}}
  moves: [roll, dice 1 2, bet 5:1 6 500000, die 6, auction Reno, pass, pass, sell Reno, roll, dice 4 4, roll, dice 1 1, buy, draw blank]
  expect: {players: {B: {jokers: []}, C: {jokers: [blank]}}}

- name: 21, paying with the last chip keeps the jokers
  setup: {players: {A: {cash: 0, field: 17, casinos: [Reno], jokers: [blank]}}}
  moves: [roll, dice 1 2, auction Reno, pass, pass, sell Reno]
  expect: {players: {A: {cash: 0, jokers: [blank]}}}

- name: 22, a casino that drew no bid cannot be auctioned again for this debt
  setup: {players: {A: {cash: 0, field: 17, casinos: [Reno, Macau]}}}
  moves: [roll, dice 1 2, auction Reno, pass, pass, auction Macau, bid 150000, pass, auction Reno]
  refused: 9

- name: 22, a casino that drew no bid is kept if another raises enough
  setup: {players: {A: {cash: 0, field: 17, casinos: [Reno, Macau]}}}
  moves: [roll, dice 1 2, auction Reno, pass, pass, auction Macau, bid 200000, pass]
  expect: {to_move: B, players: {A: {cash: 0, casinos: [Reno]}}}

- name: 22, for the next debt it can be auctioned again
  board: {extends: classic, field_types: {tax: {does: [{pay: {amount: 150000, to: each_player}}]}}}
  setup: {players: {A: {cash: 0, field: 17, casinos: [Reno, Macau]}}}
  moves: [roll, dice 1 2, auction Reno, pass, pass, auction Macau, bid 150000, pass, auction Reno, pass, pass, sell Reno]
  expect: {to_move: B, players: {A: {cash: 0}, B: {cash: 1500000}, C: {cash: 1600000}}}

- name: 23, bidding goes round, a pass is final, and an open bid is still cash
  players: [A, B, C, D]
  setup: {players: {A: {cash: 0, field: 17, casinos: [Reno]}}}
  moves: [roll, dice 1 2, auction Reno, pass, bid 150000, bid 200000]
  expect: {to_move: C, players: {D: {cash: 1500000}}}

- name: 23, a bid must beat the last
  setup: {players: {A: {cash: 0, field: 17, casinos: [Reno]}}}
  moves: [roll, dice 1 2, auction Reno, bid 200000, bid 200000]
  refused: 5

- name: 23, a creditor cannot bid what is only owed to them
  setup: {players: {A: {cash: 200000}, B: {cash: 0, casinos: [Reno]}}}
  moves: [roll, dice 1 2, bet 5:1 6 100000, die 6, auction Reno, pass, bid 250000]
  refused: 7

- name: 23, when nobody can bid the seller is still asked to sell
  setup: {players: {A: {cash: 0, field: 17, casinos: [Reno]}, B: {cash: 100000}, C: {cash: 0}}}
  moves: [roll, dice 1 2, auction Reno]
  expect: {to_move: A, players: {A: {casinos: [Reno]}}}

- name: 25, the runner cannot announce again
  setup: {lap: A, players: {A: {casinos: [Reno, Sun City, Deauville]}}}
  moves: [announce]
  refused: 1

- name: 26, reaching Start exactly wins, and the lap stays the winner's
  setup: &nearly_home {lap: A, players: {A: {field: 33, casinos: [Reno, Sun City, Deauville]}}}
  moves: [roll, dice 1 2]
  expect: {to_move: null, lap: A, winners: [A], players: {A: {field: 0}}}

- name: 26, no move follows the win
  setup: *nearly_home
  moves: [roll, dice 1 2, roll]
  refused: 3

- name: 27, a casino that drew no bid still counts for the set
  setup: &poor_runner {lap: B, players: {B: {cash: 0, field: 20, casinos: [Reno, Sun City, Deauville]}}}
  moves: [roll, dice 1 2, bet 1:1 odd 50000, die 1, auction Reno, pass, pass]
  expect: {to_move: B, lap: B}

- name: 27, a sale on another's turn ends the lap
  setup: *poor_runner
  moves: [roll, dice 1 2, bet 1:1 odd 50000, die 1, auction Reno, pass, pass, sell Reno]
  expect: {lap: null, players: {B: {cash: 50000, field: 20}}}

- name: 28, a free move may go to the field where the turn began
  setup: {players: {A: {field: 33}}}
  moves: [roll, dice 1 2, go 33, buy]
  expect: {players: {A: {casinos: [Monte Carlo]}}}

- name: 28, a free move cannot go to a field that has applied
  board: {extends: classic, field_types: {joker: {does: [{move: {by: -2}}]}}}
  setup: {}
  moves: [roll, dice 1 1, go 2]
  refused: 3

- name: 29, a backward move stops the runner on field 0, which applies and does not win
  board:
    extends: classic
    field_types: {joker: {does: [{move: {by: -5}}]}, start: {does: [{collect: {amount: 50000}}, free_move]}}
  setup: {lap: A, players: {A: {casinos: [Reno, Sun City, Deauville]}}}
  moves: [roll, dice 1 1]
  expect: {to_move: B, lap: A, winners: [], players: {A: {cash: 1550000, field: 0}}}

- name: 29, anybody else goes back past field 0
  board: {extends: classic, field_types: {joker: {does: [{move: {by: -5}}]}}}
  setup: {}
  moves: [roll, dice 1 1]
  expect: {to_move: A, players: {A: {field: 33}}}

- name: 29, a forward move can win
  board: {extends: classic, field_types: {tax: {does: [{move: {by: 3}}]}}}
  setup: *nearly_home
  moves: [roll, dice 1 1]
  expect: {winners: [A], players: {A: {field: 0}}}

- name: missed turns add up, and a second throw belongs to the same turn
  board: {extends: classic, field_types: {joker: {does: [miss_turn, miss_turn, roll_again]}, joker_trap: {does: []}}}
  players: [A, B, C]
  setup: {}
  moves: [roll, dice 1 1, roll, dice 3 3, roll, dice 4 4, roll, dice 4 4, roll, dice 1 1, roll, dice 1 1]
  expect: {to_move: B, players: {A: {field: 8}}}
