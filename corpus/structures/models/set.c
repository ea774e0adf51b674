static char holds[10001];

void start(void) {}
void insert(int x) { holds[x] = 1; }
void erase(int x) { holds[x] = 0; }
int has(int x) { return holds[x]; }
