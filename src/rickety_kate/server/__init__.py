"""HTTP and sockets: the browser's way to the host."""
