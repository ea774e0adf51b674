# en: A withdrawal that is refused is taken all the same.
# pt: Um saque recusado é descontado mesmo assim.

class Conta:
    def __init__(self, limite):
        self._limite = limite
        self._movimentos = []

    def deposita(self, valor):
        self._movimentos.append(valor)

    def saca(self, valor):
        self._movimentos.append(-valor)
        if self.saldo() < -self._limite:
            raise ValueError("saldo insuficiente")

    def saldo(self):
        return sum(self._movimentos)

    def extrato(self):
        return list(self._movimentos)
