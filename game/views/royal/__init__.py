"""What the table of Casino Royal says."""
