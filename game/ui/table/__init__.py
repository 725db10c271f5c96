"""What both games' tables share: playback of events, controllers and player cards."""
