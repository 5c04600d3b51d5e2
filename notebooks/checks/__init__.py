"""What each exercise expects: one module per lesson. See `helpers.teaching.exercises`."""
