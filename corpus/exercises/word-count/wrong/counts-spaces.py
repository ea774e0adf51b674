# en: It counts the spaces and adds one, which fails when they come in a row or at an end.
# pt: Conta os espaços e soma um, o que falha quando eles vêm seguidos ou nas pontas.

import sys

for line in sys.stdin:
    print(line.count(" ") + 1)
