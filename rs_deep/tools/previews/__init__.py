"""Quick maps of what is in view, which follow labels as they are drawn."""
