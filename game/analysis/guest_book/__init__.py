"""What finished games mean for the guest book: totals, feats and judgement."""
