"""Rules, moves, records, fleets and charts as text."""
