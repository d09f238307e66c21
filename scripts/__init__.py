"""Commands for working on RS Deep; none is shipped."""
