#ifndef MAO_H
#define MAO_H

typedef struct {
    char cor;
    int torre;
} Ficha;

typedef struct mao Mao;

Mao *cria_mao(void);
void recebe(Mao *m, Ficha f);
Ficha joga(Mao *m);
int restam(const Mao *m);
void libera_mao(Mao *m);

#endif
