"""The parts of a battle screen: boards, effects and panels."""
