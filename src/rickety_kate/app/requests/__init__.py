"""What a client may ask for, who is asking, and how they are answered or refused."""
