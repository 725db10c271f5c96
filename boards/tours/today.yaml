format: 1
name: {en: Today’s table, de: Tisch des Tages, nl: Tafel van de dag}
stops:
  - city: count
    rivals: {ada: steady, ben: steady}
    twist: The casinos are counted after eight rounds.
    before: The same dice for everybody today.
    won: Well played.
    lost: There is another table tomorrow.
    board: {extends: classic, rules: {rounds: 8, dealt: 2}}
    goals: [win, make_set, {own_casinos: {count: 6}}]
