static int cells[256];
static int count;

void start(void) { count = 0; }

void push(int x) {
  int i = ++count;
  while (i > 1 && cells[i / 2] > x) {
    cells[i] = cells[i / 2];
    i = i / 2;
  }
  cells[i] = x;
}

int pop(void) {
  if (count == 0) return -1;
  int top = cells[1];
  int last = cells[count--];
  int i = 1;
  while (2 * i <= count) {
    int child = 2 * i;
    if (child < count && cells[child + 1] < cells[child]) child++;
    if (last <= cells[child]) break;
    cells[i] = cells[child];
    i = child;
  }
  cells[i] = last;
  return top;
}

int size(void) { return count; }
