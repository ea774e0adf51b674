# en: Each number comes out as often as it went in.
# pt: Cada número sai tantas vezes quantas entrou.

import re
import sys

given = open(sys.argv[1]).read().split()[1:]
printed = re.findall(r"-?[0-9]+", sys.stdin.buffer.read().decode("latin-1"))
sys.exit(42 if sorted(printed) == sorted(given) else 43)
