import calendar

print("SIM" if calendar.isleap(int(input())) else "NAO")
