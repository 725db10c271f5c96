"""Who plays here: one Person, the rule for names, and the guests whose faces they choose."""
