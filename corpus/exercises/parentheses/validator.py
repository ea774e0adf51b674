import re
import sys

text = sys.stdin.read()
if not re.fullmatch(r"[()]{2,200}\n", text):
    sys.exit(43)
while "()" in text:
    text = text.replace("()", "")
sys.exit(42 if text == "\n" else 43)
