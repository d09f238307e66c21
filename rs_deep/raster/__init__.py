"""Reading: imagery and products, band roles, units, masks and labels."""
