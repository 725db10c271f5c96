# The scenes that pictures.py photographs. Each is a record, laid over the one that it is `like`.
# `then` goes on in the window: a number waits that many seconds, `click KEY` presses the control
# whose key reads like that, `until SCENE` waits for a scene to open, and anything else is a move.

menu: {}
settings: {then: [click settings]}
setup: {then: ["click ('play', 'casino_royal')", click add]}

opening:
  board: classic
  players: [Ada, Ben, Cleo, Daan, Eva, Finn]
  seed: 2
  then: [0.9]

board:
  board: classic
  players: [Ada, Ben, Cleo, Daan]
  seed: 11
  setup:
    turn: Cleo
    lap: Ben
    cashbox: 650000
    players:
      Ada: {field: 30, cash: 1250000, casinos: [Bahamas, Macau, Cannes], jokers: [dice, roulette]}
      Ben: {field: 22, cash: 2100000, casinos: [Reno, Sun City, Deauville], jokers: [cards]}
      Cleo: {field: 9, cash: 450000, casinos: [London, Monte Carlo]}
      Daan: {field: 0, cash: 900000, casinos: [San Juan, Las Vegas, Estoril], jokers: [dice+cards]}
  moves: [roll, dice 4 2, bet 3:1 hearts 100000, card 4S, roll, dice 1 1, buy, draw blank]

pause: {like: board, then: [click menu]}
bet-card: {like: board, then: [click bet card]}
bet: {like: board, more: [roll, dice 1 2], then: ["click ('odds', 5)", "click ('pick', Wheel(value=31))", "click ('chip', 0)"]}
spin: {like: board, more: [roll, dice 1 2], then: [bet 5:1 31-36 100000, 2.1]}
spun: {like: board, more: [roll, dice 1 2], then: [bet 2:1 13-24 300000, 4.0]}
bet-dice: {like: board, more: [roll, dice 6 5], then: ["click ('odds', 2)"]}
die: {like: board, more: [roll, dice 6 5], then: [bet 2:1 2+5 200000, 1.6]}
free-move: {like: board, more: [roll, dice 3 3]}
buy: {like: board, more: [roll, dice 3 3, go 21]}
challenge: {like: board, more: [roll, dice 2 2]}
bet-challenge: {like: board, more: [roll, dice 2 2, challenge Sun City]}
card: {like: bet-challenge, then: [bet 1:1 red, 1.6]}
grand-slam: {like: board, more: [roll, dice 3 3, go 12], then: [click open]}
cashbox: {like: board, more: [roll, dice 3 3, go 18], then: [click open]}
joker: {like: board, more: [roll, dice 1 2, bet 5:1 31-36 100000, wheel 0]}
joker-played: {like: joker, then: [joker roulette, 0.7]}
trap: {like: board, more: [roll, dice 3 3, go 8]}
debt: {like: board, more: [roll, dice 1 2, bet 5:1 31-36 200000, wheel 33]}
auction: {like: debt, more: [auction Monte Carlo, bid 150000]}
lap-broken: {like: board, more: [roll, dice 2 2, challenge Reno, bet 1:1 odd, die 3], then: [accept, until Moment, 1.0], setup: {lap: Ben, turn: Cleo, players: {Ada: {field: 30, casinos: [Macau]}, Ben: {casinos: [Reno, Sun City, Deauville], jokers: [dice]}, Cleo: {field: 9}, Daan: {casinos: [Estoril]}}}}
set: {like: board, more: [roll, dice 3 3, go 25], then: [buy, until Moment, 0.6]}
lap-card: {like: opening, setup: {players: {Ada: {casinos: [Bahamas, Macau, San Remo]}}}, then: [announce, 1.9]}
results: {like: board, setup: {lap: Ada, players: {Ada: {field: 35, casinos: [Bahamas, Macau, San Remo]}, Ben: {cash: 300000, casinos: [Reno]}}}, moves: [roll, dice 1 1], then: [0.2]}

crowded:
  board: classic
  players: [Wilhelmina-Maria, Maximilian Josef, WWWWWWWWWWWWWWWW, Anne-Sophie Bell, Bartholomew John, Konstantina Papa]
  setup:
    players:
      Wilhelmina-Maria:
        cash: 987650000
        jokers: [dice, dice, cards, blank, roulette, dice+cards]
        casinos: [Bahamas, Reno, San Juan, Atlantic City, Las Vegas, Macau, Sun City, Estoril, London,
                  Baden-Baden, San Remo, Deauville, Venice, Cannes, Monte Carlo]
      WWWWWWWWWWWWWWWW: {cash: 123450000}

# The README's animation: every frame of `then` is kept.
film: {like: board, more: [roll, dice 1 2], then: [0.5, "click ('odds', 2)", 0.4, "click ('pick', Wheel(value=15))", 0.3, "click ('chip', 2)", 0.5, click bet, 7.0]}
