"""Weapons, commanders, perks, seas, guns, bosses and refits, each defined once.

Saved games replay by these ids and numbers, so one that changes needs a new id. Names and
summaries are in English, and are translated as they are shown.
"""
