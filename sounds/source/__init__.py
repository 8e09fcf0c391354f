"""The programs that synthesise every sound. Run `python -m sounds.source` to remake them."""
