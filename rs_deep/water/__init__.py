"""Water and floods: MSSResNet, and the maps made with it."""
