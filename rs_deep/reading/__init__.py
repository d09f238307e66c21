"""What an image's bands, numbers and fill values mean, decided once from evidence."""
