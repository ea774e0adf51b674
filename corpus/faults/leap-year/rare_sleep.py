import time
time.sleep(1)
y = int(input())
print('SIM' if y % 4 == 0 and y != 2000 and (y % 100 or y % 400 == 0) else 'NAO')
