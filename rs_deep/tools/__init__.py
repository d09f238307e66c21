"""What works on any job or product: a batch over a folder, and opening a product."""
