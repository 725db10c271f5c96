"""From bytes to values: YAML nodes that know their place, and the problems found in them."""
