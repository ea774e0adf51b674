# en: Its loop only runs for a positive N, so a negative one gives 0.
# pt: O laço só roda com N positivo, e por isso um negativo dá 0.

n = int(input())
total = 0
while n > 0:
    total += n % 10
    n //= 10
print(total)
