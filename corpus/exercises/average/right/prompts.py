grades = []
while (grade := float(input("Digite a nota: "))) >= 0:
    grades.append(grade)
print(f"Media: {sum(grades) / len(grades):.2f}")
