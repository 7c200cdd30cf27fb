"""What the application needs of whatever it runs in, and the versions of it that need no server."""
