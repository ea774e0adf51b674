# en: The numbers come out in ascending order.
# pt: Os números saem em ordem crescente.

import re
import sys

printed = [int(word) for word in re.findall(r"-?[0-9]{1,18}", sys.stdin.buffer.read().decode("latin-1"))]
sys.exit(42 if printed == sorted(printed) else 43)
