"""The games themselves: cards, rules, deals, positions, notation and records. Pure."""
