"""The application on a computer: its threads, and HTTP and sockets with their guards and limits."""
