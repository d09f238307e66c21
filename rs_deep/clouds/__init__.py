"""Cloud and its shadow: found by a small model, or marked by the user."""
