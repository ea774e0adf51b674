// en: New units replace those that were there.
// pt: As unidades novas substituem as que já havia.

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

public class Estoque {
    private final Map<String, Integer> itens = new TreeMap<>();

    public void entra(String nome, int quantidade) {
        itens.put(nome, quantidade);
    }

    public void sai(String nome, int quantidade) {
        int resto = unidades(nome) - quantidade;
        if (resto < 0) throw new IllegalStateException("faltam unidades");
        itens.put(nome, resto);
        if (resto == 0) itens.remove(nome);
    }

    public int unidades(String nome) {
        return itens.getOrDefault(nome, 0);
    }

    public List<String> produtos() {
        return new ArrayList<>(itens.keySet());
    }
}
