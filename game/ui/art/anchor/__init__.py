"""The things of Anker en Zon: the quay, the booth, the cloth and the stakes on it."""
