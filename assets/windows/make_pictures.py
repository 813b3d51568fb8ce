"""Makes war.ico, and installer.bmp for the side of the installer's last page, from the icon's drawing.

Usage: make_pictures.py SVG FOLDER
"""
import io
import subprocess
import sys

from PIL import Image

drawing, folder = sys.argv[1:]


def drawn(size):
    return Image.open(io.BytesIO(subprocess.run(["rsvg-convert", "--width", str(size), drawing], check=True, stdout=subprocess.PIPE).stdout))


# Each size that Explorer and the task bar ask for at the usual scales is drawn afresh.
largest, *smaller = icons = [drawn(size) for size in (256, 64, 48, 40, 32, 24, 20, 16)]
largest.save(f"{folder}/war.ico", sizes=[icon.size for icon in icons], append_images=smaller)

side = Image.new("RGB", (164, 314), "#17603c")
icon = drawn(140)
side.paste(icon, (12, 80), icon)
side.save(f"{folder}/installer.bmp")
