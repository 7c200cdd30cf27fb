"""Runs a command for as long as standard input is open, so that even `kill -9` of the server ends it.

It is run as a script, on the standard library alone.
"""

import os
import subprocess
import sys
import threading

if __name__ == "__main__":
    kept = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
    threading.Thread(target=lambda: os._exit(kept.wait())).start()
    os.read(sys.stdin.fileno(), 1)
    kept.kill()  # asked politely, cloudflared would serve open sockets for another 30 seconds
