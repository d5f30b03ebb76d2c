"""The reference engine: cards, ranking, rules and opponents. No I/O and no clock."""
