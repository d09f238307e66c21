"""One Processing algorithm a module, named after its id."""
