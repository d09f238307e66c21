"""Files and products as an `Image`: its pixels, and what they declare. Nothing here is guessed."""
