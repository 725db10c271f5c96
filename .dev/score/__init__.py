"""The music as notes. It needs only the standard library; make_music.py renders it."""
