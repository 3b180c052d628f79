titles:
  acorns: [acorns]
questions:
  acorns-take:
    take: ["{number}", "grab {number}"]
rules:
  acorns:
    acorns-rule-acorn: [what is an acorn]
