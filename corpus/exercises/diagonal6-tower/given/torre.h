#ifndef TORRE_H
#define TORRE_H

typedef struct torre Torre;

Torre *cria_torre(void);
int poe(Torre *t, char cor);
char tira(Torre *t);
int altura(const Torre *t);
void libera_torre(Torre *t);

#endif
