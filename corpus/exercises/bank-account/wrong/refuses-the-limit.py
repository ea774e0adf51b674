# en: It refuses a withdrawal that reaches the limit exactly.
# pt: Recusa um saque que chega exatamente ao limite.

class Conta:
    def __init__(self, limite):
        self._limite = limite
        self._movimentos = []

    def deposita(self, valor):
        self._movimentos.append(valor)

    def saca(self, valor):
        if valor >= self.saldo() + self._limite:
            raise ValueError("saldo insuficiente")
        self._movimentos.append(-valor)

    def saldo(self):
        return sum(self._movimentos)

    def extrato(self):
        return list(self._movimentos)
