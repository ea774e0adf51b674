#include <stdlib.h>

struct node {
  int x;
  struct node *left, *right;
};

static struct node *root;

void start(void) { root = NULL; }

static struct node **place(int x) {
  struct node **at = &root;
  while (*at != NULL && (*at)->x != x)
    at = x < (*at)->x ? &(*at)->left : &(*at)->right;
  return at;
}

void insert(int x) {
  struct node **at = place(x);
  if (*at != NULL) return;
  *at = calloc(1, sizeof **at);
  (*at)->x = x;
}

void erase(int x) {
  struct node **at = place(x);
  struct node *gone = *at;
  if (gone == NULL) return;
  if (gone->left != NULL && gone->right != NULL) {
    at = &gone->left;
    while ((*at)->right != NULL)
      at = &(*at)->right;
    gone->x = (*at)->x;
    gone = *at;
  }
  *at = gone->left != NULL ? gone->left : gone->right;
}

int has(int x) { return *place(x) != NULL; }
