"""The pages behind the winner's poster."""
