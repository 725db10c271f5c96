"""The music as notes. It needs only the standard library; the studio package renders it."""
