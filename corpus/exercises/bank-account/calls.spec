c = Conta(limite: int 0..50)
repeat 0..30
  either
    c.deposita(valor: int 1..99)
  or
    c.saca(valor: int 1..99)
  or
    c.saldo()
  or
    c.extrato()
# Accounts share nothing.
d = Conta(limite: int 0..50)
d.saldo()
