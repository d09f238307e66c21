"""Time and memory of every algorithm, beside its peers and the floor."""
