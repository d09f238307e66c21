"""One command a bundled model, from a data folder to the model file. See docs/recipes.md."""
