# The guided first game of Anker en Zon. The learner has the first seat.
# Its lessons are in game/ui/scenes/tutorial/anchor.py.
format: 1
board: anchor_and_sun
players: [Ada, Ben, Cleo]
seed: 1
setup: {banker: Ben}
moves: [
  # A suit wins, and another only returns its stake.
  stake spades 50, stake hearts 50, throw, faces hearts spades hearts,
  # One symbol wins, and the other costs double.
  stake sun 50 anchor 20, stake clubs 100, throw, faces sun diamonds sun,
  # Ada banks.
  stake anchor 100, stake hearts 50 sun 50, throw, faces clubs sun diamonds,
  # Everybody has banked once.
  stake diamonds 20, stop,
]
