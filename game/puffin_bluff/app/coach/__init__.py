"""What the puffin says: hints, ways out, the warning, and Review."""
