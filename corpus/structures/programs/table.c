#include <stdlib.h>

struct node {
  int x;
  struct node *next;
};

static struct node **slots;
static int room, count;

void start(void) {
  room = 7;
  count = 0;
  slots = calloc(room, sizeof *slots);
}

static struct node **place(int x) {
  struct node **at = &slots[x % room];
  while (*at != NULL && (*at)->x != x)
    at = &(*at)->next;
  return at;
}

static void grow(void) {
  int wider = 2 * room + 1;
  struct node **fresh = calloc(wider, sizeof *fresh);
  for (int i = 0; i < room; i++) {
    while (slots[i] != NULL) {
      struct node *moved = slots[i];
      slots[i] = moved->next;
      moved->next = fresh[moved->x % wider];
      fresh[moved->x % wider] = moved;
    }
  }
  slots = fresh;
  room = wider;
}

void insert(int x) {
  struct node **at = place(x);
  if (*at != NULL) return;
  *at = calloc(1, sizeof **at);
  (*at)->x = x;
  count++;
  if (count > 2 * room) grow();
}

void erase(int x) {
  struct node **at = place(x);
  if (*at == NULL) return;
  *at = (*at)->next;
  count--;
}

int has(int x) { return *place(x) != NULL; }
