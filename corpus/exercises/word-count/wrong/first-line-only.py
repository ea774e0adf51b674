# en: It stops after the first line.
# pt: Para depois da primeira linha.

print(len(input().split()))
