"""What any service needs: time, background jobs, events, settings and wording."""
