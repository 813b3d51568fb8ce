"""Makes a Windows icon, with a picture for each size that Explorer and the task bar ask for at the usual scales.

Usage: make_icon.py SVG ICO
"""
import subprocess
import sys
import tempfile

drawing, icon = sys.argv[1:]
with tempfile.TemporaryDirectory() as folder:
    pictures = []
    for size in 16, 20, 24, 32, 40, 48, 64, 256:
        picture = f"{folder}/{size}.png"
        subprocess.run(["rsvg-convert", "--width", str(size), "--output", picture, drawing], check=True)
        # The largest stays a PNG, at a tenth of the size.
        pictures.append(f"--raw={picture}" if size == 256 else picture)
    subprocess.run(["icotool", "--create", "--output", icon, *pictures], check=True)
