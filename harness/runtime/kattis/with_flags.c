
// Calls the program above with the package's flags after its own arguments.
#undef main
int main(int count, char** given) {
  static const char* flags[] = {FLAGS 0};
  static char* all[8 + sizeof flags / sizeof *flags];
  int size = 0;
  for (; size < count && size < 8; size++) all[size] = given[size];
  for (const char** flag = flags; *flag; flag++) all[size++] = (char*)*flag;
  return package_main(size, all);
}
