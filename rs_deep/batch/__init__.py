"""One job over a folder of scenes."""
