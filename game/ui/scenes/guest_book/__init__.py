"""The guest book: its register, a person's pages, and new stickers on the results."""
