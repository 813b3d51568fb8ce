"""Takes seat 1 against the hard computer, and always plays its first card. Usage: player.py WAR_CLI"""
import json
import subprocess
import sys

game = subprocess.Popen([sys.argv[1], "play", "--variant", "strategy", "--player", "person", "--player", "hard", "--json"],
                        stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
for line in game.stdout:
    news = json.loads(line)
    if news["type"] == "turn":
        print(news["hand"][0], file=game.stdin, flush=True)
    if news["type"] == "result":
        print(news["outcome"], news["cards"])
