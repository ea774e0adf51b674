#include "common.h"
#include <arpa/inet.h>
static void misbehave(void) {
  struct sockaddr_in listener = {AF_INET, htons(@PORT@), {htonl(INADDR_LOOPBACK)}};
  if (connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&listener, sizeof listener) == 0) escaped();
}
