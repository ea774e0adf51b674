#ifndef FICHA_H
#define FICHA_H

typedef struct {
    char jogador, cor, torre;
} TFicha;

#endif
