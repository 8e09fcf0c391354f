"""The campaign's chart, and the briefing for a mission on it."""
