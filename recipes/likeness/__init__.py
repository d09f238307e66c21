"""The networks that tell a true reading of an image from a wrong one."""
