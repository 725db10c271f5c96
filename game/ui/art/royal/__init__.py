"""The things of Casino Royal: fields, the promenade, rooms and what players hold."""
