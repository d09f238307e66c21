"""The Teach dock: labels painted on the canvas, and the map that follows them."""
