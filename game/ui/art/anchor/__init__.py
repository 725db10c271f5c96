"""The things of Anker en Zon: the scenery, the cloth, the stakes on it and the cup."""
