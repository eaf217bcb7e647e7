import sys
import time

while True:
    try:
        line = input("move? ")
    except EOFError:
        print("bye")
        break
    if line == "nap":
        time.sleep(0.2)
    if line == "crash":
        int(line)
    if line == "quit":
        sys.exit(3)
    print("got", line)
