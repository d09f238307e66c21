"""What docs/floods.md measures."""
