"""One game in progress: its history, the pick, the cursor, gestures, clock and coach."""
