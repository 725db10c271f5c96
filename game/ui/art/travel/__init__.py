"""The tour's sea chart, and luggage stickers."""
